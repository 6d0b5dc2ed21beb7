"""The flags that several commands share."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import Field, fields
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from presidio_map._util.files import STANDARD_STREAM
from presidio_map.app.choices import DEFAULT_LOCKFILE, FailOn, Level, Match, ReadOptions
from presidio_map.cli import completion


class PlainFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


LOCKFILE = Path(DEFAULT_LOCKFILE)

MappingOption = Annotated[Path, typer.Option("--mapping", "-m", metavar="FILE", help="The lockfile.")]
PlainFormatOption = Annotated[PlainFormat, typer.Option("--format", help="The form of the output.")]
FailOnOption = Annotated[FailOn, typer.Option(help="Exit 1 on an issue this grave, or graver.")]
LevelOption = Annotated[Level, typer.Option(help="How fine the labels are: the surface, its branches, or PII alone.")]
SchemeOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME|none",
        help="The scheme of the labels, instead of detecting it.",
        autocompletion=completion.schemes,
    ),
]
ThresholdOption = Annotated[
    float | None, typer.Option(metavar="0..1", help="How alike a misspelt label must be.  [default: 0.8]")
]

# For the commands that score.
ResultsArgument = Annotated[
    list[str] | None,
    typer.Argument(metavar="RESULTS", help="A results file for each model. With none, the lockfile's models."),
]
ModelsOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME", help="Each file's model; with no files, the models to use.", autocompletion=completion.models
    ),
]
MatchOption = Annotated[
    Match,
    typer.Option(help="What is counted: tokens, spans with both ends right, overlaps, or overlaps paired one to one."),
]
MinIouOption = Annotated[
    float | None, typer.Option(metavar="0..1", help="The least intersection over union of two paired spans.")
]
FlattenOption = Annotated[bool, typer.Option("--flatten", help="Keep only the longest of overlapping spans.")]
MinOverlapOption = Annotated[
    float | None, typer.Option(metavar="0..1", help="The share of a gold span that an overlap must cover.")
]
StrictOption = Annotated[bool, typer.Option("--strict-tags", help="Discard a span that opens with a stray I- tag.")]
MergeOption = Annotated[bool, typer.Option("--merge-adjacent", help="Join neighbouring spans of one entity.")]
MinScoreOption = Annotated[
    list[str] | None,
    typer.Option(metavar="[LABEL=]N", help="Drop predictions below this confidence: all, or one label's. Repeatable."),
]
UnmappedOption = Annotated[
    bool, typer.Option("--unmapped", help="Compare the labels as they are written; no lockfile is needed.")
]
ForgiveOption = Annotated[
    list[str] | None,
    typer.Option(metavar="WORD,...|none", help="The words that are no leak, in place of titles such as Mr."),
]
AutoOption = Annotated[bool, typer.Option("--auto", help="Apply resolve --auto in memory; no lockfile is needed.")]


def output_file(output: Path | None) -> Path | None:
    """What `-o` names, where None is standard output."""
    return None if str(output) == STANDARD_STREAM else output


def with_read_options(command: Callable[..., int]) -> Callable[..., int]:
    """Give a command a flag for each field of ReadOptions, in place of its keyword-only parameter `read`."""
    flags = [_flag(field) for field in fields(ReadOptions)]

    @functools.wraps(command)
    def wrapper(**arguments: Any) -> int:
        given = {flag.name: arguments.pop(flag.name) for flag in flags}
        return command(read=ReadOptions(**given), **arguments)

    declared = inspect.signature(command).parameters.values()
    parameters = [parameter for parameter in declared if parameter.name != "read"] + flags
    wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return wrapper


def _flag(field: Field[Any]) -> inspect.Parameter:
    spelling = "--" + field.name.replace("_", "-")  # spelled out, so that a switch gets no --no- twin
    annotation = Annotated[field.type, typer.Option(spelling, **field.metadata)]  # type: ignore[name-defined]
    return inspect.Parameter(field.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
