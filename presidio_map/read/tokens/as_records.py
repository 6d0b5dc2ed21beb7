"""Gold in tokens as span records, for results whose offsets count in each sentence's text."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any

import polars as pl

from presidio_map._util.caller import option
from presidio_map.core.tags import OUTSIDE, Tagged, split_tags
from presidio_map.core.view import Cells
from presidio_map.read.columns import Side, input_data, named, texts
from presidio_map.read.dataset import Dataset
from presidio_map.read.failures import reading
from presidio_map.read.known_labels import KnownLabels
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.table import Table
from presidio_map.read.tokens.as_spans import BLANK_TOKEN, token_span_batches
from presidio_map.read.tokens.counting import count
from presidio_map.read.tokens.read import find_tokens
from presidio_map.read.tokens.token_table import Tokens
from presidio_map.spans.batch import SpanBatch
from presidio_map.taxonomy.load import load_taxonomy

_NO_PREDICTIONS = "\0no predictions"
_SPACE = re.compile(rf"[\s{BLANK_TOKEN}]+")
_SOLID = re.compile(rf"[^\s{BLANK_TOKEN}]")


def token_gold_records(table: Table, options: ReadOptions, is_label: KnownLabels, joined: bool = False) -> Records:
    """A record a sentence, without masked rows. They have no ids, so results are joined by order and by their text.

    That is the file's own text if it has one that its tokens spell. If not, or if `joined`, it is the tokens with a
    space between them.
    """
    gold = find_tokens(table, options, Side.GOLD)
    if gold.roles.token is None:
        cause = "has no column of tokens, so it has no text for spans to lie in"
        raise table.error(cause, f"Name one with {option('gold_token_column')}.")
    dataset = _counted_alone(gold, options, is_label)
    taxonomy = load_taxonomy()
    gold_cells = {cell for cell, _ in dataset.pairs}
    tags = split_tags(gold_cells, lambda label: taxonomy.find(label) is not None, is_label)
    cells = Cells(tags, {OUTSIDE: Tagged(OUTSIDE)})

    def joined_records() -> Iterator[tuple[int, Any]]:
        for batch in token_span_batches(dataset, cells):
            yield from _records(batch)

    def own_records() -> Iterator[tuple[int, Any]]:
        for (place, record), text in zip(joined_records(), _own_texts(gold), strict=True):
            yield place, _in_own_text(record, text)

    pairs = zip_longest((record["text"] for _, record in joined_records()), _own_texts(gold))
    has_own_texts = not joined and _text_column(gold) is not None and all(_spell_the_same(*pair) for pair in pairs)
    return Records(table.name, table.format, read=own_records if has_own_texts else joined_records)


def _text_column(gold: Tokens) -> str | None:
    """Where a file with a sentence a row keeps the text that its tokens were cut from, as Kaggle's `full_text`."""
    if not gold.table.has_sentence_rows:
        return None
    columns = [name for name, kind in gold.table.schema.items() if kind == pl.String and name != gold.roles.token]
    usual = texts(input_data("spans.yaml")["record"].fields("record")["text"])
    return next((column for name in usual for column in named(name, columns)), None)


def _own_texts(gold: Tokens) -> Iterator[str]:
    column, sentence = _text_column(gold), gold.roles.sentence
    assert column is not None and sentence is not None
    first_tokens = gold.table.frame.filter(pl.col(sentence).ne_missing(pl.col(sentence).shift()))
    with reading(gold.table.name):
        for batch in first_tokens.select(column).collect_batches(chunk_size=1000):
            yield from batch[column]


def _spell_the_same(joined: str | None, text: str | None) -> bool:
    return joined is not None and text is not None and _SPACE.sub("", joined) == _SPACE.sub("", text)


def _in_own_text(record: dict[str, Any], text: str) -> dict[str, Any]:
    """The two texts differ only in their spaces, so a span's other characters have the same numbers in both.

    joined   Ada Quill .    the span from 4 to 9 has the characters 3 to 7
    text     Ada  Quill.    which lie from 5 to 10
    """
    spans = []
    if record["spans"]:
        before, after = ([match.start() for match in _SOLID.finditer(each)] for each in (record["text"], text))
        for span in record["spans"]:
            first, last = bisect_left(before, span["start"]), bisect_left(before, span["end"]) - 1
            if first <= last:
                spans.append(span | {"start": after[first], "end": after[last] + 1})
    return record | {"text": text, "spans": spans}


def _counted_alone(gold: Tokens, options: ReadOptions, is_label: KnownLabels) -> Dataset:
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
