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
from presidio_map.app.choices import DEFAULT_LOCKFILE, FailOn, Level, ReadOptions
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
