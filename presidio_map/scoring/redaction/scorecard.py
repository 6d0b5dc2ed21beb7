"""One model's sums for the redaction figures: in all, by gold label, by slice and by document."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map._util.caller import option
from presidio_map.scoring.documents import document_numbers, records_of, unit_numbers
from presidio_map.scoring.models import ModelToScore, Say
from presidio_map.scoring.redaction.batches import judged_batches
from presidio_map.scoring.redaction.gold import first_mentions
from presidio_map.scoring.redaction.judge import JudgedBatch
from presidio_map.scoring.redaction.slicing import Slicing
from presidio_map.scoring.request import LABEL, Request
from presidio_map.scoring.sums import Masking
from presidio_map.spans.ranges import Array

HIDDEN, PARTLY_HIDDEN, MISSED = "hidden", "partly_hidden", "missed"
_SPAN_FIELDS = (HIDDEN, PARTLY_HIDDEN, MISSED, "values", "protected")
_CHARACTER_FIELDS = ("characters", "gold_characters", "masked_characters", "masked_gold_characters")


@dataclass(frozen=True)
class Scorecard:
    """The sums behind one model's redaction figures.

    Attributes:
        total: For all the gold.
        labels: For each raw gold label.
        slices: For each field that was asked for, and then for each of its values that some gold span has.
        ids: With intervals, each document's id.
        by_document: With intervals: `document`, `by`, `value` and the fields of `Masking`. `by` and `value` are null
            in the row of a whole document. Its other rows are for "label" and for each field, by value.
        units: With intervals, each document's unit, which it shares with its copies.
    """

    total: Masking
    labels: Mapping[str, Masking]
    slices: Mapping[str, Mapping[str, Masking]]
    ids: pl.Series | None = None
    by_document: pl.DataFrame | None = None
    units: Array | None = None


def scorecard(model: ModelToScore, request: Request, say: Say) -> Scorecard:
    slicing = Slicing(model, request.columns)
    outcomes = Outcomes(slicing)
    for judged in judged_batches(model, request.method, slicing.token_fields):
        outcomes.add(judged)
    remark_on_gold(model, say)
    return outcomes.scorecard(request.intervals)


class Outcomes:
    """Gathers a row for each record and a row for each gold span, with no text in either."""

    def __init__(self, slicing: Slicing) -> None:
        self._slicing = slicing
        self._records: list[pl.DataFrame] = []
        self._mentions: list[pl.DataFrame] = []

    def add(self, judged: JudgedBatch) -> None:
        self._records.append(records_of(judged.batch).hstack(judged.character_sums()))
        states = [pl.Series(HIDDEN, judged.is_hidden), pl.Series(MISSED, judged.is_missed)]
        slice_codes = self._slicing.codes(judged.batch, judged.gold)
        self._mentions.append(judged.gold.mentions.hstack([*states, *slice_codes]))

    def scorecard(self, by_document: bool, is_chosen: Array | None = None) -> Scorecard:
        """Of all the records, or of the chosen ones."""
        records, mentions = pl.concat(self._records), pl.concat(self._mentions)
        if is_chosen is not None:
            records, mentions = _chosen(records, mentions, is_chosen)
        record_documents = document_numbers(records)
        spans = _span_sums(mentions, record_documents)
        documents = _document_sums(records, record_documents, spans)
        total = Masking(**documents.sum().row(0, named=True))

        slicing = self._slicing
        parts = {field: _in_parts(spans, slicing, field) for field in (LABEL, *slicing.fields)}
        labels = dict(sorted(_sums_by_value(parts[LABEL]).items()))
        slices = {}
        for field in slicing.fields:
            sums = _sums_by_value(parts[field])
            slices[field] = {value: sums[value] for value in slicing.values(field) if value in sums}
        if not by_document:
            return Scorecard(total, labels, slices)
        _, first_records = np.unique(record_documents, return_index=True)
        ids = records[first_records].select(id=pl.coalesce("name", pl.col("id").cast(pl.String))).to_series()
        units = unit_numbers(records)[first_records]
        return Scorecard(total, labels, slices, ids, _by_document(documents, parts), units)


def _chosen(records: pl.DataFrame, mentions: pl.DataFrame, is_chosen: Array) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The chosen records and their mentions, with the records numbered afresh."""
    old_numbers = mentions["record"].to_numpy()
    new_numbers = np.cumsum(is_chosen) - 1
    renumbered = mentions.with_columns(record=new_numbers[old_numbers])
    return records.filter(is_chosen), renumbered.filter(is_chosen[old_numbers])


