"""JSON output. Its keys are a promise: add to them, and never rename or remove one."""

from __future__ import annotations

import json
from typing import Any

from presidio_map.core.issue import Issue
from presidio_map.core.project import Placement
from presidio_map.render.verdict import Verdict

SCHEMA_VERSION = 1


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    record = verdict.audit.record
    rows: dict[tuple[str | None, str], Placement] = {}
    for row in verdict.placements():  # a gold label that several later files share is listed once
        rows.setdefault((None if row.is_gold else row.model, row.label), row)
    return {
        "schema_version": SCHEMA_VERSION,
        "surface": {"depth": record.depth if record else None, "entities": record.entities if record else []},
        "blocking": len(verdict.blocking),
        "failed": verdict.failed,
        "labels": [
            {
                "label": label,
                "model": model,
                "entity": row.entity_name,
                "surface": row.surface,
                "tier": row.tier.value,
                "tokens": row.tokens,
            }
            for (model, label), row in rows.items()
        ],
        "issues": [issue_json(issue, verdict.mapping) for issue in verdict.issues],
    }


def issue_json(issue: Issue, mapping: str) -> dict[str, Any]:
    return {
        "type": issue.type.value,
        "severity": issue.severity.value,
        "model": issue.model,
        "labels": issue.labels,
        "entity": issue.entity,
        "tokens": issue.tokens,
        "message": issue.message,
        "options": [
            {"description": option.description, "command": option.command_for(mapping)}
            for option in issue.resolution_options
        ],
    }
