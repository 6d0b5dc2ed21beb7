"""The one pass over a table of tokens. All else here works on its distinct cells."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.phrases import listed, plural
from presidio_map.core.counts import totals
from presidio_map.core.tags import OUTSIDE, is_outside
from presidio_map.read.columns import COUNT_COLUMNS, Roles, column_key
from presidio_map.read.dataset import Dataset
from presidio_map.read.failures import collect
from presidio_map.read.known_labels import KnownLabels, LabelTest
from presidio_map.read.labels import (
    TOO_MANY_LABELS,
    LabelColumn,
    as_text,
    class_id,
    masks,
    not_labels,
    nothing_names,
    predicted_nothing,
    read_class_names,
    renamed,
)
from presidio_map.read.limits import MAX_LABELS
from presidio_map.read.options import ReadOptions
from presidio_map.read.table import PLACE
from presidio_map.read.tokens.stray_text import find_suspects, refuse_copied_text, refuse_stray_text
from presidio_map.read.tokens.token_table import SourceColumn, Tokens

Pairs = Counter[tuple[str, str]]

_GLANCE = 300  # rows
_COUNT = re.compile(r"\s*(\d{1,18})(\.0{1,2})?\s*", re.ASCII)


def count(
    tokens: Tokens, options: ReadOptions, is_label: KnownLabels, files: tuple[Tokens, Tokens] | None = None
) -> Dataset:
    """`files` are the gold's and the model's own, if `tokens` joins two."""
    table, roles = tokens.table, tokens.roles
    assert roles.annotation is not None and roles.prediction is not None
    gold_file, model_file = files or (tokens, tokens)
    gold = SourceColumn(gold_file, "annotation")
    model = SourceColumn(model_file, "prediction")

    cells = _count_cells(tokens, gold, model)
    gold_rows = totals(cells, 0)
    gold_classes = _class_names(gold, gold_rows, options.gold_ids, "gold_ids")
    masked = masks({gold_classes.get(cell, cell) for cell in gold_rows})
    kept = Counter({pair: rows for pair, rows in cells.items() if gold_classes.get(pair[0], pair[0]) not in masked})
    if not kept:
        raise table.error("has only masked rows" if masked else "has no rows", "Check the step that wrote it.")
    gold_names = renamed(gold_rows, gold_classes, _gold_nothing(totals(kept, 0), gold_classes, is_label))
    model_cells = totals(kept, 1).keys()
    model_classes = _class_names(model, model_cells, options.prediction_ids, "prediction_ids")
    model_labels = is_label.undecided(model_classes.get(cell, cell) for cell in model_cells)
    model_names = renamed(model_cells, model_classes, predicted_nothing(model_labels, doubtful=model_labels))

    pairs: Pairs = Counter()
    for (gold_cell, model_cell), number in kept.items():
        pairs[gold_names.get(gold_cell, gold_cell), model_names.get(model_cell, model_cell)] += number
    # A name from a table of class ids is no text. A number that was only saved as a float may be.
    named_labels = {name for name in (*gold_classes.values(), *model_classes.values()) if class_id(name) is None}
    _refuse_text(tokens, gold, model, pairs, lambda cell: cell in named_labels or is_label(cell))
    if roles.annotation != roles.prediction:  # one column is counted only to translate it
        _refuse_empty_gold(gold, totals(pairs, 0), LabelColumn(gold.name, gold_names))
    masked_rows = cells.total() - kept.total()
    remarks = [*tokens.remarks, *_remarks(pairs, tokens, gold, model)]
    if masked_rows:
        remarks.append(f"Left out {plural(masked_rows, 'position')} that the gold masks with {listed(sorted(masked))}.")
    return Dataset(
        pairs=dict(sorted(pairs.items())),
        summary=_summary(tokens, gold, model, pairs.total(), masked_rows),
        remarks=remarks,
        warnings=_warnings(pairs, model),
        table=table,
        roles=roles,
        gold=LabelColumn(roles.annotation, gold_names),
        predicted=LabelColumn(roles.prediction, model_names),
        masks=masked,
    )


def _gold_nothing(rows: Mapping[str, int], classes: Mapping[str, str], known: KnownLabels) -> dict[str, str]:
    """`rows` counts each gold cell. A word such as `other` is a label, unless it fills most of the rows."""
    labels = known.undecided(classes.get(cell, cell) for cell in rows)
    most = [classes.get(cell, cell) for cell, number in rows.items() if 2 * number > sum(rows.values())]
    return nothing_names(labels, doubtful=known.undecided(most))


def _refuse_empty_gold(gold: SourceColumn, labels: Collection[str], column: LabelColumn) -> None:
    """Where the gold writes `O`, an empty cell is a label that was lost, or never given. A blank token needs none."""
    writes_outside = any(label.strip() and (is_outside(label) or class_id(label) == 0) for label in labels)
    if not writes_outside or all(map(str.strip, labels)):
        return
    is_lost = column.raw.str.strip_chars() == ""
    token = gold.tokens.roles.token
    if token is not None and not gold.table.schema[token].is_nested():
        is_lost &= as_text(pl.col(token)).str.strip_chars() != ""
    place = gold.table.first(is_lost)
    if place is not None:
        cause = f"{gold.title} has no label here, though elsewhere it writes `O` for no entity"
        raise gold.table.error(cause, "Write the token's label, `O` if it has none, or -100 to leave it out.", place)


def _refuse_text(tokens: Tokens, gold: SourceColumn, model: SourceColumn, pairs: Pairs, is_label: LabelTest) -> None:
    """Text among the labels, which would reach the lockfile."""
    columns = {column.role: column for column in (gold, model)}
    unknown = {}
    for suspects in find_suspects(pairs, is_label):
        column = columns[suspects.role]
        refuse_stray_text(column, suspects)
        if column.tokens.roles.token is None and tokens.roles.token is not None:
            refuse_stray_text(_beside_tokens(tokens, suspects.role), suspects)
        unknown[suspects.role] = suspects.cells
    refuse_copied_text(tokens, columns, unknown, is_label)


def _beside_tokens(joined: Tokens, role: str) -> SourceColumn:
    """The labels of a file that has no tokens of its own, with the other file's."""
    labels = getattr(joined.roles, role)
    table = replace(joined.table, frame=joined.table.frame.select(joined.roles.token, labels, PLACE))
    return SourceColumn(Tokens(table, Roles(token=joined.roles.token, **{role: labels})), role)


