"""Results that stay in Spark or DuckDB. The engine counts, and only the counts travel."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import polars as pl

from presidio_map.core.relabelling import Relabelling
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.export.rows import renamed_columns
from presidio_map.read.columns import Side, find_roles
from presidio_map.read.dataset import Dataset
from presidio_map.read.dialects import DIALECTS, Dialect
from presidio_map.read.limits import MAX_LABELS
from presidio_map.read.options import ReadOptions
from presidio_map.read.table import Table, numbered
from presidio_map.read.tokens.counting import Tokens, count

_MOST_PAIRS = 1_000_000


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
    return relation.aggregate(", ".join([*keys, "count(*)"]), ", ".join(keys)).limit(most).fetchall()


_SPARK = Engine(
    "Spark frame",
    DIALECTS["spark"],
    lambda frame: [kind for _, kind in frame.dtypes],
    _spark_counts,
    lambda frame, items: frame.selectExpr(*items),
)
_DUCKDB = Engine(
    "DuckDB relation",
    DIALECTS["duckdb"],
    lambda relation: [kind.id for kind in relation.types],
    _duckdb_counts,
    lambda relation, items: relation.project(", ".join(items)),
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

    def mapped(self, relabelling: Relabelling) -> Any:
        """Still lazy, and plain SQL expressions. A label that has appeared since the count fails the query."""
        sql, results = self.engine.sql, self.results
        gold, predicted = results.gold, results.predicted
        cells = results.collect(
            results.table.frame.select(gold.column, predicted.column, _a=gold.raw, _b=predicted.raw)
        )
        gone = {cell for cell, _, raw, _ in cells.iter_rows() if raw in results.masks | relabelling.excluded}
        kept = [row for row in cells.iter_rows() if row[0] not in gone]
        annotations = {cell: relabelling.gold[raw] for cell, _, raw, _ in kept} | dict.fromkeys(gone, OUTSIDE)
        predictions = {cell: relabelling.predicted[raw] for _, cell, _, raw in kept}
        subject = sql.as_text(gold.column)
        renames = renamed_columns(results, list(self.frame.columns))
        chosen = {renames.get(name, name): sql.column(name) for name in self.frame.columns} | {
            "annotation": sql.mapping(subject, annotations, "annotation"),
            "prediction": sql.mapping(
                sql.as_text(predicted.column), predictions, "prediction", sql.among(subject, gone)
            ),
        }
        for name, side in (("original_annotation", gold), ("original_prediction", predicted)):
            chosen.setdefault(name, sql.renaming(side.column, side.names) if side.names else sql.column(side.column))
        return self.engine.select(self.frame, [f"{item} AS {sql.column(name)}" for name, item in chosen.items()])


def read_remote(engine: Engine, frame: Any, options: ReadOptions) -> Remote:
    name = f"the {engine.title}"
    if options.gold is not None:
        raise InputError("can't be joined with a gold file", "Join them in the engine first.", file=name)
    header = Table(name, engine.title, numbered(pl.LazyFrame(schema=dict.fromkeys(frame.columns, pl.String))))
    roles = find_roles(header, options, Side.BOTH)
    columns = [column for column in (roles.annotation, roles.prediction, roles.count) if column is not None]
    types = dict(zip(frame.columns, engine.types(frame), strict=True))
    for column in columns:
        if types[column].startswith(("array", "list", "struct", "map")):
            raise header.error(f"`{column}` holds more than one label a row", "Explode it to a token a row first.")
    groups = engine.counts(frame, [engine.sql.as_text(column) for column in columns], _MOST_PAIRS + 1)
    if len(groups) > _MOST_PAIRS:
        raise header.error(f"has more than the limit of {MAX_LABELS:,} distinct labels, so it seems to be text")
    tally = "\0rows"
    counts = pl.DataFrame(list(map(tuple, groups)), dict.fromkeys(columns, pl.String) | {tally: pl.Int64}, orient="row")
    if roles.count is not None:
        counts = counts.with_columns(pl.col(tally) * pl.col(roles.count).cast(pl.Float64, strict=False))
    counts = counts.drop(columns[2:]).rename({tally: roles.count or "tokens"})
    table = replace(header, frame=numbered(counts.lazy()))
    roles = replace(roles, sentence=None, token=None, score=None, count=roles.count or "tokens")
    return Remote(engine, frame, count(Tokens(table, roles), options))
