"""`resolve` with no arguments: asks a person about each open decision in turn."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from presidio_map._util.phrases import plural
from presidio_map.app.issues import issues
from presidio_map.app.resolve import resolve, typed_answer
from presidio_map.app.workspace import Workspace
from presidio_map.cli.terminal import console
from presidio_map.core.decisions.change import Change
from presidio_map.core.questions.model import Question
from presidio_map.errors import InputError
from presidio_map.render.commands import command_for
from presidio_map.render.formats.console import remark
from presidio_map.render.verdict.questions import print_question


def walk_through(workspace: Workspace, models: Sequence[str]) -> None:
    """Each answer is saved at once, so stopping loses nothing."""
    out = console(stderr=True)
    skipped: set[str] = set()
    while True:
        verdict = issues(workspace, models=models)
        waiting = [question for question in verdict.questions if question.blocks and question.text not in skipped]
        if not waiting:
            break
        question = waiting[0]
        remark("", f"{plural(len(waiting), 'decision')} to go.")
        print_question(out, question)
        try:
            answer = _ask("An option's number, an entity, s to skip or q to quit: ")
            if answer.lower() == "q":
                break
            if answer.lower() == "s":
                skipped.add(question.text)
            else:
                change = _choice(answer, question, workspace.lockfile_name)
                remark(*resolve(workspace, change).done)
        except InputError as error:
            remark(str(error))
        except EOFError:
            break
    remark("")


def _ask(prompt: str) -> str:
    print(prompt, end="", file=sys.stderr, flush=True)
    return input().strip()


def _choice(answer: str, question: Question, lockfile_name: str) -> Change:
    if answer and not answer.isdecimal():
        return typed_answer(question, answer)
    options = {str(number): option for number, option in enumerate(question.options, 1)}
    if answer not in options:
        raise InputError(f"Choose from 1 to {len(options)}.")
    action = options[answer].action
    if action is None:
        raise InputError("Type the entity's name, or skip this for now.")
    if not isinstance(action, Change):
        raise InputError(f"Quit, and run: {command_for(options[answer], lockfile_name)}")
    if action.accept:
        return replace(action, reason=_ask("Why is it acceptable? "))
    return action
