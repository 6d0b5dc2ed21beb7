"""Where an export goes, and in which format."""

import gzip
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any, Literal, Self, cast

import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.files import written_to
from presidio_map.errors import InputError

_FORMATS = ("csv", "tsv", "parquet", "jsonl", "spans")
_SUFFIXES = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".parquet": "parquet",
    ".pq": "parquet",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
}


@dataclass(frozen=True)
class Output:
    path: Path | None
    format: str
    suffix: str
    is_gzip: bool

    @classmethod
    def choose(cls, path: Path | None, to: str | None) -> Self:
        suffix = suffix_of(path)
        usual_format = _SUFFIXES.get(suffix) if path else "csv"
        format = to or usual_format
        if format not in _FORMATS:
            fix = f"Choose one with {option('to')}: csv, parquet, jsonl or spans."
            if to:
                raise InputError(f"results can't be written as `{to}`", fix)
            raise InputError("has no extension that names a format", fix, file=path)
        if format == "parquet":
            refuse_parquet_on_a_terminal(path)
        if format == "csv" and suffix == ".tsv":
            format = "tsv"
        return cls(path, format, suffix, is_gzip=_is_gzip(path))

    @property
    def format_of_suffix(self) -> str | None:
        return _SUFFIXES.get(self.suffix)

    def as_format(self, format: str) -> Self:
        return replace(self, format=format)


def suffix_of(path: Path | None) -> str:
    """The extension in lower case, before any .gz. Standard output has none."""
    return Path(path.name.lower().removesuffix(".gz")).suffix if path else ""


def _is_gzip(path: Path | None) -> bool:
    return path is not None and path.name.lower().endswith(".gz")


def refuse_parquet_on_a_terminal(path: Path | None) -> None:
    if path is None and sys.stdout.isatty():
        raise InputError("Parquet can't be shown on a terminal", f"Name a file with {option('output')}.")


@contextmanager
def packed_file(path: Path | None) -> Iterator[IO[bytes]]:
    """As `written_to`, and packed if the name ends in .gz."""
    with written_to(path) as file, packed(file, _is_gzip(path)) as stream:
        yield stream


@contextmanager
def packed(stream: IO[bytes], is_gzip: bool) -> Iterator[IO[bytes]]:
    if not is_gzip:
        yield stream
        return
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=stream, mtime=0) as gzip_stream:
        yield cast(IO[bytes], gzip_stream)


def json_pieces(values: Iterable[Any], as_array: bool, line_end: str = "\n", is_ascii: bool = False) -> Iterator[str]:
    """A value a line. Half of a surrogate pair, which no encoding can hold, is escaped."""
    if as_array:
        yield "["
    for number, value in enumerate(values):
        text = json.dumps(value, ensure_ascii=is_ascii, default=str).encode(errors="backslashreplace").decode()
        if as_array:
            yield f"{',' if number else ''}{line_end}{text}"
        else:
            yield text + line_end
    if as_array:
        yield f"{line_end}]{line_end}"


def write_table(rows: pl.LazyFrame, stream: IO[bytes], output: Output) -> None:
    compression: Literal["gzip", "uncompressed"] = "gzip" if output.is_gzip else "uncompressed"
    if output.format == "parquet":  # x.parquet.gz is pandas' name for Parquet that is packed inside
        rows.sink_parquet(stream, compression="gzip" if output.is_gzip else "zstd", engine="streaming")
    elif output.format == "jsonl":
        _printable(rows, nested=True).sink_ndjson(stream, compression=compression, engine="streaming")
    else:
        separator = "\t" if output.format == "tsv" else ","
        flat_rows = _printable(rows, nested=False)
        flat_rows.sink_csv(stream, separator=separator, compression=compression, engine="streaming")


def _printable(rows: pl.LazyFrame, *, nested: bool) -> pl.LazyFrame:
    """Text for the types that a text format has no place for."""
    columns = []
    for index, (name, kind) in enumerate(rows.collect_schema().items()):
        if kind == pl.Binary:
            columns.append(pl.nth(index).bin.encode("hex"))
        elif kind == pl.Duration:
            columns.append(pl.nth(index).dt.to_string())
        elif kind.is_nested() and not nested:
            wrapped = pl.struct(v=pl.nth(index)).struct.json_encode()
            text = wrapped.str.strip_prefix('{"v":').str.strip_suffix("}")
            columns.append(pl.when(pl.nth(index).is_not_null()).then(text).alias(name))
    return rows.with_columns(columns)
