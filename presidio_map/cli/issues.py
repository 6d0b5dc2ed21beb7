from typing import Annotated

import typer

from presidio_map.cli import completion
from presidio_map.cli.options import LOCKFILE, FailOnOption, MappingOption
from presidio_map.cli.show import Format, FormatOption, show
from presidio_map.lockfile.store import read_lockfile
from presidio_map.render.console import remark
from presidio_map.render.verdict import FailOn, Verdict


def command(
    mapping: MappingOption = LOCKFILE,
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
    lockfile = read_lockfile(mapping)
    audit = lockfile.audit()
    remark(*audit.news(lockfile.document.record))
    return show(Verdict(audit, lockfile, fail_on, model or ()), form, notes_in_full=True)
