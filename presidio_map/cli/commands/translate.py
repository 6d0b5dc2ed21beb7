import sys
from pathlib import Path
from typing import Annotated

import typer

from presidio_map.app.choices import Level
from presidio_map.app.read_options import ReadOptions
from presidio_map.app.translate import UnmatchedLabels, translate
from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, MappingOption, SchemeOption, output_file
from presidio_map.cli.listener import open_workspace
from presidio_map.cli.read_flags import with_read_options
from presidio_map.render.formats.console import remark


@with_read_options
def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A dataset or a detector's output; - is standard input.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT", help="Where to write; - is standard output.")
    ],
    into: Annotated[
        str | None,
        typer.Option(
            metavar="SCHEME", help="Write this scheme's labels, not entities.", autocompletion=completion.schemes
        ),
    ] = None,
    level: Annotated[
        Level, typer.Option(help="How fine the labels are: their own entities, their branches, or PII alone.")
    ] = Level.DETAILED,
    scheme: SchemeOption = None,
    drop_unmatched: Annotated[
        bool, typer.Option("--drop-unmatched", help="Drop a label that has no entity or no place, and exit 0.")
    ] = False,
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Apply this model's overrides too.", autocompletion=completion.models),
    ] = None,
    in_gold: Annotated[bool, typer.Option("--in-gold", help="Apply the gold's overrides too.")] = False,
    lockfile_path: MappingOption = LOCKFILE,
    *,
    read: ReadOptions,
) -> int:
    """Write a file with one side again, in canonical entities or another scheme's labels.

    The file keeps its form and its tags. If there is a lockfile, its extensions and its overrides for both sides apply.

    Example: presidio-map translate train.conll -o presidio.conll --into presidio
    """
    target = output_file(output)
    rows_fill_the_screen = target is None and sys.stdout.isatty()
    try:
        translate(
            open_workspace(lockfile_path, missing_ok=lockfile_path == LOCKFILE),
            file,
            target,
            read,
            into=into,
            level=level,
            scheme=scheme,
            drop_unmatched=drop_unmatched,
            model=model,
            in_gold=in_gold,
            shows_progress=not rows_fill_the_screen,
        )
    except UnmatchedLabels as error:
        remark(*str(error).split("\n"))
        return 1
    return 0
