"""One side's spans of some documents, as a frame. Offsets and labels are still as the file has them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import numpy as np
import polars as pl

from presidio_map.errors import InputError
from presidio_map.read.spans.batch import PREDICTED_SCHEMA
from presidio_map.read.spans.catalog import Shape
from presidio_map.read.spans.fields import FieldTally, conformed, span_fields, strings
from presidio_map.read.spans.items import ItemReader, SpanColumns
from presidio_map.read.spans.settings import SideSettings

QUOTE = "\0quote"
PER_TOKEN = "\0per token"  # null, unless the shape's spans are pieces of words; true if each is just one token
IS_LATER_PIECE = "\0later piece"  # it starts with ##
WRITTEN_SCHEMA: dict[str, pl.DataType] = {
    **PREDICTED_SCHEMA,
    QUOTE: pl.String(),
    PER_TOKEN: pl.Boolean(),
    IS_LATER_PIECE: pl.Boolean(),
}


@dataclass
class WrittenSpans:
    """Reads the spans of each part of a file, and keeps what later steps need to know about them all."""

    settings: SideSettings
    keeps_fields: bool
    notes: Counter[str]
    shapes: dict[Shape, int] = field(default_factory=dict)  # each with the row of its first document
    labels: dict[str, int] = field(default_factory=dict)  # likewise
    fields: FieldTally = field(default_factory=FieldTally)
    has_quotes: bool = False  # beside offsets

    @property
    def schema(self) -> dict[str, pl.DataType]:
        return WRITTEN_SCHEMA | self.fields.schema

    def read(self, lists: Sequence[Sequence[Any]], first: int) -> tuple[pl.DataFrame, dict[int, InputError]]:
        """The spans of the documents from row `first` on, and the fault of each row whose spans can't be trusted."""
        documents = np.repeat(np.arange(first, first + len(lists)), list(map(len, lists)))
        reader = ItemReader(self.settings, self.notes)
        groups = list(reader.read(list(chain.from_iterable(lists))))
        frames = [self._frame(columns, documents) for columns in groups]
        spans = pl.concat(frames, how="diagonal_relaxed") if frames else pl.DataFrame(schema=WRITTEN_SCHEMA)
        if len(frames) > 1:
            order = np.concatenate([np.asarray(columns.rows) for columns in groups]).argsort()
            spans = spans[order]

        faults = {int(documents[row]): fault for row, fault in sorted(reader.faults.items(), reverse=True)}
        backwards = spans.filter(spans["end"] < spans["start"])
        for row, start, end in backwards.select("document", "start", "end").iter_rows():
            cause = f"has a span that ends at {end}, before its start at {start}"
            faults.setdefault(row, InputError(cause, "Give the end, not the length."))
        if faults:
            spans = spans.filter(~pl.col("document").is_in(list(faults)))
        for label, row in spans.group_by("label").agg(pl.col("document").min()).sort("document", "label").iter_rows():
            self.labels.setdefault(label, row)
        return spans, faults

    def _frame(self, columns: SpanColumns, documents: np.ndarray[Any, Any]) -> pl.DataFrame:
        shape = columns.shape
        if len(columns.rows) < len(documents):
            documents = documents[np.asarray(columns.rows)]
        self.shapes.setdefault(shape, int(documents[0]))
        parts = {"document": pl.Series(documents), "label": strings(columns.label)}
        if not shape.is_finding:
            parts |= {"start": pl.Series(columns.start, dtype=pl.Int64), "end": pl.Series(columns.end, dtype=pl.Int64)}
        if columns.score is not None:
            parts["score"] = pl.Series(columns.score, dtype=pl.Float64).fill_nan(None)
        if columns.quote is not None:
            quotes = strings(columns.quote)
            parts[QUOTE] = (
                quotes.fill_null("") if shape.is_finding else quotes.set((quotes == "").fill_null(False), None)
            )
            self.has_quotes |= not shape.is_finding and parts[QUOTE].count() > 0
        if shape.pieces:
            parts[PER_TOKEN] = pl.repeat(shape.per_token, len(documents), eager=True)
        if columns.piece is not None:
            parts[IS_LATER_PIECE] = strings(columns.piece).str.contains("(?s)^##.")
        frame = conformed(pl.DataFrame(parts), WRITTEN_SCHEMA)
        if self.keeps_fields and isinstance(columns.items[0], dict):
            fields = span_fields(columns.items, columns.other_keys)
            self.fields.add(fields)
            frame = frame.hstack(fields)
        return frame
