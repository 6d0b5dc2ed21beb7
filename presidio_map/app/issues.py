"""The job `issues`: what stands between the mapping and fair scores."""

from __future__ import annotations

from collections.abc import Sequence

from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.core.issues.model import Issue
from presidio_map.lockfile.verdict import FailOn, Verdict
from presidio_map.render.commands import with_commands


@with_remarks
def issues(workspace: Workspace, *, models: Sequence[str] = (), fail_on: FailOn = FailOn.WARNING) -> Verdict:
    """The gold's issues and these models' own. With no model, everyone's."""
    mapping = workspace.mapping
    workspace.note(*mapping.news(workspace.snapshot))
    return Verdict(mapping, workspace.lockfile, fail_on, models)


def with_their_commands(workspace: Workspace, found: Sequence[Issue]) -> list[Issue]:
    """Issues for a Python caller: each option holds a command that works on this workspace's lockfile."""
    return [with_commands(issue, workspace.lockfile_name) for issue in found]
