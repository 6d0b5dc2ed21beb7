"""Turns offsets that count any unit into points on a line, and back."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import regex

from presidio_map.read.options import END_INCLUDED, TOKEN_OFFSETS
from presidio_map.read.spans.catalog import CODE_POINTS, TOKEN_UNITS
from presidio_map.spans.line import Line
from presidio_map.spans.ranges import Array, Ranges

TOKEN_BREAK = "\0"  # between a record's own tokens, which are kept as one string
NOWHERE = -1


@dataclass(frozen=True)
class OffsetTable:
    """The offsets of text n are numbered `first[n]` to `last[n]`. `starts` and `ends` have the point of each number.

    A number inside a character has `NOWHERE`. For code points there are no tables: a number is its own point.
    """

    first: Array
    last: Array
    starts: Array | None = None
    ends: Array | None = None

    def points(self, documents: Array, written: Ranges) -> tuple[Ranges, Array]:
        """Each span's start and end on the line, and whether it fits its text. One that doesn't is put at 0."""
        starts, ends = written.start + self.first[documents], written.end + self.first[documents]
        fits = ends <= self.last[documents]
        if self.starts is not None and self.ends is not None:
            starts, ends = self.starts[np.where(fits, starts, 0)], self.ends[np.where(fits, ends, 0)]
            fits &= (starts != NOWHERE) & (ends != NOWHERE)
            ends = np.maximum(starts, ends)  # a span of no tokens would end before its start
        return Ranges(np.where(fits, starts, 0), np.where(fits, ends, 0)), fits

    def offsets(self, documents: Array, points: Ranges) -> tuple[Array, Array]:
        """The reverse of `points`."""
        starts, ends = points.start, points.end
        if self.starts is not None and self.ends is not None:
            starts, ends = _numbers_of(self.starts, starts), _numbers_of(self.ends, ends)
        return starts - self.first[documents], ends - self.first[documents]


def ruler_of(line: Line, unit: str, tokens: Sequence[str | None]) -> OffsetTable:
    """`tokens` has each text's own tokens, or None where they are whatever space separates."""
    if unit in TOKEN_UNITS:
        return _of_tokens(line, tokens, is_end_included=unit == TOKEN_OFFSETS)
    if unit == CODE_POINTS:
        return OffsetTable(line.documents.start, line.documents.end)
    if unit == END_INCLUDED:
        numbers = np.arange(len(line.string))
        return OffsetTable(line.documents.start, line.documents.end - 1, numbers, numbers + 1)
    points = line.code_points
    if unit == "utf16":
        widths = 1 + (points > 0xFFFF)
    elif unit == "utf8":
        widths = 1 + (points > 0x7F) + (points > 0x7FF) + (points > 0xFFFF)
    else:
        widths = _starts_a_grapheme(line)
    return _of_widths(line, widths)


def _of_widths(line: Line, widths: Array) -> OffsetTable:
    """For a unit of which each character takes a whole number.

    line     a 😀 b      in UTF-16
    widths   1 2  1
    table    0 1 - 2     `-` is NOWHERE
    """
    numbers = np.cumsum(widths) - widths
    counted = np.flatnonzero(widths)
    table = np.full(int(widths.sum()), NOWHERE)
    table[numbers[counted]] = counted
    return OffsetTable(numbers[line.documents.start], numbers[line.documents.end], table, table)


def _starts_a_grapheme(line: Line) -> Array:
    may_combine = regex.compile(r"[^\p{Grapheme_Cluster_Break=Other}\n\t]")
    widths = np.ones(len(line.code_points), np.int64)
    for base, text in zip(line.documents.start.tolist(), line.texts, strict=True):
        if ("\r" in text or not text.isascii()) and may_combine.search(text):
            lengths = np.array([len(grapheme) for grapheme in regex.findall(r"\X", text)])
            widths[base : base + len(text)] = 0
            widths[base + np.cumsum(lengths) - lengths] = 1
    return widths


def _of_tokens(line: Line, tokens: Sequence[str | None], is_end_included: bool) -> OffsetTable:
    starts: list[int] = []
    ends: list[int] = []
    first, last = [], []
    for base, text, own_tokens in zip(line.documents.start.tolist(), line.texts, tokens, strict=True):
        places = _token_places(text, own_tokens)
        first.append(len(starts))
        starts += [base + start for start, _ in places]
        if not is_end_included:
            starts.append(base + len(text))
            ends.append(base)
        ends += [base + end for _, end in places]
        last.append(len(starts) - 1)
    return OffsetTable(np.array(first), np.array(last), np.array([*starts, NOWHERE]), np.array([*ends, NOWHERE]))


def _token_places(text: str, own_tokens: str | None) -> list[tuple[int, int]]:
    """A text whose own tokens aren't in it, in their order, has none that a span could fit."""
    if own_tokens is None:
        return [match.span() for match in re.finditer(r"\S+", text)]
    places, end = [], 0
    for token in own_tokens.split(TOKEN_BREAK):
        start = text.find(token, end)
        if start < 0:
            return []
        end = start + len(token)
        places.append((start, end))
    return places


def _numbers_of(table: Array, points: Array) -> Array:
    """For each point, the first number that is at it or past it.

    table    0 1 - 2
    points   1, 2
    numbers  1, 3
    """
    numbers = np.flatnonzero(table != NOWHERE)
    places = np.searchsorted(table[numbers], points)
    return np.asarray(numbers[np.minimum(places, len(numbers) - 1)])
