"""Spans, as arrays. Their boundaries come from the raw labels, before any mapping."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from presidio_map.core.tags import Role
from presidio_map.scoring.spans.batches import Array, Batch, Codes, Rows, offset


@dataclass(frozen=True)
class Spans:
    """In the order of their starts. `first` and `last` are rows of a batch; `start` and `end` are in its units."""

    first: Array
    last: Array
    start: Array
    end: Array
    label: Array

    def __len__(self) -> int:
        return len(self.first)

    def __getitem__(self, chosen: Array) -> Spans:
        return Spans(*(column[chosen] for column in vars(self).values()))


def over_rows(batch: Batch, first: Array, last: Array, label: Array) -> Spans:
    return Spans(first, last, batch.start[first], batch.end[last], label)


def single_tokens(batch: Batch, labels: Array) -> Spans:
    rows = np.flatnonzero(labels)
    return over_rows(batch, rows, rows, labels[rows])


def runs(batch: Batch, keys: Array, breaks: Array | bool = False) -> Spans:
    """The runs of neighbouring rows with one key other than 0, which becomes their label. `breaks` start a new one."""
    opens = ~batch.follows | (keys != np.roll(keys, 1)) | breaks
    first = np.flatnonzero(opens & (keys != 0))
    return over_rows(batch, first, np.flatnonzero(np.roll(opens, -1) & (keys != 0)), keys[first])


def overlapping(a_start: Array, a_end: Array, b_start: Array, b_end: Array) -> tuple[Array, Array]:
    """Every pair of an interval of a and one of b that share a part, as two indices. b is in order of start."""
    low = np.searchsorted(np.maximum.accumulate(b_end), a_start, "right")
    many = np.maximum(np.searchsorted(b_start, a_end) - low, 0)
    a = np.repeat(np.arange(len(many)), many)
    b = np.arange(len(a)) + (low + many - np.cumsum(many))[a]
    is_shared = b_end[b] > a_start[a]
    return a[is_shared], b[is_shared]


def outside_of(batch: Batch, spans: Spans, is_gone: Array) -> Spans:
    """What is left of spans once some rows are `O`, as in an export."""
    kept = runs(batch, ~is_gone)
    index, other = overlapping(spans.first, spans.last + 1, kept.first, kept.last + 1)
    own, run = spans[index], kept[other]
    first, last = np.maximum(own.first, run.first), np.minimum(own.last, run.last)
    pieces = Spans(first, last, np.maximum(own.start, run.start), np.minimum(own.end, run.end), own.label)
    return pieces[np.argsort(pieces.start, kind="stable")]


def merged(batch: Batch, spans: Spans, entities: Array) -> tuple[Spans, Array]:
    """Neighbours of one entity joined, and for each old span the index of its new one."""
    if not len(spans):
        return spans, spans.first
    order = np.argsort(entities[spans.label], kind="stable")
    parts = spans[order]
    apart = entities[parts.label] * (batch.position[-1] + 2)  # so that two entities' spans are never neighbours
    reach = np.maximum.accumulate(batch.position[parts.last] + apart)
    opens = np.concatenate([[True], (batch.position[parts.first] + apart)[1:] > reach[:-1] + 1])
    heads = np.flatnonzero(opens)
    last, end = (np.maximum.reduceat(ends, heads) for ends in (parts.last, parts.end))
    whole = replace(parts[heads], last=last, end=end)
    by_start = np.argsort(whole.start, kind="stable")
    return whole[by_start], np.argsort(by_start)[np.cumsum(opens) - 1][np.argsort(order)]


class _Grammar:
    """What each cell of a column does to a span.

    The column's own tags say what is well formed: with no end tag in it, a span must open with `B`; with end tags it
    must close with one, and open with `B` if the column has those too.
    """

    def __init__(self, codes: Codes) -> None:
        is_plain, has_ends = codes.has_role(None), codes.has_role(Role.END).any()
        self.label = codes.label
        self.begins, self.ends = codes.has_role(Role.BEGIN, Role.SINGLE), codes.has_role(Role.END, Role.SINGLE)
        self.may_open = self.begins | is_plain | (has_ends and not self.begins.any())
        self.may_close = self.ends | is_plain | (not has_ends)


class TagReader:
    """Spans from position tags or, with none, from runs of one label. `strays` counts ill-formed ones by side."""

    def __init__(self, rows: Rows, is_strict: bool) -> None:
        self.is_strict, self.grammars = is_strict, {"gold": _Grammar(rows.gold), "predicted": _Grammar(rows.predicted)}
        self.strays: Counter[str] = Counter()

    def read(self, batch: Batch) -> tuple[Spans, Spans]:
        return self._side(batch, batch.gold, "gold"), self._side(batch, batch.predicted, "predicted")

    def _side(self, batch: Batch, cells: Array, side: str) -> Spans:
        it = self.grammars[side]
        spans = runs(batch, it.label.take(cells), it.begins.take(cells) | np.roll(it.ends.take(cells), 1))
        is_sound = it.may_open.take(cells[spans.first]) & it.may_close.take(cells[spans.last])
        self.strays[side] += len(spans) - int(is_sound.sum())
        return spans[is_sound] if self.is_strict else spans


class OffsetReader:
    """Spans from the offsets of span input."""

    def __init__(self, rows: Rows) -> None:
        self.strays: Counter[str] = Counter()
        gold, predicted = rows.results.spans(rows.min_score)
        documents = rows.sentence_ids.to_frame("sentence_id").with_row_index("sentence")
        self.gold, self.predicted = _lined(gold, documents, rows.gold), _lined(predicted, documents, rows.predicted)

    def read(self, batch: Batch) -> tuple[Spans, Spans]:
        return _within(batch, *self.gold), _within(batch, *self.predicted)


def _lined(spans: pl.DataFrame, documents: pl.DataFrame, codes: Codes) -> tuple[Array, Array, Array]:
    spans = spans.join(documents, "sentence_id").with_columns(codes.encode(pl.col("label")))
    spans = spans.filter(codes.is_labelled(pl.col("label"))).sort("sentence", "start", "end", "label")
    sentence, start, end, cell = (spans[name].to_numpy() for name in ("sentence", "start", "end", "label"))
    return offset(sentence, start), offset(sentence, end), codes.label[cell]


def _within(batch: Batch, start: Array, end: Array, label: Array) -> Spans:
    own = slice(*np.searchsorted(start, [batch.start[0], batch.end[-1]]))
    first, last = np.searchsorted(batch.end, start[own], "right"), np.searchsorted(batch.start, end[own]) - 1
    return Spans(first, last, start[own], end[own], label[own])
