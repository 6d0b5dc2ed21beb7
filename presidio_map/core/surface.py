"""The surface: the entities that every model is scored on, shaped by the gold and the decisions alone."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from presidio_map.taxonomy.model import Entity, Taxonomy

MAX_DEPTH = 3
BRANCH_DEPTH = 2


def vote(gold: Iterable[tuple[Entity, int]]) -> int:
    """The depth that the gold's tokens average, rounded with a tie going to the finer."""
    margin = sum((min(entity.depth, MAX_DEPTH) - 2.5) * tokens for entity, tokens in gold)
    return MAX_DEPTH if margin >= 0 else BRANCH_DEPTH


@dataclass(frozen=True)
class Surface:
    """`mixed` maps each surface entity that stands for finer gold entities to those entities.

    `covered` names the subtrees whose Article 9 entities the gold annotates.
    """

    taxonomy: Taxonomy = field(repr=False, compare=False)
    depth: int
    broadened: frozenset[str] = frozenset()
    entities: tuple[str, ...] = ()
    mixed: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    covered: frozenset[str] = frozenset()

    def lift(self, entity: Entity) -> str:
        return entity.path[: BRANCH_DEPTH if entity.branch in self.broadened else self.depth][-1]

    def holder(self, entity: Entity) -> str | None:
        """The surface entity at or above this one."""
        return next((name for name in entity.path if name in self.entities), None)

    def below(self, entity: Entity) -> tuple[str, ...]:
        return tuple(name for name in self.entities if entity.name in self.taxonomy.entities[name].path[:-1])

    def admits(self, entity: Entity) -> bool:
        """False for a special category that the gold doesn't annotate, however near a surface entity it lies."""
        if not entity.article9 or not self.covered.isdisjoint(entity.path):
            return True
        return any(entity.name in self.taxonomy.entities[name].path for name in self.covered)


def derive_surface(
    gold: Collection[Entity], covers: Iterable[str], depth: int, broadened: frozenset[str], taxonomy: Taxonomy
) -> Surface:
    empty = Surface(taxonomy, depth, broadened)
    lifted = {name: taxonomy.entities[name].path for name in sorted({empty.lift(entity) for entity in gold})}
    entities = tuple(name for name, path in lifted.items() if lifted.keys().isdisjoint(path[:-1]))
    finer = {name: tuple(other for other, path in lifted.items() if name in path[:-1]) for name in entities}
    covered = {name for name in covers if name in taxonomy.entities}
    covered |= {name for entity in gold for name in entity.covers}
    covered |= {entity.name for entity in gold if entity.article9}
    mixed = {name: others for name, others in finer.items() if others}
    return Surface(taxonomy, depth, broadened, entities, mixed, frozenset(covered))
