"""Finds the header of a text table, and with it the separator."""

import csv
import re
from dataclasses import dataclass, replace

from presidio_map.read.columns import (
    TAG_PATTERN,
    column_key,
    input_data,
    label_candidates,
    roles_named,
    texts,
    too_many_columns,
)
from presidio_map.read.formats.conll_lines import COMMENT
from presidio_map.read.limits import MAX_COLUMNS
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream

SEPARATORS = {",": "CSV", "\t": "TSV", ";": "CSV with semicolons", "|": "CSV with bars"}
_MOST_TITLE_LINES = 50
_SEPARATOR_LINE = re.compile(r'"?sep=([\t -~])"?[,;\t]*\r*', re.IGNORECASE)  # Excel's way to name the separator
_LABEL = re.compile(rf"{TAG_PATTERN}|[A-Z][A-Z_]+")


@dataclass(frozen=True)
class Header:
    line: int
    separator: str
    cells: list[str]
    titles: int  # the number of lines with text above it
    is_sure: bool = False


def find_header(source: Stream, options: ReadOptions) -> Header | None:
    """The first line that names a label column and another part, or failing that a first line that names one part."""
    lines = source.head.split("\n", _MOST_TITLE_LINES)[:_MOST_TITLE_LINES]
    declared = _SEPARATOR_LINE.fullmatch(lines[0])
    separators = [declared[1]] if declared else list(SEPARATORS)
    unsure = None
    titles = 0
    for number, line in enumerate(lines, 1):
        if declared and number == 1:
            continue
        readings = [Header(number, separator, _cells(line, separator), titles) for separator in separators]
        if any(len(reading.cells) > MAX_COLUMNS for reading in readings):
            if unsure is None:
                raise too_many_columns(source, number)
            break
        if not line.strip(' \t\r,;|"'):
            continue
        header = max(readings, key=lambda reading: (len(roles_named(reading.cells, options)), len(reading.cells)))
        parts = set() if re.match(COMMENT, line) else roles_named(header.cells, options)
        if len(parts) > 1 and parts & {"annotation", "prediction"}:
            _refuse_rows_above(source, header, lines, options)
            return replace(header, is_sure=True)
        names_a_part = bool(parts) or _heads_span_records(header.cells)
        if unsure is None and (len(parts) > 1 or (names_a_part and not titles)):
            unsure = header
        titles += 1
    return unsure


def _refuse_rows_above(source: Stream, header: Header, lines: list[str], options: ReadOptions) -> None:
    """Sorting a file moves its header down, and the rows above it must not be skipped as titles."""
    places = [header.cells.index(name) for name in label_candidates(header.cells, options)]
    for number, line in enumerate(lines[: header.line - 1], 1):
        cells = _cells(line, header.separator)
        if len(cells) == len(header.cells) and places and all(_LABEL.fullmatch(cells[place]) for place in places):
            cause = f"has a row of labels above its header, which is on line {header.line}"
            raise source.error(cause, "Move the header to the top.", number)


def _heads_span_records(cells: list[str]) -> bool:
    """As `id,redacted_text` does, which names no part of a table of tokens."""
    names = input_data("spans.yaml")["record"].fields("record")
    keys = {column_key(cell) for cell in cells}

    def has(*parts: str) -> bool:
        return any(column_key(name) in keys for part in parts for name in texts(names[part]))

    return has("id") and has("gold", "predicted", "either", "redacted", "tagged", "rewritten")


def _cells(line: str, separator: str) -> list[str]:
    """Of a line with too many cells, only as many are split off as it takes to show that."""
    if '"' not in line and line.count(separator) > MAX_COLUMNS:
        return line.split(separator, MAX_COLUMNS)
    try:
        return next(csv.reader([line.rstrip("\r")], delimiter=separator, skipinitialspace=True), [])
    except (csv.Error, ValueError):
        return []
