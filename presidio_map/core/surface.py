"""The surface: the entities that every model is scored on, shaped by the gold and the decisions alone."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from presidio_map.taxonomy.hierarchy import Entity, Taxonomy

MAX_DEPTH = 3
BRANCH_DEPTH = 2


def vote(gold: Iterable[tuple[Entity, int]]) -> int:
    """The depth that the gold's tokens average, rounded with a tie going to the finer."""
    midpoint = (BRANCH_DEPTH + MAX_DEPTH) / 2
    margin = 0.0
    for entity, tokens in gold:
        margin += (min(entity.depth, MAX_DEPTH) - midpoint) * tokens
    return MAX_DEPTH if margin >= 0 else BRANCH_DEPTH


@dataclass(frozen=True)
class Surface:
    """The entities that are scored, and the rules that lead other entities to them."""

    taxonomy: Taxonomy
    locked_version: str  # of the taxonomy, which decides whether one entity may stand for another
    depth: int
    broadened: frozenset[str] = frozenset()  # branches that are scored as one entity
    split: frozenset[str] = frozenset()  # entities whose children are scored apart
    entities: tuple[str, ...] = ()
    annotated: frozenset[str] = frozenset()  # the gold's own entities, before they are lifted
    mixed: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # surface entity -> finer gold that it absorbs
    covered: frozenset[str] = frozenset()  # the subtrees whose Article 9 entities the gold annotates

    def lift(self, entity: Entity, depth: int | None = None) -> str:
        """The entity or its ancestor at the depth where its part of the tree is scored."""
        if depth is None:
            depth = BRANCH_DEPTH if entity.branch in self.broadened else self.depth
        while depth < entity.depth and entity.path[depth - 1] in self.split:
            depth += 1
        return entity.path[:depth][-1]

    def holder(self, entity: Entity) -> str | None:
        """The surface entity at or above this one."""
        return next((name for name in entity.path if name in self.entities), None)

    def below(self, entity: Entity) -> tuple[str, ...]:
        """The surface entities under this one."""
        return self._by_ancestor.get(entity.name, ())

    @cached_property
    def _by_ancestor(self) -> dict[str, tuple[str, ...]]:
        below: dict[str, tuple[str, ...]] = {}
        for name in self.entities:
            for ancestor in self.ancestors(name):
                below[ancestor] = (*below.get(ancestor, ()), name)
        return below

    def ancestors(self, name: str) -> tuple[str, ...]:
        return self.taxonomy.entities[name].path[:-1]

    def admits(self, entity: Entity) -> bool:
        """False for a special category that the gold doesn't annotate, however near a surface entity it lies."""
        if not entity.article9:
            return True
        lies_in_covered = not self.covered.isdisjoint(entity.path)
        holds_covered = any(entity.name in self.ancestors(name) for name in self.covered)
        return lies_in_covered or holds_covered


def derive_surface(empty: Surface, gold: Collection[Entity], covers: Iterable[str]) -> Surface:
    """Fill a surface with the gold's entities. `covers` names the special categories that its labels include."""
    lifted = sorted({empty.lift(entity) for entity in gold})
    ancestors = {name: set(empty.ancestors(name)) for name in lifted}
    entities = tuple(name for name in lifted if ancestors[name].isdisjoint(lifted))

    mixed = {}
    for name in entities:
        finer = tuple(other for other in lifted if name in ancestors[other])
        if finer:
            mixed[name] = finer

    covered = {name for name in covers if name in empty.taxonomy.entities}
    covered |= {name for entity in gold for name in entity.covers}
    covered |= {entity.name for entity in gold if entity.article9}

    annotated = frozenset(entity.name for entity in gold)
    return replace(empty, entities=entities, annotated=annotated, mixed=mixed, covered=frozenset(covered))


def twin_places(entity: Entity, surface: Surface) -> tuple[str, ...]:
    """Where the gold keeps the same thing under another name.

    With gold CITY and no gold GPE, a predicted GPE belongs where CITY is scored. Gold with both tells them apart.
    """
    entities = surface.taxonomy.entities
    places = set()
    for name in entity.path:
        for twin in _twins(name, surface):
            if any(_is_annotated(entities[own], surface) for own in _twins(twin, surface)):
                continue
            for gold in _gold_under(twin, surface):
                places.add(surface.holder(gold))
    return tuple(sorted(filter(None, places)))


def general_place(entity: Entity, surface: Surface) -> str | None:
    """Where the general identifier is scored, if this is a specific one and the gold has the general one."""
    general = surface.taxonomy.general_identifier
    if general is None or not entity.is_identifier:
        return None
    return surface.holder(general)


def wider_places(also: Iterable[str], surface: Surface) -> tuple[str, ...]:
    """Where the entities that a wide label also stands for are scored. A name stands for its subtree."""
    places: set[str] = set()
    for name in also:
        entity = surface.taxonomy.entities.get(name)
        if entity is None or not surface.admits(entity):
            continue
        holder = surface.holder(entity)
        places.update([holder] if holder else surface.below(entity))
    return tuple(sorted(places))


def _twins(name: str, surface: Surface) -> tuple[str, ...]:
    return surface.taxonomy.stand_ins(name, surface.locked_version)


def _gold_under(name: str, surface: Surface) -> list[Entity]:
    gold = (surface.taxonomy.entities[annotated] for annotated in surface.annotated)
    return [entity for entity in gold if name in entity.path]


def _is_annotated(entity: Entity, surface: Surface) -> bool:
    """Gold ADDRESS takes in cities. A whole branch is too general to say that it does."""
    below_branch = entity.path[BRANCH_DEPTH:]
    return bool(_gold_under(entity.name, surface)) or not surface.annotated.isdisjoint(below_branch)
