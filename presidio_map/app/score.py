"""The job `score`: rank models, and hold them to gates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from presidio_map.app.models import Blocked, blocked_by, gather_models
from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.core.view import Level
from presidio_map.errors import IncompleteMapping, choice
from presidio_map.read.options import ReadOptions
from presidio_map.scoring import outcome
from presidio_map.scoring.gates import Bounds, read_gates
from presidio_map.scoring.request import SAMPLES, Request
from presidio_map.scoring.settings import Match, Method


@dataclass(frozen=True)
class Scored:
    """While issues block, the outcome has no models, and `blocked` says why."""

    outcome: outcome.Outcome
    blocked: Blocked | None = None


@with_remarks
def score(
    workspace: Workspace,
    results: Sequence[Any],
    read: ReadOptions,
    *,
    models: Sequence[str] = (),
    auto: bool = False,
    match: str = "token",
    level: str = "detailed",
    beta: float = 1.0,
    min_overlap: float | None = None,
    strict_tags: bool = False,
    merge_adjacent: bool = False,
    min_score: float | None = None,
    by: Sequence[str] = (),
    intervals: bool = False,
    samples: int = SAMPLES,
    seed: int = 0,
    fail_under: Bounds = (),
    baseline: str | None = None,
    max_drop: Bounds = (),
) -> Scored:
    method = Method(
        match=choice(Match, match, "match"),
        level=choice(Level, level, "level"),
        beta=float(beta),
        min_overlap=min_overlap,
        strict_tags=strict_tags,
        merge_adjacent=merge_adjacent,
        min_score=min_score,
    )
    request = Request(method, by, intervals, samples, seed, read_gates(fail_under, max_drop), baseline)
    to_score = gather_models(workspace, results, models, read, request, auto)
    try:
        with workspace.listener.working("Scoring"):
            return Scored(outcome.score(to_score, request, workspace.warn))
    except IncompleteMapping as error:
        blocked = blocked_by(error.issues, workspace, to_score)
        return Scored(outcome.refused(to_score, request, blocked.reason), blocked)
