"""The terminal. Users' text goes through `text` or `printable`, so that it is never markup or an escape sequence."""

import sys
from collections.abc import Collection, Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from presidio_map._util.files import atomic_write

_WIDEST = 32


def console(stderr: bool = False) -> Console:
    out = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    out.size = out.size  # or it is asked of the system for every line
    return out


def printable(value: str) -> str:
    if value.isprintable():
        return value
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in value)


def text(value: str, style: str = "") -> Text:
    return Text(printable(value), style)


def paragraph(out: Console, content: Text, indent: int = 0, bullet: str = "") -> None:
    """Wrapped with a hanging indent, and with no padding at the ends of lines."""
    width = max(out.width - indent - len(bullet), 20)
    whole = Text(" " * indent + bullet)
    for number, line in enumerate(
        [content] if content.cell_len <= width else content.wrap(out, width, overflow="fold")
    ):
        line.rstrip()
        whole.append("\n" + " " * (indent + len(bullet)) if number else "").append_text(line)
    out.print(whole, soft_wrap=True)


def columns(
    out: Console,
    header: Sequence[str],
    rows: Sequence[Sequence[Text]],
    numbers: Collection[str] = (),
    indent: int = 0,
    aligned_with: Sequence[Sequence[Text]] = (),
) -> None:
    """A plain table, one line a row. No cell is ever cut or folded, so that a label can be copied and searched for.

    `numbers` names the columns to align right. `aligned_with` holds the rows of other tables to line up with.
    """
    titles = [Text(title, "dim") for title in header]
    widths = _widths([titles, *rows, *aligned_with])
    if indent + sum(widths) + 2 * len(widths) - 2 > out.width:
        widths = _widths([titles, *rows])
    lines = []
    for row in [titles, *rows] if rows else []:
        line, edge = Text(" " * indent), indent
        for title, width, cell in zip(header, widths, row, strict=True):
            start = edge + (width - cell.cell_len if title in numbers else 0)
            line.append(" " * max(start - line.cell_len, 2 if edge > indent else 0))
            line.append_text(cell)
            edge += width + 2
        line.rstrip()
        lines.append(line)
    if lines:
        out.print(Text("\n").join(lines), soft_wrap=True)


def _widths(rows: Sequence[Sequence[Text]]) -> list[int]:
    """A cell far longer than the rest pushes its own row along, and doesn't widen the column for all."""
    return [max(cell.cell_len for cell in column if cell.cell_len <= _WIDEST) for column in zip(*rows, strict=True)]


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


def write_text(content: str, output: Path | None) -> None:
    """A whole document, as UTF-8 on standard output too, whatever the terminal's encoding."""
    if output is None:
        sys.stdout.buffer.write(content.encode())
        return
    with atomic_write(output) as stream:
        stream.write(content.encode())
    remark(f"Wrote {output}.")
