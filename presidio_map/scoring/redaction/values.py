"""Records grouped into documents, and mentions grouped into values. Either may reach across batches."""

from __future__ import annotations

import polars as pl

from presidio_map.read.spans.batch import SpanBatch
from presidio_map.read.tokens.as_spans import document_column
from presidio_map.scoring.redaction.gold import GoldToHide
from presidio_map.scoring.redaction.ranges import Array


def records_of(batch: SpanBatch) -> pl.DataFrame:
    """Each record's `id`, and the `name` of its document, if a field such as `doc_id` gives one."""
    column = document_column(batch.documents.columns[1:])  # the first is the record's number
    name = pl.lit(None, pl.String)
    if column is not None:
        name = pl.selectors.by_name(column).as_expr().cast(pl.String)
    return batch.documents.select("id", name=name)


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


def mentions_of(gold: GoldToHide) -> pl.DataFrame:
    """For each gold span: its `record`, its `label`, and the `key` that the mentions of one value share."""
    spans = gold.spans.select(record=pl.col("document").cast(pl.UInt32), label=pl.col("label").cast(pl.Categorical))
    return spans.with_columns(key=pl.Series(gold.value_keys))


def first_mentions(mentions: pl.DataFrame, documents: Array) -> Array:
    """For each mention, the row of the first mention of its value. `documents` has each mention's document.

    mentions   Ada/PERSON  Oslo/CITY  ADA/PERSON
    document   0           0          0
    result     0           1          0
    """
    keys = mentions.select("label", "key", document=pl.Series(documents)).with_row_index("row")
    return keys.select(pl.col("row").min().over("document", "label", "key")).to_series().to_numpy()
