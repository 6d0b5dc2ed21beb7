"""Splits the documents into a half to fit on and a half to report on. The gold plays no part in that."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from presidio_map._util.caller import job, option
from presidio_map._util.phrases import plural
from presidio_map.core.setups import FittedOn, Setup
from presidio_map.errors import InputError
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.judge import span_batches
from presidio_map.scoring.settings import Method
from presidio_map.scoring.table import document_numbers, records_of, unit_numbers
from presidio_map.spans.ranges import Array


@dataclass(frozen=True)
class Halves:
    """`is_fit` and `documents` have an element for each record: its half, and its document's number."""

    is_fit: Array
    documents: Array
    fitted_on: FittedOn

    @property
    def is_held_out(self) -> Array:
        """For each document."""
        return np.asarray(np.bincount(self.documents, self.is_fit) == 0)


def split(model: ModelToScore, seed: int) -> Halves:
    """A document goes by the hash of its text. So copies of one text stay together, in whatever order they come."""
    halves = _halved(_hashed_records(model, seed), seed)
    if halves.is_fit.all():
        amount = "only one document" if halves.fitted_on.documents == 1 else "only documents that share a text"
        cause = f"has {amount}, and a setup is fitted on some documents and tested on others"
        fix = "Give more documents."
        if not model.dataset.is_spans:
            fix = f"Give more, or name the column that tells them apart with {option('sentence_column')}."
        raise InputError(cause, fix, file=model.dataset.name)
    return halves


def _hashed_records(model: ModelToScore, seed: int) -> pl.DataFrame:
    parts = []
    for batch in span_batches(model, Method()):
        hashes = pl.Series(text_hashes(batch.documents["text"].fill_null(""), seed), dtype=pl.String)
        parts.append(records_of(batch).with_columns(text_hash=hashes))
    return pl.concat(parts)


def _halved(records: pl.DataFrame, seed: int) -> Halves:
    """Documents that must stay together are known by the least of their records' hashes."""
    documents = document_numbers(records)
    records = records.with_columns(document=pl.Series(documents), unit=pl.Series(unit_numbers(records)))
    records = records.with_columns(pl.col("text_hash").min().over("unit"))
    document_hashes = records.group_by("document").agg(pl.col("text_hash").min()).sort("document")["text_hash"]
    is_fit = document_hashes.rank("dense") <= (document_hashes.n_unique() + 1) // 2
    fitted = fitted_on(document_hashes.filter(is_fit).to_list(), seed)
    return Halves(np.asarray(is_fit.to_numpy()[documents]), documents, fitted)


SAMPLE_SIZE = 32
_SHORT_DIGITS = 10


def text_hashes(texts: Iterable[str], seed: int) -> list[str]:
    """The same on every machine. Sorting texts by these shuffles them, in another way for each seed."""
    prefix = f"{seed}:".encode()
    return [hashlib.blake2b(prefix + text.encode(), digest_size=12).hexdigest() for text in texts]


def _short(text_hash: str) -> str:
    """Its end, since the start is what the sample was chosen by."""
    return text_hash[-_SHORT_DIGITS:]


def fitted_on(hashes: Collection[str], seed: int) -> FittedOn:
    """`hashes` has one for each document."""
    sample = sorted(set(hashes))[:SAMPLE_SIZE]
    return FittedOn(len(hashes), seed, tuple(map(_short, sample)))


def unseen_documents(setup: Setup, model: ModelToScore) -> tuple[Array | None, str | None]:
    """If a setup was fitted on some of a model's documents: whether each is surely none of those, and a warning."""
    fitted = setup.fitted_on
    if fitted is None:
        return None, None
    records = _hashed_records(model, fitted.seed)
    found = set(fitted.sample).intersection(map(_short, records["text_hash"]))
    if not found:
        return None, None
    amount = "the" if len(found) == len(set(fitted.sample)) else "some of the"
    warning = (
        f"The setup {setup.name} is scored on {amount} {plural(fitted.documents, 'document')} that it was fitted on, "
        f"so it looks better here than it will on new text. The held-out figures of {job('tune')} are the fair ones."
    )
    halves = _halved(records, fitted.seed)
    return halves.is_held_out & (halves.fitted_on == replace(fitted, labels={})), warning
