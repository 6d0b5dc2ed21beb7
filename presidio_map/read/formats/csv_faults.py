"""What makes a row of a text table bad, and where the first such row is. Polars says neither."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import polars as pl

from presidio_map.read.stream import Stream


class Fault(NamedTuple):
    start: int  # of the row, in the text
    cause: str
    fix: str


@dataclass(frozen=True)
class RowRules:
    """`watched` are the columns in which a quoted cell that holds whole rows is a fault."""

    separator: str
    names: list[str]
    is_quoted: bool
    watched: frozenset[str]

    def has_swallowed_rows(self, rows: pl.DataFrame) -> bool:
        """Two bare quotation marks make one cell of the rows between them."""
        for name in self.watched:
            cells = rows.get_column(name)
            if self.separator != "\t":  # most tokens are too short to need a search
                cells = cells.filter(cells.str.len_bytes() > len(self.names))
            cells = cells.filter(cells.str.contains(self.separator, literal=True))
            if any(map(self._holds_rows, cells.unique())):
                return True
        return False

    def first_fault(self, text: str, source: Stream) -> Fault:
        """Walk through a block that is known to be bad, a cell at a time."""
        cell_pattern = self._cell_pattern()
        no_quoting = f"If quotation marks are plain text in this file, try {source.option('quoting', 'none')}."
        row_start = position = fields = 0
        while position < len(text) or fields:
            match = cell_pattern.match(text, position)
            if match is None:
                return Fault(row_start, "has a quotation mark that is not closed, or not at a cell's ends", no_quoting)
            if fields == len(self.names):
                return self._too_many_fields(row_start, source)
            if self.names[fields] in self.watched and self._holds_rows(match["cell"]):
                fix = f"{no_quoting} If the cell is meant so, try {source.option('quoting', 'csv')}."
                return Fault(row_start, "has a quoted cell that seems to hold whole rows", fix)
            position = match.end()
            fields += 1
            if match["end"] != self.separator:
                row_start, fields = position, 0
        return Fault(0, "has a row from here on that can't be read", no_quoting)

    def _too_many_fields(self, row_start: int, source: Stream) -> Fault:
        fix = f"Put each cell that holds a {self.separator!r} in quotation marks, or mend the header."
        if not self.is_quoted:
            fix += f" If it is in them, try {source.option('quoting', 'csv')}."
        return Fault(row_start, f"has a row with more fields than the header's {len(self.names)}", fix)

    def _cell_pattern(self) -> re.Pattern[str]:
        separator = re.escape(self.separator)
        if not self.is_quoted:
            return re.compile(rf"(?P<cell>[^{separator}\n]*+)(?P<end>{separator}|\n|\Z)")
        quoted_cell = r'"(?:[^"]++|"")*+"'
        plain_text = rf'[^{separator}\n"]'
        plain_cell = rf'(?!")(?:{plain_text}++|"{plain_text}*+")*+'  # may hold quotation marks in pairs
        return re.compile(rf"(?P<cell>{quoted_cell}|{plain_cell})(?P<end>{separator}|\r?\n|\r?\Z)")

    def _holds_rows(self, cell: str) -> bool:
        separators = cell.count(self.separator)
        if self.separator == "\t":
            return separators > 0
        separators_of_whole_rows = cell.count("\n") * (len(self.names) - 1)
        return 0 < separators_of_whole_rows <= separators
