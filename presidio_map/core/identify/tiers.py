"""Label → entity: the first tier that answers wins."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from presidio_map.core.identify import words
from presidio_map.core.identify.glossing import glosses_of, phrases, tokenize
from presidio_map.core.identify.identity import DEFAULT_THRESHOLD, Identity, Tier
from presidio_map.core.identify.suggestions import nearest
from presidio_map.taxonomy.hierarchy import (
    CODE,
    ENGLISH,
    FILLER,
    NATION,
    NO_SCHEME,
    STATE_ID,
    UNKNOWN,
    Crosswalk,
    Entity,
    Lexicon,
    Meaning,
    Scheme,
    Taxonomy,
    fold,
)

__all__ = ["detect_scheme", "identify", "nearest"]


@dataclass(frozen=True)
class _Query:
    label: str
    taxonomy: Taxonomy
    scheme: str | None
    threshold: float


def identify(
    label: str, taxonomy: Taxonomy, scheme: str | None = None, threshold: float = DEFAULT_THRESHOLD
) -> Identity:
    """Place one untagged label, by every tier but the user's overrides."""
    query = _Query(label, taxonomy, scheme, threshold)
    for tier in _TIERS:
        if identity := tier(query):
            return identity
    return Identity(None, Tier.UNRESOLVED)


def _scheme(query: _Query) -> Identity | None:
    if not query.scheme or query.scheme == NO_SCHEME:
        return None
    crosswalk = query.taxonomy.crosswalk(query.scheme)
    return _identity(crosswalk.meanings.get(fold(query.label)), Tier.SCHEME)


def _exact(query: _Query) -> Identity | None:
    return _identity(query.taxonomy.names.get(fold(query.label)), Tier.EXACT)


def _country(query: _Query) -> Identity | None:
    return _identity(by_name(query.label, query.taxonomy), Tier.COUNTRY)


def _country_code(query: _Query) -> Identity | None:
    found = by_code(query.label, query.taxonomy)
    if found is None:
        return None
    code, meaning = found
    return _identity(meaning, Tier.COUNTRY_FALLBACK, f"{code.upper()} read as a country")


def _country_id(query: _Query) -> Identity | None:
    meaning = unknown_id(query.label, query.taxonomy)
    if meaning is None or _fuzzy(query):
        return None
    return _identity(meaning, Tier.COUNTRY_FALLBACK, "a country's id, of an unknown kind")


def _words(query: _Query) -> Identity | None:
    reading = words.read(query.label, query.taxonomy)
    if reading is None or (reading.partial and _fuzzy(query)):  # BRITH_DATE is more than a date
        return None
    return Identity(reading.entity.name, Tier.WORDS, f"from {' + '.join(reading.words)}", reading.entity.covers)


def _fuzzy(query: _Query) -> Identity | None:
    found = mend(query.label, query.taxonomy, query.threshold)
    if found is None:
        return None
    return Identity(found.entity.name, Tier.FUZZY, f"a misspelling of {found.spelling}", found.entity.covers)


def _identity(meaning: Meaning | None, tier: Tier, reason: str = "") -> Identity | None:
    if meaning is None:
        return None
    return Identity(meaning.entity, tier, reason or meaning.reason, meaning.covers, also=meaning.also)


_TIERS = (_scheme, _exact, _country, _country_code, _country_id, _words, _fuzzy)


MIN_LABELS = 3
MIN_PERCENT = 80


def detect_scheme(labels: Iterable[str], taxonomy: Taxonomy) -> str | None:
    """The scheme that holds most of the untagged labels, if the evidence is enough and points one way."""
    keys = {fold(label) for label in labels}
    leaders = _holding_most(keys, taxonomy)
    readings = {_reading(crosswalk, keys, taxonomy) for crosswalk in leaders}
    if len(readings) != 1:
        return None
    evident = [crosswalk for crosswalk in leaders if _is_evident(crosswalk, keys, taxonomy)]
    if not evident:
        return None
    smallest = min(evident, key=lambda crosswalk: (len(crosswalk.meanings), crosswalk.name))
    return smallest.name


def _holding_most(keys: set[str], taxonomy: Taxonomy) -> list[Crosswalk]:
    needed = max(MIN_LABELS, math.ceil(len(keys) * MIN_PERCENT / 100))
    spare = len(keys) - needed
    if spare < 0:
        return []
    crosswalks = [scheme.read() for scheme in taxonomy.sources.values() if _may_lack_at_most(spare, keys, scheme)]
    held = {crosswalk.name: len(keys & crosswalk.meanings.keys()) for crosswalk in crosswalks}
    most = max([needed, *held.values()])
    return [crosswalk for crosswalk in crosswalks if held[crosswalk.name] == most]


