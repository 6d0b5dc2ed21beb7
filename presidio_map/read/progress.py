"""Tells a listener how much of a file has just been read. With no listener, reading costs nothing more."""

from __future__ import annotations

import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

if TYPE_CHECKING:
    import polars as pl

listeners: list[Callable[[float], None]] = []  # called from Polars' threads, with a share of the file


def watched_file(path: Path) -> IO[bytes]:
    return io.BufferedReader(_WatchedFile(path)) if listeners else path.open("rb")


def watched_rows(frame: pl.LazyFrame) -> pl.LazyFrame:
    """For Parquet, which knows its number of rows without being read."""
    if not listeners:
        return frame
    import polars as pl

    total = frame.select(pl.len()).collect().item()

    def note(batch: pl.DataFrame) -> pl.DataFrame:
        advance(batch.height, total)
        return batch

    return frame.map_batches(
        note, streamable=True, projection_pushdown=True, slice_pushdown=True, validate_output_schema=False
    )


class _WatchedFile(io.FileIO):
    def readinto(self, buffer: Any) -> int | None:
        size = super().readinto(buffer)
        advance(size or 0, os.fstat(self.fileno()).st_size)
        return size


def advance(amount: int, total: int) -> None:
    if not total:
        return
    for listener in listeners:
        listener(amount / total)


@contextmanager
def watching_progress(advance: Callable[[float], None]) -> Iterator[None]:
    """Call `advance` with each further share of a file that is read."""
    listeners.append(advance)
    try:
        yield
    finally:
        listeners.remove(advance)
