"""The job `report`: the mapping and its scores as one page."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from presidio_map._util.files import atomic_write, refuse_overwrite
from presidio_map.app.inputs import map_in_memory, open_results
from presidio_map.app.issues import say_news
from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.lockfile.verdict import FailOn, Verdict
from presidio_map.read.options import ReadOptions
from presidio_map.render.report.page import Page, render_report
from presidio_map.scoring.counts import confusion
from presidio_map.scoring.leaderboard import leaderboard

__all__ = ["Page", "Reported", "report"]


@dataclass(frozen=True)
class Reported:
    page: Page
    failed: str | None


@with_remarks
def report(
    workspace: Workspace,
    results: Sequence[Any],
    read: ReadOptions,
    output: Path | None = None,
    *,
    fail_on: FailOn = FailOn.WARNING,
) -> Reported:
    """`results` are counted afresh, beside the lockfile's models. The page is made even while issues block."""
    mapping = workspace.mapping
    inputs = open_results(workspace, results, [], read)
    if inputs:
        analysis = map_in_memory(mapping, inputs)
        mapping = analysis.mapping
        workspace.warn(*analysis.remarks)
    say_news(workspace, mapping, workspace.snapshot)
    if output:
        refuse_overwrite(output, *workspace.lockfile.files(with_results=True))
        for opened in inputs:
            refuse_overwrite(output, *opened.files)

    # The page goes to other people, so it names the lockfile without the folders of whoever made it.
    lockfile = replace(workspace.lockfile, path=Path(workspace.lockfile.path.name))
    verdict = Verdict(mapping, lockfile, fail_on)
    board = None
    confusions = {}
    if mapping.model_names and not verdict.blocking:
        board = leaderboard(mapping)
        confusions = {scores.model: confusion(mapping.view(scores.model)) for scores in board.models}
    page = render_report(verdict, board, confusions)
    if output:
        with atomic_write(output) as stream:
            stream.write(page.encode())
        workspace.note(f"Wrote {output}.")
    return Reported(page, verdict.failed)
