"""The gold labels that need no hiding, because the user said so. A crosswalk can't excuse a label."""

from __future__ import annotations

from typing import NamedTuple

from presidio_map.core.decisions.model import GOLD
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.tags import OUTSIDE


class ExcusedLabels(NamedTuple):
    """Raw gold labels, sorted.

    Attributes:
        ordinary: Those mapped to `O`. They are ordinary text, so masking them costs precision.
        left_out: Those mapped to null. They leave the evaluation, so masking them costs nothing.
    """

    ordinary: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()


def excused_labels(mapping: LabelMapping, model: str) -> ExcusedLabels:
    targets = {}
    for label in sorted(mapping.model(model).gold):
        override = mapping.rules.override(label, GOLD)
        if override is not None:
            targets[label] = mapping.rules.target(override)
    ordinary = tuple(label for label, target in targets.items() if target == OUTSIDE)
    left_out = tuple(label for label, target in targets.items() if target is None)
    return ExcusedLabels(ordinary, left_out)
