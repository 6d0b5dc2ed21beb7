"""Figures as the cells, columns and tables that the terminal and the report share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from presidio_map.render.table import Cell, Column, Table
from presidio_map.scoring.figure_table import Figure
from presidio_map.scoring.numbers import NONE, decimal, shown
from presidio_map.scoring.results import Exposure, Figures, Interval

# A model that marks next to nothing would be the best at these, or one that marks with every label at random.
_WITHOUT_A_BEST = {
    *("precision", "detection_precision", "char_precision"),
    *("fp", "ignored", "covered", "partly_hidden", "flagged_documents"),
}


def compared(figure: Figure, values: Sequence[float | None]) -> list[Cell]:
    """The best is marked where that means something. Values that look the same are marked alike."""
    texts = [figure.text(value) for value in values]
    given = [value for value in values if value is not None]
    has_a_best = figure.has_a_best and figure.name not in _WITHOUT_A_BEST and len(set(texts) - {NONE}) > 1
    best = figure.text(max(given, key=figure.merit)) if has_a_best else None
    return [Cell(text, is_best=text == best) for text in texts]


def without_best(cells: Iterable[Cell]) -> list[Cell]:
    return [replace(cell, is_best=False) for cell in cells]


def figure_column(figure: Figure, values: Sequence[float | None], beta: float = 1) -> Column:
    return Column(figure.heading(beta), compared(figure, values), figure.meaning)


def out_of(cell: Cell, total: int) -> Cell:
    return cell if cell.text == NONE else replace(cell, text=f"{cell.text} of {total:,}")


def with_bars(column: Column, shares: Iterable[float | None]) -> Column:
    cells = [replace(cell, share=share) for cell, share in zip(column.cells, shares, strict=True)]
    return replace(column, cells=cells)


def span_of(interval: Interval | None, show: Callable[[float], str] = decimal) -> str:
    return f"{show(interval.low)} to {show(interval.high)}" if interval else NONE


def in_full(title: str, key: str, parts: Mapping[str, object], figures: Sequence[Figure], beta: float) -> Table:
    """A row for each part, with all of these figures."""
    rows = []
    for name, part in parts.items():
        rows.append([_named(name), *(shown(getattr(part, figure.name)) for figure in figures)])
    return Table.of_rows(title, [key, *(figure.heading(beta) for figure in figures)], rows)


def of_intervals(
    title: str, key: str, parts: Mapping[str, Figures | Exposure], figures: Sequence[Figure], beta: float
) -> Table:
    rows = []
    for name, part in parts.items():
        intervals = part.intervals or {}
        rows.append([_named(name), *(span_of(intervals.get(figure.name)) for figure in figures)])
    return Table.of_rows(title, [key, *(figure.heading(beta) for figure in figures)], rows)


def side_by_side(
    title: str,
    headings: tuple[str, str],
    sizes: Mapping[str, int],
    models: Mapping[str, Mapping[str, object]],
    figure: Figure,
    notes: Iterable[str] = (),
) -> Table:
    """One figure, with a row for each part and a column for each model. `headings` are of the parts and `sizes`."""
    rows: list[list[Cell | str]] = []
    for name, size in sizes.items():
        values = [getattr(parts.get(name), figure.name, None) for parts in models.values()]
        rows.append([_named(name), shown(size), *compared(figure, values)])
    return Table.of_rows(title, [*headings, *models], rows, list(notes))


def _named(part: str) -> str:
    return part or "(empty)"
