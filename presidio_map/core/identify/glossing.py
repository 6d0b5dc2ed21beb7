"""Cuts a label into words, and looks them up in each language that it could be written in."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from presidio_map.taxonomy.lexicon import (
    CODE,
    DIGITS,
    ENGLISH,
    FILLER,
    NATION_CODE,
    OF,
    STATE_ID,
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
_MIN_FOREIGN = 8  # of a compound
_MIN_HEAD = 5  # of a compound whose first part is unknown
_MIN_SHORTENED = 6  # of a word that is known without its vowels

_UNSPACED = "\u3005\u3040-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = re.compile(rf"[{_UNSPACED}]|\d+|#|[^\W\d_{_UNSPACED}]+")
_POSSESSIVE = re.compile(r"['’](?=s\b|s_)", re.IGNORECASE)
_VOWELLESS = re.compile("[b-df-hj-np-tv-xz]{4,}y?")
_DROPPED = re.compile(r"[aeiou]|(.)(?=\1)")
_HUMP = re.compile(r"(?<=[a-zß-ÿığş])(?=[A-ZÀ-ÞİŞ])|(?<=[A-Z])(?=[A-Z][a-z]{2}|V\d)")


class Phrase(NamedTuple):
    """A label in one language, with its head last. `spellings` has the word behind each sense."""

    senses: Gloss
    spellings: tuple[str, ...]
    doubt: tuple[int, ...]  # letters unknown, then country codes assumed, then words, then words borrowed


@lru_cache(maxsize=4096)
def tokenize(label: str) -> tuple[str, ...]:
    """The label's flattened words, cut at delimiters, punctuation, digits and the humps of camelCase."""
    if len(label) > MAX_LENGTH:
        return ()
    spaced = _HUMP.sub(" ", _POSSESSIVE.sub("", unicodedata.normalize("NFKC", label)))
    return tuple(_TOKEN.findall(flatten(spaced)))


@lru_cache(maxsize=4096)
def phrases(tokens: tuple[str, ...], lexicon: Lexicon) -> tuple[Phrase, ...]:
    """The least doubtful readings. Any language may borrow from English, which wins a tie."""
    matches = [list(_matches(tokens, start, lexicon)) for start in range(len(tokens))]
    english = _phrase(tokens, matches, ENGLISH, lexicon)
    languages = {language for found in matches for _, glosses in found for language in glosses} - {ENGLISH}
    is_one_phrase = len(tokens) > 1 and matches[0][0][0] == len(tokens)  # Pass-Nr. is no English password
    if not languages or not (is_one_phrase or {UNKNOWN, NATION_CODE} & set(english.senses)):
        return (english,)
    foreign = [_phrase(tokens, matches, language, lexicon) for language in sorted(languages)]
    least = min(phrase.doubt for phrase in foreign)
    return (english,) if english.doubt <= least else tuple(dict.fromkeys(p for p in foreign if p.doubt == least))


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
    start = borrowed = 0
    while start < len(tokens):
        end, by = next(((end, by) for end, by in matches[start] if language in by or ENGLISH in by), (start + 1, {}))
        gloss = by.get(language) or by.get(ENGLISH) or _stranger(tokens, start, lexicon)
        parts.append((gloss, "".join(tokens[start:end])))
        start, borrowed = end, borrowed + (bool(by) and language not in by)
    if language in lexicon.head_first or any(gloss[0].name == OF for gloss, _ in parts[1:-1]):
        parts.reverse()
    senses = tuple(sense for gloss, _ in parts for sense in gloss)
    unknown = sum(len(text) for gloss, text in parts if UNKNOWN in gloss)
    doubt = (unknown, senses.count(NATION_CODE), len(parts), borrowed)
    return Phrase(senses, tuple(text for gloss, text in parts for _ in gloss), doubt)


