"""The gold labels with a rule of their own: those that need no hiding, and the secrets, whose symbols need it too."""

from __future__ import annotations

from typing import NamedTuple

from presidio_map.core.decisions.model import GOLD
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.tags import OUTSIDE
from presidio_map.scoring.redaction.forgiven import redaction_data


class ExcusedLabels(NamedTuple):
    """Raw gold labels, sorted.

    Attributes:
        ordinary: Those mapped to `O`. They are ordinary text, so masking them costs precision.
        left_out: Those mapped to null. They leave the evaluation, so masking them costs nothing.
    """

    ordinary: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()

    @property
    def labels(self) -> list[str]:
        return sorted([*self.ordinary, *self.left_out])


def excused_labels(mapping: LabelMapping, model: str) -> ExcusedLabels:
    """By a decision for the gold alone. One for both sides may have been meant for a model's label of that name."""
    targets = {}
    for label in sorted(mapping.model(model).gold):
        override = mapping.rules.override(label, GOLD)
        if override is not None and override.scope == GOLD:
            targets[label] = mapping.rules.target(override)
    ordinary = tuple(label for label, target in targets.items() if target == OUTSIDE)
    left_out = tuple(label for label, target in targets.items() if target is None)
    return ExcusedLabels(ordinary, left_out)


def secret_labels(mapping: LabelMapping, model: str) -> tuple[str, ...]:
    """Those that were identified as a secret, such as a password, or that a decision maps to one."""
    secrets = {item.text("an entity") for item in redaction_data()["secrets"].items("`secrets`")}
    labels = []
    for label, placement in sorted(mapping.model(model).gold.items()):
        identified = mapping.taxonomy.entities.get(placement.pin.entity or "")
        if any(entity and secrets.intersection(entity.path) for entity in (identified, placement.entity)):
            labels.append(label)
    return tuple(labels)
