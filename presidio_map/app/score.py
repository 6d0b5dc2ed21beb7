"""The job `score`: rank models, and hold them to gates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from presidio_map.app.models import Blocked, blocked_by, gather_models
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.issues.issue import IncompleteMapping
from presidio_map.read.options import ReadOptions
from presidio_map.scoring import outcome
from presidio_map.scoring.request import Request


@as_job
def score(
    workspace: Workspace, results: Sequence[Any], request: Request, read: ReadOptions
) -> tuple[outcome.Outcome, Blocked | None]:
    """While issues block, the outcome has no models, and the second value says why."""
    to_score = gather_models(workspace, results, read, request)
    if to_score.skips_bad_records:
        request = replace(request, method=replace(request.method, skip_bad_records=True))
    try:
        with workspace.listener.working("Scoring"):
            return outcome.score(to_score, request, workspace.warn), None
    except IncompleteMapping as error:
        blocked = blocked_by(error.issues, workspace, to_score)
        return outcome.refused(to_score, request, blocked.reason), blocked
