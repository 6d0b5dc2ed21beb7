"""The mapping as the lockfile last recorded it. It is only ever compared, never used."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from presidio_map.core.lock import Slot
from presidio_map.core.placement import Placement, Status
from presidio_map.core.projection import Projection
from presidio_map.core.tags import OUTSIDE


class Landing(NamedTuple):
    """`entity` is `O` for gold that is treated as ordinary text."""

    entity: str | None
    surface: str | None

    def __str__(self) -> str:
        if self.entity in (None, self.surface, OUTSIDE):
            return self.entity or "nothing"
        return f"{self.entity} (scored as {self.surface})" if self.surface else f"{self.entity} (not scored)"


@dataclass(frozen=True)
class Snapshot:
    depth: int
    entities: tuple[str, ...]
    models: tuple[str, ...]
    landings: Mapping[Slot, Landing]


def slot_of(row: Placement) -> Slot:
    return Slot(row.model, row.is_gold, row.label)


def landing_of(row: Placement) -> Landing:
    return Landing(OUTSIDE if row.is_gold and row.status is Status.SUPPRESSED else row.entity_name, row.surface)


def snapshot_of(projection: Projection) -> Snapshot:
    landings = {slot_of(row): landing_of(row) for row in projection.placements()}
    return Snapshot(projection.surface.depth, projection.surface.entities, tuple(projection.models), landings)


def surface_change(old: Snapshot, new: Snapshot) -> str | None:
    """How the surface moved, as a phrase."""
    gained, lost = sorted({*new.entities} - {*old.entities}), sorted({*old.entities} - {*new.entities})
    parts = [
        f"goes from depth {old.depth} to {new.depth}" if old.depth != new.depth else "",
        f"gains {', '.join(gained)}" if gained else "",
        f"loses {', '.join(lost)}" if lost else "",
    ]
    return "; ".join(filter(None, parts)) or None


def moved_labels(old: Snapshot, new: Snapshot) -> list[str]:
    return [
        f"{slot} moves from {old.landings[slot]} to {landing}"
        for slot, landing in new.landings.items()
        if old.landings.get(slot, landing) != landing
    ]


def drift(old: Snapshot | None, new: Snapshot) -> list[str]:
    """Why the recorded mapping is out of date. Other counts, and labels that have gone, are no reason."""
    if old is None:
        return ["nothing is locked yet"]
    known = (None, *old.models)
    reasons = [
        f"the model {name} is new (--model names a file after one of: {', '.join(old.models)})"
        for name in new.models
        if name not in known
    ]
    reasons += [f"the label {slot} is new" for slot in new.landings if slot not in old.landings and slot.model in known]
    if change := surface_change(old, new):
        reasons.append(f"the surface {change}")
    return reasons + moved_labels(old, new)
