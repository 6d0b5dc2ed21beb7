"""CSV and TSV as people and programs save them: the header, the separator and the bad rows. Every cell is text."""

from __future__ import annotations

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

import polars as pl

from presidio_map._util.threads import map_ahead
from presidio_map.errors import InputError
from presidio_map.read.columns import (
    TAG_PATTERN,
    Side,
    candidates,
    column_key,
    column_names,
    input_data,
    is_usual_name,
    label_candidates,
    roles_named,
    texts,
    too_many_columns,
    usually_named,
)
from presidio_map.read.failures import POLARS_ERRORS
from presidio_map.read.formats.conll import COMMENT, SENTENCE, Numbering
from presidio_map.read.formats.conll_columns import SUFFIXES as CONLL_SUFFIXES
from presidio_map.read.formats.input_format import Contents, InputFormat, table_contents
from presidio_map.read.limits import MAX_COLUMNS
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import LongRecord, Stream
from presidio_map.read.table import PLACE, Table, scan_batches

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
    """The first line that names a label column and another part, or failing that a first line that names one part.

    In a .csv file, that line may stand below titles. A line as wide as itself is a row, and no title.
    """
    lines = source.head.split("\n", _MOST_TITLE_LINES)[:_MOST_TITLE_LINES]
    declared = _SEPARATOR_LINE.fullmatch(lines[0])
    separators = [declared[1]] if declared else list(SEPARATORS)
    unsure = None
    titles = widest_title = 0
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
        names_the_text = options.text_column and column_key(options.text_column) in map(column_key, header.cells)
        names_a_part = bool(parts) or names_the_text or _heads_span_records(header.cells)
        width = sum(bool(cell.strip()) for cell in header.cells)
        is_first = not titles or (source.suffix == ".csv" and width > widest_title)
        if unsure is None and (len(parts) > 1 or (names_a_part and is_first)):
            unsure = header
        titles, widest_title = titles + 1, max(widest_title, width)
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


class Fault(NamedTuple):
    start: int  # of the row, in the text
    cause: str
    fix: str


@dataclass(frozen=True)
class RowRules:
    """`watched` are the columns in which a quoted cell that holds whole rows is a fault."""

    separator: str
    names: list[str]
    is_quoted: bool
    watched: frozenset[str]

    def has_swallowed_rows(self, rows: pl.DataFrame) -> bool:
        """Two bare quotation marks make one cell of the rows between them."""
        for name in self.watched:
            cells = rows.get_column(name)
            if self.separator != "\t":  # most tokens are too short to need a search
                cells = cells.filter(cells.str.len_bytes() > len(self.names))
            cells = cells.filter(cells.str.contains(self.separator, literal=True))
            if any(map(self._holds_rows, cells.unique())):
                return True
        return False

    def first_fault(self, text: str, source: Stream) -> Fault:
        """Walk through a block that is known to be bad, a cell at a time."""
        cell_pattern = self._cell_pattern()
        no_quoting = f"If quotation marks are plain text in this file, try {source.option('quoting', 'none')}."
        row_start = position = fields = 0
        while position < len(text) or fields:
            match = cell_pattern.match(text, position)
            if match is None:
                return Fault(row_start, "has a quotation mark that is not closed, or not at a cell's ends", no_quoting)
            if fields == len(self.names):
                return self._too_many_fields(row_start, source)
            if self.names[fields] in self.watched and self._holds_rows(match["cell"]):
                fix = f"{no_quoting} If the cell is meant so, try {source.option('quoting', 'csv')}."
                return Fault(row_start, "has a quoted cell that seems to hold whole rows", fix)
            position = match.end()
            fields += 1
            if match["end"] != self.separator:
                row_start, fields = position, 0
        return Fault(0, "has a row from here on that can't be read", no_quoting)

    def _too_many_fields(self, row_start: int, source: Stream) -> Fault:
        fix = f"Put each cell that holds a {self.separator!r} in quotation marks, or mend the header."
        if not self.is_quoted:
            fix += f" If it is in them, try {source.option('quoting', 'csv')}."
        return Fault(row_start, f"has a row with more fields than the header's {len(self.names)}", fix)

    def _cell_pattern(self) -> re.Pattern[str]:
        separator = re.escape(self.separator)
        if not self.is_quoted:
            return re.compile(rf"(?P<cell>[^{separator}\n]*+)(?P<end>{separator}|\n|\Z)")
        quoted_cell = r'"(?:[^"]++|"")*+"'
        plain_text = rf'[^{separator}\n"]'
        plain_cell = rf'(?!")(?:{plain_text}++|"{plain_text}*+")*+'  # may hold quotation marks in pairs
        return re.compile(rf"(?P<cell>{quoted_cell}|{plain_cell})(?P<end>{separator}|\r?\n|\r?\Z)")

    def _holds_rows(self, cell: str) -> bool:
        separators = cell.count(self.separator)
        if self.separator == "\t":
            return separators > 0
        separators_of_whole_rows = cell.count("\n") * (len(self.names) - 1)
        return 0 < separators_of_whole_rows <= separators


