"""The one list of input formats. A new format is a module with an `InputFormat`, and a line here."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from presidio_map._util.files import STANDARD_STREAM
from presidio_map.read.columns import Side
from presidio_map.read.formats import (
    conll,
    conllu,
    delimited,
    excel,
    json_files,
    parquet,
    standoff,
    unsupported,
)
from presidio_map.read.formats.frames import frame_contents, snapshot
from presidio_map.read.formats.input_format import Contents, Folder, InputFormat
from presidio_map.read.formats.json_files import records_as_table
from presidio_map.read.options import InMemory, ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.stream import Stream, open_stream

# The first that recognises the input reads it, so a format with a surer sign comes earlier.
FORMATS: tuple[InputFormat[Any], ...] = (
    parquet.FOLDER,
    standoff.BRAT_FOLDER,
    standoff.XML_FOLDER,
    json_files.FOLDER,
    unsupported.FOLDER,  # takes every other folder
    parquet.FILE,
    excel.FILE,
    unsupported.FILE,
    standoff.BRAT_FILE,
    standoff.XML_FILE,
    json_files.FILE,
    conllu.FILE,
    delimited.FILE,
    conll.FILE,  # takes every other file
)


def open_file(given: Path | str | InMemory, options: ReadOptions, side: Side) -> Contents:
    """Open a file or a folder in whichever format it has. The string "-" is standard input."""
    if isinstance(given, InMemory):
        if isinstance(given.content, list):
            return joined([open_file(path, options, side) for path in given.content])
        return frame_contents(snapshot(given.content), options)
    source = open_source(str(given) if side is Side.GOLD else given, options, side)
    return format_of(source, options).read(source, options, side)


def format_of(source: Stream | Folder, options: ReadOptions) -> InputFormat[Any]:
    candidates = (each for each in FORMATS if isinstance(source, each.source_type))
    return next(each for each in candidates if each.recognises(source, options))


def open_source(given: Path | str, options: ReadOptions, side: Side) -> Stream | Folder:
    if given != STANDARD_STREAM and Path(given).is_dir():
        return Folder(Path(given))
    stream = open_stream(given, options.encoding, is_gold=side is Side.GOLD)
    if not stream.magic:
        raise stream.error("is empty", "Check the step that wrote it.")
    return stream


def joined(files: Sequence[Contents]) -> Contents:
    """The records of several files, one after another."""

    def read() -> Iterator[tuple[int, Any]]:
        return enumerate((record for file in files for _, record in file.records.read()), 1)

    records = Records("the list of files", "files", read=read)
    return Contents(records, partial(records_as_table, records))
