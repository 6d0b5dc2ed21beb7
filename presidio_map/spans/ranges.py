"""Ranges of whole numbers, as arrays. The work grows with the ranges, and not with the numbers in them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

Array = NDArray[Any]

# 10,000 spans a side that all overlap make 100 million pairs, so pairs come in chunks of about this many.
CHUNK_PAIRS = 100_000
_FAR = np.iinfo(np.int64).max // 2  # past every offset


@dataclass(frozen=True, eq=False)
class Ranges:
    """Each range holds its `start`, and not its `end`.

    They may overlap and come in any order. `union` makes a *set* of them: ranges in order, none of which overlaps
    another. `&`, `-` and `count_within` are for sets.
    """

    start: Array
    end: Array

    @staticmethod
    def of(spans: pl.DataFrame) -> Ranges:
        """From the columns `start` and `end`."""
        return Ranges(spans["start"].to_numpy(), spans["end"].to_numpy())

    @staticmethod
    def where(flags: Array) -> Ranges:
        """The runs of true flags, as a set.

        flags    0 1 1 0 1
        result   1-3, 4-5
        """
        edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
        return Ranges(edges[0::2], edges[1::2])

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, chosen: Array | slice) -> Self:
        """Those that a mask, a slice or an array of indices chooses."""
        return type(self)(*(getattr(self, column.name)[chosen] for column in fields(self)))

    @property
    def length(self) -> Array:
        return np.asarray(self.end - self.start)

    def union(self) -> Ranges:
        """What any of them holds. Two that touch become one.

        ranges   4-6, 0-2, 1-3, 6-7
        result   0-3, 4-7
        """
        order = np.argsort(self.start, kind="stable")
        start, reach = self.start[order], np.maximum.accumulate(self.end[order])
        opens = np.ones(len(start), bool)
        opens[1:] = start[1:] > reach[:-1]
        return Ranges(start[opens], reach[np.roll(opens, -1)])

    def __and__(self, other: Ranges) -> Ranges:
        """What both sets hold.

        self     0-5, 8-9
        other    1-2, 4-9
        result   1-2, 4-5, 8-9
        """
        own, partner = self.windows(other).members()
        return self.shared(own, other, partner)

    def __sub__(self, other: Ranges) -> Ranges:
        return self & other.gaps() if len(other) else Ranges(self.start, self.end)

    def gaps(self) -> Ranges:
        """What the set doesn't hold, from -1 on."""
        gaps = Ranges(np.append(-1, self.end), np.append(self.start, _FAR))
        return gaps[gaps.length > 0]

    def count_within(self, others: Ranges) -> Array:
        """How many of the set's numbers lie in each of the others.

        self     0-3, 4-6
        others   2-5, 3-4
        result   2,   0
        """
        return np.asarray(self._count_before(others.end) - self._count_before(others.start))

    def _count_before(self, offsets: Array) -> Array:
        running_length, padded_start = self._for_counting
        whole_ranges = np.searchsorted(self.end, offsets, "right")
        return np.asarray(running_length[whole_ranges] + np.maximum(offsets - padded_start[whole_ranges], 0))

    @cached_property
    def _for_counting(self) -> tuple[Array, Array]:
        return np.append(0, np.cumsum(self.length)), np.append(self.start, _FAR)

    def members(self) -> tuple[Array, Array]:
        """The index of each range, once for each number in it, and those numbers.

        ranges    3-5, 7-7, 0-1
        indices   0 0 2
        numbers   3 4 0
        """
        sizes = np.maximum(self.length, 0)
        indices = np.repeat(np.arange(len(sizes)), sizes)
        numbers_before = np.cumsum(sizes) - sizes
        return indices, np.arange(len(indices)) + (self.start - numbers_before)[indices]

    def members_in_chunks(self) -> Iterator[tuple[Array, Array]]:
        """No range is split between two chunks."""
        sizes = np.maximum(self.length, 0)
        edges = np.flatnonzero(np.diff((np.cumsum(sizes) - sizes) // CHUNK_PAIRS)) + 1
        for first, after in zip([0, *edges], [*edges, len(self)], strict=True):
            indices, numbers = self[first:after].members()
            if len(indices):
                yield indices + first, numbers

    def windows(self, others: Ranges) -> Ranges:
        """For each range, the indices of `others` between which all that overlap it lie. Those are in order of start.

        ranges   4-6
        others   0-2, 1-5, 2-3, 6-8
        result   1-3, though the third of the others ends too soon
        """
        low = np.searchsorted(np.maximum.accumulate(others.end), self.start, side="right")
        return Ranges(low, np.searchsorted(others.start, self.end, side="left"))

    def overlapping(self, others: Ranges) -> Iterator[tuple[Array, Array]]:
        """The indices of every two that share a part, in chunks and in this side's order."""
        for index, other_index in self.windows(others).members_in_chunks():
            is_shared = others.end[other_index] > self.start[index]
            yield index[is_shared], other_index[is_shared]

    def shared(self, index: Array, others: Ranges, other_index: Array) -> Ranges:
        """The part that each two ranges share, of those that the indices choose."""
        start = np.maximum(self.start[index], others.start[other_index])
        return Ranges(start, np.minimum(self.end[index], others.end[other_index]))

    def iou(self, index: Array, others: Ranges, other_index: Array) -> Array:
        """The intersection over union of each two. 0-4 and 2-8 share 2 of the 8 numbers that they hold together."""
        first_start = np.minimum(self.start[index], others.start[other_index])
        last_end = np.maximum(self.end[index], others.end[other_index])
        return np.asarray(self.shared(index, others, other_index).length / (last_end - first_start))

    def is_alone(self) -> Array:
        """Whether each overlaps no other. They are in order of start.

        ranges   0-5, 1-2, 4-6, 6-7
        result   no, no, no, yes
        """
        opens = np.ones(len(self), bool)
        opens[1:] = self.start[1:] >= np.maximum.accumulate(self.end)[:-1]
        return opens & np.roll(opens, -1)

    def first_holder(self, size: int) -> Array:
        """For each number below `size`, the first range that holds it, or the number of ranges if none does.

        Two blocks of one power of two cover any range. Blocks are halved, widest first, until they are single numbers.

        range      1-7
        width 4    blocks at 1 and 3
        width 2    blocks at 1, 3 and 5
        """
        sizes = np.maximum(self.length, 0)
        first = np.full(size, len(self))  # for the block of the current width that starts at each number
        for power in reversed(range(int(sizes.max(initial=0)).bit_length())):
            width = 1 << power
            first[width:] = np.minimum(first[width:], first[:-width])
            fitting = np.flatnonzero((sizes >= width) & (sizes < 2 * width))
            np.minimum.at(first, self.start[fitting], fitting)
            np.minimum.at(first, self.end[fitting] - width, fitting)
        return first


def opens_run(*columns: Array) -> Array:
    """Whether each row differs from the row before it, in any of the columns.

    first column    1 1 1 2
    second column   7 7 8 8
    result          yes, no, yes, yes
    """
    opens = np.zeros(len(columns[0]), bool)
    opens[:1] = True
    for column in columns:
        opens[1:] |= column[1:] != column[:-1]
    return opens


def best_of_each_run(keys: Array, values: Array) -> Array:
    """For each run of equal keys, the index of its first highest value.

    keys     3    3    3    7
    values   0.2  0.5  0.5  0.1
    result   1, 3
    """
    opens = opens_run(keys)
    highest = np.maximum.reduceat(values, np.flatnonzero(opens))
    at_highest = np.flatnonzero(values == highest[np.cumsum(opens) - 1])
    return np.asarray(at_highest[opens_run(keys[at_highest])])
