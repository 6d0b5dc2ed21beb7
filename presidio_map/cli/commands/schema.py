from pathlib import Path
from typing import Annotated

import typer

from presidio_map.app.schema import schema
from presidio_map.app.workspace import Workspace
from presidio_map.cli.listener import Stderr, open_workspace
from presidio_map.render.formats.json import print_json


def command(
    lockfile_path: Annotated[
        Path | None, typer.Option("--mapping", "-m", metavar="FILE", help="Offer this lockfile's own entities too.")
    ] = None,
) -> int:
    """Print the lockfile's JSON Schema, so that an editor completes entity names.

    Example: presidio-map schema > mapping.schema.json
    """
    workspace = open_workspace(lockfile_path) if lockfile_path else Workspace.empty([], Stderr())
    print_json(schema(workspace).value)
    return 0
