import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from presidio_map._util.files import STANDARD_STREAM, refuse_overwrite
from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, LevelOption, MappingOption, with_read_options
from presidio_map.cli.inputs import read_inputs
from presidio_map.cli.progress import progress_bar
from presidio_map.cli.show import refuse
from presidio_map.core.view import Level
from presidio_map.errors import IncompleteMapping, InputError
from presidio_map.lockfile.store import Lockfile, read_lockfile
from presidio_map.read.inputs import map_in_memory
from presidio_map.read.options import ReadOptions
from presidio_map.render.formats.console import remark, write_text


class Form(StrEnum):
    CSV = "csv"
    PARQUET = "parquet"
    JSONL = "jsonl"
    SPANS = "spans"
    JSON = "json"
    SSSOM = "sssom"
    SQL = "sql"


_OF_ROWS = (Form.CSV, Form.PARQUET, Form.JSONL, Form.SPANS)
_OF_TABLE = (Form.CSV, Form.JSON, Form.SSSOM, Form.SQL)
_TABLE_SUFFIXES = {".json": Form.JSON, ".tsv": Form.SSSOM, ".sql": Form.SQL}


@with_read_options
def command(
    file: Annotated[str | None, typer.Argument(metavar="RESULTS", help="A results file; - is standard input.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT", help="Where to write; - is standard output.")
    ] = None,
    to: Annotated[Form | None, typer.Option(help="The output's form, if its extension doesn't say.")] = None,
    level: LevelOption = Level.DETAILED,
    keep_tags: Annotated[bool, typer.Option("--keep-tags", help="Keep position tags, as in B-NAME.")] = False,
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The model that the rows belong to.", autocompletion=completion.models),
    ] = None,
    table: Annotated[bool, typer.Option("--table", help="Write the mapping itself, and no rows.")] = False,
    dialect: Annotated[str | None, typer.Option(metavar="duckdb|spark", help="The engine, for --to sql.")] = None,
    origin: Annotated[str | None, typer.Option("--from", metavar="TABLE", help="The table, for --to sql.")] = None,
    lockfile_path: MappingOption = LOCKFILE,
    *,
    read: ReadOptions,
) -> int:
    """Write results again, with both sides in one vocabulary.

    Example: presidio-map export spacy.csv -o mapped.parquet
    """
    target = None if str(output) == STANDARD_STREAM else output
    if table and to is None:
        to = _TABLE_SUFFIXES.get(target.suffix.lower() if target else "", Form.CSV)
    if to not in (None, *(forms := _OF_TABLE if table else _OF_ROWS)):
        raise InputError(f"--to {to} goes with {'rows, not ' if table else ''}--table", f"Use {', '.join(forms)}.")
    if (dialect or origin) and to is not Form.SQL:
        raise InputError("--dialect and --from go with --table --to sql")
    if table and (file or keep_tags):
        raise InputError("--table writes the lockfile's mapping", "Leave out the results file and --keep-tags.")
    if not table and (file is None or (output is None and to is None)):
        raise InputError("export needs a results file and an output", "Give RESULTS -o OUT, or -o - for stdout.")
    lockfile = read_lockfile(lockfile_path)
    if target:
        refuse_overwrite(target, *lockfile.files(with_results=table))
    try:
        if file:
            return _export_rows(file, model, read, lockfile, level, target, to, keep_tags)
        from presidio_map.cli.export_table import as_query, as_table

        if to is Form.SQL:
            write_text(as_query(lockfile, dialect, origin, model, level, read), target)
        else:
            write_text(as_table(lockfile, str(to), model, level), target)
        return 0
    except IncompleteMapping as error:
        return refuse(error.issues, lockfile_path.as_posix())


def _export_rows(
    file: str,
    model: str | None,
    read: ReadOptions,
    lockfile: Lockfile,
    level: Level,
    target: Path | None,
    to: Form | None,
    keep_tags: bool,
) -> int:
    from presidio_map.export.rows import export_results

    mapping = lockfile.mapping()
    (source,) = read_inputs([file], [model] if model else [], read, lockfile)
    if target:
        refuse_overwrite(target, *source.files)
    analysis = map_in_memory(mapping, [source])
    remark(*analysis.remarks, *analysis.mapping.news(lockfile.document.snapshot))
    analysis.mapping.require_settled(source.name, level=level)
    remark(*analysis.mapping.caveats(source.name))
    relabelling = analysis.mapping.view(source.name, level).relabelling(analysis.cells[source.name], keep_tags)
    with progress_bar("Writing", is_wanted=bool(target) or not sys.stdout.isatty()):
        export_results(source.results, relabelling, target, to and to.value, keep_tags)
    if target:
        remark(f"Wrote {target}.")
    return 0
