"""JSON records that are a table's rows: a token or a sentence each."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any

import polars as pl

from presidio_map.read.failures import POLARS_ERRORS
from presidio_map.read.limits import MAX_NESTING
from presidio_map.read.records import Records, storable
from presidio_map.read.spans.layout import unwrapped
from presidio_map.read.stream import LongRecord, Stream
from presidio_map.read.table import PLACE, Table, block_lines, scan_batches

_HALF_PAIR = re.compile(rb"\\u[dD](?:[89abAB]..(?!\\u[dD][c-fC-F])|(?<!\\u[dD][89abAB]..\\u[dD])[c-fC-F])")
_Blocks = Iterator[
    tuple[bytes, Callable[[], pl.Series]]
]  # a record a line, and the line on which each began in the file


class _NotPlain(Exception):
    """Polars can't be given the lines as they are."""


def read_json_table(source: Stream, records: Records) -> Table:
    try:
        blocks, schema = partial(_as_written, source), _schema(_vetted(source, records))
    except (*POLARS_ERRORS, _NotPlain, LongRecord):
        try:
            blocks, schema = partial(_rewritten, records), _schema(block for block, _ in _rewritten(records))
        except POLARS_ERRORS:
            raise source.error("has a key with lists in some records and not in others", "Write all alike.") from None

    def batches(wanted: list[str]) -> Iterator[pl.DataFrame]:
        kinds = {name: kind for name, kind in schema.items() if name in wanted} or schema
        for block, lines in blocks():
            rows = pl.read_ndjson(block, schema=kinds)
            yield rows.with_columns(lines().cast(pl.Int64).alias(PLACE)) if PLACE in wanted else rows

    return Table(source.name, records.format, scan_batches(batches, {**schema, PLACE: pl.Int64()}), has_lines=True)


def _schema(blocks: Iterator[bytes]) -> dict[str, pl.DataType]:
    """From every record, since Polars drops a key that it hasn't seen in the first ones."""
    empty = pl.DataFrame()
    for block in blocks:
        empty = pl.concat([empty, pl.read_ndjson(block, infer_schema_length=None).clear()], how="diagonal_relaxed")
    return dict(empty.schema)


def _as_written(source: Stream) -> _Blocks:
    return ((block, partial(_filled_lines, block, first)) for first, block in source.numbered_blocks() if block.strip())


def _filled_lines(block: bytes, first: int) -> pl.Series:
    return block_lines(block, first).filter(pl.col("line").str.strip_chars() != "")[PLACE]


def _vetted(source: Stream, records: Records) -> Iterator[bytes]:
    """Deep nesting overflows Polars' stack, and it reads half of a surrogate pair as a NUL."""
    if records.is_array or any(list(unwrapped(value)) != [value] for _, value in islice(records.read(), 1)):
        raise _NotPlain
    is_suspect = pl.col("line").str.count_matches(r"[\[{]") > MAX_NESTING
    for block, _ in _as_written(source):
        long = block_lines(block, 1).filter(pl.col("line").str.len_bytes() > MAX_NESTING).filter(is_suspect)
        if long.height or _HALF_PAIR.search(block):
            raise _NotPlain
        yield block


def _rewritten(records: Records) -> _Blocks:
    rows = ((line, row) for line, value in records.read() for row in unwrapped(value))
    while batch := list(islice(rows, 2000)):
        text = "\n".join(_line(records, line, row) for line, row in batch)
        yield storable(text).encode(), partial(pl.Series, [line for line, _ in batch])


def _line(records: Records, line: int, row: Any) -> str:
    if not isinstance(row, dict) or not row:
        raise records.error("has a record that is not an object with keys", "Write each record as {...}.", line)
    return json.dumps(row, ensure_ascii=False)