def _count_cells(tokens: Tokens, gold: SourceColumn, model: SourceColumn) -> Pairs:
    table, roles = tokens.table, tokens.roles
    columns = {"gold": roles.annotation, "model": roles.prediction, "weight": roles.count}
    sides = {"gold": gold, "model": model}

    def stop_at_text(batch: pl.DataFrame) -> pl.DataFrame:
        """Counting a column of text would fill the memory. A glance at each batch tells whether to look closer."""
        for key, side in sides.items():
            is_varied = batch[key].head(_GLANCE).n_unique() > _GLANCE // 3
            if is_varied and batch[key].n_unique() > MAX_LABELS:
                raise side.not_labels(None, TOO_MANY_LABELS)
        return batch

    cells = table.frame.select(pl.col(name).alias(key) for key, name in columns.items() if name is not None)
    query = cells.map_batches(stop_at_text, streamable=True).group_by(pl.all()).len()
    groups = collect(query.select(as_text(pl.exclude("len")), "len"), table.name)
    for key, side in sides.items():
        distinct = groups[key].unique().head(MAX_LABELS + 1)
        _check_labels(side, distinct.sort().to_list())
    counts: Pairs = Counter()
    for group in groups.iter_rows(named=True):
        weight = 1 if roles.count is None else _weight(tokens, group["weight"])
        counts[group["gold"], group["model"]] += group["len"] * weight
    return +counts


