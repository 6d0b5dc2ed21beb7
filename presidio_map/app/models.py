"""Gathers the models that `score` and `errors` are about, and says why they can't be scored if issues block."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from presidio_map._util.caller import job, option
from presidio_map.app.decisions import say_news, with_their_commands
from presidio_map.app.inputs import (
    is_as_analysed,
    map_in_memory,
    open_model,
    open_models,
    open_results,
    open_those_found,
    with_fresh_contests,
)
from presidio_map.app.workspace import Workspace
from presidio_map.core.decisions.apply import settle_automatically
from presidio_map.core.decisions.recorded import find_entity
from presidio_map.core.issues.issue import Issue
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.setups import Setup, find_setup
from presidio_map.core.view import Cells
from presidio_map.errors import InputError
from presidio_map.lockfile.verdict import Verdict, tally
from presidio_map.read.inputs import Input
from presidio_map.read.options import ReadOptions
from presidio_map.scoring.models import ModelsToScore, ModelToScore, ScoringMapping
from presidio_map.scoring.request import Request
from presidio_map.scoring.settings import Match, Method


@dataclass(frozen=True)
class Blocked:
    """Why a job has no result. The issues' commands work only once the `unanalysed` models are in the lockfile."""

    issues: Sequence[Issue]
    verdict: Verdict
    unanalysed: Sequence[str]

    @property
    def reason(self) -> str:
        return f"{tally(self.issues)} open"


def blocked_by(issues: Sequence[Issue], workspace: Workspace, models: ModelsToScore) -> Blocked:
    known = workspace.mapping.model_names
    unanalysed = [name for name in models.names if name not in known and not is_setup(workspace, name)]
    verdict = Verdict(models.mapping, workspace.lockfile)
    return Blocked(with_their_commands(workspace, issues), verdict, unanalysed)


def gather_models(
    workspace: Workspace, results: Sequence[Any], read: ReadOptions, request: Request, with_rows: bool = False
) -> ModelsToScore:
    """`results` are counted afresh, under the request's `model`. With none, that chooses among the models.

    Each `setup` is one more model. A setup's name may also stand among the models, or be the baseline.
    """
    method, auto, setups = request.method, request.auto, request.setup
    _check_call(workspace, results, read, request)
    stored = workspace.mapping

    inputs = open_results(workspace, results, request.model, read)
    names = [opened.name for opened in inputs] or _chosen(workspace, request.model)
    chosen_setups = [] if inputs else setups_among(workspace, names)
    needed_setups = find_setups(workspace, [*chosen_setups, *setups, *setups_among(workspace, [request.baseline])])
    unopened = [] if inputs else [name for name in names if name not in chosen_setups]
    not_found: list[str] = []
    if with_rows or request.need_of_rows:
        inputs += open_models(workspace, unopened)
    elif request.gates and unopened:  # the lockfile's counts may be those of an earlier run
        inputs, not_found = open_those_found(workspace, unopened)
    inputs += open_members(workspace, needed_setups, inputs)

    # A scorecard for redaction reads a lockfile's decisions about the gold, but has no use for a mapping made afresh.
    is_about_mapping = not method.unmapped and (request.needs_mapping or stored.lock is not None)
    mapping = stored
    rows = {}
    if inputs:
        analysis = map_in_memory(stored, inputs, with_digests=request.baseline is not None)
        mapping = analysis.mapping
        stored = with_fresh_contests(stored, mapping)
        rows = {opened.name: (opened, analysis.cells[opened.name]) for opened in inputs}
        if is_about_mapping:
            workspace.warn(*analysis.remarks)
    if auto:
        mapping, account = settle_automatically(mapping)
        stored = build_mapping(mapping.decisions, stored.lock, stored.taxonomy)
        workspace.warn(*account)
    for opened in inputs:
        _check_rows(opened, request)
    if is_about_mapping:
        say_news(workspace, mapping, None if auto else workspace.snapshot)

    scored_under, unions = add_setups(workspace, needed_setups, _as_asked(mapping, method), rows)
    models = {name: ModelToScore(name, scored_under, rows.get(name)) for name in names}
    models |= {name: replace(union, mapping=scored_under) for name, union in unions.items()}
    shown = {name: models[name] for name in [*names, *setups]}
    to_score = ModelsToScore(scored_under, list(shown.values()), not_found=not_found)
    if request.baseline is None:
        return to_score

    name = scored_under.model(request.baseline).name
    is_unchanged = name not in rows or _is_the_locked_run(stored, mapping, rows[name][0], request)
    if name in unions:
        members = next(setup.models for setup in needed_setups if setup.name == name)
        for member in members:
            _refuse_overwritten(stored, mapping, rows[member][0], request)
        baseline = models[name]
    elif name not in stored.model_names or (name in shown and is_unchanged and not results):
        baseline = models[name]
    elif name in rows and is_unchanged:
        baseline = ModelToScore(name, scored_under, rows[name])
        to_score = replace(to_score, equal_to_baseline=name)
    else:
        baseline = _stored_baseline(workspace, stored, name, request)
    to_score = replace(to_score, baseline=baseline)
    _check_rivals(to_score, baseline, stored, request)
    return to_score


