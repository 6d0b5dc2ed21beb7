"""A file's rows as integer codes, a batch at a time. Rows with `O` on both sides are dropped as they are read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from presidio_map.core.tags import OUTSIDE, Role, Tagged
from presidio_map.core.view import Cells
from presidio_map.read.columns import column_key
from presidio_map.read.dataset import WRITTEN_SENTENCE, Dataset, id_cells
from presidio_map.read.failures import reading

BATCH_ROWS = 100_000
_DOCUMENT_COLUMNS = ("docid", "documentid", "doc", "document")
_WRITTEN_DOCUMENT = "\0document"
Array = NDArray[Any]


class Codes:
    """One column's cells and labels as numbers. Label 0 is `O`, and the cells that mean it come first."""

    def __init__(self, cells: Mapping[str, Tagged]) -> None:
        cells = {OUTSIDE: Tagged(OUTSIDE), **cells}
        self.cells = dict(sorted(cells.items(), key=lambda item: item[1].label != OUTSIDE))
        self.labels = list(dict.fromkeys(cell.label for cell in self.cells.values()))
        numbers = {label: number for number, label in enumerate(self.labels)}
        self.label = np.array([numbers[cell.label] for cell in self.cells.values()], np.int16)

    def encode(self, cells: pl.Expr, has_masks: bool = False) -> pl.Expr:
        """Null for a cell that only masked rows have."""
        return cells.cast(pl.Enum(list(self.cells)), strict=not has_masks).to_physical()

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

    def __init__(self, results: Dataset, cells: Cells, min_score: float | None = None) -> None:
        self.results, self.min_score = results, min_score
        self.gold, self.predicted = Codes(cells.gold), Codes(cells.predicted)
        frame = results.all_rows(min_score)
        columns = frame.collect_schema()
        self.document = next((name for name in columns if column_key(name) in _DOCUMENT_COLUMNS), None)
        self._ids = pl.col("sentence_id") if results.has_sentences else pl.lit(0, pl.UInt32)
        self._written_ids = {"sentence": pl.col(WRITTEN_SENTENCE) if results.has_sentences else self._ids}
        if self.document:
            documents = id_cells(self.document, columns)
            frame = frame.with_columns(documents.forward_fill(), documents.alias(_WRITTEN_DOCUMENT))
            # Sentences may be numbered afresh in each document.
            if results.roles.sentence not in (None, self.document) and not results.is_spans:
                self._ids = pl.struct(self.document, "sentence_id").alias("sentence_id")
                self._written_ids["document"] = pl.col(_WRITTEN_DOCUMENT)
        if results.is_counts and results.has_sentences:  # a GROUP BY leaves them in any order
            frame, self._written_ids = frame.sort(self._ids), {"sentence": self._ids.rle_id()}
        self._all_rows = frame
        self.frame = results.unmasked(frame.drop(WRITTEN_SENTENCE, _WRITTEN_DOCUMENT, strict=False))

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
        opens = self.sentence.diff().ne_missing(0)  # rle() would do, but panics on a struct of several chunks
        return self.results.collect(self.frame.select(self._ids.filter(opens))).to_series()

    def batches(self, slices: Sequence[pl.Expr] = ()) -> Iterator[Batch]:
        """`slices` give more codes to carry along."""
        results = self.results
        coded = self._all_rows.select(
            *["count"] * results.is_counts + ["start", "end"] * results.is_spans,
            *(code.alias(f"slice {index}") for index, code in enumerate(slices)),
            **self._written_ids,
            gold=self.gold.encode(pl.col("annotation"), bool(results.masks)),
            predicted=self.predicted.encode(pl.col("prediction"), bool(results.masks)),
        )
        with reading(results.name):
            frames = self._with_ids(coded.collect_batches(chunk_size=BATCH_ROWS, engine="streaming"))
            for part in _cut_at_gaps(self._labelled(frames)):
                yield _batch({column.name: column.to_numpy() for column in part})

    def _with_ids(self, frames: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
        """The rows that aren't masked, their ids filled first: a masked row may hold its sentence's only one.

        Polars could fill and number the ids as it streams, but would then read ahead without bound.
        """
        names, above = list(self._written_ids), None
        for frame in filter(len, frames):
            if any(frame[name].has_nulls() for name in names):
                ids = pl.concat([frame[:1, names] if above is None else above, frame[names]])
                frame = frame.with_columns(ids.fill_null(strategy="forward")[1:])
            above = frame[-1:, names]
            yield frame.filter(frame["gold"].is_not_null()) if self.results.masks else frame

    def _labelled(self, frames: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
        """The rows that have a label, with their sentences' numbers and their positions."""
        is_labelled = self.gold.is_labelled(pl.col("gold")) | self.predicted.is_labelled(pl.col("predicted"))
        last_ids, sentence, row = None, 0, 0
        for frame in filter(len, frames):
            ids = frame[list(self._written_ids)]
            ids = pl.concat([ids[:1] if last_ids is None else last_ids, ids])
            opens = pl.any_horizontal(pl.all().ne_missing(pl.all().shift())).slice(1)
            numbers = ids.select(opens.cum_sum() + sentence).to_series()
            kept = frame.drop(ids.columns).with_columns(sentence=numbers).with_row_index("position").filter(is_labelled)
            yield kept.with_columns(pl.col("position").cast(pl.Int64) + row + pl.col("sentence"))
            last_ids, sentence, row = ids[-1:], numbers[-1], row + frame.height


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
