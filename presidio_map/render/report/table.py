"""A table of figures for the page. None is ever wider than a printed page, so no column is out of sight."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from presidio_map.render.scores.sheet import Best, compared
from presidio_map.scoring.figure_table import Figure
from presidio_map.scoring.numbers import NONE

MOST_COLUMNS = 7  # beside the names
# A model that marks next to nothing would be the best at these, or one that marks with every label at random.
_WITHOUT_A_BEST = {
    *("precision", "detection_precision", "char_precision"),
    *("fp", "ignored", "covered", "partly_hidden", "flagged_documents"),
}


@dataclass(frozen=True)
class Cell:
    """`note` goes under the figure, and `share` is drawn as a bar. `tone` is a CSS class that colours the cell."""

    text: str
    note: str = ""
    is_best: bool = False
    share: float | None = None
    tone: str = ""


@dataclass(frozen=True)
class ReportRow:
    """`parts` are counts by CSS class, drawn as one bar under the name."""

    name: str
    rank: int | None = None
    tag: str = ""
    note: str = ""
    parts: Mapping[str, int] | None = None
    is_reference: bool = False  # a yardstick, and no model


@dataclass(frozen=True)
class ReportColumn:
    """A cell for each row. A column with a `meaning` is explained above its table."""

    heading: str
    cells: Sequence[Cell]
    meaning: str = ""
    swatch: str = ""  # the CSS class of its part of each row's bar


@dataclass(frozen=True)
class ReportTable:
    key: str  # the heading of the rows' names
    rows: Sequence[ReportRow]
    columns: Sequence[ReportColumn]

    @property
    def longest_figure(self) -> int:
        """In characters. A narrow screen gives each cell that much room, so that no figure breaks."""
        cells = [cell for column in self.columns for cell in column.cells]
        return max((len(cell.text) for cell in cells), default=0)

    @property
    def blocks(self) -> list[Sequence[ReportColumn]]:
        """The columns, in even groups that each fit the page."""
        count = math.ceil(len(self.columns) / MOST_COLUMNS)
        if count == 0:
            return []
        size = math.ceil(len(self.columns) / count)
        return [self.columns[start : start + size] for start in range(0, len(self.columns), size)]


def figure_cells(figure: Figure, values: Sequence[float | None]) -> list[Cell]:
    """The best is marked where it means something. Values that look the same are marked alike."""
    texts = compared(figure, values)
    best = {text for text in texts if isinstance(text, Best)}
    if figure.name in _WITHOUT_A_BEST or {text for text in texts if text != NONE} == best:
        best = set()
    return [Cell(str(text), is_best=text in best) for text in texts]


def without_best(cells: Iterable[Cell]) -> list[Cell]:
    return [replace(cell, is_best=False) for cell in cells]


def figure_column(figure: Figure, values: Sequence[float | None], beta: float = 1) -> ReportColumn:
    return ReportColumn(figure.heading(beta), figure_cells(figure, values), figure.meaning)


def out_of(cell: Cell, total: int) -> Cell:
    return cell if cell.text == NONE else replace(cell, text=f"{cell.text} of {total:,}")


def with_bars(column: ReportColumn, shares: Iterable[float | None]) -> ReportColumn:
    cells = [replace(cell, share=share) for cell, share in zip(column.cells, shares, strict=True)]
    return replace(column, cells=cells)


def from_rows(key: str, headings: Sequence[str], lines: Sequence[tuple[ReportRow, Sequence[Cell]]]) -> ReportTable:
    columns = []
    for place, heading in enumerate(headings):
        columns.append(ReportColumn(heading, [cells[place] for _, cells in lines]))
    return ReportTable(key, [row for row, _ in lines], columns)
