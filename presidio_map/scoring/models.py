"""The models to score, each with the mapping that it is scored under and, where those are needed, its rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from presidio_map.core.mapping import LabelMapping
from presidio_map.core.view import Cells, Level
from presidio_map.read.inputs import Input

Say = Callable[[str], None]


@dataclass(frozen=True)
class ModelToScore:
    name: str
    mapping: LabelMapping
    rows: tuple[Input, Cells] | None = None


@dataclass(frozen=True)
class ModelsToScore:
    """The baseline has a mapping of its own, since a new run of it replaces its counts in `mapping`."""

    mapping: LabelMapping
    shown: Sequence[ModelToScore]
    baseline: ModelToScore | None = None

    @property
    def names(self) -> list[str]:
        return [model.name for model in self.shown]

    def require_settled(self, level: Level) -> None:
        self.mapping.require_settled(*self.names, level=level)
        if self.baseline:
            self.baseline.mapping.require_settled(self.baseline.name, level=level)
