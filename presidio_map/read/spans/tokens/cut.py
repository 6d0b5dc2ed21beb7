"""Finds where the tokens of a batch start and end, without making a string of any.

A token is a word, a single ideograph, or one other character with its combining marks. Tokens are also cut at every
boundary of a gold span, so all models get the same ones and no gold span holds only a part of one.
"""

from __future__ import annotations

import sys
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from presidio_map.read.spans.batch import SpanBatch
from presidio_map.read.spans.line import JoinedLine

Array = NDArray[Any]

# A character's kind is a sum of these bits. `_KNOWN` is set once the character has been looked up.
_SPACE, _WORD, _MARK, _LETTER, _KNOWN = 1, 2, 4, 8, 16
_PATTERNS = {_SPACE: r"\s", _WORD: r"[\w&&\P{Ideographic}]", _MARK: r"[\p{M}\x{200D}]", _LETTER: r"[\p{L}\p{N}]"}
_KINDS = np.zeros(sys.maxunicode + 1, np.uint8)  # by code point, filled as characters turn up


class LineRanges(NamedTuple):
    """Stretches of a line, each from `start` up to but not including `end`."""

    start: Array
    end: Array


@dataclass(frozen=True)
class Text:
    """The documents of a batch on one line, with a line end after each. Offsets in this package count along it."""

    string: str
    kinds: Array  # for each character
    bases: Array  # the offset at which each document starts
    first_document: int

    @classmethod
    def of(cls, batch: SpanBatch, line: JoinedLine | None = None) -> Text:
        line = line or JoinedLine(batch.documents["text"].fill_null(""))
        return cls(line.string, _kinds_of(line.code_points), line.bases, batch.first)

    def ranges(self, spans: pl.DataFrame) -> LineRanges:
        bases = self.bases[spans["document"].to_numpy() - self.first_document]
        return LineRanges(bases + spans["start"].to_numpy(), bases + spans["end"].to_numpy())

    def is_letter_or_digit(self, offsets: Array) -> Array:
        return np.asarray((self.kinds[offsets] & _LETTER) != 0)


def cut_tokens(text: Text, gold: LineRanges) -> LineRanges:
    """The tokens, in order.

    text       A n n ' s _ a b      `_` is a space, and the gold ends after `a`
    continues  0 1 1 0 0 0 0 0
    tokens     0-3, 3-4, 4-5, 6-7, 7-8
    """
    is_cut = np.zeros(len(text.kinds), bool)
    is_cut[gold.start] = True
    is_cut[gold.end] = True
    attached_marks = _marks_on_symbols(text.kinds, is_cut)
    in_word = (text.kinds & _WORD) != 0
    in_word[attached_marks] = False

    continues = np.zeros(len(text.kinds), bool)  # whether a character is in the same token as the one before
    continues[1:] = in_word[1:] & in_word[:-1] & ~is_cut[1:]
    continues[attached_marks] = True

    in_token = (text.kinds & _SPACE) == 0
    starts = np.flatnonzero(in_token & ~continues)
    last_characters = np.flatnonzero(in_token[:-1] & ~continues[1:])
    return LineRanges(starts, last_characters + 1)


def _marks_on_symbols(kinds: Array, is_cut: Array) -> Array:
    """The offsets of the combining marks that follow something other than a word, such as an emoji.

    text     a ^ _ ♥ ^ ^      `^` is a mark
    marks    1, 4, 5          which stand on 0, 3 and 3
    result   4, 5
    """
    marks = np.flatnonzero((kinds & _MARK) != 0)
    marks = marks[~is_cut[marks]]
    opens_run = np.diff(marks, prepend=-2) != 1
    run_starts = np.maximum.accumulate(np.where(opens_run, marks, 0))
    bearers = kinds[run_starts - 1]  # before the first character comes the last, which is a line end
    is_on_symbol = (bearers & (_SPACE | _WORD)) == 0
    return np.asarray(marks[is_on_symbol])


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
