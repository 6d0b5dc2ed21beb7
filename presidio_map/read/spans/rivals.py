"""Keeps a copy of the gold from being scored as the predictions.

A results file may keep the gold's spans, and add the model's own under a key that we don't know.
"""

from __future__ import annotations

from itertools import islice
from typing import Any

import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.phrases import listed
from presidio_map.read.columns import Side, column_key, known_cells
from presidio_map.read.dataset import Dataset
from presidio_map.read.records import parse_literal
from presidio_map.read.spans.catalog import Catalog, labelled_shape
from presidio_map.read.spans.file import SpanFile
from presidio_map.read.spans.layout import SPANS_IN_TEXT, records_in, signal_keys, span_keys

_SAMPLE_RECORDS = 1000
_SPAN = ["document", "start", "end", "label"]


def better_key(dataset: Dataset, results: SpanFile, gold: SpanFile) -> str | None:
    """The known key that has the predictions, if the one that was read seems to be a copy of the gold.

    A key that the gold's file has too is the gold's own, so a gold that is scored against itself has no rival.
    """
    taken, catalog = results.parser.span_keys.get(Side.PREDICTED), results.parser.catalog
    if taken is None or taken in span_keys((taken.partition(".")[0],), results.options, catalog).predicted:
        return None
    own_keys = results.parser.used_keys | (set() if gold is results else gold.parser.keys)
    own_keys |= catalog.producer_of(tuple(results.parser.keys)).has
    others = [key for key in results.parser.keys - own_keys - {taken.partition(".")[0]} if not _is_known(key, catalog)]
    if not others:
        return None
    sample = _sample(results)
    with_spans = sorted(key for key in others if any(_has_spans(record.get(key), catalog) for record in sample))
    rewritten = sorted(span_keys(tuple(others), results.options, catalog).rewritten)
    with_any = sorted(key for key in others if any(_may_be_output(record.get(key)) for record in sample))
    if not (with_spans or rewritten or with_any):
        return None

    is_named_as_gold = taken == gold.parser.span_keys.get(Side.GOLD) or _has_a_gold_name(taken, results)
    share = 0.0 if _has_own_scores(dataset) and not is_named_as_gold else _share_in_common(dataset)
    if share == 1 and len(rewritten) == 1 and not with_spans:
        return rewritten[0]
    if share == 1 or (is_named_as_gold and (with_spans or share > 0.9)) or (with_spans and share > 0.5):
        rivals = with_spans or rewritten or with_any
        cause = f"`{taken}` may be a copy of the gold, and {listed(rivals[:3], ' or ')} could hold the predictions"
        raise results.records.error(cause, f"Name the model's key, as in {option('prediction_column', rivals[0])}.")
    return None


def _is_known(key: Any, catalog: Catalog) -> bool:
    """Whether the name says that the key holds something else."""
    folded = column_key(str(key))
    parts = ("id", "text", "text_otherwise", "tokens", "no_predictions")
    is_a_part = any((folded,) in catalog.record[part] for part in parts)
    return is_a_part or folded in signal_keys(catalog) or folded in map(column_key, known_cells("other_columns"))


def _has_a_gold_name(key: str, results: SpanFile) -> bool:
    return key in span_keys((key,), results.options, results.parser.catalog).gold


def _sample(file: SpanFile) -> list[dict[str, Any]]:
    records = (record for _, value in file.records.read() for record in records_in(value, file.parser.catalog))
    return [record for record in islice(records, _SAMPLE_RECORDS) if isinstance(record, dict)]


def _has_spans(value: Any, catalog: Catalog, depth: int = 3) -> bool:
    if isinstance(value, str) and SPANS_IN_TEXT.match(value):
        value = parse_literal(value)
    if isinstance(value, dict):
        return depth > 0 and any(_has_spans(item, catalog, depth - 1) for item in value.values())
    first = value[0] if isinstance(value, list) and value else None
    is_triple_of_words = isinstance(first, list) and not any(isinstance(part, int) for part in first)
    return first is not None and not is_triple_of_words and labelled_shape(first, None, catalog) is not None


def _may_be_output(value: Any) -> bool:
    """A list or an object of any kind, an empty one too, or a text of some words with brackets or masks."""
    if isinstance(value, str):
        return bool(SPANS_IN_TEXT.match(value)) or len(value.split()) > 2 or any(mark in value for mark in "<[*█")
    if isinstance(value, dict):
        return any(map(_may_be_output, value.values()))
    return isinstance(value, list)


def _has_own_scores(dataset: Dataset) -> bool:
    return any(batch.predicted["score"].count() for batch in dataset.span_batches())


def _share_in_common(dataset: Dataset) -> float:
    """Of all the distinct spans of both sides, the share that both have."""
    distinct = shared = 0
    for batch in dataset.span_batches():
        both = pl.concat(spans.select(_SPAN).unique() for spans in (batch.gold, batch.predicted))
        distinct += both.n_unique()
        shared += both.height - both.n_unique()
    return shared / distinct if distinct else 0.0
