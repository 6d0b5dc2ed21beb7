"""The decisions that treat all models alike and need no judgement."""

from __future__ import annotations

from dataclasses import replace

from presidio_map._util.phrases import plural
from presidio_map.core.issues.find import MIN_EVIDENCE
from presidio_map.core.issues.model import Issue, IssueType
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.placement import Status
from presidio_map.taxonomy.model import ROOT


def is_automatic(issue: Issue) -> bool:
    return issue.type is IssueType.PREDICTION_ONLY or _calls_for_broadening(issue)


def _calls_for_broadening(issue: Issue) -> bool:
    is_weighty = issue.is_gold or issue.tokens >= MIN_EVIDENCE
    return issue.type is IssueType.COLLISION_AMBIGUOUS and issue.entity != ROOT and is_weighty


def settle_automatically(before: LabelMapping) -> tuple[LabelMapping, list[str]]:
    """The new audit, and an account of what was decided, what it gained and what was left."""
    old = before.require_projection()
    branches = sorted({issue.entity for issue in before.issues if issue.entity and _calls_for_broadening(issue)})
    decisions = replace(before.decisions, gold_types_only=True, broaden=(*before.decisions.broaden, *branches))
    after = build_mapping(decisions, before.lock, before.taxonomy)
    new = after.require_projection()

    report = []
    for branch in branches:
        gold = (row.entity for row in old.placements() if row.is_gold and row.entity and row.entity.branch == branch)
        report.append(f"Broadened {branch}: it merges {', '.join(sorted(set(map(old.surface.lift, gold))))}.")
    if not before.decisions.gold_types_only:
        dropped = sorted({row.label for row in new.placements() if row.status is Status.DROPPED})
        report.append(f"Turned on gold_types_only: it drops {', '.join(dropped) or 'no label so far'}.")
    if branches:
        gains = (f"{name} {model.hits - old.models[name].hits:+,}" for name, model in new.models.items())
        report.append(f"Hits gained: {', '.join(gains)}.")
    left = [f"{issue.labels[0]} ({issue.type.value})" for issue in after.issues if issue.blocks]
    if left:
        report.append(f"Left {plural(len(left), 'issue')} for your judgement: {', '.join(dict.fromkeys(left))}.")
    return after, report or ["Nothing was left to decide."]
