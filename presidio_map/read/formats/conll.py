"""CoNLL columns: a token a line, the labels last, and an empty line after each sentence."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import polars as pl

from presidio_map.read.columns import TAG_PATTERN, Side, candidates, column_names, roles_named
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream
from presidio_map.read.table import PLACE, Table, block_lines, scan_batches

SUFFIXES = (".conll", ".conllu", ".bio", ".iob", ".iob2", ".bioes", ".bmes")
_SENTENCE = "sentence_id"
_COMMENT = r"^#\s*([\w.-]+\s*=\s|new(doc|par)\b)"
_MARKER = "^\ufeff?-DOCSTART-(\\s|$)"  # files that were joined keep their byte-order marks
_HEADER_FIX = "Head the columns `annotation` and `prediction`, or give --annotation-column and --prediction-column."


def read_conll(source: Stream, options: ReadOptions, side: Side) -> Table:
    lines = [
        (number, line.rstrip("\r"))
        for number, line in enumerate(source.head.split("\n"), 1)
        if line.strip() and not re.match(rf"{_MARKER}|{_COMMENT}|#(?!.*\s(O|[BIELSU]-\S+)\s*$)", line)
    ]
    if not lines:
        raise source.error("has no rows", "Check the step that wrote it.")
    tabbed = 2 * sum("\t" in line.strip() for _, line in lines) > len(lines)
    rows = [line.split("\t") if tabbed else re.findall(r"[^ \t]+", line) for _, line in lines]
    width = Counter(map(len, rows)).most_common(1)[0][0]
    while width and not any("".join(row[width - 1 :]).strip() for row in rows):
        width -= 1
    if len(roles_named(rows[0], options)) > 1:
        names, header = column_names(source, rows[0][:width], lines[0][0]), lines[0][0]
    else:
        _refuse_other_text(source, rows, width, side, lines[0][0])
        names, header = _names(width, side), 0
    scan = _Scan(source, names, tabbed, header)
    numbers = {} if candidates("sentence", names, options) else {_SENTENCE: pl.Int64()}
    schema = {**numbers, **dict.fromkeys(names, pl.String()), PLACE: pl.Int64()}
    return Table(source.name, "CoNLL", scan_batches(scan.batches, schema), has_lines=True, skipped=scan.skipped)


def _refuse_other_text(source: Stream, rows: list[list[str]], width: int, side: Side, line: int) -> None:
    """With no header to go by, the last fields must look like labels, or words would be taken for them."""
    last = [row[width - 1].strip() for row in rows if len(row) >= width > 1]
    separated = source.suffix == ".csv" and not any("\t" in line for line in source.head.split("\n", 3)[:3])
    if not last or (source.suffix not in SUFFIXES and (separated or not _are_labels(last))):
        raise source.error("has no header that names its columns, and is not in CoNLL columns", _HEADER_FIX, line)
    if width == 2 and side is Side.BOTH:
        cause = "has two columns, so it holds only the gold or only the predictions"
        raise source.error(cause, "Analyse the predictions' file, and give the gold's with --gold FILE.")
    if source.suffix not in SUFFIXES and _starts_with_names(rows, 2 if side is Side.BOTH else 1):
        raise source.error("seems to have a header, but none of its names is known", _HEADER_FIX, line)
    gold = [row[width - 2].strip() for row in rows if len(row) >= width]
    if side is Side.BOTH and _are_labels(last) and not _are_labels(gold) and "O" not in gold and len(set(gold)) > 2:
        cause = "seems to hold one side only: the field before the last has words, not gold labels"
        raise source.error(cause, "Give the gold's file with --gold FILE, or head the columns with their names.")


def _are_labels(cells: list[str]) -> bool:
    plain = sum(bool(re.match(rf"{TAG_PATTERN}|^(LABEL_)?\d\d?$|^[BIo]$", cell)) for cell in cells)
    return 5 * plain >= len(cells) or all(re.fullmatch(r"[A-Z][A-Z_-]+", cell) for cell in cells)


def _starts_with_names(rows: list[list[str]], label_columns: int) -> bool:
    """Whether the first row has words where the rest have labels in capitals, as an unknown header would."""

    def is_word(cell: str) -> bool:
        return cell.upper() != cell and not re.match(TAG_PATTERN, cell)

    first, later = rows[0][-label_columns:], {cell for row in rows[1:] for cell in row[-label_columns:]}
    return bool(later) and len(set(first)) == len(first) and all(map(is_word, first)) and not any(map(is_word, later))


def _names(width: int, side: Side) -> list[str]:
    labels = {Side.BOTH: ["annotation", "prediction"], Side.GOLD: ["annotation"], Side.PREDICTED: ["prediction"]}[side]
    return ["token", *(f"column_{number}" for number in range(2, width - len(labels) + 1)), *labels]


@dataclass
class _Scan:
    source: Stream
    names: list[str]
    tabbed: bool
    header: int  # its line, or 0
    skipped: Counter[str] = field(default_factory=Counter)

    def batches(self, _wanted: list[str]) -> Iterator[pl.DataFrame]:
        skipped: Counter[str] = Counter()
        sentence, after_break = -1, True
        for first, block in self.source.numbered_blocks():
            self.source.decode(block, first)
            lines = self._split(block, first)
            kinds = pl.col("comment line", "document marker", "repeated header")
            skipped.update(lines.select(kinds.sum()).row(0, named=True))
            lines = lines.filter(~pl.col("comment line"), pl.col(PLACE) > self.header)
            if lines.is_empty():
                continue
            opens = ~pl.col("break") & pl.col("break").shift(fill_value=after_break)
            lines = lines.with_columns((opens.cum_sum().cast(pl.Int64) + sentence).alias(_SENTENCE))
            sentence, after_break = lines[_SENTENCE][-1], lines["break"][-1]
            rows = lines.filter(~pl.col("break"))
            self._check(rows)
            cells = {name: pl.col("fields").list.get(index) for index, name in enumerate(self.names)}
            yield rows.select(**{_SENTENCE: pl.col(_SENTENCE), **cells, PLACE: pl.col(PLACE).cast(pl.Int64)})
        self.skipped.clear()
        self.skipped.update(+skipped)

    def _split(self, block: bytes, first: int) -> pl.DataFrame:
        lines = block_lines(block, first)
        line = pl.col("line").str.strip_chars_end("\r")
        lines = lines.with_columns(fields=line.str.split("\t") if self.tabbed else line.str.extract_all(r"[^ \t]+"))
        fits = pl.col("fields").list.len() == len(self.names)
        labelled = pl.col("fields").list.last().str.contains(TAG_PATTERN)
        marker = line.str.contains(_MARKER)
        # `#` and `#oslo` are tokens too.
        comment = line.str.starts_with("#") & ~(labelled & fits) & (line.str.contains(_COMMENT) | ~(fits | labelled))
        repeated = (pl.col("fields") == self.names) & (pl.col(PLACE) > self.header) if self.header else pl.lit(False)
        return lines.with_columns(
            comment.fill_null(False).alias("comment line"),
            marker.alias("document marker"),
            repeated.alias("repeated header"),
            (marker | repeated | (line.str.strip_chars() == "")).alias("break"),
        )

    def _check(self, rows: pl.DataFrame) -> None:
        width, fields = len(self.names), pl.col("fields")
        odd = rows.filter(fields.list.len() != width)
        odd = odd.filter((fields.list.len() < width) | (fields.list.slice(width).list.join("").str.strip_chars() != ""))
        if odd.height:
            cause = f"has a line of {len(odd['fields'][0])} fields among lines of {width}"
            fix = "Give every token all its labels; if tokens hold spaces, separate the fields with tabs."
            raise self.source.error(cause, fix, odd[PLACE][0])
