"""Cuts a label into words, and looks them up in each language that it could be written in."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from presidio_map.taxonomy.lexicon import (
    CODE,
    DIGITS,
    ENGLISH,
    FILLER,
    NATION_CODE,
    OF,
    UNKNOWN,
    Gloss,
    Glosses,
    Lexicon,
)
from presidio_map.taxonomy.model import flatten

MAX_LENGTH = 160  # longer than this is a sentence, not a label
_MAX_PHRASE = 12  # tokens; each character of a script without spaces is one
_MAX_ENDING = 5
_MIN_STEM = 3
_STATE_ID = "GOVERNMENT_ID"
_MIN_MIXED = 8  # a shorter token is too often two words of some language by chance
_MIN_HEAD = 5  # of a compound whose first part is unknown

_UNSPACED = "\u3005\u3040-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = re.compile(rf"[{_UNSPACED}]|\d+|#|[^\W\d_{_UNSPACED}]+")
_POSSESSIVE = re.compile(r"['’](?=s\b|s_)", re.IGNORECASE)
_HUMP = re.compile(r"(?<=[a-zß-ÿığş])(?=[A-ZÀ-ÞİŞ])|(?<=[A-Z])(?=[A-Z][a-z]{2}|V\d)")


class Phrase(NamedTuple):
    """A label in one language, with its head last. `spellings` has the word behind each sense."""

    senses: Gloss
    spellings: tuple[str, ...]


@lru_cache(maxsize=4096)
def tokenize(label: str) -> tuple[str, ...]:
    """The label's flattened words, cut at delimiters, punctuation, digits and the humps of camelCase."""
    if len(label) > MAX_LENGTH:
        return ()
    spaced = _HUMP.sub(" ", _POSSESSIVE.sub("", unicodedata.normalize("NFKC", label)))
    return tuple(_TOKEN.findall(flatten(spaced)))


@lru_cache(maxsize=4096)
def phrases(tokens: tuple[str, ...], lexicon: Lexicon) -> tuple[Phrase, ...]:
    """The readings that leave the fewest words unknown. Any language may borrow from English, which wins a tie."""
    matches = [list(_matches(tokens, start, lexicon)) for start in range(len(tokens))]
    english = _phrase(tokens, matches, ENGLISH, lexicon)
    languages = {language for found in matches for _, glosses in found for language in glosses} - {ENGLISH}
    if not languages or not {UNKNOWN, NATION_CODE} & set(english.senses):
        return (english,)
    foreign = [_phrase(tokens, matches, language, lexicon) for language in sorted(languages)]
    fewest = min(map(_gaps, foreign))
    if _gaps(english) <= fewest:
        return (english,)
    return tuple(dict.fromkeys(phrase for phrase in foreign if _gaps(phrase) == fewest))


def _gaps(phrase: Phrase) -> tuple[int, int]:
    unknown = sum(len(word) for sense, word in zip(*phrase, strict=True) if sense == UNKNOWN)
    return unknown, phrase.senses.count(NATION_CODE)


def _matches(tokens: tuple[str, ...], start: int, lexicon: Lexicon) -> Iterator[tuple[int, Glosses]]:
    """Each known phrase that begins at `start`, longest first, with its end."""
    for end in range(min(len(tokens), start + _MAX_PHRASE), start + 1, -1):
        if glosses := inflected("".join(tokens[start:end]), lexicon):
            yield end, glosses
    yield start + 1, word(tokens[start], lexicon)


def _phrase(
    tokens: tuple[str, ...], matches: list[list[tuple[int, Glosses]]], language: str, lexicon: Lexicon
) -> Phrase:
    parts: list[tuple[Gloss, str]] = []
    start = 0
    while start < len(tokens):
        found = ((end, gloss) for end, by in matches[start] if (gloss := by.get(language) or by.get(ENGLISH)))
        end, gloss = next(found, None) or (start + 1, _stranger(tokens, start, lexicon))
        parts.append((gloss, "".join(tokens[start:end])))
        start = end
    if language in lexicon.head_first or any(OF in gloss for gloss, _ in parts[1:-1]):
        parts.reverse()
    return Phrase(tuple(s for gloss, _ in parts for s in gloss), tuple(text for gloss, text in parts for _ in gloss))


def _stranger(tokens: tuple[str, ...], index: int, lexicon: Lexicon) -> Gloss:
    if tokens[index].isdigit():
        return (DIGITS,)
    is_code = tokens[index] in lexicon.country_codes and index in (0, len(tokens) - 1)
    return (NATION_CODE,) if is_code else (UNKNOWN,)


@lru_cache(maxsize=16384)
def word(token: str, lexicon: Lexicon) -> Glosses:
    """One token as a word, as words glued together, or as a compound that ends in a known word."""
    if glosses := _glued(token, lexicon):
        return glosses
    rest = lexicon.words.get(token[2:], {}).get(ENGLISH)
    if token[:2] in lexicon.country_codes and rest and not rest[0].weak and lexicon.is_a(rest[0], _STATE_ID):
        return {ENGLISH: (NATION_CODE, *rest)}  # capitals hide the joint in ESDNI
    found: dict[str, Gloss] = {}
    for cut in range(_MIN_STEM, len(token) - _MIN_HEAD + 1):
        for language, gloss in _glued(token[cut:], lexicon).items() if _begins_word(token[cut:], lexicon) else ():
            if language in lexicon.compounding:
                found.setdefault(language, (UNKNOWN, *gloss))
    return found


def _begins_word(text: str, lexicon: Lexicon) -> bool:
    return any(text[:end] in lexicon.words for end in range(_MIN_HEAD, len(text) + 1))


@lru_cache(maxsize=16384)
def _glued(token: str, lexicon: Lexicon) -> Glosses:
    if glosses := inflected(token, lexicon):
        return glosses
    found: dict[str, Gloss] = {}
    for cut in range(len(token) - 2, _MIN_STEM - 1, -1):
        if not (fronts := inflected(token[:cut], lexicon)):
            continue
        for language, back in _glued(token[cut:], lexicon).items():
            if len(token) - cut < _MIN_STEM and not lexicon.is_a(back[0], CODE):  # id, no and nr, but not any pair
                continue
            if language != ENGLISH and lexicon.is_a(back[0], FILLER):  # a foreign particle passes for any ending
                continue
            is_long = len(token) >= _MIN_MIXED or (cut >= _MIN_HEAD and lexicon.is_a(back[0], CODE))
            for other, front in fronts.items():
                if language == other == ENGLISH or (is_long and (language == other or ENGLISH in (language, other))):
                    found.setdefault(other if language == ENGLISH else language, front + back)
    return found


def inflected(token: str, lexicon: Lexicon) -> Glosses:
    """One word, as listed or with one of its language's endings."""
    found = lexicon.words.get(token, {})
    for cut in range(len(token) - 1, max(_MIN_STEM, len(token) - _MAX_ENDING) - 1, -1):
        for language, replacement in lexicon.endings.get(token[cut:], ()):
            stem = lexicon.words.get(token[:cut] + replacement)
            if stem and language in stem and language not in found:
                found = {**found, language: stem[language]}
    return found
