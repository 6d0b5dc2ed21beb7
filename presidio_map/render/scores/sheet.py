"""A table of scores as plain text, for the terminal, Markdown and notebooks alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from presidio_map.scoring.figure_table import Figure
from presidio_map.scoring.numbers import NONE, decimal, shown
from presidio_map.scoring.results import Exposure, Figures, Interval


class Best(str):
    """The best of the figures that it is compared with."""


@dataclass(frozen=True)
class Sheet:
    """The first `keys` columns name a row, and the others hold figures."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()
    keys: int = 1

    @classmethod
    def of_columns(cls, title: str, columns: Mapping[str, Sequence[str]], notes: Sequence[str] = ()) -> Sheet:
        return cls(title, list(columns), list(zip(*columns.values(), strict=True)), notes)


def compared(figure: Figure, values: Sequence[float | None]) -> list[str]:
    """The values as text. Unless they are all the same, the best are marked."""
    given = {value for value in values if value is not None}
    has_a_best = len(given) > 1 and figure.has_a_best
    best = max(given, key=figure.merit) if has_a_best else None
    cells = []
    for value in values:
        cell = figure.text(value)
        cells.append(Best(cell) if has_a_best and value == best else cell)
    return cells


def span_of(interval: Interval | None, show: Callable[[float], str] = decimal) -> str:
    return f"{show(interval.low)} to {show(interval.high)}" if interval else NONE


def capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def in_full(title: str, key: str, parts: Mapping[str, object], figures: Sequence[Figure], beta: float) -> Sheet:
    """A row for each part, with all of these figures."""
    rows = []
    for name, part in parts.items():
        rows.append([_named(name), *(shown(getattr(part, figure.name)) for figure in figures)])
    return Sheet(title, [key, *(figure.heading(beta) for figure in figures)], rows)


def of_intervals(
    title: str, key: str, parts: Mapping[str, Figures | Exposure], figures: Sequence[Figure], beta: float
) -> Sheet:
    rows = []
    for name, part in parts.items():
        intervals = part.intervals or {}
        rows.append([_named(name), *(span_of(intervals.get(figure.name)) for figure in figures)])
    return Sheet(title, [key, *(figure.heading(beta) for figure in figures)], rows)


def side_by_side(
    title: str,
    headings: tuple[str, str],
    sizes: Mapping[str, int],
    models: Mapping[str, Mapping[str, object]],
    figure: Figure,
    notes: Iterable[str] = (),
) -> Sheet:
    """One figure, with a row for each part and a column for each model. `headings` are of the parts and `sizes`."""
    rows = []
    for name, size in sizes.items():
        values = [getattr(parts.get(name), figure.name, None) for parts in models.values()]
        rows.append([_named(name), shown(size), *compared(figure, values)])
    return Sheet(title, [*headings, *models], rows, list(notes))


def _named(part: str) -> str:
    return part or "(empty)"
