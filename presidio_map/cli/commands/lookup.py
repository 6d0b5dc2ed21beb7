import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from presidio_map._util.files import STANDARD_STREAM
from presidio_map._util.yaml.nodes import MAX_BYTES, decode
from presidio_map.cli import completion
from presidio_map.cli.flags import (
    LOCKFILE,
    MappingOption,
    PlainFormat,
    PlainFormatOption,
    SchemeOption,
    ThresholdOption,
)
from presidio_map.core.analysis import Settings
from presidio_map.core.identify.model import DEFAULT_THRESHOLD, Tier
from presidio_map.core.identify.pins import LabelIdentifier
from presidio_map.core.lookup import look_up
from presidio_map.errors import InputError
from presidio_map.lockfile.store import read_lockfile
from presidio_map.read.limits import MAX_LABEL_LENGTH
from presidio_map.render.formats.console import console, remark
from presidio_map.render.formats.json import print_json
from presidio_map.render.lookup import lookup_json, print_lookup


def command(
    labels: Annotated[
        list[str],
        typer.Argument(
            metavar="LABEL", help="Labels of one column; - reads one a line.", autocompletion=completion.labels
        ),
    ],
    scheme: SchemeOption = None,
    fuzzy_threshold: ThresholdOption = None,
    lockfile_path: MappingOption = LOCKFILE,
    form: PlainFormatOption = PlainFormat.TEXT,
) -> int:
    """Show where labels land and why, with no results file.

    If there is a lockfile, its extensions and its overrides for both sides apply.

    Example: presidio-map lookup B-PER patient_home_phone EMAIL_ADRESS
    """
    lockfile = read_lockfile(lockfile_path, missing_ok=lockfile_path == LOCKFILE)
    taxonomy = lockfile.taxonomy()
    Settings(scheme=scheme, fuzzy_threshold=fuzzy_threshold).check(taxonomy)
    spellings = [spelling for label in labels for spelling in _spellings(label)]
    if not spellings or max(map(len, spellings)) > MAX_LABEL_LENGTH:
        cause = f"a label is longer than {MAX_LABEL_LENGTH} characters" if spellings else "standard input has no labels"
        raise InputError(cause, "Give one label a line.")
    identifier = LabelIdentifier(taxonomy, DEFAULT_THRESHOLD if fuzzy_threshold is None else fuzzy_threshold)
    lookup = look_up(spellings, lockfile.document.decisions, identifier, scheme)
    if lookup.scheme and not scheme:
        remark(f"Detected the scheme {lookup.scheme}. --scheme none turns that off.")
    if form is PlainFormat.JSON:
        print_json(lookup_json(lookup))
    else:
        print_lookup(console(), lookup, taxonomy)
    return 1 if any(row and row.tier is Tier.UNRESOLVED for _, row in lookup.rows) else 0


def _spellings(argument: str) -> Iterator[str]:
    if argument != STANDARD_STREAM:
        yield argument
        return
    lines = decode(sys.stdin.buffer.read(MAX_BYTES + 1), "standard input").split("\n")
    yield from filter(None, map(str.strip, lines))
