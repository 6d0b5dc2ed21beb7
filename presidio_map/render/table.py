"""The one table of figures, and how a run of tables and paragraphs looks in a terminal, in Markdown and in a notebook.

The report's templates draw the same table, with the bars, notes and colours that the other forms leave out.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from html import escape

from rich.console import Console

from presidio_map._util.phrases import NONE, decimal, shown
from presidio_map._util.terminal import printable
from presidio_map.render.console import columns, paragraph, text
from presidio_map.render.markup import Markdown, md_table, md_text
from presidio_map.scoring.figure_table import Figure
from presidio_map.scoring.results import Exposure, Figures, Interval

MOST_COLUMNS = 7  # beside the names, on a printed page


@dataclass(frozen=True)
class Cell:
    """`note` goes under the figure, and `share` is drawn as a bar. `tone` is a CSS class that colours the cell."""

    text: str
    note: str = ""
    is_best: bool = False
    share: float | None = None
    tone: str = ""


@dataclass(frozen=True)
class Row:
    """`parts` are counts by CSS class, drawn as one bar under the name."""

    name: str
    rank: int | None = None
    tag: str = ""
    note: str = ""
    parts: Mapping[str, int] | None = None
    is_reference: bool = False  # a yardstick, and no model


@dataclass(frozen=True)
class Column:
    """A cell for each row. A column with a `meaning` is explained above its table."""

    heading: str
    cells: Sequence[Cell]
    meaning: str = ""
    swatch: str = ""  # the CSS class of its part of each row's bar
    has_names: bool = False  # and no figures


@dataclass(frozen=True)
class Table:
    key: str  # the heading of the rows' names
    rows: Sequence[Row]
    columns: Sequence[Column]
    title: str = ""
    notes: Sequence[str] = ()

    @classmethod
    def of_rows(
        cls,
        title: str,
        header: Sequence[str],
        rows: Sequence[Sequence[Row | Cell | str]],
        notes: Sequence[str] = (),
        keys: int = 1,
    ) -> Table:
        """The first `keys` columns name a row, and the others hold figures."""
        names = [row[0] if isinstance(row[0], Row) else Row(str(row[0])) for row in rows]
        columns = []
        for place, heading in enumerate(header[1:], 1):
            cells = [cell if isinstance(cell := row[place], Cell) else Cell(str(cell)) for row in rows]
            columns.append(Column(heading, cells, has_names=place < keys))
        return cls(header[0], names, columns, title, notes)

    @classmethod
    def of_columns(cls, title: str, columns: Mapping[str, Sequence[Cell | str]], notes: Sequence[str] = ()) -> Table:
        return cls.of_rows(title, list(columns), list(zip(*columns.values(), strict=True)), notes)

    @property
    def header(self) -> list[str]:
        return [self.key, *(column.heading for column in self.columns)]

    @property
    def lines(self) -> list[list[Cell]]:
        """Each row's cells, with its name first."""
        return [
            [Cell(row.name), *(column.cells[place] for column in self.columns)] for place, row in enumerate(self.rows)
        ]

    @property
    def keys(self) -> int:
        return 1 + sum(column.has_names for column in self.columns)

    @property
    def longest_figure(self) -> int:
        """In characters. A narrow screen gives each cell that much room, so that no figure breaks."""
        cells = [cell for column in self.columns for cell in column.cells]
        return max((len(cell.text) for cell in cells), default=0)

    @property
    def blocks(self) -> list[Sequence[Column]]:
        """The columns, in even groups that each fit the page."""
        count = math.ceil(len(self.columns) / MOST_COLUMNS)
        if count == 0:
            return []
        size = math.ceil(len(self.columns) / count)
        return [self.columns[start : start + size] for start in range(0, len(self.columns), size)]


@dataclass(frozen=True)
class Paragraph:
    """`lead` is a first word that stands out in `style`. With none, the whole paragraph has the style."""

    text: str
    style: str = ""
    lead: str = ""


Block = Table | Paragraph


def print_blocks(out: Console, blocks: Iterable[Block]) -> None:
    """A blank line follows each. A table with no rows is left out."""
    for block in blocks:
        if isinstance(block, Paragraph):
            content = text(block.lead, block.style) + text(block.text, "" if block.lead else block.style)
            paragraph(out, content)
            out.print()
        elif block.rows:
            paragraph(out, text(block.title, "bold"))
            lines = [[text(cell.text, "bold" if cell.is_best else "") for cell in line] for line in block.lines]
            columns(out, block.header, lines, keys=block.keys)
            out.print()
            print_blocks(out, map(Paragraph, block.notes))


def as_markdown(blocks: Iterable[Block]) -> str:
    parts: list[str] = []
    for block in blocks:
        if isinstance(block, Paragraph):
            lead = f"**{block.lead.strip()}** " if block.lead else ""
            parts.append(lead + md_text(block.text))
        elif block.rows:
            lines = [
                [Markdown(f"**{cell.text}**") if cell.is_best else cell.text for cell in line] for line in block.lines
            ]
            table = md_table(block.header, lines, numbers=block.header[block.keys :])
            parts += [f"### {md_text(block.title)}", table, *map(md_text, block.notes)]
    return "\n\n".join(parts)


def as_notebook_html(blocks: Iterable[Block]) -> str:
    # Jupyter would take the text between two dollar signs for a formula.
    parts = ['<div class="tex2jax_ignore mathjax_ignore">']
    for block in blocks:
        if isinstance(block, Paragraph):
            parts.append(_element("p", block.lead + block.text))
        elif block.rows:
            head = _html_row(map(Cell, block.header), "th", block.keys)
            body = "".join(_html_row(line, "td", block.keys) for line in block.lines)
            parts += [_element("h4", block.title), f"<table><thead>{head}</thead><tbody>{body}</tbody></table>"]
            parts += [_element("p", note) for note in block.notes]
    return "\n".join([*parts, "</div>"])


def _html_row(cells: Iterable[Cell], name: str, keys: int) -> str:
    elements = []
    for place, cell in enumerate(cells):
        style = "text-align:left" if place < keys else "text-align:right"
        elements.append(_element(name, cell.text, f"{style};font-weight:bold" if cell.is_best else style))
    return f"<tr>{''.join(elements)}</tr>"


def _element(name: str, content: str, style: str = "") -> str:
    return f'<{name} style="{style}">{escape(printable(content))}</{name}>'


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
