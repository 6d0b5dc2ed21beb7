"""Writes a labelled file again in its own form, whole or not at all."""

from __future__ import annotations

import gzip
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, cast

from presidio_map._util.caller import option
from presidio_map.errors import InputError
from presidio_map.export.output import Output
from presidio_map.export.translate.forms import Writer
from presidio_map.export.translate.labelled import LabelledFile
from presidio_map.export.translate.plan import Joins, Plan
from presidio_map.read.folder import FileRecords, Folder
from presidio_map.read.formats import brat, conll, conllu, delimited, i2b2, json_file, json_folder, parquet
from presidio_map.read.stream import Stream, open_stream

_Write = Callable[[Writer, Stream, IO[bytes]], None]
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_PARQUET_SUFFIXES = (".parquet", ".parq", ".pq")

# For each input format, the method that writes one of its files, and the extensions that suit such a file.
_FORMS: dict[Any, tuple[_Write, tuple[str, ...]]] = {
    conll.FILE: (Writer.conll, (".conll",)),
    conllu.FILE: (Writer.conllu, (".conllu",)),
    delimited.FILE: (Writer.delimited, (".csv", ".tsv")),
    parquet.FILE: (Writer.parquet, _PARQUET_SUFFIXES),
    parquet.FOLDER: (Writer.parquet, _PARQUET_SUFFIXES),
    json_file.FILE: (Writer.json, _JSON_SUFFIXES),
    json_folder.FOLDER: (Writer.json_document, ()),
    brat.FILE: (Writer.brat, (".ann",)),
    brat.FOLDER: (Writer.brat, ()),
    i2b2.FILE: (Writer.xml, (".xml",)),
    i2b2.FOLDER: (Writer.xml, ()),
}
_KNOWN_SUFFIXES = {".xlsx", *(suffix for _, suffixes in _FORMS.values() for suffix in suffixes)}


def check_output(file: LabelledFile, output: Path | None) -> None:
    """Refuse an output that can't take the file's form. None is standard output."""
    flag, source, form = option("output"), file.source, file.records.format
    if isinstance(source, Folder):
        if output is None:
            raise source.error("is a folder, which can't go to standard output", f"Give {flag} a new folder.")
        if output.exists() and (not output.is_dir() or any(output.iterdir())):
            raise InputError("exists already, and a folder is never replaced", f"Give {flag} a new one.", file=output)
    if output is None:
        if file.format is parquet.FILE and sys.stdout.isatty():
            raise InputError("Parquet can't be shown on a terminal", f"Name a file with {flag}.")
        return
    suffix = Path(output.name.lower().removesuffix(".gz")).suffix
    suitable = _FORMS[file.format][1]
    if file.format is delimited.FILE:
        suitable = (".tsv",) if form.startswith("TSV") else (".csv",)
    own_suffix = source.suffix if isinstance(source, Stream) else ""
    if suffix in _KNOWN_SUFFIXES and suffix not in (*suitable, own_suffix):
        fix = f"End {flag} in {suitable[0]}." if suitable else f"Give {flag} a folder's name."
        raise InputError(f"is named as another form, and the input stays {form}", fix, file=output)


def write_translated(file: LabelledFile, plan: Plan, output: Path | None) -> tuple[Joins, int]:
    """Returns what was done where spans meet, and how many files of a folder were left out."""
    writer = Writer(file, plan)
    write, _ = _FORMS[file.format]
    if isinstance(file.source, Stream):
        with _opened(output) as stream:
            write(writer, file.source, stream)
        return writer.joins, 0

    assert output is not None
    folder, members = file.source, _members(file, file.source)
    texts = folder.with_suffix(".txt") if file.format is brat.FOLDER else []
    with _new_folder(output) as draft:
        for path in (*members, *texts):
            (draft / path.relative_to(folder.path)).parent.mkdir(parents=True, exist_ok=True)
        for path in members:
            with (draft / path.relative_to(folder.path)).open("xb") as stream:
                write(writer, open_stream(path, file.options.encoding), stream)
        for path in texts:
            shutil.copyfile(path, draft / path.relative_to(folder.path))
    return writer.joins, len(folder.files) - len(members) - len(texts)


def _members(file: LabelledFile, folder: Folder) -> list[Path]:
    """The files that hold labels, in the order in which they were read."""
    return list(file.records.files) if isinstance(file.records, FileRecords) else parquet.parts_of(folder)


@contextmanager
def _opened(path: Path | None) -> Iterator[IO[bytes]]:
    """Packed, if the name ends in .gz."""
    is_gzip = path is not None and path.name.lower().endswith(".gz")
    with Output(path, "", "", is_gzip).open() as stream:
        if is_gzip:
            with gzip.GzipFile("", "wb", compresslevel=6, fileobj=stream, mtime=0) as packed:
                yield cast(IO[bytes], packed)
        else:
            yield stream


@contextmanager
def _new_folder(path: Path) -> Iterator[Path]:
    """Yield a folder that takes the name `path` when the block ends well, and leaves no trace otherwise."""
    target = path.resolve()
    draft = target.with_name(f".{target.name[:100]}.{os.urandom(6).hex()}.tmp")
    try:
        draft.mkdir()
        yield draft
        if target.exists():
            target.rmdir()
        draft.rename(target)
    except OSError as error:
        fix = "Check that its folder exists, is writable and has room."
        raise InputError(f"can't be written: {error.strerror or error}", fix, file=path) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
