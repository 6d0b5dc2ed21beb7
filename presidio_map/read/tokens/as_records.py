"""Gold in tokens as span records, for results whose offsets count in each sentence's tokens joined by spaces."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.structs import replace
from presidio_map.core.tags import OUTSIDE, Tagged, split_tags
from presidio_map.core.view import Cells
from presidio_map.read.columns import Side
from presidio_map.read.dataset import Dataset
from presidio_map.read.known_labels import LabelTest
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.batch import SpanBatch
from presidio_map.read.table import Table
from presidio_map.read.tokens.as_spans import token_span_batches
from presidio_map.read.tokens.counting import count
from presidio_map.read.tokens.model import Tokens
from presidio_map.read.tokens.read import find_tokens
from presidio_map.taxonomy.load import load_taxonomy

_NO_PREDICTIONS = "\0no predictions"


def token_gold_records(table: Table, options: ReadOptions, is_label: LabelTest) -> Records:
    """A record a sentence, without masked rows. They have no ids, so results are joined by order and by their text."""
    gold = find_tokens(table, options, Side.GOLD)
    if gold.roles.token is None:
        cause = "has no column of tokens, so it has no text for spans to lie in"
        raise table.error(cause, f"Name one with {option('gold_token_column')}.")
    dataset = _counted_alone(gold, options, is_label)
    taxonomy = load_taxonomy()
    gold_cells = {cell for cell, _ in dataset.pairs}
    tags = split_tags(gold_cells, lambda label: taxonomy.find(label) is not None, is_label)
    cells = Cells(tags, {OUTSIDE: Tagged(OUTSIDE)})

    def read() -> Iterator[tuple[int, Any]]:
        for batch in token_span_batches(dataset, cells):
            yield from _records(batch)

    return Records(table.name, table.format, read=read)


def _counted_alone(gold: Tokens, options: ReadOptions, is_label: LabelTest) -> Dataset:
    """Counting finds the masks and the class names, and refuses text among the labels."""
    frame = gold.table.frame.with_columns(pl.lit(OUTSIDE).alias(_NO_PREDICTIONS))
    tokens = Tokens(replace(gold.table, frame=frame), replace(gold.roles, prediction=_NO_PREDICTIONS))
    return count(tokens, replace(options, prediction_ids=None), is_label)


def _records(batch: SpanBatch) -> Iterator[tuple[int, dict[str, Any]]]:
    spans_of = defaultdict(list)
    for span in batch.gold.drop("token_start", "token_end").iter_rows(named=True):
        spans_of[span.pop("document")].append(span)
    for sentence, text, document in batch.documents.select("document", "text", "doc_id").iter_rows():
        record = {"text": text, "spans": spans_of[sentence]}
        if document is not None:
            record["doc"] = document  # under `doc_id`, it would be taken for the record's own id
        yield sentence + 1, record
