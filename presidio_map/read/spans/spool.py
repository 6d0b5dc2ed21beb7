"""Keeps parsed frames for reading again: a few in memory, and the rest in a temporary file."""

from __future__ import annotations

import tempfile
import threading
import weakref
from collections.abc import Iterator, Sequence
from typing import IO

import polars as pl

from presidio_map.errors import InputError

_MEMORY_BYTES = 4 << 20
_Stretch = tuple[int, int]  # where a frame starts in the file, and its size


class Spool:
    """A list of entries, each a few frames.

    The file holds personal data, so it has no name: nobody else can open it, and nothing leaves it behind.
    """

    def __init__(self, name: str) -> None:
        self._name = name  # of the file that was parsed, for messages
        self._entries: list[list[pl.DataFrame | _Stretch]] = []
        self._room = _MEMORY_BYTES
        self._file: _SharedFile | None = None

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[list[pl.DataFrame]]:
        return (self[number] for number in range(len(self)))

    def __getitem__(self, number: int) -> list[pl.DataFrame]:
        return [self.frame(number, part) for part in range(len(self._entries[number]))]

    def frame(self, number: int, part: int) -> pl.DataFrame:
        kept = self._entries[number][part]
        if isinstance(kept, pl.DataFrame):
            return kept
        assert self._file is not None
        return pl.read_ipc(self._file.read(kept))

    def append(self, frames: Sequence[pl.DataFrame]) -> None:
        self._room -= int(sum(frame.estimated_size() for frame in frames))
        if self._room > 0:
            self._entries.append(list(frames))
            return
        try:
            self._file = self._file or _SharedFile()
            self._entries.append([self._file.write(frame.write_ipc(None).getvalue()) for frame in frames])
        except OSError as error:
            cause = f"can't be kept in a temporary file: {error.strerror}"
            raise InputError(cause, "Point TMPDIR at a folder with room.", file=self._name) from None


class _SharedFile:
    """Polars' threads may read two stretches at once."""

    def __init__(self) -> None:
        self._file: IO[bytes] = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._lock = threading.Lock()
        self._size = 0
        weakref.finalize(self, self._file.close)

    def write(self, data: bytes) -> _Stretch:
        with self._lock:
            start = self._file.seek(self._size)
            rest = memoryview(data)
            while rest:
                rest = rest[self._file.write(rest) :]
            self._size += len(data)
        return start, len(data)

    def read(self, stretch: _Stretch) -> bytes:
        start, size = stretch
        with self._lock:
            self._file.seek(start)
            return self._file.read(size)
