"""Results that stay in Spark or DuckDB. The engine counts, and only the counts travel."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import polars as pl

from presidio_map._util.sql import DIALECTS, Dialect
from presidio_map.errors import InputError
from presidio_map.read.columns import Roles, Side
from presidio_map.read.dataset import Dataset
from presidio_map.read.known_labels import LabelTest, ReadContext, label_test
from presidio_map.read.labels import TOO_MANY_LABELS
from presidio_map.read.options import ReadOptions
from presidio_map.read.table import PLACE, Table, numbered
from presidio_map.read.tokens.counting import count
from presidio_map.read.tokens.stray_text import (
    Suspects,
    find_suspects,
    judge,
    neighbours,
    refuse_copied_text,
    stray_text_fix,
)
from presidio_map.read.tokens.token_table import SourceColumn, Tokens, find_roles

_MOST_GROUPS = 1_000_000
_RARE_ROWS = 1_000
_NESTED_TYPES = ("array", "list", "struct", "map")
_ROWS = "\0rows"


@dataclass(frozen=True)
class Engine:
    """`counts` groups by some expressions, and returns at most so many rows of them and their count."""

    title: str
    sql: Dialect
    types: Callable[[Any], Sequence[str]]
    counts: Callable[[Any, list[str], int], Sequence[Sequence[Any]]]
    select: Callable[[Any, list[str]], Any]


def _spark_counts(frame: Any, keys: list[str], most: int) -> Any:
    names = [f"key{number}" for number in range(len(keys))]
    keyed = frame.selectExpr(*(f"{key} AS {name}" for key, name in zip(keys, names, strict=True)))
    return keyed.groupBy(*names).count().limit(most).collect()


def _duckdb_counts(relation: Any, keys: list[str], most: int) -> Any:
    groups = relation.aggregate(", ".join([*keys, "count(*)"]), ", ".join(keys))
    return groups.limit(most).fetchall()


_SPARK = Engine(
    "Spark frame",
    DIALECTS["spark"],
    types=lambda frame: [kind for _, kind in frame.dtypes],
    counts=_spark_counts,
    select=lambda frame, items: frame.selectExpr(*items),
)
_DUCKDB = Engine(
    "DuckDB relation",
    DIALECTS["duckdb"],
    types=lambda relation: [kind.id for kind in relation.types],
    counts=_duckdb_counts,
    select=lambda relation, items: relation.project(", ".join(items)),
)


def engine_of(frame: Any) -> Engine | None:
    """Told by the frame's class, so that neither engine is ever imported here."""
    kind = type(frame)
    if kind.__module__.startswith("pyspark.sql") and kind.__name__ == "DataFrame":
        return _SPARK
    return _DUCKDB if kind.__name__ == "DuckDBPyRelation" else None


@dataclass(frozen=True)
class Remote:
    """`results` has a row for each pair of cells, so masks, class ids and limits are those of any file."""

    engine: Engine
    frame: Any
    results: Dataset


def read_remote(engine: Engine, frame: Any, options: ReadOptions, context: ReadContext | None = None) -> Remote:
    name = f"the {engine.title}"
    if options.gold_source is not None:
        raise InputError("can't be joined with a gold file", "Join them in the engine first.", file=name)
    no_rows = pl.LazyFrame(schema=dict.fromkeys(frame.columns, pl.String))
    header = Table(name, engine.title, numbered(no_rows))
    roles = find_roles(header, options, Side.BOTH)
    counts = _counts(engine, frame, header, roles)
    count_roles = Roles(roles.annotation, roles.prediction, count=roles.count or "tokens")
    counted = Tokens(replace(header, frame=numbered(counts.lazy())), count_roles)
    is_label = label_test(context)
    dataset = count(counted, options, is_label)
    all_suspects = list(find_suspects(dataset.pairs, is_label))
    for suspects in all_suspects:
        _refuse_stray_text(engine, frame, Tokens(header, roles), suspects)
    _refuse_copied_text(engine, frame, Tokens(header, roles), all_suspects, is_label)
    return Remote(engine, frame, dataset)


