"""What the counts say about a label, and the options that its issues offer."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from presidio_map._util.caller import option, override
from presidio_map._util.phrases import plural
from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.recorded import BOTH, Scope
from presidio_map.core.issues.issue import LABELS, Option, Relock, joined, named_slots
from presidio_map.core.placement import Placement, Status, place_prediction
from presidio_map.core.projection import ModelProjection, Projection
from presidio_map.core.snapshot import slot_of
from presidio_map.core.tags import OUTSIDE
from presidio_map.taxonomy.hierarchy import ROOT, fold

MIN_EVIDENCE = 10  # tokens; fewer are too few to raise an issue on, or to offer another branch
_MIN_AGAINST_NAME = 3  # tokens


class Evidence:
    def __init__(self, projection: Projection) -> None:
        self.projection = projection
        self.surface = projection.surface
        self.entities = projection.surface.taxonomy.entities
        self._namesakes: dict[str, list[Placement]] = {}  # by each spelling
        by_folded_label: dict[str, list[Placement]] = defaultdict(list)
        for placement in projection.placements():
            namesakes = by_folded_label[fold(placement.label)]
            namesakes.append(placement)
            self._namesakes[placement.label] = namesakes

    def namesakes(self, label: str) -> list[Placement]:
        """This label on every side that has it."""
        return self._namesakes[label]

    def landings(self, placement: Placement) -> Counter[str | None]:
        """A predicted label's tokens, by the gold's surface entity under them."""
        if placement.is_gold or placement.model is None:
            return Counter()
        return self.projection.models[placement.model].landings[placement.label]

    def mostly_on(self, placement: Placement) -> str | None:
        """The surface entity under more than half of a predicted label's tokens."""
        return _majority(self.landings(placement))

    def supported_by_tokens(self, placement: Placement) -> str | None:
        """The entity that most of a label's tokens speak for: the gold under it, or what some model predicts on it."""
        tallies = self.predictions_on(placement) if placement.is_gold else [self.landings(placement)]
        support: Counter[str] = Counter()
        for tokens in tallies:
            name = _majority(tokens)
            if name and tokens[name] >= self._least_support(placement, name):
                support[name] += tokens[name]
        return min(support, key=lambda name: (-support[name], name), default=None)

    def _least_support(self, placement: Placement, entity: str) -> int:
        """A few tokens don't outweigh a label's name, unless they are all that the gold has."""
        if placement.status is Status.UNRESOLVED:
            return 1
        named = placement.entity
        is_other_branch = named is not None and named.name != ROOT and named.branch != self.entities[entity].branch
        least = MIN_EVIDENCE if is_other_branch else _MIN_AGAINST_NAME
        if placement.is_gold or placement.model is None:
            return min(least, placement.tokens)
        return min(least, self.projection.models[placement.model].gold_tokens[entity])

    def predictions_on(self, gold: Placement) -> list[Counter[str | None]]:
        """For each model, what it predicts on a gold label's tokens, at the surface's depth."""
        return list(self._predictions_by_gold[gold.label].values())

    @cached_property
    def _predictions_by_gold(self) -> dict[str, dict[str, Counter[str | None]]]:
        counts: dict[str, dict[str, Counter[str | None]]] = defaultdict(lambda: defaultdict(Counter))
        for model in self.projection.models.values():
            entities = {
                label: self.surface.lift(placement.entity)
                for label, placement in model.predicted.items()
                if placement.entity
            }
            for (gold_label, label), tokens in model.pairs.items():
                counts[gold_label][model.name][entities.get(label)] += tokens
        return counts


def _majority(tokens_by_entity: Counter[str | None]) -> str | None:
    total = tokens_by_entity.total()
    return next((name for name, tokens in tokens_by_entity.items() if 2 * tokens > total), None)


