"""The mapping as the lockfile last recorded it. It is only ever compared, never used."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from presidio_map._util.caller import option
from presidio_map.core.lock import Slot
from presidio_map.core.placement import Placement, Status
from presidio_map.core.projection import Projection
from presidio_map.core.tags import OUTSIDE


@dataclass(frozen=True)
class Landing:
    """`entity` is `O` for gold that is treated as ordinary text."""

    entity: str | None
    surface: str | None

    def __str__(self) -> str:
        if self.entity is None:
            return "nothing"
        if self.entity in (self.surface, OUTSIDE):
            return self.entity
        if self.surface:
            return f"{self.entity} (scored as {self.surface})"
        return f"{self.entity} (not scored)"


@dataclass(frozen=True)
class Snapshot:
    depth: int
    entities: tuple[str, ...]
    models: tuple[str, ...]
    landings: Mapping[Slot, Landing]


def slot_of(placement: Placement) -> Slot:
    return Slot(placement.model, placement.is_gold, placement.label)


def landing_of(placement: Placement) -> Landing:
    is_plain_text = placement.is_gold and placement.status is Status.SUPPRESSED
    entity = OUTSIDE if is_plain_text else placement.entity_name
    return Landing(entity, placement.surface)


def snapshot_of(projection: Projection) -> Snapshot:
    landings = {slot_of(placement): landing_of(placement) for placement in projection.placements()}
    return Snapshot(projection.surface.depth, projection.surface.entities, tuple(projection.models), landings)


def surface_change(old: Snapshot, new: Snapshot) -> str | None:
    """How the surface moved, as a phrase."""
    gained = sorted(set(new.entities) - set(old.entities))
    lost = sorted(set(old.entities) - set(new.entities))
    parts = []
    if old.depth != new.depth:
        parts.append(f"goes from depth {old.depth} to {new.depth}")
    if gained:
        parts.append(f"gains {', '.join(gained)}")
    if lost:
        parts.append(f"loses {', '.join(lost)}")
    return "; ".join(parts) or None


def moved_labels(old: Snapshot, new: Snapshot) -> list[str]:
    moves = []
    for slot, landing in new.landings.items():
        if slot in old.landings and old.landings[slot] != landing:
            moves.append(f"{slot} moves from {old.landings[slot]} to {landing}")
    return moves


def drift(old: Snapshot | None, new: Snapshot) -> list[str]:
    """Why the recorded mapping is out of date. Other counts, and labels that have gone, are no reason."""
    if old is None:
        return ["nothing is locked yet"]
    reasons = []
    for name in new.models:
        if name not in old.models:
            hint = f"{option('model')} names a file after one of: {', '.join(old.models)}"
            reasons.append(f"the model {name} is new ({hint})")
    for slot in new.landings:
        is_known_side = slot.model is None or slot.model in old.models
        if is_known_side and slot not in old.landings:
            reasons.append(f"the label {slot} is new")
    change = surface_change(old, new)
    if change:
        reasons.append(f"the surface {change}")
    return reasons + moved_labels(old, new)
