"""The commands that make, change and compare lockfiles."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from presidio_map._util.phrases import plural
from presidio_map.app import analyze as analyzing
from presidio_map.app import decisions, taxonomy
from presidio_map.app import diff as diffing
from presidio_map.app.analyze import AnalyzeOptions
from presidio_map.app.workspace import Workspace
from presidio_map.cli import completion
from presidio_map.cli.options import FORMAT, LOCKFILE, FailOnOption, MappingOption, with_options
from presidio_map.cli.terminal import Stderr, VerdictFormat, console, open_workspace, show, tell
from presidio_map.core.decisions.change import Change, read_target
from presidio_map.core.questions.question import Question
from presidio_map.errors import InputError
from presidio_map.lockfile.verdict import FailOn
from presidio_map.read.options import ReadOptions
from presidio_map.render.commands import command_for
from presidio_map.render.console import remark
from presidio_map.render.json import print_json
from presidio_map.render.table import print_blocks
from presidio_map.render.verdict import print_question

_EveryLabelOption = Annotated[bool, typer.Option("--verbose", help="Show every label, issue and note.")]
_RARER = "Other decisions"


@with_options()
def analyze(
    *,
    files: Annotated[
        list[str] | None, typer.Argument(metavar="RESULTS", help="A file for each model; - is standard input.")
    ] = None,
    lockfile_path: MappingOption = LOCKFILE,
    options: AnalyzeOptions,
    read: ReadOptions,
    fail_on: FailOnOption = FailOn.WARNING,
    form: Annotated[VerdictFormat, FORMAT] = VerdictFormat.TEXT,
    verbose: _EveryLabelOption = False,
) -> int:
    """Map the labels of results files, and write the lockfile.

    Example: presidio-map analyze presidio.parquet spacy.csv
    """
    # With neither files nor --upgrade, the files are what is missing.
    workspace = open_workspace(lockfile_path, missing_ok=bool(files) or not options.settings.upgrade, verbose=True)
    analysed = analyzing.analyze(workspace, files or [], options, read, fail_on)
    tell(analysed.upgrades, is_result=form is VerdictFormat.TEXT)
    return show(analysed.verdict, form, verbose, read_now=analysed.models)


def issues(
    lockfile_path: MappingOption = LOCKFILE,
    model: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Only this model's issues, and the gold's.", autocompletion=completion.models
        ),
    ] = None,
    fail_on: FailOnOption = FailOn.WARNING,
    form: Annotated[VerdictFormat, FORMAT] = VerdictFormat.TEXT,
    verbose: _EveryLabelOption = False,
) -> int:
    """List the open decisions, each with its options and their commands.

    Example: presidio-map issues --model spacy
    """
    verdict = decisions.issues(open_workspace(lockfile_path), models=model or (), fail_on=fail_on)
    return show(verdict, form, verbose)


def _many(metavar: str, help: str, offers: Callable[..., list[str]], group: str | None = _RARER) -> Any:
    return typer.Option(metavar=metavar, help=help, autocompletion=offers, rich_help_panel=group)


def resolve(
    pairs: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="LABEL=ENTITY",
            help="Map a label to an entity, an alias or O.",
            autocompletion=completion.pairs,
        ),
    ] = None,
    suppress: Annotated[
        list[str] | None, _many("LABEL", "Drop a label. Gold with it leaves the evaluation.", completion.labels, None)
    ] = None,
    broaden: Annotated[
        list[str] | None, _many("BRANCH", "Score a whole branch as one entity.", completion.branches, None)
    ] = None,
    split: Annotated[
        list[str] | None, _many("ENTITY", "Score an entity's children apart, as cards and IBANs.", completion.parents)
    ] = None,
    credit: Annotated[
        list[str] | None,
        _many("LABEL", "Count a predicted label for every entity that its scheme means by it.", completion.labels),
    ] = None,
    accept: Annotated[
        list[str] | None, _many("LABEL", "Accept a label's warning. Needs --reason.", completion.labels)
    ] = None,
    reason: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Why it is accepted.", rich_help_panel=_RARER)
    ] = None,
    gold_types_only: Annotated[
        bool | None,
        typer.Option(
            help="Drop every predicted type that the gold doesn't annotate.", show_default=False, rich_help_panel=_RARER
        ),
    ] = None,
    freeze_gold: Annotated[
        bool | None,
        typer.Option(
            help="Block, and fail --locked, when the gold changes.", show_default=False, rich_help_panel=_RARER
        ),
    ] = None,
    auto: Annotated[
        bool,
        typer.Option(
            "--auto",
            help="Take the usual decisions. They broaden what is ambiguous, and drop the types that the gold lacks.",
        ),
    ] = False,
    undo: Annotated[
        list[str] | None, _many("LABEL", "Remove the decisions about a label or an entity.", completion.decided, None)
    ] = None,
    forget: Annotated[list[str] | None, _many("MODEL", "Remove a model from the lockfile.", completion.models)] = None,
    in_gold: Annotated[bool, typer.Option("--in-gold", help="Decide for the gold only.")] = False,
    model: Annotated[
        list[str] | None, _many("NAME", "Decide for this model's predictions only.", completion.models)
    ] = None,
    lockfile_path: MappingOption = LOCKFILE,
    fail_on: FailOnOption = FailOn.WARNING,
    form: Annotated[VerdictFormat, FORMAT] = VerdictFormat.TEXT,
    verbose: _EveryLabelOption = False,
) -> int:
    """Record decisions. With none, walk through the open ones.

    Example: presidio-map resolve MY_LABEL=EMAIL_ADDRESS --suppress JUNK --broaden LOCATION
    """
    targets = [_pair(argument) for argument in pairs or ()]
    targets += [(label, None) for label in suppress or ()]
    change = Change(
        targets=tuple(targets),
        broaden=tuple(broaden or ()),
        accept=tuple(accept or ()),
        reason=reason,
        undo=tuple(undo or ()),
        forget=tuple(forget or ()),
        gold_types_only=gold_types_only,
        auto=auto,
        in_gold=in_gold,
        models=tuple(model or ()),
        split=tuple(split or ()),
        credit=tuple(credit or ()),
        freeze_gold=freeze_gold,
    )
    if change.is_empty and not sys.stdin.isatty():
        fix = "Give one, such as LABEL=ENTITY or --auto. `presidio-map issues` lists the options."
        raise InputError("there is no decision to record, and no terminal to ask on", fix)
    workspace = open_workspace(lockfile_path)
    if change.is_empty:
        walk_through(workspace, change.models)
        return show(decisions.issues(workspace, fail_on=fail_on), form, verbose)
    resolved = decisions.resolve(workspace, change, fail_on=fail_on)
    tell(resolved.done, is_result=form is VerdictFormat.TEXT)
    return show(resolved.verdict, form, verbose)


def _pair(argument: str) -> tuple[str, str | None]:
    label, _, target = argument.rpartition("=")
    if not (label.strip() and target.strip()):
        raise InputError(f"`{argument}` is not LABEL=ENTITY", "To drop a label, use --suppress LABEL.")
    return label, read_target(target)


class _DiffFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"


def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier lockfile; - is standard input.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The later one.")],
    form: Annotated[_DiffFormat, FORMAT] = _DiffFormat.TEXT,
) -> int:
    """Show what changed between two lockfiles, and what it did to the scores.

    Example: git show main:mapping.yaml | presidio-map diff - mapping.yaml
    """
    changes = diffing.diff(*diffing.open_both(old, new, Stderr()))
    if form is _DiffFormat.JSON:
        print_json(changes.to_dict())
    elif form is _DiffFormat.MARKDOWN:
        print(changes.to_markdown())
    else:
        print_blocks(console(), changes._blocks())
    return 0


def schema(
    lockfile_path: Annotated[
        Path | None, typer.Option("--mapping", "-m", metavar="FILE", help="Offer this lockfile's own entities too.")
    ] = None,
) -> int:
    """Print the lockfile's JSON Schema, so that an editor completes entity names.

    Example: presidio-map schema > mapping.schema.json
    """
    workspace = open_workspace(lockfile_path) if lockfile_path else Workspace.empty([], Stderr())
    print_json(taxonomy.schema(workspace))
    return 0


def walk_through(workspace: Workspace, models: Sequence[str]) -> None:
    """Each answer is saved at once, so stopping loses nothing."""
    out = console(stderr=True)
    skipped: set[str] = set()
    while True:
        verdict = decisions.issues(workspace, models=models)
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
                remark(*decisions.resolve(workspace, change).done)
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
        return decisions.typed_answer(question, answer)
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
