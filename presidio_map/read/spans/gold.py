"""The gold's documents and spans, checked and cut into batches. Any number of models may share them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np
import polars as pl

from presidio_map.read.columns import Side
from presidio_map.read.known_labels import KnownLabels
from presidio_map.read.options import UNITS
from presidio_map.read.spans.fields import conformed
from presidio_map.read.spans.file import DOCUMENTS_PART, ROW, SPANS_PART, TOKENS, SpanFile, Spool
from presidio_map.read.spans.side import SideReader, read_side
from presidio_map.read.spans.written import TextsWithSpans, place
from presidio_map.spans.line import Line


class GoldSpans:
    """A batch is a part of the file, without the documents that are skipped or bad."""

    def __init__(self, file: SpanFile, is_label: KnownLabels) -> None:
        self.file, self.is_label = file, is_label
        self.fields = file.fields.schema
        self.span_fields = file.spans[Side.GOLD].fields.schema
        self._ids = own_ids(file.index)
        has_text = read_side(file, Side.GOLD, partial(_marked_parts, file), is_label, self._read)
        self.reader.check_labels()
        if not len(self) and file.bad[Side.GOLD]:
            row, fault = min(file.bad[Side.GOLD].items())
            raise file.error(f"{fault.cause}, and no record is sound", fault.fix, row)
        if not has_text:
            raise file.records.error("has no document with any text to score", "Check the step that wrote it.")

    def __len__(self) -> int:
        return self._firsts[-1]

    @property
    def batch_count(self) -> int:
        return len(self._parts)

    @property
    def has_own_ids(self) -> bool:
        return self._ids is not None

    @property
    def id_type(self) -> pl.DataType:
        return pl.Int64() if self._ids is None else self._ids.dtype

    def documents(self, batch: int) -> pl.DataFrame:
        """`document`, `id`, `text`, each one's row in the file, its own tokens and its fields."""
        documents = _kept_documents(self.file, self._parts[batch])
        numbers = pl.int_range(self._firsts[batch], self._firsts[batch + 1], eager=True)
        ids = numbers if self._ids is None else self._ids.gather(documents[ROW])
        schema = {"text": pl.String(), ROW: pl.Int64(), TOKENS: pl.String(), **self.fields}
        return pl.DataFrame({"document": numbers, "id": ids}).hstack(conformed(documents, schema))

    def first_of(self, batch: int) -> int:
        return self._firsts[batch]

    def spans(self, batch: int) -> pl.DataFrame:
        return self._spans.frame(batch, 0)

    def _read(self, reader: SideReader) -> bool:
        """Returns whether any document has text."""
        self.reader = reader
        self._spans = Spool(self.file.records.name)
        self._parts: list[int] = []  # the part of the file that each batch is from
        self._firsts = [0]  # the number of each batch's first document, and then the number of documents
        has_text = False
        for part in range(len(self.file.spool)):
            marked = _marked(self.file, part)
            if marked is not None:
                self._add(part, marked)
                has_text = has_text or not marked.line.string.isspace()
        return has_text

    def _add(self, part: int, marked: TextsWithSpans) -> None:
        spans = self.reader.read(marked).drop("score")
        is_kept = ~np.isin(marked.rows, list(self.file.bad[Side.GOLD]))
        if not is_kept.any():
            return
        numbers = len(self) + np.cumsum(is_kept) - 1
        self._spans.append([spans.with_columns(document=numbers[spans["document"].to_numpy()])])
        self._parts.append(part)
        self._firsts.append(len(self) + int(is_kept.sum()))


def own_ids(index: pl.DataFrame) -> pl.Series | None:
    """An id for each row, if every document that counts has a different one."""
    ids = index["id"]
    if index["annotator"].count():
        with_annotator = pl.concat_str("id", "annotator", separator="/")
        ids = index.select(with_annotator.fill_null(pl.col("id").cast(pl.String))).to_series()
    counted = ids.filter(~index["is_skipped"])
    if counted.dtype == pl.Null or counted.has_nulls() or counted.n_unique() < len(counted):
        return None
    return ids


def misfits_of(file: SpanFile) -> int:
    """How many documents have gold that doesn't fit, under the unit that explains the most."""
    return min(sum(len(place(marked, unit).misfits) for marked in _marked_parts(file)) for unit in UNITS)


def _marked_parts(file: SpanFile) -> Iterator[TextsWithSpans]:
    parts = (_marked(file, part) for part in range(len(file.spool)))
    return (marked for marked in parts if marked is not None)


def _marked(file: SpanFile, part: int) -> TextsWithSpans | None:
    documents = _kept_documents(file, part)
    if documents.is_empty():
        return None
    rows = documents[ROW].to_numpy()
    spans = conformed(file.spool.frame(part, SPANS_PART[Side.GOLD]), file.spans[Side.GOLD].schema)
    spans = spans.filter(np.isin(spans["document"].to_numpy(), rows))
    spans = spans.with_columns(document=np.searchsorted(rows, spans["document"].to_numpy()))
    return TextsWithSpans(Line(documents["text"]), rows, spans, documents[TOKENS])


def _kept_documents(file: SpanFile, part: int) -> pl.DataFrame:
    documents = file.spool.frame(part, DOCUMENTS_PART)
    is_skipped = file.index["is_skipped"].slice(file.part_starts[part], documents.height)
    if file.bad[Side.GOLD]:
        is_skipped |= documents[ROW].is_in(list(file.bad[Side.GOLD]))
    return documents.filter(~is_skipped) if is_skipped.any() else documents
