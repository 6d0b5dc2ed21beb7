from typing import Annotated

import typer

from presidio_map.app.taxonomy import browse
from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, MappingOption, PlainFormat, PlainFormatOption
from presidio_map.cli.listener import open_workspace
from presidio_map.cli.terminal import console
from presidio_map.render.formats.json import print_json
from presidio_map.render.taxonomy import print_taxonomy, taxonomy_json


def command(
    entity: Annotated[
        str | None,
        typer.Argument(
            metavar="[ENTITY]",
            help="Show this entity, its aliases and who maps to it.",
            autocompletion=completion.entities,
        ),
    ] = None,
    scheme: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Show this scheme's crosswalk.", autocompletion=completion.schemes),
    ] = None,
    coverage: Annotated[bool, typer.Option("--coverage", help="Count each scheme's labels by branch.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Read and check every file; a clash exits 2.")] = False,
    lockfile_path: MappingOption = LOCKFILE,
    form: PlainFormatOption = PlainFormat.TEXT,
) -> int:
    """Browse and check the hierarchy and the crosswalks. With no arguments, show the tree.

    If there is a lockfile, the files under its `extend` are included.

    Example: presidio-map taxonomy EMAIL_ADDRESS
    """
    workspace = open_workspace(lockfile_path, missing_ok=lockfile_path == LOCKFILE)
    entry = browse(workspace, entity, scheme=scheme, coverage=coverage, check=check).value
    if form is PlainFormat.JSON:
        print_json(taxonomy_json(entry))
    else:
        print_taxonomy(console(), entry)
    return 0
