"""JSON output. Its keys are a promise: add to them, and never rename or remove one."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from presidio_map.core.issues.issue import Issue
from presidio_map.core.placement import Placement
from presidio_map.core.questions.question import Answer, Question
from presidio_map.lockfile.verdict import Verdict
from presidio_map.render.commands import command_for

SCHEMA_VERSION = 1


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    snapshot = verdict.mapping.snapshot
    placements: dict[tuple[str | None, str], Placement] = {}
    for placement in verdict.placements():  # a gold label that several later files share is listed once
        model = None if placement.is_gold else placement.model
        placements.setdefault((model, placement.label), placement)
    places = {id(issue): place for place, issue in enumerate(verdict.issues)}
    return {
        "schema_version": SCHEMA_VERSION,
        "surface": {"depth": snapshot.depth if snapshot else None, "entities": snapshot.entities if snapshot else []},
        "blocking": len(verdict.blocking),
        "failed": verdict.failed,
        "labels": [_label_json(placement, model) for (model, _), placement in placements.items()],
        "issues": [issue_json(issue, verdict.lockfile_path) for issue in verdict.issues],
        "decisions": [_question_json(question, places, verdict.lockfile_path) for question in verdict.questions],
    }


def _label_json(placement: Placement, model: str | None) -> dict[str, Any]:
    return {
        "label": placement.label,
        "model": model,
        "entity": placement.entity_name,
        "surface": placement.surface,
        "tier": placement.tier.value,
        "tokens": placement.tokens,
    }


def _question_json(question: Question, places: Mapping[int, int], lockfile_path: str) -> dict[str, Any]:
    """`places` has each issue's index in the list of issues, by the issue's id."""
    return {
        "subject": question.subject,
        "question": question.text,
        "blocks": question.blocks,
        "tokens": question.tokens,
        "issues": [places[id(issue)] for issue in question.issues],
        "options": [_answer_json(answer, lockfile_path) for answer in question.options],
    }


def _answer_json(answer: Answer, lockfile_path: str) -> dict[str, Any]:
    effects = None
    if answer.effects is not None:
        effects = {model: effect._asdict() for model, effect in answer.effects.items()}
    return {
        "description": answer.description,
        "command": command_for(answer, lockfile_path),
        "effects": effects,
        "leaves": answer.leaves,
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
