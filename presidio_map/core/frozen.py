"""Frozen gold: every file's gold must have the counts of the locked gold."""

from __future__ import annotations

from collections import Counter

from presidio_map.core.lock import GoldCounts, Lock, gold_gaps
from presidio_map.core.projection import Projection
from presidio_map.core.tags import OUTSIDE


def count_changes(old: GoldCounts, new: GoldCounts) -> list[str]:
    """A phrase for each label whose tokens differ, such as "PERSON from 10 to 8"."""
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
    return changes


def frozen_drift(before: Lock | None, projection: Projection) -> list[str]:
    """Why frozen gold makes the lockfile out of date. `before` is the lock as it was committed."""
    if before is None or not projection.is_gold_frozen:
        return []
    reasons = []
    for name, model in projection.lock.models.items():
        changes = count_changes(before.gold.all_counts, model.all_gold_counts)
        if changes:
            reasons.append(f"the gold is frozen, and its tokens in {name} have changed: {', '.join(changes)}")
    return reasons


def refrozen(before: Lock | None, projection: Projection) -> list[str]:
    """A remark, if a relock has put other gold in the place of the frozen gold."""
    if before is None or not projection.is_gold_frozen:
        return []
    changes = count_changes(before.gold.all_counts, projection.lock.gold.all_counts)
    if not changes:
        return []
    return [f"The frozen gold is replaced, and the new gold is frozen in its place. Tokens: {', '.join(changes)}."]
