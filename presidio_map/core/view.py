"""One model's mapping at one level: all that exporting and scoring need to know."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from presidio_map.core.counts import Contests, Counts, Pairs, Targets, TokenResult, outcomes, renamed_counts
from presidio_map.core.placement import Placement, Status
from presidio_map.core.projection import ModelProjection
from presidio_map.core.surface import Surface
from presidio_map.core.tags import OUTSIDE, Tagged
from presidio_map.taxonomy.hierarchy import ROOT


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

    def untag(self, counts: Counts) -> Counts:
        """Counts of raw cells as counts of labels."""
        gold = {raw: cell.label for raw, cell in self.gold.items()}
        predicted = {raw: cell.label for raw, cell in self.predicted.items()}
        outside = {OUTSIDE: OUTSIDE}
        return renamed_counts(counts, outside | gold, outside | predicted)


@dataclass(frozen=True)
class View:
    """`gold` and `predicted` take each untagged label, `O` included, to an entity or `O`.

    Gold that has left the evaluation maps to None. An accepted prediction may map to an entity outside `entities`.
    `credited` has the further entities that a predicted label counts for, on gold of those entities.
    `pairs` and `contests` are the model's `Counts`, not yet settled: score by `outcomes`.
    """

    model: str
    level: Level
    entities: tuple[str, ...]
    gold: Mapping[str, str | None]
    predicted: Mapping[str, str]
    pairs: Pairs
    contests: Contests | None = None
    credited: Mapping[str, frozenset[str]] = field(default_factory=dict)

    @cached_property
    def targets(self) -> Targets:
        return Targets(self.gold, self.predicted, self.credited)

    def predicted_on(self, gold_entity: str | None, label: str) -> str:
        """What a predicted label is scored as, on gold of one entity."""
        return self.targets.predicted_on(gold_entity, label)

    @cached_property
    def outcomes(self) -> Mapping[TokenResult, int]:
        """Tokens by the labels that they are scored by."""
        return outcomes(Counts(self.pairs, self.contests), self.targets)

    def recounted(self, counts: Counts, cells: Cells) -> View:
        """The same mapping over other counts of the model's raw cells, such as those above a threshold."""
        untagged = cells.untag(counts)
        return replace(self, pairs=untagged.pairs, contests=untagged.contests)

    def relabelling(self, cells: Cells, keep_tags: bool = False) -> Relabelling:
        def spelled(cell: Tagged, entity: str | None) -> str:
            name = entity or OUTSIDE
            return cell.spell(name) if keep_tags else name

        gold = {raw: spelled(cell, self.gold[cell.label]) for raw, cell in cells.gold.items()}
        predicted = {raw: spelled(cell, self.predicted[cell.label]) for raw, cell in cells.predicted.items()}
        excluded = frozenset(raw for raw, cell in cells.gold.items() if self.gold[cell.label] is None)
        credited = {}
        for raw_prediction, prediction in cells.predicted.items():
            if prediction.label not in self.credited:
                continue
            for raw_gold, annotation in cells.gold.items():
                entity = self.gold[annotation.label]
                if entity in self.credited[prediction.label]:
                    credited[raw_gold, raw_prediction] = spelled(prediction, entity)
        return Relabelling(gold, predicted, excluded, credited)


def view_of(projection: ModelProjection, surface: Surface, level: Level) -> View:
    """A model whose only label is `PII` is seen at the binary level, whichever is asked for."""
    if projection.is_binary:
        level = Level.BINARY

    def coarsen(name: str) -> str:
        path = surface.taxonomy.entities[name].path
        return path[: level.depth][-1]

    entities = tuple(sorted({coarsen(name) for name in surface.entities}))

    def target(placement: Placement) -> str:
        if placement.entity is None:
            return OUTSIDE
        if placement.is_barred and level is not Level.BINARY:
            return placement.surface or OUTSIDE
        name = coarsen(placement.surface or placement.entity.name)
        if placement.status is Status.DROPPED and name not in entities:
            return OUTSIDE
        return name

    gold: dict[str, str | None] = {}
    for label, placement in projection.gold.items():
        gold[label] = None if placement.status is Status.EXCLUDED else target(placement)
    predicted = {label: target(placement) for label, placement in projection.predicted.items()}
    gold[OUTSIDE] = predicted[OUTSIDE] = OUTSIDE
    credited = {}
    for label, placement in projection.predicted.items():
        if placement.credited:
            credited[label] = frozenset(map(coarsen, placement.credited))
    model = projection.model
    return View(model.name, level, entities, gold, predicted, model.pairs, model.contests, credited)


@dataclass(frozen=True)
class Relabelling:
    """What each raw cell becomes, tags and all. The keys are the file's own cells, with "" for an empty one.

    A row whose raw gold is in `excluded` has left the evaluation, and is `O` on both sides.
    On a row whose (raw gold, raw prediction) is in `credited`, the prediction becomes what is given there.
    """

    gold: Mapping[str, str]
    predicted: Mapping[str, str]
    excluded: frozenset[str]
    credited: Mapping[tuple[str, str], str] = field(default_factory=dict)
    keeps_masks: bool = False

    def with_every_mask(self, cells: Mapping[str, Tagged], keep_tags: bool) -> Relabelling:
        """For a setup, which masks all that it keeps. A prediction that would be dropped is `PII` instead."""
        predicted = dict(self.predicted)
        for raw, cell in cells.items():
            if predicted[raw] == OUTSIDE and cell.label != OUTSIDE:
                predicted[raw] = cell.spell(ROOT) if keep_tags else ROOT
        return Relabelling(self.gold, predicted, excluded=frozenset(), credited=self.credited, keeps_masks=True)

    @property
    def targets(self) -> Targets:
        """For choosing among overlapping spans, whose labels have no tags."""
        gold = {raw: None if raw in self.excluded else name for raw, name in self.gold.items()}
        credited: dict[str, frozenset[str]] = {}
        for (_, prediction), entity in self.credited.items():
            credited[prediction] = credited.get(prediction, frozenset()) | {entity}
        return Targets(gold, self.predicted, credited, self.keeps_masks)
