import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer

from presidio_map.app.choices import Change, FailOn, read_target
from presidio_map.app.issues import issues
from presidio_map.app.resolve import resolve
from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, FailOnOption, MappingOption
from presidio_map.cli.listener import open_workspace
from presidio_map.cli.show import FormatOption, VerboseOption, VerdictFormat, show
from presidio_map.cli.terminal import tell
from presidio_map.cli.walk import walk_through
from presidio_map.errors import InputError


def _many(metavar: str, help: str, offers: Callable[..., list[str]]) -> Any:
    return typer.Option(metavar=metavar, help=help, autocompletion=offers)


def command(
    pairs: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="LABEL=ENTITY",
            help="Map a label to an entity, an alias or O.",
            autocompletion=completion.pairs,
        ),
    ] = None,
    suppress: Annotated[
        list[str] | None, _many("LABEL", "Drop a label: gold with it leaves the evaluation.", completion.labels)
    ] = None,
    broaden: Annotated[
        list[str] | None, _many("BRANCH", "Score a whole branch as one entity.", completion.branches)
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
    reason: Annotated[str | None, typer.Option(metavar="TEXT", help="Why it is accepted.")] = None,
    gold_types_only: Annotated[
        bool | None, typer.Option(help="Drop every predicted type that the gold doesn't annotate.", show_default=False)
    ] = None,
    freeze_gold: Annotated[
        bool | None, typer.Option(help="Block, and fail --locked, when the gold's counts change.", show_default=False)
    ] = None,
    auto: Annotated[
        bool, typer.Option("--auto", help="Broaden what is ambiguous, and drop the types that the gold lacks.")
    ] = False,
    undo: Annotated[
        list[str] | None, _many("LABEL", "Remove the decisions about a label or an entity.", completion.decided)
    ] = None,
    forget: Annotated[list[str] | None, _many("MODEL", "Remove a model from the lockfile.", completion.models)] = None,
    in_gold: Annotated[bool, typer.Option("--in-gold", help="Decide for the gold only.")] = False,
    model: Annotated[
        list[str] | None, _many("NAME", "Decide for this model's predictions only.", completion.models)
    ] = None,
    lockfile_path: MappingOption = LOCKFILE,
    fail_on: FailOnOption = FailOn.WARNING,
    form: FormatOption = VerdictFormat.TEXT,
    verbose: VerboseOption = False,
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
        return show(issues(workspace, fail_on=fail_on).value, form, verbose)
    resolved = resolve(workspace, change, fail_on=fail_on).value
    tell(resolved.done, is_result=form is VerdictFormat.TEXT)
    return show(resolved.verdict, form, verbose)


def _pair(argument: str) -> tuple[str, str | None]:
    label, _, target = argument.rpartition("=")
    if not (label.strip() and target.strip()):
        raise InputError(f"`{argument}` is not LABEL=ENTITY", "To drop a label, use --suppress LABEL.")
    return label, read_target(target)
