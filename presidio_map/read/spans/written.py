"""One side's spans of some documents, as a frame. Offsets and labels are still as the file has them."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import numpy as np
import polars as pl

from presidio_map.errors import InputError
from presidio_map.read.spans.catalog import Shape, SideSettings
from presidio_map.read.spans.fields import FieldCells, FieldTally, conformed, span_name, strings
from presidio_map.read.spans.items import ItemReader, SpanColumns
from presidio_map.read.spans.rulers import OffsetTable, ruler_of
from presidio_map.spans.batch import PREDICTED_SCHEMA
from presidio_map.spans.line import Line
from presidio_map.spans.ranges import Array, Ranges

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


NO_ROW = -1
_FIX = "Offsets count from 0 in the very same text, and the end is exclusive."


@dataclass(frozen=True)
class TextsWithSpans:
    """`spans` numbers these documents from 0. `rows` has each one's row in the file that the spans came from.

    `outputs` has each document's tagged or redacted text, if any. An output is judged by what it leaves of each gold
    span, so `gold` comes with it: as in a `SpanBatch`, but with these documents' numbers.
    """

    line: Line
    rows: Array
    spans: pl.DataFrame
    tokens: pl.Series
    outputs: pl.Series | None = None
    gold: pl.DataFrame | None = None

    @property
    def with_offsets(self) -> pl.DataFrame:
        return self.spans.drop_nulls("start")

    def ruler(self, unit: str) -> OffsetTable:
        tokens: Sequence[str | None] = self.tokens.to_list()
        return ruler_of(self.line, unit, tokens)

    def head(self, documents: int) -> TextsWithSpans:
        spans = self.spans.filter(pl.col("document") < documents)
        return TextsWithSpans(Line(self.line.texts[:documents]), self.rows[:documents], spans, self.tokens[:documents])


@dataclass(frozen=True)
class SpanPoints:
    """Where the spans that have offsets lie. `misfits` says what is wrong in each document where something is."""

    ranges: Ranges
    misfits: dict[int, InputError]


def place(marked: TextsWithSpans, unit: str, checks_quotes: bool = True) -> SpanPoints:
    spans = marked.with_offsets
    documents = spans["document"].to_numpy()
    ranges, fits = marked.ruler(unit).points(documents, Ranges.of(spans))
    agrees = _agree_with_quotes(marked.line, ranges, spans[QUOTE]) if checks_quotes else fits
    wrong = np.flatnonzero(~(fits & agrees))
    _, firsts = np.unique(documents[wrong], return_index=True)
    misfits = {}
    for index in wrong[firsts].tolist():
        where = f"from {spans['start'][index]} to {spans['end'][index]}"
        cause = f"whose quote is not the text {where}" if fits[index] else f"{where} that doesn't fit its text"
        misfits[int(documents[index])] = InputError(f"has a span {cause}", _FIX)
    return SpanPoints(ranges, misfits)


def _agree_with_quotes(line: Line, ranges: Ranges, quotes: pl.Series) -> Array:
    agrees = np.ones(len(quotes), bool)
    quoted = quotes.is_not_null().to_numpy()
    if quoted.any():
        written, spanned = quotes.drop_nulls().to_list(), line.slices(ranges[quoted])
        if written != spanned:
            agrees[quoted] = list(map(_agrees, written, spanned))
    return agrees


def _agrees(quote: str, text: str) -> bool:
    """Letter case and spaces aside. Label Studio writes a quote's line break as a backslash and an n."""
    return quote == text or _bare(text) in (_bare(quote), _bare(quote.replace("\\n", "\n")))


def _bare(text: str) -> str:
    return unicodedata.normalize("NFC", "".join(text.split()).casefold())