def _as_asked(mapping: LabelMapping, method: Method) -> LabelMapping:
    return ScoringMapping.of(mapping, method.unmapped)


def _check_call(workspace: Workspace, results: Sequence[Any], read: ReadOptions, request: Request) -> None:
    """The mistakes that show before any results are read."""
    unmapped, auto = request.method.unmapped, request.auto
    if auto and unmapped:
        cause = f"{option('auto', True)} maps the labels, and {option('unmapped', True)} leaves them as they are"
        raise InputError(cause, "Give one of the two.")
    needs_lockfile = request.needs_mapping and not (auto or unmapped)
    lockfile = workspace.lockfile
    if workspace.saves_at_once and not lockfile.exists and needs_lockfile:
        fix = (
            f"Add {option('auto', True)} to go without one, run {job('analyze')} to make it, "
            f"or name another with {option('mapping')}."
        )
        raise InputError("there is no such lockfile", fix, file=lockfile.path)
    given = list(read.given)
    if given and not results:
        raise InputError(f"{option(given[0])} is about a results file, and none is named", "Name the file.")
    for gate in request.gates:
        if gate.entity and not unmapped:
            find_entity(gate.entity, workspace.mapping.taxonomy)


def _chosen(workspace: Workspace, names: Sequence[str]) -> list[str]:
    stored = workspace.mapping
    chosen = [name if is_setup(workspace, name) else stored.model(name).name for name in dict.fromkeys(names)]
    chosen = chosen or list(stored.model_names)
    if not chosen:
        raise InputError("no model has been analysed yet", f"Name a results file, or run {job('analyze')} first.")
    return chosen


def _check_rows(opened: Input, request: Request) -> None:
    dataset = opened.results
    match = request.method.match
    if dataset.is_counts and match is not Match.TOKEN:
        cause = f"holds counts alone, and {option('match', match)} needs the rows in their order"
        raise InputError(cause, f"Give the rows, or score tokens with {option('match', 'token')}.", file=dataset.name)
    if request.intervals and not dataset.has_sentences:
        cause = f"has no column that tells sentences apart, and {option('intervals', True)} resamples sentences"
        raise InputError(cause, f"Name one with {option('sentence_column')}.", file=dataset.name)


def _is_the_locked_run(stored: LabelMapping, fresh: LabelMapping, opened: Input, request: Request) -> bool:
    """In all that the comparison reads. With no digests, another file with the same counts may be another run."""
    plain = request.for_baseline
    fields = [*plain.columns, "seconds"] if plain.needs_timing else plain.columns
    if not is_as_analysed(stored, fresh, opened, fields):
        return False
    locked = stored.model(opened.name).model
    return locked.digests is not None or locked.source.path == opened.source.path


def _stored_baseline(workspace: Workspace, stored: LabelMapping, name: str, request: Request) -> ModelToScore:
    plain = request.for_baseline
    if not plain.need_of_rows:
        return ModelToScore(name, _as_asked(stored, request.method))
    opened = open_model(workspace, name)
    _check_rows(opened, plain)
    analysis = map_in_memory(stored, [opened], with_digests=True)
    _refuse_overwritten(stored, analysis.mapping, opened, request)
    return ModelToScore(name, _as_asked(analysis.mapping, request.method), (opened, analysis.cells[name]))


def _refuse_overwritten(stored: LabelMapping, fresh: LabelMapping, opened: Input, request: Request) -> None:
    """The baseline needs these rows. A setup may also be run on other files than those that were analysed."""
    if opened.name not in stored.model_names or stored.model(opened.name).model.source.path != opened.source.path:
        return
    if not _is_the_locked_run(stored, fresh, opened, request):
        what = "has changed" if opened.options.gold is None else "has changed, or its gold has,"
        needer = request.for_baseline.need_of_rows or "a setup"
        cause = f"{what} since it was analysed, and {needer} needs the rows of the baseline {request.baseline}"
        fix = (
            "Restore it, and keep the baseline's file apart from new runs. "
            f"To make it the baseline as it is now, run {job('analyze')} on it."
        )
        raise InputError(cause, fix, file=opened.results.name)


