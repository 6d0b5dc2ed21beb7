"""`export --table --to sql`."""

import sys
from pathlib import Path

from presidio_map.core.view import Level
from presidio_map.errors import InputError
from presidio_map.files import atomic_write
from presidio_map.lockfile.store import Lockfile
from presidio_map.render.console import remark
from presidio_map.results.dialects import DIALECTS
from presidio_map.results.options import ReadOptions
from presidio_map.results.sql import mapping_query
from presidio_map.sources import recalled_options


def export_sql(
    lockfile: Lockfile,
    dialect: str | None,
    table: str | None,
    output: Path | None,
    model: str | None,
    level: Level,
    read: ReadOptions,
) -> int:
    if dialect not in DIALECTS or not table:
        raise InputError("--to sql needs an engine and a table", "Add --dialect duckdb|spark and --from TABLE.")
    audit = lockfile.audit()
    name = audit.only_model(model)
    audit.require_settled(name, level=level)
    remark(*audit.caveats(name))
    options = recalled_options(audit.model(name).model, lockfile.folder, read)
    query = mapping_query(audit.view(name, level), audit.taxonomy, options, table, DIALECTS[dialect]).encode()
    if output is None:
        sys.stdout.buffer.write(query)
    else:
        with atomic_write(output) as stream:
            stream.write(query)
    return 0
