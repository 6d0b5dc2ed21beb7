"""A file as a run of records, each with its place: JSON Lines, a JSON array, or a table's rows."""

import ast
import codecs
import json
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from presidio_map.read.failures import reading
from presidio_map.read.limits import MAX_NESTING, MAX_RECORD_BYTES
from presidio_map.read.stream import ENCODING_FIX, Stream
from presidio_map.read.table import PLACE, Origin, Table

LIST_IN_TEXT = r"""^\s*\[\s*(u?['"]|[\[\]{(]|-?\d+(\.0*)?[\s,\]]|np\.|\d?\.\d)"""
_SPACE = re.compile(r"[\s\ufeff]*")
_LIST_ITEM = re.compile(r"""(?:np\.\w+\()?(u?'(?:[^'\\]|\\.)*+'|u?"(?:[^"\\]|\\.)*+"|[\w.+-]+)\)?(?:\s*,\s*|\s+|$)""")
_JSON_FIX = "Write it with a JSON library, as one record a line or as one array of records."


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
    is_array = _Scanner(source).opens_array()
    format = "JSON" if is_array or source.suffix == ".json" else "JSON Lines"
    return Records(source.name, format, has_lines=True, read=partial(_values, source, is_array), is_array=is_array)


def _values(source: Stream, is_array: bool) -> Iterator[tuple[int, Any]]:
    scanner = _Scanner(source)
    if is_array:
        scanner.take("[")
        while not scanner.take("]"):
            yield scanner.value()
            if not scanner.take(",") and scanner.peek() != "]":
                raise source.error("is cut short, or lacks a comma between records", _JSON_FIX, scanner.line)
        if scanner.peek():
            raise source.error("goes on after the end of its array", _JSON_FIX, scanner.line)
    while scanner.peek():
        yield scanner.value()


class _Repeated(Exception):
    pass


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise _Repeated(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return found


class _Scanner:
    """JSON values one at a time, so that only a record is ever in memory, however the file is broken into lines."""

    _decoder = json.JSONDecoder(object_pairs_hook=_object, parse_constant=lambda _: None)

    def __init__(self, source: Stream) -> None:
        self.source, self.line = source, 1
        self._chunks, self._utf8 = source.chunks(), codecs.getincrementaldecoder("utf-8")()
        self._text, self._at = "", 0

    def opens_array(self) -> bool:
        """Whether one array holds all the records, as against a first record that is a list."""
        if self.peek() != "[":
            return False
        self._fill(1 << 20)
        try:
            self._advance(self._decoder.raw_decode(self._text, self._at)[1])
        except (ValueError, RecursionError, _Repeated):
            return True
        return not self.peek()

    def peek(self) -> str:
        while True:
            space = _SPACE.match(self._text, self._at)
            self._advance(space.end() if space else self._at)
            if self._at < len(self._text) or not self._fill(1):
                return self._text[self._at : self._at + 1]

    def take(self, mark: str) -> bool:
        if found := self.peek() == mark:
            self._at += 1
        return found

    def value(self) -> tuple[int, Any]:
        self.peek()
        value, end = self._decode()
        if end - self._at > MAX_RECORD_BYTES:
            raise self.source.long_record(self.line)
        brackets = self._text.count("[", self._at, end) + self._text.count("{", self._at, end)
        if brackets > MAX_NESTING and is_too_deep(value):
            raise self._too_deep()
        line = self.line
        self._advance(end)
        return line, value

    def _decode(self) -> tuple[Any, int]:
        while True:
            try:
                return self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                held = len(self._text) - self._at
                is_cut = error.pos > len(self._text) - 16 or error.msg.startswith("Unterminated string")
                if is_cut and held > MAX_RECORD_BYTES:
                    raise self.source.long_record(self.line) from None
                if not (is_cut and self._fill(min(3 * held, MAX_RECORD_BYTES - held) + 1)):
                    cause = f"is not valid JSON, or is cut short: {error.msg.lower().removesuffix(' at')}"
                    line = self.line + self._text[self._at : error.pos].rstrip().count("\n")
                    raise self.source.error(cause, _JSON_FIX, line) from None
            except RecursionError:
                raise self._too_deep() from None
            except _Repeated:
                raise self.source.error("has a key twice in one object", "Keep one of them.", self.line) from None
            except ValueError:
                raise self.source.error("has a number too long to read", "Put it in quotes.", self.line) from None

    def _too_deep(self) -> Exception:
        return self.source.error(f"is nested deeper than the limit of {MAX_NESTING} levels", _JSON_FIX, self.line)

    def _advance(self, end: int) -> None:
        self.line += self._text.count("\n", self._at, end)
        self._at = end

    def _fill(self, least: int) -> bool:
        """Read on; if there is nothing more, leave all as it was."""
        more = bytearray()
        while len(more) < least and (chunk := next(self._chunks, b"")):
            more += chunk
        try:
            text = self._utf8.decode(more, final=not more)
        except UnicodeDecodeError as error:
            line = self.line + self._text.count("\n", self._at) + more.count(b"\n", 0, error.start)
            raise self.source.error("is not UTF-8 text", ENCODING_FIX, line) from None
        if more:
            self._text, self._at = self._text[self._at :] + text, 0
        return bool(more)


def is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_NESTING):
        nested = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        if not (level := [child for children in nested for child in children if isinstance(child, dict | list)]):
            return False
    return True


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
    inner, at, items = text[1:-1].strip(), 0, []
    while at < len(inner):
        if not (match := _LIST_ITEM.match(inner, at)) or match[1] == "...":
            return None
        item, at = match[1], match.end()
        if "\\" in item:
            if not (parsed := parse_literal(f"[{item}]")):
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
