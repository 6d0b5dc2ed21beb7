"""A model's records, put in the order of the gold's documents."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np
import polars as pl

from presidio_map.read.columns import Side
from presidio_map.read.spans.fields import conformed
from presidio_map.read.spans.file import DOCUMENTS_PART, ROW, SPANS_PART, SpanFile
from presidio_map.read.spans.gold import GoldSpans
from presidio_map.read.spans.join import join_rows
from presidio_map.read.spans.marked import NO_ROW, TextsWithSpans
from presidio_map.read.spans.part import OUTPUT, TOKENS
from presidio_map.read.spans.side import SideReader, read_side
from presidio_map.read.spans.written import WRITTEN_SCHEMA
from presidio_map.spans.line import Line
from presidio_map.spans.ranges import Array, Ranges

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class JoinedBatch:
    """A batch of the gold's documents. `fields` has a row of the model's own fields for each."""

    number: int
    documents: pl.DataFrame
    fields: pl.DataFrame
    marked: TextsWithSpans


class JoinedModel:
    """`file` is the gold's own, if one file holds both sides."""

    def __init__(self, gold: GoldSpans, file: SpanFile) -> None:
        self.gold, self.file = gold, file
        self.is_apart = file is not gold.file
        self.fields = file.fields.schema if self.is_apart else {}
        self.rows = join_rows(gold.file, file) if self.is_apart else np.arange(len(file))
        present = self.rows[self.rows != NO_ROW]
        self._is_in_order = bool((np.diff(present) >= 0).all())

    def read(self, side: Side, work: Callable[[SideReader], _Result]) -> _Result:
        """See `read_side`. With `Side.GOLD`, this reads the copy of the gold that a results file may hold."""
        return read_side(self.file, side, partial(self._marked, side), self.gold.is_label, work)

    def batches(self, side: Side) -> Iterator[JoinedBatch]:
        """A file in the gold's order is read a part at a time. In another order its spans are held whole."""
        loaded = range(0)
        for number in range(self.gold.batch_count):
            documents = self.gold.documents(number)
            rows = self.rows[documents[ROW].to_numpy()]
            parts = self._parts_of(rows)
            if parts.start < loaded.start or parts.stop > loaded.stop:
                loaded = parts
                records, spans = self._load(parts, side)
            places = pl.Series(rows - self.file.part_starts[loaded.start]).set(pl.Series(rows == NO_ROW), None)
            own = records.select(pl.all().gather(places))
            is_bad = np.isin(rows, list(self.file.bad[Side.PREDICTED]))
            outputs = own[OUTPUT].set(pl.Series(is_bad), None) if side is Side.PREDICTED else None
            marked = TextsWithSpans(
                line=Line(documents["text"]),
                rows=rows,
                spans=_spans_of(np.where(is_bad, NO_ROW, rows), spans),
                tokens=own[TOKENS].fill_null(documents[TOKENS]),
                outputs=outputs,
                gold=self._gold_of(number) if outputs is not None and outputs.count() else None,
            )
            yield JoinedBatch(number, documents, own.drop(TOKENS, OUTPUT), marked)

    def _gold_of(self, number: int) -> pl.DataFrame:
        return self.gold.spans(number).with_columns(pl.col("document") - self.gold.first_of(number))

    def _marked(self, side: Side) -> Iterator[TextsWithSpans]:
        return (batch.marked for batch in self.batches(side))

    def _parts_of(self, rows: Array) -> range:
        if not self._is_in_order:
            return range(len(self.file.spool))
        present = rows[rows != NO_ROW]
        if not len(present):
            return range(1)
        first, last = np.searchsorted(self.file.part_starts, [present[0], present[-1]], side="right") - 1
        return range(first, last + 1)

    def _load(self, parts: range, side: Side) -> tuple[pl.DataFrame, pl.DataFrame]:
        schema = {ROW: pl.Int64(), TOKENS: pl.String(), OUTPUT: pl.String(), **self.fields}
        spool = self.file.spool
        records = pl.concat(conformed(spool.frame(part, DOCUMENTS_PART), schema) for part in parts)
        spans = pl.concat(conformed(spool.frame(part, SPANS_PART[side]), WRITTEN_SCHEMA) for part in parts)
        return records.rechunk(), spans.rechunk()


def _spans_of(rows: Array, spans: pl.DataFrame) -> pl.DataFrame:
    """The spans of each row in turn, with the row's place in `rows` as their `document`.

    spans' rows  4 4 5 7
    rows         7, 6, 4
    taken        3, 0, 1     as documents 0, 2, 2
    """
    owners = spans["document"].to_numpy()
    own_spans = Ranges(np.searchsorted(owners, rows, side="left"), np.searchsorted(owners, rows, side="right"))
    documents, taken = own_spans.members()
    return spans[taken].with_columns(document=documents)
