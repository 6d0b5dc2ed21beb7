"""A file as a run of records, each with its place: JSON Lines, a JSON array, or a table's rows."""

from __future__ import annotations

import ast
import codecs
import json
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, compress, islice
from typing import Any

import msgspec
import numpy as np

from presidio_map.errors import InputError
from presidio_map.read.failures import reading
from presidio_map.read.limits import MAX_NESTING, MAX_RECORD_BYTES
from presidio_map.read.stream import Stream
from presidio_map.read.table import PLACE, Origin, Table

LIST_IN_TEXT = r"""^\s*\[\s*(u?['"]|[\[\]{(]|-?\d+(\.0*)?[\s,\]]|np\.|\d?\.\d)"""
_LIST_ITEM = re.compile(r"""(?:np\.\w+\()?(u?'(?:[^'\\]|\\.)*+'|u?"(?:[^"\\]|\\.)*+"|[\w.+-]+)\)?(?:\s*,\s*|\s+|$)""")


@dataclass(frozen=True)
class Records(Origin):
    read: Callable[[], Iterator[tuple[int, Any]]]
    is_array: bool = False
    table: Table | None = None  # if the records are its rows


def table_records(table: Table) -> Records:
    def read() -> Iterator[tuple[int, Any]]:
        with reading(table.name):
            for batch in table.frame.collect_batches(chunk_size=1000):
                for row in batch.iter_rows(named=True):
                    yield row.pop(PLACE), row

    return Records(table.name, table.format, has_lines=table.has_lines, read=read, table=table)


def looks_like_json(source: Stream) -> bool:
    start = next(source.chunks(), b"")[:4096].decode(errors="replace")
    opens = re.match(r"""\s*(\{\s*["'}]|\[\s*[\[\]{])""", start)
    # JSON under a stray line is broken JSON, and must not pass for a table.
    strayed = re.match(r'(.*\n){1,3}\s*\[?\s*\{\s*"[^"\t]*"\s*:[^\t]*\n', start)
    return bool(opens or strayed) or source.suffix in (".json", ".jsonl", ".ndjson")


def json_records(source: Stream) -> Records:
    is_array = opens_array(source)
    format = "JSON" if is_array or source.suffix == ".json" else "JSON Lines"
    read = partial(array_values if is_array else line_values, source)
    return Records(source.name, format, has_lines=True, read=read, is_array=is_array)


def parse_literal(text: str) -> Any:
    """A list or an object that was saved as a string, in JSON or as Python prints it. None if it is neither."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        try:
            with warnings.catch_warnings(action="ignore"):
                # NumPy prints its numbers with their type, and an array's objects a line each with no comma.
                text = re.sub(r"(?<=: )np\.\w+\(([\d.e+-]+)\)", r"\1", text.strip())
                value = ast.literal_eval(re.sub(r"\}\r?\n \{", "}, {", text))
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return None
    return value if isinstance(value, list | dict) and not is_too_deep(value) else None


def parse_flat_list(text: str) -> list[str] | None:
    """A list of plain values saved as a string. NumPy leaves out the commas, so Python would read one long string."""
    text = text.strip()
    if not (text.startswith("[") and text.endswith("]")):
        return None
    inner = text[1:-1].strip()
    items = []
    position = 0
    while position < len(inner):
        match = _LIST_ITEM.match(inner, position)
        if match is None or match[1] == "...":
            return None
        item, position = match[1], match.end()
        if "\\" in item:
            parsed = parse_literal(f"[{item}]")
            if not parsed:
                return None
            items.append(storable(parsed[0]))
        elif item[-1] in "'\"":
            items.append(item.removeprefix("u")[1:-1])
        else:
            items.append("" if item in ("None", "null", "nan", "NaN") else item)
    return items


def storable(text: str) -> str:
    """JSON can hold half of a surrogate pair, and UTF-8 can't. The length stays as it is."""
    return text if text.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", text)


MAX_RECORD_OBJECTS = 2_000_000  # and lists: each takes some 25 times the room in memory that it does in the file
_LONGEST_QUICK_LINE = 1 << 20
_SPACE = re.compile(r"[\s\ufeff]*")
_JSON_FIX = "Write it with a JSON library, as one record a line or as one array of records."
_decode_quickly = msgspec.json.Decoder().decode


