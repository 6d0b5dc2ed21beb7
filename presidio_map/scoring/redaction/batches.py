"""From a model's results, in spans or in tokens, to judged batches."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import polars as pl

from presidio_map.read.tokens.as_spans import require_text, token_span_batches
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.forgiven import forgiven_under
from presidio_map.scoring.redaction.gold import GoldToHide, Rules
from presidio_map.scoring.redaction.judge import JudgedBatch
from presidio_map.scoring.redaction.labels import excused_labels, secret_labels
from presidio_map.scoring.settings import Method
from presidio_map.scoring.spans.rows import thresholds_of
from presidio_map.spans.batch import SpanBatch


def rules_of(model: ModelToScore, method: Method) -> Rules:
    excused = excused_labels(model.mapping, model.name)
    secrets = secret_labels(model.mapping, model.name)
    return Rules(forgiven_under(method), excused, secrets, counts_spaces=model.dataset.is_spans)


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
    dataset = model.dataset
    dataset.check_masks(excused_labels(model.mapping, model.name).ordinary)
    if method.redaction and not dataset.is_spans:
        require_text(dataset)
    if method.has_thresholds:
        dataset.check_scores()
    batches = dataset.span_batches() if dataset.is_spans else token_span_batches(dataset, model.cells, fields)
    return (batch.above(thresholds_of(method)) for batch in batches)
