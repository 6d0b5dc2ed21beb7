import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from presidio_map.app.choices import Level
from presidio_map.app.export import export_rows
from presidio_map.app.read_options import ReadOptions
from presidio_map.app.table import export_table
from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, LevelOption, MappingOption, VerboseReadingOption, output_file
from presidio_map.cli.listener import open_workspace
from presidio_map.cli.read_flags import with_read_options
from presidio_map.cli.refuse import refuse
from presidio_map.errors import IncompleteMapping, InputError
from presidio_map.render.formats.console import write_text


class Form(StrEnum):
    CSV = "csv"
    PARQUET = "parquet"
    JSONL = "jsonl"
    SPANS = "spans"
    JSON = "json"
    SSSOM = "sssom"
    SQL = "sql"


_OF_ROWS = (Form.CSV, Form.PARQUET, Form.JSONL, Form.SPANS)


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
    setup: Annotated[str | None, typer.Option(metavar="NAME", help="A setup, in place of a results file.")] = None,
    table: Annotated[bool, typer.Option("--table", help="Write the mapping itself, and no rows.")] = False,
    dialect: Annotated[str | None, typer.Option(metavar="duckdb|spark", help="The engine, for --to sql.")] = None,
    from_table: Annotated[str | None, typer.Option("--from", metavar="TABLE", help="The table, for --to sql.")] = None,
    lockfile_path: MappingOption = LOCKFILE,
    verbose: VerboseReadingOption = False,
    *,
    read: ReadOptions,
) -> int:
    """Write results again, with both sides in one vocabulary.

    Example: presidio-map export spacy.csv -o mapped.parquet
    """
    if table and (file or keep_tags):
        raise InputError("--table writes the lockfile's mapping", "Leave out the results file and --keep-tags.")
    if table and setup:
        raise InputError("--table writes the lockfile's mapping", "Leave out --setup.")
    if not table:
        _check_flags_of_rows(file or setup, output, to, is_for_sql=bool(dialect or from_table))
    target = output_file(output)
    form = to.value if to else None
    workspace = open_workspace(lockfile_path, verbose=verbose)
    try:
        if table:
            text = export_table(
                workspace, read, target, model=model, to=form, level=level, dialect=dialect, from_table=from_table
            ).value
            if target is None:
                write_text(text)
        else:
            rows_fill_the_screen = target is None and sys.stdout.isatty()
            export_rows(
                workspace,
                [file] if file else [],
                read,
                target,
                model=model,
                setup=setup,
                to=form,
                level=level,
                keep_tags=keep_tags,
                shows_progress=not rows_fill_the_screen,
            )
    except IncompleteMapping as error:
        return refuse(error.issues, workspace.lockfile_name)
    return 0


def _check_flags_of_rows(file: str | None, output: Path | None, to: Form | None, is_for_sql: bool) -> None:
    if to is not None and to not in _OF_ROWS:
        raise InputError(f"--to {to} goes with --table", f"Use {', '.join(_OF_ROWS)}.")
    if is_for_sql:
        raise InputError("--dialect and --from go with --table --to sql")
    if file is None or (output is None and to is None):
        raise InputError("export needs a results file and an output", "Give RESULTS -o OUT, or -o - for stdout.")
