"""The job `export --table`: the mapping itself, as a table or as a query.

It raises IncompleteMapping while issues block, since whoever applied it would get distorted scores.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from presidio_map._util.caller import option
from presidio_map._util.files import atomic_write, refuse_overwrite
from presidio_map.app.issues import say_news
from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.core.view import Level
from presidio_map.errors import InputError, choice
from presidio_map.export.table import table_entries
from presidio_map.read.inputs import recalled_options
from presidio_map.read.options import ReadOptions
from presidio_map.render.mapping_table import MappingRow, as_csv, as_json, as_sssom, table_rows

if TYPE_CHECKING:
    import polars as pl

_SQL = "sql"
_WRITERS = {"csv": as_csv, "json": as_json, "sssom": as_sssom}
_FORM_OF_SUFFIX = {".json": "json", ".tsv": "sssom", ".sql": _SQL}


@with_remarks
def mapping_frame(workspace: Workspace, *, model: str | None = None, level: str = "detailed") -> pl.DataFrame:
    import polars as pl

    rows = _rows(workspace, model, choice(Level, level, "level"))
    schema = {name: pl.Int64 if name == "tokens" else pl.String for name in MappingRow._fields}
    return pl.DataFrame(rows, schema, orient="row")


@with_remarks
def export_table(
    workspace: Workspace,
    read: ReadOptions,
    output: Path | None,
    *,
    model: str | None = None,
    to: str | None = None,
    level: str = "detailed",
    dialect: str | None = None,
    from_table: str | None = None,
) -> str:
    """The table's text, which is also written to `output` if there is one."""
    chosen_level = choice(Level, level, "level")
    form = _form(to, output)
    if (dialect or from_table) and form != _SQL:
        raise InputError(f"an engine and a table's name go with {option('to', _SQL)}")
    if output:
        refuse_overwrite(output, *workspace.lockfile.files(with_results=True))
    if form == _SQL:
        text = _query(workspace, read, model, chosen_level, dialect, from_table)
    else:
        text = _WRITERS[form](_rows(workspace, model, chosen_level), workspace.mapping)
    if output:
        with atomic_write(output) as stream:
            stream.write(text.encode())
        workspace.note(f"Wrote {output}.")
    return text


def _form(to: str | None, output: Path | None) -> str:
    if to is None:
        suffix = output.suffix.lower() if output else ""
        return _FORM_OF_SUFFIX.get(suffix, "csv")
    forms = [*_WRITERS, _SQL]
    if to not in forms:
        raise InputError(f"{option('to', to)} goes with rows, not with the table", f"Use {', '.join(forms)}.")
    return to


def _rows(workspace: Workspace, model: str | None, level: Level) -> list[MappingRow]:
    mapping = workspace.mapping
    models = [model] if model else mapping.model_names
    _require_settled(workspace, models, level)
    return table_rows(table_entries(mapping, models, level), mapping)


def _query(
    workspace: Workspace, read: ReadOptions, model: str | None, level: Level, dialect: str | None, table: str | None
) -> str:
    from presidio_map._util.sql import DIALECTS
    from presidio_map.export.sql import mapping_query

    if dialect not in DIALECTS or not table:
        fix = f"Give {option('dialect')} {' or '.join(DIALECTS)}, and the table's name to {option('from_table')}."
        raise InputError(f"{option('to', _SQL)} needs an engine and a table", fix)
    mapping = workspace.mapping
    name = mapping.only_model(model)
    _require_settled(workspace, [name], level)
    options = recalled_options(mapping.model(name).model, workspace.lockfile.folder, read)
    return mapping_query(mapping.view(name, level), mapping.taxonomy, options, table, DIALECTS[dialect])


def _require_settled(workspace: Workspace, models: Sequence[str], level: Level) -> None:
    mapping = workspace.mapping
    say_news(workspace, mapping, workspace.snapshot)
    mapping.require_settled(*models, level=level)
    workspace.warn(*mapping.caveats(*models))
