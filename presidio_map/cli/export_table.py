"""`export --table`: the mapping itself, as a table or as a query.

Both raise IncompleteMapping while issues block, since whoever applied them would get distorted scores.
"""

from collections.abc import Sequence

from presidio_map.core.audit import Audit
from presidio_map.core.view import Level
from presidio_map.errors import InputError
from presidio_map.lockfile.store import Lockfile
from presidio_map.render.console import remark
from presidio_map.render.mapping_table import as_csv, as_json, as_sssom, table_rows
from presidio_map.results.dialects import DIALECTS
from presidio_map.results.options import ReadOptions
from presidio_map.sources import recalled_options

_FORMS = {"csv": as_csv, "json": as_json, "sssom": as_sssom}


def as_table(lockfile: Lockfile, to: str, model: str | None, level: Level) -> str:
    audit = lockfile.audit()
    models = (model,) if model else audit.model_names
    _require_settled(audit, lockfile, models, level)
    return _FORMS[to](table_rows(audit, models, level), audit)


def as_query(
    lockfile: Lockfile, dialect: str | None, table: str | None, model: str | None, level: Level, read: ReadOptions
) -> str:
    from presidio_map.results.sql import mapping_query

    if dialect not in DIALECTS or not table:
        raise InputError("--to sql needs an engine and a table", "Add --dialect duckdb|spark and --from TABLE.")
    audit = lockfile.audit()
    name = audit.only_model(model)
    _require_settled(audit, lockfile, [name], level)
    options = recalled_options(audit.model(name).model, lockfile.folder, read)
    return mapping_query(audit.view(name, level), audit.taxonomy, options, table, DIALECTS[dialect])


def _require_settled(audit: Audit, lockfile: Lockfile, models: Sequence[str], level: Level) -> None:
    remark(*audit.news(lockfile.document.record))
    audit.require_settled(*models, level=level)
    remark(*audit.caveats(*models))
