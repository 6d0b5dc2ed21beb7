"""The `country` and `country_fallback` tiers: a label with a country in front of it or behind it."""

from collections.abc import Iterator
from itertools import chain

from presidio_map.core.identify import words
from presidio_map.core.identify.glossing import phrases, tokenize
from presidio_map.taxonomy.lexicon import CODE, ENGLISH, FILLER, STATE_ID, UNKNOWN
from presidio_map.taxonomy.model import Meaning, Taxonomy, fold

_FALLBACK = "NATIONAL_ID"


def by_name(label: str, taxonomy: Taxonomy) -> Meaning | None:
    """An exact match or an identifier's own name, once a country's name or adjective is taken off."""
    rests = list(_without_country(label, taxonomy))
    exact = (taxonomy.names.get("".join(rest)) for rest in rests)
    return next(filter(None, chain(exact, (_identifier(rest, taxonomy) for rest in rests))), None)


def _identifier(tokens: tuple[str, ...], taxonomy: Taxonomy) -> Meaning | None:
    """A state's identifier by a name that means nothing else, with or without `number` behind it: CPF_NUMBER, NIE."""
    lexicon = taxonomy.lexicon()
    head, *rest = phrases(tokens, lexicon)[0].senses
    if head.weak or not lexicon.is_a(head, STATE_ID) or not all(lexicon.is_a(sense, CODE) for sense in rest):
        return None
    reading = words.read_tokens(tokens, taxonomy)
    return taxonomy.names[fold(head.name)] if reading and reading.entity.name == head.name else None


def by_code(label: str, taxonomy: Taxonomy) -> tuple[str, Meaning] | None:
    """An ISO code and the exact match beside it. Codes look like words, so one that reads as a word must agree."""
    tokens, lexicon = tokenize(label), taxonomy.lexicon()
    for code, rest in ((tokens[0], tokens[1:]), (tokens[-1], tokens[:-1])) if len(tokens) > 1 else ():
        meaning = taxonomy.names.get("".join(rest))
        if code not in lexicon.country_codes or meaning is None or meaning.entity is None:
            continue
        path = taxonomy.entities[meaning.entity].path
        is_id = lexicon.identifiers.allows(path)
        is_word = ENGLISH in lexicon.words.get(code, ())
        if not is_id and (len(code) > 2 or (code != tokens[0] and code in lexicon.words)):
            continue
        reading = words.read(label, taxonomy)
        if reading.entity.name in path if reading else is_id or not is_word:
            return code, meaning
    return None


def unknown_id(label: str, taxonomy: Taxonomy) -> Meaning | None:
    """A country's name, then a number or card of a kind that no word list knows."""
    lexicon = taxonomy.lexicon()
    for rest in _without_country(label, taxonomy):
        senses = phrases(rest, lexicon)[0].senses
        known = [sense for sense in senses if sense != UNKNOWN]
        is_id = any(lexicon.is_a(sense, CODE) for sense in known)
        is_plain = all(lexicon.is_a(sense, CODE) or lexicon.is_a(sense, FILLER) for sense in known)
        if UNKNOWN in senses and is_id and is_plain:
            return taxonomy.names[fold(_FALLBACK)]
    return None


def _without_country(label: str, taxonomy: Taxonomy) -> Iterator[tuple[str, ...]]:
    tokens, countries = tokenize(label), taxonomy.lexicon().countries
    for size in range(len(tokens) - 1, 0, -1):
        if "".join(tokens[:size]) in countries:
            yield tokens[size:]
        if "".join(tokens[-size:]) in countries:
            yield tokens[:-size]
