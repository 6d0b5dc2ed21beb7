"""The mapping itself: an entry for each label on each side."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from presidio_map.core.lock import Model, Source, Vocabulary
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement
from presidio_map.core.projection import ModelProjection
from presidio_map.core.view import Level, view_of


class TableEntry(NamedTuple):
    """`target` is what `export` writes for the label, or None for gold whose rows leave the evaluation."""

    placement: Placement
    target: str | None


def table_entries(mapping: LabelMapping, models: Sequence[str], level: Level) -> list[TableEntry]:
    """The locked gold's labels, then each model's."""
    projection = mapping.require_projection()
    projected = [mapping.model(name) for name in models]
    if projected and all(model.is_binary for model in projected):
        level = Level.BINARY

    gold_alone = ModelProjection(Model("", Source(), Vocabulary(), {}), projection.gold, {})
    view = view_of(gold_alone, projection.surface, level)
    entries = [TableEntry(placement, view.gold[label]) for label, placement in projection.gold.items()]
    for model in projected:
        view = view_of(model, projection.surface, level)
        entries += [TableEntry(placement, view.gold[placement.label]) for placement in model.later_gold]
        entries += [TableEntry(placement, view.predicted[label]) for label, placement in model.predicted.items()]
    return entries
