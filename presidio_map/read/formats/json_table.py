"""JSON records that are a table's rows: a token or a sentence each."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import polars as pl

from presidio_map._util.threads import map_ahead
from presidio_map.read.failures import POLARS_ERRORS
from presidio_map.read.formats.json_lines import are_all_lines_plain
from presidio_map.read.limits import MAX_COLUMNS, MAX_NESTING
from presidio_map.read.records import Records, storable
from presidio_map.read.spans.layout import unwrapped
from presidio_map.read.stream import LongRecord, Stream
from presidio_map.read.table import PLACE, Table, block_lines, scan_batches

_HIGH_ALONE = rb"[89abAB]..(?!\\u[dD][c-fC-F])"
_LOW_ALONE = rb"(?<!\\u[dD][89abAB]..\\u[dD])[c-fC-F]"
_HALF_OF_A_SURROGATE_PAIR = re.compile(rb"\\u[dD](?:%s|%s)" % (_HIGH_ALONE, _LOW_ALONE))
_ROWS_A_BLOCK = 2000
_CHECKED_BLOCK_BYTES = 6 << 20  # Polars compiles the pattern anew for each block

Schema = dict[str, pl.DataType]


class _Block(NamedTuple):
    text: bytes  # a record a line
    places: Callable[[], pl.Series]  # where each record began in the file


class _NotPlain(Exception):
    """Polars can't be given the lines as they are."""


def read_json_table(source: Stream, records: Records) -> Table:
    """Polars parses JSON Lines as they are written. Anything else is first rewritten as such."""
    try:
        schema = _schema_as_written(source, records)
    except (*POLARS_ERRORS, _NotPlain, LongRecord):
        return records_as_table(records)
    return _table(records, schema, partial(_blocks_as_written, source))


def records_as_table(records: Records) -> Table:
    schema: Schema = {}
    try:
        for rows in _batches_of_rows(records):
            _refuse_too_many_keys(records, len({key for _, row in rows for key in row}))
            schema = _widened(schema, _as_block(rows).text, records)
    except POLARS_ERRORS:
        raise records.error("has a key with lists in some records and not in others", "Write all alike.") from None
    return _table(records, schema, lambda _with_places: map(_as_block, _batches_of_rows(records)))


def _table(records: Records, schema: Schema, blocks: Callable[[bool], Iterator[_Block]]) -> Table:
    def batches(wanted: list[str]) -> Iterator[pl.DataFrame]:
        wanted_schema = {name: schema[name] for name in wanted if name != PLACE} or schema

        def parse(block: _Block) -> pl.DataFrame:
            rows = pl.read_ndjson(block.text, schema=wanted_schema)
            if PLACE in wanted:
                rows = rows.with_columns(block.places().cast(pl.Int64).alias(PLACE))
            return rows

        return map_ahead(parse, blocks(PLACE in wanted))

    frame = scan_batches(batches, {**schema, PLACE: pl.Int64()})
    return Table(records.name, records.format, frame, has_lines=records.has_lines)


def _schema_as_written(source: Stream, records: Records) -> Schema:
    """From every record, since Polars drops a key that it hasn't seen in the first ones.

    Most blocks bring no new key or type, which a pattern shows much faster than parsing them would.
    """
    first_values = [value for _, value in islice(records.read(), 1)]
    if records.is_array or any(list(unwrapped(value)) != [value] for value in first_values):
        raise _NotPlain
    schema: Schema = {}

    def with_verdict(block: bytes) -> tuple[bytes, bool]:
        return block, block.isspace() or are_all_lines_plain(block, schema)

    for block, is_known in map_ahead(with_verdict, source.blocks(largest=_CHECKED_BLOCK_BYTES)):
        if not is_known:
            _check_for_polars(block)
            schema = _widened(schema, block, records)
    return schema


def _check_for_polars(block: bytes) -> None:
    """Deep nesting overflows Polars' stack, and it reads half of a surrogate pair as a NUL."""
    line = pl.col("line")
    long_lines = block_lines(block, 1).filter(line.str.len_bytes() > MAX_NESTING)
    may_be_deep = long_lines.filter(line.str.count_matches(r"[\[{]") > MAX_NESTING)
    may_be_wide = long_lines.filter(line.str.count_matches(":", literal=True) > MAX_COLUMNS)
    if may_be_deep.height or may_be_wide.height or _HALF_OF_A_SURROGATE_PAIR.search(block):
        raise _NotPlain


def _widened(schema: Schema, block: bytes, records: Records) -> Schema:
    """The schema with the block's keys, and with types that hold the block's values too."""
    found = pl.scan_ndjson(block, infer_schema_length=None).collect_schema()
    _refuse_too_many_keys(records, len(schema.keys() | found.keys()))
    both = [pl.DataFrame(schema=schema), pl.DataFrame(schema=found)]
    return dict(pl.concat(both, how="diagonal_relaxed").schema)


def _refuse_too_many_keys(records: Records, keys: int) -> None:
    if keys > MAX_COLUMNS:
        cause = f"has more than the limit of {MAX_COLUMNS:,} distinct keys"
        raise records.error(cause, "Keep only the keys that the results need.")


def _blocks_as_written(source: Stream, with_places: bool) -> Iterator[_Block]:
    """Counting lines takes time, so it is done only for a query that needs them."""
    blocks = source.numbered_blocks() if with_places else ((1, block) for block in source.blocks())
    for first_line, block in blocks:
        if not block.isspace():
            yield _Block(block, partial(_filled_lines, block, first_line))


def _filled_lines(block: bytes, first_line: int) -> pl.Series:
    lines = block_lines(block, first_line)
    return lines.filter(pl.col("line").str.strip_chars() != "")[PLACE]


def _batches_of_rows(records: Records) -> Iterator[list[tuple[int, dict[str, Any]]]]:
    rows = ((place, row) for place, value in records.read() for row in unwrapped(value))
    while batch := list(islice(rows, _ROWS_A_BLOCK)):
        for place, row in batch:
            if not isinstance(row, dict) or not row:
                cause = "has a record that is not an object with keys"
                raise records.error(cause, "Write each record as {...}.", place)
        yield batch


def _as_block(rows: list[tuple[int, dict[str, Any]]]) -> _Block:
    text = "\n".join(json.dumps(row, ensure_ascii=False) for _, row in rows)
    places = [place for place, _ in rows]
    return _Block(storable(text).encode(), partial(pl.Series, places))
