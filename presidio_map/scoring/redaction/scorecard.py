"""One model's sums for the redaction figures: in all, by gold label, by slice and by document."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.phrases import listed
from presidio_map.scoring import slices as slicing
from presidio_map.scoring.models import ModelToScore, Say
from presidio_map.scoring.redaction.batches import dataset_of, judged_batches, unit_of
from presidio_map.scoring.redaction.excused import excused_labels
from presidio_map.scoring.redaction.judge import HIDDEN, MISSED, PARTLY_HIDDEN, JudgedBatch
from presidio_map.scoring.redaction.ranges import Array
from presidio_map.scoring.redaction.values import document_numbers, first_mentions, mentions_of, records_of
from presidio_map.scoring.request import LABEL, Request
from presidio_map.scoring.settings import Method
from presidio_map.scoring.slices import Slicer
from presidio_map.scoring.sums import Masking

_SPAN_FIELDS = (HIDDEN, PARTLY_HIDDEN, MISSED, "values", "protected")
_CHARACTER_FIELDS = ("characters", "gold_characters", "masked_characters", "masked_gold_characters")


@dataclass(frozen=True)
class Scorecard:
    """The sums behind one model's redaction figures.

    Attributes:
        total: For all the gold.
        labels: For each raw gold label.
        slices: For each field that was asked for, and then for each of its values that some gold span has.
        unit: What offsets count in this model's results: `characters` or `tokens`.
        ids: With intervals, each document's id.
        by_document: With intervals: `document`, `by`, `value` and the fields of `Masking`. `by` and `value` are null
            in the row of a whole document. Its other rows are for "label" and for each field, by value.
    """

    total: Masking
    labels: Mapping[str, Masking]
    slices: Mapping[str, Mapping[str, Masking]]
    unit: str = "characters"
    ids: pl.Series | None = None
    by_document: pl.DataFrame | None = None


def scorecard(model: ModelToScore, request: Request, say: Say) -> Scorecard:
    assert model.rows is not None
    source, cells = model.rows
    slicers = {asked: slicing.slicer_for(source.results, cells, asked) for asked in request.columns}
    records, mentions = _read(model, request.method, [*slicers.values()])
    _remark(model, say)

    record_documents = document_numbers(records)
    spans = span_sums(mentions, record_documents)
    documents = document_sums(records, record_documents, spans)
    groups = {LABEL: pl.col("label").cast(pl.String)}
    for index, (asked, slicer) in enumerate(slicers.items()):
        groups[asked] = pl.lit(pl.Series(slicer.values, dtype=pl.String)).gather(pl.col(_slice_column(index)))

    labels = dict(sorted(_sums_by(spans, groups[LABEL]).items()))
    slices = {}
    for asked, slicer in slicers.items():
        sums = _sums_by(spans, groups[asked])
        slices[asked] = {value: sums[value] for value in slicer.values if value in sums}
    if not request.intervals:
        return Scorecard(total_of(documents), labels, slices, unit_of(model))
    ids = _document_ids(records, record_documents)
    return Scorecard(total_of(documents), labels, slices, unit_of(model), ids, _by_document(documents, spans, groups))


def _slice_column(index: int) -> str:
    return f"\0slice {index}"


def _read(model: ModelToScore, method: Method, slicers: Sequence[Slicer]) -> tuple[pl.DataFrame, pl.DataFrame]:
    """A row for each record and a row for each gold span, with no text in either."""
    is_spans = dataset_of(model).is_spans
    codes = {_slice_column(index): slicer.code for index, slicer in enumerate(slicers)}
    records, mentions = [], []
    for judged in judged_batches(model, method, codes):
        records.append(records_of(judged.batch).hstack(judged.character_sums()))
        columns = [pl.Series(HIDDEN, judged.is_hidden), pl.Series(MISSED, judged.is_missed)]
        for name, slicer in zip(codes, slicers, strict=True):
            columns.append(_field_codes(judged, slicer).alias(name) if is_spans else judged.gold.spans[name])
        mentions.append(mentions_of(judged.gold).hstack(columns))
    return pl.concat(records), pl.concat(mentions)


def _field_codes(judged: JudgedBatch, slicer: Slicer) -> pl.Series:
    """Each gold span's slice, by a field of its own or of its record."""
    if slicer.of_gold_spans:
        return judged.gold.spans.select(slicer.code).to_series()
    return judged.batch.documents.select(slicer.code).to_series().gather(judged.gold.document_rows)


def span_sums(mentions: pl.DataFrame, record_documents: Array) -> pl.DataFrame:
    """The mentions, with their `document` and with what each adds to the first five fields of `Masking`.

    A value is counted at its first mention, and so belongs to that mention's slice.
    """
    documents = record_documents[mentions["record"].to_numpy()]
    firsts = first_mentions(mentions, documents)
    is_first = firsts == np.arange(len(firsts))
    is_protected = is_first.copy()
    is_protected[firsts[~mentions[HIDDEN].to_numpy()]] = False
    return mentions.with_columns(
        document=pl.Series(documents),
        partly_hidden=~pl.col(HIDDEN) & ~pl.col(MISSED),
        values=pl.Series(is_first),
        protected=pl.Series(is_protected),
    )


def document_sums(records: pl.DataFrame, record_documents: Array, spans: pl.DataFrame) -> pl.DataFrame:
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


def total_of(documents: pl.DataFrame) -> Masking:
    return Masking(**documents.sum().row(0, named=True))


def _sums_by(spans: pl.DataFrame, group: pl.Expr) -> dict[str, Masking]:
    sums = spans.with_columns(value=group).group_by("value").agg(pl.col(_SPAN_FIELDS).sum())
    return {value: Masking(*counts) for value, *counts in sums.iter_rows()}


def _document_ids(records: pl.DataFrame, record_documents: Array) -> pl.Series:
    _, first_records = np.unique(record_documents, return_index=True)
    ids = records[first_records].select(id=pl.coalesce("name", pl.col("id").cast(pl.String)))
    return ids.to_series()


def _by_document(documents: pl.DataFrame, spans: pl.DataFrame, groups: Mapping[str, pl.Expr]) -> pl.DataFrame:
    parts = [documents.with_row_index("document")]
    for name, group in groups.items():
        grouped = spans.with_columns(value=group).group_by("document", "value")
        sums = grouped.agg(pl.col(_SPAN_FIELDS).sum()).sort("document", "value")
        parts.append(sums.with_columns(by=pl.lit(name)))
    table = pl.concat(parts, how="diagonal_relaxed")
    counts = pl.col(Masking._fields).cast(pl.Int64).fill_null(0)
    return table.select(pl.col("document").cast(pl.Int64), "by", "value", counts)


def _remark(model: ModelToScore, say: Say) -> None:
    dataset = dataset_of(model)
    excused = excused_labels(model.mapping, model.name)
    if labels := sorted([*excused.ordinary, *excused.left_out]):
        say(f"The gold's {listed(labels)} may stay readable, since your decisions map that gold to null or O.")
    if not dataset.is_spans and not dataset.has_sentences:
        fix = f"See {option('sentence_column')}."
        say(f"{dataset.name}: No column tells sentences apart, so the whole file is taken for one document. {fix}")
