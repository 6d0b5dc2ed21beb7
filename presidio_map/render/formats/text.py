"""Text with styles, for a terminal. Users' text comes in through `text`, so that it is never an escape sequence.

Rich has a class for this, but loading it and its console would slow the start of every command.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from presidio_map._util.terminal import printable

_ANSI_CODES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "magenta": "35", "cyan": "36"}


@dataclass(frozen=True)
class Text:
    """The same characters twice: alone, and with the escape sequences that style them."""

    plain: str
    styled: str

    @property
    def width(self) -> int:
        """In a terminal's cells, of which a Chinese character takes two."""
        return cell_len(self.plain)

    def __add__(self, other: Text) -> Text:
        return Text(self.plain + other.plain, self.styled + other.styled)

    def join(self, parts: Sequence[Text]) -> Text:
        plain = self.plain.join(part.plain for part in parts)
        styled = self.styled.join(part.styled for part in parts)
        return Text(plain, styled)

    def stripped(self) -> Text:
        """Without spaces at its end."""
        return Text(self.plain.rstrip(" "), self.styled.rstrip(" "))

    def wrapped(self, width: int) -> list[Text]:
        """Its lines. A word that is wider than a line stays whole, so that a path or a label can be copied."""
        # An escape sequence has no space in it, so both spellings have the same words.
        first, *others = map(Text, self.plain.split(" "), self.styled.split(" "))
        lines = [first]
        for word in others:
            longer = lines[-1] + spaces(1) + word
            if word.plain and longer.width > width:
                lines.append(word)
            else:
                lines[-1] = longer
        return [line.stripped() for line in lines]


NOTHING = Text("", "")
NEW_LINE = Text("\n", "\n")


def text(value: str, style: str = "") -> Text:
    """`style` has the names of styles, as in "bold red"."""
    plain = printable(value)
    if not (style and plain):
        return Text(plain, plain)
    codes = ";".join(_ANSI_CODES[name] for name in style.split())
    return Text(plain, f"\x1b[{codes}m{plain}\x1b[0m")


def spaces(count: int) -> Text:
    return text(" " * count)
