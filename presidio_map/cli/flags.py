"""The flags that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from presidio_map._util.files import STANDARD_STREAM
from presidio_map.app.choices import DEFAULT_LOCKFILE, FailOn, Level
from presidio_map.cli import completion


class PlainFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


LOCKFILE = Path(DEFAULT_LOCKFILE)

MappingOption = Annotated[Path, typer.Option("--mapping", "-m", metavar="FILE", help="The lockfile.")]
PlainFormatOption = Annotated[PlainFormat, typer.Option("--format", help="The form of the output.")]
FailOnOption = Annotated[FailOn, typer.Option(help="Exit 1 on an issue this grave, or graver.")]
LevelOption = Annotated[Level, typer.Option(help="How fine the labels are: the surface, its branches, or PII alone.")]
VerboseReadingOption = Annotated[bool, typer.Option("--verbose", help="Say how each file was read.")]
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
