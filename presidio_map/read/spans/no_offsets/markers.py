"""The placeholders and tags that a detector writes into a text."""

import re
from functools import cache
from typing import NamedTuple

from presidio_map.core.tags import UNNAMED
from presidio_map.read.columns import input_data, texts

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