_WIDE = 16  # columns
_COMMENT_LINE = re.compile(r"^# +\S[^\t\n]*+\t*\r?$", re.MULTILINE)  # text, and no other field
_BREAK = re.compile(r"\S[ \t\r]*+\n[ \t\r]*+\n\s*+\S")  # an empty line between two rows
_TWO_ROWS = re.compile(r"\S[ \t\r]*+\n[ \t]*+\S")


class NotQuoted(InputError):
    """The file doesn't follow CSV's rules for quotation marks."""


def _has_header(source: Stream, options: ReadOptions) -> bool:
    """A header with tabs heads CoNLL columns under CoNLL's extension, or above tokens with comments between them."""
    header = find_header(source, options)
    if header is None or header.separator != "\t":
        return header is not None
    has_comments = _has_tokens(header.cells, options) and _COMMENT_LINE.search(_below(header, source)) is not None
    return source.suffix not in CONLL_SUFFIXES and not has_comments


def _has_tokens(names: list[str], options: ReadOptions) -> bool:
    return any(options.token_column or is_usual_name("token", name) for name in candidates("token", names, options))


def _below(header: Header, source: Stream) -> str:
    return "".join(source.head.split("\n", header.line)[header.line :])


def _read(source: Stream, options: ReadOptions, _side: Side) -> Contents:
    header = find_header(source, options)
    assert header is not None
    return table_contents(read_delimited(source, header, options))


def read_delimited(source: Stream, header: Header, options: ReadOptions) -> Table:
    names = column_names(source, header.cells, header.line)
    is_tabbed = header.separator == "\t"
    watched: list[str] = []
    if options.quoting is None:
        # No cell of a TSV holds a tab. Elsewhere only a token that holds whole rows is surely a misreading.
        watched = names if is_tabbed else candidates("token", names, options)
    rules = RowRules(header.separator, names, options.quoting != "none", frozenset(watched))
    scan = _Scan(source, header, rules)
    if options.quoting is None and is_tabbed and not _follows_quoting(scan):
        scan = _Scan(source, header, RowRules(header.separator, names, is_quoted=False, watched=frozenset()))
    scan.numbers_sentences = is_tabbed and _has_empty_lines_for_ids(source, header, options)
    ids = {SENTENCE: pl.Int64()} if scan.numbers_sentences else {}
    frame = scan_batches(scan.batches, {**dict.fromkeys(names, pl.String()), **ids, PLACE: pl.Int64()})
    format_name = SEPARATORS.get(header.separator, "CSV")
    if not scan.rules.is_quoted:
        format_name += " without quoting"
    return Table(
        source.name,
        format_name,
        frame,
        has_lines=True,
        skipped=scan.skipped,
        file_columns=names,
        separator=header.separator,
    )


def _has_empty_lines_for_ids(source: Stream, header: Header, options: ReadOptions) -> bool:
    """Whether empty lines end the sentences, as in CoNLL. In a file that is double-spaced, they don't."""
    has_ids = bool(candidates("sentence", header.cells, options) or usually_named("sentence", header.cells))
    rows = _below(header, source)
    return not has_ids and _has_tokens(header.cells, options) and bool(_BREAK.search(rows) and _TWO_ROWS.search(rows))


def _follows_quoting(scan: _Scan) -> bool:
    try:
        if any(b'"' in chunk for chunk in scan.source.chunks()):
            deque(scan.batches(scan.rules.names), maxlen=0)
    except NotQuoted as fault:
        # A file that quotes its header does have quoting, and the fault is the one to report.
        header_line = scan.source.head.split("\n")[scan.header.line - 1]
        if '"' in header_line:
            raise fault from None
        return False
    return True


