"""Which gold spans a model found, and which of its own were right. A token is taken as a span of one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import View
from presidio_map.scoring.batches import Array, Batch, Rows
from presidio_map.scoring.method import Match, Method
from presidio_map.scoring.spans import OffsetReader, Spans, TagReader, merged, outside_of, overlapping, single_tokens


class Lens:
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

    def match(self, batch: Batch, lenses: Sequence[Lens]) -> Iterator[Matching]:
        """One for each lens."""
        gold, predicted = self._spans(batch)
        if lenses[0].is_excluded.any():
            predicted = outside_of(batch, predicted, lenses[0].is_excluded[batch.gold])
        if not self.method.merge_adjacent:
            pairs = self._pairs(gold, predicted)
            yield from (_judge(gold, predicted, pairs, lens) for lens in lenses)
            return
        for lens in lenses:
            (whole, part_of), (guessed, _) = merged(batch, gold, lens.gold), merged(batch, predicted, lens.predicted)
            it = _judge(whole, guessed, self._pairs(whole, guessed), lens)
            parts = Judged(gold, lens.gold[gold.label], it.gold.is_matched[part_of])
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


def _judge(gold: Spans, predicted: Spans, pairs: tuple[Array, Array], lens: Lens) -> Matching:
    truth, guess = lens.gold.take(gold.label), lens.predicted.take(predicted.label)
    is_hit = truth[pairs[0]] == guess[pairs[1]]
    is_found, is_right = np.zeros(len(gold), bool), np.zeros(len(predicted), bool)
    is_found[pairs[0][is_hit]] = is_right[pairs[1][is_hit]] = True
    judged = Judged(gold, truth, is_found)
    return Matching(judged, Judged(predicted, guess, is_right), pairs, judged)
