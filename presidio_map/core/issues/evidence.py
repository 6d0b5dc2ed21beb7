"""What the counts say about a label: the gold under it, the predictions on it, and who else has it."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import cached_property

from presidio_map.core.placement import Placement, Status
from presidio_map.core.projection import Projection
from presidio_map.taxonomy.model import ROOT, fold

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
