"""Where the quotes of a list of findings stand in their text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

import regex

from presidio_map.read.columns import input_data, texts
from presidio_map.read.spans.no_offsets.words import Token, key_of, tokenize

Place = tuple[int, int]


@dataclass
class _Branch:
    """A tree of the quotes' words, so that one pass over the text finds any number of them."""

    next: dict[str, "_Branch"] = field(default_factory=dict)
    places: list[Place] | None = None  # None unless a quote ends here


def places_of(quotes: Iterable[str], text: str) -> dict[str, list[Place]]:
    """Where each quote stands as whole words: as it is written, or else in any case and with any spacing."""
    root = _Branch()
    loose_places = {quote: _add(root, quote) for quote in quotes}
    tokens = tokenize(text)
    for first, token in enumerate(tokens):
        for start, key in _readings(token, text):
            branch, last = root.next.get(key), first
            while branch is not None:
                if branch.places is not None:
                    branch.places.append((start, tokens[last].end))
                last += 1
                branch = branch.next.get(tokens[last].key) if last < len(tokens) else None
    return {quote: _best(quote.strip(), places, text) for quote, places in loose_places.items()}


def _add(root: _Branch, quote: str) -> list[Place]:
    branch = root
    for token in tokenize(quote):
        branch = branch.next.setdefault(token.key, _Branch())
    if branch.places is None:
        branch.places = []
    return branch.places


def _readings(token: Token, text: str) -> Iterator[tuple[int, str]]:
    """The word's start and key, and those of what is left of it behind each prefix that it may have."""
    yield token.start, token.key
    if token.key.isascii():
        return
    for prefix in _prefixes().get(text[token.start], ()):
        match = prefix.match(text, token.start, token.end)
        if match:
            yield match.end(), key_of(text[match.end() : token.end])


@cache
def _prefixes() -> dict[str, list[regex.Pattern[str]]]:
    """By their first letter. Each letter may bear vowel marks, and at least two letters must follow."""
    patterns: dict[str, list[regex.Pattern[str]]] = {}
    for language in input_data("placeholders.yaml")["attached_prefixes"].fields("attached_prefixes").values():
        for prefix in texts(language):
            letters = "".join(rf"{letter}\p{{M}}*+" for letter in prefix)
            patterns.setdefault(prefix[0], []).append(regex.compile(rf"{letters}(?=(\p{{L}}\p{{M}}*){{2}})"))
    return patterns


def _best(quote: str, places: list[Place], text: str) -> list[Place]:
    as_written = [(start, end) for start, end in places if text[start:end] == quote]
    apart: list[Place] = []
    for start, end in as_written or places:
        if not apart or start >= apart[-1][1]:
            apart.append((start, end))
    return apart
