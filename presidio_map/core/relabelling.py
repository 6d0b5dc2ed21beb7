"""The finished mapping for one file, in the form that a writer or a query needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from presidio_map.core.counts import Targets
from presidio_map.core.tags import OUTSIDE, Tagged
from presidio_map.taxonomy.model import ROOT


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

    def with_every_mask(self, cells: Mapping[str, Tagged], keep_tags: bool) -> "Relabelling":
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
