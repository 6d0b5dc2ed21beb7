"""Records decisions for `resolve`: the ones given, or one for each blocking issue as a person chooses."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from presidio_map._util.phrases import plural
from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change, read_target
from presidio_map.core.decisions.model import GOLD, Scope
from presidio_map.core.issues.model import Issue
from presidio_map.core.mapping import LabelMapping
from presidio_map.errors import InputError
from presidio_map.lockfile.store import Lockfile, editing, read_lockfile
from presidio_map.render.commands import command_for
from presidio_map.render.formats.console import console, remark, tell
from presidio_map.render.verdict.terminal import print_issue


def record_change(lockfile_path: Path, change: Change, is_result: bool = False) -> tuple[LabelMapping, Lockfile]:
    with editing(lockfile_path) as lockfile:
        mapping = lockfile.mapping()
        for name in change.models if mapping.projection and not change.undo else ():
            mapping.model(name)  # refuses a misspelt name
        resolution = resolve(mapping, change)
        written = lockfile.write(resolution.mapping)
    warnings = (f"warning: {warning}" for warning in resolution.warnings)
    remark(*warnings, *resolution.mapping.news(lockfile.document.snapshot))
    tell(resolution.done, is_result)
    return resolution.mapping, written


def walk_through(lockfile_path: Path, models: Sequence[str]) -> tuple[LabelMapping, Lockfile]:
    """Each answer is saved at once, so stopping loses nothing."""
    lockfile = read_lockfile(lockfile_path)
    mapping, out = lockfile.mapping(), console(stderr=True)
    skipped: list[tuple[object, ...]] = []
    while waiting := [it for it in mapping.issues_of(*models) if it.blocks and _name(it) not in skipped]:
        remark("", f"{plural(len(waiting), 'issue')} to go.")
        print_issue(out, waiting[0], str(lockfile_path), commands=False)
        try:
            answer = _ask("An option's number, an entity, s to skip or q to quit: ")
            if answer.lower() == "q":
                break
            if answer.lower() == "s":
                skipped.append(_name(waiting[0]))
            else:
                mapping, lockfile = record_change(lockfile_path, _choice(answer, waiting[0], str(lockfile_path)))
        except InputError as error:
            remark(str(error))
        except EOFError:
            break
    remark("")
    return mapping, lockfile


def _name(issue: Issue) -> tuple[object, ...]:
    return issue.type, issue.model, issue.is_gold, issue.labels


def _ask(prompt: str) -> str:
    print(prompt, end="", file=sys.stderr, flush=True)
    return input().strip()


def _choice(answer: str, issue: Issue, lockfile_path: str) -> Change:
    if answer and not answer.isdecimal():
        return Change.mapping(issue.labels[0], read_target(answer), GOLD if issue.is_gold else Scope(model=issue.model))
    options = {str(number): option for number, option in enumerate(issue.resolution_options, 1)}
    if answer not in options:
        raise InputError(f"Choose from 1 to {len(options)}.")
    action = options[answer].action
    if not isinstance(action, Change):
        command = command_for(options[answer], lockfile_path)
        raise InputError(f"Quit, and run: {command}" if command else "Type the entity's name, or skip this for now.")
    return replace(action, reason=_ask("Why is it acceptable? ")) if action.accept else action
