"""The process around the command line."""

import io
import os
import signal
import sys


def main() -> None:
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # A handler unwinds and removes drafts, but only once Polars returns. Where drafts have no name, dying is quicker.
    if not hasattr(os, "O_TMPFILE"):
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # Ctrl-C can land in a reader that Polars is discarding, where Python could only print it.
    sys.unraisablehook = lambda it: None if it.exc_type is KeyboardInterrupt else sys.__unraisablehook__(it)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        from presidio_map.cli.main import run

        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        code = 128 + signal.SIGINT
    sys.exit(code)


if __name__ == "__main__":
    main()
