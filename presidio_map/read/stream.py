"""A file's bytes, as often as they are asked for: from a path or a pipe, unpacked, and as UTF-8 where they are text."""

from __future__ import annotations

import codecs
import gzip
import io
import shutil
import sys
import tempfile
import threading
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from presidio_map._util import caller
from presidio_map._util.files import STANDARD_STREAM
from presidio_map.errors import InputError
from presidio_map.read.limits import MAX_BLANK_BYTES, MAX_RECORD_BYTES
from presidio_map.read.progress import watched_file

BLOCK_BYTES = 2 << 20  # larger blocks parse faster, and cost some 25 times their size in memory
_HEAD_BYTES = 1 << 17
_MANY_LINES = 10_000
_GZIP_MAGIC = b"\x1f\x8b"
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class LongRecord(InputError):
    """A record past the limit, which an unpaired quotation mark also makes."""


class _Utf8Reader(NamedTuple):
    read: Callable[[int], bytes]
    readline: Callable[[int], bytes]


class _EmptyLines:
    """Watches a file's bytes go by. A small gzip can hold gigabytes of empty lines, so a long run is refused."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._run = 0  # bytes

    def checked(self, data: bytes) -> bytes:
        """In parts no longer than the limit, so that a run over it always reaches across the edge of one."""
        for start in range(0, len(data), MAX_BLANK_BYTES):
            part = data[start : start + MAX_BLANK_BYTES]
            rest = part.lstrip()
            self._run += len(part) - len(rest)
            if self._run > MAX_BLANK_BYTES:
                cause = "has more than the limit of 4 MB of empty lines in a row"
                raise InputError(cause, "Remove them.", file=self._name)
            if rest:
                self._run = len(rest) - len(rest.rstrip())
        return data


@dataclass(frozen=True)
class Stream:
    """`is_gold` says that this is the gold's own file, so that a message advises the gold's own options."""

    name: str
    opener: Callable[[], IO[bytes]]
    path: Path | None = None
    encoding: str | None = None
    is_gzip: bool = False
    is_gold: bool = False

    @property
    def suffix(self) -> str:
        return Path(self.name.lower().removesuffix(".gz")).suffix

    def error(self, cause: str, fix: str = "", line: int | None = None) -> InputError:
        return InputError(cause, fix, file=self.name, line=line)

    def option(self, name: str, value: str | None = None) -> str:
        """A two-sided option as it is spelled for this file: `--quoting`, or `--gold-quoting`."""
        return caller.option(f"gold_{name}" if self.is_gold else name, value)

    @property
    def encoding_fix(self) -> str:
        return f"Name its encoding with {self.option('encoding')}, such as cp1252 or utf-16-le, or save it as UTF-8."

    def long_record(self, line: int | None) -> LongRecord:
        fix = "Write one record a line, and close every quotation mark."
        return LongRecord("has a record longer than the limit of 64 MB", fix, file=self.name, line=line)

    @contextmanager
    def binary(self) -> Iterator[Any]:
        try:
            with self.opener() as stream:
                yield gzip.GzipFile(fileobj=stream, mode="rb") if self.is_gzip else stream
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise self.error("is a damaged or cut gzip file", "Copy or pack it again.") from None
        except OSError as error:
            raise self.error(f"can't be read: {error.strerror}", "Check the path.") from None

    def whole(self) -> Path | IO[bytes]:
        """The unpacked bytes, for a reader that jumps about in them."""
        if self.path and not self.is_gzip:
            return self.path
        with self.binary() as stream:
            return private_copy(stream, self.name)

    @cached_property
    def magic(self) -> bytes:
        """The first bytes, to tell a binary format by."""
        with self.binary() as stream:
            return bytes(stream.read(_HEAD_BYTES))

    @cached_property
    def head(self) -> str:
        """The first whole lines, to tell a text format by."""
        data = next(self.blocks(), b"")
        first_line = data[:200].partition(b"\n")[0]
        if b"\0" in first_line:
            raise self.error("is not UTF-8 text, Parquet or a workbook", self.encoding_fix)
        return self.decode(data, 1)

    @property
    def marked_encoding(self) -> str | None:
        """What the byte-order mark says, if there is one."""
        return next((name for mark, name in _BYTE_ORDER_MARKS.items() if self.magic.startswith(mark)), None)

    def decode(self, block: bytes, first_line: int) -> str:
        """The text of one of the `blocks`."""
        try:
            return block.decode()
        except UnicodeDecodeError as error:
            line = first_line + block.count(b"\n", 0, error.start)
            raise self.error("is not UTF-8 text", self.encoding_fix, line) from None

    def decode_whole(self, data: bytes) -> str:
        """The text of all the bytes of `binary`, with its line ends and UTF-8's byte-order mark left as they are."""
        if self._text_encoding != "utf-8":
            try:
                data = data.decode(self._text_encoding).encode()
            except UnicodeError:
                raise self.error(f"is not {self._text_encoding} text", self.encoding_fix) from None
        return self.decode(_EmptyLines(self.name).checked(data), 1)

    def blocks(
        self, *, quoted: bool = False, skip_lines: int = 0, size: int = 0, largest: int = 0, top: bytes = b""
    ) -> Iterator[bytes]:
        """Runs of whole lines as UTF-8; if `quoted`, of whole CSV records. Each has `top` in front.

        Polars would map the whole file into memory, so it is handed a block at a time. They grow from `size` to
        `largest`.
        """
        with self._utf8() as reader:
            for _ in range(skip_lines):
                reader.readline(MAX_RECORD_BYTES)
            # The first blocks are small, so that a query for the first rows is over soon.
            for data in self._pieces(reader, size or _HEAD_BYTES, largest or BLOCK_BYTES):
                yield b"".join([top, data, *self._rest_of_record(data, reader, quoted)])

    def numbered_blocks(self) -> Iterator[tuple[int, bytes]]:
        """Each block, with the number of its first line."""
        line = 1
        try:
            for block in self.blocks():
                yield line, block
                line += block.count(b"\n")
        except LongRecord:
            raise self.long_record(line) from None

    def chunks(self) -> Iterator[bytes]:
        """The text as UTF-8, cut anywhere."""
        with self._utf8() as reader:
            yield from self._pieces(reader, _HEAD_BYTES, _HEAD_BYTES)

    def _pieces(self, reader: _Utf8Reader, size: int, largest: int) -> Iterator[bytes]:
        """Pieces that double in size."""
        while data := reader.read(size):
            yield data
            size = min(2 * size, largest)

    def _rest_of_record(self, data: bytes, reader: _Utf8Reader, quoted: bool) -> list[bytes]:
        """What it takes to finish the last line of `data`, and to close a quotation mark that is open."""
        length = len(data) - data.rfind(b"\n") - 1
        marks = data.count(b'"') if quoted and b'"' in data else 0
        parts: list[bytes] = []
        last = data
        while marks % 2 or not last.endswith(b"\n"):
            # An open quotation mark before millions of empty lines would take too long a line at a time.
            is_in_empty_lines = len(parts) > _MANY_LINES and last.isspace()
            last = reader.read(_HEAD_BYTES) if is_in_empty_lines else reader.readline(BLOCK_BYTES)
            if not last:
                break
            parts.append(last)
            if quoted:
                marks += last.count(b'"')
            length += len(last)
            if length > MAX_RECORD_BYTES:
                raise self.long_record(None)
        return parts

    @property
    def _text_encoding(self) -> str:
        return self.marked_encoding or self.encoding or "utf-8"

    @contextmanager
    def _utf8(self) -> Iterator[_Utf8Reader]:
        checked = _EmptyLines(self.name).checked
        with self._decoded() as reader:
            yield _Utf8Reader(lambda size: checked(reader.read(size)), lambda size: checked(reader.readline(size)))

    @contextmanager
    def _decoded(self) -> Iterator[_Utf8Reader]:
        encoding = self._text_encoding
        has_old_mac_line_ends = b"\r" in self.magic and b"\n" not in self.magic
        with self.binary() as stream:
            if self.magic.startswith(codecs.BOM_UTF8):
                stream.read(len(codecs.BOM_UTF8))
            if encoding == "utf-8" and not has_old_mac_line_ends:
                yield _Utf8Reader(stream.read, stream.readline)
                return
            try:
                with io.TextIOWrapper(stream, encoding, newline=None if has_old_mac_line_ends else "") as text:
                    yield _Utf8Reader(lambda size: text.read(size).encode(), lambda size: text.readline(size).encode())
            except UnicodeError:
                raise self.error(f"is not {encoding} text", self.encoding_fix) from None


def open_stream(given: Path | str, encoding: str | None, *, is_gold: bool = False) -> Stream:
    """The string "-" is standard input."""
    source = _standard_input() if given == STANDARD_STREAM else _file(given)
    source = replace(source, is_gold=is_gold)
    is_gzip = source.magic.startswith(_GZIP_MAGIC)
    return replace(source, encoding=_codec_name(encoding, source), is_gzip=is_gzip)


def _standard_input() -> Stream:
    if sys.stdin is None or sys.stdin.isatty():
        raise InputError("nothing is piped to standard input", "Name a results file, or pipe one in.")
    name = "standard input"
    return Stream(name, reopenable(sys.stdin.buffer, name))


def _file(given: Path | str) -> Stream:
    path = Path(given).absolute()
    source = Stream(str(given), partial(watched_file, path), path)
    if path.is_file():
        return source
    with source.binary() as pipe:
        return Stream(source.name, reopenable(pipe, source.name))


def _codec_name(encoding: str | None, source: Stream) -> str | None:
    if not encoding:
        return None
    try:
        "".encode(encoding)  # fails for codecs that are not for text, such as base64
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise InputError(f"there is no text encoding `{encoding}`", source.encoding_fix) from None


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
