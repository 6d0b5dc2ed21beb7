"""Lays out paragraphs and tables for a terminal. Users' text comes in through `text`, and so is never markup."""

from __future__ import annotations

import io
import re
import sys
from collections.abc import Callable, Collection, Sequence
from typing import IO

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from presidio_map._util.terminal import printable, standard_output

NEW_LINE = Text("\n")

_WIDEST = 32
_GAP = 2


def console_on(stream: IO[str], width: int, is_styled: bool = False) -> Console:
    """It prints each line as it is, however long."""
    return Console(
        file=stream,
        width=width,
        height=25,
        force_terminal=is_styled,
        force_jupyter=False,
        color_system="standard" if is_styled else None,
        soft_wrap=True,
    )


def printed(show: Callable[[Console], None]) -> str:
    """What `show` prints, as a text."""
    stream = io.StringIO()
    show(console_on(stream, width=120))
    return stream.getvalue().rstrip()


def text(value: str, style: str = "") -> Text:
    """`style` has the names of styles, as in "bold red"."""
    return Text.assemble((printable(value), style))


def paragraph(out: Console, content: Text, indent: int = 0, bullet: str = "") -> None:
    """With a hanging indent. A word that is wider than a line stays whole, so that a path or a label can be copied."""
    margin = indent + len(bullet)
    room = max(out.width - margin, 20)
    starts = [0]
    for word in re.finditer("[^ ]+", content.plain):
        if word.start() > starts[-1] and cell_len(content.plain[starts[-1] : word.end()]) > room:
            starts.append(word.start())
    lines = content.divide(starts[1:])
    for line in lines:
        line.rstrip()
    out.print(text(" " * indent + bullet) + Text("\n" + " " * margin).join(lines))


def columns(
    out: Console,
    header: Sequence[str],
    rows: Sequence[Sequence[Text]],
    numbers: Collection[str] = (),
    indent: int = 0,
    aligned_with: Sequence[Sequence[Text]] = (),
    keys: int | None = None,
) -> None:
    """The one layout of a table: a line a row, and no cell cut or folded, so that a label can be searched for.

    `numbers` names the columns to align right. `aligned_with` holds the rows of other tables to line up with.
    With `keys`, the first so many columns name a row and the rest are figures. If such a table is too wide for the
    terminal, it goes on below, under those columns again.
    """
    if not rows:
        return
    table = [[text(title, "dim") for title in header], *rows]
    room = out.width - indent
    if keys is None:
        widths = _widths([*table, *aligned_with], _WIDEST)
        if _table_width(widths) > room:
            widths = _widths(table, _WIDEST)
        parts = [list(range(len(header)))]
        is_right = [title in numbers for title in header]
    else:
        widths = _widths(table, room)
        parts = _parts(widths, keys, room)
        is_right = [place >= keys for place in range(len(header))]

    blocks = []
    for part in parts:
        lines = [_line([(row[place], widths[place], is_right[place]) for place in part], indent) for row in table]
        blocks.append(NEW_LINE.join(lines))
    out.print((NEW_LINE + NEW_LINE).join(blocks))


def _widths(rows: Sequence[Sequence[Text]], widest: int) -> list[int]:
    """A cell past `widest` pushes its own row along, and doesn't widen the column for all."""
    widths = []
    for column in zip(*rows, strict=True):
        lengths = [cell.cell_len for cell in column if cell.cell_len <= widest]
        widths.append(max(lengths, default=widest))
    return widths


def _table_width(widths: Sequence[int]) -> int:
    return sum(widths) + _GAP * (len(widths) - 1)


def _parts(widths: Sequence[int], keys: int, room: int) -> list[list[int]]:
    """The columns of each part: the keys, then as many figures as fit, and at least one."""
    parts = [list(range(keys))]
    for place in range(keys, len(widths)):
        has_a_figure = len(parts[-1]) > keys
        would_be = _table_width([widths[shown] for shown in (*parts[-1], place)])
        if has_a_figure and would_be > room:
            parts.append(list(range(keys)))
        parts[-1].append(place)
    return parts


def _line(cells: Sequence[tuple[Text, int, bool]], indent: int) -> Text:
    """Each cell comes with its column's width, and whether it is aligned right."""
    line = Text(" " * indent)
    column_start = indent
    least_gap = 0
    for cell, width, is_right in cells:
        start = column_start + width - cell.cell_len if is_right else column_start
        gap = max(start - line.cell_len, least_gap)
        line.append(" " * gap).append(cell)
        column_start += width + _GAP
        least_gap = _GAP
    line.rstrip()
    return line


def remark(*messages: str) -> None:
    """One line each on stderr, unwrapped, so that a log can be searched for them."""
    for message in messages:
        print(printable(message), file=sys.stderr)


def write_text(content: str) -> None:
    """A whole document on standard output, as UTF-8 whatever the terminal's encoding."""
    standard_output().write(content.encode())
