"""Finds the words in one token: as listed, inflected, glued together, clipped, or shortened to their consonants."""

import re
from collections.abc import Mapping
from functools import lru_cache

from presidio_map.taxonomy.lexicon import CODE, ENGLISH, FILLER, NATION_CODE, STATE_ID, UNKNOWN, Gloss, Glosses, Lexicon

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
