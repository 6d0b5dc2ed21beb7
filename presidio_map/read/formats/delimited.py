"""CSV and TSV as people and programs save them. Every cell is text."""

import re
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

import polars as pl

from presidio_map._util.threads import map_ahead
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, candidates, column_names, is_usual_name, usually_named
from presidio_map.read.failures import POLARS_ERRORS
from presidio_map.read.formats.conll_lines import SENTENCE, Numbering
from presidio_map.read.formats.conll_places import SUFFIXES as CONLL_SUFFIXES
from presidio_map.read.formats.csv_faults import RowRules
from presidio_map.read.formats.header import SEPARATORS, Header, find_header
from presidio_map.read.formats.model import Contents, InputFormat, table_contents
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import LongRecord, Stream
from presidio_map.read.table import PLACE, Table, scan_batches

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
    return Table(source.name, format_name, frame, has_lines=True, skipped=scan.skipped, file_columns=names)


def _has_empty_lines_for_ids(source: Stream, header: Header, options: ReadOptions) -> bool:
    """Whether empty lines end the sentences, as in CoNLL. In a file that is double-spaced, they don't."""
    has_ids = bool(candidates("sentence", header.cells, options) or usually_named("sentence", header.cells))
    rows = _below(header, source)
    return not has_ids and _has_tokens(header.cells, options) and bool(_BREAK.search(rows) and _TWO_ROWS.search(rows))


def _follows_quoting(scan: "_Scan") -> bool:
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