def _stranger(tokens: tuple[str, ...], index: int, lexicon: Lexicon) -> Gloss:
    if tokens[index].isdigit():
        return (DIGITS,)
    is_code = tokens[index] in lexicon.country_codes and index in (0, len(tokens) - 1)
    return (NATION_CODE,) if is_code else (UNKNOWN,)


@lru_cache(maxsize=16384)
def word(token: str, lexicon: Lexicon) -> Glosses:
    """One token as a word, as words glued together, as a word less its vowels, or as a compound with a known end."""
    if glosses := _glued(token, lexicon):
        return glosses
    if _VOWELLESS.fullmatch(token) and len(meanings := _skeletons(token[0], lexicon).get(token, ())) == 1:
        return {ENGLISH: tuple(sense._replace(weak=True) for gloss in meanings for sense in gloss)}
    rest = lexicon.words.get(token[2:], {}).get(ENGLISH)
    if token[:2] in lexicon.country_codes and rest and not rest[0].weak and lexicon.is_a(rest[0], STATE_ID):
        return {ENGLISH: (NATION_CODE, *rest)}  # capitals hide the joint in ESDNI
    found: dict[str, Gloss] = {}
    for cut in range(_MIN_STEM, len(token) - _MIN_HEAD + 1):
        for language, gloss in _glued(token[cut:], lexicon).items() if _begins_word(token[cut:], lexicon) else ():
            if language in lexicon.compounding:
                found.setdefault(language, (UNKNOWN, *gloss))
    return found


@lru_cache(maxsize=32)
def _skeletons(initial: str, lexicon: Lexicon) -> Mapping[str, set[Gloss]]:
    """The meanings of English words by their consonants, as column names shorten them: gndr, psprt."""
    found: dict[str, set[Gloss]] = {}
    for key in lexicon.english.get(initial, ()):
        if len(key) >= _MIN_SHORTENED:
            found.setdefault(_DROPPED.sub("", key), set()).add(lexicon.words[key][ENGLISH])
    return found


def _begins_word(text: str, lexicon: Lexicon) -> bool:
    return any(text[:end] in lexicon.words for end in range(_MIN_HEAD, len(text) + 1))


@lru_cache(maxsize=16384)
def _glued(token: str, lexicon: Lexicon) -> Glosses:
    if glosses := inflected(token, lexicon):
        return glosses
    found: dict[str, Gloss] = {}
    for cut in range(len(token) - 2, _MIN_STEM - 1, -1):
        for first, front in inflected(token[:cut], lexicon).items():
            for second, back in _glued(token[cut:], lexicon).items():
                languages = {first, second} - {ENGLISH}
                if len(languages) < 2 and _can_join(token, cut, front + back, bool(languages), lexicon):
                    found.setdefault(min(languages, default=ENGLISH), front + back)
    return found


def _can_join(token: str, cut: int, gloss: Gloss, is_foreign: bool, lexicon: Lexicon) -> bool:
    """Short words join up by chance, and the more so with every language to draw on."""
    if lexicon.is_a(gloss[-1], CODE):  # id, no, nr
        return not is_foreign or cut >= _MIN_HEAD or len(token) >= _MIN_FOREIGN
    has_particle = gloss[-1].name == FILLER or (gloss[0].name == FILLER and cut == _MIN_STEM)
    if is_foreign and (has_particle or len(token) < _MIN_FOREIGN):
        return False
    return len(token) - cut >= _MIN_STEM


def inflected(token: str, lexicon: Lexicon) -> Glosses:
    """One word, as listed or with one of its language's endings."""
    found = lexicon.words.get(token, {})
    for cut in range(len(token) - 1, max(_MIN_STEM, len(token) - _MAX_ENDING) - 1, -1):
        for language, replacement in lexicon.endings.get(token[cut:], ()):
            stem = lexicon.words.get(token[:cut] + replacement)
            if stem and language in stem and language not in found:
                found = {**found, language: stem[language]}
    return found
