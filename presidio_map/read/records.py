"""A file as a run of records, each with its place: JSON Lines, a JSON array, or a table's rows."""

import ast
import json
import re
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from presidio_map.read.failures import reading
from presidio_map.read.spans.json_values import array_values, is_too_deep, line_values, opens_array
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
