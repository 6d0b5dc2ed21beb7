"""What scoring works on: spans and tokens as arrays, a batch of whole sentences at a time.

All the sentences of a file lie on one line, with a gap after each, so that spans of two sentences never meet. The
line counts characters for span input, where a sentence is a whole document, and tokens for a token table.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Cells, View
from presidio_map.spans.ranges import Array, Ranges
from presidio_map.spans.tags import Codes


@dataclass(frozen=True, eq=False)
class Spans(Ranges):
    """Labelled ranges of the line, in the order of their starts. They may nest, overlap and repeat.

    `label` is the code of the raw label, and `entity` that of what it maps to: 0 until then. `row` says where in the
    batch's `Origins` to look up the rest.
    """

    label: Array
    entity: Array
    row: Array

    @classmethod
    def unmapped(cls, ranges: Ranges, label: Array, row: Array) -> Spans:
        return cls(ranges.start, ranges.end, label, np.zeros_like(label), row)


@dataclass(frozen=True)
class Slicer:
    """A column to slice scores by: its values in order, and an expression for each cell's place among them.

    A field `of_gold_spans` says nothing of the predictions. Their code is `len(values)`.
    """

    values: list[str]
    code: pl.Expr
    of_gold_spans: bool = False


@dataclass(frozen=True)
class Origins:
    """What is known about each row of a batch. A row is a token, or for span input a span as it was written.

    `sentence` numbers the sentences through the whole file. `slices` has an array of value codes for each column to
    slice by. `weight` is how many tokens a row of counts stands for, and `score` the model's confidence, or NaN.
    """

    sentence: Array
    slices: Sequence[Array] = ()
    weight: Array | None = None
    score: Array | None = None


@dataclass(frozen=True, eq=False)
class LabelledTokens(Ranges):
    """The tokens of a batch that have a label on either side, in order.

    `gold` and `predicted` are the codes of the raw labels that count, with 0 for `O`. `is_detected` says that
    predictions of any label, dropped ones too, cover a gold token or touch another token.
    `origins` has a row for each token.
    """

    gold: Array
    predicted: Array
    is_detected: Array
    origins: Origins


class Batch(ABC):
    """A part of one model's results. No span reaches out of it."""

    origins: Origins

    @abstractmethod
    def spans(self) -> tuple[Spans, Spans]:
        """The gold spans and the predicted ones, with their raw labels."""

    @abstractmethod
    def tokens(self, view: CodedView) -> LabelledTokens:
        """Where spans overlap, the view decides which label a token takes."""

    @abstractmethod
    def span_openers(self, view: CodedView) -> tuple[Array, Array]:
        """For each of `tokens`, whether it is the first of a gold span, and whether of a predicted one."""

    @abstractmethod
    def are_neighbours(self, end: Array, start: Array) -> Array:
        """Whether nothing but space lies between each end and the start that goes with it."""

    @abstractmethod
    def trimmed(self, pieces: Spans) -> Spans:
        """Pieces that were cut out of spans, as spans of their own: with no space at either end, and none empty."""


def _entities(codes: Codes, targets: Mapping[str, str | None], names: Sequence[str]) -> Array:
    """For each label, the place of its target in `names`."""
    entity_codes = {name: code for code, name in enumerate(names)}
    return np.array([entity_codes[targets[label] or OUTSIDE] for label in codes.labels], np.int16)


class CodedView:
    """A view in codes. `gold` and `predicted` take a label to its entity, whose code is its place in `names`.

    `is_excluded` says of each gold label whether it has left the evaluation. Its entity is then 0.
    `is_credited` says, by predicted label and entity, whether the label also counts for that entity on gold of it.
    """

    def __init__(self, view: View, gold: Codes, predicted: Codes) -> None:
        self.cell_targets = view.relabelling(Cells(gold.cells, predicted.cells)).targets
        targets = {*view.gold.values(), *view.predicted.values()}
        self.names = [OUTSIDE, *sorted(name for name in targets if name and name != OUTSIDE)]
        self.gold = _entities(gold, view.gold, self.names)
        self.predicted = _entities(predicted, view.predicted, self.names)
        self.is_excluded = np.array([view.gold[label] is None for label in gold.labels])
        self.is_credited = np.zeros((len(predicted.labels), len(self.names)), bool)
        for code, label in enumerate(predicted.labels):
            if label in view.credited:
                self.is_credited[code] = [name in view.credited[label] for name in self.names]
        self.has_credits = bool(view.credited)

    def token_entities(self, tokens: LabelledTokens) -> tuple[Array, Array]:
        """Each token's gold entity and predicted entity. Both are 0 on gold that has left the evaluation."""
        gold = self.gold.take(tokens.gold)
        predicted = self.predicted.take(tokens.predicted)
        if self.has_credits:
            predicted = np.where(self.is_credited[tokens.predicted, gold], gold, predicted)
        predicted[self.is_excluded.take(tokens.gold)] = 0
        return gold, predicted
