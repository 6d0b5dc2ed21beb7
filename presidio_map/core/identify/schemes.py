"""Tells which scheme a column's labels come from."""

from collections.abc import Iterable
from itertools import islice

from presidio_map.taxonomy.model import Crosswalk, Taxonomy, fold

MIN_LABELS = 3
MIN_PERCENT = 80


def detect_scheme(labels: Iterable[str], taxonomy: Taxonomy) -> str | None:
    """The scheme that holds most of the untagged labels, if it holds enough and no equal reads them differently."""
    keys = {fold(label) for label in labels}
    needed = max(MIN_LABELS, -(-len(keys) * MIN_PERCENT // 100))
    if len(keys) < needed:
        return None
    spare = len(keys) - needed
    candidates = [
        scheme.read()
        for scheme in taxonomy.sources.values()
        if not any(islice((True for key in keys if not scheme.may_hold(key)), spare, None))
    ]
    held = {crosswalk.name: len(keys & crosswalk.meanings.keys()) for crosswalk in candidates}
    best = [crosswalk for crosswalk in candidates if held[crosswalk.name] == max(needed, *held.values())]
    if len({_reading(crosswalk, keys, taxonomy) for crosswalk in best}) != 1:
        return None
    chosen = min(best, key=lambda crosswalk: (len(crosswalk.meanings), crosswalk.name))
    is_doubtful = any(key in keys and keys.isdisjoint(others) for key, others in chosen.detect_with.items())
    return None if is_doubtful else chosen.name


def _reading(crosswalk: Crosswalk, keys: set[str], taxonomy: Taxonomy) -> frozenset[tuple[str, str | None]]:
    meanings = ((key, crosswalk.meanings.get(key) or taxonomy.names.get(key)) for key in keys)
    return frozenset((key, meaning.entity) for key, meaning in meanings if meaning)
