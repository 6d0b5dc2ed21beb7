"""Phrases for the titles of the tables of scores."""

from __future__ import annotations

from collections.abc import Collection

from presidio_map._util.phrases import as_given
from presidio_map.core.view import Level
from presidio_map.scoring.figure_table import FigureGroup
from presidio_map.scoring.leaderboard import Leaderboard
from presidio_map.scoring.request import Request
from presidio_map.scoring.settings import Match, Method

_UNITS = {
    Match.TOKEN: "Token scores",
    Match.EXACT: "Exact span scores",
    Match.OVERLAP: "Span overlap scores",
    Match.PAIRED: "Paired span scores",
}


def describe(method: Method) -> str:
    """How the scores that depend on the mapping were counted."""
    is_as_written = method.unmapped and method.level is Level.DETAILED
    labels = "of the labels as written" if is_as_written else f"at the {method.level} level"
    parts = [f"{_UNITS[method.match]} {labels}"]
    if method.min_overlap:
        parts.append(f"sharing {method.min_overlap * 100:g}% of the gold span or more")
    if method.min_iou:
        parts.append(f"intersection over union {method.min_iou:g} or more")
    if method.flatten:
        parts.append("the longest of overlapping spans")
    if method.match is not Match.TOKEN:
        parts.append("adjacent spans merged" if method.merge_adjacent else "adjacent spans kept apart")
    if method.strict_tags:
        parts.append("stray tags discarded")
    return ", ".join([*parts, *thresholds(method)])


def thresholds(method: Method) -> list[str]:
    parts = []
    if method.min_score is not None:
        parts.append(f"confidence {as_given(method.min_score)} or more")
    for label, threshold in method.label_min_scores.items():
        parts.append(f"{label} at {as_given(threshold)} or more")
    return parts


def ranked_by(board: Leaderboard, groups: Collection[FigureGroup]) -> str:
    """The end of the title of a table that has these groups' figures."""
    if len(board.models) == 1 or not board.ranked or board.ranking.group not in groups:
        return ""
    if board.ranking.name == "f":
        return ", best first"
    return f", best {board.ranking.heading(board.method.beta)} first"


def resampled(request: Request) -> str:
    return f"95% intervals, from {request.samples:,} samples of the documents (seed {request.seed})"
