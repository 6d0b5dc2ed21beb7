"""The rules about a model's file as a whole."""

from __future__ import annotations

from collections.abc import Iterator

from presidio_map._util.phrases import plural
from presidio_map.core.decisions.change import Change
from presidio_map.core.frozen import count_changes
from presidio_map.core.issues.fixes import FixBuilder
from presidio_map.core.issues.model import Issue, IssueType, Option, Severity
from presidio_map.core.lock import gold_gaps
from presidio_map.core.placement import Status
from presidio_map.core.projection import ModelProjection
from presidio_map.core.tags import OUTSIDE


def other_counts(model: ModelProjection, fixes: FixBuilder) -> Iterator[Issue]:
    """A note, unless the gold is frozen."""
    locked = fixes.projection.lock.gold.all_counts
    gaps = gold_gaps(locked, model.model.all_gold_counts)
    changes = count_changes(locked, model.model.all_gold_counts)
    labels = [label for label in gaps if label != OUTSIDE]
    if changes and fixes.projection.is_gold_frozen:
        severity = Severity.WARNING
        message = f"The gold is frozen, but it has changed in this file: {', '.join(changes)}."
        options = [
            Option("Restore the gold, and analyze the file again."),
            fixes.relock(model.name),
            Option("Let the gold change: it then blocks nothing.", Change(freeze_gold=False)),
        ]
    elif not gaps:
        return
    elif any(gold.status is Status.OFF_SURFACE for gold in model.later_gold):
        return  # that label's own warning says it
    else:
        severity = Severity.INFO
        changed = ", ".join(labels) or "plain text"
        message = f"The gold in this file has other counts than the locked gold, for {changed}."
        options = [fixes.relock(model.name)]
    yield Issue(IssueType.GOLD_MISMATCH, severity, model.name, labels, sum(gaps.values()), message, options, True)


def never_predicted(model: ModelProjection, fixes: FixBuilder) -> Iterator[Issue]:
    if model.is_binary:
        return
    reached: set[str | None] = set()
    for placement in model.predicted.values():
        # An open collision may yet be settled for any of its candidates.
        reached.update([placement.surface], placement.candidates, placement.credited)

    for name in fixes.surface.entities:
        if name in reached:
            continue
        labels = [label for label, gold in model.gold.items() if gold.surface == name] or [name]
        tokens = model.gold_tokens[name]
        message = f"The model never predicts {name}, so it has {plural(tokens, 'miss')} there."
        wide = [placement for placement in model.predicted.values() if name in placement.wider]
        options = [fixes.credit(placement) for placement in wide if fixes.landings(placement)[name]]
        yield Issue(IssueType.DATASET_ONLY, Severity.INFO, model.name, labels, tokens, message, options, True, name)
