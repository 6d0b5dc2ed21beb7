"""Applies the rules to every label and every model."""

from __future__ import annotations

from presidio_map.core.issues import rules
from presidio_map.core.issues.fixes import FixBuilder
from presidio_map.core.issues.model import Issue, IssueType
from presidio_map.core.projection import Projection
from presidio_map.core.view import Level

_TYPE_ORDER = {kind: place for place, kind in enumerate(IssueType)}


def find_issues(projection: Projection, level: Level = Level.DETAILED) -> list[Issue]:
    """The gravest first, then the weightiest. A collision that disappears at `level` doesn't block there."""
    fixes = FixBuilder(projection)
    issues = []
    for placement in projection.placements():
        for rule in rules.FIRST_THAT_APPLIES:
            issue = rule(placement, fixes, level)
            if issue:
                issues.append(issue)
                break
        for rule in rules.EACH_THAT_APPLIES:
            issue = rule(placement, fixes, level)
            if issue:
                issues.append(issue)
    for model in projection.models.values():
        for model_rule in rules.FOR_EACH_MODEL:
            issues += model_rule(model, fixes)
    return sorted(issues, key=_order)


def _order(issue: Issue) -> tuple[int, int, int, str, list[str], bool]:
    return issue.severity.rank, -issue.tokens, _TYPE_ORDER[issue.type], issue.model or "", issue.labels, issue.is_gold
