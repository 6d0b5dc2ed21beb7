"""The one table of figures, and how a run of tables and paragraphs looks in a terminal, in Markdown and in a notebook.

The report's templates draw the same table, with the bars, notes and colours that the other forms leave out.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from rich.console import Console

from presidio_map._util.terminal import printable
from presidio_map.render.formats.console import columns, paragraph, text
from presidio_map.render.formats.markup import Markdown, md_table, md_text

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
