"""Makes an issue about one label."""

from __future__ import annotations

from collections.abc import Iterable

from presidio_map.core.issues.model import Issue, IssueType, Option, Severity
from presidio_map.core.placement import Placement


def label_issue(
    kind: IssueType, severity: Severity, placement: Placement, predicate: str, options: Iterable[Option] = ()
) -> Issue:
    """`predicate` is the message without its subject, such as "matches no entity."."""
    side = "Gold" if placement.is_gold else "Predicted"
    return Issue(
        kind,
        severity,
        placement.model,
        [placement.label],
        placement.tokens,
        f"{side} {placement.label} {predicate}",
        list(options),
        placement.is_gold,
        placement.entity_name,
    )


def acceptable_issue(kind: IssueType, placement: Placement, predicate: str, options: Iterable[Option]) -> Issue:
    """A warning, or a note once the user has accepted it."""
    if placement.acceptance:
        predicate = f"{predicate} Accepted: {placement.acceptance.reason}"
        return label_issue(kind, Severity.INFO, placement, predicate, options)
    return label_issue(kind, Severity.WARNING, placement, predicate, options)
