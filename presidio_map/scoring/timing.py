"""A detector's speed, from the time that its results give for each document."""

from __future__ import annotations

import polars as pl

from presidio_map.read.dataset import Dataset
from presidio_map.scoring.results import Timing, timing_scores

SECONDS = "seconds"


def timing(dataset: Dataset) -> Timing | None:
    """None if no document has a time. One that has none, such as a failure, is left out."""
    kind = dataset.document_fields.get(SECONDS)
    if kind is None:
        return None
    seconds = pl.col(SECONDS).cast(pl.Float64, strict=False)
    is_timed = seconds.is_finite() & (seconds >= 0)
    times: list[float] = []
    characters = 0
    for batch in dataset.span_batches():
        timed = batch.documents.filter(is_timed).select(seconds, length=pl.col("text").str.len_chars().cast(pl.Int64))
        times += timed[SECONDS].to_list()
        characters += int(timed["length"].sum())
    return timing_scores(times, characters) if times else None
