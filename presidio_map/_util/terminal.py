"""Keeps users' text from acting on a terminal, where an escape sequence could redraw the screen."""

import codecs
import io
import sys
from typing import IO, Any, cast


def printable(value: str) -> str:
    """With each character that doesn't print spelled out, as \\x1b."""
    if value.isprintable():
        return value
    return "".join(character if character.isprintable() else _escaped(character) for character in value)


def _escaped(character: str) -> str:
    return ascii(character).strip("'")


def standard_output() -> IO[bytes]:
    """For a document in UTF-8. A program gets its exact bytes, and a terminal gets it printable."""
    sys.stdout.flush()
    if sys.stdout.isatty():
        return cast(IO[bytes], _Printable(sys.stdout.buffer))
    return sys.stdout.buffer


class _Printable(io.RawIOBase):
    """Passes on tabs and line ends, which lay the document out."""

    def __init__(self, terminal: IO[bytes]) -> None:
        self._terminal = terminal
        self._decoder = codecs.getincrementaldecoder("utf-8")("backslashreplace")

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        text = self._decoder.decode(bytes(data)).replace("\r\n", "\n")
        lines = ["\t".join(map(printable, line.split("\t"))) for line in text.split("\n")]
        self._terminal.write("\n".join(lines).encode())
        self._terminal.flush()
        return len(data)
