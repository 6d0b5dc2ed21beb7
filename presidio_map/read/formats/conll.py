"""CoNLL columns: a token a line, comments, and an empty line after each sentence."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import polars as pl

from presidio_map._util.phrases import plural
from presidio_map.read.columns import (
    TAG_PATTERN,
    Side,
    candidates,
    column_key,
    column_names,
    roles_named,
    too_many_columns,
)
from presidio_map.read.formats.conll_columns import LABEL_ROLES, WORD_RANGE, Sample, find_places
from presidio_map.read.formats.input_format import Contents, InputFormat, table_contents
from presidio_map.read.limits import MAX_COLUMNS
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream
from presidio_map.read.table import DOCUMENT_COLUMNS, PLACE, Table, block_lines, scan_batches

SENTENCE = "sentence_id"
DOCUMENT = "document_id"
FIELDS = "fields"

# These patterns serve Python and Polars alike. Files that were joined keep their byte-order marks.
COMMENT = "(?i)^\ufeff?#\\s*([\\w.:-]+\\s*=\\s|new(doc|par)\\b)"
DOCUMENT_MARKER = "(?i)(^\ufeff?|\\s)-DOCSTART-(\\s|$)"
_NEW_DOCUMENT_COMMENT = "(?i)^\ufeff?#\\s*(newdoc\\b|(\\w+:)?document_id\\s*=)"
_DOCUMENT_SIGNS = (b"-docstart-", b"newdoc", b"document_id")


def sample_lines(source: Stream) -> list[list[tuple[int, str]]]:
    """The first sentences, each as its tokens' lines with their numbers."""
    sentences: list[list[tuple[int, str]]] = [[]]
    for number, line in enumerate(source.head.split("\n"), 1):
        if not line.strip() or re.search(DOCUMENT_MARKER, line):
            sentences.append([])
        elif not _may_be_comment(line):
            sentences[-1].append((number, line.rstrip("\r")))
    return [sentence for sentence in sentences if sentence]


def _may_be_comment(line: str) -> bool:
    if not line.startswith("#"):
        return False
    has_tag = any(re.match(TAG_PATTERN, word) for word in line.split()[1:])
    return not has_tag or bool(re.match(COMMENT, line))


def has_documents(source: Stream) -> bool:
    """Whether any line starts a document. The first document may go without a marker, and may be long."""
    for first_line, block in source.numbered_blocks():
        lower_case = block.lower()
        if any(sign in lower_case for sign in _DOCUMENT_SIGNS):
            text = source.decode(block, first_line)
            if any(re.search(pattern, text, re.MULTILINE) for pattern in (DOCUMENT_MARKER, _NEW_DOCUMENT_COMMENT)):
                return True
    return False


@dataclass
class Numbering:
    """Numbers runs of token lines from 0, through all the blocks of a file.

    line           Ada  rang  (break)  (break)  Eli
    starts a run   1    0     0        0        1
    number         0    0     0        0        1
    """

    name: str
    break_column: str
    last_number: int = -1
    is_after_break: bool = True

    def add_to(self, lines: pl.DataFrame) -> pl.DataFrame:
        """`lines` has a column `is token`. Lines that are neither tokens nor breaks change nothing."""
        breaks = pl.when(pl.col(self.break_column)).then(True).when(pl.col("is token")).then(False)
        is_waiting = breaks.forward_fill().fill_null(self.is_after_break)
        starts_run = pl.col("is token") & is_waiting.shift(fill_value=self.is_after_break)
        number = starts_run.cum_sum().cast(pl.Int64) + self.last_number
        lines = lines.with_columns(number.alias(self.name), is_waiting.alias("is waiting"))
        self.last_number = lines[self.name][-1]
        self.is_after_break = lines["is waiting"][-1]
        return lines


