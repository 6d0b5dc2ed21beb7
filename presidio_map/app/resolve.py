"""The job `resolve`: record decisions, all of them or none."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from presidio_map.app.issues import say_news
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.decisions import apply
from presidio_map.core.decisions.change import Change, read_target
from presidio_map.core.questions.model import Question
from presidio_map.errors import InputError
from presidio_map.lockfile.verdict import FailOn, Verdict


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
