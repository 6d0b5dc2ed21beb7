"""The table of sums behind the redaction figures: by document, and within it by gold label and by slice."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import polars as pl

from presidio_map._util.caller import option
from presidio_map.read.columns import column_key
from presidio_map.scoring.gates import spelling_key
from presidio_map.scoring.intervals import wilson_interval
from presidio_map.scoring.models import ModelToScore, Say
from presidio_map.scoring.redaction.judge import GoldToHide, JudgedBatch, first_mentions, rules_of, span_batches
from presidio_map.scoring.redaction.rules import DIRECT_RISK, RISK_FIELD, direct_labels
from presidio_map.scoring.results import Leaks
from presidio_map.scoring.settings import Method
from presidio_map.scoring.slices import slicer_for
from presidio_map.scoring.sums import ALL, CHANGED, DIRECT, LABEL, UNCHANGED, Masking, Part
from presidio_map.scoring.table import SumTable, added_up, document_numbers, records_of, unit_numbers
from presidio_map.spans.batch import ORIGINAL, SOURCE_SPAN, VARIANT, SpanBatch
from presidio_map.spans.ranges import Array

# From a batch to the masks of one model or setup on it, as predictions.
Masker = Callable[[SpanBatch], pl.DataFrame]


class _Verdicts(NamedTuple):
    """What one set of masks does to each gold span, and how many characters it masks in each record."""

    spans: pl.DataFrame
    records: pl.DataFrame


class _Grouping(NamedTuple):
    """The part of each gold span, under one field. If the field is the document's, the part of each record too.

    -1 is no part. `counts_value` says of each span whether it stands for its value there. With `judged_as`, each span
    takes the verdict of the one in that row.
    """

    of_spans: Array
    counts_value: Array
    of_records: Array | None = None
    judged_as: Array | None = None


class GoldTable:
    """A row for each record and for each gold span, with no text. Any number of masks are judged against it at once.

    Attributes:
        slicers: By each field that was asked for, as the user spelled it.
        records: The columns of `records_of`, with each one's `document` and its counts of characters.
        is_original: For each record. In a file of variants, the others count only in the slices by variant.
        mentions: As `GoldToHide` has them, with the `document` and the row of the `first` mention of each one's value.
        documents: As in a `SumTable`.
        parts: As in a `SumTable`.
    """

    def __init__(
        self, model: ModelToScore, method: Method, fields: Sequence[str] = (), maskers: Sequence[Masker] = ()
    ) -> None:
        self._model, self._method = model, method
        self.slicers = {field: slicer_for(model.dataset, model.cells, field) for field in fields}
        records, mentions = [], []
        direct = direct_labels(model.mapping, model.name)
        self._verdicts: list[list[_Verdicts]] = [[] for _ in maskers]
        for batch, gold in self.batches():
            of_records, of_mentions = self._slice_codes(batch, gold)
            records.append(records_of(batch).with_columns(*gold.character_sums(), *of_records))
            mentions.append(gold.mentions.hstack([*of_mentions, *self._marks(gold, direct)]))
            for masker, verdicts in zip(maskers, self._verdicts, strict=True):
                verdicts.append(_verdicts_of(JudgedBatch(batch.with_predictions(masker(batch)), gold)))

        self.records, self.mentions = pl.concat(records), pl.concat(mentions)
        numbers = document_numbers(self.records)
        documents = numbers[self.mentions["record"].to_numpy()]
        self.records = self.records.with_columns(document=numbers, unit=unit_numbers(self.records))
        self.mentions = self.mentions.with_columns(document=documents, first=first_mentions(self.mentions, documents))
        firsts = self.records.filter(pl.col("document").is_first_distinct())
        self.documents = firsts.select("unit", id=pl.coalesce("name", pl.col("id").cast(pl.String)))
        if model.is_unseen is not None:
            self.documents = self.documents.with_columns(is_unseen=model.is_unseen)
        is_original = self.records["variant"] == ORIGINAL
        self.is_original = (is_original.fill_null(True) | (not is_original.any())).to_numpy()
        self.parts: list[Part] = []
        self._groupings = {field: self._grouping(field) for field in (ALL[0], LABEL, DIRECT, *self.slicers)}
        if not self.is_original.all():
            self._set_variants_apart()

    def batches(self) -> Iterator[tuple[SpanBatch, GoldToHide]]:
        rules = rules_of(self._model, self._method)
        token_fields = {_column(field): slicer.code for field, slicer in self.slicers.items()}
        for batch in span_batches(self._model, self._method, token_fields):
            yield batch, GoldToHide(batch, rules)

    def _marks(self, gold: GoldToHide, direct: Sequence[str]) -> list[pl.Series]:
        """Whether each span is a direct identifier. For a variant's, which of the original's it is, and its hash."""
        spans = gold.spans
        is_direct = spans["label"].is_in(direct)
        if RISK_FIELD in spans.columns:
            is_direct = spans[RISK_FIELD].cast(pl.String).str.to_uppercase().eq_missing(DIRECT_RISK)
        if SOURCE_SPAN not in spans.columns:
            return [is_direct.alias(DIRECT)]
        spellings = pl.Series("spelling", gold.line.slices(gold.ranges), pl.String).hash()
        return [is_direct.alias(DIRECT), spans[SOURCE_SPAN], spellings]

    def _set_variants_apart(self) -> None:
        """The figures are the originals'. Each span that a variant changed is counted beside its original."""
        of_record = self.mentions["record"].to_numpy()
        for field, grouping in self._groupings.items():
            if column_key(field) != VARIANT:
                of_spans = np.where(self.is_original[of_record], grouping.of_spans, -1)
                of_records = (
                    None if grouping.of_records is None else np.where(self.is_original, grouping.of_records, -1)
                )
                self._groupings[field] = grouping._replace(of_spans=of_spans, of_records=of_records)
        if SOURCE_SPAN not in self.mentions.columns:
            return
        spans = self.mentions.select(SOURCE_SPAN, "spelling").hstack(self.records["variant", "source"][of_record])
        keys = ["source", SOURCE_SPAN]
        originals = spans.with_row_index("row").filter(pl.col("variant") == ORIGINAL).unique(keys, keep="first")
        spans = spans.join(originals.select(*keys, "row", was="spelling"), keys, "left", maintain_order="left")
        variants = spans.select(pl.when(pl.col("spelling") != pl.col("was")).then("variant")).to_series()
        no_values = np.zeros(spans.height, bool)
        self._groupings[CHANGED] = _Grouping(self._parts_for(CHANGED, variants), no_values)
        original_rows = spans["row"].fill_null(0).to_numpy()
        self._groupings[UNCHANGED] = _Grouping(self._parts_for(UNCHANGED, variants), no_values, None, original_rows)

    def _parts_for(self, field: str, values: pl.Series) -> Array:
        """Adds a part for each distinct value, and gives each one's place. A null has -1."""
        places = len(self.parts) + values.rank("dense").cast(pl.Int64) - 1
        self.parts += [(field, value) for value in values.drop_nulls().unique().sort()]
        return places.fill_null(-1).to_numpy()

    def _slice_codes(self, batch: SpanBatch, gold: GoldToHide) -> tuple[list[pl.Series], list[pl.Series]]:
        """For each field, the code of each record's value, or null if it has no one value, and that of each span's."""
        of_records, of_mentions = [], []
        for field, slicer in self.slicers.items():
            column = _column(field)
            if not self._model.dataset.is_spans:
                by_record, by_span = batch.documents[column], gold.spans[column]
            elif slicer.of_gold_spans:
                by_span = gold.spans.select(slicer.code).to_series()
                by_record = by_span.clear(batch.documents.height)
            else:
                by_record = batch.documents.select(slicer.code).to_series()
                by_span = by_record.gather(gold.line.rows(gold.spans))
            of_records.append(by_record.alias(column))
            of_mentions.append(by_span.alias(column))
        return of_records, of_mentions

    def _grouping(self, field: str) -> _Grouping:
        """A name counts once in every slice in which it has a mention.

        mention        Ada    Ada     Ada
        field          QUASI  DIRECT  direct
        counts value   yes    yes     no
        """
        first_part = len(self.parts)
        is_first = self.mentions["first"].to_numpy() == np.arange(self.mentions.height)
        if field == ALL[0]:
            self.parts.append(ALL)
            return _Grouping(np.zeros(self.mentions.height, int), is_first, np.zeros(self.records.height, int))
        if field in (LABEL, DIRECT):
            labels = self.mentions["label"].cast(pl.String)
            if field == DIRECT:
                labels = labels.set(~self.mentions[DIRECT], None)
            return _Grouping(self._parts_for(field, labels), is_first)

        values = self.slicers[field].values
        self.parts += [(field, value) for value in values]
        codes, of_records = self.mentions[_column(field)].cast(pl.Int64), self.records[_column(field)].cast(pl.Int64)
        spellings = pl.Series([spelling_key(value, field) for value in values], dtype=pl.String).rank("dense")
        is_first_here = self.mentions.select(pl.struct("first", slice=spellings.gather(codes)).is_first_distinct())
        record_parts = None if of_records.has_nulls() else first_part + of_records.to_numpy()
        return _Grouping(first_part + codes.to_numpy(), is_first_here.to_series().to_numpy(), record_parts)

    def is_in(self, parts: Collection[Part]) -> Array:
        """For each mention, whether it is in one of these parts, which are of one field."""
        places = [place for place, part in enumerate(self.parts) if part in parts]
        field, _ = next(iter(parts))
        return np.isin(self._groupings[field].of_spans, places)

    def table(self, masker: int = 0) -> SumTable:
        """For the masker at this place among those that were given."""
        verdicts = self._verdicts[masker]
        spans = pl.concat(each.spans for each in verdicts).with_columns(self.mentions["document"])
        records = pl.concat(each.records for each in verdicts).hstack(
            self.records["document", "characters", "gold_characters"]
        )
        firsts = self.mentions["first"].to_numpy()
        is_protected = np.bincount(firsts[~spans["hidden"].to_numpy()], minlength=len(firsts))[firsts] == 0
        frames = [pl.DataFrame(schema=dict.fromkeys(("document", "part", *Masking._fields), pl.UInt32))]
        for of_spans, counts_value, of_records, judged_as in self._groupings.values():
            sums = spans if judged_as is None else spans[judged_as]
            sums = sums.with_columns(part=of_spans, values=counts_value, protected=counts_value & is_protected)
            frames.append(added_up(sums.filter(of_spans >= 0).cast(pl.UInt32)))
            if of_records is not None:
                frames.append(records.with_columns(part=of_records).filter(of_records >= 0).cast(pl.UInt32))
        rows = added_up(pl.concat(frames, how="diagonal"))
        return SumTable(Masking, self.parts, _with_documents(rows), self.documents, self._model.dataset.review)


