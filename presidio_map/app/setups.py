"""Brings the lockfile's setups into a job, each as one more model."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from presidio_map._util.caller import job, option
from presidio_map.app.inputs import map_in_memory, open_models
from presidio_map.app.workspace import Workspace
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.setups import Setup, find_setup
from presidio_map.core.view import Cells
from presidio_map.errors import InputError
from presidio_map.read.inputs import Input
from presidio_map.scoring.models import ModelToScore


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
        from presidio_map.scoring.setups.model import setup_model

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
