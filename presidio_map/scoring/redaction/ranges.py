"""Sets of characters, held as ranges of offsets. The work grows with the ranges, and not with the characters."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
_FAR = np.iinfo(np.int64).max // 4  # past every offset


@dataclass(frozen=True)
class DisjointRanges:
    """Ranges in order, none of which overlaps another. An end is exclusive."""

    start: Array
    end: Array

    @classmethod
    def union(cls, start: Array, end: Array) -> DisjointRanges:
        """The characters under any of these spans, which may come in any order.

        start    4  0  1
        end      6  2  3
        result   0-3, 4-6
        """
        order = np.argsort(start, kind="stable")
        start = start[order]
        reach = np.maximum.accumulate(end[order])
        opens = np.ones(len(start), bool)
        opens[1:] = start[1:] > reach[:-1]
        closes = np.roll(opens, -1)
        return cls(start[opens], reach[closes])

    @classmethod
    def where(cls, flags: Array) -> DisjointRanges:
        """The runs of true flags.

        flags    0 1 1 0 1
        edges    1, 3, 4, 5
        result   1-3, 4-5
        """
        padded = np.concatenate([[False], flags, [False]])
        edges = np.flatnonzero(padded[1:] != padded[:-1])
        return cls(edges[0::2], edges[1::2])

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, chosen: Array) -> DisjointRanges:
        return DisjointRanges(self.start[chosen], self.end[chosen])

    def __and__(self, other: DisjointRanges) -> DisjointRanges:
        """The characters that are in both.

        self     0-5, 8-9
        other    1-2, 4-9
        result   1-2, 4-5, 8-9
        """
        first_partner = np.searchsorted(other.end, self.start, "right")
        after_last_partner = np.searchsorted(other.start, self.end, "left")
        own, partner = spread(first_partner, after_last_partner)
        start = np.maximum(self.start[own], other.start[partner])
        end = np.minimum(self.end[own], other.end[partner])
        return DisjointRanges(start, end)

    def __sub__(self, other: DisjointRanges) -> DisjointRanges:
        if not len(other):
            return self
        gaps = DisjointRanges(np.append(-1, other.end), np.append(other.start, _FAR))
        return self & gaps

    def count_within(self, start: Array, end: Array) -> Array:
        """How many of the characters lie in each of these spans, which may overlap and come in any order.

        self     0-3, 4-6
        spans    2-5, 3-4
        result   2,   0
        """
        return np.asarray(self._count_before(end) - self._count_before(start))

    def _count_before(self, offsets: Array) -> Array:
        whole_ranges = np.searchsorted(self.end, offsets, "right")
        into_next_range = offsets - self._padded_start[whole_ranges]
        return np.asarray(self._running_length[whole_ranges] + np.maximum(into_next_range, 0))

    @cached_property
    def _running_length(self) -> Array:
        return np.append(0, np.cumsum(self.end - self.start))

    @cached_property
    def _padded_start(self) -> Array:
        return np.append(self.start, _FAR)


def spread(low: Array, high: Array) -> tuple[Array, Array]:
    """Every number from each `low` up to its `high`, beside the index of the pair that it came from.

    low, high   3-5, 7-7, 0-1
    indices     0 0 2
    numbers     3 4 0
    """
    sizes = high - low
    indices = np.repeat(np.arange(len(sizes)), sizes)
    first_places = np.cumsum(sizes) - sizes
    steps = np.arange(len(indices)) - first_places[indices]
    return indices, low[indices] + steps
