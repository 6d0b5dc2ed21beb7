"""A sentence a row becomes a token a row."""

import re
from collections.abc import Collection
from dataclasses import replace

import polars as pl

from presidio_map.read.columns import Roles, is_usual_name
from presidio_map.read.failures import collect
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import LIST_IN_TEXT, parse_flat_list
from presidio_map.read.table import Table

_LISTS_FIX = "Give each token one label on each side; a position to leave out has the gold -100."


def with_lists(table: Table, labels: Collection[str]) -> Table:
    """Lists as lists, where the `labels` are: a text file can only hold them spelled out."""
    spelled_out = _spelled_out_lists(table)
    conversions = [pl.col(name).arr.to_list() for name, kind in table.schema.items() if kind == pl.Array]
    if not spelled_out.keys().isdisjoint(labels):
        for name, first_cell in spelled_out.items():
            if name in labels or parse_flat_list(first_cell) is not None:
                conversions.append(pl.col(name).map_batches(_parse, pl.List(pl.String), is_elementwise=True))
    if not conversions:
        return table
    return replace(table, frame=table.frame.with_columns(conversions))


def _spelled_out_lists(table: Table) -> dict[str, str]:
    """The text columns whose first cell begins like a list, with that cell."""
    first_row = table.sample.row(0, named=True) if table.sample.height else {}
    text_cells = {name: cell for name, cell in first_row.items() if table.schema[name] == pl.String}
    return {name: cell for name, cell in text_cells.items() if re.match(LIST_IN_TEXT, cell or "")}


def _parse(cells: pl.Series) -> pl.Series:
    lists = [None if cell is None else parse_flat_list(cell) for cell in cells]
    return pl.Series(lists, dtype=pl.List(pl.String))


def token_rows(table: Table, roles: Roles, options: ReadOptions) -> tuple[Table, Roles]:
    """The table as it is, unless its labels are lists."""
    item_types = {name: kind.inner for name, kind in table.schema.items() if isinstance(kind, pl.List)}
    labels = [name for name in (roles.annotation, roles.prediction) if name is not None]
    needed = labels if roles.token is None else [*labels, roles.token]
    has_sentence_rows = any(name in item_types for name in needed)
    for name in labels:
        label_type = item_types.get(name, table.schema[name])
        if label_type.is_nested() or label_type == pl.Object:
            raise table.error(f"`{name}` holds objects or lists of lists", "Give a label a row, or a list a sentence.")
        if has_sentence_rows and name not in item_types:
            raise table.error(f"`{name}` holds no lists, though a row is a sentence", _LISTS_FIX)
    if not has_sentence_rows:
        return table, roles

    aligned = _aligned_lists(table, list(item_types), needed)
    frame = table.frame
    sentence = roles.sentence
    if sentence is None or (options.sentence_column is None and not is_usual_name("sentence", sentence)):
        sentence = "sentence_id"
        frame = frame.drop(sentence, strict=False).with_row_index(sentence).cast({sentence: pl.Int64})
    frame = frame.explode(aligned, empty_as_null=False, keep_nulls=False)
    token = roles.token
    if token is not None and "token" not in table.schema:
        frame = frame.rename({token: "token"})
        token = "token"
    score = roles.score if roles.score in aligned else None
    table = replace(table, frame=frame, format=f"{table.format} with a sentence a row", has_sentence_rows=True)
    return table, replace(roles, sentence=sentence, token=token, score=score)


def _aligned_lists(table: Table, lists: list[str], needed: list[str]) -> list[str]:
    """The lists that have an item for each token. The first of the `needed`, which all must, gives the lengths."""
    guide = needed[0]
    length = pl.col(guide).list.len()
    has_other_length = {name: (pl.col(name).list.len() != length).fill_null(True) for name in lists}
    query = table.frame.select(**{name: condition.any() for name, condition in has_other_length.items()})
    is_uneven = collect(query, table.name).row(0, named=True)
    for name in (guide, *sorted(needed[1:])):
        if is_uneven.get(name):
            cause = "is missing or is no whole list" if name == guide else f"and `{guide}` are lists of unequal length"
            raise table.error(f"`{name}` {cause}", _LISTS_FIX, table.first(has_other_length[name]))
    return [name for name in lists if not is_uneven[name]]
