"""What `CanonicalMapper.score` returns."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import Any

from rich.console import Console

from presidio_map.render.scores.output import print_scores, scores_html, scores_json
from presidio_map.scoring.figures import ModelScores
from presidio_map.scoring.outcome import Outcome


class Scores:
    """A leaderboard. `models` is best first, and `scores["name"]` is one of them.

    `failed` says why the command line would exit 1: a gate, or gold that differs, in which case there are no models.
    """

    def __init__(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self.signature, self.failed = outcome.board.signature, outcome.failed
        self.models, self.gates, self.baseline = [*outcome.board.models], [*outcome.checks], outcome.baseline

    def __getitem__(self, model: str) -> ModelScores:
        return {it.model: it for it in self.models}[model]

    def __iter__(self) -> Iterator[ModelScores]:
        return iter(self.models)

    def to_dict(self) -> dict[str, Any]:
        """What `score --format json` prints."""
        return scores_json(self._outcome)

    def __repr__(self) -> str:
        stream = io.StringIO()
        print_scores(Console(file=stream, width=120, color_system=None, force_jupyter=False), self._outcome)
        return stream.getvalue().rstrip()

    def _repr_html_(self) -> str:
        return scores_html(self._outcome)
