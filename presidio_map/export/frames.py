"""The mapped rows as a frame in memory."""

from typing import Any

import polars as pl

from presidio_map.core.relabelling import Relabelling
from presidio_map.export.rows import label_sides, mapped_labels, mapped_rows, renamed_columns
from presidio_map.read.dataset import Dataset
from presidio_map.read.formats.frames import is_pandas
from presidio_map.read.table import PLACE, numbered


def mapped_frame(dataset: Dataset, relabelling: Relabelling, keep_tags: bool = False) -> Any:
    """The mapped rows as the kind of frame that came in, which is left as it is; for a file, a Polars frame.

    A sentence a row stays so. Spans, predictions whose gold is apart, and a LazyFrame become token rows.
    """
    origin = dataset.origin
    if isinstance(origin, pl.LazyFrame):
        return mapped_rows(dataset, relabelling, keep_tags)
    own_columns = set() if origin is None else set(map(str, origin.columns))
    has_both_sides = {dataset.gold.column, dataset.predicted.column} <= own_columns
    if has_both_sides and not dataset.is_spans:
        return _with_mapped_columns(dataset, relabelling)
    rows = dataset.collect(mapped_rows(dataset, relabelling, keep_tags))
    if is_pandas(origin):
        return type(origin)(rows.to_dict(as_series=False))
    return rows


def _with_mapped_columns(dataset: Dataset, relabelling: Relabelling) -> Any:
    """The frame that came in, with its other columns, their types and its index untouched."""
    origin = dataset.origin
    keys = {str(key): key for key in origin.columns}  # in pandas, a column's key need not be text
    renames = {keys[old]: new for old, new in renamed_columns(dataset, list(keys)).items()}
    renamed = origin.rename(columns=renames) if is_pandas(origin) else origin.rename(renames)

    columns = {role: _by_row(dataset, cells) for role, cells in mapped_labels(dataset, relabelling).items()}
    for role, side in label_sides(dataset).items():
        name = f"original_{role}"
        if name not in renamed.columns:
            columns[name] = _by_row(dataset, side.raw) if side.are_class_ids else origin[keys[side.column]]
    if is_pandas(origin):
        return renamed.assign(**{name: _without_index(cells) for name, cells in columns.items()})
    return renamed.with_columns(**columns)


def _without_index(cells: Any) -> Any:
    return cells.to_list() if isinstance(cells, pl.Series) else cells.array


def _by_row(dataset: Dataset, cells: pl.Expr) -> pl.Series:
    """A column of the frame's tokens, as lists again if its rows are sentences."""
    if not dataset.table.has_sentence_rows:
        return dataset.collect(dataset.table.frame.select(cells)).to_series()
    lists = dataset.table.frame.group_by(PLACE).agg(cells.alias("cells"))
    every_row = numbered(pl.select(pl.repeat(None, len(dataset.origin))).lazy())  # an empty sentence has no tokens
    joined = every_row.join(lists, on=PLACE, how="left").sort(PLACE)
    return dataset.collect(joined.select(pl.col("cells").fill_null([]))).to_series()
