"""The terminal. Users' text goes through `text` or `printable`, so that it is never markup or an escape sequence."""

import sys
from collections.abc import Collection, Sequence

from rich.console import Console
from rich.text import Text

from presidio_map._util.terminal import printable as printable
from presidio_map._util.terminal import standard_output

_WIDEST = 32
_GAP = 2


def console(stderr: bool = False) -> Console:
    out = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    out.size = out.size  # or the system is asked for every line
    return out


def text(value: str, style: str = "") -> Text:
    return Text(printable(value), style)


def paragraph(out: Console, content: Text, indent: int = 0, bullet: str = "") -> None:
    """Wrapped with a hanging indent, and with no padding at the ends of lines."""
    margin = indent + len(bullet)
    width = max(out.width - margin, 20)
    lines = [content] if content.cell_len <= width else list(content.wrap(out, width, overflow="fold"))
    for line in lines:
        line.rstrip()
    body = Text("\n" + " " * margin).join(lines)
    out.print(Text(" " * indent + bullet) + body, soft_wrap=True)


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
        blocks.append(Text("\n").join(lines))
    out.print(Text("\n\n").join(blocks), soft_wrap=True)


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
        line.append(" " * max(start - line.cell_len, least_gap))
        line.append_text(cell)
        column_start += width + _GAP
        least_gap = _GAP
    line.rstrip()
    return line


def remark(*messages: str) -> None:
    """One line each on stderr, unwrapped, so that a log can be searched for them."""
    for message in messages:
        print(printable(message), file=sys.stderr)


def tell(messages: Sequence[str], is_result: bool) -> None:
    """An account of what was done is a result for a person, and only a remark beside output for a program."""
    if is_result and messages:
        out = console()
        for message in messages:
            paragraph(out, text(message))
        out.print()
    else:
        remark(*messages)


def write_text(content: str) -> None:
    """A whole document on standard output, as UTF-8 whatever the terminal's encoding."""
    standard_output().write(content.encode())
