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
    first = table.sample.head(1)
    spelled = [c.name for c in first if c.dtype == pl.String and any(re.match(LIST_IN_TEXT, cell or "") for cell in c)]
    parsed = [
        pl.col(name).map_batches(_parse, pl.List(pl.String), is_elementwise=True)
        for name in (spelled if set(spelled) & set(labels) else ())
        if parse_flat_list(first[name][0]) is not None or name in labels
    ]
    arrays = [pl.col(name).arr.to_list() for name, kind in table.schema.items() if kind == pl.Array]
    return replace(table, frame=table.frame.with_columns(*parsed, *arrays)) if parsed or arrays else table


def _parse(cells: pl.Series) -> pl.Series:
    return pl.Series([None if cell is None else parse_flat_list(cell) for cell in cells], dtype=pl.List(pl.String))


def token_rows(table: Table, roles: Roles, options: ReadOptions) -> tuple[Table, Roles]:
    """The table as it is, unless its labels are lists."""
    lists = {name: kind.inner for name, kind in table.schema.items() if isinstance(kind, pl.List)}
    labels = [name for name in (roles.annotation, roles.prediction) if name is not None]
    for name in labels:
        if lists.get(name, table.schema[name]).is_nested() or table.schema[name] == pl.Object:
            raise table.error(f"`{name}` holds objects or lists of lists", "Give a label a row, or a list a sentence.")
        if name not in lists and lists.keys() & {*labels, roles.token}:
            raise table.error(f"`{name}` holds no lists, though a row is a sentence", _LISTS_FIX)
    if labels[0] not in lists:
        return table, roles
    aligned = _aligned(table, labels[0], list(lists), {*labels, roles.token})
    frame = table.frame
    sentence = roles.sentence
    if sentence is None or (options.sentence_column is None and not is_usual_name("sentence", sentence)):
        sentence = "sentence_id"
        frame = frame.drop(sentence, strict=False).with_row_index(sentence).cast({sentence: pl.Int64})
    frame = frame.explode(aligned, empty_as_null=False, keep_nulls=False)
    token, score = roles.token, roles.score if roles.score in aligned else None
    if token is not None and "token" not in table.schema:
        frame, token = frame.rename({token: "token"}), "token"
    table = replace(table, frame=frame, format=f"{table.format} with a sentence a row", has_sentence_rows=True)
    return table, replace(roles, sentence=sentence, token=token, score=score)


def _aligned(table: Table, guide: str, lists: list[str], needed: set[str | None]) -> list[str]:
    """The lists that have an item for each token."""
    length = pl.col(guide).list.len()
    differs = {name: (pl.col(name).list.len() != length).fill_null(True) for name in lists}
    found = collect(table.frame.select(**{name: test.any() for name, test in differs.items()}), table.name)
    for name in sorted(needed & set(lists), key=lambda name: (name != guide, name)):
        assert name is not None
        if found[name].item():
            cause = "is missing or is no whole list" if name == guide else f"and `{guide}` are lists of unequal length"
            raise table.error(f"`{name}` {cause}", _LISTS_FIX, table.first(differs[name]))
    return [name for name in lists if not found[name].item()]
