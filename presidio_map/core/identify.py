"""Label → entity: the first tier that answers wins."""

from presidio_map.core.identity import DEFAULT_THRESHOLD, NO_SCHEME, Identity, Tier
from presidio_map.core.schemes import detect_scheme
from presidio_map.taxonomy.model import Taxonomy, fold

__all__ = ["detect_scheme", "identify", "nearest"]


def identify(
    label: str, taxonomy: Taxonomy, scheme: str | None = None, threshold: float = DEFAULT_THRESHOLD
) -> Identity:
    """Place one untagged label."""
    if scheme and scheme != NO_SCHEME and (row := taxonomy.crosswalk(scheme).meanings.get(fold(label))):
        return Identity(row.entity, Tier.SCHEME, row.reason, row.covers)
    if name := taxonomy.names.get(fold(label)):
        return Identity(name.entity, Tier.EXACT, covers=name.covers)
    return Identity(None, Tier.UNRESOLVED)


def nearest(label: str, taxonomy: Taxonomy, limit: int = 3) -> tuple[str, ...]:
    """The entities worth suggesting for a label, best first."""
    from rapidfuzz import fuzz, process

    close = process.extract(fold(label), list(taxonomy.names), scorer=fuzz.ratio, score_cutoff=65, limit=20)
    return tuple(dict.fromkeys(entity for key, _, _ in close if (entity := taxonomy.names[key].entity)))[:limit]
