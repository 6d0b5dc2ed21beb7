"""The words of a text, the placeholders and tags that a detector writes into it, and the pairing of two versions."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import regex
from rapidfuzz.distance import Indel

from presidio_map.core.tags import UNNAMED
from presidio_map.errors import InputError
from presidio_map.read.columns import input_data, texts
from presidio_map.spans import LETTER

# In these scripts no space need follow a word, so each character is taken as one.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = f"[{LETTER}--[{UNSPACED}]]"
_TOKEN = regex.compile(rf"(?V1){_LETTER}+|\S\p{{M}}*")
_TWO_LETTERS = regex.compile(rf"(?V1){_LETTER}{{2}}")

_WINDOW = 2000  # tokens that are aligned at once, which keeps the work in step with the text's length
_SURE_RUN = 5  # tokens in a row that don't agree by chance
_KEPT_FOR_EACH_CHANGED = 5  # words
_FEW_CHANGED = 2


class Found(NamedTuple):
    """A span in code points of the original text. One that has no place there has None for both ends."""

    start: int | None
    end: int | None
    label: str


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
    return [Token(*match.span(), key_of(match[0])) for match in _TOKEN.finditer(text, start, end)]


def key_of(token: str) -> str:
    """The same in any case, with its accents composed or not, and with a typed or a typeset apostrophe or dash."""
    if token.isascii():
        return token.lower()
    return _typed_marks().get(token) or unicodedata.normalize("NFKC", token).casefold()


@cache
def _typed_marks() -> dict[str, str]:
    marks = input_data("placeholders.yaml")["typeset"].fields("typeset")
    return {typeset: typed for typed, node in marks.items() for typeset in node.text("marks")}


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


def refuse_if_rewritten(changed_words: int, kept_words: int) -> None:
    """Past this much change, an alignment would be a guess."""
    is_few = changed_words <= min(_FEW_CHANGED, kept_words)
    if changed_words * _KEPT_FOR_EACH_CHANGED > kept_words and not is_few:
        raise not_aligned(f"it changes {changed_words:,} of the words and keeps {kept_words:,}")


def not_aligned(why: str) -> InputError:
    """The caller adds the file and the record."""
    cause = f"has an output that can't be aligned with its text: {why}"
    return InputError(cause, "Have the detector copy the rest of the text exactly, or return a list of findings.")


def cut_short() -> InputError:
    cause = "has an output that stops before its text does, as a failed reply that was cut short would"
    return InputError(cause, "Raise the limit on the reply's length, or send the text in parts, and run it again.")


_NAME = r"[^\W\d_][\w .-]{0,59}"
_BRACKETS = (("[**", "**]"), ("[[", "]]"), ("{{", "}}"), ("<<", ">>"), ("<", "/>"), ("[", "]"), ("<", ">"), ("{", "}"))
_NUMBERED = r"\b([A-Z][A-Z_]{1,58}_\d+)\b"  # as PERSON_1
_HASH = r"\b(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{16,}\b"
_NUMBER_BEHIND = re.compile(r"[ _.-]*\d+$")
_ATTRIBUTE = r"""\s+([\w:-]+)\s*=\s*(?:"([^"<>]*)"|'([^'<>]*)')"""
_TAG = re.compile(rf"<(?P<slash>/?)(?P<name>{_NAME}?)(?P<attributes>(?:{_ATTRIBUTE})*)\s*>")


class Placeholder(NamedTuple):
    """Its place in the output. `name` is what stands between its brackets, and is empty for a run such as ****."""

    start: int
    end: int
    name: str

    @property
    def label(self) -> str:
        """[PERSON_1] is a PERSON. One that names no type is just PII."""
        name = _NUMBER_BEHIND.sub("", self.name.strip())
        return _no_type().sub("", name).strip(" _.-") or UNNAMED


class Tag(NamedTuple):
    start: int
    end: int
    name: str
    label: str
    closes: bool


def find_placeholders(output: str) -> list[Placeholder]:
    placeholders = []
    for match in _placeholder().finditer(output):
        name = match[match.lastindex] if match.lastindex else ""
        placeholders.append(Placeholder(*match.span(), name))
    return placeholders


def find_tags(output: str) -> list[Tag]:
    tags = []
    for match in _TAG.finditer(output):
        name = match["name"].strip()
        label = _label_among(match["attributes"]) or name
        tags.append(Tag(*match.span(), name, label, closes=bool(match["slash"])))
    return tags


@cache
def mask_characters() -> dict[str, int]:
    """Each with the shortest run that is a mask."""
    masks = input_data("placeholders.yaml")["masks"].fields("masks")
    return {character: int(length.text("a length")) for character, length in masks.items()}


@cache
def _placeholder() -> re.Pattern[str]:
    named = [f"{re.escape(left)}({_NAME}){re.escape(right)}" for left, right in _BRACKETS]
    runs = [f"{re.escape(character)}{{{least},}}" for character, least in mask_characters().items()]
    return re.compile("|".join([*named, _NUMBERED, _HASH, *runs]))


@cache
def _no_type() -> re.Pattern[str]:
    words = "|".join(texts(input_data("placeholders.yaml")["no_type"]))
    return re.compile(rf"(?<![^\W_])(?:{words})(?![^\W_])", re.IGNORECASE)


def _label_among(attributes: str) -> str | None:
    known = texts(input_data("placeholders.yaml")["label_attributes"])
    for key, in_double_quotes, in_single_quotes in re.findall(_ATTRIBUTE, attributes):
        if key.lower() in known:
            return str(in_double_quotes or in_single_quotes)
    return None
