from typing import Annotated

import typer

from presidio_map.app.choices import FailOn
from presidio_map.app.issues import issues
from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, FailOnOption, MappingOption
from presidio_map.cli.listener import open_workspace
from presidio_map.cli.show import FormatOption, VerboseOption, VerdictFormat, show


def command(
    lockfile_path: MappingOption = LOCKFILE,
    model: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Only this model's issues, and the gold's.", autocompletion=completion.models
        ),
    ] = None,
    fail_on: FailOnOption = FailOn.WARNING,
    form: FormatOption = VerdictFormat.TEXT,
    verbose: VerboseOption = False,
) -> int:
    """List the open decisions, each with its options and their commands.

    Example: presidio-map issues --model spacy
    """
    verdict = issues(open_workspace(lockfile_path), models=model or (), fail_on=fail_on).value
    return show(verdict, form, verbose)
