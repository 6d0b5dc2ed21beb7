"""Which labels touch which tokens. The work grows with tokens times labels, however many spans overlap."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import polars as pl

from presidio_map.read.spans.tokens.cut import Array, LineRanges, Text


@dataclass(frozen=True)
class RankedSpans:
    """One side's spans, best first: the longer, then the surer, then the earlier."""

    names: list[str]  # the labels, sorted
    label: Array  # a place in `names`
    ranges: LineRanges
    score: Array  # -inf where there is none
    in_text_order: LineRanges  # the same ranges, which are several times faster to search for in this order
    order: Array  # each span's place in `in_text_order`

    @classmethod
    def of(cls, spans: pl.DataFrame, text: Text, has_scores: bool) -> RankedSpans:
        placed = spans.filter(spans["start"].is_not_null()) if spans["start"].has_nulls() else spans
        names = sorted(spans["label"].unique().to_list())
        label = placed["label"].cast(pl.Enum(names)).to_physical().to_numpy().astype(np.int64)
        start, end = text.ranges(placed)
        score = placed["score"].to_numpy() if has_scores else np.zeros(placed.height)
        score = np.where(np.isnan(score), -np.inf, score)
        by_start = np.argsort(start, kind="stable")
        in_text_order = LineRanges(start[by_start], end[by_start])
        order = np.lexsort((-score[by_start], in_text_order.start - in_text_order.end))
        best_first = by_start[order]
        ranges = LineRanges(start[best_first], end[best_first])
        return cls(names, label[best_first], ranges, score[best_first], in_text_order, order)

    def tie(self, one: Array, other: Array) -> Array:
        """For each two spans, whether they are equally long and equally sure."""
        length = self.ranges.end - self.ranges.start
        return np.asarray((length[one] == length[other]) & (self.score[one] == self.score[other]))


class BestSpans(NamedTuple):
    """For each label and each unit that the label touches, its best span there. A unit is a token or a character."""

    unit: Array
    span: Array  # a place in `RankedSpans`


def claims_on(units: LineRanges, spans: RankedSpans) -> BestSpans:
    """The claims, by label and then by unit.

    spans    0: A over units 1-2    1: A over units 2-3    2: B over unit 2
    unit     1 2 3 2
    span     0 0 1 2
    """
    first_unit = np.searchsorted(units.end, spans.in_text_order.start, side="right")[spans.order]
    after_last_unit = np.searchsorted(units.start, spans.in_text_order.end, side="left")[spans.order]
    # Each label gets a stretch of its own on one long line, so only spans of one label can meet.
    stretch = len(units.start) + 1
    shift = spans.label * stretch
    pieces, best_span = _best_of_overlapping(LineRanges(first_unit + shift, after_last_unit + shift))
    places, piece = members(pieces)
    return BestSpans(places % stretch, best_span[piece])


def members(ranges: LineRanges) -> tuple[Array, Array]:
    """Every number in the ranges, and the range that each came from.

    ranges    3-5, 9-10
    numbers   3 4 9
    owners    0 0 1
    """
    sizes = ranges.end - ranges.start
    owners = np.repeat(np.arange(len(sizes)), sizes)
    numbers_before = np.cumsum(sizes) - sizes
    offsets = (ranges.start - numbers_before)[owners]
    return np.arange(len(owners)) + offsets, owners


def _best_of_overlapping(ranges: LineRanges) -> tuple[LineRanges, Array]:
    """Pieces that don't overlap, in order, each with the first of the ranges that hold it.

    ranges   0: 2-6    1: 0-4
    pieces   0-2, 2-4, 4-6
    first    1    0    0
    """
    count = len(ranges.start)
    edges, places = np.unique(np.concatenate(ranges), return_inverse=True)
    first = _first_holder(LineRanges(places[:count], places[count:]), len(edges))
    held = np.flatnonzero(first < count)
    return LineRanges(edges[held], edges[held + 1]), first[held]


def _first_holder(ranges: LineRanges, size: int) -> Array:
    """For each number below `size`, the first range that holds it, or the number of ranges if none does.

    Two blocks of one power of two cover any range. Blocks are halved, widest first, until they are single numbers.

    range      1-7
    width 4    blocks at 1 and 3
    width 2    blocks at 1, 3 and 5
    """
    count = len(ranges.start)
    sizes = ranges.end - ranges.start
    first = np.full(size, count)  # for the block of the current width that starts at each number
    for power in reversed(range(int(sizes.max(initial=0)).bit_length())):
        width = 1 << power
        first[width:] = np.minimum(first[width:], first[:-width])
        fitting = np.flatnonzero((sizes >= width) & (sizes < 2 * width))
        np.minimum.at(first, ranges.start[fitting], fitting)
        np.minimum.at(first, ranges.end[fitting] - width, fitting)
    return first
