"""One side's spans of some documents, as a frame. Offsets and labels are still as the file has them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import numpy as np
import polars as pl

from presidio_map.errors import InputError
from presidio_map.read.spans.catalog import Shape
from presidio_map.read.spans.fields import FieldCells, FieldTally, conformed, span_name, strings
from presidio_map.read.spans.items import ItemReader, SpanColumns
from presidio_map.read.spans.settings import SideSettings
from presidio_map.spans.batch import PREDICTED_SCHEMA
from presidio_map.spans.ranges import Array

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
class _Cells:
    """Of spans that have one shape and the same parts."""

    documents: list[Array] = field(default_factory=list)
    parts: dict[str, list[Any]] = field(default_factory=lambda: defaultdict(list))
    fields: FieldCells = field(default_factory=FieldCells)


@dataclass
class WrittenSpans:
    """Gathers the spans of each part of a file, and keeps what later steps need to know about them all."""

    settings: SideSettings
    keeps_fields: bool
    notes: Counter[str]
    shapes: dict[Shape, int] = field(default_factory=dict)  # each with the row of its first document
    labels: dict[str, int] = field(default_factory=dict)  # likewise
    fields: FieldTally = field(default_factory=FieldTally)
    has_quotes: bool = False  # beside offsets
    count: int = 0
    _cells: dict[tuple[Shape, tuple[str, ...]], _Cells] = field(default_factory=lambda: defaultdict(_Cells))
    _faults: dict[int, InputError] = field(default_factory=dict)

    @property
    def schema(self) -> dict[str, pl.DataType]:
        return WRITTEN_SCHEMA | self.fields.schema

    def add(self, lists: Sequence[Sequence[Any]], first: int) -> int:
        """Take in the spans of the documents from row `first` on, and return their number."""
        items = list(chain.from_iterable(lists))
        if not items:
            return 0
        self.count += len(items)
        documents = np.repeat(np.arange(first, first + len(lists)), list(map(len, lists)))
        reader = ItemReader(self.settings, self.notes)
        for columns in reader.read(items):
            self._keep(columns, documents if len(columns.rows) == len(items) else documents[columns.rows])
        for row, fault in sorted(reader.faults.items()):
            self._faults.setdefault(int(documents[row]), fault)
        return len(items)

    def take(self) -> tuple[pl.DataFrame, dict[int, InputError]]:
        """The spans that were added since the last call, and the fault of each row whose spans can't be trusted."""
        frames = [self._frame(shape, cells) for (shape, _), cells in self._cells.items()]
        faults, self._faults = self._faults, {}
        self._cells.clear()
        if not frames:
            return pl.DataFrame(schema=WRITTEN_SCHEMA), faults
        spans = pl.concat(frames, how="diagonal_relaxed")
        if not spans["document"].is_sorted():
            spans = spans.sort("document", maintain_order=True)

        backwards = spans.filter(spans["end"] < spans["start"])
        for row, start, end in backwards.select("document", "start", "end").iter_rows():
            cause = f"has a span that ends at {end}, before its start at {start}"
            faults.setdefault(row, InputError(cause, "Give the end, not the length."))
        if faults:
            spans = spans.filter(~pl.col("document").is_in(list(faults)))
        for label, row in spans.select("label", "document").filter(pl.col("label").is_first_distinct()).iter_rows():
            self.labels.setdefault(label, row)
        return spans, faults

    def _keep(self, columns: SpanColumns, documents: Array) -> None:
        self.shapes.setdefault(columns.shape, int(documents[0]))
        cells = self._cells[columns.shape, tuple(columns.parts)]
        cells.documents.append(documents)
        for name, values in columns.parts.items():
            cells.parts[name] += values
        if self.keeps_fields:
            cells.fields.add(columns.items, columns.other_keys)

    def _frame(self, shape: Shape, cells: _Cells) -> pl.DataFrame:
        documents, parts = np.concatenate(cells.documents), cells.parts
        columns = {"document": pl.Series(documents), "label": strings(parts["label"])}
        columns |= {name: pl.Series(parts[name], dtype=pl.Int64) for name in ("start", "end") if name in parts}
        if "score" in parts:
            columns["score"] = pl.Series(parts["score"], dtype=pl.Float64).fill_nan(None)
        if "quote" in parts and shape.is_finding:
            columns[QUOTE] = strings(parts["quote"]).fill_null("")
        elif "quote" in parts:
            columns[QUOTE] = strings(parts["quote"]).replace("", None)
            self.has_quotes |= columns[QUOTE].count() > 0
        if shape.pieces:
            columns[PER_TOKEN] = pl.repeat(shape.per_token, len(documents), eager=True)
        if "piece" in parts:
            columns[IS_LATER_PIECE] = strings(parts["piece"]).str.contains("(?s)^##.")
        fields = cells.fields.columns(span_name)
        self.fields.add(fields)
        return conformed(pl.DataFrame(columns), WRITTEN_SCHEMA).hstack(fields)
