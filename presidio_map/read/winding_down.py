"""A query that fails or stops early leaves Polars' threads calling into Python for a moment.

If the interpreter ends just then, the process aborts, whatever its exit code was to be. So it waits for them.
Polars offers no way to join those threads. tests/read/test_winding_down.py shows the wait, and that it is still needed.
"""

import atexit
import math
import threading
import time
from collections.abc import Iterator
from typing import TypeVar

T = TypeVar("T")

_QUIET_SECONDS = 0.1
_MOST_SECONDS = 5
_ending = threading.Event()
_last_call: dict[object, float] = {}  # of each unfinished source; infinite while it is at work


def supervised(batches: Iterator[T]) -> Iterator[T]:
    """For a source that Polars pulls from."""
    key = object()
    _last_call[key] = math.inf
    try:
        for batch in batches:
            _last_call[key] = time.monotonic()
            yield batch
            if _ending.is_set():
                note_early_stop()
                break
            _last_call[key] = math.inf
    except BaseException:
        note_early_stop()
        raise
    finally:
        _last_call.pop(key, None)


def note_early_stop() -> None:
    _last_call["stop"] = time.monotonic()


@atexit.register
def _wait() -> None:
    _ending.set()
    deadline = time.monotonic() + _MOST_SECONDS
    while time.monotonic() < deadline and not _is_quiet():
        time.sleep(0.01)


def _is_quiet() -> bool:
    latest_call = max(_last_call.copy().values(), default=-math.inf)
    return time.monotonic() >= latest_call + _QUIET_SECONDS
