"""The texts of a batch on one line, so that an array operation serves all their spans at once."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

Array = NDArray[Any]
_IS_SPACE = np.array([chr(point).isspace() for point in range(0x3002)])  # U+3000 is the last that is


class JoinedLine:
    """A line end follows each text. A *point* is an offset along the line, in code points."""

    def __init__(self, texts: pl.Series) -> None:
        self.texts = texts
        self.lengths: Array = texts.str.len_chars().to_numpy().astype(np.int64)
        self.bases: Array = np.cumsum(self.lengths + 1) - (self.lengths + 1)  # the point at which each text starts

    @cached_property
    def string(self) -> str:
        joined: str = self.texts.str.join("\n").item()
        return joined + "\n"

    @cached_property
    def code_points(self) -> Array:
        return np.array([self.string]).view(np.uint32)

    def slices(self, starts: Array, ends: Array) -> list[str]:
        string = self.string
        return [string[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]

    def has_space_at_an_edge(self, starts: Array, ends: Array) -> Array:
        firsts, lasts = self.code_points[starts], self.code_points[ends - 1]
        return np.asarray(_IS_SPACE.take(firsts, mode="clip") | _IS_SPACE.take(lasts, mode="clip"))

    def is_ragged(self, starts: Array, ends: Array, spares_caseless: bool = False) -> Array:
        """Whether a span looks misplaced: it is empty, it cuts a word, or it has space at an edge.

        line    A d a _ l e f t      `_` is a space
        spans   0-3, 1-4, 4-6
        ragged  no, yes, yes

        Scripts that have no capitals attach small words to names, so there a sound span may well cut a word.
        """
        cuts_a_word = self._is_inside_word(starts, spares_caseless) | self._is_inside_word(ends, spares_caseless)
        return np.asarray((starts == ends) | cuts_a_word | self.has_space_at_an_edge(starts, ends))

    def _is_inside_word(self, points: Array, spares_caseless: bool) -> Array:
        characters = self.code_points.view("<U1")
        before, after = characters[points - 1], characters[points]
        is_inside = np.char.isalnum(before) & np.char.isalnum(after)
        if spares_caseless:
            is_inside &= np.char.isupper(after) | np.char.islower(after) | np.char.isdigit(after)
        return np.asarray(is_inside)
