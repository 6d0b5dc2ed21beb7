"""Decisions that have no effect, which are often typos."""

from __future__ import annotations

from collections import defaultdict

from presidio_map.core.decisions.model import BOTH, CheckedDecisions, Decisions, Scope, find_splittable
from presidio_map.core.projection import Projection

_MOST_NAMED = 12


def idle_decisions(decisions: Decisions, rules: CheckedDecisions, projection: Projection) -> list[str]:
    """A remark for each model that the lockfile lacks, and for each side with decisions about labels that it lacks."""
    subjects = [(entry.label, entry.scope) for entry in decisions.overrides]
    subjects += [(entry.label, Scope(model=entry.model)) for entry in decisions.accepted]
    subjects += [(entry.label, Scope(model=entry.model)) for entry in decisions.credit]

    named_models = {scope.model for _, scope in subjects if scope.model}
    absent_models = named_models - projection.models.keys()
    remarks = [f"No model is named {name} so far, so the decisions for it have no effect." for name in absent_models]
    remarks.sort()

    present = _labels_by_scope(projection, rules) if subjects else {}
    absent_labels: dict[Scope, list[str]] = defaultdict(list)
    for label, scope in subjects:
        if scope.model not in absent_models and rules.key(label) not in present.get(scope, ()):
            absent_labels[scope].append(label)
    remarks += [_no_such_labels(labels, scope) for scope, labels in absent_labels.items()]

    for name in decisions.split:
        branch = find_splittable(name, rules.taxonomy).branch
        if branch in rules.broadened:
            remarks.append(f"Splitting {name} has no effect while {branch} is broadened.")
    return remarks


def _labels_by_scope(projection: Projection, rules: CheckedDecisions) -> dict[Scope, set[str]]:
    keys: dict[Scope, set[str]] = defaultdict(set)
    for placement in projection.placements():
        for scope in (BOTH, placement.scope, Scope(model=placement.model)):
            keys[scope].add(rules.key(placement.label))
    return keys


def _no_such_labels(labels: list[str], scope: Scope) -> str:
    labels = list(dict.fromkeys(labels))
    whose = "No file" if scope == BOTH else f"No file, for {scope},"
    if len(labels) == 1:
        return f"{whose} has the label {labels[0]}, so the decision about it has no effect so far."
    names = ", ".join(labels[:_MOST_NAMED])
    if len(labels) > _MOST_NAMED:
        names += f" and {len(labels) - _MOST_NAMED:,} more"
    return f"{whose} has the labels {names}, so the decisions about them have no effect so far."
