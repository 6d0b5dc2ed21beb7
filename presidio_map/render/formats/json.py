"""JSON output. Its keys are a promise: add to them, and never rename or remove one."""

from __future__ import annotations

import json
from typing import Any

from presidio_map.core.issues.model import Issue
from presidio_map.core.placement import Placement
from presidio_map.lockfile.verdict import Verdict
from presidio_map.render.commands import command_for

SCHEMA_VERSION = 1


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    snapshot = verdict.mapping.snapshot
    rows: dict[tuple[str | None, str], Placement] = {}
    for row in verdict.placements():  # a gold label that several later files share is listed once
        rows.setdefault((None if row.is_gold else row.model, row.label), row)
    return {
        "schema_version": SCHEMA_VERSION,
        "surface": {"depth": snapshot.depth if snapshot else None, "entities": snapshot.entities if snapshot else []},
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
        "issues": [issue_json(issue, verdict.lockfile_path) for issue in verdict.issues],
    }


def issue_json(issue: Issue, lockfile_path: str) -> dict[str, Any]:
    return {
        "type": issue.type.value,
        "severity": issue.severity.value,
        "model": issue.model,
        "labels": issue.labels,
        "entity": issue.entity,
        "tokens": issue.tokens,
        "message": issue.message,
        "options": [
            {"description": option.description, "command": command_for(option, lockfile_path)}
            for option in issue.resolution_options
        ],
    }
