"""One SELECT that does to a table what `export` does to a file, from the lockfile alone."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from presidio_map.core.tags import LETTERS, OUTSIDE, UNNAMED
from presidio_map.core.view import View
from presidio_map.read.columns import input_data, texts
from presidio_map.read.dialects import Dialect
from presidio_map.read.labels import read_class_names
from presidio_map.read.options import ReadOptions
from presidio_map.taxonomy.model import Taxonomy

_CELLS = ("_gold_cell", "_predicted_cell")
_SPACES = " \t\r\n\xa0\u3000"  # a bare trim() leaves tabs and line ends
_LABELS = ("_gold_label", "_predicted_label")


def mapping_query(view: View, taxonomy: Taxonomy, options: ReadOptions, table: str, sql: Dialect) -> str:
    """The lockfile holds labels without tags, so the query takes them off: cells, then labels, then entities."""
    columns = (options.annotation_column or "annotation", options.prediction_column or "prediction")
    ids = (read_class_names(options.gold_ids), read_class_names(options.prediction_ids))
    blank = dict.fromkeys(("", OUTSIDE, OUTSIDE.lower()), OUTSIDE)
    gone = _masks(view.gold) | {label for label, target in view.gold.items() if target is None}
    gold = blank | {label: target or OUTSIDE for label, target in view.gold.items()} | dict.fromkeys(gone, OUTSIDE)
    predicted = blank | dict(view.predicted)

    cells = [f"{_cell(column, names, sql)} AS {cell}" for column, names, cell in zip(columns, ids, _CELLS, strict=True)]
    labels = [
        f"{_untagged(cell, known.keys() - {OUTSIDE}, taxonomy, sql)} AS {label}"
        for cell, known, label in zip(_CELLS, (view.gold, view.predicted), _LABELS, strict=True)
    ]
    mapped = [
        f"{sql.mapping(_LABELS[0], gold, 'annotation')} AS annotation",
        f"{sql.mapping(_LABELS[1], predicted, 'prediction', unless=sql.among(_LABELS[0], gone))} AS prediction",
    ]
    originals = [
        f"{f't.{cell}' if names else f't.{sql.column(column)}'} AS original_{side}"
        for side, column, names, cell in zip(("annotation", "prediction"), columns, ids, _CELLS, strict=True)
    ]
    hidden = [*_CELLS, *_LABELS]
    if sql.has_replace and columns == ("annotation", "prediction"):
        head = [f"* {sql.exclude} ({', '.join(hidden)}) REPLACE (\n  {_lines(mapped)})"]
    else:
        head = [f"* {sql.exclude} ({', '.join([*map(sql.column, columns), *hidden])})", *mapped]
    return (
        f"SELECT {_lines([*head, *originals])}\nFROM (\n"
        f"  SELECT {_lines(['*', *labels])}\n  FROM (\n"
        f"  SELECT {_lines(['*', *cells])}\n  FROM {sql.table(table)}\n  ) AS cells\n) AS t\n"
    )


def _lines(items: list[str]) -> str:
    return ",\n  ".join(items)


def _masks(gold: Collection[str]) -> set[str]:
    """Only the marks that can't be mistaken for a new label; any other fails the query."""
    return {*texts(input_data("masks.yaml")["always"]), "-100.0"} - {*gold}


def _cell(column: str, names: Mapping[int, str], sql: Dialect) -> str:
    cells = {spelling: name for key, name in names.items() for spelling in (f"{key}", f"{key}.0", f"LABEL_{key}")}
    return _trimmed(sql.renaming(column, cells), sql)


def _trimmed(text: str, sql: Dialect) -> str:
    return f"trim(BOTH {sql.literal(_SPACES)} FROM {text})"


def _untagged(cell: str, known: Collection[str], taxonomy: Taxonomy, sql: Dialect) -> str:
    # A name of its own, such as E-MAIL or L_NAME, must fail as unknown and not pass as a tagged MAIL or NAME.
    lookalikes = (f"{letter}{joint}{label}" for label in known for letter in LETTERS for joint in "-_")
    whole = {name for name in lookalikes if name[0] not in "BI" and name[:2] not in ("L-", "M-", "S-", "U-", "W-")}
    whole = {*known, *filter(taxonomy.find, whole)}
    bare = [f"WHEN {sql.among(cell, LETTERS)} THEN {sql.literal(UNNAMED)}"] if UNNAMED in known else []
    letter = f"[{LETTERS}{LETTERS.lower()}]"
    front, behind = f"trim(substr({cell}, 3))", f"trim(left({cell}, length({cell}) - 2))"
    branches = [
        f"WHEN {sql.among(cell, whole)} THEN {cell}",
        *bare,
        f"WHEN {sql.matches}({cell}, '^{letter}[-_]') AND {sql.among(front, known)} THEN {front}",
        f"WHEN {sql.matches}({cell}, '[-_]{letter}$') AND {sql.among(behind, known)} THEN {behind}",
    ]
    return "\n    ".join(["CASE", *branches, f"ELSE {cell}"]) + "\n  END"
