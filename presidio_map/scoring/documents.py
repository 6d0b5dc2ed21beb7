"""Records grouped into documents, and documents into the units that intervals, tests and `tune` keep whole."""

from __future__ import annotations

import numpy as np
import polars as pl

from presidio_map.read.tokens.as_spans import document_column
from presidio_map.spans.batch import SpanBatch
from presidio_map.spans.ranges import Array

# A text ties two documents that are no copies if it is this much of each, unless more than so many have it.
_LARGE_SHARE = 0.25
_MOST_SHARERS = 5


def records_of(batch: SpanBatch) -> pl.DataFrame:
    """Each record's `id`, its text's `digest` and `length`, and the `name` that a field such as `doc_id` gives."""
    column = document_column(batch.documents.columns[1:])  # the first is the record's number
    name = pl.lit(None, pl.String)
    if column is not None:
        name = pl.selectors.by_name(column).as_expr().cast(pl.String)
    text = pl.col("text").fill_null("")
    return batch.documents.select("id", name=name, digest=text.hash(), length=text.str.len_bytes())


def paired_rows(first: pl.DataFrame, own: pl.DataFrame, keys: list[str]) -> pl.Series:
    """For each row of `first` that has one, the row of `own` with the same keys. Repeats pair up in their order."""
    if first.select(keys).equals(own.select(keys)):
        return pl.int_range(first.height, eager=True)
    repeat = pl.int_range(pl.len()).over(keys)
    numbered = own.select(*keys, repeat=repeat, row=pl.int_range(pl.len()))
    return first.select(*keys, repeat=repeat).join(numbered, [*keys, "repeat"], maintain_order="left")["row"]


def document_numbers(records: pl.DataFrame) -> Array:
    """Each record's document, numbered as they first appear. A record with no name is a document of its own.

    name        a  null  a  b
    first row   0  1     0  3
    result      0  1     0  2
    """
    row = pl.col("row")
    first_row = pl.when(pl.col("name").is_null()).then(row).otherwise(row.min().over("name"))
    ranks = records.with_row_index("row").select(first_row.rank("dense") - 1)
    return ranks.to_series().to_numpy()


def unit_numbers(records: pl.DataFrame) -> Array:
    """Each record's unit, numbered as they first appear. A unit is a document with its copies.

    A stock phrase ties no documents, or a few such phrases would chain a whole corpus into one unit.

    name     a       a        b       b        c      c
    text     Hi Ada  Thanks.  Hi Eli  Thanks.  Hi Ada  Thanks.    and many more that end so
    result   0       0        1       1        0      0
    """
    texts = records.select("digest", "length", document=pl.Series(document_numbers(records)))
    texts = texts.with_columns(
        content=pl.col("digest").sum().over("document"),
        is_large=pl.col("length") >= _LARGE_SHARE * pl.col("length").sum().over("document"),
    )
    texts = texts.with_columns(original=pl.col("document").min().over("content"))
    holders = texts.filter("is_large").group_by("digest").agg(pl.col("original").unique())["original"]
    ties = holders.filter(holders.list.len().is_between(2, _MOST_SHARERS))
    firsts = _first_of_tied(texts.height, ties.to_list())[texts["original"].to_numpy()]
    return np.unique(firsts, return_inverse=True)[1]


def _first_of_tied(count: int, ties: list[list[int]]) -> Array:
    """For each number below `count`, the least one that a chain of ties leads to.

    ties     [1, 3], [3, 4]
    result   0 1 2 1 1
    """
    earlier = np.arange(count)

    def first_of(number: int) -> int:
        while earlier[number] != number:
            earlier[number] = earlier[earlier[number]]
            number = earlier[number]
        return number

    for tie in ties:
        firsts = [first_of(number) for number in tie]
        earlier[firsts] = min(firsts)
    for number in sorted({number for tie in ties for number in tie}):
        earlier[number] = first_of(number)
    return earlier
