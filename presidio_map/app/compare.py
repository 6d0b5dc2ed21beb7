"""The job `compare`: models on several datasets, each with its own lockfile, gold and decisions."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from presidio_map._util.caller import job, option
from presidio_map._util.phrases import listed
from presidio_map.app.models import gather_models
from presidio_map.app.results import DatasetScores
from presidio_map.app.workspace import Workspace
from presidio_map.core.issues.issue import IncompleteMapping
from presidio_map.core.view import Level
from presidio_map.detect.deployed import detector_difference
from presidio_map.errors import InputError
from presidio_map.lockfile.store import DEFAULT_LOCKFILE
from presidio_map.lockfile.verdict import tally
from presidio_map.read.options import ReadOptions
from presidio_map.scoring.checks import Check
from presidio_map.scoring.datasets import ByDataset, shared_entities, standings, verdict_across
from presidio_map.scoring.leaderboard import has_gold, is_comparable
from presidio_map.scoring.models import ModelsToScore, ScoringMapping
from presidio_map.scoring.outcome import Outcome, measure, refused, score
from presidio_map.scoring.request import Request
from presidio_map.scoring.sums import ENTITY

# The options of `score` that have no meaning across datasets.
NOT_ACROSS = ("intervals", "samples", "seed", "sensitivity", "baseline", "max_drop", "no_new_leaks")
_OWN_COLUMNS = ("model", "entity", "mean", "worst")


@dataclass(frozen=True)
class _Scored:
    """One dataset. `rows` has the name of the row of each of its models and setups."""

    workspace: Workspace
    to_score: ModelsToScore
    outcome: Outcome
    rows: Mapping[str, str]


def named_lockfiles(given: Sequence[str]) -> dict[str, Path]:
    """Each is NAME=PATH, or a path, whose folder then gives the name. A folder stands for its mapping.yaml."""
    lockfiles: dict[str, Path] = {}
    for text in given:
        name, equals, rest = text.partition("=")
        is_named = bool(equals) and not Path(text).exists()
        path = Path(rest if is_named else text)
        path = path / DEFAULT_LOCKFILE if path.is_dir() else path
        name = name.strip() if is_named else path.absolute().parent.resolve().name
        if name in lockfiles:
            raise InputError(f"two datasets have the name `{name}`", "Name each, as in NAME=PATH.")
        lockfiles[name] = path
    return lockfiles


def compare(workspaces: Mapping[str, Workspace], request: Request) -> DatasetScores:
    """`workspaces` are by dataset. Open issues block only the figures that depend on that dataset's mapping."""
    _check_call(workspaces, request)
    _refuse_other_detectors(workspaces, request)
    ranked = replace(request, by=(), is_one_of_many=True)
    datasets = {}
    for name, workspace in workspaces.items():
        rows = _rows_of(name, workspaces, request)
        if rows:
            datasets[name] = _scored(workspace, ranked, rows)
    models = dict.fromkeys(row for dataset in datasets.values() for row in dataset.rows.values())
    values: dict[str, dict[str, float | None]] = {model: dict.fromkeys(workspaces) for model in models}
    for name, dataset in datasets.items():
        for scores in dataset.outcome.board.models:
            if has_gold(scores, request.ranking) and is_comparable(scores, request.ranking, request.method.level):
                values[dataset.rows[scores.model]][name] = scores.value(request.ranking.name)
    blocked = {name: dataset.outcome.refusal for name, dataset in datasets.items() if dataset.outcome.refusal}
    table = standings(values, request.ranking)
    if ENTITY in request.by:
        recalls, blocked_there = _entity_recalls(datasets, list(workspaces), ranked)
        table = [replace(row, entities=recalls[row.model]) for row in table]
        blocked = blocked_there | blocked

    gates = _checks(datasets, list(workspaces), ranked)
    failures = [f"{name}: {why}" for name, why in blocked.items()]
    failures += [
        f"on {name}, {check.message}" for name, checks in gates.items() for check in checks if not check.passed
    ]
    warnings = [f"{name}: {text}" for name, dataset in datasets.items() for text in dataset.outcome.warnings]
    warnings += [
        f"{name} doesn't annotate what the gate {gate} is about, so it isn't held to it."
        for name, dataset in datasets.items()
        for gate in dataset.outcome.idle_gates
    ]
    heading = request.ranking.heading(request.method.beta)
    return DatasetScores(
        datasets=list(workspaces),
        models=table,
        rank_by=request.ranking.name,
        answer=verdict_across(table, list(workspaces), request.ranking, heading),
        warnings=warnings,
        gates=gates,
        blocked=blocked,
        signatures={name: dataset.outcome.board.signature for name, dataset in datasets.items()},
        failed="; ".join(failures) or None,
        heading=heading,
    )


def _check_call(workspaces: Mapping[str, Workspace], request: Request) -> None:
    if not workspaces:
        raise InputError("no dataset is named", "Name each one's lockfile.")
    gated_fields = {gate.field for gate in request.gates}
    for name in set(request.by) - gated_fields - {ENTITY}:
        raise InputError(f"datasets can't be compared by `{name}`", f"Use {option('by', ENTITY)}.")
    if ENTITY in request.by and request.method.unmapped:
        raise InputError("labels as they are written share no entities", f"Leave out {option('unmapped', True)}.")
    known = set()
    for name, workspace in workspaces.items():
        if not name or name in _OWN_COLUMNS:
            raise InputError(f"a dataset can't be named `{name}`", "Name it otherwise, as in NAME=PATH.")
        if not workspace.mapping.model_names:
            raise InputError("has no models", f"Run {job('analyze')} on its results.", file=workspace.lockfile_name)
        known |= {*workspace.mapping.model_names, *(setup.name for setup in workspace.decisions.setups)}
    for name in {*request.model, *request.setup} - known:
        raise InputError(f"no dataset has `{name}`", f"They have: {listed(sorted(known))}.")