def _check_rivals(to_score: ModelsToScore, baseline: ModelToScore, stored: LabelMapping, request: Request) -> None:
    """A model that is compared with itself would pass whatever it leaks."""
    rivals = [model for model in to_score.shown if model is not baseline]
    if not rivals:
        cause = f"the baseline {baseline.name} is the only model, so there is nothing to compare it with"
        raise InputError(cause, f"Name the results of a new run, or another model with {option('model')}.")
    if not request.method.redaction or baseline.name not in stored.model_names:
        return
    locked = stored.model(baseline.name).model
    for opened, _ in filter(None, (rival.rows for rival in rivals)):
        if locked.digests is None and locked.source.path is not None and opened.source.path == locked.source.path:
            cause = f"is the file of the baseline {baseline.name}, and the lockfile can't tell whether it has changed"
            fix = f"Run {job('analyze')} on the baseline's own run once, which records its digest."
            raise InputError(cause, fix, file=opened.results.name)


def find_setups(workspace: Workspace, names: Iterable[str]) -> list[Setup]:
    return [find_setup(workspace.decisions.setups, name) for name in dict.fromkeys(names)]


def is_setup(workspace: Workspace, name: str) -> bool:
    """Whether a name that could be a model's is a setup's instead."""
    is_listed = any(setup.name == name for setup in workspace.decisions.setups)
    return is_listed and name not in workspace.mapping.model_names


def setups_among(workspace: Workspace, names: Iterable[str | None]) -> list[str]:
    return [name for name in names if name is not None and is_setup(workspace, name)]


def setup_as_model(workspace: Workspace, setup: str | None, model: str | None, has_results: bool) -> str | None:
    """For a job about one model: the name to go on with, which is the setup's if one is given."""
    if setup is None:
        return model
    if model is not None or has_results:
        cause = f"{option('setup')} takes the place of a model, and reads the files that the lockfile names"
        raise InputError(cause, f"Leave out the results file and {option('model')}.")
    (found,) = find_setups(workspace, [setup])
    _refuse_name_of_model(workspace, found, workspace.mapping.model_names)
    return found.name


def _refuse_name_of_model(workspace: Workspace, setup: Setup, models: Collection[str]) -> None:
    if setup.name in models:
        raise _error(workspace, setup, "has the name of a model", "Rename one of the two.")


def open_members(workspace: Workspace, setups: Sequence[Setup], opened: Sequence[Input]) -> list[Input]:
    """The results that these setups need, beyond those that are open."""
    open_names = {each.name for each in opened}
    models = open_names.union(workspace.mapping.model_names)
    needed = []
    for setup in setups:
        _refuse_name_of_model(workspace, setup, models)
        for name in setup.models:
            if name not in models:
                fix = f"Name its results file, or run {job('analyze')} on that first."
                raise _error(workspace, setup, f"needs the model `{name}`, which the lockfile doesn't have", fix)
            if name not in open_names:
                needed.append(name)
    return open_models(workspace, list(dict.fromkeys(needed)))


def _error(workspace: Workspace, setup: Setup, cause: str, fix: str) -> InputError:
    return InputError(f"the setup {setup.name} {cause}", fix, file=workspace.lockfile_name, line=setup.line)


def add_setups(
    workspace: Workspace, setups: Sequence[Setup], mapping: LabelMapping, rows: Mapping[str, tuple[Input, Cells]]
) -> tuple[LabelMapping, dict[str, ModelToScore]]:
    """The mapping with these setups among its models, and each of them by name. `rows` has all their models."""
    models = {}
    for setup in setups:
        from presidio_map.scoring.setups import setup_model

        with workspace.listener.working("Joining"):
            models[setup.name] = setup_model(setup, mapping, rows)
        mapping = models[setup.name].mapping
    return mapping, models


def open_setup(workspace: Workspace, name: str) -> tuple[LabelMapping, tuple[Input, Cells], list[Input]]:
    """For a job about one setup alone: the mapping with it, its rows, and the results of its models."""
    setups = find_setups(workspace, [name])
    members = open_members(workspace, setups, [])
    analysis = map_in_memory(workspace.mapping, members)
    workspace.warn(*analysis.remarks)
    rows = {member.name: (member, analysis.cells[member.name]) for member in members}
    mapping, models = add_setups(workspace, setups, analysis.mapping, rows)
    union = models[name]
    assert union.rows is not None
    workspace.warn(*union.warnings)
    return mapping, union.rows, members
