"""Span input, scored straight from its offsets. Tokens are cut only for the scores that count them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from presidio_map.core.counts import Counts
from presidio_map.core.view import Cells
from presidio_map.read.dataset import Dataset
from presidio_map.read.tokens.as_spans import document_column
from presidio_map.scoring.settings import Method
from presidio_map.scoring.spans.arrays import Batch, CodedView, LabelledTokens, Origins, Slicer, Spans
from presidio_map.scoring.spans.rows import Rows
from presidio_map.scoring.table import records_of
from presidio_map.spans.batch import SpanBatch
from presidio_map.spans.ranges import Array, Ranges
from presidio_map.spans.tags import Codes
from presidio_map.spans.tokens import count_tokens, token_rows

# Each document has this much of the line. Its text takes the first half, or less.
DOCUMENT_WIDTH = 1 << 31
# A finding whose quote is not in the text is given a place of its own in the second half, where it can match nothing.
NOT_IN_TEXT = DOCUMENT_WIDTH // 2


def on_line(frame: pl.DataFrame) -> Ranges:
    """The places of rows that have `document`, `start` and `end`."""
    base = frame["document"].to_numpy() * DOCUMENT_WIDTH
    return Ranges(base + frame["start"].to_numpy(), base + frame["end"].to_numpy())


def off_line(ranges: Ranges) -> pl.DataFrame:
    """The reverse of `on_line`."""
    document, start = np.divmod(ranges.start, DOCUMENT_WIDTH)
    return pl.DataFrame({"document": document, "start": start, "end": ranges.end % DOCUMENT_WIDTH})


class OffsetRows(Rows):
    """Each record of the file is one sentence, however many its text has."""

    def __init__(self, dataset: Dataset, cells: Cells, method: Method) -> None:
        super().__init__(dataset, cells, method)
        self.document = document_column(dataset.document_fields)

    def span_batches(self) -> Iterator[SpanBatch]:
        """As they were read, less the predictions that are under their threshold."""
        return (batch.above(self.thresholds) for batch in self.dataset.span_batches())

    def batches(self, slicers: Sequence[Slicer] = ()) -> Iterator[OffsetBatch]:
        return (OffsetBatch(batch, self, slicers) for batch in self.span_batches())

    def counts(self) -> Counts:
        return count_tokens(self.span_batches())

    def sentences(self) -> pl.DataFrame:
        return pl.concat(records_of(batch) for batch in self.dataset.span_batches())


class OffsetBatch(Batch):
    """Some whole documents. The rows of `origins` are the gold spans, and then the predictions."""

    def __init__(self, written: SpanBatch, rows: OffsetRows, slicers: Sequence[Slicer]) -> None:
        self.written = written
        self._rows = rows
        self._slicers = slicers
        self._tokens_by_view: dict[CodedView, pl.DataFrame] = {}
        gold = written.gold
        predicted = _all_placed(written.predicted)
        if rows.method.flatten:  # of two copies of one span the first row is kept, and that must be the surer
            predicted = predicted.sort("score", descending=True, nulls_last=True)
        self._gold = _spans_of(gold, rows.gold, first_row=0)
        self._predicted = _spans_of(predicted, rows.predicted, first_row=gold.height)

        document = np.concatenate([gold["document"].to_numpy(), predicted["document"].to_numpy()])
        score = np.concatenate([np.full(gold.height, np.nan), predicted["score"].to_numpy()])
        gold_row = np.minimum(np.arange(len(document)), gold.height)
        self.origins = Origins(document, self._slice_codes(document, gold_row), score=score)

    def _slice_codes(self, document: Array, gold_row: Array) -> list[Array]:
        """For some spans or tokens. One that is in no gold span has a `gold_row` just past the last."""
        slices = []
        for slicer in self._slicers:
            if slicer.of_gold_spans:
                codes = self.written.gold.select(slicer.code).to_series().to_numpy()
                slices.append(np.append(codes, len(slicer.values))[gold_row])
            else:
                codes = self.written.documents.select(slicer.code).to_series().to_numpy()
                slices.append(codes[document - self.written.first])
        return slices

    def spans(self) -> tuple[Spans, Spans]:
        return self._gold, self._predicted

    def tokens(self, view: CodedView) -> LabelledTokens:
        touched = self._touched_tokens(view)
        gold = self._rows.gold.labels_of(touched["annotation"])
        predicted = self._rows.predicted.labels_of(touched["prediction"])
        places = on_line(touched)
        document = touched["document"].to_numpy()
        origins = Origins(document, self._slice_codes(document, self._gold_rows(places, gold)))
        return LabelledTokens(places.start, places.end, gold, predicted, touched["is_detected"].to_numpy(), origins)

    def span_openers(self, view: CodedView) -> tuple[Array, Array]:
        touched = self._touched_tokens(view)
        return touched["opens_annotation"].to_numpy(), touched["opens_prediction"].to_numpy()

    def _touched_tokens(self, view: CodedView) -> pl.DataFrame:
        if view not in self._tokens_by_view:
            self._tokens_by_view[view] = token_rows(self.written, view.cell_targets, touched_only=True)
        return self._tokens_by_view[view]

    def _gold_rows(self, tokens: Ranges, label: Array) -> Array:
        """For each token, the row of a gold span that gives it its label, if a slicer needs that."""
        gold_row = np.full(len(label), len(self._gold))
        if any(slicer.of_gold_spans for slicer in self._slicers):
            for token_index, span_index in tokens.overlapping(self._gold):
                gives_label = self._gold.label[span_index] == label[token_index]
                np.minimum.at(gold_row, token_index[gives_label], self._gold.row[span_index[gives_label]])
        return gold_row

    def are_neighbours(self, end: Array, start: Array) -> Array:
        is_same_text = (start // DOCUMENT_WIDTH == end // DOCUMENT_WIDTH) & (start % DOCUMENT_WIDTH < NOT_IN_TEXT)
        between = self._in_batch(Ranges(end, start)[is_same_text])
        is_same_text[is_same_text] = self.written.line.solids.count_within(between) <= 0
        return np.asarray(is_same_text)

    def trimmed(self, pieces: Spans) -> Spans:
        line = self.written.line
        trimmed = on_line(line.spans(line.trimmed(self._in_batch(pieces))))
        return replace(pieces, start=trimmed.start, end=trimmed.end)[trimmed.length > 0]

    def _in_batch(self, ranges: Ranges) -> Ranges:
        return self.written.line.ranges(off_line(ranges))


def _all_placed(predicted: pl.DataFrame) -> pl.DataFrame:
    if not predicted["start"].has_nulls():
        return predicted
    unplaced_so_far = pl.col("start").is_null().cum_sum().over("document").cast(pl.Int64)
    own_place = NOT_IN_TEXT + unplaced_so_far
    return predicted.with_columns(pl.col("start").fill_null(own_place), pl.col("end").fill_null(own_place + 1))


def _spans_of(frame: pl.DataFrame, codes: Codes, first_row: int) -> Spans:
    spans = Spans.unmapped(on_line(frame), codes.labels_of(frame["label"]), row=first_row + np.arange(frame.height))
    return spans[np.argsort(spans.start, kind="stable")]
