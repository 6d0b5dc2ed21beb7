"""What the jobs hand to Python. Each result prints as tables, and gives its data as a dict or as a frame."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from presidio_map._util.records import frame_of, plain
from presidio_map.core.diff import compare
from presidio_map.core.mapping import LabelMapping
from presidio_map.render.compare import compared_blocks, compared_json, compared_page, compared_rows
from presidio_map.render.console import printed
from presidio_map.render.diff import diff_blocks, diff_json, diff_markdown
from presidio_map.render.scores.data import scores_json, scores_rows
from presidio_map.render.scores.tables import print_scores, scores_html
from presidio_map.render.table import Block, as_markdown, as_notebook_html, print_blocks
from presidio_map.render.tune import tuning_blocks, tuning_json
from presidio_map.scoring.datasets import Compared
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.results import ModelScores
from presidio_map.scoring.sensitivity import movements
from presidio_map.scoring.tuning.results import Tuned

if TYPE_CHECKING:
    import polars as pl


class Shown:
    """A result that is shown as paragraphs and tables."""

    def _blocks(self) -> Iterable[Block]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return printed(lambda out: print_blocks(out, self._blocks()))

    def _repr_html_(self) -> str:
        return as_notebook_html(self._blocks())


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

    def to_frame(self) -> pl.DataFrame:
        """The scores as a table.

        Returns:
            A Polars frame with the rows and columns that `presidio-map score --format csv` prints.
        """
        header, rows = scores_rows(self._outcome)
        return frame_of([dict(zip(header, row, strict=True)) for row in rows])

    def __repr__(self) -> str:
        return printed(lambda out: print_scores(out, self._outcome))

    def _repr_html_(self) -> str:
        return scores_html(self._outcome)


class Tuning(Shown, Tuned):
    __doc__ = Tuned.__doc__

    def to_dict(self) -> dict[str, Any]:
        """The setup and its figures as plain data.

        Returns:
            What `presidio-map tune --format json` prints.
        """
        return tuning_json(self)

    def to_frame(self) -> pl.DataFrame:
        """The scorecards as a table.

        Returns:
            A Polars frame with a row each for `fit`, `held_out`, `best_single` and `whole_text`.
        """
        names = ("fit", "held_out", "best_single", "whole_text")
        return frame_of([{"scorecard": name, **plain(getattr(self, name))} for name in names])

    def _blocks(self) -> Iterable[Block]:
        return tuning_blocks(self)


class Diff(Shown):
    """What differs between two mappings: decisions, the surface, labels and token scores. It prints as tables."""

    def __init__(self, old: LabelMapping, new: LabelMapping) -> None:
        self._diff = compare(old, new)
        self._movements = movements(self._diff)

    def to_dict(self) -> dict[str, Any]:
        """The differences as plain data.

        Returns:
            What `presidio-map diff --format json` prints, with the keys `decisions`, `surface`, `labels` and `scores`.
        """
        return diff_json(self._diff, self._movements)

    def to_markdown(self) -> str:
        """The differences for a pull request.

        Returns:
            What `presidio-map diff --format markdown` prints.
        """
        return diff_markdown(self._diff, self._movements)

    def to_frame(self) -> pl.DataFrame:
        """How the scores moved.

        Returns:
            A Polars frame with a row for each model, as under `scores` in `to_dict`.
        """
        return frame_of(self.to_dict()["scores"])

    def _blocks(self) -> Iterable[Block]:
        return diff_blocks(self._diff, self._movements)


class DatasetScores(Shown, Compared):
    __doc__ = Compared.__doc__

    def to_dict(self) -> dict[str, Any]:
        """The comparison as plain data.

        Returns:
            What `presidio-map compare --format json` prints.
        """
        return compared_json(self)

    def to_frame(self) -> pl.DataFrame:
        """The comparison as a table.

        Returns:
            A Polars frame with the rows and columns that `presidio-map compare --format csv` prints.
        """
        header, rows = compared_rows(self)
        return frame_of([dict(zip(header, row, strict=True)) for row in rows])

    def to_markdown(self) -> str:
        """The comparison for a pull request.

        Returns:
            What `presidio-map compare --format markdown` prints.
        """
        return as_markdown(self._blocks())

    def render_html(self) -> str:
        """The comparison as one page, with a heat map.

        Returns:
            The page's HTML.
        """
        return compared_page(self)

    def _blocks(self) -> Iterable[Block]:
        return compared_blocks(self)