@dataclass
class LineScan:
    """Passes over one file. `label_fields` are the places of the labels, which tell the token `#` from a comment."""

    source: Stream
    width: int
    is_tabbed: bool
    label_fields: Sequence[int] = ()
    header_line: int = 0
    header_cells: Sequence[str] = ()
    has_documents: bool = False
    skipped: Counter[str] = field(default_factory=Counter)

    @property
    def numbers(self) -> Mapping[str, pl.DataType]:
        """The columns that number the documents and the sentences."""
        names = (DOCUMENT, SENTENCE) if self.has_documents else (SENTENCE,)
        return dict.fromkeys(names, pl.Int64())

    def token_lines(self) -> Iterator[pl.DataFrame]:
        """The `FIELDS` of each token's line, with its place and its `numbers`."""
        skipped: Counter[str] = Counter()
        numberings = [Numbering(SENTENCE, "ends sentence")]
        if self.has_documents:
            numberings.append(Numbering(DOCUMENT, "starts document"))
        for first_line, block in self.source.numbered_blocks():
            self.source.decode(block, first_line)
            lines = self._classify(block_lines(block, first_line))
            counts = lines.select(pl.col("comment line", "document marker", "repeated header").sum())
            skipped.update(counts.row(0, named=True))
            for numbering in numberings:
                lines = numbering.add_to(lines)
            tokens = lines.filter("is token").select(FIELDS, *self.numbers, pl.col(PLACE).cast(pl.Int64))
            self._check_width(tokens)
            yield tokens
        self.skipped.clear()
        self.skipped.update(+skipped)

    def _classify(self, lines: pl.DataFrame) -> pl.DataFrame:
        line = pl.col("line").str.strip_chars_end("\r")
        fields = line.str.split("\t") if self.is_tabbed else line.str.extract_all(r"[^ \t]+")
        lines = lines.with_columns(fields.alias(FIELDS))

        is_below_header = pl.col(PLACE) > self.header_line
        is_repeated_header = pl.lit(False)
        if self.header_line:
            is_repeated_header = is_below_header & (pl.col(FIELDS) == list(self.header_cells))
        lines = lines.with_columns(
            self._is_comment().alias("comment line"),
            pl.col("line").str.contains(DOCUMENT_MARKER).alias("document marker"),
            is_repeated_header.alias("repeated header"),
        )

        is_new_document = pl.col("comment line") & pl.col("line").str.contains(_NEW_DOCUMENT_COMMENT)
        starts_document = pl.col("document marker") | is_new_document
        is_blank = pl.col("line").str.strip_chars() == ""
        ends_sentence = starts_document | pl.col("repeated header") | is_blank
        lines = lines.with_columns(starts_document.alias("starts document"), ends_sentence.alias("ends sentence"))
        is_token = is_below_header & ~pl.col("ends sentence") & ~pl.col("comment line")
        return lines.with_columns(is_token.alias("is token"))

    def _is_comment(self) -> pl.Expr:
        """`#` and `#oslo` are tokens too, so a line that could be a token's is a comment only if it reads like one."""
        line, fields = pl.col("line"), pl.col(FIELDS)
        labels = (fields.list.get(place, null_on_oob=True) for place in (*self.label_fields, -1))
        has_tag = pl.any_horizontal(label.str.contains(TAG_PATTERN) for label in labels).fill_null(False)
        has_width = fields.list.len() == self.width
        is_surely_token = has_tag & has_width
        may_be_token = has_tag | has_width
        has_hash = line.str.starts_with("#") | line.str.starts_with("\ufeff#")
        return has_hash & ~is_surely_token & (line.str.contains(COMMENT) | ~may_be_token)

    def _check_width(self, tokens: pl.DataFrame) -> None:
        fields = pl.col(FIELDS)
        is_short = fields.list.len() < self.width
        has_more_text = fields.list.slice(self.width).list.join("").str.strip_chars() != ""
        odd = tokens.filter(fields.list.len() != self.width).filter(is_short | has_more_text)
        if odd.height:
            cause = f"has a line of {plural(len(odd[FIELDS][0]), 'field')} among lines of {self.width}"
            fix = "Give every token all its labels; if tokens hold spaces, separate the fields with tabs."
            raise self.source.error(cause, fix, odd[PLACE][0])


_COLUMN_NAMES = {"sentence": SENTENCE}  # the others are called as their role is