def _may_lack_at_most(spare: int, keys: set[str], scheme: Scheme) -> bool:
    missing = 0
    for key in keys:
        if not scheme.may_hold(key):
            missing += 1
        if missing > spare:
            return False
    return True


def _reading(crosswalk: Crosswalk, keys: set[str], taxonomy: Taxonomy) -> frozenset[tuple[str, str | None]]:
    """The entity that each label would have under this scheme, with no guessing."""
    entities = {}
    for key in keys:
        meaning = crosswalk.meanings.get(key) or taxonomy.names.get(key)
        if meaning:
            entities[key] = meaning.entity
    return frozenset(entities.items())


def _is_evident(crosswalk: Crosswalk, keys: set[str], taxonomy: Taxonomy) -> bool:
    for guarded, companions in crosswalk.detect_with.items():
        if guarded in keys and keys.isdisjoint(companions):
            return False
    if not taxonomy.sources[crosswalk.name].is_built_in:  # a team lists a scheme because its files use that one
        return True
    return any(_is_distinctive(key, crosswalk, taxonomy) for key in keys & crosswalk.meanings.keys())


def _is_distinctive(key: str, crosswalk: Crosswalk, taxonomy: Taxonomy) -> bool:
    """An entity's name or alias, such as EMAIL, is anyone's label. So is one that its crosswalk calls common."""
    if key in crosswalk.distinctive:
        return True
    return key not in taxonomy.names and key not in crosswalk.common


_MIN_LENGTH = 4
_MIN_FOR_WRONG_LETTER = 7  # in a shorter word, one other letter usually makes another word: CITE, RATE, PHONY
_MIN_FOR_TWO_SLIPS = 12
_ROUNDING = 1e-9


class Respelling(NamedTuple):
    entity: Entity
    spelling: str


@lru_cache(maxsize=4096)
def mend(label: str, taxonomy: Taxonomy, threshold: float) -> Respelling | None:
    """The entity that the label would name with its one unknown word respelt, if all the closest spellings agree."""
    tokens = tokenize(label)
    lexicon = taxonomy.lexicon()
    unknown = [index for index, token in enumerate(tokens) if _may_be_misspelt(token, lexicon)]
    if len(unknown) != 1:
        return None
    index = unknown[0]
    slips, spellings = _respellings(tokens[index], lexicon)
    spelling_by_entity = {}
    for spelling in sorted(spellings, key=len):
        mended = (*tokens[:index], spelling, *tokens[index + 1 :])
        length = max(len("".join(tokens)), len("".join(mended)))
        likeness = 1 - slips / length
        if likeness >= threshold - _ROUNDING:
            spelling_by_entity[_entity_of(mended, taxonomy)] = spelling
    if len(spelling_by_entity) != 1:
        return None
    entity, spelling = spelling_by_entity.popitem()
    return Respelling(entity, spelling) if entity else None


def _may_be_misspelt(token: str, lexicon: Lexicon) -> bool:
    return len(token) >= _MIN_LENGTH and not glosses_of(token, lexicon)


def _entity_of(tokens: tuple[str, ...], taxonomy: Taxonomy) -> Entity | None:
    if exact := taxonomy.find("".join(tokens)):
        return exact
    reading = words.read_tokens(tokens, taxonomy)
    return reading.entity if reading else None


@lru_cache(maxsize=4096)
def _respellings(token: str, lexicon: Lexicon) -> tuple[int, list[str]]:
    """The fewest slips that turn the token into an English word, and the words that are so near."""

    allowed = 2 if len(token) >= _MIN_FOR_TWO_SLIPS else 1
    same_initial = lexicon.english.get(token[0], [])
    close = process.extract(token, same_initial, scorer=OSA.distance, score_cutoff=allowed, limit=None)
    fewest = min((int(slips) for _, slips, _ in close), default=0)
    closest = [known for known, slips, _ in close if slips == fewest]
    return fewest, [known for known in closest if _is_slip(token, known)]


def _is_slip(token: str, known: str) -> bool:
    if len(known) < _MIN_LENGTH:
        return False
    if token.startswith(known):  # a word with an ending is another word, but a doubled letter is a slip
        return set(token.removeprefix(known)) == {known[-1]}
    is_swap = sorted(token) == sorted(known)
    has_wrong_letter = len(token) == len(known) and not is_swap
    return not has_wrong_letter or len(token) >= _MIN_FOR_WRONG_LETTER


_FALLBACK = "NATIONAL_ID"

Words = tuple[str, ...]


