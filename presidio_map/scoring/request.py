"""What a caller wants of `score`."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from presidio_map._util.caller import option
from presidio_map._util.options import Options, Texts, flag
from presidio_map.errors import InputError
from presidio_map.scoring.figure_table import FIGURES, REDACTION, TYPED, Figure, FigureGroup
from presidio_map.scoring.gates import Bound, Gate, read_gates
from presidio_map.scoring.settings import COUNTING, Match, Method
from presidio_map.scoring.sums import DOCUMENT, ENTITY, LABEL

SAMPLES = 1000
_FEWEST_SAMPLES, _MOST_SAMPLES = 100, 100_000


_CHANCE, _GATES, _GATE = "Chance", "Gates", "[PART.]FIGURE=N"


def models_flag() -> Any:
    return flag((), "Each file's model. With no files, the models to use.", "NAME", offers="models")


def auto_flag() -> Any:
    return flag(False, "Take the usual decisions, for this call. This needs no lockfile.")


@dataclass(frozen=True)
class Request(Options):
    """`by` is completed with the fields that the gates slice by."""

    method: Method = field(default_factory=Method)
    model: Texts = models_flag()
    setup: Texts = flag((), "A setup to score beside the models.", "NAME")
    auto: bool = auto_flag()
    by: Texts = flag((), "Break the scores down. Give entity, label, document or a column.", "WHAT")
    rank_by: str | None = flag(None, "The figure that ranks the models, in place of f or char_f2.", "FIGURE", COUNTING)
    intervals: bool = flag(False, "Add 95% intervals, and test each model against the best.", None, _CHANCE)
    samples: int = flag(SAMPLES, "How many samples the intervals take.", "N", _CHANCE)
    seed: int = flag(0, "The seed of those samples.", "N", _CHANCE)
    sensitivity: bool = flag(False, "Say whether another choice in the mapping would change the order.", None, _CHANCE)
    fail_under: Texts = flag((), "Fail a model below this. A part is an entity, a gold label or FIELD:VALUE.", _GATE)
    fail_over: Texts = flag((), "Fail a model above this, where less is better.", _GATE, _GATES)
    baseline: str | None = flag(
        None, "The model that the next two gates compare with.", "MODEL", _GATES, offers="models"
    )
    max_drop: Texts = flag((), "Fail a model that is worse than the baseline by more than this.", _GATE, _GATES)
    no_new_leaks: bool = flag(
        False, "Fail a model that exposes a span which the baseline hid. This implies redaction.", None, _GATES
    )

    is_one_of_many: bool = False  # datasets, not all of which need have what a gate names

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.no_new_leaks:
            self._set("method", replace(self.method, redaction=True))
        self.method.check_forgiven()
        self._set("rank_by", self.rank_by and self.rank_by.strip().lower())
        gated_fields = [gate.field for gate in self.gates if gate.field is not None]
        self._set("by", tuple(dict.fromkeys([*self.by, *gated_fields])))
        self._check_baseline()
        self._check_figures()
        if self.sensitivity:
            self._check_sensitivity()
        if not _FEWEST_SAMPLES <= self.samples <= _MOST_SAMPLES:
            fix = f"Use {_FEWEST_SAMPLES} to {_MOST_SAMPLES}."
            raise InputError(f"{option('samples')} can't be {self.samples}", fix)
        if self.seed < 0:
            raise InputError(f"{option('seed')} can't be {self.seed}", "Use a whole number of 0 or more.")

    def _check_baseline(self) -> None:
        has_drops = any(gate.kind is Bound.DROP for gate in self.gates)
        compares = has_drops or self.no_new_leaks
        if compares and self.baseline is None:
            asked_by = option("max_drop" if has_drops else "no_new_leaks")
            raise InputError(f"{asked_by} needs a model to compare with", f"Name it with {option('baseline')}.")
        if self.baseline is not None and not compares:
            fix = f"Add one, such as {option('max_drop', 'recall=0.01')} or {option('no_new_leaks', True)}."
            raise InputError(f"{option('baseline')} needs a bound", fix)

    def _check_figures(self) -> None:
        rankable = [name for name, figure in FIGURES.items() if figure.has_a_best]
        if self.rank_by is not None and self.rank_by not in rankable:
            raise InputError(f"{option('rank_by')} can't be `{self.rank_by}`", f"Use one of: {', '.join(rankable)}.")
        for figure in self.named_figures:
            if figure.group in REDACTION and not self.method.redaction:
                raise InputError(f"{figure.name} is a figure of redaction", f"Add {option('redaction', True)}.")

    def _check_sensitivity(self) -> None:
        conflicts = {
            option("match", self.method.match.value): self.method.match is not Match.TOKEN,
            option("min_score"): self.method.has_thresholds,
            option("unmapped"): self.method.unmapped,
            option("redaction"): self.method.redaction,
            option("rank_by", self.rank_by): self.ranking.group not in TYPED,
        }
        for other, is_given in conflicts.items():
            if is_given:
                cause = f"{option('sensitivity')} compares mappings by their token scores, from the counts alone"
                raise InputError(cause, f"Leave out {other}.")

    @cached_property
    def gates(self) -> list[Gate]:
        return read_gates(self.fail_under, self.max_drop, self.fail_over)

    @property
    def ranking(self) -> Figure:
        """The figure that ranks the models."""
        default = "char_f2" if self.method.redaction else "f"
        return FIGURES[self.rank_by or default]

    @property
    def named_figures(self) -> list[Figure]:
        return [self.ranking, *(gate.figure for gate in self.gates)]

    @property
    def columns(self) -> list[str]:
        return [name for name in self.by if name not in (ENTITY, LABEL, DOCUMENT)]

    @property
    def needs_mapping(self) -> bool:
        """Whether something was asked for that depends on the mapping, so that open issues block."""
        if not self.method.redaction or self.method.match is not Match.TOKEN or ENTITY in self.by:
            return True
        return any(figure.group in TYPED for figure in self.named_figures)

    @property
    def needs_timing(self) -> bool:
        return any(figure.group is FigureGroup.TIMING for figure in self.named_figures)

    @property
    def need_of_rows(self) -> str | None:
        """The option, if there is one, that the pair counts are not enough for."""
        needs = {
            option("redaction"): self.method.redaction,
            option("match", self.method.match.value): self.method.match is not Match.TOKEN,
            option("min_score"): self.method.has_thresholds,
            option("intervals"): self.intervals,
            "a figure of speed": self.needs_timing,
        }
        for name in self.by:
            needs[option("by", name)] = name not in (ENTITY, LABEL)
        return next((asked_by for asked_by, is_given in needs.items() if is_given), None)

    @property
    def typed_part(self) -> Request:
        """What the scorers that read the mapping have to compute. Under redaction, slices belong to the scorecard."""
        method = replace(self.method, redaction=False, forgive=None)
        sampled = Request(method, intervals=self.intervals, samples=self.samples, seed=self.seed)
        if not self.method.redaction:
            return replace(sampled, by=self.by)
        if not self.needs_mapping:
            return Request(method)
        gated_fields = [gate.field for gate in self.gates if gate.field and gate.figure.group in TYPED]
        return replace(sampled, by=tuple(gated_fields))

    @property
    def for_baseline(self) -> Request:
        """The baseline needs only the figures that it is compared on."""
        return Request(self.method, max_drop=self.max_drop, baseline=self.baseline, no_new_leaks=self.no_new_leaks)
