"""From declared options to flags, and from those to the two forms of help."""

from __future__ import annotations

import functools
import inspect
from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Annotated, Any, get_type_hints

import typer
from typer.core import TyperCommand, TyperOption

from presidio_map._util.files import STANDARD_STREAM
from presidio_map._util.options import Declared, Texts, all_flags_of, is_options, plain_type
from presidio_map.cli import completion
from presidio_map.errors import InputError
from presidio_map.lockfile.store import DEFAULT_LOCKFILE
from presidio_map.lockfile.verdict import FailOn
from presidio_map.read.options import TWO_SIDED

_Command = Callable[..., int]
_SHORT_HELP = "wants short help"
OUTPUT = "Output"
# The options for reading that a command has no use for, if it reads texts alone.
OF_LABELS = (
    *("annotation_column", "gold_ids", "prediction_ids", "skip_bad_records", "label_key", "offsets", "annotator"),
    *(f"gold_{name}" for name in TWO_SIDED),
)

LOCKFILE = Path(DEFAULT_LOCKFILE)

MappingOption = Annotated[Path, typer.Option("--mapping", "-m", metavar="FILE", help="The lockfile.")]
FailOnOption = Annotated[FailOn, typer.Option(help="Exit 1 on an issue this grave, or graver.", rich_help_panel=OUTPUT)]
VerboseOption = Annotated[bool, typer.Option("--verbose", help="Say how each file was read.", rich_help_panel=OUTPUT)]
FORMAT = typer.Option("--format", help="The form of the output.")
RESULTS = typer.Argument(metavar="RESULTS", help="A file for each model. With none, the lockfile's models.")
ONE_RESULT = typer.Argument(metavar="RESULTS", help="A results file; - is standard input.")


def output_option(metavar: str = "OUT", help: str = "Where to write; - is standard output.") -> Any:
    return typer.Option("--output", "-o", metavar=metavar, help=help)


def output_file(output: Path | None) -> Path | None:
    """What `-o` names, where None is standard output."""
    return None if str(output) == STANDARD_STREAM else output


def with_options(without: Collection[str] = ()) -> Callable[[_Command], _Command]:
    """Gives a command a flag for each option of its `Options` parameters, but for those that it is `without`."""

    def decorate(command: _Command) -> _Command:
        types = get_type_hints(command, include_extras=True)
        groups = {name: kind for name, kind in types.items() if is_options(kind)}
        parameters = []
        for name, parameter in inspect.signature(command).parameters.items():
            if name in groups:
                parameters += [_parameter(own) for own in all_flags_of(groups[name]) if own.name not in without]
            else:
                parameters.append(parameter.replace(kind=parameter.KEYWORD_ONLY, annotation=types[name]))

        @functools.wraps(command)
        def wrapper(**given: Any) -> int:
            own = {name: value for name, value in given.items() if name in types and name not in groups}
            flags = {name: value for name, value in given.items() if name not in own and value != []}
            return command(**own, **{name: kind.among(flags) for name, kind in groups.items()})

        wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return wrapper

    return decorate


def _parameter(own: Declared) -> inspect.Parameter:
    kind = plain_type(own.flag.given_as or own.kind)
    spellings = own.flag.spellings or ["--" + own.name.replace("_", "-")]
    offers = getattr(completion, own.flag.offers) if own.flag.offers else None
    flag = typer.Option(
        *spellings, help=own.flag.help, metavar=own.flag.metavar, rich_help_panel=own.flag.group, autocompletion=offers
    )
    default = None if kind == Texts else own.default
    annotation = Annotated[(list[str] if kind == Texts else kind) | None, flag]  # type: ignore[valid-type]
    return inspect.Parameter(own.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


class Command(TyperCommand):
    """`-h` shows the main options on one screen, and `--help` all of them in groups."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Typer would keep the last of an option's two values, and drop the first in silence."""
        ctx.meta[_SHORT_HELP] = "--help" not in args
        if not ctx.resilient_parsing:  # as it is while a shell completes a word
            _, _, given = self.make_parser(ctx).parse_args(list(args))
            for option, times in Counter(given).items():
                takes_one_value = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
                if takes_one_value and times > 1:
                    raise InputError(f"{option.opts[0]} takes one value, and is given {times} times", "Give it once.")
        return super().parse_args(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        is_short = ctx.meta.get(_SHORT_HELP)
        about, *details, example = inspect.cleandoc(self.help or "").split("\n\n")
        self.format_usage(ctx, formatter)
        formatter.write_text(about)
        for paragraph in [] if is_short else details:
            formatter.write_paragraph()
            formatter.write_text(paragraph)
        formatter.write(f"\n{example}\n")

        groups: dict[str, list[tuple[str, str]]] = {"Options": []}
        for parameter in self.params:
            group = getattr(parameter, "rich_help_panel", None)
            if not (is_short and group):
                groups.setdefault(group or "Options", []).append(_help_row(parameter, ctx, is_short))
        if not is_short:
            groups["Options"].append(("-h, --help", "Show the main options, or all of them."))
        for title, rows in groups.items():
            with formatter.section(title):
                formatter.write_dl(rows)
        if is_short:
            formatter.write_text("--help shows every option, in full.")


def _help_row(parameter: Any, ctx: Any, is_short: bool) -> tuple[str, str]:
    usage, meaning = parameter.get_help_record(ctx)
    if not isinstance(parameter, TyperOption):
        usage = parameter.metavar
    if not is_short:
        return usage, meaning
    if len(usage) > 28 and "|" in usage:  # a long list of choices
        usage = f"{usage.rpartition(' ')[0]} {parameter.name.upper()}"
    return usage, parameter.help.partition(". ")[0].rstrip(".") + "."
