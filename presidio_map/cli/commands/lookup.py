import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from presidio_map._util.files import STANDARD_STREAM
from presidio_map._util.yaml.nodes import MAX_BYTES, decode
from presidio_map.app.lookup import PRESIDIO_SCHEME, lookup
from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, MappingOption, SchemeOption, ThresholdOption
from presidio_map.cli.listener import open_workspace
from presidio_map.cli.terminal import console
from presidio_map.errors import InputError
from presidio_map.render.formats.console import write_text
from presidio_map.render.formats.json import print_json
from presidio_map.render.lookup import lookup_json, presidio_block, print_lookup


class LookupFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    PRESIDIO = "presidio"


def command(
    labels: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LABEL]...", help="Labels of one column; - reads one a line.", autocompletion=completion.labels
        ),
    ] = None,
    from_file: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Take the labels from a model's config.json, or from a list."),
    ] = None,
    scheme: SchemeOption = None,
    into: Annotated[
        str | None,
        typer.Option(
            metavar="SCHEME", help="Add each label's place in this scheme.", autocompletion=completion.schemes
        ),
    ] = None,
    drop_unmatched: Annotated[
        bool, typer.Option("--drop-unmatched", help="Drop a label that is unresolved or has no place, and exit 0.")
    ] = False,
    fuzzy_threshold: ThresholdOption = None,
    lockfile_path: MappingOption = LOCKFILE,
    form: Annotated[
        LookupFormat, typer.Option("--format", help="The form of the output; presidio is for its NLP configuration.")
    ] = LookupFormat.TEXT,
) -> int:
    """Show where labels land and why, with no results file.

    If there is a lockfile, its extensions and its overrides for both sides apply.

    Example: presidio-map lookup B-PER patient_home_phone EMAIL_ADRESS
    """
    if form is LookupFormat.PRESIDIO:
        into = into or PRESIDIO_SCHEME
    found = lookup(
        open_workspace(lockfile_path, missing_ok=lockfile_path == LOCKFILE),
        _with_standard_input(labels or []),
        from_file=from_file,
        scheme=scheme,
        into=into,
        drop_unmatched=drop_unmatched,
        fuzzy_threshold=fuzzy_threshold,
    ).value
    if form is LookupFormat.JSON:
        print_json(lookup_json(found))
    elif form is LookupFormat.PRESIDIO:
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