def _read(source: Stream, options: ReadOptions, side: Side) -> Contents:
    sample = _take_sample(source)
    first_row = sample.rows[0][: sample.width]
    scan = LineScan(source, sample.width, sample.is_tabbed)
    if _is_header(sample, first_row, options):
        names = column_names(source, first_row, sample.first_line)
        label_names = candidates("annotation", names, options) + candidates("prediction", names, options)
        scan = replace(scan, header_line=sample.first_line, header_cells=names)
        scan.label_fields = [names.index(name) for name in label_names]
        return table_contents(_table(scan, names, options, has_index=False))

    columns = sample.columns()
    places, remarks = find_places(sample, columns, options, side)
    names = [f"column_{place + 1}" for place in range(sample.width)]
    for role, place in places.items():
        names[place] = _COLUMN_NAMES.get(role, role)
    scan.label_fields = [places[role] for role in LABEL_ROLES[side]]
    table = _table(scan, names, options, has_index=columns[0].is_index and places.get("token") != 0)
    titles = {name: f"column {number}" for number, name in enumerate(names, 1)}
    return table_contents(replace(table, remarks=remarks, column_titles=titles))


def _is_header(sample: Sample, first_row: list[str], options: ReadOptions) -> bool:
    """It names two parts, or it names the tokens above a comment, as HIPE's does."""
    parts = roles_named(first_row, options)
    next_line = sample.source.head.split("\n", sample.first_line + 1)[sample.first_line :][:1]
    return len(parts) > 1 or (parts == {"token"} and any(line.startswith("# ") for line in next_line))


def are_tabbed(lines: Sequence[str]) -> bool:
    """Whether tabs alone part the fields of these token lines, as against any run of spaces and tabs."""
    return 2 * sum("\t" in line.strip() for line in lines) > len(lines)


def _take_sample(source: Stream) -> Sample:
    sentences = sample_lines(source)
    lines = [line for sentence in sentences for _, line in sentence]
    if not lines:
        raise source.error("has no rows", "Check the step that wrote it.")
    first_line = sentences[0][0][0]
    is_tabbed = are_tabbed(lines)

    def split(line: str) -> list[str]:
        if is_tabbed:
            return line.split("\t", MAX_COLUMNS)
        return re.split(r"[ \t]+", line.strip(" \t"), maxsplit=MAX_COLUMNS)

    fields = [[split(line) for _, line in sentence] for sentence in sentences]
    rows = [row for sentence in fields for row in sentence]
    usual_length = Counter(map(len, rows)).most_common(1)[0][0]
    if usual_length > MAX_COLUMNS:
        raise too_many_columns(source, first_line)
    filled_length = max(place + 1 for row in rows for place, cell in enumerate(row) if cell.strip())
    return Sample(source, fields, first_line, is_tabbed, min(usual_length, filled_length))


def _table(scan: LineScan, names: Sequence[str], options: ReadOptions, has_index: bool) -> Table:
    has_own_documents = any(column_key(name) in DOCUMENT_COLUMNS for name in names)
    scan.has_documents = not has_own_documents and has_documents(scan.source)
    numbers: Mapping[str, pl.DataType] = scan.numbers
    if SENTENCE in names or candidates("sentence", names, options):
        numbers = {name: kind for name, kind in numbers.items() if name != SENTENCE}
    cells = {name: pl.col(FIELDS).list.get(place) for place, name in enumerate(names)}

    def batches(wanted: list[str]) -> Iterator[pl.DataFrame]:
        for lines in scan.token_lines():
            if has_index:
                lines = _without_word_ranges(lines, scan)
            yield lines.select(cells.get(name, pl.col(name)).alias(name) for name in wanted)

    schema = {**numbers, **dict.fromkeys(names, pl.String()), PLACE: pl.Int64()}
    frame = scan_batches(batches, schema)
    return Table(scan.source.name, "CoNLL", frame, has_lines=True, skipped=scan.skipped, file_columns=names)


def _without_word_ranges(lines: pl.DataFrame, scan: LineScan) -> pl.DataFrame:
    """A token of several words has a line such as `1-2` above theirs. A tag that only this line has would be lost."""
    is_range = pl.col(FIELDS).list.first().str.contains(WORD_RANGE)
    if not lines.select(is_range.any()).item():
        return lines
    tags = [pl.col(FIELDS).list.get(place).str.contains("^[BIELSU]-.") for place in scan.label_fields]
    has_own_tag = pl.any_horizontal(False, *(has_tag & ~has_tag.shift(-1) for has_tag in tags))
    lost = lines.filter(is_range & has_own_tag)
    if lost.height:
        cause = "has a tag on a token of several words, and none on its first word"
        raise scan.source.error(cause, "Tag the words, which are what is scored.", lost[PLACE][0])
    return lines.filter(~is_range)


FILE = InputFormat(Stream, lambda _source, _options: True, _read)
