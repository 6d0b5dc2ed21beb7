"""A span batch as a token a row, with each token's labels chosen under a mapping."""

from __future__ import annotations

import numpy as np
import polars as pl

from presidio_map.core.counts import Targets, settle
from presidio_map.core.tags import OUTSIDE
from presidio_map.read.spans.batch import SpanBatch
from presidio_map.read.spans.tokens.contests import BatchTokens, SideSpans, find_contests
from presidio_map.read.spans.tokens.cut import Array, LineRanges, Text

TOKEN_SCHEMA = pl.Schema(
    {
        "document": pl.Int64,
        "start": pl.Int64,
        "end": pl.Int64,
        "annotation": pl.String,
        "prediction": pl.String,
        "score": pl.Float64,
        "is_detected": pl.Boolean,
        "opens_annotation": pl.Boolean,
        "opens_prediction": pl.Boolean,
        "token": pl.String,
    }
)
_NO_SPAN = -1


def token_rows(batch: SpanBatch, targets: Targets | None = None, *, touched_only: bool = False) -> pl.DataFrame:
    """The tokens in text order, in `TOKEN_SCHEMA`. With no `targets`, every label stands for itself.

    `annotation` and `prediction` are the raw labels that the token is scored by, or `O`: see `settle`, which also
    explains `is_detected`. `score` is that of the prediction. `opens_...` is true where a label comes from another span
    than the label of the token before. With `touched_only`, tokens under no span are left out, and so is `token`.
    """
    found = find_contests(batch)
    targets = targets or _unmapped(found)
    outcomes = [settle(contest, targets) for contest in found.contests]
    annotation, gold_span = _chosen(found, found.gold, [outcome.gold for outcome in outcomes])
    prediction, predicted_span = _chosen(found, found.predicted, [outcome.predicted for outcome in outcomes])
    is_detected = np.zeros(len(found.tokens.start), bool)
    is_detected[found.touched] = np.array([outcome.is_detected for outcome in outcomes], bool)[found.contest]
    scores = np.append(found.predicted.spans.score, -np.inf)[predicted_span]  # `_NO_SPAN` picks the last

    document = np.searchsorted(found.text.bases, found.tokens.start, side="right") - 1
    base = found.text.bases[document]
    rows = pl.DataFrame(
        {
            "document": document + batch.first,
            "start": found.tokens.start - base,
            "end": found.tokens.end - base,
            "annotation": annotation,
            "prediction": prediction,
            "score": pl.Series(np.where(scores == -np.inf, np.nan, scores), nan_to_null=True),
            "is_detected": is_detected,
            "opens_annotation": _opens(gold_span),
            "opens_prediction": _opens(predicted_span),
        }
    )
    if touched_only:
        return rows[found.touched]
    return rows.with_columns(token=_strings(found.text, found.tokens))


def _unmapped(found: BatchTokens) -> Targets:
    gold = {name: name for name in found.gold.spans.names}
    predicted = {name: name for name in found.predicted.spans.names}
    return Targets(gold, predicted)


def _chosen(found: BatchTokens, side: SideSpans, winners: list[str]) -> tuple[pl.Series, Array]:
    """Each token's label on one side, and the span that it comes from. `winners` has the label of each contest.

    labels   0: A, 0: B, 1: B     a token and a label that claims it, for spans 4, 2 and 2
    winners  A, B, O
    spans    4, 2, none
    """
    names = [*side.spans.names, OUTSIDE]
    places = {name: place for place, name in enumerate(names)}
    label = np.full(len(found.tokens.start), places[OUTSIDE])
    label[found.touched] = np.array([places[winner] for winner in winners], np.int64)[found.contest]
    has_won = side.spans.label[side.claims.span] == label[side.claims.unit]
    span = np.full(len(label), _NO_SPAN)
    span[side.claims.unit[has_won]] = side.claims.span[has_won]
    return pl.Series(names).gather(label), span


def _opens(span: Array) -> Array:
    return np.asarray((span != _NO_SPAN) & (np.diff(span, prepend=_NO_SPAN) != 0))


def _strings(text: Text, tokens: LineRanges) -> pl.Series:
    """The text of each token. Slicing a long string by characters is slow, so this splits the whole text at once.

    text     A n n ' s _ a      `_` is a space
    marked   A n n _ ' _ s _ _ a _
    tokens   Ann ' s a
    """
    code_points = np.frombuffer(text.string.encode("utf-32-le"), np.uint32)
    marked = np.insert(code_points, tokens.end, ord(" ")).tobytes().decode("utf-32-le")
    return pl.Series([marked]).str.extract_all(r"\S+").explode(empty_as_null=False)
