from pathlib import Path
from typing import Annotated

import typer

from presidio_map.lockfile.schema import lockfile_schema
from presidio_map.lockfile.store import read_lockfile
from presidio_map.render.formats.json import print_json
from presidio_map.taxonomy.load import load_taxonomy


def command(
    lockfile_path: Annotated[
        Path | None, typer.Option("--mapping", "-m", metavar="FILE", help="Offer this lockfile's own entities too.")
    ] = None,
) -> int:
    """Print the lockfile's JSON Schema, so that an editor completes entity names.

    Example: presidio-map schema > mapping.schema.json
    """
    print_json(lockfile_schema(read_lockfile(lockfile_path).taxonomy() if lockfile_path else load_taxonomy()))
    return 0