def _column(field: str) -> str:
    return f"\0slice {field}"


def _verdicts_of(judged: JudgedBatch) -> _Verdicts:
    is_partly_hidden = ~judged.is_hidden & ~judged.is_missed
    spans = pl.DataFrame({"hidden": judged.is_hidden, "partly_hidden": is_partly_hidden, "missed": judged.is_missed})
    return _Verdicts(spans, judged.character_sums())


def _with_documents(rows: pl.DataFrame) -> pl.DataFrame:
    """Fills in the fields that count documents. A document leaks if one of its gold spans is not hidden."""
    is_document = pl.col("part") == 0
    is_clean = is_document & (pl.col("values") == 0)
    counts = {
        "documents": is_document,
        "leaking_documents": is_document & (pl.col("partly_hidden") + pl.col("missed") > 0),
        "clean_documents": is_clean,
        "flagged_documents": is_clean & (pl.col("masked_characters") > 0),
    }
    return rows.with_columns(**{name: is_counted.cast(pl.UInt32) for name, is_counted in counts.items()})


def masking_table(model: ModelToScore, method: Method, fields: Sequence[str] = ()) -> SumTable:
    """With the model's own predictions as the masks."""
    return GoldTable(model, method, fields, [lambda batch: batch.predicted]).table()


def leaks_of(table: SumTable, with_interval: bool) -> Leaks:
    masking = table.total()
    share = masking.leaking_documents / masking.documents
    leaks = Leaks(masking.documents, masking.documents - masking.clean_documents, masking.leaking_documents, share)
    if not with_interval:
        return leaks
    trials = table.documents["unit"].n_unique()  # a document with its copies is one
    return replace(leaks, intervals={"share": wilson_interval(share, trials)})


def remark_on_gold(model: ModelToScore, say: Say) -> None:
    dataset = model.dataset
    if not dataset.is_spans and not dataset.has_sentences:
        fix = f"See {option('sentence_column')}."
        say(f"{dataset.name}: No column tells sentences apart, so the whole file is taken for one document. {fix}")
