"""Parquet and JSON, written again from their rows."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import IO, Any

import polars as pl

from presidio_map.export.output import Output, write_table
from presidio_map.export.translate.cells import NEW, CellQueue
from presidio_map.export.translate.lines import write_text
from presidio_map.read.columns import column_key
from presidio_map.read.failures import reading
from presidio_map.read.records import Records
from presidio_map.read.stream import Stream
from presidio_map.read.table import PLACE, Table, scan_batches

_PARQUET = Output(None, "parquet", ".parquet", is_gzip=False)
_HALF_OF_A_PAIR = re.compile("[\ud800-\udfff]")


def write_parquet(part: Table, column: str, kind: pl.DataType, cells: CellQueue, stream: IO[bytes]) -> None:
    """`column` takes the next rows of `cells`, as the type `kind`."""
    if column not in part.schema:
        raise part.error(f"has `{column}` in its folder's name, and not as a column", "Save it as one file.")
    schema = {**part.schema, column: kind}

    def batches(_wanted: list[str]) -> Iterator[pl.DataFrame]:
        for rows in part.frame.drop(PLACE).collect_batches(engine="streaming"):
            new = cells.take(rows.height)[NEW].cast(kind)
            if kind == pl.String:
                new = new.fill_null(rows[column].cast(pl.String))
            yield rows.with_columns(new.alias(column))

    with reading(part.name, writes=True):
        write_table(scan_batches(batches, schema), stream, _PARQUET)


def with_text_labels(kind: Any, label_keys: Collection[str], is_label: bool) -> pl.DataType:
    """The type of a column once its labels are text. Class ids and an Enum can't hold new names."""
    if isinstance(kind, pl.List | pl.Array):
        return pl.List(with_text_labels(kind.inner, label_keys, is_label))
    if isinstance(kind, pl.Struct):
        fields = {
            field.name: with_text_labels(field.dtype, label_keys, column_key(field.name) in label_keys)
            for field in kind.fields
        }
        return pl.Struct(fields)
    kept: pl.DataType = kind
    return pl.String() if is_label else kept


def as_one_value(records: Records) -> Records:
    """An array as one list, where it is a single document's spans."""
    if not records.is_array:
        return records
    return replace(records, is_array=False, read=lambda: iter([(1, [value for _, value in records.read()])]))


def write_json(source: Stream, records: Records, change: Callable[[Any], None], stream: IO[bytes]) -> None:
    """A record a line, inside an array if the file is one. `change` works in place."""

    def pieces() -> Iterator[str]:
        line_end = "\r\n" if b"\r\n" in source.magic else "\n"
        is_ascii = source.encoding not in (None, "utf-8")
        if records.is_array:
            yield "["
        for number, (_, value) in enumerate(records.read()):
            change(value)
            text = _HALF_OF_A_PAIR.sub(lambda half: f"\\u{ord(half[0]):x}", json.dumps(value, ensure_ascii=is_ascii))
            if records.is_array:
                yield f"{',' if number else ''}{line_end}{text}"
            else:
                yield text + line_end
        if records.is_array:
            yield f"{line_end}]{line_end}"

    write_text(pieces(), source, stream)
