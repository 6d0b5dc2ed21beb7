"""Notices a model that read only the start of each long document, as one with a limit on its input does."""

from __future__ import annotations

import numpy as np
import polars as pl

from presidio_map._util.phrases import plural
from presidio_map.spans.batch import SpanBatch
from presidio_map.spans.ranges import Array

_SHORTEST_LIMIT = 300  # characters
_FEWEST_DOCUMENTS = 3
_FEWEST_SPANS = 10  # of the gold, past the last prediction
_WELL_PAST = 1.25


class CutOffCheck:
    def __init__(self) -> None:
        self._reach = 0  # the furthest end of any prediction
        # Only of the documents that have gold well past the reach so far, since that can only grow.
        self._last_gold: list[Array] = []
        self._last_predicted: list[Array] = []
        self._gold_starts: list[Array] = []

    def add(self, batch: SpanBatch) -> None:
        last_gold, last_predicted = _last(batch, batch.gold, "start"), _last(batch, batch.predicted, "end")
        self._reach = max(self._reach, int(last_predicted.max()))
        is_long = last_gold > _WELL_PAST * self._reach
        self._last_gold.append(last_gold[is_long])
        self._last_predicted.append(last_predicted[is_long])
        starts = batch.gold["start"].to_numpy()
        self._gold_starts.append(starts[starts > self._reach])

    @property
    def warnings(self) -> list[str]:
        is_long = np.concatenate(self._last_gold) > _WELL_PAST * self._reach
        stops = np.concatenate(self._last_predicted)[is_long]
        unreached = int((np.concatenate(self._gold_starts) > self._reach).sum())
        if self._reach < _SHORTEST_LIMIT or len(stops) < _FEWEST_DOCUMENTS or unreached < _FEWEST_SPANS:
            return []
        if np.median(stops) < self._reach / 2:  # a model that finds little stops anywhere
            return []
        return [
            f"No prediction goes past character {self._reach:,}, though {plural(unreached, 'gold span')} start later. "
            "The model may have read only the start of each long document: run it on overlapping windows."
        ]


def _last(batch: SpanBatch, spans: pl.DataFrame, column: str) -> Array:
    """For each document, the highest value among its spans, or 0.

    documents  0 0 2
    values     5 3 4
    last       5, 0, 4
    """
    last = np.zeros(batch.documents.height, np.int64)
    np.maximum.at(last, spans["document"].to_numpy() - batch.first, spans[column].fill_null(0).to_numpy())
    return last
