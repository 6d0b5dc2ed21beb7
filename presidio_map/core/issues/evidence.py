"""What the counts say about a label: the gold under it, the predictions on it, and who else has it."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import cached_property

from presidio_map.core.placement import Placement
from presidio_map.core.projection import Projection
from presidio_map.taxonomy.model import fold

MIN_EVIDENCE = 10  # tokens; fewer are too few to raise an issue on


class Evidence:
    def __init__(self, projection: Projection) -> None:
        self.projection = projection
        self.surface = projection.surface
        self.entities = projection.surface.taxonomy.entities
        self._namesakes: dict[str, list[Placement]] = defaultdict(list)
        for placement in projection.placements():
            self._namesakes[fold(placement.label)].append(placement)

    def namesakes(self, label: str) -> list[Placement]:
        """This label on every side that has it."""
        return self._namesakes[fold(label)]

    def landings(self, placement: Placement) -> Counter[str | None]:
        """A predicted label's tokens, by the gold's surface entity under them."""
        if placement.is_gold or placement.model is None:
            return Counter()
        return self.projection.models[placement.model].landings[placement.label]

    def mostly_on(self, placement: Placement) -> str | None:
        """The surface entity under more than half of a predicted label's tokens."""
        return _majority(self.landings(placement))

    def predictions_on(self, gold: Placement) -> Counter[str | None]:
        """What all the models predict on a gold label's tokens, at the surface's depth."""
        return self._predictions_by_gold[gold.label]

    def mostly_predicted_as(self, gold: Placement) -> str | None:
        """The entity that the models, taken together, give to more than half of a gold label's tokens."""
        return _majority(self.predictions_on(gold))

    @cached_property
    def _predictions_by_gold(self) -> dict[str, Counter[str | None]]:
        counts: dict[str, Counter[str | None]] = defaultdict(Counter)
        for model in self.projection.models.values():
            for (gold_label, label), tokens in model.pairs.items():
                placement = model.predicted.get(label)
                entity = self.surface.lift(placement.entity) if placement and placement.entity else None
                counts[gold_label][entity] += tokens
        return counts


def _majority(tokens_by_entity: Counter[str | None]) -> str | None:
    total = tokens_by_entity.total()
    return next((name for name, tokens in tokens_by_entity.items() if 2 * tokens > total), None)
