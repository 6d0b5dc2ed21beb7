"""The `country` and `country_fallback` tiers: a label with a country in front or behind."""

from collections.abc import Iterator

from presidio_map.core.identify import words
from presidio_map.core.identify.glossing import phrases, tokenize
from presidio_map.taxonomy.lexicon import CODE, ENGLISH, FILLER, NATION, STATE_ID, UNKNOWN, Lexicon
from presidio_map.taxonomy.model import Entity, Meaning, Taxonomy, fold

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
