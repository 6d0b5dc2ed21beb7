"""Frames in memory. A pandas frame is converted without pyarrow, which its user may not have."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import polars as pl

from presidio_map.errors import InputError
from presidio_map.results.failures import POLARS_ERRORS
from presidio_map.results.table import Table, numbered

NAME = "the frame"


def is_pandas(frame: Any) -> bool:
    return any(kind.__module__.startswith("pandas") and kind.__name__ == "DataFrame" for kind in type(frame).__mro__)


def snapshot(frame: Any) -> Any:
    """The frame as it is now, whatever its owner does to it later."""
    if isinstance(frame, pl.DataFrame):
        return frame.clone()
    if not is_pandas(frame):
        raise InputError(f"results must be a Polars or pandas DataFrame, not {type(frame).__name__}")
    for name, times in Counter(map(str, frame.columns)).items():
        if times > 1:
            raise InputError(f"has the column `{name}` twice", "Rename or drop one of them.", file=NAME)
    return frame.copy()


def frame_table(frame: Any) -> Table:
    if isinstance(frame, pl.DataFrame):
        return Table(NAME, "Polars frame", numbered(frame.lazy()))
    columns = {str(name): frame.index.get_level_values(name) for name in frame.index.names if name is not None}
    columns |= {str(name): cells for name, cells in frame.items()}
    converted = pl.DataFrame({name: _series(cells) for name, cells in columns.items()})
    return Table(NAME, "pandas frame", numbered(converted.lazy()))


def _series(cells: Any) -> pl.Series:
    import numpy

    if isinstance(cells.dtype, numpy.dtype) and cells.dtype.kind in "biuf" and cells.dtype.itemsize <= 8:
        return pl.Series(cells.to_numpy(), nan_to_null=True)
    try:
        codes, distinct = cells.factorize()
    except (TypeError, ValueError, NotImplementedError):
        return _lists([plain(cell) for cell in cells])
    values = [plain(value) for value in distinct]
    if any(isinstance(value, list) for value in values):
        return _lists([values[code] if code >= 0 else None for code in codes])
    return _scalars([*values, None]).gather(codes)  # a missing value has the code -1


def _scalars(values: Sequence[Any]) -> pl.Series:
    kinds = {type(value) for value in values if value is not None}
    if kinds in ({float}, {bool}) or (kinds == {int} and all(abs(value or 0) < 2**63 for value in values)):
        return pl.Series(values)
    texts = (value if value is None else str(value).encode(errors="replace").decode() for value in values)
    return pl.Series(texts, dtype=pl.String)


def _lists(cells: list[Any]) -> pl.Series:
    """Lists of plain values keep their content. Of other objects only the fact that they are objects matters here."""
    if all(cell is None or isinstance(cell, list) for cell in cells):
        items = [item for cell in cells for item in cell or ()]
        if not any(isinstance(item, list | dict) for item in items):
            lengths = pl.Series([cell and len(cell) or 0 for cell in cells], dtype=pl.Int64)
            places = pl.int_ranges(lengths.cum_sum() - lengths, lengths.cum_sum(), eager=True)
            values = _scalars(items)
            try:
                return places.list.eval(pl.element().replace_strict(pl.int_range(len(items), eager=True), values))
            except POLARS_ERRORS:
                pass
    return pl.Series([[{"object": True}]]).gather([0] * len(cells))


def plain(value: Any) -> Any:
    """A cell in Python's own types, with None for every kind of missing value."""
    if isinstance(value, str):
        return value
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    missing = type(value).__name__ in ("NAType", "NaTType") or (isinstance(value, float) and value != value)
    return None if missing else value
