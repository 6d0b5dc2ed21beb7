"""Mentions grouped into values, which may reach across batches."""

from __future__ import annotations

import polars as pl

from presidio_map.scoring.redaction.gold import GoldToHide
from presidio_map.scoring.redaction.ranges import Array
from presidio_map.taxonomy.model import fold


def mentions_of(gold: GoldToHide) -> pl.DataFrame:
    """For each gold span: its `record`, its `label`, and the `kind` and `key` that the mentions of one value share."""
    kinds = {label: fold(label) for label in gold.spans["label"].unique()}
    spans = gold.spans.select(
        record=pl.col("document").cast(pl.UInt32),
        label=pl.col("label").cast(pl.Categorical),
        kind=pl.col("label").replace(kinds).cast(pl.Categorical),
    )
    return spans.with_columns(key=pl.Series(gold.value_keys))


def first_mentions(mentions: pl.DataFrame, documents: Array) -> Array:
    """For each mention, the row of the first mention of its value. `documents` has each mention's document.

    mentions   Ada/PERSON  Oslo/CITY  ADA/PERSON
    document   0           0          0
    result     0           1          0
    """
    keys = mentions.select("kind", "key", document=pl.Series(documents)).with_row_index("row")
    return keys.select(pl.col("row").min().over("document", "kind", "key")).to_series().to_numpy()
