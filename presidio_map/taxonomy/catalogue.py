"""The facts that the `taxonomy` command shows, as plain values."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from presidio_map.taxonomy.hierarchy import Crosswalk, Entity, Taxonomy

UNMAPPED = "unmapped"


@dataclass(frozen=True)
class EntityFacts:
    entity: Entity
    aliases: tuple[str, ...]
    stands_for: tuple[str, ...]


@dataclass(frozen=True)
class Hierarchy:
    """Each entity comes before its children."""

    entities: tuple[EntityFacts, ...]


@dataclass(frozen=True)
class EntityUse:
    """One entity, and for each scheme the labels that map to that entity."""

    facts: EntityFacts
    children: tuple[str, ...]
    labels: Mapping[str, list[str]]


@dataclass(frozen=True)
class Coverage:
    """For each scheme, the number of its labels in each branch, and then of those that are `unmapped`."""

    branches: tuple[str, ...]
    counts: Mapping[str, Mapping[str, int]]


@dataclass(frozen=True)
class Totals:
    entities: int
    aliases: int
    schemes: int
    labels: int
    words: int


@dataclass(frozen=True)
class CatalogueEntry:
    """One answer of the `taxonomy` command, with the version of the taxonomy."""

    version: str
    content: Hierarchy | EntityUse | Crosswalk | Coverage | Totals


def hierarchy(taxonomy: Taxonomy) -> Hierarchy:
    return Hierarchy(tuple(_facts(entity, taxonomy) for entity in taxonomy.entities.values()))


def entity_use(entity: Entity, taxonomy: Taxonomy) -> EntityUse:
    labels = {}
    for crosswalk in _crosswalks(taxonomy):
        mapped_here = [meaning.label for meaning in crosswalk.rows if meaning.entity == entity.name]
        if mapped_here:
            labels[crosswalk.name] = mapped_here
    return EntityUse(_facts(entity, taxonomy), taxonomy.children(entity.name), labels)


def coverage(taxonomy: Taxonomy) -> Coverage:
    branches = tuple(entity.name for entity in taxonomy.entities.values() if entity.depth == 2)
    counts = {}
    for crosswalk in _crosswalks(taxonomy):
        entities = (meaning.entity for meaning in crosswalk.rows)
        found = Counter(taxonomy.entities[name].branch if name else UNMAPPED for name in entities)
        counts[crosswalk.name] = {column: found[column] for column in (*branches, UNMAPPED)}
    return Coverage(branches, counts)


def totals(taxonomy: Taxonomy) -> Totals:
    """Reading a file checks the file, so counting everything is the check."""
    crosswalks = _crosswalks(taxonomy)
    return Totals(
        entities=len(taxonomy.entities),
        aliases=len(taxonomy.names) - len(taxonomy.entities),
        schemes=len(crosswalks),
        labels=sum(len(crosswalk.rows) for crosswalk in crosswalks),
        words=len(taxonomy.lexicon().words),
    )


def _facts(entity: Entity, taxonomy: Taxonomy) -> EntityFacts:
    return EntityFacts(entity, taxonomy.aliases(entity.name), taxonomy.stand_ins(entity.name, taxonomy.version))


def _crosswalks(taxonomy: Taxonomy) -> list[Crosswalk]:
    return [taxonomy.crosswalk(name) for name in taxonomy.schemes]
