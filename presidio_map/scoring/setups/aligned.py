"""Several models' predictions, on one numbering of the same records."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map._util.phrases import plural
from presidio_map.core.setups import KeptLabels, Setup
from presidio_map.errors import InputError
from presidio_map.scoring.documents import paired_rows
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.batches import span_batches
from presidio_map.scoring.settings import Method
from presidio_map.scoring.timing import SECONDS
from presidio_map.spans.batch import PREDICTED_SCHEMA, SpanBatch
from presidio_map.spans.masks import masks_of


@dataclass(frozen=True)
class Findings:
    """What one model found.

    Attributes:
        predicted: Its predictions on all the records, sorted by `document`.
        records: For each record, hashes of its `text` and of its `gold`, and the `seconds` that the model took.
    """

    predicted: pl.DataFrame
    records: pl.DataFrame


def aligned(models: Sequence[ModelToScore]) -> dict[str, Findings]:
    """Each model's findings, in the order of the first one's records. The texts and the gold must be the same."""
    first, *others = models
    findings = {first.name: _read(first)}
    for model in others:
        if model.unit != first.unit:
            cause = f"{model.name} counts {model.unit} and {first.name} {first.unit}, so they can't be joined"
            raise InputError(cause, "Give both as spans, or both as tokens.")
        findings[model.name] = _in_order_of(findings[first.name], _read(model), first.name, model)
    return findings


def _read(model: ModelToScore) -> Findings:
    predicted, records = [], []
    for batch in span_batches(model, Method(redaction=True)):
        predicted.append(batch.predicted)
        seconds = pl.col(SECONDS) if SECONDS in batch.documents.columns else pl.lit(None)
        seconds = seconds.cast(pl.Float64, strict=False)
        gold = pl.Series(_gold_hashes(batch))
        records.append(batch.documents.select(text=pl.col("text").hash(), gold=gold, seconds=seconds))
    return Findings(pl.concat(predicted), pl.concat(records))


def _gold_hashes(batch: SpanBatch) -> np.ndarray:
    """For each record, a hash of its gold's places. Two files may spell the same gold's labels differently."""
    places = batch.gold.select("document", "start", "end").unique()
    place_hashes = places.select("start", "end").hash_rows().to_numpy()
    hashes = np.zeros(batch.documents.height, np.uint64)
    np.add.at(hashes, places["document"].to_numpy() - batch.first, place_hashes)
    return hashes


def _in_order_of(first: Findings, own: Findings, first_name: str, model: ModelToScore) -> Findings:
    keys = ["text", "gold"]
    for compared, what in ((["text"], "texts"), (keys, "gold")):
        own_rows = paired_rows(first.records, own.records, compared)
        unpaired = max(first.records.height, own.records.height) - len(own_rows)
        if unpaired:
            cause = f"differs from {first_name} in the {what} of {plural(unpaired, 'document')}"
            raise InputError(cause, "To be joined, models must have run on the same gold.", file=model.dataset.name)

    new_numbers = own_rows.arg_sort().cast(pl.Int64)
    predicted = own.predicted.with_columns(document=new_numbers.gather(own.predicted["document"]))
    return Findings(predicted.sort("document", maintain_order=True), own.records[own_rows])


def union(findings: Mapping[str, Findings], models: Mapping[str, KeptLabels | None]) -> pl.DataFrame:
    if not models:
        return pl.DataFrame(schema=PREDICTED_SCHEMA)
    return masks_of(Setup("", models), {model: findings[model].predicted for model in models})
