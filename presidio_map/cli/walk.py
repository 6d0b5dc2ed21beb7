"""`resolve` with no arguments: asks a person about each blocking issue in turn."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from presidio_map._util.phrases import plural
from presidio_map.app.choices import Change, Issue
from presidio_map.app.issues import issues
from presidio_map.app.resolve import resolve, typed_answer
from presidio_map.app.workspace import Workspace
from presidio_map.errors import InputError
from presidio_map.render.commands import command_for
from presidio_map.render.formats.console import console, remark
from presidio_map.render.verdict.terminal import print_issue


def walk_through(workspace: Workspace, models: Sequence[str]) -> None:
    """Each answer is saved at once, so stopping loses nothing."""
    out = console(stderr=True)
    skipped: list[tuple[object, ...]] = []
    while True:
        blocking = issues(workspace, models=models).value.blocking
        waiting = [issue for issue in blocking if _name(issue) not in skipped]
        if not waiting:
            break
        issue = waiting[0]
        remark("", f"{plural(len(waiting), 'issue')} to go.")
        print_issue(out, issue, workspace.lockfile_name, commands=False)
        try:
            answer = _ask("An option's number, an entity, s to skip or q to quit: ")
            if answer.lower() == "q":
                break
            if answer.lower() == "s":
                skipped.append(_name(issue))
            else:
                change = _choice(answer, issue, workspace.lockfile_name)
                remark(*resolve(workspace, change).value.done)
        except InputError as error:
            remark(str(error))
        except EOFError:
            break
    remark("")


def _name(issue: Issue) -> tuple[object, ...]:
    return issue.type, issue.model, issue.is_gold, issue.labels


def _ask(prompt: str) -> str:
    print(prompt, end="", file=sys.stderr, flush=True)
    return input().strip()


def _choice(answer: str, issue: Issue, lockfile_name: str) -> Change:
    if answer and not answer.isdecimal():
        return typed_answer(issue, answer)
    options = {str(number): option for number, option in enumerate(issue.resolution_options, 1)}
    if answer not in options:
        raise InputError(f"Choose from 1 to {len(options)}.")
    action = options[answer].action
    if not isinstance(action, Change):
        command = command_for(options[answer], lockfile_name)
        raise InputError(f"Quit, and run: {command}" if command else "Type the entity's name, or skip this for now.")
    if action.accept:
        return replace(action, reason=_ask("Why is it acceptable? "))
    return action
