"""Records decisions for `resolve`: the ones given, or one for each blocking issue as a person chooses."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from presidio_map.core.audit import Audit
from presidio_map.core.change import Change, read_target
from presidio_map.core.decisions import GOLD, Scope
from presidio_map.core.issue import Issue
from presidio_map.core.resolution import resolve
from presidio_map.errors import InputError
from presidio_map.lockfile.store import Lockfile, editing, read_lockfile
from presidio_map.phrases import plural
from presidio_map.render.console import console, remark, tell
from presidio_map.render.terminal import print_issue


def record(mapping: Path, change: Change, is_result: bool = False) -> tuple[Audit, Lockfile]:
    with editing(mapping) as lockfile:
        audit = lockfile.audit()
        for name in change.models if audit.layout and not change.undo else ():
            audit.model(name)  # refuses a misspelt name
        resolution = resolve(audit, change)
        written = lockfile.write(resolution.audit)
    warnings = (f"warning: {warning}" for warning in resolution.warnings)
    remark(*warnings, *resolution.audit.news(lockfile.document.record))
    tell(resolution.done, is_result)
    return resolution.audit, written


def walk_through(mapping: Path, models: Sequence[str]) -> tuple[Audit, Lockfile]:
    """Each answer is saved at once, so stopping loses nothing."""
    lockfile = read_lockfile(mapping)
    audit, out = lockfile.audit(), console(stderr=True)
    skipped: list[tuple[object, ...]] = []
    while waiting := [it for it in audit.issues_of(*models) if it.blocks and _name(it) not in skipped]:
        remark("", f"{plural(len(waiting), 'issue')} to go.")
        print_issue(out, waiting[0], str(mapping), commands=False)
        try:
            answer = _ask("An option's number, an entity, s to skip or q to quit: ")
            if answer.lower() == "q":
                break
            if answer.lower() == "s":
                skipped.append(_name(waiting[0]))
            else:
                audit, lockfile = record(mapping, _choice(answer, waiting[0], str(mapping)))
        except InputError as error:
            remark(str(error))
        except EOFError:
            break
    remark("")
    return audit, lockfile


def _name(issue: Issue) -> tuple[object, ...]:
    return issue.type, issue.model, issue.is_gold, issue.labels


def _ask(prompt: str) -> str:
    print(prompt, end="", file=sys.stderr, flush=True)
    return input().strip()


def _choice(answer: str, issue: Issue, mapping: str) -> Change:
    if answer and not answer.isdecimal():
        return Change.mapping(issue.labels[0], read_target(answer), GOLD if issue.is_gold else Scope(model=issue.model))
    options = {str(number): option for number, option in enumerate(issue.resolution_options, 1)}
    if answer not in options:
        raise InputError(f"Choose from 1 to {len(options)}.")
    action = options[answer].action
    if not isinstance(action, Change):
        command = options[answer].command_for(mapping)
        raise InputError(f"Quit, and run: {command}" if command else "Type the entity's name, or skip this for now.")
    return replace(action, reason=_ask("Why is it acceptable? ")) if action.accept else action
