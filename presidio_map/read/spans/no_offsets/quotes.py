"""A list of findings, each a quote and a type."""

import re
import unicodedata
from collections.abc import Iterator

from presidio_map.read.spans.no_offsets.words import is_between_words


def places_of(quote: str, text: str) -> list[tuple[int, int]]:
    """Where the quote stands as whole words: as it is written, or else in any case and with any spacing."""
    quote = quote.strip()
    if not quote:
        return []
    places = list(_as_written(quote, text))
    return places or list(_loosely(quote, text))


def _as_written(quote: str, text: str) -> Iterator[tuple[int, int]]:
    start = text.find(quote)
    while start >= 0:
        end = start + len(quote)
        if _is_whole(text, start, end):
            yield start, end
            start = text.find(quote, end)
        else:
            start = text.find(quote, start + 1)


def _loosely(quote: str, text: str) -> Iterator[tuple[int, int]]:
    # An accent may be a character of its own on one side, and part of its letter on the other.
    spellings = {quote, unicodedata.normalize("NFC", quote), unicodedata.normalize("NFD", quote)}
    patterns = [r"\s+".join(map(re.escape, spelling.split())) for spelling in sorted(spellings)]
    pattern = re.compile("|".join(patterns), re.IGNORECASE)
    match = pattern.search(text)
    while match:
        start, end = match.span()
        if _is_whole(text, start, end):
            yield start, end
            match = pattern.search(text, end)
        else:
            match = pattern.search(text, start + 1)


def _is_whole(text: str, start: int, end: int) -> bool:
    return is_between_words(text, start) and is_between_words(text, end)
