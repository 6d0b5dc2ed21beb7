"""Arithmetic on ranges of whole numbers. A range holds its start, and not its end."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, Protocol

import numpy as np

from presidio_map.scoring.spans.model import Array

# 10,000 spans a side that all overlap make 100 million pairs, so pairs come in chunks of about this many.
CHUNK_PAIRS = 100_000


class HasRanges(Protocol):
    @property
    def start(self) -> Array: ...

    @property
    def end(self) -> Array: ...


class Ranges(NamedTuple):
    start: Array
    end: Array


def members(low: Array, high: Array) -> Iterator[tuple[Array, Array]]:
    """Each number in each range, beside the index of its range. No range is split between two chunks.

    low  = [5, 9, 2]
    high = [7, 9, 3]
    gives the indices [0, 0, 2] and the numbers [5, 6, 2]
    """
    sizes = np.maximum(high - low, 0)
    before = np.cumsum(sizes) - sizes
    chunk_starts = np.flatnonzero(np.diff(before // CHUNK_PAIRS)) + 1
    for chunk in np.split(np.arange(len(sizes)), chunk_starts):
        indices = np.repeat(chunk, sizes[chunk])
        if len(indices):
            running_count = np.arange(len(indices)) + before[chunk[0]]
            shift = np.repeat(low[chunk] - before[chunk], sizes[chunk])
            yield indices, running_count + shift


def windows(ranges: HasRanges, others: HasRanges) -> Ranges:
    """For each range, the indices of `others` between which all that overlap it lie. `others` is in order of start.

    ranges = [4, 6)
    others = [0, 2) [1, 5) [2, 3) [6, 8)
    gives the indices [1, 3), though the third of the others ends too soon
    """
    furthest_end = np.maximum.accumulate(others.end)
    low = np.searchsorted(furthest_end, ranges.start, side="right")
    high = np.searchsorted(others.start, ranges.end, side="left")
    return Ranges(low, high)


def overlapping(ranges: HasRanges, others: HasRanges) -> Iterator[tuple[Array, Array]]:
    """The indices of every two that share a part, in chunks and in the order of `ranges`.

    ranges = [0, 3) [4, 6)
    others = [0, 2) [1, 5) [6, 8)
    gives [0, 0, 1] and [0, 1, 1]
    """
    for index, other_index in members(*windows(ranges, others)):
        is_shared = others.end[other_index] > ranges.start[index]
        yield index[is_shared], other_index[is_shared]


def opens_cluster(ranges: HasRanges) -> Array:
    """Whether each range overlaps none before it. They are in order of start.

    ranges = [0, 5) [1, 2) [4, 6) [6, 7)
    the furthest end before each is none, 5, 5, 6
    gives [True, False, False, True]
    """
    furthest_end = np.maximum.accumulate(ranges.end)
    opens = np.ones(len(ranges.start), bool)
    opens[1:] = ranges.start[1:] >= furthest_end[:-1]
    return opens


def union(ranges: HasRanges) -> Ranges:
    """What any of the ranges holds, as ranges that don't overlap. They are in order of start.

    ranges = [0, 5) [1, 2) [4, 6) [8, 9)
    the first and the last open a cluster
    gives [0, 6) [8, 9)
    """
    firsts = np.flatnonzero(opens_cluster(ranges))
    return Ranges(ranges.start[firsts], np.maximum.reduceat(ranges.end, firsts))


def gaps(ranges: HasRanges) -> Ranges:
    """What none of the ranges holds, from 0 on. They are in order of start.

    ranges = [2, 4) [4, 5) [7, 9)
    a gap runs from each end to the next start, and an empty one is left out
    gives [0, 2) [5, 7) [9, the largest number)
    """
    held = union(ranges)
    start = np.concatenate([[0], held.end])
    end = np.concatenate([held.start, [np.iinfo(np.int64).max]])
    is_real = start < end
    return Ranges(start[is_real], end[is_real])


def shared_parts(ranges: HasRanges, others: HasRanges) -> Iterator[tuple[Array, Ranges]]:
    """The parts of the ranges that lie in `others`, each beside the index of its range, in chunks.

    ranges = [0, 3) [4, 9)
    others = [2, 5) [7, 8)
    gives the indices [0, 1, 1] and the parts [2, 3) [4, 5) [7, 8)
    """
    for index, other_index in overlapping(ranges, others):
        start = np.maximum(ranges.start[index], others.start[other_index])
        end = np.minimum(ranges.end[index], others.end[other_index])
        yield index, Ranges(start, end)


def outside(ranges: HasRanges, others: HasRanges) -> Ranges:
    """What the ranges hold and the others don't, as ranges that don't overlap. Both are in order of start.

    ranges = [0, 4) [3, 9)
    others = [2, 5)
    gives [0, 2) [5, 9)
    """
    chunks = [parts for _, parts in shared_parts(union(ranges), gaps(others))]
    nothing = np.zeros(0, np.int64)
    start = np.concatenate([nothing, *(parts.start for parts in chunks)])
    end = np.concatenate([nothing, *(parts.end for parts in chunks)])
    return Ranges(start, end)


def total_length(ranges: HasRanges) -> int:
    return int((ranges.end - ranges.start).sum())


def shared_length(ranges: HasRanges, index: Array, others: HasRanges, other_index: Array) -> Array:
    """For each two ranges that the indices choose. It is 0 or less where they share nothing."""
    last_start = np.maximum(ranges.start[index], others.start[other_index])
    first_end = np.minimum(ranges.end[index], others.end[other_index])
    return np.asarray(first_end - last_start)


def iou(ranges: HasRanges, index: Array, others: HasRanges, other_index: Array) -> Array:
    """The intersection over union of each two ranges that the indices choose.

    range = [0, 4)
    other = [2, 8)
    share 2 of the 8 places that they hold together, which gives 0.25
    """
    first_start = np.minimum(ranges.start[index], others.start[other_index])
    last_end = np.maximum(ranges.end[index], others.end[other_index])
    return np.asarray(shared_length(ranges, index, others, other_index) / (last_end - first_start))


def opens_run(*columns: Array) -> Array:
    """Whether each row differs from the row before it, in any of the columns.

    first column  = [1, 1, 1, 2]
    second column = [7, 7, 8, 8]
    gives [True, False, True, True]
    """
    opens = np.zeros(len(columns[0]), bool)
    opens[:1] = True
    for column in columns:
        opens[1:] |= column[1:] != column[:-1]
    return opens


def best_of_each_run(keys: Array, values: Array) -> Array:
    """For each run of equal keys, the index of its first highest value.

    keys   = [3,   3,   3,   7]
    values = [0.2, 0.5, 0.5, 0.1]
    gives [1, 3]
    """
    opens = opens_run(keys)
    highest = np.maximum.reduceat(values, np.flatnonzero(opens))
    run = np.cumsum(opens) - 1
    at_highest = np.flatnonzero(values == highest[run])
    return np.asarray(at_highest[opens_run(keys[at_highest])])
