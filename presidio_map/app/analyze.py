"""The job `analyze`: count results, identify their labels, and lock both."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from presidio_map._util.caller import option
from presidio_map.app.inputs import open_results
from presidio_map.app.issues import say_news
from presidio_map.app.kept import KeptInput
from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.core import analysis
from presidio_map.core.frozen import frozen_drift, refrozen
from presidio_map.core.snapshot import drift
from presidio_map.errors import InputError
from presidio_map.lockfile.verdict import FailOn, Verdict
from presidio_map.read.options import ReadOptions


@dataclass(frozen=True)
class Analysed:
    verdict: Verdict
    models: Sequence[str]  # those whose results were read
    upgrades: Sequence[str]  # what an upgrade moved


@with_remarks
def analyze(
    workspace: Workspace,
    results: Sequence[Any],
    read: ReadOptions,
    *,
    models: Sequence[str] = (),
    scheme: str | None = None,
    gold_scheme: str | None = None,
    depth: int | None = None,
    fuzzy_threshold: float | None = None,
    locked: bool = False,
    relock: bool = False,
    upgrade: bool = False,
    fail_on: FailOn = FailOn.WARNING,
) -> Analysed:
    """With `locked`, nothing is written, and the verdict says why the mapping would have changed."""
    settings = analysis.Settings(depth, scheme, gold_scheme, fuzzy_threshold, relock, upgrade)
    if not results:
        _check_without_results(settings)
    settings.check(workspace.taxonomy)
    inputs = open_results(workspace, results, models, read, known=False)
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


def _check_without_results(settings: analysis.Settings) -> None:
    """An upgrade is all that can be done from the lockfile alone."""
    if settings.relock or not settings.upgrade:
        raise InputError("analyze needs a results file", "Name one, such as results.csv.")
    if settings.scheme or settings.gold_scheme:
        cause = f"{option('scheme')} and {option('gold_scheme')} are about a results file"
        raise InputError(cause, "Name the file that they are for.")