def _check_labels(column: SourceColumn, cells: Collection[str]) -> None:
    problem = not_labels(cells)
    if problem is not None:
        raise column.not_labels(*problem)


def _weight(tokens: Tokens, cell: str) -> int:
    match = _COUNT.fullmatch(cell)
    if match is None:
        fix = "Write each count as a whole number of 0 or more, with no separators."
        raise SourceColumn(tokens, "count").error(cell, "is not a count", fix)
    return int(match[1])


def _class_names(column: SourceColumn, cells: Collection[str], ids_file: Path | None, keyword: str) -> dict[str, str]:
    """The labels that cells stand for. `keyword` is the option that gives `ids_file`."""
    id_table = read_class_names(ids_file, column.table.class_names.get(column.name, ()))
    ids = {cell: class_id(cell) for cell in cells}
    numbers = {cell: number for cell, number in ids.items() if number is not None}
    names = {}
    if column.table.schema[column.name].is_float():  # whole numbers become floats in a column that has gaps
        names = {cell: str(number) for cell, number in numbers.items()}
        names["NaN"] = ""
    for cell, number in numbers.items():
        if number in id_table:
            names[cell] = id_table[number]
        elif id_table and number >= 0:
            which = f"the class id {number}" if number < 1000 else "a large number"  # which may be a token
            cause = f"has {which}, and its table of {plural(len(id_table), 'name')} doesn't"
            raise column.error(cell, cause, f"Give {option(keyword)} the table that these ids were made with.")
    _check_labels(column, set(names.values()))
    return names


def _remarks(pairs: Pairs, tokens: Tokens, gold: SourceColumn, model: SourceColumn) -> list[str]:
    table, roles = tokens.table, tokens.roles
    remarks = list(model.table.remarks)
    if gold.table is not model.table:
        remarks += [f"In {gold.table.name}: {remark}" for remark in gold.table.remarks]
    count_columns = [name for name in table.schema if column_key(name) in COUNT_COLUMNS]
    if roles.count is None and count_columns:
        advice = f"If `{count_columns[0]}` says how many, give it to {option('count_column')}."
        remarks.append(f"Each row counts as one token. {advice}")
    for index, side in enumerate((gold, model)):
        empty = sum(number for pair, number in pairs.items() if not pair[index].strip())
        if empty:
            remarks.append(f"Read {plural(empty, 'empty cell')} of {side.title} as no entity.")
    other_columns = table.schema.keys() - {gold.name, model.name}
    if {"original_annotation", "original_prediction"} <= other_columns:
        remarks.append("This is an export, mapped already. Another export keeps its `original_` columns as they are.")
    return remarks


def _warnings(pairs: Pairs, model: SourceColumn) -> list[str]:
    rows = totals(pairs, 1)
    empty = sum(number for label, number in rows.items() if not label.strip())
    if not empty or OUTSIDE not in rows:
        return []
    return [f"{model.title} writes `O`, yet has no label for {plural(empty, 'token')}. Nothing counts as found there."]


def _summary(tokens: Tokens, gold: SourceColumn, model: SourceColumn, total: int, masked_rows: int) -> str:
    roles = tokens.roles
    skipped = model.table.skipped
    gold_part = f"gold {gold.title}"
    if gold.table is not model.table:
        gold_part += f" of {gold.table.name}"
        skipped = skipped + gold.table.skipped
    parts = [tokens.table.format, gold_part, f"predictions {model.title}"]
    if roles.sentence not in (None, "sentence_id"):
        parts.append(f"sentences `{roles.sentence}`")
    if roles.count is None:
        parts.append(plural(total, "row"))
    else:
        parts.append(f"{plural(total, 'token')} counted in `{roles.count}`")
    if masked_rows:
        parts.append(f"{masked_rows:,} more masked")
    parts += [f"{plural(number, kind)} skipped" for kind, number in skipped.items()]
    return ", ".join(parts)
