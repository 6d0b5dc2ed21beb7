"""The plain fields of records and of gold spans, as columns that scores can be sliced by."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import repeat
from types import NoneType
from typing import Any

import polars as pl

from presidio_map.read.columns import Side
from presidio_map.read.formats.frames import column_of
from presidio_map.read.limits import MAX_LABEL_LENGTH
from presidio_map.read.records import storable
from presidio_map.read.spans.layout import SPANS_IN_TEXT

LABELS = {Side.GOLD: "annotation", Side.PREDICTED: "prediction"}
OPENS = {Side.GOLD: "opens_annotation", Side.PREDICTED: "opens_prediction"}  # true on a span's first token
OWN_ID = "\0id"  # a record's field `id`, which token rows have beside `sentence_id`
MAX_FIELDS = 100
_NESTED = (dict, list, tuple, bytes)
_SPAN_NAMES = {"document", "start", "end", "label", "score"}
_TOKEN_NAMES = {"sentence_id", "token", "start", "end", "score", "count", *LABELS.values(), *OPENS.values()}
_DOCUMENT_NAMES = {"document", "text", *_TOKEN_NAMES}


def strings(cells: Sequence[str | None]) -> pl.Series:
    try:
        return pl.Series(cells, dtype=pl.String)
    except UnicodeEncodeError:
        return pl.Series([cell and storable(cell) for cell in cells], dtype=pl.String)


def scalars(cells: Sequence[Any]) -> pl.Series:
    """Of the one type that the cells have, or else as text. A column with no value has the type Null."""
    kinds = set(map(type, cells)) - {NoneType}
    if not kinds:
        return pl.repeat(None, len(cells), eager=True)
    if kinds == {str}:
        return strings(cells)
    if kinds == {int}:
        with suppress(OverflowError, TypeError):
            return pl.Series(cells, dtype=pl.Int64)
    if kinds == {int, float} and all(abs(cell or 0) < 2**53 for cell in cells):
        return pl.Series(cells, dtype=pl.Float64, strict=False)
    return column_of(cells)


class FieldCells:
    """Gathers the fields of records or of spans. One is repeated on every token, so texts and lists stay behind."""

    def __init__(self) -> None:
        self._cells: dict[Any, list[Any]] = {}
        self._count = 0

    def add(self, objects: Sequence[Mapping[Any, Any]], keys: Sequence[Any]) -> None:
        for key in keys:
            if key in self._cells or len(self._cells) < 2 * MAX_FIELDS:
                cells = self._padded(self._cells.setdefault(key, []))
                cells += _without_long_values([one.get(key) for one in objects])
        self._count += len(objects)

    def columns(self, name_of: Callable[[str], str], texts: pl.Series | None = None) -> list[pl.Series]:
        columns: dict[str, pl.Series] = {}
        for key, cells in self._cells.items():
            column = scalars(self._padded(cells))
            if column.dtype == pl.String:
                is_no_field = column.str.contains(f"^(?:{SPANS_IN_TEXT.pattern})")
                if texts is not None:
                    is_no_field |= column.eq_missing(texts)
                column = column.set(is_no_field.fill_null(False), None)
            if column.count():
                name = name_of(storable(str(key)))
                columns.setdefault(name, column.alias(name))
        return list(columns.values())

    def _padded(self, cells: list[Any]) -> list[Any]:
        cells += repeat(None, self._count - len(cells))
        return cells


def _without_long_values(cells: list[Any]) -> list[Any]:
    kinds = set(map(type, cells))
    if any(issubclass(kind, _NESTED) for kind in kinds):
        cells = [None if isinstance(cell, _NESTED) else cell for cell in cells]
    if str in kinds:
        cells = [None if type(cell) is str and len(cell) > MAX_LABEL_LENGTH else cell for cell in cells]
    return cells


def document_name(key: str) -> str:
    if key == "id":
        return OWN_ID
    return f"document_{key}" if key in _DOCUMENT_NAMES or _is_unsafe(key) else key


def span_name(key: str) -> str:
    return f"span_{key}" if key in _SPAN_NAMES or _is_unsafe(key) else key


def _is_unsafe(name: str) -> bool:
    """Polars reads `*` and `^a$` as patterns, and our own hidden columns start with a NUL."""
    return name in ("", "*") or name.startswith(("^", "\0"))


class FieldTally:
    """The fields of a whole file, from those of its parts."""

    def __init__(self) -> None:
        self._values: Counter[str] = Counter()
        self._kinds: dict[str, pl.DataType] = {}

    def add(self, columns: Sequence[pl.Series]) -> None:
        for column in columns:
            self._values[column.name] += column.count()
            self._kinds[column.name] = common_type(self._kinds.get(column.name, column.dtype), column.dtype)

    @property
    def schema(self) -> dict[str, pl.DataType]:
        """The commonest fields first."""
        return {name: self._kinds[name] for name, _ in self._values.most_common(MAX_FIELDS)}


def common_type(one: pl.DataType, other: pl.DataType) -> pl.DataType:
    if one == other:
        return one
    return pl.Float64() if one.is_numeric() and other.is_numeric() else pl.String()


def conformed(frame: pl.DataFrame, schema: Mapping[str, pl.DataType]) -> pl.DataFrame:
    """Just the schema's columns, in its types. One that the frame lacks is null."""
    have = {column.name: column for column in frame.get_columns()}
    columns = [
        have[name].cast(kind) if name in have else pl.Series(name, dtype=kind).clear(frame.height)
        for name, kind in schema.items()
    ]
    return pl.DataFrame(columns)
