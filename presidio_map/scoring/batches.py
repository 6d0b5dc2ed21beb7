"""A file's rows as integer codes, a batch at a time. Rows with `O` on both sides are dropped as they are read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from presidio_map.core.tags import OUTSIDE, Role, Tagged
from presidio_map.core.view import Cells
from presidio_map.results.columns import fold
from presidio_map.results.failures import reading
from presidio_map.results.results import Results

BATCH_ROWS = 100_000
_DOCUMENT_COLUMNS = ("docid", "documentid", "doc", "document")
Array = NDArray[Any]


class Codes:
    """One column's cells and labels as numbers. Label 0 is `O`, and the cells that mean it come first."""

    def __init__(self, cells: Mapping[str, Tagged]) -> None:
        cells = {OUTSIDE: Tagged(OUTSIDE), **cells}
        self.cells = dict(sorted(cells.items(), key=lambda item: item[1].label != OUTSIDE))
        self.labels = list(dict.fromkeys(cell.label for cell in self.cells.values()))
        numbers = {label: number for number, label in enumerate(self.labels)}
        self.label = np.array([numbers[cell.label] for cell in self.cells.values()], np.int16)

    def encode(self, cells: pl.Expr) -> pl.Expr:
        return cells.cast(pl.Enum(list(self.cells))).to_physical()

    def is_labelled(self, codes: pl.Expr) -> pl.Expr:
        return codes >= int((self.label == 0).sum())

    def has_role(self, *roles: Role | None) -> Array:
        """For each cell that names a label, whether its tag has one of these roles. None is no tag."""
        return np.array([cell.label != OUTSIDE and cell.role in roles for cell in self.cells.values()])

    def entities(self, targets: Mapping[str, str | None], names: Sequence[str]) -> Array:
        """For each label, its entity's place in `names`, where `O` is first."""
        numbers = {name: number for number, name in enumerate(names)}
        return np.array([numbers[targets[label] or OUTSIDE] for label in self.labels])


@dataclass(frozen=True)
class Batch:
    """Rows in file order, with every span whole. `gold` and `predicted` are cells' codes.

    Two rows are neighbours in one sentence just if their positions differ by 1. `start` and `end` rise through the
    whole file, and count characters for span input and tokens otherwise.
    """

    position: Array
    sentence: Array
    gold: Array
    predicted: Array
    start: Array
    end: Array
    weight: Array | None
    slices: Sequence[Array]

    @cached_property
    def follows(self) -> Array:
        return np.concatenate([[False], np.diff(self.position) == 1])


def offset(sentence: Array, character: Array) -> Array:
    """Offsets on one line for the whole file, so that spans of two documents can never meet."""
    return np.asarray((sentence.astype(np.int64) << 32) + character)


class Rows:
    """One model's rows. A sentence is a run of rows with one id, and with no ids the whole file is one."""

    def __init__(self, results: Results, cells: Cells, min_score: float | None = None) -> None:
        self.results, self.min_score = results, min_score
        self.gold, self.predicted = Codes(cells.gold), Codes(cells.predicted)
        self.frame = results.rows(min_score)
        columns = self.frame.collect_schema()
        self.document = next((name for name in columns if fold(name) in _DOCUMENT_COLUMNS), None)
        # Sentences may be numbered afresh in each document.
        self._is_nested = self.document not in (None, results.roles.sentence) and not results.is_spans
        self._ids = pl.col("sentence_id") if results.has_sentences else pl.lit(0, pl.UInt32)
        if results.has_sentences and self.document and self._is_nested:
            self._ids = pl.struct(pl.col(self.document).forward_fill(), "sentence_id").alias("sentence_id")
        if results.is_counts and results.has_sentences:  # a GROUP BY leaves them in any order
            self.frame = self.frame.sort(self._ids)

    @property
    def weight(self) -> pl.Expr:
        """The tokens in a group of rows."""
        return pl.col("count").sum() if self.results.is_counts else pl.len()

    @property
    def sentence(self) -> pl.Expr:
        """Each row's sentence, numbered from 0."""
        return self._ids.rle_id() if self.results.has_sentences else self._ids

    @cached_property
    def sentence_ids(self) -> pl.Series:
        runs = self._ids.rle().struct.field("value")
        return self.results.collect(self.frame.select(runs)).to_series()

    def batches(self, slices: Sequence[pl.Expr] = ()) -> Iterator[Batch]:
        """`slices` give more codes to carry along."""
        results, own = self.results, self.results.roles.sentence
        frame, ids = self.frame, self._ids
        # The ids as they stand, for _labelled to fill. But a masked row may hold its sentence's only one.
        if own and not (slices or results.is_counts or results.masks or self._is_nested):
            frame = replace(results, roles=replace(results.roles, sentence=None)).rows(self.min_score)
            ids = results.sentence_cells
        coded = frame.select(
            *["count"] * results.is_counts + ["start", "end"] * results.is_spans,
            *(code.alias(f"slice {index}") for index, code in enumerate(slices)),
            sentence=ids,
            gold=self.gold.encode(pl.col("annotation")),
            predicted=self.predicted.encode(pl.col("prediction")),
        )
        with reading(results.name):
            for part in _cut_at_gaps(self._labelled(coded.collect_batches(chunk_size=BATCH_ROWS, engine="streaming"))):
                yield _batch({column.name: column.to_numpy() for column in part})

    def _labelled(self, frames: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
        """The rows that have a label, with their sentences and positions.

        Polars could fill and number the ids as it streams, but would then read ahead without bound.
        """
        is_labelled = self.gold.is_labelled(pl.col("gold")) | self.predicted.is_labelled(pl.col("predicted"))
        last_id, sentence, row = None, 0, 0
        for frame in frames:
            ids = frame["sentence"]
            ids = pl.concat([ids[:1] if last_id is None else last_id, ids])
            ids = ids.forward_fill() if ids.has_nulls() else ids
            numbers = ids.rle_id() + sentence
            kept = frame.with_columns(sentence=numbers[1:]).with_row_index("position").filter(is_labelled)
            yield kept.with_columns(pl.col("position").cast(pl.Int64) + row + pl.col("sentence"))
            if frame.height:
                last_id, sentence, row = ids[-1:], numbers[-1], row + frame.height


def _cut_at_gaps(frames: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """The last unbroken run of rows in a frame may go on in the next, so it is held back."""
    held: list[pl.DataFrame] = []
    for frame in frames:
        gaps = np.flatnonzero(np.diff(frame["position"].to_numpy()) > 1)
        if gaps.size:
            yield pl.concat([*held, frame[: gaps[-1] + 1]])
            held = [frame[gaps[-1] + 1 :]]
        elif frame.height:
            held.append(frame)
    if held:
        yield pl.concat(held)


def _batch(columns: Mapping[str, Array]) -> Batch:
    position, sentence = columns["position"], columns["sentence"]
    start, end = position, position + 1
    if "start" in columns:
        start, end = offset(sentence, columns["start"]), offset(sentence, columns["end"])
    slices = [codes for name, codes in columns.items() if name.startswith("slice")]
    return Batch(position, sentence, columns["gold"], columns["predicted"], start, end, columns.get("count"), slices)
