"""The process around the command line: its signals and its standard streams."""

import io
import os
import signal
import sys
from types import FrameType
from typing import Any


def main() -> None:
    # OpenBLAS's threads spin while they wait, which on a busy machine doubles the time of a bootstrap.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _handle_signals()
    _prepare_streams()
    try:
        from presidio_map.cli.main import run

        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        code = 128 + signal.SIGINT
    sys.exit(code)


def _handle_signals() -> None:
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # A handler unwinds and removes drafts, but only once Polars returns. Where drafts have no name, dying is quicker.
    if not hasattr(os, "O_TMPFILE"):
        signal.signal(signal.SIGTERM, _exit_on_signal)
    sys.unraisablehook = _print_unless_interrupt


def _exit_on_signal(number: int, _frame: FrameType | None) -> None:
    sys.exit(128 + number)


def _print_unless_interrupt(unraisable: Any) -> None:
    """Ctrl-C can land in a reader that Polars is discarding, where Python could only print it."""
    if unraisable.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(unraisable)


def _prepare_streams() -> None:
    # A closed stream gets the null device, which also keeps its descriptor from going to a file that is opened later.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, os.O_RDWR)
            setattr(sys, name, os.fdopen(descriptor, mode, encoding="utf-8"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal shows what its encoding can. A pipe or a file is for a program, and gets UTF-8 in any locale.
        encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")


if __name__ == "__main__":
    main()
