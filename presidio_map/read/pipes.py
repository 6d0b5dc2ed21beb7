"""A pipe can be read once, and results are read several times. So a pipe is copied to a temporary file."""

import io
import shutil
import threading
import weakref
from collections.abc import Callable
from contextlib import ExitStack
from typing import IO, Any

from presidio_map.errors import InputError


def reopenable(pipe: IO[bytes], name: str) -> Callable[[], IO[bytes]]:
    """A function that opens what came through the pipe, from its start."""
    copy = private_copy(pipe, name)
    lock = threading.Lock()

    def opener() -> IO[bytes]:
        return io.BufferedReader(_Cursor(copy, lock))

    weakref.finalize(opener, copy.close)
    return opener


def private_copy(stream: IO[bytes], name: str) -> IO[bytes]:
    """The copy holds personal data, so it has no name: nobody else can open it, and nothing leaves it behind."""
    import tempfile

    with ExitStack() as stack:
        try:
            copy = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(stream, copy)
            copy.seek(0)
        except OSError as error:
            if not error.errno:
                raise
            fix = "Point TMPDIR at a folder with room, or give a plain file."
            raise InputError(f"can't be copied to a temporary file: {error.strerror}", fix, file=name) from None
        stack.pop_all()
    return copy


class _Cursor(io.RawIOBase):
    """One reader's own position in a shared file: a query may scan its input twice at once."""

    def __init__(self, file: Any, lock: threading.Lock) -> None:
        self._file = file
        self._lock = lock
        self._position = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with self._lock:
            self._file.seek(self._position)
            size: int = self._file.readinto(buffer)
        self._position += size
        return size
