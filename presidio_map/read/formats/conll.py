"""CoNLL columns: a token a line, and an empty line after each sentence."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import polars as pl

from presidio_map.read.columns import (
    Side,
    candidates,
    column_key,
    column_names,
    roles_named,
    too_many_columns,
)
from presidio_map.read.formats.conll_columns import WORD_RANGE
from presidio_map.read.formats.conll_lines import FIELDS, SENTENCE, LineScan, has_documents, sample_lines
from presidio_map.read.formats.conll_places import LABEL_ROLES, Sample, find_places
from presidio_map.read.formats.model import Contents, InputFormat, table_contents
from presidio_map.read.limits import MAX_COLUMNS
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream
from presidio_map.read.table import DOCUMENT_COLUMNS, PLACE, Table, scan_batches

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
