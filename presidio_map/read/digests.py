"""Digests of what a dataset holds, however it was saved. They are stored, so their form must never change.

Each document is spelled as bytes and hashed with SHA-256. The documents' hashes are added up, so their order makes no
difference. In a token table a document is a sentence. Where that would take long, the rows are hashed in their order.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import pairwise
from typing import Any

import numpy as np
import polars as pl

from presidio_map._util.digests import text_digest
from presidio_map.core.lock import ROWS, SENTENCES, SPANS, Digests, GoldDigest, field_key
from presidio_map.core.tags import is_outside
from presidio_map.read.dataset import Dataset
from presidio_map.read.failures import reading

MOST_ROWS_BY_SENTENCE = 500_000
BATCH_ROWS = 200_000
_SPAN = ("start", "end", "label")
_DOCUMENT, _INDEX = "\0document", "\0index"


def digests_of(dataset: Dataset) -> Digests | None:
    """None for a table of counts, which has nothing to tell beyond them."""
    if dataset.is_counts:
        return None
    with reading(dataset.name):
        if dataset.is_spans:
            return _of_spans(dataset)
        table = _TokenTable(dataset)
        is_small = sum(dataset.pairs.values()) <= MOST_ROWS_BY_SENTENCE
        return table.by_sentence() if dataset.has_tokens and dataset.has_sentences and is_small else table.by_row()


def _of_spans(dataset: Dataset) -> Digests:
    """A document's gold is its text and its spans. Two files may number it differently, so its id is no part of it."""
    gold, predictions = _Sum(), _Sum()
    fields: dict[str, _Sum] = defaultdict(_Sum)
    for batch in dataset.span_batches():
        number = (pl.col("document") - batch.first).alias(_DOCUMENT)
        documents, spans, found = (rows.with_columns(number) for rows in (batch.documents, batch.gold, batch.predicted))
        count = documents.height
        hashes = gold.add(_text_hashes(documents["text"]), _by_document(spans, _SPAN, count))
        findings = _by_document(found, sorted(batch.predicted.drop("document").columns), count)
        predictions.add(hashes, _by_document(documents, ["id"], count), findings)
        for name in dataset.gold_fields:
            fields[name].add(hashes, _by_document(spans, [*_SPAN, name], count))
        for name in dataset.document_fields:
            fields[name].add(hashes, _by_document(documents, [name], count))
    return Digests(SPANS, _gold_digest(gold, fields, dataset.gold_fields), str(predictions))


class _TokenTable:
    """A column is a field of the spans if it is blank on all plain text. Any other may be the model's own."""

    def __init__(self, dataset: Dataset) -> None:
        self._dataset = dataset
        self._gold = ["annotation", "token"] if dataset.has_tokens else ["annotation"]
        self._predicted = ["prediction", "score"] if dataset.has_scores else ["prediction"]
        self._is_gold = _is_label("annotation", {cell for cell, _ in dataset.pairs})
        self._is_predicted = _is_label("prediction", {cell for _, cell in dataset.pairs})
        schema = dataset.rows().collect_schema()
        taken = {*self._gold, *self._predicted, "sentence_id"}
        self._fields = [name for name, kind in schema.items() if name not in taken and _is_plain(kind)]
        self._span_fields = set(self._fields)

    def by_sentence(self) -> Digests:
        sentence = pl.col("sentence_id").rle_id().alias(_DOCUMENT)
        index = pl.int_range(pl.len()).over(_DOCUMENT).alias(_INDEX)
        rows = self._dataset.collect(self._rows(sentence, pl.col("sentence_id"))).with_columns(index)
        texts = rows.group_by(_DOCUMENT, maintain_order=True).agg(pl.col("token").fill_null("").str.join("\0"))
        count = texts.height
        spans, found = rows.filter(self._is_gold), rows.filter(self._is_predicted)
        gold, predictions = _Sum(), _Sum()
        hashes = gold.add(_text_hashes(texts["token"]), _by_document(spans, [_INDEX, "annotation"], count))
        predictions.add(hashes, _by_document(found, ["sentence_id", _INDEX, *self._predicted], count))
        fields: dict[str, _Sum] = defaultdict(_Sum)
        for name in self._fields:
            fields[name].add(hashes, _by_document(spans, [_INDEX, name], count))
        self._look_at_plain_text(rows)
        return Digests(SENTENCES, _gold_digest(gold, fields, self._span_fields), str(predictions))

    def by_row(self) -> Digests:
        gold, predictions = _Columns(), _Columns()
        fields: dict[str, _Columns] = defaultdict(_Columns)
        for rows in self._rows().collect_batches(chunk_size=BATCH_ROWS, engine="streaming"):
            is_gold, is_predicted = rows.select(self._is_gold, self._is_predicted)
            spans = rows.drop(self._predicted).filter(is_gold)
            gold.add(is_gold, spans[self._gold])
            predictions.add(is_predicted, rows[self._predicted].filter(is_predicted))
            for name in self._fields:
                fields[name].add(is_gold, spans[[name]])
            self._look_at_plain_text(rows)
        return Digests(ROWS, _gold_digest(gold, fields, self._span_fields), str(predictions))

    def _rows(self, *more: pl.Expr) -> pl.LazyFrame:
        return self._dataset.rows().select(pl.selectors.by_name(*self._gold, *self._predicted, *self._fields), *more)

    def _look_at_plain_text(self, rows: pl.DataFrame) -> None:
        """Blank is with no letter or digit, as `-` and `_`. Scoring always takes `entity_id` for the gold's."""
        for name in self._span_fields - {"entity_id"}:
            cells = rows.filter(~self._is_gold)[name].unique()
            if _as_text(cells).str.contains(r"[\pL\pN]").any():
                self._span_fields.remove(name)


