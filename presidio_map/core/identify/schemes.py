"""Tells which scheme a column's labels come from."""

import math
from collections.abc import Iterable

from presidio_map.taxonomy.model import Crosswalk, Scheme, Taxonomy, fold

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
