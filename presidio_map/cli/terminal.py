"""The console of this process: how wide it is, and whether it shows styles."""

import os
import shutil
import sys
from collections.abc import Sequence
from functools import partial
from typing import TextIO

import typer

from presidio_map.render.formats.console import Console, paragraph, remark
from presidio_map.render.formats.text import text


def console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    is_styled = _shows_styles(stream)
    write = partial(typer.echo, file=stream, nl=False, color=is_styled)
    return Console(write, shutil.get_terminal_size().columns, is_styled)


def _shows_styles(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return stream.isatty() or bool(os.environ.get("FORCE_COLOR"))


def tell(messages: Sequence[str], is_result: bool) -> None:
    """An account of what was done is a result for a person, and only a remark beside output for a program."""
    if is_result and messages:
        with console() as out:
            for message in messages:
                paragraph(out, text(message))
            out.print()
    else:
        remark(*messages)