def _is_label(column: str, cells: Iterable[str]) -> pl.Expr:
    is_not_plain = [pl.col(column) != cell for cell in cells if is_outside(cell)]
    return pl.all_horizontal(is_not_plain or pl.col(column).is_not_null())


def _is_plain(kind: pl.DataType) -> bool:
    return not (kind.is_nested() or kind.is_object() or kind == pl.Binary)


class _Sum:
    """Of SHA-256 hashes, as four numbers that wrap round at 64 bits."""

    def __init__(self) -> None:
        self._total = np.zeros(4, "<u8")

    def add(self, *parts: Iterable[bytes]) -> list[bytes]:
        """Each of `parts` has some bytes for every document. Returns the documents' own hashes."""
        hashes = [sha256(document).digest() for document in map(b"".join, zip(*parts, strict=True))]
        self._total += np.frombuffer(b"".join(hashes), "<u8").reshape(-1, 4).sum(axis=0)
        return hashes

    def __str__(self) -> str:
        return text_digest(self._total.tobytes().hex())


class _Columns:
    """Of some rows of a table. Each column has a hash, so it makes no difference where the batches were cut."""

    def __init__(self) -> None:
        self._places = sha256()
        self._columns: dict[str, Any] = defaultdict(sha256)

    def add(self, is_taken: pl.Series, taken: pl.DataFrame) -> None:
        self._places.update(is_taken.to_numpy().tobytes())
        for cells in taken if taken.height else ():
            self._columns[cells.name].update(_joined(_as_text(cells), "\0") + b"\0")

    def __str__(self) -> str:
        return text_digest("".join(each.hexdigest() for each in (self._places, *self._columns.values())))


def _gold_digest(gold: object, fields: Mapping[str, object], span_fields: Iterable[str]) -> GoldDigest:
    of_spans = "".join(f"{name}\0{fields[name]}" for name in sorted(span_fields))
    by_key: dict[str, str] = defaultdict(str)
    for name in sorted(fields):
        by_key[field_key(name)] += str(fields[name])
    return GoldDigest(str(gold), text_digest(of_spans) if of_spans else None, dict(sorted(by_key.items())))


def _text_hashes(texts: pl.Series) -> list[bytes]:
    return [sha256(text).digest() for text in texts.fill_null("").cast(pl.Binary)]


def _by_document(rows: pl.DataFrame, names: Sequence[str], count: int) -> list[bytes]:
    """For each document, these cells of its rows, with a NUL after each. The rows are sorted by that spelling."""
    cells = [pl.lit(_as_text(rows[name])) for name in names]
    line = pl.concat_str(*cells, pl.lit(""), separator="\0")
    documents, lines = rows.select(_DOCUMENT, line=line).sort(_DOCUMENT, "line")
    first_lines = np.searchsorted(documents.to_numpy(), np.arange(count + 1))
    offsets = np.concatenate([[0], np.cumsum(lines.str.len_bytes().to_numpy(), dtype=np.int64)])
    joined = _joined(lines, "")
    return [joined[start:end] for start, end in pairwise(offsets[first_lines].tolist())]


def _as_text(cells: pl.Series) -> pl.Series:
    """How Polars spells a fraction or a date may change, so those are spelled by their bits."""
    if cells.dtype.is_float():
        numbers = cells.cast(pl.Float64).fill_nan(None)
        cells = pl.Series(numbers.to_numpy().view(np.int64)).set(numbers.is_null(), None)
    elif cells.dtype.is_temporal():
        cells = cells.to_physical()
    text = cells.cast(pl.String)
    return text.fill_null("") if text.has_nulls() else text


def _joined(cells: pl.Series, separator: str) -> bytes:
    joined: bytes = cells.str.join(separator).cast(pl.Binary).item()
    return joined
