"""The models to score, each with the mapping that it is scored under and, where those are needed, its rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from presidio_map.core.issues.model import IncompleteMapping
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.view import Cells, Level
from presidio_map.read.inputs import Input

if TYPE_CHECKING:
    from presidio_map.read.dataset import Dataset

Say = Callable[[str], None]


@dataclass(frozen=True)
class ModelToScore:
    name: str
    mapping: LabelMapping
    rows: tuple[Input, Cells] | None = None
    warnings: tuple[str, ...] = ()  # of a setup, such as that it was fitted on these documents

    @property
    def dataset(self) -> Dataset:
        assert self.rows is not None
        return self.rows[0].results

    @property
    def cells(self) -> Cells:
        assert self.rows is not None
        return self.rows[1]

    @property
    def unit(self) -> str:
        """What the offsets that are shown to the user count."""
        return "characters" if self.dataset.is_spans else "tokens"


@dataclass(frozen=True)
class ModelsToScore:
    """The baseline has a mapping of its own, since a new run of it replaces its counts in `mapping`.

    `equal_to_baseline` names the model whose file is the baseline's own, unchanged. `not_found` names those that a
    gate judges by the lockfile's counts, since their files are gone.
    """

    mapping: LabelMapping
    shown: Sequence[ModelToScore]
    baseline: ModelToScore | None = None
    equal_to_baseline: str | None = None
    not_found: Sequence[str] = ()

    @property
    def names(self) -> list[str]:
        return [model.name for model in self.shown]

    @property
    def baseline_title(self) -> str:
        """A new run and its baseline may have one name, so messages call the baseline this."""
        return f"the baseline {self.baseline.name}" if self.baseline else ""

    @property
    def by_title(self) -> dict[str, ModelToScore]:
        """Every model once, the baseline included, under the name that a message gives it."""
        titled = {model.name: model for model in self.shown}
        if self.baseline and not any(model is self.baseline for model in self.shown):
            titled[self.baseline_title] = self.baseline
        return titled

    @property
    def skips_bad_records(self) -> bool:
        """Whether any results that are open were read so. The lock says it of the others."""
        return any(model.rows[0].options.skip_bad_records for model in self.shown if model.rows)

    def is_settled(self, level: Level) -> bool:
        try:
            self.require_settled(level)
        except IncompleteMapping:
            return False
        return True

    def require_settled(self, level: Level) -> None:
        self.mapping.require_settled(*self.names, level=level)
        if self.baseline:
            self.baseline.mapping.require_settled(self.baseline.name, level=level)