class FixBuilder(Evidence):
    def __init__(self, projection: Projection) -> None:
        super().__init__(projection)
        self._broadenings: dict[str, Option] = {}

    def shared_scope(self, placement: Placement) -> Scope:
        """Everyone's scope if the label means the same, or nothing, to all who have it. Otherwise its own side's."""
        for other in self.namesakes(placement.label):
            is_alike = other.entity == placement.entity and other.is_silenced == placement.is_silenced
            has_own_override = other.override is not None and other.override.scope != BOTH
            if has_own_override or not is_alike:
                return placement.scope
        return BOTH

    def map_to(self, placement: Placement, target: str, scope: Scope) -> Option:
        change = Change.mapping(placement.label, target, scope)
        effect = self._gold_effect(placement, target) if placement.is_gold else self._hits(placement, target)
        return self._option(placement, f"Map {LABELS} to {target}", effect, change)

    def add_to_surface(self, gold: Placement, target: str) -> Option:
        change = Change.mapping(gold.label, target, gold.scope)
        return self._option(gold, f"Score {LABELS} too, as {target}", self._gold_effect(gold, target), change)

    def narrow_gold(self, gold: Placement, target: str) -> Option:
        """Every label of the gold's general entity moves with it, or the models' would then be ambiguous."""
        alike = [other for other in self.projection.placements() if other.entity == gold.entity]
        labels = dict.fromkeys(other.label for other in alike if self.shared_scope(other) == BOTH)
        if gold.label not in labels:
            return self.map_to(gold, target, gold.scope)
        change = Change(targets=tuple((label, target) for label in labels))
        return self._option(gold, f"Map {LABELS} to {target}", self._gold_effect(gold, target), change)

    def map_by_hand(self, placement: Placement, scope: Scope) -> Option:
        how = override(placement.label, scope.gold)
        namesakes = self.namesakes(placement.label)
        subject = "it"
        if len(namesakes) > 1 and scope.model:
            how += f" and {option('model', scope.model)}"
        elif len(namesakes) > 1 and scope == BOTH:
            subject = named_slots(map(slot_of, namesakes))
        return Option(f"Map {subject} to an entity of your choice, with {how}.")

    def confirm(self, placement: Placement, entity: str, scope: Scope) -> Option:
        change = Change.mapping(placement.label, entity, scope)
        return self._option(placement, f"Confirm that {LABELS} is {entity}", "no score changes", change)

    def suppress(self, placement: Placement, scope: Scope | None = None) -> Option:
        change = Change.mapping(placement.label, None, scope or placement.scope)
        tokens = plural(placement.tokens, "token")
        if placement.is_gold:
            effect = f"no hit, miss or false alarm on its {tokens}"
            return self._option(placement, f"Leave {LABELS} out of the evaluation", effect, change)
        return self._option(placement, f"Suppress {LABELS}", f"no hit and no false alarm from its {tokens}", change)

    def as_plain_text(self, gold: Placement) -> Option:
        change = Change.mapping(gold.label, OUTSIDE, gold.scope)
        return self._option(gold, f"Treat {LABELS} as ordinary text", "a prediction there is a false alarm", change)

    def suppress_for_models(self, gold: Placement) -> Option:
        predicted = [other for other in self.namesakes(gold.label) if not other.is_gold]
        models = tuple(other.model for other in predicted if other.model)
        outcome = "back in the evaluation" if gold.pin.entity else "left with no entity, for you to decide next"
        description = f"Suppress it for the model only: the gold's label is {outcome} ({plural(gold.tokens, 'token')})."
        return Option(description, Change(((gold.label, None),), undo=(gold.label,), models=models))

    def accept(self, placement: Placement, wording: str, effect: str, reason: str) -> Option:
        models = (placement.model,) if placement.model else ()
        change = Change(accept=(placement.label,), reason=reason, models=models)
        description = f"{wording.replace(LABELS, 'it')}: {effect}."
        return Option(description, change, wording=wording, slots=(slot_of(placement),))

    def credit(self, placement: Placement) -> Option:
        landings = self.landings(placement)
        gained = sum(landings[name] for name in placement.wider)
        wording = f"Count {LABELS} for {joined(placement.wider)} too, as its scheme intends"
        change = Change(credit=(placement.label,), models=(placement.model,) if placement.model else ())
        return self._option(placement, wording, f"{plural(gained, 'hit')} more", change)

    def relock(self, model: str) -> Option:
        path = self.projection.models[model].model.source.path
        frozen = ", and it is frozen in the old gold's place" if self.projection.is_gold_frozen else ""
        description = f"Lock the gold of {model} instead: the surface is derived from it, for every model{frozen}."
        if path is None:
            return Option(f"{description} Analyze it with {option('relock', True)}.")
        return Option(description, Relock(path, model))

    def broaden(self, name: str) -> Option:
        if name not in self._broadenings:
            gains = {model.name: self._gained_by_broadening(model, name) for model in self.projection.models.values()}
            effect = "no model gains a hit"
            if any(gains.values()):
                effect = "hits go " + ", ".join(f"{gained:+,} for {model}" for model, gained in gains.items())
            wording = f"Score all of {name} as one entity"
            if any(name in self.surface.ancestors(split) for split in self.surface.split):
                wording += ", and end the splits in it"
            self._broadenings[name] = Option(f"{wording}: {effect}.", Change(broaden=(name,)), wording=wording)
        return self._broadenings[name]

    def _option(self, placement: Placement, wording: str, effect: str, change: Change) -> Option:
        slots = tuple(map(slot_of, self.decided_by(change)))
        subject = "it" if slots == (slot_of(placement),) else named_slots(slots)
        return Option(f"{wording.replace(LABELS, subject)}: {effect}.", change, wording=wording, slots=slots)

    def decided_by(self, change: Change) -> Sequence[Placement]:
        """The labels, each on its side, that a change about labels would decide."""
        named = [placement for label in change.labels for placement in self.namesakes(label)]
        if change.in_gold:
            return [placement for placement in named if placement.is_gold]
        if change.models:
            return [placement for placement in named if not placement.is_gold and placement.model in change.models]
        return named

    def _gold_effect(self, gold: Placement, target: str) -> str:
        lifted = self.surface.lift(self.entities[target])
        effect = f"every model must find the gold's {plural(gold.tokens, 'token')} as {lifted}"
        agreeing = sum(tokens[lifted] for tokens in self.predictions_on(gold))
        if agreeing > 1:
            effect += f" ({plural(agreeing, 'prediction')} already do)"
        return effect

    def _hits(self, placement: Placement, target: str) -> str:
        entity = self.entities[target]
        placed = place_prediction(replace(placement, entity=entity), entity, self.surface)
        if placed.status is Status.AMBIGUOUS:
            return "no hits until it is narrowed or its branch is broadened"
        if placed.status is Status.OFF_SURFACE:
            return f"no hits, as the gold has no {placed.surface}"
        landings = self.landings(placement)
        hits = landings[placed.surface]
        return f"{plural(hits, 'hit')} and {plural(landings.total() - hits, 'false alarm')}"

    def _gained_by_broadening(self, model: ModelProjection, name: str) -> int:
        gained = 0
        for label, placement in model.predicted.items():
            if placement.entity is None or placement.is_barred or name not in placement.entity.path:
                continue
            hit_today = (placement.surface, *placement.credited)
            for gold, tokens in model.landings[label].items():
                if gold and gold not in hit_today and name in self.entities[gold].path:
                    gained += tokens
        return gained
