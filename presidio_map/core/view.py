"""One model's mapping at one level: all that exporting and scoring need to know."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from presidio_map.core.lock import Pairs
from presidio_map.core.placement import Placement, Status
from presidio_map.core.projection import ModelProjection
from presidio_map.core.relabelling import Relabelling
from presidio_map.core.surface import Surface
from presidio_map.core.tags import OUTSIDE, Tagged


class Level(StrEnum):
    DETAILED = "detailed"
    BRANCH = "branch"
    BINARY = "binary"

    @property
    def depth(self) -> int | None:
        return {Level.BRANCH: 2, Level.BINARY: 1}.get(self)


@dataclass(frozen=True)
class Cells:
    """How each raw cell of a file splits into a label and a position tag."""

    gold: Mapping[str, Tagged]
    predicted: Mapping[str, Tagged]


@dataclass(frozen=True)
class View:
    """`gold` and `predicted` take each untagged label of `pairs`, `O` included, to an entity or `O`.

    Gold that has left the evaluation maps to None. An accepted prediction may map to an entity outside `entities`.
    """

    model: str
    level: Level
    entities: tuple[str, ...]
    gold: Mapping[str, str | None]
    predicted: Mapping[str, str]
    pairs: Pairs

    def relabelling(self, cells: Cells, keep_tags: bool = False) -> Relabelling:
        def mapped(vocabulary: Mapping[str, Tagged], targets: Mapping[str, str | None]) -> dict[str, str]:
            names = {raw: targets[cell.label] or OUTSIDE for raw, cell in vocabulary.items()}
            return {raw: vocabulary[raw].spell(name) for raw, name in names.items()} if keep_tags else names

        excluded = frozenset(raw for raw, cell in cells.gold.items() if self.gold[cell.label] is None)
        return Relabelling(mapped(cells.gold, self.gold), mapped(cells.predicted, self.predicted), excluded)


def view_of(projection: ModelProjection, surface: Surface, level: Level) -> View:
    """A model whose only label is `PII` is seen at the binary level, whichever is asked for."""
    level = Level.BINARY if projection.is_binary else level

    def coarsen(name: str) -> str:
        return surface.taxonomy.entities[name].path[: level.depth][-1]

    entities = tuple(sorted({coarsen(name) for name in surface.entities}))

    def target(row: Placement) -> str:
        if row.entity is None:
            return OUTSIDE
        if row.is_barred and level is not Level.BINARY:
            return row.surface or OUTSIDE
        name = coarsen(row.surface or row.entity.name)
        return OUTSIDE if row.status is Status.DROPPED and name not in entities else name

    gold = {label: None if row.status is Status.EXCLUDED else target(row) for label, row in projection.gold.items()}
    predicted = {label: target(row) for label, row in projection.predicted.items()}
    outside = {OUTSIDE: OUTSIDE}
    return View(projection.name, level, entities, {**gold, **outside}, predicted | outside, projection.model.pairs)
