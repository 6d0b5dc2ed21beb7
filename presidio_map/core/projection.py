"""Every label of every model in its place: the projection of one lock under one set of decisions."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from presidio_map.core.counts import Pairs, Targets, settled_pairs
from presidio_map.core.decisions.recorded import BOTH, CheckedDecisions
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
        return any(placement.status is Status.BINARY for placement in self.predicted.values())

    @property
    def later_gold(self) -> list[Placement]:
        """The gold labels of this file that the locked gold lacks."""
        return [placement for placement in self.gold.values() if placement.model]

    @cached_property
    def pairs(self) -> Pairs:
        """Tokens by (gold label, predicted label), with overlapping spans settled under this mapping."""
        if not self.model.contests:
            return self.model.pairs
        gold: dict[str, str | None] = {}
        for label, placement in self.gold.items():
            gold[label] = None if placement.status is Status.EXCLUDED else _target(placement)
        predicted = {label: _target(placement) for label, placement in self.predicted.items()}
        credited = {label: frozenset(placement.credited) for label, placement in self.predicted.items()}
        return settled_pairs(self.model.counts, Targets(gold, predicted, credited))

    @cached_property
    def landings(self) -> dict[str, Counter[str | None]]:
        """For each predicted label, its tokens by the gold's surface entity: None where the gold has none there."""
        excluded = {label for label, gold in self.gold.items() if gold.status is Status.EXCLUDED}
        entities = {label: gold.surface for label, gold in self.gold.items() if gold.status is not Status.OFF_SURFACE}
        landings: dict[str, Counter[str | None]] = defaultdict(Counter)
        for (gold_label, label), tokens in self.pairs.items():
            if label != OUTSIDE and gold_label not in excluded:
                landings[label][entities.get(gold_label)] += tokens
        return landings

    @cached_property
    def gold_tokens(self) -> Counter[str | None]:
        """This file's gold tokens by surface entity."""
        tokens: Counter[str | None] = Counter()
        for (label, _), count in self.pairs.items():
            if label in self.gold:
                tokens[self.gold[label].surface] += count
        return tokens


def _target(placement: Placement) -> str:
    """What a label competes as. One that has no place yet stands for itself."""
    if placement.status in (Status.SUPPRESSED, Status.DROPPED):
        return OUTSIDE
    return placement.surface or placement.label


@dataclass(frozen=True)
class Projection:
    """`lock` has a provisional depth brought up to date. `voted` is what the vote would give today."""

    lock: Lock
    surface: Surface
    voted: int
    gold: Mapping[str, Placement]
    models: Mapping[str, ModelProjection]
    is_gold_frozen: bool = False

    def placements(self) -> Iterator[Placement]:
        yield from self.gold.values()
        for model in self.models.values():
            yield from model.later_gold
            yield from model.predicted.values()


def project(lock: Lock, rules: CheckedDecisions) -> Projection:
    gold = decide_column(lock.gold.vocabulary.labels, lock.gold.tokens, None, True, rules)
    voted = vote((placement.entity, placement.tokens) for placement in gold.values() if placement.entity)
    if lock.depth_from is DepthFrom.PROVISIONAL:
        is_open = any(placement.entity is None and not placement.is_silenced for placement in gold.values())
        lock = replace(lock, depth=voted, depth_from=DepthFrom.PROVISIONAL if is_open else DepthFrom.VOTE)

    later_gold = {name: _later_gold(model, lock, rules) for name, model in lock.models.items()}
    shaping = list(gold.values())
    for name, placements in later_gold.items():
        shaping += [placement for placement in placements.values() if _is_adopted(placement, lock.models[name])]
    surface = _surface(shaping, lock, rules)

    gold = _placed(gold, surface)
    models = {}
    for name, model in sorted(lock.models.items()):
        known_gold = gold | _placed(later_gold[name], surface)
        own_gold = {label: known_gold[label] for label in model.gold_counts if label != OUTSIDE}
        predicted = decide_column(model.vocabulary.labels, model.predicted_tokens, name, False, rules)
        models[name] = ModelProjection(model, own_gold, place_predictions(predicted, surface, rules))
    return Projection(lock, surface, voted, gold, models, rules.freeze_gold)


def _surface(gold: list[Placement], lock: Lock, rules: CheckedDecisions) -> Surface:
    empty = Surface(rules.taxonomy, lock.taxonomy_version, lock.depth, rules.broadened, rules.split)
    entities = [placement.entity for placement in gold if placement.entity]
    covers = [name for placement in gold for name in placement.covers]
    return derive_surface(empty, entities, covers)


def _placed(gold: Mapping[str, Placement], surface: Surface) -> dict[str, Placement]:
    return {label: place_gold(placement, surface) for label, placement in gold.items()}


def _later_gold(model: Model, lock: Lock, rules: CheckedDecisions) -> dict[str, Placement]:
    if not model.later_gold.labels:
        return {}
    pins = {label: pin for label, pin in lock.gold.vocabulary.labels.items() if label in model.gold_counts}
    pins.update(model.later_gold.labels)
    placements = decide_column(pins, model.gold_tokens, model.name, True, rules)
    return {label: placements[label] for label in model.later_gold.labels}


def _is_adopted(placement: Placement, model: Model) -> bool:
    """Whether a decision has made a later file's gold label part of the surface."""
    if placement.override is None:
        return False
    is_inherited = model.inherited.get(placement.label) == placement.entity_name
    return placement.override.scope != BOTH or not is_inherited
