"""The way in: any form of results becomes one `Results`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from presidio_map._util.files import STANDARD_STREAM
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, find_roles, label_candidates
from presidio_map.read.dataset import Dataset
from presidio_map.read.formats import conll, excel, frames, parquet
from presidio_map.read.formats.delimited import find_header, read_delimited
from presidio_map.read.formats.json_table import read_json_table
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records, json_records, looks_like_json, table_records
from presidio_map.read.spans.layout import Holds, holds, unwrapped
from presidio_map.read.spans.shapes import shape_of
from presidio_map.read.stream import Stream, open_stream
from presidio_map.read.table import SAMPLE_ROWS, Table
from presidio_map.read.tokens.counting import Tokens, count
from presidio_map.read.tokens.gold import join_gold
from presidio_map.read.tokens.sentences import token_rows, with_lists


@dataclass(frozen=True)
class _File:
    """A file of a known format, which may yet hold tokens or spans."""

    records: Records
    table: Callable[[], Table]
    sample: list[Any]


def read_results(source: Path | str, options: ReadOptions) -> Dataset:
    """Read, check and count a file or a folder of Parquet parts. The string "-" is standard input."""
    if source == STANDARD_STREAM == str(options.gold):
        raise InputError("standard input can't be both the results and the gold", "Save one of them to a file.")
    return _read(partial(_open, source, options), options)


def read_frame(frame: Any, options: ReadOptions) -> Dataset:
    """Read, check and count a pandas DataFrame, or a Polars DataFrame or LazyFrame."""
    frame = frames.snapshot(frame)
    records = frames.frame_records(frame)
    file = _File(records, partial(frames.frame_table, frame, options), _sample(records.read()))
    return replace(_read(lambda _: file, options), origin=frame)


def _read(open_results: Callable[[Side], _File], options: ReadOptions) -> Dataset:
    options.check()
    side = Side.BOTH if options.gold is None else Side.PREDICTED
    results = open_results(side)
    gold = None if options.gold is None else _open(str(options.gold), options.for_gold(), Side.GOLD)
    kind = holds(results.sample, options, side)
    if gold is not None:
        shared = kind & holds(gold.sample, options.for_gold(), Side.GOLD)
        if not shared:
            mine, other = ("character spans", "tokens") if Holds.SPANS in kind else ("tokens", "character spans")
            cause = f"seems to hold {mine}, and the gold {gold.records.name} {other}"
            raise results.records.error(cause, "Save both in one form, or name the columns that hold the labels.")
        kind = shared
    if Holds.TOKENS not in kind:
        from presidio_map.read.spans.read import read_spans

        return read_spans(results.records, gold.records if gold else None, options)
    tokens = _tokens(results.table(), options, side)
    if gold is None:
        return count(tokens, options)
    gold_tokens = _tokens(gold.table(), options.for_gold(), Side.GOLD)
    return count(join_gold(gold_tokens, tokens), options, (gold_tokens, tokens))


def _tokens(table: Table, options: ReadOptions, side: Side) -> Tokens:
    if not table.schema:
        raise table.error("has no rows", "Check the step that wrote it.")
    table = with_lists(table, label_candidates(table.schema, options))
    return Tokens(*token_rows(table, find_roles(table, options, side), options))


def _open(given: Path | str, options: ReadOptions, side: Side) -> _File:
    if given != STANDARD_STREAM and Path(given).is_dir():
        return _of_table(parquet.read_folder(Path(given)))
    source = open_stream(given, options.encoding)
    if not source.magic:
        raise source.error("is empty", "Check the step that wrote it.")
    if source.magic.startswith(parquet.MAGIC):
        return _of_table(parquet.read_parquet(source))
    if source.magic.startswith(excel.MAGIC):
        sheet, text = excel.sheet_as_text(source, options)
        table = _text_table(text, replace(options, quoting="csv"), side)
        return _of_table(replace(table, format=f"sheet `{sheet}` of a workbook"))
    if looks_like_json(source):
        records = json_records(source)
        if records.is_array and side is Side.PREDICTED and _is_one_list_of_spans(records, options):
            spans = [span for _, span in records.read()]
            records = replace(records, is_array=False, read=lambda: iter([(1, deepcopy(spans))]))
        return _File(records, partial(read_json_table, source, records), _sample(records.read()))
    return _of_table(_text_table(source, options, side))


def _is_one_list_of_spans(records: Records, options: ReadOptions) -> bool:
    """A single document's predictions, as against an array of documents or of tokens."""
    return all(
        isinstance(first, dict) and "token" not in first and shape_of(first, options.label_key)
        for _, first in islice(records.read(), 1)
    )


def _text_table(source: Stream, options: ReadOptions, side: Side) -> Table:
    header = find_header(source, options)
    if header is None or (header.separator == "\t" and source.suffix in conll.SUFFIXES):
        return conll.read_conll(source, options, side)
    return read_delimited(source, header, options)


def _of_table(table: Table) -> _File:
    return _File(table_records(table), lambda: table, table.sample.to_dicts())


def _sample(values: Iterator[tuple[int, Any]]) -> list[Any]:
    return list(islice((record for _, value in values for record in unwrapped(value)), SAMPLE_ROWS))
