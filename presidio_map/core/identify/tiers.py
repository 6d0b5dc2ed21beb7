"""Label → entity: the first tier that answers wins."""

from dataclasses import dataclass

from presidio_map.core.identify import countries, fuzzy, words
from presidio_map.core.identify.model import DEFAULT_THRESHOLD, Identity, Tier
from presidio_map.core.identify.schemes import detect_scheme
from presidio_map.core.identify.suggestions import nearest
from presidio_map.taxonomy.model import NO_SCHEME, Meaning, Taxonomy, fold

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
    return _identity(countries.by_name(query.label, query.taxonomy), Tier.COUNTRY)


def _country_code(query: _Query) -> Identity | None:
    found = countries.by_code(query.label, query.taxonomy)
    if found is None:
        return None
    code, meaning = found
    return _identity(meaning, Tier.COUNTRY_FALLBACK, f"{code.upper()} read as a country")


def _country_id(query: _Query) -> Identity | None:
    meaning = countries.unknown_id(query.label, query.taxonomy)
    if meaning is None or _fuzzy(query):
        return None
    return _identity(meaning, Tier.COUNTRY_FALLBACK, "a country's id, of an unknown kind")


def _words(query: _Query) -> Identity | None:
    reading = words.read(query.label, query.taxonomy)
    if reading is None or (reading.partial and _fuzzy(query)):  # BRITH_DATE is more than a date
        return None
    return Identity(reading.entity.name, Tier.WORDS, f"from {' + '.join(reading.words)}", reading.entity.covers)


def _fuzzy(query: _Query) -> Identity | None:
    found = fuzzy.mend(query.label, query.taxonomy, query.threshold)
    if found is None:
        return None
    return Identity(found.entity.name, Tier.FUZZY, f"a misspelling of {found.spelling}", found.entity.covers)


def _identity(meaning: Meaning | None, tier: Tier, reason: str = "") -> Identity | None:
    if meaning is None:
        return None
    return Identity(meaning.entity, tier, reason or meaning.reason, meaning.covers, also=meaning.also)


_TIERS = (_scheme, _exact, _country, _country_code, _country_id, _words, _fuzzy)
