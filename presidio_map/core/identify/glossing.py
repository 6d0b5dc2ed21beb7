"""Cuts a label into words, finds each as listed, inflected, glued or clipped, and reads them in each language."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from presidio_map.taxonomy.hierarchy import (
    CODE,
    DIGITS,
    ENGLISH,
    FILLER,
    NATION_CODE,
    NUMBER,
    OF,
    STATE_ID,
    UNKNOWN,
    Gloss,
    Glosses,
    Lexicon,
    flatten,
)

_MAX_ENDING = 5
_MIN_STEM = 3
_MIN_FOREIGN = 8  # of a compound
_MIN_HEAD = 5  # of a compound whose first part is unknown
_MIN_SHORTENED = 6  # of a word that is known without its vowels
_MIN_CLIPPED = 5  # of what is left of a word
_MIN_CUT_OFF = 2  # with one letter gone, a word is misspelt

_VOWELLESS = re.compile("[aeiou]?[b-df-hj-np-tv-xz]{4,}y?")
_VOWELS_AND_DOUBLES = re.compile(r"(?<=.)[aeiou]|(.)(?=\1)")  # all but a vowel that begins the word


@lru_cache(maxsize=16384)
def glosses_of(token: str, lexicon: Lexicon) -> Glosses:
    """What a token means in each language that knows it. The first way of reading that works wins."""
    for read in (_glued, _shortened, _code_and_identifier, _clipped, _compound):
        if glosses := read(token, lexicon):
            return glosses
    return {}


def inflected(token: str, lexicon: Lexicon) -> Glosses:
    """One word, as listed or with one of its language's endings."""
    found = dict(lexicon.words.get(token, {}))
    shortest_stem = max(_MIN_STEM, len(token) - _MAX_ENDING)
    for cut in reversed(range(shortest_stem, len(token))):
        for language, replacement in lexicon.endings.get(token[cut:], ()):
            stem = lexicon.words.get(token[:cut] + replacement, {})
            if language in stem:
                found.setdefault(language, stem[language])
    return found


@lru_cache(maxsize=16384)
def _glued(token: str, lexicon: Lexicon) -> Glosses:
    """One word, or several of English and one other language: custemail, kundenemail."""
    if glosses := inflected(token, lexicon):
        return glosses
    found: dict[str, Gloss] = {}
    for cut in reversed(range(_MIN_STEM, len(token) - 1)):
        for front_language, front in inflected(token[:cut], lexicon).items():
            for back_language, back in _glued(token[cut:], lexicon).items():
                foreign = {front_language, back_language} - {ENGLISH}
                if len(foreign) < 2 and _can_join(token, cut, front + back, bool(foreign), lexicon):
                    found.setdefault(min(foreign, default=ENGLISH), front + back)
    return found


def _can_join(token: str, cut: int, gloss: Gloss, is_foreign: bool, lexicon: Lexicon) -> bool:
    """Short words join up by chance, and the more so with every language to draw on."""
    is_long = len(token) >= _MIN_FOREIGN
    if lexicon.is_a(gloss[-1], CODE):  # id, no, nr
        return not is_foreign or cut >= _MIN_HEAD or is_long
    ends_in_particle = gloss[-1].name == FILLER
    begins_with_particle = gloss[0].name == FILLER and cut == _MIN_STEM
    if is_foreign and (ends_in_particle or begins_with_particle or not is_long):
        return False
    return len(token) - cut >= _MIN_STEM


def _shortened(token: str, lexicon: Lexicon) -> Glosses:
    """An English word less its vowels, if only one meaning fits: gndr, occptn."""
    if not _VOWELLESS.fullmatch(token):
        return {}
    consonants = _VOWELS_AND_DOUBLES.sub("", token)
    return _if_one_meaning(_by_consonants(token[0], lexicon).get(consonants, set()))


def _clipped(token: str, lexicon: Lexicon) -> Glosses:
    """The start of an English word, if every word that starts so means the same: disabil."""
    if len(token) < _MIN_CLIPPED:
        return {}
    longer = lexicon.english_beginning_with(token)
    if any(len(word) < len(token) + _MIN_CUT_OFF for word in longer):
        return {}
    return _if_one_meaning({lexicon.words[word][ENGLISH] for word in longer if word not in lexicon.phrases})


def _if_one_meaning(meanings: set[Gloss]) -> Glosses:
    """A word that was only guessed at is weak."""
    if len(meanings) != 1:
        return {}
    [gloss] = meanings
    return {ENGLISH: tuple(sense._replace(weak=True) for sense in gloss)}


@lru_cache(maxsize=32)
def _by_consonants(initial: str, lexicon: Lexicon) -> Mapping[str, set[Gloss]]:
    found: dict[str, set[Gloss]] = {}
    for word in lexicon.english.get(initial, ()):
        if len(word) >= _MIN_SHORTENED:
            consonants = _VOWELS_AND_DOUBLES.sub("", word)
            found.setdefault(consonants, set()).add(lexicon.words[word][ENGLISH])
    return found


def _code_and_identifier(token: str, lexicon: Lexicon) -> Glosses:
    """A country's code and a state's identifier, where capitals hide the joint: ESDNI."""
    code = token[:2]
    rest = lexicon.words.get(token[2:], {}).get(ENGLISH)
    if code not in lexicon.country_codes or rest is None:
        return {}
    is_identifier = lexicon.is_a(rest[0], STATE_ID) and not rest[0].weak
    return {ENGLISH: (NATION_CODE, *rest)} if is_identifier else {}


def _compound(token: str, lexicon: Lexicon) -> Glosses:
    """An unknown word with a known one on its end, in the languages that form such words."""
    found: dict[str, Gloss] = {}
    for cut in range(_MIN_STEM, len(token) - _MIN_HEAD + 1):
        head = token[cut:]
        if not _begins_with_long_word(head, lexicon):
            continue
        for language, gloss in _glued(head, lexicon).items():
            if language in lexicon.compounding:
                found.setdefault(language, (UNKNOWN, *gloss))
    return found


def _begins_with_long_word(text: str, lexicon: Lexicon) -> bool:
    return any(text[:end] in lexicon.words for end in range(_MIN_HEAD, len(text) + 1))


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
