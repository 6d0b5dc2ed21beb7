"""Lays out paragraphs and tables for a terminal."""

import sys
from collections.abc import Callable, Collection, Sequence
from typing import Self

from presidio_map._util.terminal import printable as printable
from presidio_map._util.terminal import standard_output
from presidio_map.render.formats.text import NEW_LINE, NOTHING, Text, spaces, text

_WIDEST = 32
_GAP = 2


class Console:
    """Where lines go. Those that are printed in a `with` block are written in one go, at its end."""

    def __init__(self, write: Callable[[str], object], width: int, is_styled: bool = False) -> None:
        self.width = width
        self._write = write
        self._is_styled = is_styled
        self._held: list[str] | None = None

    def print(self, line: Text = NOTHING) -> None:
        """A line as it is, however long."""
        content = line.styled if self._is_styled else line.plain
        if self._held is None:
            self._write(f"{content}\n")
        else:
            self._held.append(f"{content}\n")

    def __enter__(self) -> Self:
        self._held = []
        return self

    def __exit__(self, *_error: object) -> None:
        held, self._held = self._held, None
        self._write("".join(held or ()))


def paragraph(out: Console, content: Text, indent: int = 0, bullet: str = "") -> None:
    """Wrapped with a hanging indent, and with no padding at the ends of lines."""
    margin = indent + len(bullet)
    lines = content.wrapped(max(out.width - margin, 20))
    body = (NEW_LINE + spaces(margin)).join(lines)
    out.print(spaces(indent) + text(bullet) + body)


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
        lengths = [cell.width for cell in column if cell.width <= widest]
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
    line = spaces(indent)
    column_start = indent
    least_gap = 0
    for cell, width, is_right in cells:
        start = column_start + width - cell.width if is_right else column_start
        gap = max(start - line.width, least_gap)
        line += spaces(gap) + cell
        column_start += width + _GAP
        least_gap = _GAP
    return line.stripped()


def remark(*messages: str) -> None:
    """One line each on stderr, unwrapped, so that a log can be searched for them."""
    for message in messages:
        print(printable(message), file=sys.stderr)


def write_text(content: str) -> None:
    """A whole document on standard output, as UTF-8 whatever the terminal's encoding."""
    standard_output().write(content.encode())
