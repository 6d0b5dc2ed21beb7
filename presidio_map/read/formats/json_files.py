"""JSON Lines, one JSON array or a folder of JSON files, and their records as a table's rows."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from presidio_map._util.threads import map_ahead
from presidio_map.read.columns import Side, column_key, input_data, texts
from presidio_map.read.failures import POLARS_ERRORS
from presidio_map.read.formats.input_format import Contents, Folder, InputFormat, file_records
from presidio_map.read.limits import MAX_COLUMNS, MAX_NESTING
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records, json_records, looks_like_json, storable
from presidio_map.read.spans.catalog import shape_of
from presidio_map.read.spans.layout import unwrapped
from presidio_map.read.stream import LongRecord, Stream, open_stream
from presidio_map.read.table import PLACE, Table, block_lines, scan_batches

_MOST_KEYS = 50  # with more, the pattern is no faster than parsing
_SPACE = r"[ \t\r]*"
_HEX = "[0-9a-fA-F]"
_SURROGATE_PAIR = rf"u[dD][89abAB]{_HEX}{{2}}\\u[dD][c-fC-F]{_HEX}{{2}}"
_NO_SURROGATE = rf"u(?:[0-9a-cefA-CEF]{_HEX}|[dD][0-7]){_HEX}{{2}}"
_STRING = rf'"(?:[^"\\\x00-\x1f]|\\(?:["\\/bfnrt]|{_NO_SURROGATE}|{_SURROGATE_PAIR}))*"'
_INTEGER = r"-?(?:0|[1-9][0-9]{0,17})"
_NUMBER = rf"{_INTEGER}(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{{1,2}})?"
_SCALARS = {pl.String(): _STRING, pl.Int64(): _INTEGER, pl.Float64(): _NUMBER, pl.Boolean(): "true|false"}


def are_all_lines_plain(block: bytes, schema: Mapping[str, pl.DataType]) -> bool:
    """Whether each line is empty, or an object whose values are scalars or flat lists of the schema's types."""
    pairs = [f"{_key(name)}{_SPACE}:{_SPACE}{_value(kind)}" for name, kind in schema.items()]
    if not 0 < len(pairs) <= _MOST_KEYS or not block.lstrip().startswith(b"{"):
        return False
    record = _listed(r"\{", f"(?:{'|'.join(pairs)})", r"\}")
    is_plain = pl.col("line").str.contains(f"^{_SPACE}(?:{record}{_SPACE})?$")
    return bool(pl.scan_lines(block).select(is_plain.all()).collect(engine="streaming").item())


def _key(name: str) -> str:
    spellings = {json.dumps(name), json.dumps(name, ensure_ascii=False)}
    return f"(?:{'|'.join(map(pl.escape_regex, sorted(spellings)))})"


def _value(kind: pl.DataType) -> str:
    """Of a type that has no pattern, only null passes."""
    if isinstance(kind, pl.List) and not kind.inner.is_nested():
        items = _listed(r"\[", _value(kind.inner), r"\]")  # type: ignore[arg-type]
        return rf"(?:null|\[{_SPACE}\]|{items})"
    return f"(?:null|{_SCALARS.get(kind, 'null')})"


def _listed(opening: str, item: str, closing: str) -> str:
    return f"{opening}{_SPACE}{item}(?:{_SPACE},{_SPACE}{item})*{_SPACE}{closing}"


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


def _read_file(source: Stream, options: ReadOptions, side: Side) -> Contents:
    records = json_records(source)
    if records.is_array and side is Side.PREDICTED and _is_one_list_of_spans(records, options):
        spans = [span for _, span in records.read()]
        records = replace(records, is_array=False, read=lambda: iter([(1, deepcopy(spans))]))
    return Contents(records, partial(read_json_table, source, records))


def _is_one_list_of_spans(records: Records, options: ReadOptions) -> bool:
    """A single document's predictions, as against an array of documents or of tokens."""
    return all(
        isinstance(first, dict) and "token" not in first and shape_of(first, options.label_key)
        for _, first in islice(records.read(), 1)
    )


FILE = InputFormat(Stream, lambda source, _: looks_like_json(source), _read_file)


_FIX = "In a folder, each JSON file is one document. Name a file that holds several by its own path."


def _has_documents(folder: Folder, _options: ReadOptions) -> bool:
    """As against a folder of results, or a saved Hugging Face dataset, which has a few JSON files too."""
    other_results = [path for path in folder.files if path.suffix.lower() in (".jsonl", ".csv", ".tsv", ".conll")]
    return len(folder.with_suffix(".json")) > len(other_results) and not folder.with_suffix(".arrow")


def _read_folder(folder: Folder, options: ReadOptions, side: Side) -> Contents:
    files = folder.with_suffix(".json")
    records = file_records(folder.name, "JSON files", files, partial(_record, options=options, side=side))
    return Contents(records, partial(records_as_table, records))


def _record(path: Path, document_id: str, options: ReadOptions, side: Side) -> dict[str, Any]:
    """The file's object, which takes the file's name as its id if it has none. A bare list is a list of spans."""
    source = open_stream(path, options.encoding, is_gold=side is Side.GOLD)
    records = json_records(source)
    values = (value for _, value in records.read())
    if records.is_array:
        return {"id": document_id, "spans": list(values)}
    found = list(islice(values, 2))
    if len(found) != 1 or not isinstance(found[0], dict):
        raise source.error("doesn't hold exactly one document", _FIX)
    record: dict[str, Any] = found[0]
    if _has_id(record, options):
        return record
    return {"id": document_id, **record}


def _has_id(record: dict[str, Any], options: ReadOptions) -> bool:
    usual_names = texts(input_data("spans.yaml")["record"].fields("record")["id"])
    id_keys = {column_key(name) for name in (*usual_names, options.sentence_column or "id")}
    return any(column_key(key) in id_keys for key in record)


FOLDER = InputFormat(Folder, _has_documents, _read_folder)
