"""The jobs `issues` and `resolve`: what stands between the mapping and fair scores, and the decisions on it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.decisions import apply
from presidio_map.core.decisions.change import Change, read_target
from presidio_map.core.issues.issue import Issue
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.questions.question import Question
from presidio_map.core.snapshot import Snapshot
from presidio_map.errors import InputError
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


@dataclass(frozen=True)
class Resolved:
    verdict: Verdict
    done: Sequence[str]  # a sentence for each decision


@as_job
def resolve(workspace: Workspace, change: Change, *, fail_on: FailOn = FailOn.WARNING) -> Resolved:
    with workspace.changing():
        before = workspace.snapshot
        _refuse_unknown_models(workspace, change)
        resolution = apply.resolve(workspace.mapping, change)
        workspace.adopt(resolution.mapping)
    for name in change.forget:
        workspace.kept.pop(name, None)
    workspace.warn(*(f"warning: {warning}" for warning in resolution.warnings))
    say_news(workspace, resolution.mapping, before)
    return Resolved(Verdict(resolution.mapping, workspace.lockfile, fail_on), resolution.done)


def _refuse_unknown_models(workspace: Workspace, change: Change) -> None:
    """A misspelt name must not reach the file. In memory, the model may well be the next to be analysed."""
    mapping = workspace.mapping
    if workspace.saves_at_once and mapping.projection and not change.undo:
        for name in change.models:
            mapping.model(name)


def typed_answer(question: Question, entity: str) -> Change:
    """The decision of a person who answers a question with an entity's name. It is about the weightiest label."""
    issue = max(question.issues, key=lambda issue: issue.tokens)
    if issue.is_about_counts:
        raise InputError("This question is about no one label. Choose one of its options.")
    namesakes = [other for other in question.issues if other.labels == issue.labels]
    targets = ((issue.labels[0], read_target(entity)),)
    if all(other.is_gold for other in namesakes):
        return Change(targets, in_gold=True)
    if any(other.is_gold for other in namesakes):
        return Change(targets)
    return Change(targets, models=tuple(other.model for other in namesakes if other.model))
