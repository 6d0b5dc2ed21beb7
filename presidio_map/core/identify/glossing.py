"""Cuts a label into words, and reads them in each language that the label could be written in."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from presidio_map.core.identify.spelling import glosses_of, inflected
from presidio_map.taxonomy.lexicon import DIGITS, ENGLISH, NATION_CODE, NUMBER, OF, UNKNOWN, Gloss, Glosses, Lexicon
from presidio_map.taxonomy.model import flatten

MAX_LENGTH = 160  # longer than this is a sentence, not a label
_MAX_PHRASE = 12  # tokens; each character of a script without spaces is one

_UNSPACED = "\u3005\u3040-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7af"  # Chinese, Japanese and Korean
_WITH_VOWEL_SIGNS = "\u0900-\u0e7f"  # the scripts of India, and Thai, whose vowel signs `\w` doesn't match
# Such wide ranges are slow to compile, so that waits for the first use.
_TOKEN = rf"[{_UNSPACED}]|\d+|#|[{_WITH_VOWEL_SIGNS}]+|[^\W\d_{_UNSPACED}{_WITH_VOWEL_SIGNS}]+"
_POSSESSIVE = re.compile(r"['’](?=s\b|s_)", re.IGNORECASE)
_HUMP = re.compile(r"(?<=[a-zß-ÿığş])(?=[A-ZÀ-ÞİŞ])|(?<=[A-Z])(?=[A-Z][a-z]{2}|V\d)")

Words = tuple[str, ...]


class Doubt(NamedTuple):
    """How much a reading takes on trust. The lowest wins, compared in this order."""

    unknown_letters: int
    country_codes: int
    words: int
    borrowed_words: int


class Phrase(NamedTuple):
    """A label in one language, with its head last. `spellings` has the word behind each sense."""

    senses: Gloss
    spellings: tuple[str, ...]
    doubt: Doubt


class _Match(NamedTuple):
    """A word, or a phrase of a word list, that runs up to the token `end`."""

    end: int
    glosses: Glosses


class _Word(NamedTuple):
    gloss: Gloss
    spelling: str
    is_borrowed: bool  # from English


@lru_cache(maxsize=4096)
def tokenize(label: str) -> Words:
    """The label's flattened words, cut at delimiters, punctuation, digits and the humps of camelCase."""
    if len(label) > MAX_LENGTH:
        return ()
    text = unicodedata.normalize("NFKC", label)
    text = _POSSESSIVE.sub("", text)
    text = _HUMP.sub(" ", text)
    return tuple(re.findall(_TOKEN, flatten(text)))


@lru_cache(maxsize=4096)
def phrases(tokens: Words, lexicon: Lexicon) -> tuple[Phrase, ...]:
    """The least doubtful readings. Any language may borrow from English, which wins a tie."""
    matches = [list(_matches(tokens, start, lexicon)) for start in range(len(tokens))]
    english = _phrase(tokens, matches, ENGLISH, lexicon)
    languages = {language for at_token in matches for match in at_token for language in match.glosses} - {ENGLISH}
    is_all_known = UNKNOWN not in english.senses and NATION_CODE not in english.senses
    is_one_phrase = len(tokens) > 1 and "".join(tokens) in lexicon.words  # Pass-Nr. is no English password
    if not languages or (is_all_known and not is_one_phrase):
        return (english,)
    foreign = [_phrase(tokens, matches, language, lexicon) for language in sorted(languages)]
    least = min(phrase.doubt for phrase in foreign)
    if english.doubt <= least:
        return (english,)
    return tuple(dict.fromkeys(phrase for phrase in foreign if phrase.doubt == least))


def _matches(tokens: Words, start: int, lexicon: Lexicon) -> Iterator[_Match]:
    """Each known phrase that begins at `start`, longest first, and then the one token."""
    furthest = min(len(tokens), start + _MAX_PHRASE)
    for end in range(furthest, start + 1, -1):
        if glosses := _listed_phrase(tokens[start:end], lexicon):
            yield _Match(end, glosses)
    yield _Match(start + 1, glosses_of(tokens[start], lexicon))


def _listed_phrase(tokens: Words, lexicon: Lexicon) -> Glosses:
    """A phrase that ends in `number` may end in any short form of that word: chart_no, chart_nbr."""
    if glosses := inflected("".join(tokens), lexicon):
        return glosses
    if lexicon.words.get(tokens[-1], {}).get(ENGLISH) == (NUMBER,):
        return lexicon.words.get("".join(tokens[:-1]) + NUMBER.name, {})
    return {}


def _phrase(tokens: Words, matches: list[list[_Match]], language: str, lexicon: Lexicon) -> Phrase:
    words = list(_words(tokens, matches, language, lexicon))
    has_inner_of = any(lexicon.is_a(word.gloss[0], OF) for word in words[1:-1])
    if language in lexicon.head_first or has_inner_of:
        words.reverse()
    senses = tuple(sense for word in words for sense in word.gloss)
    spellings = tuple(word.spelling for word in words for _ in word.gloss)
    doubt = Doubt(
        unknown_letters=sum(len(word.spelling) for word in words if UNKNOWN in word.gloss),
        country_codes=senses.count(NATION_CODE),
        words=len(words),
        borrowed_words=sum(word.is_borrowed for word in words),
    )
    return Phrase(senses, spellings, doubt)


def _words(tokens: Words, matches: list[list[_Match]], language: str, lexicon: Lexicon) -> Iterator[_Word]:
    """From left to right, the longest match each time that the language or English knows."""
    start = 0
    while start < len(tokens):
        usable = [match for match in matches[start] if language in match.glosses or ENGLISH in match.glosses]
        if not usable:
            yield _Word(_unlisted(tokens, start, lexicon), tokens[start], is_borrowed=False)
            start += 1
            continue
        end, glosses = usable[0]
        is_borrowed = language not in glosses
        yield _Word(glosses[ENGLISH if is_borrowed else language], "".join(tokens[start:end]), is_borrowed)
        start = end


def _unlisted(tokens: Words, index: int, lexicon: Lexicon) -> Gloss:
    if tokens[index].isdigit():
        return (DIGITS,)
    is_at_an_end = index in (0, len(tokens) - 1)
    if is_at_an_end and tokens[index] in lexicon.country_codes:
        return (NATION_CODE,)
    return (UNKNOWN,)
