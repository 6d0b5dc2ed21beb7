"""One pass over a model's rows, which adds up all that was asked of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from presidio_map.core.view import View
from presidio_map.scoring.figures import Tally
from presidio_map.scoring.settings import Method
from presidio_map.scoring.slices import Slicer
from presidio_map.scoring.spans.batches import Array, Batch, Rows
from presidio_map.scoring.spans.matching import CodedView, Judged, Matcher, Matching

OUTCOMES = 4  # a gold span is missed or found, and a prediction wrong or right


class Events(NamedTuple):
    """What happened in which sentence: `cell` is entity * OUTCOMES + outcome. Entity 0 stands for detection."""

    sentence: Array
    cell: Array
    weight: Array


@dataclass(frozen=True)
class _Units:
    """The spans that count, of either side: each one's first row, entity, outcome and, for counts, weight."""

    row: Array
    entity: Array
    outcome: Array
    weight: Array | None


class Sums:
    """Outcomes, added up by one of `names`."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names, self.counts = names, np.zeros(len(names) * OUTCOMES, np.int64)

    def add(self, keys: Array, units: _Units) -> None:
        cells = keys.astype(np.int64, copy=False) * OUTCOMES + units.outcome
        self.counts += np.bincount(cells, units.weight, len(self.counts)).astype(np.int64)

    @property
    def tallies(self) -> dict[str, Tally]:
        rows = zip(self.names, self.counts.reshape(-1, OUTCOMES).tolist(), strict=True)
        return {name: Tally(miss + found, found, wrong + right, right) for name, (miss, found, wrong, right) in rows}


class Tallies:
    """`entities` has sums for each view. Labels, slices and events are those of the first."""

    def __init__(
        self, rows: Rows, views: Sequence[View], method: Method, slicers: Sequence[Slicer], by_sentence: bool
    ) -> None:
        self._rows, self._by_sentence = rows, by_sentence
        coded_views, matcher = [CodedView(view, rows) for view in views], Matcher(rows, method)
        self.entities = [Sums(coded.names) for coded in coded_views]
        self.labels = Sums(rows.gold.labels)
        self.slices = [Sums(slicer.values) for slicer in slicers]
        self.events: list[Events] = []
        self.strays = matcher.reader.strays
        for batch in rows.batches([slicer.code for slicer in slicers]):
            for coded, sums, matching in zip(
                coded_views, self.entities, matcher.match(batch, coded_views), strict=True
            ):
                units = _units(batch, matching.gold, matching.predicted)
                sums.add(units.entity, units)
                if coded is coded_views[0]:
                    self._look_closer(batch, coded, matching, units)

    def _look_closer(self, batch: Batch, coded: CodedView, matching: Matching, units: _Units) -> None:
        gold = matching.raw_gold
        self.labels.add(gold.spans.label[gold.entity != 0], _units(batch, gold))
        for sums, codes in zip(self.slices, batch.slices, strict=True):
            sums.add(codes[units.row], units)
        if self._by_sentence:
            personal = np.flatnonzero(coded.gold[self._rows.gold.label][batch.gold])
            is_hidden = self._rows.predicted.label[batch.predicted[personal]] != 0
            row = np.concatenate([units.row, personal])
            cell = np.concatenate([units.entity * OUTCOMES + units.outcome, is_hidden]).astype(np.int32)
            weight = np.ones(len(row), np.uint8) if batch.weight is None else batch.weight[row]
            self.events.append(Events(batch.sentence[row], cell, weight))


def _units(batch: Batch, *sides: Judged) -> _Units:
    """The gold comes first."""
    entity = np.concatenate([side.entity for side in sides])
    counted = np.flatnonzero(entity)
    row = np.concatenate([side.spans.first for side in sides])[counted]
    outcome = np.concatenate([side.is_matched + np.int8(2 * index) for index, side in enumerate(sides)])
    return _Units(row, entity[counted], outcome[counted], None if batch.weight is None else batch.weight[row])
