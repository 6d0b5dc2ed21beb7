"""Frames in memory. A pandas frame is converted without pyarrow, which its user may not have."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import polars as pl

from presidio_map.errors import InputError
from presidio_map.read.columns import label_candidates
from presidio_map.read.failures import reading
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records, storable, table_records
from presidio_map.read.table import Table, numbered

NAME = "the frame"
_PLAIN = (str, int, float, type(None))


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


def frame_table(frame: Any, options: ReadOptions) -> Table:
    if isinstance(frame, pl.DataFrame | pl.LazyFrame):
        with reading(NAME):
            frame.collect_schema()
        return Table(NAME, "Polars frame", numbered(frame.lazy()))
    columns = _columns(frame)
    labels = {name: _series(columns[name], keep_lists=True) for name in label_candidates(columns, options)}
    # Beside a label a row, a list is no part of the results, and may be an embedding.
    keep_lists = any(cells.dtype == pl.List for cells in labels.values())
    converted = {name: labels[name] if name in labels else _series(columns[name], keep_lists) for name in columns}
    return Table(NAME, "pandas frame", numbered(pl.LazyFrame(converted)))


def frame_records(frame: Any) -> Records:
    """Straight from the frame, since spans in a pandas frame are Python objects."""
    if isinstance(frame, pl.DataFrame | pl.LazyFrame):
        return table_records(frame_table(frame, ReadOptions()))

    def read() -> Iterator[tuple[int, Any]]:
        for start in range(0, len(frame), 100):
            part = frame.iloc[start : start + 100]
            columns = _columns(part)
            for number, row in enumerate(zip(*columns.values(), strict=True), start + 1):
                yield number, dict(zip(columns, map(plain, row), strict=True))

    return Records(NAME, "pandas frame", read=read)


def _columns(frame: Any) -> dict[str, Any]:
    levels = (number for number, name in enumerate(frame.index.names) if name is not None and name not in frame)
    columns = {str(frame.index.names[level]): frame.index.get_level_values(level) for level in levels}
    return columns | {str(name): cells for name, cells in frame.items()}


def _series(cells: Any, keep_lists: bool) -> pl.Series:
    import numpy

    if isinstance(cells.dtype, numpy.dtype) and cells.dtype.kind in "biuf" and cells.dtype.itemsize <= 8:
        return pl.Series(cells.to_numpy(), nan_to_null=True)
    try:
        codes, distinct = cells.factorize()
    except (TypeError, ValueError, NotImplementedError):
        return _lists(cells) if keep_lists else _objects(len(cells))
    values = [plain(value) for value in distinct]
    if any(isinstance(value, list) for value in values):
        return _lists([values[code] if code >= 0 else None for code in codes])
    return column_of([*values, None]).gather(codes)  # a missing value has the code -1


def column_of(values: Sequence[Any]) -> pl.Series:
    kinds = {type(value) for value in values if value is not None}
    if kinds in ({float}, {bool}) or (kinds == {int} and all(abs(value or 0) < 2**63 for value in values)):
        return pl.Series(values)
    texts = (value if value is None else storable(str(value)) for value in values)
    return pl.Series(texts, dtype=pl.String)


def _lists(cells: Any) -> pl.Series:
    cells = [plain(cell, depth=1) for cell in cells]
    items = [item for cell in cells if isinstance(cell, list) for item in cell]
    if not all(isinstance(cell, list | None) for cell in cells) or not all(isinstance(i, _PLAIN) for i in items):
        return _objects(len(cells))
    lengths = pl.Series([None if cell is None else len(cell) for cell in cells], dtype=pl.Int64)
    values = pl.lit(column_of(items).implode()).first()
    bounds = pl.DataFrame({"start": lengths.cum_sum() - lengths, "length": lengths})
    return bounds.select(values.list.slice(pl.col("start"), pl.col("length"))).to_series()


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
    missing = type(value).__name__ in ("NAType", "NaTType") or (isinstance(value, float) and value != value)
    return None if missing else value
