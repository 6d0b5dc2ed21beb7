"""What `CanonicalMapper.score` returns."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import Any

from presidio_map.render.formats.console import Console
from presidio_map.render.scores.data import scores_json
from presidio_map.render.scores.notebook import scores_html
from presidio_map.render.scores.terminal import print_scores
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.results import ModelScores


class Scores:
    """A leaderboard. Iterate over it for the models, or take one with `scores["name"]`. A notebook shows its tables.

    Attributes:
        models: Each model's `ModelScores`, best first. It is empty if their gold differs.
        answer: Two or three plain sentences on who leads, and on what the leader leaves exposed.
        warnings: Sentences on what may make the ranking misleading.
        failed: Why the command line would exit 1, or None: a gate has failed, or the models' gold differs.
        gates: A `Check` for each gate on each model.
        baseline: The baseline's `ModelScores`, or None.
        signature: The line that names all that moves a score.
        whole_text: With `redaction`, the `Redaction` that masking every character would score.
        new_leaks: With `no_new_leaks`, by model, the spans that the baseline hid and the model exposes.
        sensitivity: With `sensitivity`, a `Reordering` for each option that would change the order.
        f_ranges: With `sensitivity`, each model's lowest and highest F over all the options.
    """

    def __init__(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self.models = list(outcome.board.models)
        self.answer = list(outcome.answer)
        self.warnings = list(outcome.warnings)
        self.failed = outcome.failed
        self.gates = list(outcome.checks)
        self.baseline = outcome.baseline
        self.signature = outcome.board.signature
        self.whole_text = outcome.whole_text
        self.new_leaks = dict(outcome.new_leaks)
        self.sensitivity = list(outcome.sensitivity.reorderings) if outcome.sensitivity else None
        self.f_ranges = dict(outcome.sensitivity.f_ranges) if outcome.sensitivity else None

    def __getitem__(self, model: str) -> ModelScores:
        """The scores of the model with this name. Raises KeyError if there is none."""
        by_name = {scores.model: scores for scores in self.models}
        return by_name[model]

    def __iter__(self) -> Iterator[ModelScores]:
        return iter(self.models)

    def to_dict(self) -> dict[str, Any]:
        """The scores as plain data.

        Returns:
            What `presidio-map score --format json` prints.
        """
        return scores_json(self._outcome)

    def __repr__(self) -> str:
        stream = io.StringIO()
        print_scores(Console(stream.write, width=120), self._outcome)
        return stream.getvalue().rstrip()

    def _repr_html_(self) -> str:
        return scores_html(self._outcome)