def _span_sums(mentions: pl.DataFrame, record_documents: Array) -> pl.DataFrame:
    """The mentions, with their `document` and with what each adds to the first five fields of `Masking`.

    A value is counted at its `first` mention.

    first mention  0      1     0
    hidden         True   True  False
    protected      False  True  False
    """
    documents = record_documents[mentions["record"].to_numpy()]
    firsts = first_mentions(mentions, documents)
    is_first = firsts == np.arange(len(firsts))
    is_protected = is_first.copy()
    is_exposed = ~mentions[HIDDEN].to_numpy()
    is_protected[firsts[is_exposed]] = False
    return mentions.with_columns(
        document=pl.Series(documents),
        partly_hidden=~pl.col(HIDDEN) & ~pl.col(MISSED),
        first=pl.Series(firsts),
        values=pl.Series(is_first),
        protected=pl.Series(is_protected),
    )


def _document_sums(records: pl.DataFrame, record_documents: Array, spans: pl.DataFrame) -> pl.DataFrame:
    """A row a document, with a column for each field of `Masking`."""
    count = int(record_documents.max()) + 1
    span_documents = spans["document"].to_numpy()
    sums: dict[str, Array] = {}
    for name in _SPAN_FIELDS:
        sums[name] = np.bincount(span_documents[spans[name].to_numpy()], minlength=count).astype(np.uint32)
    for name in _CHARACTER_FIELDS:
        sums[name] = np.bincount(record_documents, records[name].to_numpy(), count).astype(np.int64)
    is_clean = sums["values"] == 0
    sums["documents"] = np.ones(count, bool)
    sums["leaking_documents"] = sums[PARTLY_HIDDEN] + sums[MISSED] > 0
    sums["clean_documents"] = is_clean
    sums["flagged_documents"] = is_clean & (sums["masked_characters"] > 0)
    return pl.DataFrame(sums)


def _in_parts(spans: pl.DataFrame, slicing: Slicing, field: str) -> pl.DataFrame:
    """The spans with their `value` of this field. A name counts once in every slice in which it has a mention.

    mention   Ada    Ada     Ada
    field     QUASI  DIRECT  direct
    values    True   True    False
    """
    parts = spans.with_columns(value=slicing.value_of(field))
    if field == LABEL:
        return parts
    is_first = pl.struct("first", slicing.key_of(field).alias("slice")).is_first_distinct()
    return parts.with_columns(values=is_first, protected=is_first & pl.col("protected").gather(pl.col("first")))


def _sums_by_value(spans: pl.DataFrame) -> dict[str, Masking]:
    sums = spans.group_by("value").agg(pl.col(_SPAN_FIELDS).sum())
    return {value: Masking(*counts) for value, *counts in sums.iter_rows()}


def _by_document(documents: pl.DataFrame, spans_by_field: Mapping[str, pl.DataFrame]) -> pl.DataFrame:
    parts = [documents.with_row_index("document")]
    for field, spans in spans_by_field.items():
        sums = spans.group_by("document", "value").agg(pl.col(_SPAN_FIELDS).sum()).sort("document", "value")
        parts.append(sums.with_columns(by=pl.lit(field)))
    table = pl.concat(parts, how="diagonal_relaxed")
    counts = pl.col(Masking._fields).cast(pl.Int64).fill_null(0)
    return table.select(pl.col("document").cast(pl.Int64), "by", "value", counts)


def remark_on_gold(model: ModelToScore, say: Say) -> None:
    dataset = model.dataset
    if not dataset.is_spans and not dataset.has_sentences:
        fix = f"See {option('sentence_column')}."
        say(f"{dataset.name}: No column tells sentences apart, so the whole file is taken for one document. {fix}")
