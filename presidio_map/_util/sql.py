"""The little that differs between SQL engines. A name or a text is always quoted, so it stays a name or a text."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from presidio_map.errors import InputError

_NAME_PART = r'"(?:[^"]|"")+"|`(?:[^`]|``)+`|[^."`]+'


def _duckdb_literal(text: str) -> str:
    if text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    pieces = (_duckdb_literal(letter) if letter.isprintable() else f"chr({ord(letter)})" for letter in text)
    return "(" + " || ".join(pieces) + ")"


def _spark_literal(text: str) -> str:
    """A dollar sign is escaped too, because Spark replaces ${name} before it parses."""

    def escape(character: str) -> str:
        if character.isprintable() and character not in "'\\$":
            return character
        code = ord(character)
        return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"

    return "'" + "".join(map(escape, text)) + "'"


@dataclass(frozen=True)
class Dialect:
    literal: Callable[[str], str]
    quote: str  # round a name
    error: str  # the function that fails a query
    exclude: str  # the word that leaves columns out of *
    matches: str  # the function that searches for a regular expression
    has_replace: bool  # whether * can change a column where it stands

    def column(self, name: str) -> str:
        escaped = name.replace(self.quote, self.quote * 2)
        return f"{self.quote}{escaped}{self.quote}"

    def table(self, name: str) -> str:
        """`name` is dotted, and a part that has a dot of its own is in quotes."""
        if not re.fullmatch(rf"(?:{_NAME_PART})(?:\.(?:{_NAME_PART}))*", name):
            raise InputError(f"`{name}` is not a table's name", "Write it as results, or as catalog.schema.results.")
        parts = map(_unquoted, re.findall(_NAME_PART, name))
        return ".".join(map(self.column, parts))

    def as_text(self, column: str) -> str:
        return f"coalesce(CAST({self.column(column)} AS STRING), '')"

    def among(self, subject: str, values: Iterable[str]) -> str:
        listed = ", ".join(map(self.literal, sorted(values)))
        return f"{subject} IN ({listed})" if listed else "FALSE"


def _unquoted(part: str) -> str:
    quote = part[0]
    return part[1:-1].replace(quote * 2, quote) if quote in '"`' else part


DIALECTS = {
    "duckdb": Dialect(_duckdb_literal, '"', "error", "EXCLUDE", "regexp_matches", has_replace=True),
    "spark": Dialect(_spark_literal, "`", "raise_error", "EXCEPT", "regexp_like", has_replace=False),
}
