"""Gathers some thousands of documents into the frames of one part of a file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

import polars as pl

from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.spans.fields import FieldCells, document_name, scalars, strings
from presidio_map.read.spans.parse import DocumentParser
from presidio_map.read.spans.rulers import TOKEN_BREAK
from presidio_map.read.spans.runs import DocumentRun, characters
from presidio_map.read.spans.written import WrittenSpans

TOKENS = "\0tokens"
OUTPUT = "\0output"

# A part ends once it has so many of any of these.
_PART_DOCUMENTS = 10_000
_PART_CHARACTERS = 1_500_000
_PART_SPANS = 30_000
_KEYS = ("id", "position", "line", "variant", "digest", "annotator")
_KEPT = (*_KEYS, "place", "record", "skipped", "text", "output", "tokens")


class Part:
    """`first` is the row of its first document. `faults` has the side to blame for each bad row, and why."""

    def __init__(self, first: int, parser: DocumentParser, spans: Mapping[Side, WrittenSpans]) -> None:
        self.first = first
        self.faults: dict[int, tuple[Side, InputError]] = {}
        self._parser, self._spans = parser, spans
        self._cells: dict[str, list[Any]] = {name: [] for name in _KEPT}
        self._lacks: dict[Side, list[bool]] = {side: [] for side in spans}
        self._fields = FieldCells()
        self._characters = self._span_count = 0

    def __len__(self) -> int:
        return len(self._cells["place"])

    @property
    def is_full(self) -> bool:
        return len(self) >= _PART_DOCUMENTS or self._characters >= _PART_CHARACTERS or self._span_count >= _PART_SPANS

    def add(self, run: DocumentRun) -> None:
        first = self.first + len(self)
        for name, cells in self._cells.items():
            cells += _joined_tokens(run[name]) if name == "tokens" else run[name]
        self._characters += characters(run)

        span_counts = []
        for side, written in self._spans.items():
            lists = run[side.value]
            self._lacks[side] += [spans is None for spans in lists]
            if any(run["skipped"]):
                lists = [None if skipped else spans for spans, skipped in zip(lists, run["skipped"], strict=True)]
            span_counts.append(written.add([spans or () for spans in lists], first) if any(lists) else 0)
        self._span_count += max(span_counts)

        keys = dict.fromkeys(chain.from_iterable(dict.fromkeys(map(tuple, run["fields"]))))
        self._fields.add(run["fields"], [key for key in keys if key not in self._parser.used_keys])
        if any(run["fault"]):
            for row, (fault, skipped) in enumerate(zip(run["fault"], run["skipped"], strict=True), first):
                if fault is not None and not skipped:
                    self.faults[row] = fault

    def take_spans(self) -> dict[Side, pl.DataFrame]:
        frames = {}
        for side, written in self._spans.items():
            frames[side], faults = written.take()
            blamed = Side.PREDICTED if self._parser.side is Side.PREDICTED else side
            for row, fault in faults.items():
                if row not in self.faults or blamed is Side.GOLD:
                    self.faults[row] = (blamed, fault)
        return frames

    def skipped(self) -> Counter[str]:
        """The number of documents that were skipped for each reason."""
        return Counter(filter(None, self._cells["skipped"]))

    def texts(self) -> pl.Series:
        return strings(self._cells["text"]).alias("text")

    def other_texts(self) -> list[pl.Series]:
        return [scalars(self._cells["tokens"]).alias(TOKENS), scalars(self._cells["output"]).alias(OUTPUT)]

    def fields(self, texts: pl.Series) -> list[pl.Series]:
        return self._fields.columns(document_name, texts)

    def index(self, texts: pl.Series) -> pl.DataFrame:
        columns = {name: scalars(self._cells[name]) for name in _KEYS}
        columns |= {name: pl.Series(self._cells[name], dtype=pl.UInt32) for name in ("place", "record")}
        columns["is_skipped"] = pl.Series(list(map(bool, self._cells["skipped"])))
        columns |= {f"lacks {side.value}": pl.Series(lacks) for side, lacks in self._lacks.items()}
        columns["text_hash"] = (
            texts.hash().set(texts.is_null(), None) if texts.count() else scalars(self._cells["text"])
        )
        return pl.DataFrame(columns)


def _joined_tokens(lists: Sequence[Sequence[str] | None]) -> Sequence[str | None]:
    return [None if tokens is None else TOKEN_BREAK.join(tokens) for tokens in lists]
