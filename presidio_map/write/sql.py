"""Mapping in an SQL engine: one SELECT from the lockfile alone, and the rows that stay in Spark or DuckDB."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from presidio_map._util.sql import Dialect
from presidio_map.core.tags import LETTERS, OUTSIDE, UNNAMED
from presidio_map.core.view import Relabelling, View
from presidio_map.read.columns import input_data, texts
from presidio_map.read.formats.engines import Remote
from presidio_map.read.labels import mask_marks, read_class_names
from presidio_map.read.options import ReadOptions
from presidio_map.taxonomy.hierarchy import Taxonomy
from presidio_map.write.rows import renamed_columns


@dataclass(frozen=True)
class MappedColumns:
    """`gold` and `predicted` are expressions for a row's labels. A row whose gold is `left_out` is O on both sides."""

    sql: Dialect
    gold: str
    predicted: str
    left_out: Collection[str]

    def annotation(self, targets: Mapping[str, str]) -> str:
        targets = {**targets, **dict.fromkeys(self.left_out, OUTSIDE)}
        return self._case(self._branches(self.gold, targets), "annotation")

    def prediction(self, targets: Mapping[str, str], credited: Mapping[tuple[str, str], str]) -> str:
        """`credited` has what a prediction becomes on rows with one (gold, prediction), in place of its target."""
        branches = []
        if self.left_out:
            branches.append((self.sql.among(self.gold, self.left_out), OUTSIDE))
        gold_labels = defaultdict(list)
        for (gold, prediction), target in credited.items():
            gold_labels[prediction, target].append(gold)
        for (prediction, target), labels in sorted(gold_labels.items()):
            condition = f"{self.sql.among(self.predicted, [prediction])} AND {self.sql.among(self.gold, labels)}"
            branches.append((condition, target))
        return self._case(branches + self._branches(self.predicted, targets), "prediction")

    def _branches(self, subject: str, targets: Mapping[str, str]) -> list[tuple[str, str]]:
        labels_of = defaultdict(list)
        for label, target in targets.items():
            labels_of[target].append(label)
        outside_first = sorted(labels_of, key=lambda target: (target != OUTSIDE, target))
        return [(self.sql.among(subject, labels_of[target]), target) for target in outside_first]

    def _case(self, branches: list[tuple[str, str]], side: str) -> str:
        """Any other label fails the query. The failure quotes no cell, since that may be text."""
        failure = self.sql.literal(f"presidio-map: the {side} column has an unknown label. Analyze this table again.")
        lines = [f"WHEN {condition} THEN {self.sql.literal(target)}" for condition, target in branches]
        return case(lines, otherwise=f"{self.sql.error}({failure})")


def case(branches: list[str], otherwise: str) -> str:
    return "\n    ".join(["CASE", *branches, f"ELSE {otherwise}"]) + "\n  END"


def with_class_names(sql: Dialect, column: str, names: Mapping[str, str]) -> str:
    """The column as text, with class ids under their names."""
    cell = sql.as_text(column)
    if not names:
        return cell
    branches = " ".join(f"WHEN {sql.literal(class_id)} THEN {sql.literal(name)}" for class_id, name in names.items())
    return f"CASE {cell} {branches} ELSE {cell} END"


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


def mapped_in_engine(remote: Remote, relabelling: Relabelling) -> Any:
    """Still lazy, and plain SQL expressions. A label that has appeared since the count fails the query."""
    sql, dataset = remote.engine.sql, remote.results
    gold, predicted = dataset.gold, dataset.predicted
    # The engine holds the cells, and the relabelling knows them by their raw labels: `3` may be `B-PER` there.
    query = dataset.table.frame.select(gold.column, predicted.column, _gold=gold.raw, _predicted=predicted.raw)
    left_out = set()
    gold_targets, predicted_targets, credited = {}, {}, {}
    for gold_cell, predicted_cell, raw_gold, raw_prediction in dataset.collect(query).iter_rows():
        if raw_gold in dataset.masks or raw_gold in relabelling.excluded:
            left_out.add(gold_cell)
            continue
        gold_targets[gold_cell] = relabelling.gold[raw_gold]
        predicted_targets[predicted_cell] = relabelling.predicted[raw_prediction]
        if (raw_gold, raw_prediction) in relabelling.credited:
            credited[gold_cell, predicted_cell] = relabelling.credited[raw_gold, raw_prediction]

    renames = renamed_columns(dataset, list(remote.frame.columns))
    columns = {renames.get(name, name): sql.column(name) for name in remote.frame.columns}
    mapped = MappedColumns(sql, sql.as_text(gold.column), sql.as_text(predicted.column), left_out)
    columns["annotation"] = mapped.annotation(gold_targets)
    columns["prediction"] = mapped.prediction(predicted_targets, credited)
    for name, side in (("original_annotation", gold), ("original_prediction", predicted)):
        original = with_class_names(sql, side.column, side.names) if side.are_class_ids else sql.column(side.column)
        columns.setdefault(name, original)
    items = [f"{expression} AS {sql.column(name)}" for name, expression in columns.items()]
    return remote.engine.select(remote.frame, items)
