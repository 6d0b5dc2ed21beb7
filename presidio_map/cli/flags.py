"""The options that several commands share."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import fields
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from presidio_map.cli import completion
from presidio_map.core.view import Level
from presidio_map.lockfile.store import DEFAULT_LOCKFILE
from presidio_map.lockfile.verdict import FailOn
from presidio_map.read.options import ReadOptions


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


def with_read_options(command: Callable[..., int]) -> Callable[..., int]:
    """Give a command a flag for each field of ReadOptions, in place of its keyword-only parameter `read`."""
    flags = []
    for option in fields(ReadOptions):
        annotation = Annotated[option.type, typer.Option(**option.metadata)]  # type: ignore[name-defined]
        flags.append(
            inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        )

    @functools.wraps(command)
    def wrapper(**arguments: Any) -> int:
        return command(read=ReadOptions(**{flag.name: arguments.pop(flag.name) for flag in flags}), **arguments)

    own = [parameter for parameter in inspect.signature(command).parameters.values() if parameter.name != "read"]
    wrapper.__signature__ = inspect.Signature([*own, *flags])  # type: ignore[attr-defined]
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *flags)}
    return wrapper
