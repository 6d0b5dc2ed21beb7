"""The way in: results in any form become one `Dataset`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from presidio_map._util.files import STANDARD_STREAM
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.dataset import Dataset
from presidio_map.read.formats import frames
from presidio_map.read.formats.input_format import Contents
from presidio_map.read.formats.known import open_file
from presidio_map.read.known_labels import ReadContext, label_test
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.layout import RecordKind, holds, unwrapped
from presidio_map.read.spans.read import read_spans
from presidio_map.read.table import SAMPLE_ROWS
from presidio_map.read.tokens.as_records import token_gold_records
from presidio_map.read.tokens.read import read_tokens


def read_results(source: Path | str, options: ReadOptions, context: ReadContext | None = None) -> Dataset:
    """Read, check and count a file or a folder. The string "-" is standard input."""
    if source == STANDARD_STREAM and str(options.gold) == STANDARD_STREAM:
        raise InputError("standard input can't be both the results and the gold", "Save one of them to a file.")
    return _read(partial(open_file, source, options), options, context or ReadContext())


def read_frame(frame: Any, options: ReadOptions, context: ReadContext | None = None) -> Dataset:
    """Read, check and count a pandas DataFrame, or a Polars DataFrame or LazyFrame."""
    frame = frames.snapshot(frame)
    contents = frames.frame_contents(frame, options)
    dataset = _read(lambda _side: contents, options, context or ReadContext())
    return replace(dataset, origin=frame)


def _read(open_results: Callable[[Side], Contents], options: ReadOptions, context: ReadContext) -> Dataset:
    side = Side.BOTH if options.gold_source is None else Side.PREDICTED
    results = open_results(side)
    sample = sample_of(results.records, context)
    kind = holds(sample, options, side, context)
    gold = None
    if options.gold_source is not None:
        gold = open_file(options.gold_source, options.for_gold(), Side.GOLD)
        gold_kind = holds(sample_of(gold.records, context), options.for_gold(), Side.GOLD, context)
        has_spans = RecordKind.SPANS in kind and (RecordKind.TOKENS not in kind or _are_whole_texts(sample))
        if has_spans and gold_kind == RecordKind.TOKENS:
            return _spans_beside_token_gold(results.records, gold, options, context)
        kind &= gold_kind
        if not kind:
            cause = f"seems to hold tokens, and the gold {gold.records.name} character spans"
            raise results.records.error(cause, "Save both in one form, or name the columns that hold the labels.")
    if RecordKind.TOKENS in kind:
        return read_tokens(results.table(), gold.table() if gold else None, options, label_test(context))

    return read_spans(results.records, gold.records if gold else None, options, context)


def _are_whole_texts(sample: list[Any]) -> bool:
    """Whether records with a string as their prediction are sentences, tagged or redacted, and not tokens."""
    records = [record for record in sample if isinstance(record, dict)]
    has_lists = any(isinstance(value, list) for record in records for value in record.values())
    sentences = [record for record in records if " " in str(record.get("text")).strip()]
    return not has_lists and 2 * len(sentences) > len(records)


def _spans_beside_token_gold(results: Records, gold: Contents, options: ReadOptions, context: ReadContext) -> Dataset:
    """Tokens have no one text, so the results must repeat theirs to show that their offsets count in the same."""

    table = gold.table()
    first_results = [record for record in sample_of(results, context)[:1] if isinstance(record, dict)]
    for joined in (False, True):
        gold_records = token_gold_records(table, options.for_gold(), label_test(context), joined)
        _, first_gold = next(gold_records.read())
        if any(first_gold["text"] in record.values() for record in first_results):
            break
    else:
        cause = f"seems to hold character spans, and the gold {gold_records.name} tokens"
        fix = "Save both in one form, or give each record the `text` of its sentence: the tokens joined by one space."
        raise results.error(cause, fix)
    own_options = replace(options, annotation_column=None, gold_offsets="codepoints", gold_text_column="text")
    dataset = read_spans(results, gold_records, own_options, context)
    remark = f"Read each sentence of {gold_records.name} as a record with a text."
    about_gold = [f"In {table.name}: {text}" for text in table.remarks]
    return replace(dataset, remarks=[remark, *about_gold, *dataset.remarks])


def sample_of(records: Records, context: ReadContext) -> list[Any]:
    """The first records."""
    if records.table is not None:
        return records.table.sample.to_dicts()
    unwrapped_records = (record for _, value in records.read() for record in unwrapped(value, context))
    return list(islice(unwrapped_records, SAMPLE_ROWS))
