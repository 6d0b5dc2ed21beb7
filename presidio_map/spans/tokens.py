"""A batch's tokens: their counts for the lockfile, and their rows for exports and lists of mistakes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

import numpy as np
import polars as pl

from presidio_map.core.counts import Contest, Counts, Targets, counts_of, settle
from presidio_map.core.tags import OUTSIDE
from presidio_map.spans.batch import SpanBatch
from presidio_map.spans.contests import BatchTokens, SideSpans, find_contests
from presidio_map.spans.line import Line
from presidio_map.spans.ranges import Array, Ranges


class TokenCounter:
    """Sums over the batches that are added."""

    def __init__(self) -> None:
        self._tokens: Counter[Contest] = Counter()
        self._gold_labels: set[str] = set()
        self._predicted_labels: set[str] = set()

    def add(self, batch: SpanBatch) -> None:
        found = find_contests(batch)
        for contest, tokens in zip(found.contests, np.bincount(found.contest).tolist(), strict=True):
            self._tokens[contest] += tokens
        self._tokens[Contest()] += len(found.tokens.start) - len(found.touched)
        self._gold_labels.update(found.gold.spans.names)
        self._predicted_labels.update(found.predicted.spans.names)

    def counts(self, gold_labels: Iterable[str] = (), predicted_labels: Iterable[str] = ()) -> Counts:
        """The labels given are listed, with a count of 0, even if no batch had them."""
        return counts_of(self._tokens, {*self._gold_labels, *gold_labels}, {*self._predicted_labels, *predicted_labels})


def count_tokens(batches: Iterable[SpanBatch]) -> Counts:
    counter = TokenCounter()
    for batch in batches:
        counter.add(batch)
    return counter.counts()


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

    rows = found.line.spans(found.tokens).hstack(
        pl.DataFrame(
            {
                "annotation": annotation,
                "prediction": prediction,
                "score": pl.Series(np.where(scores == -np.inf, np.nan, scores), nan_to_null=True),
                "is_detected": is_detected,
                "opens_annotation": _opens(gold_span),
                "opens_prediction": _opens(predicted_span),
            }
        )
    )
    if touched_only:
        return rows[found.touched]
    return rows.with_columns(token=_strings(found.line, found.tokens))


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


def _strings(line: Line, tokens: Ranges) -> pl.Series:
    """The text of each token. Slicing a long string by characters is slow, so this splits the whole text at once.

    text     A n n ' s _ a      `_` is a space
    marked   A n n _ ' _ s _ _ a _
    tokens   Ann ' s a
    """
    marked = np.insert(line.code_points, tokens.end, ord(" ")).tobytes().decode("utf-32-le")
    return pl.Series([marked]).str.extract_all(r"\S+").explode(empty_as_null=False)
