from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from presidio_map.cli.inputs import read_inputs
from presidio_map.cli.options import LOCKFILE, LevelOption, MappingOption, with_read_options
from presidio_map.cli.show import refuse
from presidio_map.core.view import Level
from presidio_map.errors import IncompleteMapping, InputError
from presidio_map.files import STANDARD_STREAM, refuse_overwrite
from presidio_map.lockfile.store import read_lockfile
from presidio_map.render.console import remark
from presidio_map.results.options import ReadOptions
from presidio_map.sources import map_in_memory


class Form(StrEnum):
    CSV = "csv"
    PARQUET = "parquet"
    JSONL = "jsonl"
    SPANS = "spans"


@with_read_options
def command(
    file: Annotated[str, typer.Argument(metavar="RESULTS", help="A results file; - is standard input.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT", help="Where to write; - is standard output.")
    ] = None,
    to: Annotated[Form | None, typer.Option(help="The output's form, if its extension doesn't say.")] = None,
    level: LevelOption = Level.DETAILED,
    keep_tags: Annotated[bool, typer.Option("--keep-tags", help="Keep position tags, as in B-NAME.")] = False,
    model: Annotated[str | None, typer.Option(metavar="NAME", help="The model that the file belongs to.")] = None,
    mapping: MappingOption = LOCKFILE,
    *,
    read: ReadOptions,
) -> int:
    """Write results again, with both sides in one vocabulary.

    Example: presidio-map export spacy.csv -o mapped.parquet
    """
    from presidio_map.results.export import export_results

    if output is None:
        raise InputError("export needs somewhere to write", "Give -o OUT, or -o - for standard output.")
    target = None if str(output) == STANDARD_STREAM else output
    lockfile = read_lockfile(mapping)
    audit = lockfile.audit()
    (source,) = read_inputs([file], [model] if model else [], read, lockfile)
    if target:
        refuse_overwrite(target, *source.files, mapping)
    analysis = map_in_memory(audit, [source])
    remark(*analysis.remarks, *analysis.audit.news(lockfile.document.record))
    try:
        analysis.audit.require_settled(source.name, level=level)
    except IncompleteMapping as error:
        return refuse(error.issues, mapping.as_posix())
    remark(*analysis.audit.caveats(source.name))
    relabelling = analysis.audit.view(source.name, level).relabelling(analysis.cells[source.name], keep_tags)
    export_results(source.results, relabelling, target, to and to.value, keep_tags)
    if target:
        remark(f"Wrote {target}.")
    return 0
