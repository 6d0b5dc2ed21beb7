"""One pass over a model's rows, which adds up all that was asked of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from presidio_map.core.view import View
from presidio_map.scoring.settings import Match
from presidio_map.scoring.spans.matching import Matching, match_spans
from presidio_map.scoring.spans.model import Batch, CodedView, LabelledTokens, Origins, Slicer
from presidio_map.scoring.spans.rows import Rows
from presidio_map.scoring.sums import Tally
from presidio_map.spans.ranges import Array

OUTCOMES = 4
MISSED, FOUND, WRONG, RIGHT = range(OUTCOMES)  # what can become of the gold, and of a prediction


class Events(NamedTuple):
    """What happened in which sentence: `cell` is entity * OUTCOMES + outcome. Entity 0 is detection, in tokens."""

    sentence: Array
    cell: Array
    weight: Array

    def where(self, is_kept: Array) -> Events:
        return Events(self.sentence[is_kept], self.cell[is_kept], self.weight[is_kept])


@dataclass(frozen=True)
class _Judged:
    """Spans or tokens of either side: each one's row in `origins`, its entity and its outcome."""

    origins: Origins
    row: Array
    entity: Array
    outcome: Array

    @property
    def weight(self) -> Array | None:
        return None if self.origins.weight is None else self.origins.weight[self.row]

    def events(self, keys: Array | None = None) -> Events:
        """By entity, unless there are other `keys`."""
        keys = self.entity if keys is None else keys
        cell = keys.astype(np.int32) * OUTCOMES + self.outcome
        weight = np.ones(len(self.row), np.uint8) if self.weight is None else self.weight
        return Events(self.origins.sentence[self.row], cell, weight)


class OutcomeCounts:
    """Outcomes, added up under each of `names`. A key past the last name is counted under none."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._cells = np.zeros(len(names) * OUTCOMES, np.int64)

    def add(self, keys: Array, outcome: Array, weight: Array | None = None) -> None:
        cell = keys.astype(np.int64, copy=False) * OUTCOMES + outcome
        sums = np.bincount(cell, weight, minlength=len(self._cells))
        self._cells += sums[: len(self._cells)].astype(np.int64)

    @property
    def tallies(self) -> dict[str, Tally]:
        tallies = {}
        for name, sums in zip(self.names, self._cells.reshape(-1, OUTCOMES).tolist(), strict=True):
            missed, found, wrong, right = sums
            tallies[name] = Tally(gold=missed + found, found=found, predicted=wrong + right, correct=right)
        return tallies


class Tallies:
    """`entities` has sums for each view. All else is about the first view.

    `labels` has sums for each raw gold label, and `slices` for each value of each slicer. `events` are kept only if
    `by_sentence`, and so are `label_events` and `slice_events`, which go by label or value in place of entity.
    Where any touch is a hit, `length_predicted` is what the predictions hold, in characters or tokens, and
    `length_outside` how much of that is in no gold span.
    """

    def __init__(self, rows: Rows, views: Sequence[View], slicers: Sequence[Slicer], by_sentence: bool) -> None:
        self._method = rows.method
        self._views = [rows.coded(view) for view in views]
        self._by_sentence = by_sentence
        self.entities = [OutcomeCounts(view.names) for view in self._views]
        self.labels = OutcomeCounts(rows.gold.labels)
        self.slices = [OutcomeCounts(slicer.values) for slicer in slicers]
        self.events: list[Events] = []
        self.label_events: list[Events] = []
        self.slice_events: list[list[Events]] = [[] for _ in slicers]
        self.length_predicted = 0
        self.length_outside = 0
        for batch in rows.batches(slicers):
            for index in range(len(views)):
                self._add(batch, index)

    def _add(self, batch: Batch, view_index: int) -> None:
        view = self._views[view_index]
        if self._method.match is Match.TOKEN:
            judged = _judge_tokens(batch.tokens(view), view)
        else:
            matching = match_spans(batch, view, self._method)
            judged = _judge_spans(matching, batch.origins)
            if view_index == 0:
                self._add_labels(matching, batch.origins)
                self._add_lengths(matching)
        self.entities[view_index].add(judged.entity, judged.outcome, judged.weight)
        if view_index != 0:
            return
        for sums, codes in zip(self.slices, judged.origins.slices, strict=True):
            sums.add(codes[judged.row], judged.outcome, judged.weight)
        if self._by_sentence:
            self._add_events(judged, batch.tokens(view), view)

    def _add_events(self, judged: _Judged, tokens: LabelledTokens, view: CodedView) -> None:
        self.events.append(judged.events())
        self.events.append(_judge_detection(tokens, view).events())
        for events, sums, codes in zip(self.slice_events, self.slices, judged.origins.slices, strict=True):
            sliced = judged.events(codes[judged.row])
            events.append(sliced.where(codes[judged.row] < len(sums.names)))
        if self._method.match is Match.TOKEN:
            by_label = judged.events(tokens.gold[judged.row])
            self.label_events.append(by_label.where(judged.outcome < WRONG))

    def _add_labels(self, matching: Matching, origins: Origins) -> None:
        parts = matching.gold.parts
        outcome = np.where(matching.is_found[matching.gold.owner], np.int8(FOUND), np.int8(MISSED))
        self.labels.add(parts.label, outcome)
        if self._by_sentence:
            self.label_events.append(_Judged(origins, parts.row, parts.entity, outcome).events(parts.label))

    def _add_lengths(self, matching: Matching) -> None:
        if self._method.match is Match.EXACT or self._method.min_iou:
            return
        gold, predicted = matching.gold.spans.union(), matching.predicted.spans.union()
        self.length_predicted += int(predicted.length.sum())
        self.length_outside += int((predicted - gold).length.sum())


def _outcomes(is_found: Array, is_right: Array) -> Array:
    """Those of the gold, and then those of the predictions.

    is_found = [True, False]
    is_right = [True]
    gives [FOUND, MISSED, RIGHT]
    """
    return np.concatenate([is_found + np.int8(MISSED), is_right + np.int8(WRONG)])


def _judge_spans(matching: Matching, origins: Origins) -> _Judged:
    gold, predicted = matching.gold.spans, matching.predicted.spans
    row = np.concatenate([gold.row, predicted.row])
    entity = np.concatenate([gold.entity, predicted.entity])
    return _Judged(origins, row, entity, _outcomes(matching.is_found, matching.is_right))


def _judge_tokens(tokens: LabelledTokens, view: CodedView) -> _Judged:
    gold_entity, predicted_entity = view.token_entities(tokens)
    is_hit = gold_entity == predicted_entity
    gold_rows = np.flatnonzero(gold_entity)
    predicted_rows = np.flatnonzero(predicted_entity)
    row = np.concatenate([gold_rows, predicted_rows])
    entity = np.concatenate([gold_entity[gold_rows], predicted_entity[predicted_rows]])
    return _Judged(tokens.origins, row, entity, _outcomes(is_hit[gold_rows], is_hit[predicted_rows]))


def _judge_detection(tokens: LabelledTokens, view: CodedView) -> _Judged:
    """Whether each gold token is under a prediction of any label, and whether each token under one is gold."""
    is_gold = view.gold.take(tokens.gold) != 0
    gold_rows = np.flatnonzero(is_gold)
    detected_rows = np.flatnonzero(tokens.is_detected & ~view.is_excluded.take(tokens.gold))
    row = np.concatenate([gold_rows, detected_rows])
    outcome = _outcomes(tokens.is_detected[gold_rows], is_gold[detected_rows])
    return _Judged(tokens.origins, row, np.zeros_like(row), outcome)
