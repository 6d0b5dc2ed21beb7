"""The job `score`: rank models, and hold them to gates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from presidio_map.app.models import Blocked, blocked_by, gather_models
from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.core.view import Level
from presidio_map.errors import IncompleteMapping, choice
from presidio_map.read.options import ReadOptions
from presidio_map.scoring import outcome
from presidio_map.scoring.gates import Bounds, read_gates
from presidio_map.scoring.request import SAMPLES, Request
from presidio_map.scoring.settings import GivenThresholds, Match, Method, MistakeKind, read_forgiven, read_thresholds

__all__ = ["SAMPLES", "Bounds", "GivenThresholds", "Match", "MistakeKind", "Scored", "score"]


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
    setups: Sequence[str] = (),
    auto: bool = False,
    match: str = "token",
    level: str = "detailed",
    beta: float = 1.0,
    min_overlap: float | None = None,
    strict_tags: bool = False,
    merge_adjacent: bool = False,
    min_iou: float | None = None,
    flatten: bool = False,
    min_score: GivenThresholds = None,
    unmapped: bool = False,
    redaction: bool = False,
    forgive: str | Sequence[str] | None = None,
    rank_by: str | None = None,
    by: Sequence[str] = (),
    intervals: bool = False,
    samples: int = SAMPLES,
    seed: int = 0,
    sensitivity: bool = False,
    fail_under: Bounds = (),
    fail_over: Bounds = (),
    baseline: str | None = None,
    max_drop: Bounds = (),
    no_new_leaks: bool = False,
    shows_warnings: bool = False,
) -> Scored:
    """The outcome's warnings are remarks too, unless the caller `shows_warnings` beside the ranking itself."""
    for_all_labels, by_label = read_thresholds(min_score)
    method = Method(
        match=choice(Match, match, "match"),
        level=choice(Level, level, "level"),
        beta=beta,
        min_overlap=min_overlap,
        strict_tags=strict_tags,
        merge_adjacent=merge_adjacent,
        min_score=for_all_labels,
        label_min_scores=by_label,
        min_iou=min_iou,
        flatten=flatten,
        unmapped=unmapped,
        redaction=redaction or no_new_leaks,
        forgive=read_forgiven(forgive),
    )
    request = Request(
        method,
        by=by,
        intervals=intervals,
        samples=samples,
        seed=seed,
        gates=read_gates(fail_under, max_drop, fail_over),
        baseline=baseline,
        rank_by=None if rank_by is None else str(rank_by).strip().lower(),
        no_new_leaks=no_new_leaks,
        sensitivity=sensitivity,
    )
    to_score = gather_models(workspace, results, models, read, request, auto, setups=setups)
    if to_score.skips_bad_records:
        request = replace(request, method=replace(method, skip_bad_records=True))
    try:
        with workspace.listener.working("Scoring"):
            result = outcome.score(to_score, request, workspace.warn)
    except IncompleteMapping as error:
        blocked = blocked_by(error.issues, workspace, to_score)
        return Scored(outcome.refused(to_score, request, blocked.reason), blocked)
    if not shows_warnings:
        workspace.warn(*result.warnings)
    return Scored(result)
