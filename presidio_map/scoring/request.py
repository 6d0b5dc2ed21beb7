"""What a caller wants of `score`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from presidio_map.errors import InputError
from presidio_map.scoring.gates import DROP, Gate
from presidio_map.scoring.settings import Match, Method

ENTITY, LABEL, DOCUMENT = "entity", "label", "document"
SAMPLES = 1000
_FEWEST_SAMPLES, _MOST_SAMPLES = 100, 100_000


@dataclass(frozen=True)
class Request:
    method: Method = field(default_factory=Method)
    by: Sequence[str] = ()
    intervals: bool = False
    samples: int = SAMPLES
    seed: int = 0
    gates: Sequence[Gate] = ()
    baseline: str | None = None

    def __post_init__(self) -> None:
        has_drops = any(gate.option == DROP for gate in self.gates)
        if has_drops and self.baseline is None:
            raise InputError("--max-drop needs a model to compare with", "Name it with --baseline MODEL.")
        if self.baseline is not None and not has_drops:
            raise InputError("--baseline needs a bound", "Add one, such as --max-drop recall=0.01.")
        if not _FEWEST_SAMPLES <= self.samples <= _MOST_SAMPLES:
            raise InputError(f"--samples can't be {self.samples}", f"Use {_FEWEST_SAMPLES} to {_MOST_SAMPLES}.")
        if self.seed < 0:
            raise InputError(f"--seed can't be {self.seed}", "Use a whole number of 0 or more.")

    @property
    def columns(self) -> list[str]:
        return [name for name in dict.fromkeys(self.by) if name not in (ENTITY, LABEL, DOCUMENT)]

    @property
    def need_of_rows(self) -> str | None:
        """The option, if there is one, that the pair counts are not enough for."""
        needs = {
            f"--match {self.method.match}": self.method.match is not Match.TOKEN,
            "--min-score": self.method.min_score is not None,
            "--intervals": self.intervals,
            **{f"--by {name}": name not in (ENTITY, LABEL) for name in self.by},
        }
        return next((option for option, is_given in needs.items() if is_given), None)