def _counts(engine: Engine, frame: Any, header: Table, roles: Roles) -> pl.DataFrame:
    """The two label columns, and how many tokens have each pair of their cells."""
    columns = [column for column in (roles.annotation, roles.prediction, roles.count) if column is not None]
    types = dict(zip(frame.columns, engine.types(frame), strict=True))
    for column in columns:
        if types[column].startswith(_NESTED_TYPES):
            raise header.error(f"`{column}` holds more than one label a row", "Explode it to a token a row first.")
    groups = engine.counts(frame, [engine.sql.as_text(column) for column in columns], _MOST_GROUPS + 1)
    if len(groups) > _MOST_GROUPS:
        raise header.error(TOO_MANY_LABELS)
    schema = {**dict.fromkeys(columns, pl.String), _ROWS: pl.Int64}
    counts = pl.DataFrame([tuple(group) for group in groups], schema, orient="row")
    if roles.count is None:
        return counts.rename({_ROWS: "tokens"})
    tokens = pl.col(_ROWS) * pl.col(roles.count).cast(pl.Float64, strict=False)
    return counts.with_columns(tokens.alias(roles.count)).drop(_ROWS)


def _refuse_copied_text(
    engine: Engine, frame: Any, header: Tokens, all_suspects: Sequence[Suspects], is_label: LabelTest
) -> None:
    """An engine's rows have no order. So those that have a rare unknown label, or one of its words, are fetched."""
    sql, roles = engine.sql, header.roles
    rare = {each.role: [cell for cell in each.cells if each.rows[cell] <= _RARE_ROWS] for each in all_suspects}
    if roles.token is None or not any(rare.values()):
        return
    words = {word for cells in rare.values() for cell in cells for word in re.findall(r"[^\W_]{2,}", cell.lower())}
    conditions = [sql.among(sql.as_text(getattr(roles, role)), cells) for role, cells in rare.items()]
    is_wanted = " OR ".join([*conditions, sql.among(f"lower({sql.as_text(roles.token)})", words)])
    kept = Roles(roles.annotation, roles.prediction, roles.sentence, roles.token)
    names = [name for name in vars(kept).values() if name is not None]
    keys = [f"CASE WHEN {is_wanted} THEN {sql.as_text(name)} END" for name in names]
    groups = [tuple(group)[:-1] for group in engine.counts(frame, keys, _MOST_GROUPS)]
    rows = pl.DataFrame(groups, dict.fromkeys(names, pl.String), orient="row").drop_nulls()
    rows = rows.sort(roles.sentence or roles.token, *names)
    fetched = Tokens(replace(header.table, frame=rows.lazy().with_columns(pl.lit(None).alias(PLACE))), kept)
    refuse_copied_text(fetched, {role: SourceColumn(fetched, role) for role in rare}, rare, is_label)


def _refuse_stray_text(engine: Engine, frame: Any, header: Tokens, suspects: Suspects) -> None:
    """The signs that a file's rows are searched for, counted in the engine."""
    sql = engine.sql
    column = getattr(header.roles, suspects.role)
    cell = sql.as_text(column)
    is_suspect = sql.among(cell, suspects.cells)
    types = dict(zip(frame.columns, engine.types(frame), strict=True))
    others = [name for name in neighbours(header) if not types[name].startswith(_NESTED_TYPES)]
    signs = {}
    if header.roles.token in others:
        signs["echo"] = f"lower(trim({cell})) = lower(trim({sql.as_text(header.roles.token)}))"
    for number, name in enumerate(others):
        other_cell = f"trim({sql.as_text(name)})"
        is_copy_of_suspect = f"({is_suspect} AND {other_cell} = {cell})"
        signs[f"label in {number}"] = f"({sql.among(other_cell, suspects.labels)} AND NOT {is_copy_of_suspect})"
        signs[f"text in {number}"] = f"{other_cell} <> ''"
    if not signs:
        return
    suspect = f"CASE WHEN {is_suspect} THEN {cell} END"
    groups = engine.counts(frame, [suspect, *signs.values()], _MOST_GROUPS)
    schema = {"suspect": pl.String, **dict.fromkeys(signs, pl.Boolean), "len": pl.Int64}
    rows = pl.DataFrame([tuple(group) for group in groups], schema, orient="row")
    tally = rows.group_by("suspect").agg(pl.col("len").sum(), *((pl.col(sign) * pl.col("len")).sum() for sign in signs))
    finding = judge(tally, suspects)
    if finding is not None:
        raise header.table.error(f"`{column}` {finding.cause}", stray_text_fix())
