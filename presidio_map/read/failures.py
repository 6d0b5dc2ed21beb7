"""Polars' failures as input errors. Its own messages quote the data, so none of their text is passed on."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager

import polars as pl

from presidio_map.errors import InputError
from presidio_map.read.winding_down import note_early_stop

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
