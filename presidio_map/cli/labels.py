"""The commands that look labels up, and that write files again with other labels."""

import sys
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from presidio_map._util.files import STANDARD_STREAM
from presidio_map._util.yaml.nodes import MAX_BYTES, decode
from presidio_map.app import export as exporting
from presidio_map.app import lookup as looking
from presidio_map.app import translate as translating
from presidio_map.app.export import ExportOptions
from presidio_map.app.lookup import PRESIDIO_SCHEME, LookupOptions
from presidio_map.app.taxonomy import BrowseOptions, browse
from presidio_map.app.translate import TranslateOptions, UnmatchedLabels
from presidio_map.cli import completion
from presidio_map.cli.options import (
    FORMAT,
    LOCKFILE,
    ONE_RESULT,
    MappingOption,
    VerboseOption,
    output_file,
    output_option,
    with_options,
)
from presidio_map.cli.terminal import PlainFormat, console, open_workspace, optional_workspace, refuse
from presidio_map.core.issues.issue import IncompleteMapping
from presidio_map.errors import InputError
from presidio_map.read.options import TWO_SIDED, ReadOptions
from presidio_map.render.console import remark, write_text
from presidio_map.render.json import print_json
from presidio_map.render.labels import lookup_json, presidio_block, print_lookup, print_taxonomy, taxonomy_json

_FORMS_OF_ROWS = ("csv", "parquet", "jsonl", "spans", "presidio")
_OF_TWO_SIDES = ["gold", "join", "subset", "annotator", "skip_bad_records", *(f"gold_{name}" for name in TWO_SIDED)]


class _LookupFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    PRESIDIO = "presidio"


@with_options()
def lookup(
    *,
    labels: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="LABEL", help="Labels of one column; - reads one a line.", autocompletion=completion.labels
        ),
    ] = None,
    options: LookupOptions,
    lockfile_path: MappingOption = LOCKFILE,
    form: Annotated[_LookupFormat, FORMAT] = _LookupFormat.TEXT,
) -> int:
    """Show where labels land and why, with no results file.

    If there is a lockfile, its extensions and its overrides for both sides apply. The format `presidio` is for
    Presidio's NLP configuration.

    Example: presidio-map lookup B-PER patient_home_phone EMAIL_ADRESS
    """
    if form is _LookupFormat.PRESIDIO:
        options = replace(options, into=options.into or PRESIDIO_SCHEME)
    found = looking.lookup(optional_workspace(lockfile_path), _with_standard_input(labels or []), options)
    if form is _LookupFormat.JSON:
        print_json(lookup_json(found))
    elif form is _LookupFormat.PRESIDIO:
        write_text(presidio_block(found))
    else:
        print_lookup(console(), found)
    return 1 if found.failed else 0


def _with_standard_input(arguments: list[str]) -> list[str]:
    labels = []
    for argument in arguments:
        labels += _read_standard_input() if argument == STANDARD_STREAM else [argument]
    if arguments and not labels:
        raise InputError("standard input has no labels", "Give one label a line.")
    return labels


def _read_standard_input() -> list[str]:
    content = decode(sys.stdin.buffer.read(MAX_BYTES + 1), "standard input")
    lines = (line.strip() for line in content.split("\n"))
    return [line for line in lines if line]


@with_options()
def taxonomy(
    *,
    entity: Annotated[
        str | None,
        typer.Argument(
            metavar="ENTITY", help="Show this entity, and who maps to it.", autocompletion=completion.entities
        ),
    ] = None,
    options: BrowseOptions,
    lockfile_path: MappingOption = LOCKFILE,
    form: Annotated[PlainFormat, FORMAT] = PlainFormat.TEXT,
) -> int:
    """Browse and check the hierarchy and the crosswalks.

    With no arguments, it shows the tree. If there is a lockfile, the files under its `extend` are included.

    Example: presidio-map taxonomy EMAIL_ADDRESS
    """
    entry = browse(optional_workspace(lockfile_path), entity, options)
    if form is PlainFormat.JSON:
        print_json(taxonomy_json(entry))
    else:
        print_taxonomy(console(), entry)
    return 0


@with_options(without=_OF_TWO_SIDES)
def translate(
    *,
    file: Annotated[str, typer.Argument(metavar="FILE", help="A dataset or a detector's output; - is standard input.")],
    output: Annotated[Path, output_option()],
    options: TranslateOptions,
    lockfile_path: MappingOption = LOCKFILE,
    read: ReadOptions,
) -> int:
    """Write a file with one side again, in entities or another scheme's labels.

    The file keeps its form and its tags. If there is a lockfile, its extensions and its overrides for both sides apply.

    Example: presidio-map translate train.conll -o presidio.conll --into presidio
    """
    try:
        translating.translate(optional_workspace(lockfile_path), file, output_file(output), options, read)
    except UnmatchedLabels as error:
        remark(*str(error).split("\n"))
        return 1
    return 0


@with_options()
def export(
    *,
    file: Annotated[str | None, ONE_RESULT] = None,
    output: Annotated[Path | None, output_option()] = None,
    options: ExportOptions,
    table: Annotated[bool, typer.Option("--table", help="Write the mapping itself, and no rows.")] = False,
    lockfile_path: MappingOption = LOCKFILE,
    read: ReadOptions,
    verbose: VerboseOption = False,
) -> int:
    """Write results again, with both sides in one vocabulary.

    Example: presidio-map export spacy.csv -o mapped.parquet
    """
    if table and (file or options.keep_tags):
        raise InputError("--table writes the lockfile's mapping", "Leave out the results file and --keep-tags.")
    if table and options.setup:
        raise InputError("--table writes the lockfile's mapping", "Leave out --setup.")
    if not table:
        _check_flags_of_rows(file, output, options)
    target = output_file(output)
    workspace = open_workspace(lockfile_path, verbose=verbose)
    try:
        if not table:
            exporting.export_rows(workspace, [file] if file else [], target, options, read)
        elif target is None:
            write_text(exporting.export_table(workspace, None, options, read))
        else:
            exporting.export_table(workspace, target, options, read)
    except IncompleteMapping as error:
        return refuse(error.issues, workspace.lockfile_name)
    return 0


def _check_flags_of_rows(file: str | None, output: Path | None, options: ExportOptions) -> None:
    if options.to not in (None, *_FORMS_OF_ROWS):
        raise InputError(f"--to {options.to} goes with --table, if with anything", f"Use {', '.join(_FORMS_OF_ROWS)}.")
    if options.dialect or options.from_table:
        raise InputError("--dialect and --from go with --table --to sql")
    if not (file or options.setup) or (output is None and options.to is None):
        raise InputError("export needs a results file and an output", "Give RESULTS -o OUT, or -o - for stdout.")
