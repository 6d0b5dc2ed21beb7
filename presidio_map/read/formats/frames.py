"""Frames in memory. A pandas frame is converted without pyarrow, which its user may not have."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy
import polars as pl

from presidio_map.errors import InputError
from presidio_map.read.columns import label_candidates
from presidio_map.read.failures import reading
from presidio_map.read.formats.input_format import Contents
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records, storable, table_records
from presidio_map.read.table import Table, numbered

NAME = "the frame"
_SCALARS = (str, int, float, type(None))
_ROWS_AT_A_TIME = 100


def is_pandas(frame: Any) -> bool:
    return any(kind.__module__.startswith("pandas") and kind.__name__ == "DataFrame" for kind in type(frame).__mro__)


def snapshot(frame: Any) -> Any:
    """The frame as it is now, whatever its owner does to it later."""
    if isinstance(frame, pl.DataFrame | pl.LazyFrame):
        return frame.clone()
    if not is_pandas(frame):
        raise InputError(f"results must be a Polars or pandas DataFrame, not {type(frame).__name__}")
    for name, times in Counter(map(str, frame.columns)).items():
        if times > 1:
            raise InputError(f"has the column `{name}` twice", "Rename or drop one of them.", file=NAME)
    return frame.copy()


def frame_contents(frame: Any, options: ReadOptions) -> Contents:
    if is_pandas(frame):
        records = Records(NAME, "pandas frame", read=partial(_pandas_rows, frame))
        return Contents(records, partial(_pandas_table, frame, options))
    with reading(NAME):
        frame.collect_schema()
    table = Table(NAME, "Polars frame", numbered(frame.lazy()))
    return Contents(table_records(table), lambda: table)


def _pandas_rows(frame: Any) -> Iterator[tuple[int, Any]]:
    """Straight from the frame, since spans in a pandas frame are Python objects."""
    for start in range(0, len(frame), _ROWS_AT_A_TIME):
        columns = _columns(frame.iloc[start : start + _ROWS_AT_A_TIME])
        rows = zip(*columns.values(), strict=True)
        for number, row in enumerate(rows, start + 1):
            yield number, dict(zip(columns, map(plain, row), strict=True))


def _pandas_table(frame: Any, options: ReadOptions) -> Table:
    columns = _columns(frame)
    labels = {name: _series(columns[name], keep_lists=True) for name in label_candidates(columns, options)}
    # Beside a label a row, a list is no part of the results, and may be an embedding.
    keep_lists = any(cells.dtype == pl.List for cells in labels.values())
    converted = {name: labels[name] if name in labels else _series(columns[name], keep_lists) for name in columns}
    return Table(NAME, "pandas frame", numbered(pl.LazyFrame(converted)))


def _columns(frame: Any) -> dict[str, Any]:
    """The frame's columns, after the levels of its index that have a name."""
    columns = {}
    for level, name in enumerate(frame.index.names):
        if name is not None and name not in frame:
            columns[str(name)] = frame.index.get_level_values(level)
    return columns | {str(name): cells for name, cells in frame.items()}


def _series(cells: Any, keep_lists: bool) -> pl.Series:

    is_numeric = isinstance(cells.dtype, numpy.dtype) and cells.dtype.kind in "biuf" and cells.dtype.itemsize <= 8
    if is_numeric:
        return pl.Series(cells.to_numpy(), nan_to_null=True)
    try:
        codes, distinct = cells.factorize()
    except (TypeError, ValueError, NotImplementedError):
        return _lists(cells) if keep_lists else _objects(len(cells))
    values = [plain(value) for value in distinct]
    values.append(None)  # a missing value has the code -1
    if any(isinstance(value, list) for value in values):
        return _lists([values[code] for code in codes])
    return column_of(values).gather(codes)


def column_of(values: Sequence[Any]) -> pl.Series:
    """Numbers or booleans if all the values are of one such type, and otherwise text."""
    kinds = {type(value) for value in values if value is not None}
    are_integers = kinds == {int} and all(abs(value or 0) < 2**63 for value in values)
    if are_integers or kinds in ({float}, {bool}):
        return pl.Series(values)
    texts = (None if value is None else storable(str(value)) for value in values)
    return pl.Series(texts, dtype=pl.String)


def _lists(cells: Any) -> pl.Series:
    """All the items get one type together, and are then cut into their lists again.

    cells   [1, 2]  None  ["x"]
    items   "1" "2" "x"
    start, length   0, 2   null   2, 1
    """
    cells = [plain(cell, depth=1) for cell in cells]
    items = [item for cell in cells if isinstance(cell, list) for item in cell]
    are_lists = all(isinstance(cell, list | None) for cell in cells)
    if not are_lists or not all(isinstance(item, _SCALARS) for item in items):
        return _objects(len(cells))
    lengths = pl.Series([None if cell is None else len(cell) for cell in cells], dtype=pl.Int64)
    bounds = pl.DataFrame({"start": lengths.cum_sum() - lengths, "length": lengths})
    all_items = pl.lit(column_of(items).implode()).first()
    return bounds.select(all_items.list.slice(pl.col("start"), pl.col("length"))).to_series()


def _objects(length: int) -> pl.Series:
    """Of other objects only the fact that they are objects matters here."""
    return pl.repeat(None, length, dtype=pl.Struct({"object": pl.Null}), eager=True)


def plain(value: Any, depth: int = 8) -> Any:
    """A cell in Python's own types, with None for every kind of missing value. It may even hold itself."""
    if isinstance(value, str):
        return value
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple) and depth:
        return [plain(item, depth - 1) for item in value]
    if isinstance(value, dict) and depth:
        return {key: plain(item, depth - 1) for key, item in value.items()}
    is_nan = isinstance(value, float) and value != value
    is_missing = is_nan or type(value).__name__ in ("NAType", "NaTType")
    return None if is_missing else value
