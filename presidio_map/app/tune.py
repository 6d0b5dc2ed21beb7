"""The job `tune`: find the models, labels and thresholds that redact best, and save them as a setup."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from presidio_map._util.caller import option
from presidio_map._util.options import Options, Texts, flag
from presidio_map.app.models import gather_models, is_setup
from presidio_map.app.results import Tuning
from presidio_map.app.workspace import KeptInput, Workspace, as_job
from presidio_map.core.analysis import Settings, analyze
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.setups import Setup, with_setup
from presidio_map.core.snapshot import refrozen
from presidio_map.errors import InputError
from presidio_map.read.inputs import Input
from presidio_map.read.options import ReadOptions
from presidio_map.scoring.request import Request, models_flag
from presidio_map.scoring.settings import Method, forgive_flag
from presidio_map.scoring.warnings import of_frozen_gold

UNSAVED_NAME = "tuned"


@dataclass(frozen=True)
class TuneOptions(Options):
    model: Texts = models_flag()
    goal: Texts = flag((), "A share to prove. As little else as can be is then masked.", "[LABEL.]FIGURE=N")
    save: str | None = flag(None, "Keep the setup in the lockfile. The models that it lacks are added.", "NAME")
    seed: int = flag(0, "The seed that splits the documents in half.", "N")
    repeats: bool = flag(True, "Try masking every repeat of a finding.", spellings=["--repeats/--no-repeats"])
    forgive: Texts | None = forgive_flag()


@as_job
def tune(workspace: Workspace, results: Sequence[Any], options: TuneOptions, read: ReadOptions) -> Tuning:
    """A setup whose goal isn't proven isn't saved. One that replaces another keeps its allowed words."""
    from presidio_map.scoring.tuning import tune as tuning
    from presidio_map.scoring.tuning.goals import read_goals

    goals, save, seed = read_goals(options.goal), options.save, options.seed
    request = Request(Method(redaction=True, forgive=options.forgive), model=options.model, seed=seed)
    to_tune = gather_models(workspace, results, read, request)
    inputs = [model.rows[0] for model in to_tune.shown if model.rows]
    _check_names(workspace, inputs, save)
    allow = next((old.allow for old in workspace.decisions.setups if old.name == save), ())
    blank = Setup(save or UNSAVED_NAME, {}, repeats=options.repeats, allow=allow)
    with workspace.listener.working("Tuning"):
        found = tuning.tune(to_tune.shown, request.method, goals, seed, blank, workspace.warn)
    changes = of_frozen_gold(to_tune)
    workspace.warn(*changes)
    is_relied_on = bool(goals) or save is not None
    if is_relied_on and changes and not found.failed:
        found = replace(found, failed="the frozen gold has changed, so no goal is met on it and no setup is saved")
    if save is not None and found.failed:
        workspace.warn(f"The setup {save} is not saved.")
    elif save is not None:
        _save(workspace, found.setup, inputs)
    return Tuning(**vars(found))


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
