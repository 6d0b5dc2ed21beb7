from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from presidio_map.app.diff import diff, open_both, show_diff
from presidio_map.cli.listener import Stderr
from presidio_map.cli.terminal import console
from presidio_map.render.formats.json import print_json


class DiffFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"


def command(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier lockfile; - is standard input.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The later one.")],
    form: Annotated[DiffFormat, typer.Option("--format", help="The form of the output.")] = DiffFormat.TEXT,
) -> int:
    """Show what changed between two lockfiles, and what it did to the scores.

    Example: git show main:mapping.yaml | presidio-map diff - mapping.yaml
    """
    before, after = open_both(old, new, Stderr())
    changes = diff(before, after).value
    if form is DiffFormat.JSON:
        print_json(changes.to_dict())
    elif form is DiffFormat.MARKDOWN:
        print(changes.to_markdown())
    else:
        show_diff(console(), changes)
    return 0
