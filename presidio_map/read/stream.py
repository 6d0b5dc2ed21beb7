"""A file's bytes, as often as they are asked for: from a path or a pipe, unpacked, and as UTF-8 where they are text."""

import codecs
import gzip
import io
import shutil
import sys
import threading
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import IO, Any

from presidio_map._util.files import STANDARD_STREAM
from presidio_map.errors import InputError
from presidio_map.read.limits import MAX_RECORD_BYTES
from presidio_map.read.progress import watched_file

BLOCK_BYTES = 5 << 20  # larger blocks parse faster, and cost some 25 times their size in memory
_HEAD_BYTES = 1 << 17
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
ENCODING_FIX = "Name its encoding with --encoding, such as cp1252 or utf-16-le, or save it as UTF-8."


class LongRecord(InputError):
    """A record past the limit, which an unpaired quotation mark also makes."""


@dataclass(frozen=True)
class Stream:
    name: str
    opener: Callable[[], IO[bytes]]
    path: Path | None = None
    encoding: str | None = None
    is_gzip: bool = False

    @property
    def suffix(self) -> str:
        return Path(self.name.lower().removesuffix(".gz")).suffix

    def error(self, cause: str, fix: str = "", line: int | None = None) -> InputError:
        return InputError(cause, fix, file=self.name, line=line)

    @contextmanager
    def binary(self) -> Iterator[Any]:
        try:
            with self.opener() as stream:
                yield gzip.GzipFile(fileobj=stream, mode="rb") if self.is_gzip else stream
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise self.error("is a damaged or cut gzip file", "Copy or pack it again.") from None
        except OSError as error:
            raise self.error(f"can't be read: {error.strerror}", "Check the path.") from None

    @cached_property
    def magic(self) -> bytes:
        with self.binary() as stream:
            return bytes(stream.read(_HEAD_BYTES))

    @cached_property
    def head(self) -> str:
        """The first whole lines, to tell the format by."""
        data = next(self.blocks(), b"")
        if b"\0" in data[:200].partition(b"\n")[0]:
            raise self.error("is not UTF-8 text, Parquet or a workbook", ENCODING_FIX)
        return self.decode(data, 1)

    def decode(self, data: bytes, first_line: int) -> str:
        try:
            return data.decode()
        except UnicodeDecodeError as error:
            raise self.error(
                "is not UTF-8 text", ENCODING_FIX, first_line + data.count(b"\n", 0, error.start)
            ) from None

    def blocks(self, *, quoted: bool = False, skip_lines: int = 0, size: int = 0, top: bytes = b"") -> Iterator[bytes]:
        """Runs of whole lines; if `quoted`, of whole CSV records. Each has `top` in front.

        Polars would map the whole file into memory, so it is handed a block at a time.
        """
        with self._text() as (read, readline):
            for _ in range(skip_lines):
                readline(MAX_RECORD_BYTES)
            size = size or _HEAD_BYTES  # a query for the first rows is over soon
            while data := read(size):
                parts, room = [top, data], MAX_RECORD_BYTES - len(data) + data.rfind(b"\n") + 1
                quotes = data.count(b'"') if quoted and b'"' in data else 0
                while (quotes % 2 or not parts[-1].endswith(b"\n")) and (rest := readline(BLOCK_BYTES)):
                    parts.append(rest)
                    quotes += quoted and rest.count(b'"')
                    if (room := room - len(rest)) < 0:
                        raise self.long_record(None)
                yield b"".join(parts)
                size = min(2 * size, BLOCK_BYTES)

    def chunks(self) -> Iterator[bytes]:
        """The text, cut anywhere."""
        with self._text() as (read, _):
            yield from iter(partial(read, _HEAD_BYTES), b"")

    def long_record(self, line: int | None) -> LongRecord:
        fix = "Write one record a line, and close every quotation mark."
        return LongRecord("has a record longer than the limit of 64 MB", fix, file=self.name, line=line)

    def numbered_blocks(self) -> Iterator[tuple[int, bytes]]:
        line = 1
        try:
            for block in self.blocks():
                yield line, block
                line += block.count(b"\n")
        except LongRecord:
            raise self.long_record(line) from None

    @contextmanager
    def _text(self) -> Iterator[tuple[Callable[[int], bytes], Callable[[int], bytes]]]:
        marked = (name for mark, name in _MARKS.items() if self.magic.startswith(mark))
        encoding = next(marked, self.encoding or "utf-8")
        old_mac = b"\r" in self.magic and b"\n" not in self.magic
        with self.binary() as stream:
            stream.read(3 if self.magic.startswith(codecs.BOM_UTF8) else 0)
            if encoding == "utf-8" and not old_mac:
                yield stream.read, stream.readline
                return
            try:
                with io.TextIOWrapper(stream, encoding, newline=None if old_mac else "") as text:
                    yield (lambda size: text.read(size).encode()), (lambda size: text.readline(size).encode())
            except UnicodeError:
                raise self.error(f"is not {encoding} text", ENCODING_FIX) from None

    def whole(self) -> Path | IO[bytes]:
        """The unpacked bytes, for a reader that jumps about in them."""
        if self.path and not self.is_gzip:
            return self.path
        with self.binary() as stream:
            return _private_copy(stream, self.name)


def open_stream(given: Path | str, encoding: str | None) -> Stream:
    encoding = encoding and _codec(encoding)
    if given == STANDARD_STREAM:
        if sys.stdin is None or sys.stdin.isatty():
            raise InputError("nothing is piped to standard input", "Name a results file, or pipe one in.")
        source = _from_pipe("standard input", sys.stdin.buffer, encoding)
    else:
        path = Path(given).absolute()
        source = Stream(str(given), partial(watched_file, path), path, encoding)
        if not path.is_file():
            with source.binary() as stream:
                source = _from_pipe(source.name, stream, encoding)
    return replace(source, is_gzip=True) if source.magic.startswith(b"\x1f\x8b") else source


def _codec(encoding: str) -> str:
    try:
        "".encode(encoding)
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise InputError(f"there is no text encoding `{encoding}`", ENCODING_FIX) from None


def _from_pipe(name: str, stream: IO[bytes], encoding: str | None) -> Stream:
    copy, lock = _private_copy(stream, name), threading.Lock()

    def opener() -> IO[bytes]:
        return io.BufferedReader(_Cursor(copy, lock))

    weakref.finalize(opener, copy.close)
    return Stream(name, opener, encoding=encoding)


def _private_copy(stream: IO[bytes], name: str) -> IO[bytes]:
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
        self._file, self._lock, self._position = file, lock, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with self._lock:
            self._file.seek(self._position)
            size: int = self._file.readinto(buffer)
        self._position += size
        return size
