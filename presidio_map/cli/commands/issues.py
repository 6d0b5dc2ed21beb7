from typing import Annotated

import typer

from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, FailOnOption, MappingOption
from presidio_map.cli.show import Format, FormatOption, show
from presidio_map.lockfile.store import read_lockfile
from presidio_map.lockfile.verdict import FailOn, Verdict
from presidio_map.render.formats.console import remark


def command(
    lockfile_path: MappingOption = LOCKFILE,
    model: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Only this model's issues, and the gold's.", autocompletion=completion.models
        ),
    ] = None,
    fail_on: FailOnOption = FailOn.WARNING,
    form: FormatOption = Format.TEXT,
) -> int:
    """List the issues, each with commands that settle it.

    Example: presidio-map issues --model spacy
    """
    lockfile = read_lockfile(lockfile_path)
    mapping = lockfile.mapping()
    remark(*mapping.news(lockfile.document.snapshot))
    return show(Verdict(mapping, lockfile, fail_on, model or ()), form, notes_in_full=True)
