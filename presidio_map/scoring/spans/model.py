"""What scoring works on: spans and tokens as arrays, a batch of whole sentences at a time.

All the sentences of a file lie on one line, with a gap after each, so that spans of two sentences never meet. The
line counts characters for span input, where a sentence is a whole document, and tokens for a token table.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

if TYPE_CHECKING:
    from presidio_map.scoring.spans.codes import CodedView

Array = NDArray[Any]


@dataclass(frozen=True)
class Spans:
    """Labelled stretches of the line, in the order of their starts. They may nest, overlap and repeat.

    `end` is exclusive. `label` is the code of the raw label, and `entity` that of what it maps to: 0 until then.
    `row` says where in the batch's `Origins` to look up the rest.
    """

    start: Array
    end: Array
    label: Array
    entity: Array
    row: Array

    @classmethod
    def unmapped(cls, start: Array, end: Array, label: Array, row: Array) -> Spans:
        return cls(start, end, label, np.zeros_like(label), row)

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, chosen: Array) -> Spans:
        """The spans that a mask or an array of indices chooses."""
        return Spans(self.start[chosen], self.end[chosen], self.label[chosen], self.entity[chosen], self.row[chosen])

    @property
    def length(self) -> Array:
        return np.asarray(self.end - self.start)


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


@dataclass(frozen=True)
class LabelledTokens:
    """The tokens of a batch that have a label on either side, in order.

    `gold` and `predicted` are the codes of the raw labels that count, with 0 for `O`. `is_detected` says that
    predictions of any label, dropped ones too, cover a gold token or touch another token.
    `origins` has a row for each token.
    """

    start: Array
    end: Array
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
