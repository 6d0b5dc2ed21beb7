"""The process around the command line."""

import gc
import io
import signal
import sys


def main() -> None:
    gc.set_threshold(200_000, 50, 50)  # imports and span documents make many objects and hardly a cycle
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # unwinds, so drafts are removed
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    from presidio_map.cli.main import run

    code = run(sys.argv[1:])
    gc.freeze()  # or the interpreter would search everything for cycles once more as it ends
    sys.exit(code)


if __name__ == "__main__":
    main()
