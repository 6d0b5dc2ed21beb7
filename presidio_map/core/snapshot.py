"""The mapping and the gold as the lockfile last recorded them. They are only ever compared, never used."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from presidio_map._util.caller import option
from presidio_map.core.lock import SPANS, GoldCounts, Lock, Slot, gold_gaps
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


def count_changes(old: GoldCounts, new: GoldCounts) -> list[str]:
    """A phrase for each label whose tokens differ, such as "PERSON from 10 to 8". If none do, what the digests show."""
    before = Counter(old.first)
    after = Counter(new.first)
    if old.nested is not None and new.nested is not None:
        before.update(old.nested)
        after.update(new.nested)
    changes = []
    for label in gold_gaps(old, new):
        name = "plain text" if label == OUTSIDE else label
        if before[label] == after[label]:
            changes.append(f"{name} overlaps other spans differently")
        else:
            changes.append(f"{name} from {before[label]:,} to {after[label]:,}")
    return changes or _digest_changes(old, new)


def _digest_changes(old: GoldCounts, new: GoldCounts) -> list[str]:
    if not old.digests or not new.digests:
        return []
    forms = sorted(old.digests.keys() & new.digests.keys())
    if not forms:
        return [f"it was read as {min(old.digests)} and is now read as {min(new.digests)}, which can't be compared"]
    before, after = old.digests[forms[0]], new.digests[forms[0]]
    if before.spans != after.spans:
        return ["the counts are the same, but a span has moved or the text has changed"]
    # A model's token table may well leave a column of the gold out, and then no score can depend on it.
    has_fields = forms[0] == SPANS or (before.span_fields and after.span_fields)
    if has_fields and before.span_fields != after.span_fields:
        return ["a field of a span has changed"]
    return []


def frozen_drift(before: Lock | None, projection: Projection) -> list[str]:
    """Why frozen gold makes the lockfile out of date. `before` is the lock as it was committed."""
    if before is None or not projection.is_gold_frozen:
        return []
    reasons = []
    for name, model in projection.lock.models.items():
        changes = count_changes(before.gold.all_counts, model.all_gold_counts)
        if changes:
            reasons.append(f"the gold is frozen, and it has changed in {name}: {', '.join(changes)}")
    return reasons


def refrozen(before: Lock | None, projection: Projection) -> list[str]:
    """A remark, if a relock has put other gold in the place of the frozen gold, or if that has gained a digest."""
    if before is None or not projection.is_gold_frozen:
        return []
    old, new = before.gold, projection.lock.gold
    changes = count_changes(old.all_counts, new.all_counts)
    if changes:
        return [f"The frozen gold is replaced, and the new gold is frozen in its place: {', '.join(changes)}."]
    gained = sorted(new.digests.keys() - old.digests.keys())
    return [f"The frozen gold had no digest of its {form}. It is now frozen as they are today." for form in gained]
