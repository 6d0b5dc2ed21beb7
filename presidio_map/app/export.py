"""The job `export`: results with both sides in one vocabulary, or the mapping itself as a table or a query."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from presidio_map._util.caller import option
from presidio_map._util.files import atomic_write, refuse_overwrite, written_to
from presidio_map._util.options import Options, Texts, flag
from presidio_map._util.sql import DIALECTS
from presidio_map.app.decisions import say_news
from presidio_map.app.inputs import map_in_memory, open_model, open_results
from presidio_map.app.models import open_setup, setup_as_model
from presidio_map.app.redact import for_presidio
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.view import Cells, Level, Relabelling
from presidio_map.errors import InputError
from presidio_map.read.inputs import Input, recalled_options
from presidio_map.read.options import ReadOptions
from presidio_map.render.mapping_table import MappingRow, as_csv, as_json, as_sssom, table_rows
from presidio_map.scoring.settings import level_flag
from presidio_map.write.mapping_table import table_entries

if TYPE_CHECKING:
    import polars as pl


@dataclass(frozen=True)
class ExportOptions(Options):
    to: str | None = flag(
        None,
        "The form, if the extension doesn't say. Rows are csv, parquet, jsonl or spans. "
        "The mapping is csv, json, sssom or sql. A setup may be presidio.",
        "FORM",
    )
    level: Level = level_flag()
    keep_tags: bool = flag(False, "Keep position tags, as in B-NAME.")
    model: str | None = flag(None, "The model, or the name for the file.", "NAME", offers="models")
    setup: str | None = flag(None, "A setup, in place of a results file.", "NAME")
    python: Texts = flag((), "The Python that has Presidio, to write its configuration.", "PATH", "Presidio")
    dialect: str | None = flag(None, "The engine that runs the query.", "duckdb|spark", "SQL")
    from_table: str | None = flag(
        None, "The table of results that the query maps.", "TABLE", "SQL", spellings=["--from"]
    )


@as_job
def export_rows(
    workspace: Workspace, results: Sequence[Any], output: Path | None, options: ExportOptions, read: ReadOptions
) -> None:
    """`results` holds one file, or nothing for a model that has been analysed. No `output` means standard output."""
    from presidio_map.write.rows import export_results

    setup, keep_tags = options.setup, options.keep_tags
    if output:
        refuse_overwrite(output, *workspace.lockfile.files(with_results=False))
    model = setup_as_model(workspace, setup, options.model, has_results=bool(results))
    if options.to == "presidio":
        _write_for_presidio(workspace, output, options)
        return
    if setup is not None:
        mapping, (opened, cells), sources = open_setup(workspace, setup)
    else:
        if results:
            (opened,) = open_results(workspace, results, [model] if model else [], read)
        else:
            opened = open_model(workspace, workspace.mapping.only_model(model))
        mapping, cells = _mapped(workspace, opened)
        sources = [opened]
    if output:
        refuse_overwrite(output, *(file for source in sources for file in source.files))
    relabelling = _relabelling(workspace, mapping, opened.name, cells, options.level, keep_tags)
    if setup is not None:
        relabelling = relabelling.with_every_mask(cells.predicted, keep_tags)
    with workspace.listener.writing(output):
        export_results(opened.results, relabelling, output, options.to, keep_tags)
    if output:
        workspace.note(f"Wrote {output}.")


def _write_for_presidio(workspace: Workspace, output: Path | None, options: ExportOptions) -> None:
    if options.setup is None:
        raise InputError("Presidio's configuration is written for a setup", f"Name it with {option('setup')}.")
    if output:
        refuse_overwrite(output, *workspace.lockfile.files(with_results=True))
    configuration = for_presidio(workspace, options.setup, options.python)
    with written_to(output) as stream:
        stream.write(configuration.encode())
    if output:
        workspace.note(f"Wrote {output}.")


@as_job
def mapped_frame(workspace: Workspace, options: ExportOptions) -> Any:
    """The mapped rows in the kind of frame that came in, and for a file in a Polars frame."""
    from presidio_map.write import rows, sql

    opened = open_model(workspace, workspace.mapping.only_model(options.model))
    mapping, cells = _mapped(workspace, opened)
    relabelling = _relabelling(workspace, mapping, opened.name, cells, options.level, options.keep_tags)
    if opened.remote is not None:
        return sql.mapped_in_engine(opened.remote, relabelling)
    return rows.mapped_frame(opened.results, relabelling, options.keep_tags)


def _mapped(workspace: Workspace, opened: Input) -> tuple[LabelMapping, Cells]:
    analysis = map_in_memory(workspace.mapping, [opened])
    workspace.warn(*analysis.remarks)
    workspace.note(*analysis.mapping.news(workspace.snapshot))
    return analysis.mapping, analysis.cells[opened.name]


def _relabelling(
    workspace: Workspace, mapping: LabelMapping, model: str, cells: Cells, level: Level, keep_tags: bool
) -> Relabelling:
    """Raises IncompleteMapping while issues block."""
    mapping.require_settled(model, level=level)
    workspace.warn(*mapping.caveats(model))
    return mapping.view(model, level).relabelling(cells, keep_tags)


# The job `export --table`: the mapping itself, as a table or as a query.
#
# It raises IncompleteMapping while issues block, since whoever applied it would get distorted scores.


_SQL = "sql"
_WRITERS = {"csv": as_csv, "json": as_json, "sssom": as_sssom}
_FORM_OF_SUFFIX = {".json": "json", ".tsv": "sssom", ".sql": _SQL}


@as_job
def mapping_frame(workspace: Workspace, options: ExportOptions) -> pl.DataFrame:
    import polars as pl

    rows = _rows(workspace, options.model, options.level)
    schema = {name: pl.Int64 if name == "tokens" else pl.String for name in MappingRow._fields}
    return pl.DataFrame(rows, schema, orient="row")


@as_job
def export_table(workspace: Workspace, output: Path | None, options: ExportOptions, read: ReadOptions) -> str:
    """The table's text, which is also written to `output` if there is one."""
    form = _form(options.to, output)
    if (options.dialect or options.from_table) and form != _SQL:
        raise InputError(f"an engine and a table's name go with {option('to', _SQL)}")
    if output:
        refuse_overwrite(output, *workspace.lockfile.files(with_results=True))
    if form == _SQL:
        text = _query(workspace, read, options.model, options.level, options.dialect, options.from_table)
    else:
        text = _WRITERS[form](_rows(workspace, options.model, options.level), workspace.mapping)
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
    from presidio_map.write.sql import mapping_query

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
