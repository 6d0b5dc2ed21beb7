"""Splits the documents into a half to fit on and a half to report on. The gold plays no part in that."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map._util.caller import option
from presidio_map.core.setups import FittedOn
from presidio_map.errors import InputError
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.judge import span_batches
from presidio_map.scoring.settings import Method
from presidio_map.scoring.setups import fitted_on, text_hashes
from presidio_map.scoring.table import document_numbers, records_of, unit_numbers
from presidio_map.spans.ranges import Array


@dataclass(frozen=True)
class Halves:
    """`is_fit` and `documents` have an element for each record: its half, and its document's number."""

    is_fit: Array
    documents: Array
    fitted_on: FittedOn


def split(model: ModelToScore, seed: int) -> Halves:
    """A document goes by the hash of its text. So copies of one text stay together, in whatever order they come."""
    parts = []
    for batch in span_batches(model, Method()):
        hashes = pl.Series(text_hashes(batch.documents["text"].fill_null(""), seed), dtype=pl.String)
        parts.append(records_of(batch).with_columns(text_hash=hashes))
    records = pl.concat(parts)
    documents = document_numbers(records)

    # Documents that must stay together are known by the least of their records' hashes.
    records = records.with_columns(document=pl.Series(documents), unit=pl.Series(unit_numbers(records)))
    records = records.with_columns(pl.col("text_hash").min().over("unit"))
    document_hashes = records.group_by("document").agg(pl.col("text_hash").min()).sort("document")["text_hash"]
    distinct = document_hashes.n_unique()
    if distinct < 2:
        amount = "only one document" if len(document_hashes) == 1 else "only documents that share a text"
        cause = f"has {amount}, and a setup is fitted on some documents and tested on others"
        fix = "Give more documents."
        if not model.dataset.is_spans:
            fix = f"Give more, or name the column that tells them apart with {option('sentence_column')}."
        raise InputError(cause, fix, file=model.dataset.name)

    is_fit = document_hashes.rank("dense") <= (distinct + 1) // 2
    fitted = fitted_on(document_hashes.filter(is_fit).to_list(), seed)
    return Halves(np.asarray(is_fit.to_numpy()[documents]), documents, fitted)
