"""One SELECT that does to a table what `export` does to a file, from the lockfile alone."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from presidio_map._util.sql import Dialect
from presidio_map.core.tags import LETTERS, OUTSIDE, UNNAMED
from presidio_map.core.view import View
from presidio_map.export.sql_cases import MappedColumns, case, with_class_names
from presidio_map.read.columns import input_data, texts
from presidio_map.read.labels import mask_marks, read_class_names
from presidio_map.read.options import ReadOptions
from presidio_map.taxonomy.model import Taxonomy

_SPACES = " \t\r\n\xa0\u3000"  # a bare trim() leaves tabs and line ends
_SURE_TAGS = ("B-", "B_", "I-", "I_", "L-", "M-", "S-", "U-", "W-")


@dataclass(frozen=True)
class _Side:
    role: str
    column: str
    class_names: Mapping[int, str]
    labels: Collection[str]
    prefix: str

    @property
    def cell(self) -> str:
        """The query's name for the column as trimmed text."""
        return f"{self.prefix}_cell"

    @property
    def label(self) -> str:
        """The query's name for the cell without its tag."""
        return f"{self.prefix}_label"


def mapping_query(view: View, taxonomy: Taxonomy, options: ReadOptions, table: str, sql: Dialect) -> str:
    """The lockfile holds labels without tags, so the query takes them off: cells, then labels, then entities."""
    gold_column = options.annotation_column or "annotation"
    predicted_column = options.prediction_column or "prediction"
    gold = _Side("annotation", gold_column, read_class_names(options.gold_ids), view.gold, "_gold")
    predicted = _Side(
        "prediction", predicted_column, read_class_names(options.prediction_ids), view.predicted, "_predicted"
    )
    sides = (gold, predicted)

    cells = [f"{_cell(side, sql)} AS {side.cell}" for side in sides]
    labels = [f"{_untagged(side, taxonomy, sql)} AS {side.label}" for side in sides]
    entities = _entities(view, gold, predicted, sql)
    originals = [f"{_original(side, sql)} AS original_{side.role}" for side in sides]
    hidden = [gold.cell, predicted.cell, gold.label, predicted.label]
    if sql.has_replace and all(side.column == side.role for side in sides):
        columns = [f"* {sql.exclude} ({', '.join(hidden)}) REPLACE (\n  {_lines(entities)})"]
    else:
        hidden = [*(sql.column(side.column) for side in sides), *hidden]
        columns = [f"* {sql.exclude} ({', '.join(hidden)})", *entities]
    return (
        f"SELECT {_lines([*columns, *originals])}\nFROM (\n"
        f"  SELECT {_lines(['*', *labels])}\n  FROM (\n"
        f"  SELECT {_lines(['*', *cells])}\n  FROM {sql.table(table)}\n  ) AS cells\n) AS t\n"
    )


def _lines(items: list[str]) -> str:
    return ",\n  ".join(items)


def _cell(side: _Side, sql: Dialect) -> str:
    names: dict[str, str] = {}
    for number, name in side.class_names.items():
        names |= dict.fromkeys((f"{number}", f"{number}.0", f"LABEL_{number}"), name)
    return f"trim(BOTH {sql.literal(_SPACES)} FROM {with_class_names(sql, side.column, names)})"


def _original(side: _Side, sql: Dialect) -> str:
    return f"t.{side.cell}" if side.class_names else f"t.{sql.column(side.column)}"


def _untagged(side: _Side, taxonomy: Taxonomy, sql: Dialect) -> str:
    cell = side.cell
    known = set(side.labels) - {OUTSIDE}
    branches = [f"WHEN {sql.among(cell, known | _names_that_look_tagged(known, taxonomy))} THEN {cell}"]
    words = {*mask_marks("empty"), *mask_marks("outside")}
    nothing = words.difference(mask_marks("beside_tags"))
    if side.role == "prediction":
        nothing |= {f"{letter}-{word}" for letter in "bi" for word in words}
    if UNNAMED in known:
        branches.append(f"WHEN {sql.among(cell, LETTERS)} THEN {sql.literal(UNNAMED)}")
    letter = f"[{LETTERS}{LETTERS.lower()}]"
    after_tag = f"trim(substr({cell}, 3))"
    before_tag = f"trim(left({cell}, length({cell}) - 2))"
    branches += [
        f"WHEN {sql.matches}({cell}, '^{letter}[-_]') AND {sql.among(after_tag, known)} THEN {after_tag}",
        f"WHEN {sql.matches}({cell}, '[-_]{letter}$') AND {sql.among(before_tag, known)} THEN {before_tag}",
    ]
    branches.append(f"WHEN {sql.among(f'lower({cell})', nothing)} THEN {sql.literal(OUTSIDE)}")
    return case(branches, otherwise=cell)


def _names_that_look_tagged(labels: Collection[str], taxonomy: Taxonomy) -> set[str]:
    """A name of its own, such as E-MAIL or L_NAME, must fail as unknown and not pass as a tagged MAIL or NAME."""
    tags = [f"{letter}{joint}" for letter in LETTERS for joint in "-_"]
    spellings = (tag + label for tag in tags if tag not in _SURE_TAGS for label in labels)
    return set(filter(taxonomy.find, spellings))


def _entities(view: View, gold: _Side, predicted: _Side, sql: Dialect) -> list[str]:
    blank = dict.fromkeys(("", OUTSIDE, OUTSIDE.lower()), OUTSIDE)
    gold_targets = {label: target for label, target in view.gold.items() if target is not None}
    left_out = _masks(view.gold) | (view.gold.keys() - gold_targets.keys())
    credited = {
        (gold_label, label): entity
        for label, entities in view.credited.items()
        for gold_label, entity in gold_targets.items()
        if entity in entities
    }
    mapped = MappedColumns(sql, gold.label, predicted.label, left_out)
    return [
        f"{mapped.annotation(blank | gold_targets)} AS annotation",
        f"{mapped.prediction(blank | dict(view.predicted), credited)} AS prediction",
    ]


def _masks(gold: Collection[str]) -> set[str]:
    """Only the marks that can't be mistaken for a new label; any other fails the query."""
    marks = {*texts(input_data("masks.yaml")["always"]), "-100.0"}
    return marks.difference(gold)