def _refuse_other_detectors(workspaces: Mapping[str, Workspace], request: Request) -> None:
    for (name, one), (other_name, other) in itertools.combinations(workspaces.items(), 2):
        for model in sorted(set(one.mapping.model_names) & set(other.mapping.model_names)):
            records = (workspace.mapping.model(model).model.source.detector for workspace in (one, other))
            how = detector_difference(*records)
            if how and (model in request.model or not request.model):
                cause = f"{model} is another detector in {name} than in {other_name}: {how}"
                raise InputError(
                    cause, f"Run the same one on both, or rename one with {job('analyze')} and {option('model')}."
                )


def _rows_of(dataset: str, workspaces: Mapping[str, Workspace], request: Request) -> dict[str, str]:
    """Setups of one name share a row only if they are the same."""
    own = workspaces[dataset]
    rows = {model: model for model in own.mapping.model_names}
    for setup in own.decisions.setups:
        namesakes = [
            each for other in workspaces.values() for each in other.decisions.setups if each.name == setup.name
        ]
        is_a_model = any(setup.name in other.mapping.model_names for other in workspaces.values())
        is_shared = not is_a_model and all(replace(each, fitted_on=setup.fitted_on) == setup for each in namesakes)
        rows[setup.name] = setup.name if is_shared else f"{dataset}/{setup.name}"
    return {name: row for name, row in rows.items() if not request.model or name in (*request.model, *request.setup)}


def _scored(workspace: Workspace, request: Request, rows: Mapping[str, str]) -> _Scored:
    request = replace(request, model=tuple(rows), setup=())
    to_score = gather_models(workspace, [], ReadOptions(), request)
    try:
        with workspace.listener.working("Scoring"):
            outcome = score(to_score, request, workspace.warn)
    except IncompleteMapping as error:
        outcome = refused(to_score, request, _open_issues(error, workspace))
    return _Scored(workspace, to_score, outcome, rows)


def _open_issues(error: IncompleteMapping, workspace: Workspace) -> str:
    return f"{tally(error.issues)} open in {workspace.lockfile_name}, which {job('issues')} lists"


def _checks(datasets: Mapping[str, _Scored], names: Sequence[str], request: Request) -> dict[str, list[Check]]:
    """A gate holds on every dataset, so it fails a model that lacks one. With setups named, it is for those alone."""
    for gate in request.gates:
        if all(gate.name in dataset.outcome.idle_gates for dataset in datasets.values()):
            raise InputError(
                f"{gate.kind.option} names `{gate.part}`, which no dataset annotates", "Check its spelling."
            )
    gated = {
        row: None
        for dataset in datasets.values()
        for name, row in dataset.rows.items()
        if name in (request.setup or [name])
    }
    checks: dict[str, list[Check]] = {}
    for name in names if request.gates else ():
        dataset = datasets.get(name)
        rows, own = (dataset.rows, dataset.outcome.checks) if dataset else ({}, ())
        checks[name] = [replace(check, model=rows[check.model]) for check in own if rows[check.model] in gated]
        for row, gate in itertools.product(gated, request.gates):
            if row not in rows.values():
                message = f"{row}: {gate.name} is null, since it has no results there"
                checks[name].append(Check(row, gate.kind.value, gate.name, None, gate.bound, None, False, message))
    return checks


def _entity_recalls(
    datasets: Mapping[str, _Scored], names: Sequence[str], request: Request
) -> tuple[dict[str, dict[str, ByDataset]], dict[str, str]]:
    """By model, entity and dataset. Then, for each dataset that has none, why."""
    method, blocked = request.typed_part.method, {}
    for name, dataset in datasets.items():
        try:
            dataset.to_score.require_settled(method.level)
        except IncompleteMapping as error:
            blocked[name] = _open_issues(error, dataset.workspace)
    settled = {name: dataset for name, dataset in datasets.items() if name not in blocked}
    shared: frozenset[str] = frozenset()
    annotated = {name: _annotated(dataset.to_score, method.level) for name, dataset in settled.items()}
    for dataset in settled.values():
        shared |= shared_entities(annotated.values(), dataset.to_score.mapping.taxonomy)
    recalls: dict[str, dict[str, dict[str, float | None]]] = {
        row: {entity: dict.fromkeys(names) for entity in sorted(shared)}
        for dataset in datasets.values()
        for row in dataset.rows.values()
    }
    for name, dataset in settled.items():
        lifted = replace(ScoringMapping.of(dataset.to_score.mapping), shared=shared)
        for model in dataset.to_score.shown:
            scores = measure(replace(model, mapping=lifted), Request(method), True, lambda remark: None)
            for entity in shared & scores.entities.keys():
                recalls[dataset.rows[model.name]][entity][name] = scores.entities[entity].recall
    return {model: dict(own) for model, own in recalls.items()}, blocked


def _annotated(to_score: ModelsToScore, level: Level) -> set[str]:
    views = (to_score.mapping.view(model, level) for model in to_score.names)
    return {entity for view in views for entity in view.entities if entity in view.gold.values()}
