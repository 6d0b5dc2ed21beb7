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
from presidio_map.read.formats.known import open_file
from presidio_map.read.formats.model import Contents
from presidio_map.read.known_labels import label_test
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.context import ReadContext
from presidio_map.read.spans.layout import Holds, holds, unwrapped
from presidio_map.read.table import SAMPLE_ROWS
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
    options.check()
    side = Side.BOTH if options.gold is None else Side.PREDICTED
    results = open_results(side)
    kind = holds(_sample(results.records, context), options, side, context)
    gold = None
    if options.gold is not None:
        gold = open_file(str(options.gold), options.for_gold(), Side.GOLD)
        gold_kind = holds(_sample(gold.records, context), options.for_gold(), Side.GOLD, context)
        if not kind & gold_kind:
            raise _other_forms(results.records, kind, gold.records)
        kind &= gold_kind
    if Holds.TOKENS in kind:
        return read_tokens(results.table(), gold.table() if gold else None, options, label_test(context))
    from presidio_map.read.spans.read import read_spans

    return read_spans(results.records, gold.records if gold else None, options, context)


def _other_forms(results: Records, kind: Holds, gold: Records) -> InputError:
    if Holds.SPANS in kind:
        cause = f"seems to hold character spans, and the gold {gold.name} tokens"
    else:
        cause = f"seems to hold tokens, and the gold {gold.name} character spans"
    return results.error(cause, "Save both in one form, or name the columns that hold the labels.")


def _sample(records: Records, context: ReadContext) -> list[Any]:
    if records.table is not None:
        return records.table.sample.to_dicts()
    unwrapped_records = (record for _, value in records.read() for record in unwrapped(value, context))
    return list(islice(unwrapped_records, SAMPLE_ROWS))
