"""`export --table`: the mapping itself, as a table or as a query.

Both raise IncompleteMapping while issues block, since whoever applied them would get distorted scores.
"""

from collections.abc import Sequence

from presidio_map.core.mapping import LabelMapping
from presidio_map.core.view import Level
from presidio_map.errors import InputError
from presidio_map.lockfile.store import Lockfile
from presidio_map.read.dialects import DIALECTS
from presidio_map.read.inputs import recalled_options
from presidio_map.read.options import ReadOptions
from presidio_map.render.formats.console import remark
from presidio_map.render.mapping_table import as_csv, as_json, as_sssom, table_rows

_FORMS = {"csv": as_csv, "json": as_json, "sssom": as_sssom}


def as_table(lockfile: Lockfile, to: str, model: str | None, level: Level) -> str:
    mapping = lockfile.mapping()
    models = (model,) if model else mapping.model_names
    _require_settled(mapping, lockfile, models, level)
    return _FORMS[to](table_rows(mapping, models, level), mapping)


def as_query(
    lockfile: Lockfile, dialect: str | None, table: str | None, model: str | None, level: Level, read: ReadOptions
) -> str:
    from presidio_map.export.sql import mapping_query

    if dialect not in DIALECTS or not table:
        raise InputError("--to sql needs an engine and a table", "Add --dialect duckdb|spark and --from TABLE.")
    mapping = lockfile.mapping()
    name = mapping.only_model(model)
    _require_settled(mapping, lockfile, [name], level)
    options = recalled_options(mapping.model(name).model, lockfile.folder, read)
    return mapping_query(mapping.view(name, level), mapping.taxonomy, options, table, DIALECTS[dialect])


def _require_settled(mapping: LabelMapping, lockfile: Lockfile, models: Sequence[str], level: Level) -> None:
    remark(*mapping.news(lockfile.document.snapshot))
    mapping.require_settled(*models, level=level)
    remark(*mapping.caveats(*models))
