"""The CASE expressions that map a column of labels in an SQL engine."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from presidio_map._util.sql import Dialect
from presidio_map.core.tags import OUTSIDE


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
