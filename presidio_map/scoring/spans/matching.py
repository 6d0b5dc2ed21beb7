"""Which gold spans a model found, and which of its own were right. A token is taken as a span of one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import View
from presidio_map.scoring.settings import Match, Method
from presidio_map.scoring.spans.arrays import (
    OffsetReader,
    Spans,
    TagReader,
    merged,
    outside_of,
    overlapping,
    single_tokens,
)
from presidio_map.scoring.spans.batches import Array, Batch, Rows


class CodedView:
    """A view in codes: `gold` and `predicted` take a label to its entity's place in `names`."""

    def __init__(self, view: View, rows: Rows) -> None:
        self.view = view
        self.names = [OUTSIDE, *sorted({*filter(None, view.gold.values()), *view.predicted.values()} - {OUTSIDE})]
        self.gold = rows.gold.entities(view.gold, self.names)
        self.predicted = rows.predicted.entities(view.predicted, self.names)
        self.is_excluded = np.array([view.gold[cell.label] is None for cell in rows.gold.cells.values()])


@dataclass(frozen=True)
class Judged:
    """One side's spans. One whose `entity` is 0 is mapped to `O`, and counts nowhere."""

    spans: Spans
    entity: Array
    is_matched: Array


@dataclass(frozen=True)
class Matching:
    """`pairs` indexes the gold and predicted spans that agree in place, whatever their entities.

    `raw_gold` has the gold's spans as they were before merging.
    """

    gold: Judged
    predicted: Judged
    pairs: tuple[Array, Array]
    raw_gold: Judged


class Matcher:
    def __init__(self, rows: Rows, method: Method) -> None:
        self.rows, self.method = rows, method
        by_offset = rows.results.is_spans and method.match is not Match.TOKEN
        self.reader = OffsetReader(rows) if by_offset else TagReader(rows, method.strict_tags)

    def match(self, batch: Batch, coded_views: Sequence[CodedView]) -> Iterator[Matching]:
        """One for each lens."""
        gold, predicted = self._spans(batch)
        if coded_views[0].is_excluded.any():
            predicted = outside_of(batch, predicted, coded_views[0].is_excluded[batch.gold])
        if not self.method.merge_adjacent:
            pairs = self._pairs(gold, predicted)
            yield from (_judge(gold, predicted, pairs, coded) for coded in coded_views)
            return
        for coded in coded_views:
            (whole, part_of), (guessed, _) = merged(batch, gold, coded.gold), merged(batch, predicted, coded.predicted)
            it = _judge(whole, guessed, self._pairs(whole, guessed), coded)
            parts = Judged(gold, coded.gold[gold.label], it.gold.is_matched[part_of])
            yield Matching(it.gold, it.predicted, it.pairs, parts)

    def _spans(self, batch: Batch) -> tuple[Spans, Spans]:
        if self.method.match is not Match.TOKEN:
            return self.reader.read(batch)
        gold, predicted = self.rows.gold.label[batch.gold], self.rows.predicted.label[batch.predicted]
        return single_tokens(batch, gold), single_tokens(batch, predicted)

    def _pairs(self, gold: Spans, predicted: Spans) -> tuple[Array, Array]:
        g, p = overlapping(gold.start, gold.end, predicted.start, predicted.end)
        if self.method.match is Match.OVERLAP:
            shared = np.minimum(gold.end[g], predicted.end[p]) - np.maximum(gold.start[g], predicted.start[p])
            agree = shared / (gold.end - gold.start)[g] >= (self.method.min_overlap or 0)
        else:
            agree = (gold.start[g] == predicted.start[p]) & (gold.end[g] == predicted.end[p])
        return g[agree], p[agree]


def _judge(gold: Spans, predicted: Spans, pairs: tuple[Array, Array], coded: CodedView) -> Matching:
    truth, guess = coded.gold.take(gold.label), coded.predicted.take(predicted.label)
    is_hit = truth[pairs[0]] == guess[pairs[1]]
    is_found, is_right = np.zeros(len(gold), bool), np.zeros(len(predicted), bool)
    is_found[pairs[0][is_hit]] = is_right[pairs[1][is_hit]] = True
    judged = Judged(gold, truth, is_found)
    return Matching(judged, Judged(predicted, guess, is_right), pairs, judged)