def opens_array(source: Stream) -> bool:
    """Whether one array holds all the records, as against a first record that is a list."""
    return _Scanner(source, source.chunks()).opens_array()


def line_values(source: Stream) -> Iterator[tuple[int, Any]]:
    """Quickly, for as long as each line is a value. From then on the scanner reads the rest, or says what is wrong."""
    chunks = source.chunks()
    line, rest = 1, b""
    for chunk in chunks:
        block, line_end, after = (rest + chunk).rpartition(b"\n")
        values = _values_of_lines(block, line)
        if values is None or len(after) > _LONGEST_QUICK_LINE:
            rest += chunk
            break
        yield from values
        line += block.count(b"\n") + len(line_end)
        rest = after
    scanner = _Scanner(source, chain([rest] if rest else [], chunks), line)
    while scanner.peek():
        yield scanner.value()


def array_values(source: Stream) -> Iterator[tuple[int, Any]]:
    scanner = _Scanner(source, source.chunks())
    scanner.take("[")
    scanner.record = 1
    while not scanner.take("]"):
        yield scanner.value()
        if not scanner.take(",") and scanner.peek() != "]":
            raise scanner.error("is cut short, or lacks a comma between records", _JSON_FIX)
        scanner.record += 1
    if scanner.peek():
        raise source.error("goes on after the end of its array", _JSON_FIX, scanner.line)


def is_too_deep(value: Any) -> bool:
    return any(islice(_levels(value), MAX_NESTING, MAX_NESTING + 1))


def _objects_in(value: Any) -> int:
    return sum(map(len, _levels(value)))


def _levels(value: Any) -> Iterator[list[Any]]:
    """The objects and lists at each depth."""
    level = _containers([value])
    while level:
        yield level
        contents = (each.values() if isinstance(each, dict) else each for each in level)
        level = _containers(chain.from_iterable(contents))


def _containers(values: Iterable[Any]) -> list[Any]:
    return [value for value in values if isinstance(value, (dict, list))]


def _may_be_too_deep(line: bytes) -> bool:
    return line.count(b"{") + line.count(b"[") > MAX_NESTING


def _values_of_lines(block: bytes, first_line: int) -> Iterable[tuple[int, Any]] | None:
    """None unless each line that isn't blank is one sound value."""
    lines = block.split(b"\n")
    numbers: Sequence[int] = range(first_line, first_line + len(lines))
    if not all(lines) or any(map(bytes.isspace, lines)):
        numbers = [number for number, line in zip(numbers, lines, strict=True) if line.strip()]
        lines = [line for line in lines if line.strip()]
    try:
        values = _decoded_quickly(block, lines)
        if values is None:
            values = [_STRICT.decode(line.decode()) for line in lines]
    except (ValueError, RecursionError, _RepeatedKey):
        return None
    if any(map(is_too_deep, compress(values, map(_may_be_too_deep, lines)))):
        return None
    return zip(numbers, values, strict=True)


def _decoded_quickly(block: bytes, lines: list[bytes]) -> list[Any] | None:
    """None where msgspec would differ from Python's own reader: on NaN, half a surrogate pair, or a key given twice.

    It keeps the last of two equal keys. The values then have fewer colons than the lines, when they are written out.
    """
    try:
        values = list(map(_decode_quickly, lines))
    except msgspec.DecodeError:
        return None
    return values if _colons(msgspec.json.encode(values)) == _colons(block) else None


def _colons(data: bytes) -> int:
    """NumPy is five times as quick at this as `bytes.count`."""

    return int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord(":")))


class _RepeatedKey(Exception):
    pass


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise _RepeatedKey
    return found


_STRICT = json.JSONDecoder(object_pairs_hook=_object, parse_constant=lambda _: None)


