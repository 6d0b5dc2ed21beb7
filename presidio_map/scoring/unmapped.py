"""Labels as they are written: the figure that a paper reports."""

from __future__ import annotations

from dataclasses import dataclass, replace

from presidio_map.core.decisions.model import Decisions
from presidio_map.core.issues.model import Issue
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Level, View
from presidio_map.taxonomy.model import ROOT


@dataclass(frozen=True)
class Unmapped(LabelMapping):
    """A mapping that takes each untagged label to itself. No decision applies, and so there are no issues."""

    @classmethod
    def of(cls, mapping: LabelMapping) -> Unmapped:
        decisions = mapping.decisions
        kept = Decisions(extend=decisions.extend, freeze_gold=decisions.freeze_gold, setups=decisions.setups)
        undecided = build_mapping(kept, mapping.lock, mapping.taxonomy)
        return cls(undecided.decisions, undecided.rules, undecided.projection)

    def issues_of(self, *models: str, level: Level = Level.DETAILED) -> list[Issue]:
        return []

    def caveats(self, *models: str) -> list[str]:
        return []

    def view(self, model: str, level: Level = Level.DETAILED) -> View:
        def target(label: str) -> str:
            return ROOT if level is Level.BINARY and label != OUTSIDE else label

        mapped = super().view(model, level)
        gold = {label: target(label) for label in mapped.gold}
        predicted = {label: target(label) for label in mapped.predicted}
        entities = tuple(sorted(set(gold.values()) - {OUTSIDE}))
        return replace(mapped, level=level, entities=entities, gold=gold, predicted=predicted)
