"""The texts of a batch on one line, so that one array operation serves all their spans, and what their characters are.

A *token* is a word, a single ideograph, or one other character with its combining marks.
"""

from __future__ import annotations

import sys
from functools import cached_property

import numpy as np
import polars as pl

from presidio_map.spans import LETTER
from presidio_map.spans.ranges import Array, Ranges

# A character's kind is a sum of these bits. `_KNOWN` is set once the character has been looked up.
_SPACE, _IN_WORD, _MARK, _LETTER, _CASELESS, _KNOWN = 1, 2, 4, 8, 16, 32
_PATTERNS = {
    _SPACE: r"\s",
    _IN_WORD: r"[\w&&\P{Ideographic}]",
    _MARK: r"[\p{M}\x{200D}]",
    _LETTER: LETTER,
    _CASELESS: r"\p{Lo}",
}
_KINDS = np.zeros(sys.maxunicode + 1, np.uint8)  # by code point, filled as characters turn up


class Line:
    """A line end follows each text, so no word or mask runs into the next. `first` is the first text's number."""

    def __init__(self, texts: pl.Series, first: int = 0) -> None:
        self.texts = texts.fill_null("")
        self.first = first
        lengths = self.texts.str.len_chars().to_numpy().astype(np.int64)
        starts = np.cumsum(lengths + 1) - (lengths + 1)
        self.documents = Ranges(starts, starts + lengths)

    @cached_property
    def string(self) -> str:
        joined: str = self.texts.str.join("\n").item()
        return joined + "\n"

    @cached_property
    def code_points(self) -> Array:
        return np.array([self.string]).view(np.uint32)

    def rows(self, spans: pl.DataFrame) -> Array:
        """The place of each span's text among the texts."""
        return np.asarray(spans["document"].to_numpy() - self.first)

    def ranges(self, spans: pl.DataFrame) -> Ranges:
        """Where spans lie on the line. They have `document`, and `start` and `end` within it."""
        origins = self.documents.start[self.rows(spans)]
        return Ranges(origins + spans["start"].to_numpy(), origins + spans["end"].to_numpy())

    def spans(self, ranges: Ranges) -> pl.DataFrame:
        """The reverse of `ranges`."""
        rows = np.searchsorted(self.documents.start, ranges.start, "right") - 1
        origins = self.documents.start[rows]
        places = {"document": rows + self.first, "start": ranges.start - origins, "end": ranges.end - origins}
        return pl.DataFrame(places)

    def slices(self, ranges: Ranges) -> list[str]:
        string = self.string
        return [string[start:end] for start, end in zip(ranges.start.tolist(), ranges.end.tolist(), strict=True)]

    def is_letter(self, offsets: Array) -> Array:
        return self._is(_LETTER, offsets)

    def is_space(self, offsets: Array) -> Array:
        return self._is(_SPACE, offsets)

    def _is(self, kind: int, offsets: Array) -> Array:
        return np.asarray(_kinds_of(self.code_points[offsets]) & kind != 0)

    @cached_property
    def _kinds(self) -> Array:
        return _kinds_of(self.code_points)

    @cached_property
    def words(self) -> Ranges:
        """The runs of letters."""
        return Ranges.where(self._kinds & _LETTER != 0)

    @cached_property
    def blanks(self) -> Ranges:
        """The runs of the plain space alone."""
        return Ranges.where(self.code_points == ord(" "))

    @cached_property
    def solids(self) -> Ranges:
        """The runs of characters that are no space of any kind."""
        return Ranges.where(self._kinds & _SPACE == 0)

    def has_space_at_an_edge(self, ranges: Ranges) -> Array:
        return np.asarray(self.is_space(ranges.start) | self.is_space(ranges.end - 1))

    def trimmed(self, ranges: Ranges) -> Ranges:
        """With no space at either end. One that is all space becomes empty.

        line     A d a _ _ L i      `_` is a space
        ranges   2-5, 3-5
        result   2-3, 3-3
        """
        padded = np.flatnonzero(self.has_space_at_an_edge(ranges))
        if not len(padded):
            return ranges
        inside = ranges[padded].windows(self.solids)
        has_text = inside.length > 0
        start, end = ranges.start.copy(), ranges.end.copy()
        end[padded[~has_text]] = start[padded[~has_text]]
        padded, inside = padded[has_text], inside[has_text]
        start[padded] = np.maximum(start[padded], self.solids.start[inside.start])
        end[padded] = np.minimum(end[padded], self.solids.end[inside.end - 1])
        return Ranges(start, end)

    def is_ragged(self, ranges: Ranges, spares_caseless: bool = False) -> Array:
        """Whether a span looks misplaced: it is empty, it cuts a word, or it has space at an edge.

        line    A d a _ l e f t      `_` is a space
        spans   0-3, 1-4, 4-6
        ragged  no, yes, yes

        Scripts that have no capitals attach small words to names, so there a sound span may well cut a word.
        """
        is_ragged = (ranges.length == 0) | self.has_space_at_an_edge(ranges)
        for edge in (ranges.start, ranges.end):
            cuts_a_word = self.is_letter(edge - 1) & self.is_letter(edge)
            is_ragged |= cuts_a_word & ~self._is(_CASELESS, edge) if spares_caseless else cuts_a_word
        return np.asarray(is_ragged)

    def tokens(self, gold: Ranges) -> Ranges:
        """In order. They are also cut at each edge of a gold span, so that no gold span holds only a part of one.

        text       A n n ' s _ a b      `_` is a space, and the gold ends after `a`
        continues  0 1 1 0 0 0 0 0
        tokens     0-3, 3-4, 4-5, 6-7, 7-8
        """
        kinds = self._kinds
        is_cut = np.zeros(len(kinds), bool)
        is_cut[gold.start] = True
        is_cut[gold.end] = True
        attached_marks = _marks_on_symbols(kinds, is_cut)
        in_word = kinds & _IN_WORD != 0
        in_word[attached_marks] = False

        continues = np.zeros(len(kinds), bool)  # whether a character is in the same token as the one before
        continues[1:] = in_word[1:] & in_word[:-1] & ~is_cut[1:]
        continues[attached_marks] = True

        in_token = kinds & _SPACE == 0
        last_characters = np.flatnonzero(in_token[:-1] & ~continues[1:])
        return Ranges(np.flatnonzero(in_token & ~continues), last_characters + 1)


def _marks_on_symbols(kinds: Array, is_cut: Array) -> Array:
    """The offsets of the combining marks that follow something other than a word, such as an emoji.

    text     a ^ _ ♥ ^ ^      `^` is a mark
    marks    1, 4, 5          which stand on 0, 3 and 3
    result   4, 5
    """
    marks = np.flatnonzero(kinds & _MARK != 0)
    marks = marks[~is_cut[marks]]
    opens_run = np.diff(marks, prepend=-2) != 1
    run_starts = np.maximum.accumulate(np.where(opens_run, marks, 0))
    bearers = kinds[run_starts - 1]  # before the first character comes the last, which is a line end
    return np.asarray(marks[bearers & (_SPACE | _IN_WORD) == 0])


def _kinds_of(code_points: Array) -> Array:
    kinds = _KINDS.take(code_points)
    if kinds.all():
        return kinds
    unknown = np.flatnonzero(np.bincount(code_points[kinds == 0]))
    characters = pl.Series([chr(code_point) for code_point in unknown], dtype=pl.String)
    found = np.full(len(unknown), _KNOWN, np.uint8)
    for bit, pattern in _PATTERNS.items():
        found[characters.str.contains(pattern).to_numpy()] |= bit
    _KINDS[unknown] = found
    return _KINDS.take(code_points)
