"""The job `tune`: find the models, labels and thresholds that redact best, and save them as a setup."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from presidio_map._util.caller import option
from presidio_map.app.kept import KeptInput
from presidio_map.app.models import gather_models
from presidio_map.app.setups import is_setup
from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.core.analysis import Settings, analyze
from presidio_map.core.frozen import refrozen
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.setups import Setup, with_setup
from presidio_map.errors import InputError
from presidio_map.read.inputs import Input
from presidio_map.read.options import ReadOptions
from presidio_map.scoring.gates import Bounds
from presidio_map.scoring.request import Request
from presidio_map.scoring.settings import Method, read_forgiven
from presidio_map.scoring.tuning.goals import read_goals
from presidio_map.scoring.tuning.results import Tuning
from presidio_map.scoring.warnings import of_frozen_gold

__all__ = ["Tuning", "tune"]

UNSAVED_NAME = "tuned"


@with_remarks
def tune(
    workspace: Workspace,
    results: Sequence[Any],
    read: ReadOptions,
    *,
    models: Sequence[str] = (),
    goal: Bounds = (),
    save: str | None = None,
    seed: int = 0,
    forgive: str | Sequence[str] | None = None,
) -> Tuning:
    """`results` are read under the names in `models`. With none, `models` chooses among the lockfile's, or means all.

    A setup whose goal is out of reach isn't saved.
    """
    from presidio_map.scoring.tuning import tune as tuning

    goals = read_goals(goal)
    request = Request(Method(redaction=True, forgive=read_forgiven(forgive)), seed=seed)
    to_tune = gather_models(workspace, results, models, read, request, auto=False)
    inputs = [model.rows[0] for model in to_tune.shown if model.rows]
    _check_names(workspace, inputs, save)
    with workspace.listener.working("Tuning"):
        found = tuning.tune(to_tune.shown, request.method, goals, seed, save or UNSAVED_NAME, workspace.warn)
    changes = of_frozen_gold(to_tune)
    workspace.warn(*changes)
    is_relied_on = bool(goals) or save is not None
    if is_relied_on and changes and not found.failed:
        found = replace(found, failed="the frozen gold has changed, so no goal is met on it and no setup is saved")
    if save is not None and found.failed:
        workspace.warn(f"The setup {save} is not saved.")
    elif save is not None:
        _save(workspace, found.setup, inputs)
    return found


def _check_names(workspace: Workspace, inputs: Sequence[Input], save: str | None) -> None:
    models = {opened.name for opened in inputs}
    for name in models:
        if is_setup(workspace, name):
            raise InputError(f"{name} is a setup, and a setup is made of models", "Name its models.")
    if save is None:
        return
    if not save.strip() or save in models or save in workspace.mapping.model_names:
        raise InputError(f"{option('save')} can't be `{save}`", "Give the setup a name that no model has.")


def _is_locked(opened: Input, stored: LabelMapping) -> bool:
    name = opened.name
    if name not in stored.model_names:
        return False
    model = stored.model(name).model
    return model.source == opened.source and model.digests == opened.digests


def _save(workspace: Workspace, setup: Setup, inputs: Sequence[Input]) -> None:
    """Models that the lockfile lacks, or has from another run, are analysed into it, so that the setup finds them."""
    with workspace.changing():
        stored = workspace.mapping
        runs = [opened.run_with_digests for opened in inputs if not _is_locked(opened, stored)]
        is_replaced = any(old.name == setup.name for old in stored.decisions.setups)
        decisions = replace(stored.decisions, setups=with_setup(stored.decisions.setups, setup))
        analysis = analyze(decisions, stored.lock, stored.taxonomy, runs, Settings())
        workspace.adopt(analysis.mapping)
    for opened in inputs:
        workspace.kept.setdefault(opened.name, KeptInput(opened))
    workspace.note(*analysis.remarks)
    workspace.warn(*refrozen(stored.lock, analysis.mapping.require_projection()))
    if runs:
        workspace.note(f"Analysed {', '.join(run.name for run in runs)}.")
    if workspace.saves_at_once:
        workspace.note(f"{'Replaced' if is_replaced else 'Saved'} the setup {setup.name} in {workspace.lockfile_name}.")
