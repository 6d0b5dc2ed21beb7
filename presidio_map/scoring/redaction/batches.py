"""From a model's results, in spans or in tokens, to judged batches."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

import polars as pl

from presidio_map.read.dataset import Dataset
from presidio_map.read.spans.batch import SpanBatch
from presidio_map.read.tokens.as_spans import token_span_batches
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.forgiven import forgiven_under
from presidio_map.scoring.redaction.gold import GoldToHide, Rules
from presidio_map.scoring.redaction.judge import JudgedBatch
from presidio_map.scoring.redaction.labels import excused_labels, secret_labels
from presidio_map.scoring.settings import Method


def dataset_of(model: ModelToScore) -> Dataset:
    assert model.rows is not None
    source, _ = model.rows
    return source.results


def unit_of(model: ModelToScore) -> str:
    """What the offsets that are shown to the user count."""
    return "characters" if dataset_of(model).is_spans else "tokens"


def rules_of(model: ModelToScore, method: Method) -> Rules:
    excused = excused_labels(model.mapping, model.name)
    secrets = secret_labels(model.mapping, model.name)
    return Rules(forgiven_under(method), excused, secrets, counts_spaces=dataset_of(model).is_spans)


def judged_batches(
    model: ModelToScore, method: Method, fields: Mapping[str, pl.Expr] | None = None
) -> Iterator[JudgedBatch]:
    """`fields` are expressions over a token table's rows, which each gold span takes from its first token."""
    rules = rules_of(model, method)
    for batch in span_batches(model, method, fields):
        yield JudgedBatch(batch, GoldToHide(batch, rules))


def span_batches(
    model: ModelToScore, method: Method, fields: Mapping[str, pl.Expr] | None = None
) -> Iterator[SpanBatch]:
    """The model's documents, with the predictions that reach their thresholds."""
    assert model.rows is not None
    source, cells = model.rows
    dataset = source.results
    dataset.check_masks(excused_labels(model.mapping, model.name).ordinary)
    if method.has_thresholds:
        dataset.check_scores()
    batches = dataset.span_batches() if dataset.is_spans else token_span_batches(dataset, cells, fields)
    return (_above_thresholds(batch, method) for batch in batches)


def _above_thresholds(batch: SpanBatch, method: Method) -> SpanBatch:
    """A prediction with no score stays."""
    if not method.label_min_scores:
        return batch.at_least(method.min_score)
    thresholds = {label: method.threshold(label) for label in batch.predicted["label"].unique()}
    threshold = pl.col("label").replace_strict(thresholds, default=None, return_dtype=pl.Float64)
    is_kept = (pl.col("score") >= threshold).fill_null(True)
    return replace(batch, predicted=batch.predicted.filter(is_kept))
