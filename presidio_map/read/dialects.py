"""The little that differs between SQL engines, and the expression that maps a column in either."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError

_NAME_PART = r'"(?:[^"]|"")+"|`(?:[^`]|``)+`|[^."`]+'


def _duckdb_literal(text: str) -> str:
    if text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    return "(" + " || ".join(_duckdb_literal(c) if c.isprintable() else f"chr({ord(c)})" for c in text) + ")"


def _spark_literal(text: str) -> str:
    """A dollar sign is escaped too, because Spark replaces ${name} before it parses."""

    def escape(character: str) -> str:
        if character.isprintable() and character not in "'\\$":
            return character
        return f"\\u{ord(character):04x}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08x}"

    return "'" + "".join(map(escape, text)) + "'"


@dataclass(frozen=True)
class Dialect:
    literal: Callable[[str], str]
    quote: str
    error: str
    exclude: str
    matches: str
    has_replace: bool  # whether * can change a column where it stands

    def column(self, name: str) -> str:
        return f"{self.quote}{name.replace(self.quote, self.quote * 2)}{self.quote}"

    def table(self, name: str) -> str:
        """`name` is dotted, and a part that has a dot of its own is in quotes."""
        if not re.fullmatch(rf"(?:{_NAME_PART})(?:\.(?:{_NAME_PART}))*", name):
            raise InputError(f"`{name}` is not a table's name", "Write it as results, or as catalog.schema.results.")
        parts = re.findall(_NAME_PART, name)
        return ".".join(self.column(p[1:-1].replace(p[0] * 2, p[0]) if p[0] in '"`' else p) for p in parts)

    def as_text(self, column: str) -> str:
        return f"coalesce(CAST({self.column(column)} AS STRING), '')"

    def among(self, subject: str, values: Iterable[str]) -> str:
        listed = ", ".join(map(self.literal, sorted(values)))
        return f"{subject} IN ({listed})" if listed else "FALSE"

    def renaming(self, column: str, names: Mapping[str, str]) -> str:
        """The column as text, with class ids under their names."""
        cases = "".join(f" WHEN {self.literal(cell)} THEN {self.literal(name)}" for cell, name in names.items())
        return f"CASE {self.as_text(column)}{cases} ELSE {self.as_text(column)} END" if names else self.as_text(column)

    def mapping(self, subject: str, targets: Mapping[str, str], side: str, unless: str = "FALSE") -> str:
        """`subject` mapped by `targets`, or O where `unless` holds. The failure quotes no cell: it may be text."""
        by_target = defaultdict(list)
        for label, target in targets.items():
            by_target[target].append(label)
        branches = [] if unless == "FALSE" else [(unless, OUTSIDE)]
        order = sorted(by_target, key=lambda target: (target != OUTSIDE, target))
        branches += [(self.among(subject, by_target[target]), target) for target in order]
        failure = self.literal(f"presidio-map: the {side} column has an unknown label. Analyze this table again.")
        lines = [f"WHEN {condition} THEN {self.literal(target)}" for condition, target in branches]
        return "\n    ".join(["CASE", *lines, f"ELSE {self.error}({failure})"]) + "\n  END"


DIALECTS = {
    "duckdb": Dialect(_duckdb_literal, '"', "error", "EXCLUDE", "regexp_matches", has_replace=True),
    "spark": Dialect(_spark_literal, "`", "raise_error", "EXCEPT", "regexp_like", has_replace=False),
}
