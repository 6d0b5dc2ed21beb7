"""A variant is a list of edits to a text. These are the variants that only respell it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

import regex
from anyascii import anyascii

from presidio_map._util.files import DATA
from presidio_map._util.yaml.nodes import Node, parse

_FILE = "variants.yaml"
_ACCENTED = regex.compile(r"\p{Latin}\p{M}+|[\p{Latin}--\p{ASCII}]", regex.VERSION1)
_SEPARATOR = regex.compile(r"(?<=[\w)])[\p{Zs}\p{Pd}]+(?=[\w(])")
_FEWEST_DIGITS = 6  # of a number that is written in groups


class Span(NamedTuple):
    """`kinds` are the keys of variants.yaml that its label falls under, such as `names`."""

    start: int
    end: int
    kinds: frozenset[str] = frozenset()


class Edit(NamedTuple):
    start: int
    end: int
    new: str


Variant = Callable[[str, Sequence[Span], Random], Iterable[Edit]]


@cache
def variant_data() -> dict[str, Node]:
    return parse((DATA / _FILE).read_text(encoding="utf-8"), _FILE).fields(_FILE)


def edited(text: str, spans: Sequence[Span], edits: Iterable[Edit]) -> tuple[str, list[Span]]:
    """Of edits that overlap, the first is made. An edge that lies within an edit moves outwards.

    text    Straße 5        edits   4-5 to `ss`
    spans   0-6, 7-8        result  Strasse 5, with 0-7 and 8-9
    """
    pieces, made, done = [], list[Edit](), 0
    for edit in sorted(set(edits)):
        if edit.start >= done:
            pieces += [text[done : edit.start], edit.new]
            made.append(edit)
            done = edit.end
    shifts = [0, *accumulate(len(edit.new) - (edit.end - edit.start) for edit in made)]
    ends = [edit.end for edit in made]

    def moved(offset: int, is_end: bool) -> int:
        before = bisect_right(ends, offset)
        if before < len(made) and made[before].start < offset:
            return made[before].end + shifts[before + 1] if is_end else made[before].start + shifts[before]
        return offset + shifts[before]

    return "".join([*pieces, text[done:]]), [
        Span(moved(start, False), moved(end, True), kinds) for start, end, kinds in spans
    ]


def _in_case(change: Callable[[str], str]) -> Variant:
    def edits(text: str, spans: Sequence[Span], _: Random) -> Iterator[Edit]:
        """The whole text is changed at once, since a Greek sigma depends on what follows it. No length does."""
        changed, done = change(text), 0
        for start, end in pairwise(
            sorted({0, len(text), *(edge for span in spans for edge in (span.start, span.end))})
        ):
            length = len(change(text[start:end]))
            yield Edit(start, end, changed[done : done + length])
            done += length

    return edits


def _no_accents(text: str, _spans: Sequence[Span], _: Random) -> Iterator[Edit]:
    """Only Latin letters have a plain keyboard's form."""
    for letter in _ACCENTED.finditer(text):
        yield Edit(*letter.span(), anyascii(letter[0]) or letter[0])


def _separators(text: str, spans: Sequence[Span], chance: Random) -> Iterator[Edit]:
    """A number gets spaces, dashes or neither, whichever it didn't have. A bare one is cut into groups."""
    for start, end, kinds in spans:
        digits = sum(map(str.isdigit, text[start:end]))
        if "numbers" not in kinds or digits < _FEWEST_DIGITS:
            continue
        gaps = [gap.span() for gap in _SEPARATOR.finditer(text[start:end])]
        size = 4 if digits > 11 else 3
        gaps = gaps or [(place, place) for place in range(size, end - start - 1, size)]
        used = {text[start + first : start + last] for first, last in gaps}
        new = chance.choice([separator for separator in ("", " ", "-") if used != {separator}])
        yield from (Edit(start + first, start + last, new) for first, last in gaps)


def _line_breaks(text: str, spans: Sequence[Span], chance: Random) -> Iterator[Edit]:
    """In place of a space or, in a span with none, after a sign such as a hyphen. A single word stays whole."""
    for start, end, _ in spans:
        spaces = [Edit(*space.span(), "\n") for space in regex.finditer(r"\p{Zs}+", text, pos=start, endpos=end)]
        signs = regex.finditer(r"[-@./_](?=\w)", text, pos=start + 1, endpos=end)
        places = spaces or [Edit(*sign.span(), f"{sign[0]}\n") for sign in signs]
        if places:
            yield chance.choice(places)


RESPELLINGS: dict[str, Variant] = {
    "lower": _in_case(str.lower),
    "upper": _in_case(str.upper),
    "no-accents": _no_accents,
    "separators": _separators,
    "line-breaks": _line_breaks,
}
