"""The job `issues`: what stands between the mapping and fair scores."""

from __future__ import annotations

from collections.abc import Sequence

from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.issues.model import Issue
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.questions.model import Question
from presidio_map.core.snapshot import Snapshot
from presidio_map.lockfile.verdict import FailOn, Verdict
from presidio_map.render.commands import question_with_commands, with_commands


@as_job
def issues(workspace: Workspace, *, models: Sequence[str] = (), fail_on: FailOn = FailOn.WARNING) -> Verdict:
    """The gold's issues and these models' own. With no model, everyone's."""
    mapping = workspace.mapping
    say_news(workspace, mapping, workspace.snapshot)
    return Verdict(mapping, workspace.lockfile, fail_on, models)


def say_news(workspace: Workspace, mapping: LabelMapping, before: Snapshot | None) -> None:
    """A decision that has no effect is a warning, since it is often a typo."""
    idle = mapping.idle_decisions()
    workspace.note(*(remark for remark in mapping.news(before) if remark not in idle))
    workspace.warn(*idle)


def questions_with_commands(workspace: Workspace, verdict: Verdict) -> list[Question]:
    """The open decisions for a Python caller: each option holds its command."""
    return [question_with_commands(question, workspace.lockfile_name) for question in verdict.questions]


def with_their_commands(workspace: Workspace, found: Sequence[Issue]) -> list[Issue]:
    """Issues for a Python caller: each option holds a command that works on this workspace's lockfile."""
    return [with_commands(issue, workspace.lockfile_name) for issue in found]
