"""Every label of every model in its place: the projection of one lock under one set of decisions."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from presidio_map.core.decisions.model import BOTH, Rulebook
from presidio_map.core.lock import DepthFrom, Lock, Model
from presidio_map.core.placement import Placement, Status, decide_column, place_gold, place_predictions
from presidio_map.core.surface import Surface, derive_surface, vote
from presidio_map.core.tags import OUTSIDE


@dataclass(frozen=True)
class ModelProjection:
    """`gold` has the labels of this model's own file, so it can differ from the locked gold."""

    model: Model
    gold: Mapping[str, Placement]
    predicted: Mapping[str, Placement]

    @property
    def name(self) -> str:
        return self.model.name

    @property
    def is_binary(self) -> bool:
        return any(row.status is Status.BINARY for row in self.predicted.values())

    @property
    def later_gold(self) -> list[Placement]:
        return [row for row in self.gold.values() if row.model]

    @cached_property
    def landings(self) -> dict[str, Counter[str | None]]:
        """For each predicted label, its tokens by the gold's surface entity: None where that is O or unresolved."""
        landings: dict[str, Counter[str | None]] = defaultdict(Counter)
        for (gold, predicted), tokens in sorted(self.model.pairs.items()):
            row = self.gold.get(gold)
            if predicted != OUTSIDE and not (row and row.status is Status.EXCLUDED):
                landings[predicted][row.surface if row and row.status is not Status.OFF_SURFACE else None] += tokens
        return landings

    @cached_property
    def hits(self) -> int:
        return sum(self.landings[label][row.surface] for label, row in self.predicted.items() if row.surface)


@dataclass(frozen=True)
class Projection:
    """`lock` has a provisional depth brought up to date. `voted` is what the vote would give today."""

    lock: Lock
    surface: Surface
    voted: int
    gold: Mapping[str, Placement]
    models: Mapping[str, ModelProjection]

    def placements(self) -> Iterator[Placement]:
        yield from self.gold.values()
        for model in self.models.values():
            yield from model.later_gold
            yield from model.predicted.values()


def project(lock: Lock, rules: Rulebook) -> Projection:
    gold = decide_column(lock.gold.vocabulary.labels, lock.gold.counts, None, True, rules)
    voted = vote((row.entity, row.tokens) for row in gold.values() if row.entity)
    if lock.depth_from is DepthFrom.PROVISIONAL:
        is_open = any(row.entity is None and not row.is_silenced for row in gold.values())
        lock = replace(lock, depth=voted, depth_from=DepthFrom.PROVISIONAL if is_open else DepthFrom.VOTE)
    later = {name: _later_gold(model, lock, rules) for name, model in lock.models.items()}
    shaping = [*gold.values()]
    shaping += [row for name, rows in later.items() for row in rows.values() if _is_adopted(row, lock.models[name])]
    entities = [row.entity for row in shaping if row.entity]
    covers = [name for row in shaping for name in row.covers]
    surface = derive_surface(entities, covers, lock.depth, rules.broadened, rules.taxonomy)

    gold = {label: place_gold(row, surface) for label, row in gold.items()}
    models = {}
    for name, model in sorted(lock.models.items()):
        known = gold | {label: place_gold(row, surface) for label, row in later[name].items()}
        predicted = decide_column(model.vocabulary.labels, model.predicted_counts, name, False, rules)
        own_gold = {label: known[label] for label in model.gold_counts if label != OUTSIDE}
        models[name] = ModelProjection(model, own_gold, place_predictions(predicted, surface, rules))
    return Projection(lock, surface, voted, gold, models)


def _later_gold(model: Model, lock: Lock, rules: Rulebook) -> dict[str, Placement]:
    if not model.later_gold.labels:
        return {}
    pins = {label: pin for label, pin in lock.gold.vocabulary.labels.items() if label in model.gold_counts}
    vocabulary = decide_column(pins | dict(model.later_gold.labels), model.gold_counts, model.name, True, rules)
    return {label: vocabulary[label] for label in model.later_gold.labels}


def _is_adopted(row: Placement, model: Model) -> bool:
    """Whether a decision has made a later file's gold label part of the surface."""
    if row.override is None:
        return False
    return row.override.scope != BOTH or model.inherited.get(row.label) != row.entity_name
