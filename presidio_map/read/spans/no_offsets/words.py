"""Cuts a text into words, and pairs the words of two versions of it."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import regex
from rapidfuzz.distance import Indel

# In these scripts no space need follow a word, so each character is taken as one.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{_UNSPACED}]]"
_TOKEN = regex.compile(rf"(?V1){_LETTER}+|\S\p{{M}}*")
_TWO_LETTERS = regex.compile(rf"(?V1){_LETTER}{{2}}")

_WINDOW = 2000  # tokens that are aligned at once, which keeps the work in step with the text's length
_SURE_RUN = 5  # tokens in a row that don't agree by chance


class Token(NamedTuple):
    """A word or a mark. Two tokens are the same if their keys are."""

    start: int
    end: int
    key: str

    @property
    def is_word(self) -> bool:
        return self.key[:1].isalnum()


class EqualRun(NamedTuple):
    """`size` tokens in a row that are the same in both versions, by their indices in each."""

    original: int
    output: int
    size: int


def is_between_words(text: str, offset: int) -> bool:
    return offset == 0 or not _TWO_LETTERS.match(text, offset - 1)


def tokenize(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    matches = _TOKEN.finditer(text, start, end)
    return [Token(*match.span(), unicodedata.normalize("NFKC", match[0]).casefold()) for match in matches]


def common_runs(original: Sequence[Token], output: Sequence[Token]) -> list[EqualRun]:
    """What both versions have, in order. It ends early at a window in which they have nothing sure in common."""
    original_keys = [token.key for token in original]
    output_keys = [token.key for token in output]
    runs: list[EqualRun] = []
    in_original = in_output = 0
    while True:
        # The original's window is the wider, since a placeholder can stand for many words.
        original_window = original_keys[in_original : in_original + 2 * _WINDOW]
        output_window = output_keys[in_output : in_output + _WINDOW]
        blocks = Indel.opcodes(original_window, output_window).as_matching_blocks()
        found = [EqualRun(in_original + block.a, in_output + block.b, block.size) for block in blocks if block.size]
        is_last = in_output + _WINDOW >= len(output) and in_original + 2 * _WINDOW >= len(original)
        if is_last:
            return runs + found
        # Near a window's end, words pair up with whatever is left. Those are aligned again in the next one.
        limit = in_output + _WINDOW * 3 // 4
        sure = [index for index, run in enumerate(found) if run.size >= _SURE_RUN and run.output < limit]
        if not sure:
            return runs
        runs += found[: sure[-1] + 1]
        in_original = runs[-1].original + runs[-1].size
        in_output = runs[-1].output + runs[-1].size
