"""The console of this process: how wide it is, and whether it shows styles."""

import os
import shutil
import sys
from collections.abc import Sequence
from enum import StrEnum
from typing import TextIO

from rich.console import Console

from presidio_map.render.formats.console import console_on, paragraph, remark, text


def console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    return console_on(stream, shutil.get_terminal_size().columns, _shows_styles(stream))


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


class PlainFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def exit_code(failed: str | None) -> int:
    """For output that is likely to go to a file, so that the log should say why the command failed."""
    if failed:
        remark(f"Failed: {failed}.")
    return 1 if failed else 0
