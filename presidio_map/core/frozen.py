"""Frozen gold: every file's gold must be the locked gold."""

from __future__ import annotations

from collections import Counter

from presidio_map.core.lock import SPANS, GoldCounts, Lock, gold_gaps
from presidio_map.core.projection import Projection
from presidio_map.core.tags import OUTSIDE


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