@dataclass
class _Scan:
    """Passes over one file. The first whole one makes every check; later ones parse only what they need."""

    source: Stream
    header: Header
    rules: RowRules
    skipped: Counter[str] = field(default_factory=Counter)
    is_clean: bool = False
    numbers_sentences: bool = False

    def batches(self, wanted: list[str]) -> Iterator[pl.DataFrame]:
        if self.is_clean and PLACE not in wanted and not self.numbers_sentences:
            yield from (self._parse(block, wanted) for block in self._blocks())
            return
        skipped: Counter[str] = Counter()
        sentences = Numbering(SENTENCE, "empty row")
        line = self.header.line + 1
        blocks_done = 0
        try:
            for block, rows in map_ahead(self._with_whole_rows, self._blocks()):
                if b'"' in block and self.rules.has_swallowed_rows(rows):
                    raise self._fault(blocks_done)
                if PLACE in wanted:
                    rows = _with_lines(rows, line)
                    line += _lines_in(block)
                if self.numbers_sentences and rows.height:
                    kinds = self._kinds(rows).with_columns((~pl.any_horizontal(pl.all())).alias("is token"))
                    rows = rows.with_columns(sentences.add_to(kinds)[SENTENCE])
                yield self._without_filler(block, rows, skipped)
                blocks_done += 1
        except (*POLARS_ERRORS, LongRecord):
            raise self._fault(blocks_done) from None
        self.is_clean = not skipped.total()
        skipped["title line"] = self.header.titles
        self.skipped.clear()
        self.skipped.update(+skipped)

    def _blocks(self) -> Iterator[bytes]:
        # Under a header of our own, no first row is taken for the table's width or for a packed file's signature.
        numbers = map(str, range(len(self.rules.names)))
        top = self.header.separator.join(numbers) + "\n"
        blocks = self.source.blocks(quoted=self.rules.is_quoted, skip_lines=self.header.line, top=top.encode())
        first_line = self.source.head.partition("\n")[0]
        if first_line.endswith("\r\r"):  # Python's csv module, in text mode on Windows
            return (block.replace(b"\r\r\n", b"\r\n") for block in blocks)
        return blocks

    def _with_whole_rows(self, block: bytes) -> tuple[bytes, pl.DataFrame]:
        self._refuse_mostly_missing_cells(block)
        return block, self._parse(block, self.rules.names)

    def _refuse_mostly_missing_cells(self, block: bytes) -> None:
        """Each short row is padded to the header's width, so empty lines under a wide header would fill the memory."""
        width = len(self.rules.names)
        if width <= _WIDE:
            return
        lines = _lines_in(block)
        if self.rules.is_quoted and b'"' in block:
            lines = sum(outside.count(b"\n") for outside in block.split(b'"')[::2])
        if lines * width > max(_WIDE * len(block), 10_000_000):
            cause = f"has mostly empty lines, or rows far shorter than the header's {width:,} fields"
            raise self.source.error(cause, "Remove the empty lines, or mend the header.")

    def _parse(self, block: bytes, wanted: list[str]) -> pl.DataFrame:
        positions = {name: position for position, name in enumerate(self.rules.names)}
        rows = pl.scan_csv(
            block,
            separator=self.header.separator,
            quote_char='"' if self.rules.is_quoted else None,
            schema={str(position): pl.String for position in positions.values()},
        )
        return rows.select(pl.col(str(positions[name])).alias(name) for name in wanted).collect(engine="in-memory")

    def _without_filler(self, block: bytes, rows: pl.DataFrame, skipped: Counter[str]) -> pl.DataFrame:
        """The rows but for wholly empty ones and repeated headers."""
        if not self._may_have_filler(block, rows):
            return rows
        kinds = self._kinds(rows)
        skipped.update(kinds.sum().row(0, named=True))
        return rows.filter(~kinds["empty row"] & ~kinds["repeated header"])

    def _kinds(self, rows: pl.DataFrame) -> pl.DataFrame:
        cells = [pl.nth(position).fill_null("").str.strip_chars(" \t\ufeff") for position in range(self._width)]
        is_empty = pl.all_horizontal(cell == "" for cell in cells)
        is_header = pl.all_horizontal(cell == name.strip() for cell, name in zip(cells, self.header.cells, strict=True))
        return rows.select(is_empty.alias("empty row"), is_header.alias("repeated header"))

    def _may_have_filler(self, block: bytes, rows: pl.DataFrame) -> bool:
        """A look at the last named column alone rules most blocks out."""
        last = max(position for position, cell in enumerate(self.header.cells) if cell.strip())
        column, name = rows.to_series(last), self.rules.names[last]
        signs = ["", name]
        if b" " in block:
            signs += [" ", f" {name}"]
        return column.has_nulls() or any((column == sign).any() for sign in signs)

    @property
    def _width(self) -> int:
        return len(self.rules.names)

    def _fault(self, blocks_before: int) -> InputError:
        """Find what is wrong in a block that is known to be bad."""
        blocks = self._blocks()
        first_line = self.header.line + 1 + sum(map(_lines_in, islice(blocks, blocks_before)))
        try:
            block = next(blocks).partition(b"\n")[2]
        except LongRecord as error:
            if not self.rules.is_quoted:
                return self.source.error(error.cause, error.fix, first_line)
            block = next(self.source.blocks(skip_lines=first_line - 1))
        text = self.source.decode(block, first_line)
        fault = self.rules.first_fault(text, self.source)
        error_type = NotQuoted if self.rules.is_quoted else InputError
        line = first_line + text.count("\n", 0, fault.start)
        return error_type(fault.cause, fault.fix, file=self.source.name, line=line)


def _lines_in(block: bytes) -> int:
    """The file's own lines, without the header that was put in front."""
    return block.count(b"\n") - 1


def _with_lines(rows: pl.DataFrame, first_line: int) -> pl.DataFrame:
    """The line on which each row begins.

    line ends inside the row's cells   0  2  0
    lines that the row takes           1  3  1
    its line, if the first is 10      10 11 14
    """
    inner_line_ends = pl.sum_horizontal(pl.all().str.count_matches("\n", literal=True))
    lines_taken = inner_line_ends.cast(pl.Int64) + 1
    lines_before = lines_taken.cum_sum() - lines_taken
    return rows.with_columns((lines_before + first_line).alias(PLACE))


FILE = InputFormat(Stream, _has_header, _read)
