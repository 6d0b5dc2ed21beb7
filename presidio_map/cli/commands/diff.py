from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from presidio_map._util.files import STANDARD_STREAM
from presidio_map.core.diff import compare
from presidio_map.core.mapping import LabelMapping
from presidio_map.errors import InputError
from presidio_map.lockfile.store import Lockfile, read_lockfile
from presidio_map.render.diff import diff_json, diff_markdown, print_diff
from presidio_map.render.formats.console import console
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
    if str(old) == str(new) == STANDARD_STREAM:
        raise InputError("only one lockfile can come from standard input", "Give the other as a path.")
    before, after = _read(old), _read(new)
    diff = compare(_audit(before, after), _audit(after, before))
    if form is DiffFormat.JSON:
        print_json(diff_json(diff))
    elif form is DiffFormat.MARKDOWN:
        print(diff_markdown(diff))
    else:
        print_diff(console(), diff)
    return 0


def _read(path: Path) -> Lockfile:
    lockfile = read_lockfile(path, missing_ok=True)
    if not lockfile.exists:
        raise InputError("there is no such lockfile", "Check the path.", file=path)
    return lockfile


def _audit(lockfile: Lockfile, other: Lockfile) -> LabelMapping:
    """A lockfile that was piped, or copied away from its `extend` files, finds them beside the other."""
    extensions = (lockfile.folder / name for name in lockfile.document.decisions.extend)
    is_home = lockfile.path.is_file() and all(path.exists() for path in extensions)
    return (lockfile if is_home else replace(lockfile, path=other.folder / lockfile.path.name)).mapping()
