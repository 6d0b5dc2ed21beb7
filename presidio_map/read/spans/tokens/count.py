"""Counts the tokens of span batches, in the form that the lockfile keeps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

import numpy as np

from presidio_map.core.counts import Contest, Counts, counts_of
from presidio_map.read.spans.batch import SpanBatch
from presidio_map.read.spans.line import JoinedLine
from presidio_map.read.spans.tokens.contests import find_contests


class TokenCounter:
    """Sums over the batches that are added."""

    def __init__(self) -> None:
        self._tokens: Counter[Contest] = Counter()
        self._gold_labels: set[str] = set()
        self._predicted_labels: set[str] = set()

    def add(self, batch: SpanBatch, line: JoinedLine | None = None) -> None:
        """`line` has the batch's texts, if the caller has joined them already."""
        found = find_contests(batch, line)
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
