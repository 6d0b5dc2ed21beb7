"""The job `analyze`: count results, identify their labels, and lock both."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from presidio_map._util.caller import option
from presidio_map._util.options import Options, Texts, flag
from presidio_map.app.decisions import say_news
from presidio_map.app.inputs import open_results
from presidio_map.app.workspace import KeptInput, Workspace, as_job
from presidio_map.core import analysis
from presidio_map.core.analysis import Settings
from presidio_map.core.snapshot import drift, frozen_drift, refrozen
from presidio_map.errors import InputError
from presidio_map.lockfile.verdict import FailOn, Verdict
from presidio_map.read.options import ReadOptions


@dataclass(frozen=True)
class Analysed:
    verdict: Verdict
    models: Sequence[str]  # those whose results were read
    upgrades: Sequence[str]  # what an upgrade moved


@dataclass(frozen=True)
class AnalyzeOptions(Options):
    settings: Settings = field(default_factory=Settings)
    model: Texts = flag((), "Each file's model, instead of its stem.", "NAME", offers="models")
    locked: bool = flag(False, "Write nothing, and fail if the mapping would change.")


@as_job
def analyze(
    workspace: Workspace,
    results: Sequence[Any],
    options: AnalyzeOptions,
    read: ReadOptions,
    fail_on: FailOn = FailOn.WARNING,
) -> Analysed:
    """With `locked`, nothing is written, and the verdict says why the mapping would have changed."""
    settings, locked = options.settings, options.locked
    if not results:
        _check_without_results(settings)
    settings.check(workspace.taxonomy)
    inputs = open_results(workspace, results, options.model, read, known=False)
    with workspace.listener.working("Counting"):
        runs = [opened.run_with_digests for opened in inputs]

    # Counting can take long, so other writers are kept out only now.
    with workspace.changing():
        before = workspace.snapshot
        old_lock = workspace.lock
        done = analysis.analyze(workspace.decisions, old_lock, workspace.taxonomy, runs, settings)
        mapping = done.mapping
        projection = mapping.require_projection()
        reasons = []
        if locked and mapping.snapshot:
            reasons = drift(before, mapping.snapshot) + frozen_drift(old_lock, projection)
        would_write = locked and workspace.saves_at_once
        if not reasons and not would_write:
            workspace.adopt(mapping)
            for opened in inputs:
                workspace.kept.pop(opened.name, None)
                workspace.kept[opened.name] = KeptInput(opened)

    workspace.note(*done.remarks)
    if not locked:
        workspace.warn(*refrozen(old_lock, projection))
    say_news(workspace, mapping, before)
    workspace.note(*analysis.pending_upgrades(mapping))
    verdict = Verdict(mapping, workspace.lockfile, fail_on, drift=reasons)
    return Analysed(verdict, [run.name for run in runs], done.upgrades)


def _check_without_results(settings: Settings) -> None:
    """An upgrade is all that can be done from the lockfile alone."""
    if settings.relock or not settings.upgrade:
        raise InputError("analyze needs a results file", "Name one, such as results.csv.")
    if settings.scheme or settings.gold_scheme:
        cause = f"{option('scheme')} and {option('gold_scheme')} are about a results file"
        raise InputError(cause, "Name the file that they are for.")