def by_name(label: str, taxonomy: Taxonomy) -> Meaning | None:
    """An exact match or an identifier's own name, once a country's name or adjective is taken off."""
    readings = list(_names_and_rests(label, taxonomy.lexicon()))
    for name, rest in readings:
        if national := _identifier((name, *rest), taxonomy):  # Singapore's CPF is not Brazil's
            return national
    for _, rest in readings:
        if exact := taxonomy.names.get("".join(rest)):
            return exact
    for _, rest in readings:
        if identifier := _identifier(rest, taxonomy):
            return identifier
    return None


def _identifier(tokens: Words, taxonomy: Taxonomy) -> Meaning | None:
    """A state's identifier by a name that means nothing else, with or without `number` behind: CPF_NUMBER, NIE."""
    lexicon = taxonomy.lexicon()
    head, *rest = phrases(tokens, lexicon)[0].senses
    if head.weak or not lexicon.is_a(head, STATE_ID):
        return None
    if not all(lexicon.is_a(sense, CODE) for sense in rest):
        return None
    reading = words.read_tokens(tokens, taxonomy)
    if reading is None or reading.entity.name != head.name:
        return None
    return taxonomy.names[fold(head.name)]


def by_code(label: str, taxonomy: Taxonomy) -> tuple[str, Meaning] | None:
    """An ISO code, and the exact match beside that code."""
    for code, rest in _codes_and_rests(label, taxonomy.lexicon()):
        meaning = taxonomy.names.get("".join(rest))
        if meaning and meaning.entity and _is_country(code, label, taxonomy.entities[meaning.entity], taxonomy):
            return code, meaning
    return None


def _is_country(code: str, label: str, entity: Entity, taxonomy: Taxonomy) -> bool:
    """Codes look like words. So beside anything but an identifier, few count, and the words must not disagree."""
    lexicon = taxonomy.lexicon()
    is_beside_id = lexicon.identifiers.allows(entity.path)
    is_trailing_word = code != tokenize(label)[0] and code in lexicon.words
    english = lexicon.words.get(code, {}).get(ENGLISH)
    if is_trailing_word and english and lexicon.is_a(english[0], CODE):  # SSN_NO is not Norway's
        return False
    if not is_beside_id and (len(code) > 2 or is_trailing_word):
        return False
    if reading := words.read(label, taxonomy):
        return reading.entity.name in entity.path
    return is_beside_id or english is None


def unknown_id(label: str, taxonomy: Taxonomy) -> Meaning | None:
    """A country's name, then a number or card of a kind that no word list knows."""
    lexicon = taxonomy.lexicon()
    for _, rest in _names_and_rests(label, lexicon):
        senses = phrases(rest, lexicon)[0].senses
        known = [sense for sense in senses if sense != UNKNOWN]
        is_id = any(lexicon.is_a(sense, CODE) for sense in known)
        is_plain = all(lexicon.is_a(sense, CODE) or lexicon.is_a(sense, FILLER) for sense in known)
        if UNKNOWN in senses and is_id and is_plain:
            return taxonomy.names[fold(_FALLBACK)]
    return None


def stated_country(label: str, taxonomy: Taxonomy) -> str | None:
    """The ISO code of the country that a label names, by its name or by a code that is no English word."""
    if taxonomy.find(label):
        return None
    lexicon = taxonomy.lexicon()
    for name, _ in _names_and_rests(label, lexicon):
        if lexicon.countries[name]:
            return lexicon.countries[name]
    for code, _ in _codes_and_rests(label, lexicon):
        meaning = lexicon.words.get(code, {}).get(ENGLISH)
        if meaning in (None, (NATION,)):
            return lexicon.country_codes[code]
    return None


def _names_and_rests(label: str, lexicon: Lexicon) -> Iterator[tuple[str, Words]]:
    """Each country's name or adjective at either end of the label, longest first, with the other tokens."""
    tokens = tokenize(label)
    for size in range(len(tokens) - 1, 0, -1):
        front = "".join(tokens[:size])
        back = "".join(tokens[-size:])
        if front in lexicon.countries:
            yield front, tokens[size:]
        if back in lexicon.countries:
            yield back, tokens[:-size]


def _codes_and_rests(label: str, lexicon: Lexicon) -> Iterator[tuple[str, Words]]:
    """Each country's code at either end of the label, with the other tokens."""
    tokens = tokenize(label)
    if len(tokens) < 2:
        return
    if tokens[0] in lexicon.country_codes:
        yield tokens[0], tokens[1:]
    if tokens[-1] in lexicon.country_codes:
        yield tokens[-1], tokens[:-1]
