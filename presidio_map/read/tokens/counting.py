"""The one pass over a table of tokens. All else here works on its distinct cells."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from presidio_map._util.phrases import listed, plural
from presidio_map.read.columns import Roles, column_key
from presidio_map.read.dataset import Dataset
from presidio_map.read.failures import collect
from presidio_map.read.labels import (
    TOO_MANY_LABELS,
    LabelColumn,
    as_text,
    class_id,
    masks,
    not_labels,
    read_class_names,
)
from presidio_map.read.limits import MAX_LABELS
from presidio_map.read.options import ReadOptions
from presidio_map.read.table import Table

_GLANCE = 300
_COUNT = re.compile(r"\s*(\d{1,18})(\.0{1,2})?\s*", re.ASCII)


@dataclass(frozen=True)
class Tokens:
    """A table with a token a row, and the parts that its columns play."""

    table: Table
    roles: Roles
    remarks: Sequence[str] = ()


@dataclass(frozen=True)
class _Labels:
    """A label column in the file that it came from, which is where a fault is looked for."""

    table: Table
    column: str
    role: str

    def check(self, cells: Collection[str]) -> None:
        if problem := not_labels(cells):
            raise self.refusal(*problem)

    def refusal(self, cell: str | None, cause: str) -> Exception:
        return self.error(cell, cause, f"Name the column that holds one label a token with --{self.role}-column.")

    def error(self, cell: str | None, cause: str, fix: str) -> Exception:
        place = None if cell is None else self.table.first(as_text(pl.col(self.column)) == cell)
        return self.table.error(f"`{self.column}` {cause}", fix, place)

    def names(self, cells: Collection[str], ids: Mapping[int, str], option: str) -> dict[str, str]:
        """The labels that cells stand for. Whole numbers become floats in a column that has gaps."""
        numbers = {cell: number for cell in cells if (number := class_id(cell)) is not None}
        names = {}
        if self.table.schema[self.column].is_float():
            names = {cell: str(number) for cell, number in numbers.items()} | {"NaN": ""}
        for cell, number in numbers.items():
            if ids and number >= 0 and number not in ids:
                cause = f"has the class id {number}, and its table of {plural(len(ids), 'name')} doesn't"
                raise self.error(cell, cause, f"Give {option} the table that these ids were made with.")
            if number in ids:
                names[cell] = ids[number]
        self.check(set(names.values()))
        return names


def count(tokens: Tokens, options: ReadOptions, sides: tuple[Tokens, Tokens] | None = None) -> Dataset:
    """`sides` are the gold's and the model's own files, if `tokens` joins two."""
    table, roles = tokens.table, tokens.roles
    gold_file, model_file = sides or (tokens, tokens)
    assert roles.annotation is not None and roles.prediction is not None
    gold = _Labels(gold_file.table, gold_file.roles.annotation or "", "annotation")
    model = _Labels(model_file.table, model_file.roles.prediction or "", "prediction")
    gold_ids = read_class_names(options.gold_ids, gold.table.class_names.get(gold.column, ()))
    model_ids = read_class_names(options.prediction_ids, model.table.class_names.get(model.column, ()))

    cells = _count_cells(tokens, gold, model)
    gold_names = gold.names({cell for cell, _ in cells}, gold_ids, "--gold-ids")
    masked = masks({gold_names.get(cell, cell) for cell, _ in cells})
    kept = {pair: n for pair, n in cells.items() if gold_names.get(pair[0], pair[0]) not in masked}
    model_names = model.names({cell for _, cell in kept}, model_ids, "--prediction-ids")
    pairs: Counter[tuple[str, str]] = Counter()
    for (gold_cell, model_cell), number in kept.items():
        pairs[gold_names.get(gold_cell, gold_cell), model_names.get(model_cell, model_cell)] += number
    if not pairs:
        raise table.error("has only masked rows" if masked else "has no rows", "Check the step that wrote it.")

    hidden = cells.total() - pairs.total()
    remarks = [*tokens.remarks, *_remarks(pairs, tokens, (gold, model))]
    if hidden:
        remarks.append(f"Left out {plural(hidden, 'position')} that the gold masks with {listed(sorted(masked))}.")
    return Dataset(
        pairs=dict(sorted(pairs.items())),
        summary=_summary(tokens, gold, model, pairs.total(), hidden),
        remarks=remarks,
        table=table,
        roles=roles,
        gold=LabelColumn(roles.annotation, gold_names),
        predicted=LabelColumn(roles.prediction, model_names),
        masks=masked,
    )


def _count_cells(tokens: Tokens, gold: _Labels, model: _Labels) -> Counter[tuple[str, str]]:
    table, roles = tokens.table, tokens.roles
    keys = [name for name in (roles.annotation, roles.prediction, roles.count) if name is not None]

    def stop_at_text(batch: pl.DataFrame) -> pl.DataFrame:
        """Counting a column of text would fill the memory. A glance at each batch tells whether to look closer."""
        for labels, column in zip((gold, model), batch, strict=False):
            if column.head(_GLANCE).n_unique() > _GLANCE // 3 and column.n_unique() > MAX_LABELS:
                raise labels.refusal(None, TOO_MANY_LABELS)
        return batch

    cells = table.frame.select(pl.col(name).alias(f"key {index}") for index, name in enumerate(keys))
    query = cells.map_batches(stop_at_text, streamable=True).group_by(pl.all()).len()
    groups = collect(query.select(as_text(pl.exclude("len")), "len"), table.name)
    for labels, column in zip((gold, model), groups, strict=False):
        labels.check(column.unique().head(MAX_LABELS + 1).sort().to_list())
    counts: Counter[tuple[str, str]] = Counter()
    for gold_cell, model_cell, *weight, rows in groups.iter_rows():
        counts[gold_cell, model_cell] += rows * (_weight(table, keys[2], weight[0]) if weight else 1)
    return +counts


def _weight(table: Table, column: str, cell: str) -> int:
    if match := _COUNT.fullmatch(cell):
        return int(match[1])
    fix = "Write each count as a whole number of 0 or more, with no separators."
    raise _Labels(table, column, "count").error(cell, "is not a count", fix)


def _remarks(pairs: Counter[tuple[str, str]], tokens: Tokens, sides: tuple[_Labels, _Labels]) -> list[str]:
    table, roles, remarks = tokens.table, tokens.roles, []
    if roles.sentence is None and table.skipped["empty row"] > 1 and table.format.startswith("TSV"):
        remarks.append("Empty rows don't end sentences in a TSV. If these should, give it the extension .conll.")
    if roles.count is None and (counts := [name for name in table.schema if column_key(name) in ("count", "counts")]):
        remarks.append(f"Each row counts as one token. If `{counts[0]}` says how many, give it to --count-column.")
    for index, side in enumerate(sides):
        if empty := sum(number for pair, number in pairs.items() if not pair[index].strip()):
            remarks.append(f"Read {plural(empty, 'empty cell')} of `{side.column}` as no entity.")
    if {"original_annotation", "original_prediction"} <= table.schema.keys() - {side.column for side in sides}:
        remarks.append("This is an export, mapped already. Another export keeps its `original_` columns as they are.")
    return remarks


def _summary(tokens: Tokens, gold: _Labels, model: _Labels, total: int, hidden: int) -> str:
    apart = "" if gold.table is model.table else f" of {gold.table.name}"
    columns = f"gold `{gold.column}`{apart}, predictions `{model.column}`"
    if tokens.roles.sentence not in (None, "sentence_id"):
        columns += f", sentences `{tokens.roles.sentence}`"
    if tokens.roles.count is None:
        parts = [tokens.table.format, columns, plural(total, "row")]
    else:
        parts = [tokens.table.format, columns, f"{plural(total, 'token')} counted in `{tokens.roles.count}`"]
    parts += [f"{hidden:,} more masked"] if hidden else []
    skipped = model.table.skipped + (gold.table.skipped if apart else Counter())
    parts += [f"{plural(number, kind)} skipped" for kind, number in skipped.items()]
    return ", ".join(parts)
