"""The models to score, each with the mapping that it is scored under and, where those are needed, its rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from presidio_map.core.decisions.auto import settle_automatically
from presidio_map.core.decisions.model import find_entity
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.view import Cells, Level
from presidio_map.errors import InputError
from presidio_map.read.inputs import Input, map_in_memory
from presidio_map.scoring.request import Request
from presidio_map.scoring.settings import Match

Say = Callable[[str], None]


@dataclass(frozen=True)
class ModelToScore:
    name: str
    mapping: LabelMapping
    rows: tuple[Input, Cells] | None = None


@dataclass(frozen=True)
class ModelsToScore:
    """The baseline has an audit of its own, since a new run of it replaces its counts in `audit`."""

    mapping: LabelMapping
    shown: Sequence[ModelToScore]
    baseline: ModelToScore | None = None

    @property
    def names(self) -> list[str]:
        return [it.name for it in self.shown]

    def require_settled(self, level: Level) -> None:
        self.mapping.require_settled(*self.names, level=level)
        if self.baseline:
            self.baseline.mapping.require_settled(self.baseline.name, level=level)


def line_up(
    stored: LabelMapping,
    names: Sequence[str],
    named: Sequence[Input],
    request: Request,
    open_model: Callable[[str], Input],
    say: Say,
    auto: bool = False,
) -> ModelsToScore:
    """`named` are files that were counted afresh. With none, `names` chooses among the lock's models, or means all."""
    for entity in filter(None, (gate.entity for gate in request.gates)):
        find_entity(entity, stored.taxonomy)
    names = [it.name for it in named] or [stored.model(name).name for name in dict.fromkeys(names)]
    if not (names := names or [*stored.model_names]):
        raise InputError("no model has been analysed yet", "Name a results file, or run analyze on one first.")
    inputs = named or [open_model(name) for name in names if request.need_of_rows]
    mapping, rows, remarks = stored, {}, list[str]()
    if inputs:
        analysis = map_in_memory(stored, inputs)
        mapping, rows = analysis.mapping, {it.name: (it, analysis.cells[it.name]) for it in inputs}
        remarks += analysis.remarks
    if auto:
        mapping, report = settle_automatically(mapping)
        stored = build_mapping(mapping.decisions, stored.lock, stored.taxonomy)
        remarks += report
    for remark in remarks:
        say(remark)
    for source in inputs:
        check_rows(source, request)
    to_score = ModelsToScore(mapping, [ModelToScore(name, mapping, rows.get(name)) for name in names])
    if (name := request.baseline) is None:
        return to_score
    counts = mapping.model(name).model.pairs
    if name in names and (name not in stored.model_names or (not named and counts == stored.model(name).model.pairs)):
        return replace(to_score, baseline=to_score.shown[names.index(name)])
    baseline = _stored_baseline(stored, name, request, open_model)
    if baseline.rows and name in names:
        say(f"The lockfile has only counts, so the baseline's rows are those now in {baseline.rows[0].results.name}.")
    return replace(to_score, baseline=baseline)


def check_rows(source: Input, request: Request) -> None:
    results = source.results
    if results.is_counts and request.method.match is not Match.TOKEN:
        cause = f"holds counts alone, and --match {request.method.match} needs the rows in their order"
        raise InputError(cause, "Give the rows, or score tokens with --match token.", file=results.name)
    if request.intervals and not results.has_sentences:
        cause = "has no column that tells sentences apart, and --intervals resamples sentences"
        raise InputError(cause, "Name one with --sentence-column.", file=results.name)


def _stored_baseline(
    stored: LabelMapping, name: str, request: Request, open_model: Callable[[str], Input]
) -> ModelToScore:
    plain = Request(request.method)
    if not plain.need_of_rows:
        return ModelToScore(name, stored)
    source = open_model(name)
    check_rows(source, plain)
    analysis = map_in_memory(stored, [source])
    if analysis.mapping.model(name).model.pairs != stored.model(name).model.pairs:
        cause = f"has changed since it was analysed, and {plain.need_of_rows} needs the rows of the baseline {name}"
        fix = "Keep the baseline's file apart from new runs, or gate on token scores, which need only its counts."
        raise InputError(cause, fix, file=source.results.name)
    return ModelToScore(name, analysis.mapping, (source, analysis.cells[name]))
