"""Polars' failures as input errors. Its own messages quote the data, so none of their text is passed on."""

from __future__ import annotations

import atexit
import math
import os
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import polars as pl

from presidio_map.errors import InputError

POLARS_ERRORS = (pl.exceptions.PolarsError, pl.exceptions.PanicException)


@contextmanager
def reading(name: str, *, writes: bool = False) -> Iterator[None]:
    """Run any Polars query on the file `name`. With `writes`, the system's errors are left to the writer."""
    try:
        yield
    except BaseException as error:
        note_early_stop()
        if not isinstance(error, (*POLARS_ERRORS, OSError)):
            raise
        number = _errno(error)
        if number and writes:
            raise OSError(number, os.strerror(number)) from None
        if number:
            raise InputError(f"can't be read: {os.strerror(number)}", "Check the path.", file=name) from None
        cause = "is damaged or cut short, or has a column of a type that can't be used here"
        raise InputError(cause, "Save or copy it again.", file=name) from None


def collect(frame: pl.LazyFrame, name: str) -> pl.DataFrame:
    """Run a query on the file `name` in the streaming engine."""
    with reading(name):
        return frame.collect(engine="streaming")


def _errno(error: BaseException) -> int | None:
    """Polars gives the system's error number only in its message."""
    number: int | None = getattr(error, "errno", None)
    in_message = re.search(r"\(os error (\d{1,3})\)", str(error))
    if not number and in_message:
        return int(in_message[1])
    return number


# A query that fails or stops early leaves Polars' threads calling into Python for a moment.
#
# If the interpreter ends just then, the process aborts, whatever its exit code was to be. So it waits for them.
# Polars offers no way to join those threads. tests/read/test_winding_down.py shows that the wait is still needed.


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