class _Scanner:
    """Reads values however the file is broken into lines."""

    def __init__(self, source: Stream, chunks: Iterator[bytes], line: int = 1) -> None:
        self.line = line
        self.record: int | None = None  # its number in the array, if the file is one
        self._source, self._chunks = source, chunks
        self._utf8 = codecs.getincrementaldecoder("utf-8")()
        self._text, self._position = "", 0

    def error(self, cause: str, fix: str, line: int | None = None) -> InputError:
        """A line says little in a file that has only one."""
        line = line or self.line
        if self.record is not None and line == 1:
            cause = f"{cause} (record {self.record})"
        return self._source.error(cause, fix, line)

    def opens_array(self) -> bool:
        if self.peek() != "[":
            return False
        self._fill(_LONGEST_QUICK_LINE)
        try:
            _, end = _STRICT.raw_decode(self._text, self._position)
        except (ValueError, RecursionError, _RepeatedKey):
            return True
        self._advance(end)
        return not self.peek()

    def peek(self) -> str:
        """The next character that isn't space, or "" at the end of the file."""
        while True:
            space = _SPACE.match(self._text, self._position)
            self._advance(space.end() if space else self._position)
            if self._position < len(self._text) or not self._fill(1):
                return self._text[self._position : self._position + 1]

    def take(self, mark: str) -> bool:
        is_next = self.peek() == mark
        if is_next:
            self._position += 1
        return is_next

    def value(self) -> tuple[int, Any]:
        self.peek()
        value, end = self._decode()
        if end - self._position > MAX_RECORD_BYTES:
            raise self._source.long_record(self.line)
        if self._brackets_until(end) > MAX_RECORD_OBJECTS and _objects_in(value) > MAX_RECORD_OBJECTS:
            raise self._too_many_objects()
        if self._brackets_until(end) > MAX_NESTING and is_too_deep(value):
            raise self._too_deep()
        line = self.line
        self._advance(end)
        return line, value

    def _decode(self) -> tuple[Any, int]:
        while True:
            try:
                return _STRICT.raw_decode(self._text, self._position)
            except json.JSONDecodeError as error:
                may_go_on = error.pos > len(self._text) - 16 or error.msg.startswith("Unterminated string")
                if not (may_go_on and self._read_more_of_record()):
                    cause = f"is not valid JSON, or is cut short: {error.msg.lower().removesuffix(' at')}"
                    line = self.line + self._text[self._position : error.pos].rstrip().count("\n")
                    raise self.error(cause, _JSON_FIX, line) from None
            except RecursionError:
                raise self._too_deep() from None
            except _RepeatedKey:
                raise self.error("has a key twice in one object", "Keep one of them.") from None
            except ValueError:
                raise self.error("has a number too long to read", "Put it in quotes.") from None

    def _read_more_of_record(self) -> bool:
        """Up to three times what is held, but never so much that it could hold far too many objects."""
        held = len(self._text) - self._position
        if held > MAX_RECORD_BYTES:
            raise self._source.long_record(self.line)
        if self._brackets_until(len(self._text)) > MAX_RECORD_OBJECTS:
            raise self._too_many_objects()
        wanted = min(3 * held, MAX_RECORD_BYTES - held) + 1
        return self._fill(wanted, MAX_RECORD_OBJECTS // 2)

    def _brackets_until(self, end: int) -> int:
        return self._text.count("[", self._position, end) + self._text.count("{", self._position, end)

    def _too_many_objects(self) -> InputError:
        cause = f"has a record with more than the limit of {MAX_RECORD_OBJECTS:,} objects and lists"
        return self.error(cause, "Write one record a line.")

    def _too_deep(self) -> InputError:
        return self.error(f"is nested deeper than the limit of {MAX_NESTING} levels", _JSON_FIX)

    def _advance(self, end: int) -> None:
        self.line += self._text.count("\n", self._position, end)
        self._position = end

    def _fill(self, size: int, most_brackets: int = MAX_RECORD_OBJECTS) -> bool:
        """Read on; if there is nothing more, leave all as it was."""
        more = bytearray()
        brackets = 0
        for chunk in self._chunks:
            more += chunk
            brackets += chunk.count(b"[") + chunk.count(b"{")
            if len(more) >= size or brackets >= most_brackets:
                break
        try:
            text = self._utf8.decode(more, final=not more)
        except UnicodeDecodeError as error:
            line = self.line + self._text.count("\n", self._position) + more.count(b"\n", 0, error.start)
            raise self._source.error("is not UTF-8 text", self._source.encoding_fix, line) from None
        if more:
            self._text, self._position = self._text[self._position :] + text, 0
        return bool(more)
