"""CSV and TSV as people and programs save them. Every cell is text."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

import polars as pl

from presidio_map.errors import InputError
from presidio_map.read.columns import candidates, column_names, roles_named
from presidio_map.read.failures import POLARS_ERRORS
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import LongRecord, Stream
from presidio_map.read.table import PLACE, Table, scan_batches

_FORMATS = {",": "CSV", "\t": "TSV", ";": "CSV with semicolons", "|": "CSV with bars"}
_MOST_TITLE_LINES = 50
_QUOTING_FIX = "If quotation marks are plain text in this file, try --quoting none."


class NotQuoted(InputError):
    """The file doesn't follow CSV's rules for quotation marks."""


@dataclass(frozen=True)
class Header:
    line: int
    separator: str
    cells: list[str]
    titles: int
    is_sure: bool = False


def find_header(source: Stream, options: ReadOptions) -> Header | None:
    """The first line that names two parts, or failing that a first line that names one."""
    lines = source.head.split("\n", _MOST_TITLE_LINES)[:_MOST_TITLE_LINES]
    declared = re.fullmatch(r'"?sep=([\t -~])"?[,;\t]*\r*', lines[0], re.IGNORECASE)
    filled = [(n, line) for n, line in enumerate(lines, 1) if line.strip(' \t\r,;|"') and not (declared and n == 1)]
    separators = [declared[1]] if declared else list(_FORMATS)
    weak = None
    for titles, (number, line) in enumerate(filled):
        readings = [Header(number, separator, _cells(line, separator), titles) for separator in separators]
        parts, _, header = max(
            ((roles_named(h.cells, options), len(h.cells), h) for h in readings), key=lambda r: (len(r[0]), r[1])
        )
        if len(parts) > 1 and parts & {"annotation", "prediction"}:
            return replace(header, is_sure=True)
        if parts and weak is None and (len(parts) > 1 or not titles):
            weak = header
    return weak


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line.rstrip("\r")], delimiter=separator, skipinitialspace=True), [])
    except (csv.Error, ValueError):
        return []


def read_delimited(source: Stream, header: Header, options: ReadOptions) -> Table:
    names = column_names(source, header.cells, header.line)
    # No cell of a TSV holds a tab. Elsewhere only a token that holds whole rows is surely a misreading.
    watched = names if header.separator == "\t" else candidates("token", names, options)
    quoted = options.quoting != "none"
    scan = _Scan(source, header, names, quoted, watched if options.quoting is None else [])
    if options.quoting is None and header.separator == "\t" and not _follows_quoting(scan):
        scan = _Scan(source, header, names, quoted=False, watched=[])
    frame = scan_batches(scan.batches, {**dict.fromkeys(names, pl.String()), PLACE: pl.Int64()})
    format = _FORMATS.get(header.separator, "CSV") + ("" if scan.quoted else " without quoting")
    return Table(source.name, format, frame, has_lines=True, skipped=scan.skipped)


def _follows_quoting(scan: "_Scan") -> bool:
    try:
        if any(b'"' in chunk for chunk in scan.source.chunks()):
            deque(scan.batches(scan.names), maxlen=0)
    except NotQuoted as fault:
        # A file that quotes its header does have quoting, and the fault is the one to report.
        if '"' in scan.source.head.split("\n")[scan.header.line - 1]:
            raise fault from None
        return False
    return True


@dataclass
class _Scan:
    """Passes over one file. The first whole one makes every check; later ones parse only what they need."""

    source: Stream
    header: Header
    names: list[str]
    quoted: bool
    watched: list[str]
    skipped: Counter[str] = field(default_factory=Counter)
    is_clean: bool = False

    def batches(self, wanted: list[str]) -> Iterator[pl.DataFrame]:
        if self.is_clean and PLACE not in wanted:
            yield from (self._parse(block, wanted) for block in self._blocks())
            return
        skipped: Counter[str] = Counter()
        line, done = self.header.line + 1, 0
        try:
            for block in self._blocks():
                rows = self._parse(block, self.names)
                if b'"' in block and self._has_swallowed_rows(rows):
                    raise self._fault(done)
                if PLACE in wanted:
                    breaks = pl.sum_horizontal(pl.all().str.count_matches("\n", literal=True)).cast(pl.Int64) + 1
                    rows = rows.with_columns((breaks.cum_sum() - breaks + line).alias(PLACE))
                    line += block.count(b"\n") - 1
                yield self._without_filler(rows, skipped)
                done += 1
        except (*POLARS_ERRORS, LongRecord):
            raise self._fault(done) from None
        self.is_clean = not skipped.total()
        self.skipped.clear()
        self.skipped.update(+(skipped + Counter({"title line": self.header.titles})))

    def _blocks(self) -> Iterator[bytes]:
        # Under a header of our own, no first row is taken for the table's width or for a packed file's signature.
        top = self.header.separator.join(map(str, range(len(self.names)))) + "\n"
        blocks = self.source.blocks(quoted=self.quoted, skip_lines=self.header.line, top=top.encode())
        if self.source.head.partition("\n")[0].endswith("\r\r"):  # Python's csv module, in text mode on Windows
            return (block.replace(b"\r\r\n", b"\r\n") for block in blocks)
        return blocks

    def _parse(self, block: bytes, wanted: list[str]) -> pl.DataFrame:
        rows = pl.scan_csv(
            block,
            separator=self.header.separator,
            quote_char='"' if self.quoted else None,
            schema={str(index): pl.String for index in range(len(self.names))},
        )
        return rows.select(pl.nth(self.names.index(name)).alias(name) for name in wanted).collect(engine="in-memory")

    def _has_swallowed_rows(self, rows: pl.DataFrame) -> bool:
        """Two bare quotation marks make one cell of the rows between them."""
        for name in self.watched:
            cells = rows.get_column(name)
            if self.header.separator != "\t":  # most tokens are too short to need a search
                cells = cells.filter(cells.str.len_bytes() > len(self.names))
            cells = cells.filter(cells.str.contains(self.header.separator, literal=True))
            if any(map(self._is_swallowed, cells.unique())):
                return True
        return False

    def _is_swallowed(self, cell: str) -> bool:
        separators = cell.count(self.header.separator)
        return separators > 0 and (
            self.header.separator == "\t" or 0 < cell.count("\n") * (len(self.names) - 1) <= separators
        )

    def _without_filler(self, rows: pl.DataFrame, skipped: Counter[str]) -> pl.DataFrame:
        cells = [pl.nth(index) for index in range(len(self.names))]
        last = max(index for index, cell in enumerate(self.header.cells) if cell.strip())
        probe, signs = rows.to_series(last), ("", " ", self.names[last], f" {self.names[last]}")
        if not probe.has_nulls() and not any((probe == cell).any() for cell in signs):
            return rows
        bare = [cell.fill_null("").str.strip_chars(" \t\ufeff") for cell in cells]
        empty = pl.all_horizontal(cell == "" for cell in bare)
        again = pl.all_horizontal(cell == name.strip() for cell, name in zip(bare, self.header.cells, strict=True))
        kinds = rows.select(empty.alias("empty row"), again.alias("repeated header"))
        skipped.update(kinds.sum().row(0, named=True))
        return rows.filter(~kinds.to_series(0) & ~kinds.to_series(1))

    def _fault(self, blocks_before: int) -> InputError:
        """Find what is wrong in a block that is known to be bad."""
        blocks = self._blocks()
        first = self.header.line + 1 + sum(block.count(b"\n") - 1 for block in islice(blocks, blocks_before))
        try:
            block = next(blocks).partition(b"\n")[2]
        except LongRecord as error:
            if not self.quoted:
                return self.source.error(error.cause, error.fix, first)
            block = next(self.source.blocks(skip_lines=first - 1))
        kind = NotQuoted if self.quoted else InputError
        text = self.source.decode(block, first)
        start, cause, fix = self._first_bad_record(text)
        return kind(cause, fix, file=self.source.name, line=first + text.count("\n", 0, start))

    def _first_bad_record(self, text: str) -> tuple[int, str, str]:
        separator = re.escape(self.header.separator)
        cell = re.compile(
            rf'("(?:[^"]++|"")*+"|(?!")(?:[^{separator}\n"]++|"[^{separator}\n"]*+")*+)({separator}|\r?\n|\r?\Z)'
            if self.quoted
            else rf"([^{separator}\n]*+)({separator}|\n|\Z)"
        )
        start = position = fields = 0
        while position < len(text) or fields:
            if not (match := cell.match(text, position)):
                return start, "has a quotation mark that is not closed, or not at a cell's ends", _QUOTING_FIX
            if fields == len(self.names):
                fix = f"Put each cell that holds a {self.header.separator!r} in quotation marks, or mend the header."
                fix += "" if self.quoted else " If it is in them, try --quoting csv."
                return start, f"has a row with more fields than the header's {len(self.names)}", fix
            if self.names[fields] in self.watched and self._is_swallowed(match[1]):
                fix = f"{_QUOTING_FIX} If the cell is meant so, try --quoting csv."
                return start, "has a quoted cell that seems to hold whole rows", fix
            position, fields = match.end(), fields + 1
            if match[2] != self.header.separator:
                start, fields = position, 0
        return 0, "has a row from here on that can't be read", _QUOTING_FIX
