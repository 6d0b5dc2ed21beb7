"""Some documents with one side's spans, as they were written, and where those lie under each unit."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map.errors import InputError
from presidio_map.read.spans.rulers import OffsetTable, ruler_of
from presidio_map.read.spans.written import QUOTE
from presidio_map.spans.line import Line
from presidio_map.spans.ranges import Array, Ranges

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
