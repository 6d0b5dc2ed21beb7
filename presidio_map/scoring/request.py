"""What a caller wants of `score`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace

from presidio_map._util.caller import option
from presidio_map.errors import InputError
from presidio_map.scoring.figure_table import FIGURES, REDACTION, TYPED, Figure, FigureGroup
from presidio_map.scoring.gates import Bound, Gate
from presidio_map.scoring.settings import Match, Method
from presidio_map.scoring.sums import DOCUMENT, ENTITY, LABEL

SAMPLES = 1000
_FEWEST_SAMPLES, _MOST_SAMPLES = 100, 100_000


@dataclass(frozen=True)
class Request:
    """`by` is completed with the fields that the gates slice by."""

    method: Method = field(default_factory=Method)
    by: Sequence[str] = ()
    intervals: bool = False
    samples: int = SAMPLES
    seed: int = 0
    gates: Sequence[Gate] = ()
    baseline: str | None = None
    _: KW_ONLY
    rank_by: str | None = None
    no_new_leaks: bool = False
    sensitivity: bool = False

    def __post_init__(self) -> None:
        gated_fields = [gate.field for gate in self.gates if gate.field is not None]
        object.__setattr__(self, "by", tuple(dict.fromkeys([*self.by, *gated_fields])))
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
        if not self.method.redaction:
            return Request(method, self.by, self.intervals, self.samples, self.seed)
        if not self.needs_mapping:
            return Request(method)
        gated_fields = [gate.field for gate in self.gates if gate.field and gate.figure.group in TYPED]
        return Request(method, gated_fields, self.intervals, self.samples, self.seed)

    @property
    def for_baseline(self) -> Request:
        """The baseline needs only the figures that it is compared on."""
        drops = [gate for gate in self.gates if gate.kind is Bound.DROP]
        return Request(self.method, gates=drops, baseline=self.baseline, no_new_leaks=self.no_new_leaks)
