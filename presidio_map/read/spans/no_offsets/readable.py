"""What can still be read of a value in the output that took its place.

`[card:49***80]` shows four digits of its card, and `01614960733` the whole of `0161 496 0733`. A surrogate or a hash
shares a digit or a letter with its value by chance, so there only a longer match counts.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

import regex
from rapidfuzz import process
from rapidfuzz.distance import Indel, Postfix, Prefix

from presidio_map.read.columns import input_data, texts
from presidio_map.read.spans.no_offsets.words import UNSPACED, mask_characters

_PIECE = regex.compile(rf"(?V1)\p{{N}}+|[{UNSPACED}]|[[\p{{L}}\p{{M}}]--[{UNSPACED}]]+")
_MIXED = re.compile(r"[^\W_]*(?:\d[^\W\d_]|[^\W\d_]\d)[^\W_]*")  # letters and digits in one word, as in a hash

NAME_MARK = "\0"  # stands where a placeholder had its name

_STILL_READABLE = 0.75  # how alike a respelt word must be to give the original away
_SURE_WORD = 3  # characters of a whole word or number that don't agree by chance
_SURE_EDGE = 4  # likewise at the start or the end of one, or for a word inside another
_SURE_RUN = 6  # likewise for digits anywhere


class Piece(NamedTuple):
    """A run of letters or of digits. `key` has no case and no accents."""

    start: int
    end: int
    key: str


def pieces_of(text: str) -> list[Piece]:
    return [Piece(*match.span(), _folded(match[0])) for match in _PIECE.finditer(text)]


def _folded(piece: str) -> str:
    if piece.isascii():
        return piece.lower()
    if piece.isdecimal():
        return "".join(str(int(digit)) for digit in piece)
    parts = unicodedata.normalize("NFKD", piece).casefold()
    return unicodedata.normalize("NFC", "".join(part for part in parts if not unicodedata.combining(part)))


class NewText:
    """Some output that is no copy of the text, less the names of its placeholders."""

    def __init__(self, written: str) -> None:
        written, masks = _masks().subn(" ", written)
        self._has_masks = masks > 0
        self._is_preview = self._has_masks or NAME_MARK in written
        self.squashed = "".join(piece.key for piece in pieces_of(written))
        plain = written if self._has_masks else _MIXED.sub(" ", written)
        pieces = pieces_of(plain)
        self.keys = {piece.key for piece in pieces}
        self._words = sorted(key for key in self.keys if not key.isdigit())
        self._initials = {piece.key for piece in pieces if plain[piece.start : piece.end].isupper()}

    @cached_property
    def digits(self) -> str:
        return "".join(filter(str.isdigit, self.squashed))

    def is_surrogate_of(self, characters: str) -> bool:
        """As against a preview, which is much shorter, or has masks or a name. `characters` are digits, or letters."""
        own = len(self.digits) if characters.isdigit() else len(self.squashed) - len(self.digits)
        return not self._is_preview and 2 * own >= len(characters)

    def has_whole(self, value: list[Piece], is_elsewhere: bool = False) -> bool:
        """All the new text of a document is long, so a short value may stand somewhere in it by chance."""
        squashed = "".join(piece.key for piece in value)
        is_sure = len(squashed) >= (_SURE_RUN if is_elsewhere else _SURE_EDGE) or (
            len(squashed) > 1 and not squashed.isascii()
        )
        return is_sure and squashed in self.squashed

    def reveals(self, value: list[Piece]) -> Iterator[int]:
        """The offsets of the value's characters that can be read here."""
        if not self.squashed:
            return
        if self.has_whole(value) or {piece.key for piece in value} <= self.keys:
            yield from (offset for piece in value for offset in range(piece.start, piece.end))
            return
        yield from self._of_numbers([piece for piece in value if piece.key.isdigit()])
        yield from self._of_words([piece for piece in value if not piece.key.isdigit()])

    def _of_numbers(self, numbers: list[Piece]) -> Iterator[int]:
        digits = "".join(number.key for number in numbers)
        offsets = [offset for number in numbers for offset in range(number.start, number.end)]
        if not self.keys.isdisjoint(_number_words()):
            yield from offsets
        if not digits or not self.digits:
            return
        is_surrogate = self.is_surrogate_of(digits)
        shortest = _SURE_WORD if is_surrogate else 1 if self._has_masks else 2
        for number in numbers:
            if number.key in self.keys and len(number.key) >= shortest:
                yield from range(number.start, number.end)
        for start in range(len(digits) - _SURE_RUN + 1):
            if digits[start : start + _SURE_RUN] in self.squashed:
                yield from offsets[start : start + _SURE_RUN]
        head, tail = Prefix.similarity(digits, self.digits), Postfix.similarity(digits, self.digits)
        yield from offsets[:head] if head >= _SURE_EDGE else ()
        yield from offsets[-tail:] if tail >= _SURE_EDGE else ()
        for key in () if is_surrogate else self.keys:
            start = len(digits) - len(key) if digits.endswith(key) else digits.find(key)
            is_at_an_edge = start == 0 or digits.endswith(key)
            if start >= 0 and len(key) >= (shortest if is_at_an_edge else _SURE_WORD):
                yield from offsets[start : start + len(key)]

    def _of_words(self, words: list[Piece]) -> Iterator[int]:
        is_surrogate = self.is_surrogate_of("".join(word.key for word in words))
        initials = "".join(word.key[:1] for word in words)
        if len(words) > 1 and initials in self._initials:
            yield from (word.start for word in words)
        for word in words:
            if self._has_word(word.key):
                yield from range(word.start, word.end)
                continue
            for length in range(1, len(word.key)):
                head, tail = word.key[:length], word.key[-length:]
                is_clipped = not is_surrogate and (length > 1 or self._has_masks or head in self._initials)
                if head in self.keys and (length >= _SURE_WORD or is_clipped):
                    yield from range(word.start, min(word.start + length, word.end))
                if tail in self.keys and (length >= _SURE_EDGE or self._has_masks):
                    yield from range(max(word.end - length, word.start), word.end)

    def _has_word(self, key: str) -> bool:
        if len(key) < _SURE_EDGE:
            return key in self.keys
        alike = process.extractOne(key, self._words, scorer=Indel.normalized_similarity, score_cutoff=_STILL_READABLE)
        return alike is not None or key in self.squashed


@cache
def _masks() -> re.Pattern[str]:
    """Inside a preview even one star is a mask, as are dots. A letter is one only if it is doubled."""
    runs = [re.escape(mark) + ("{2,}" if mark.isalpha() else "+") for mark in mask_characters()]
    return re.compile("|".join([*runs, r"\.{2,}", "…"]))


@cache
def _number_words() -> frozenset[str]:
    return frozenset(texts(input_data("placeholders.yaml")["number_words"]))
