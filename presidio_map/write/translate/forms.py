"""Writes a labelled file again in its own form, whole or not at all."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import IO, Any

import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.files import new_folder
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, column_key
from presidio_map.read.failures import reading
from presidio_map.read.formats import conll, conllu, delimited, json_files, parquet, standoff
from presidio_map.read.formats.conll import sample_lines
from presidio_map.read.formats.delimited import find_header
from presidio_map.read.formats.input_format import FileRecords, Folder
from presidio_map.read.formats.json_files import are_all_lines_plain
from presidio_map.read.records import Records, json_records
from presidio_map.read.spans.layout import unwrapped
from presidio_map.read.stream import Stream, open_stream
from presidio_map.read.table import PLACE, Table, scan_batches
from presidio_map.write.output import (
    Output,
    json_pieces,
    packed_file,
    refuse_parquet_on_a_terminal,
    suffix_of,
    write_table,
)
from presidio_map.write.translate import lines
from presidio_map.write.translate.cells import NEW, CellQueue, TokenLabels
from presidio_map.write.translate.labelled import LabelledFile, SpanLabels
from presidio_map.write.translate.plan import Joins, Plan
from presidio_map.write.translate.spans import SpanRelabeller

_PARQUET = Output(None, "parquet", ".parquet", is_gzip=False)


def write_parquet(part: Table, column: str, kind: pl.DataType, cells: CellQueue, stream: IO[bytes]) -> None:
    """`column` takes the next rows of `cells`, as the type `kind`."""
    if column not in part.schema:
        raise part.error(f"has `{column}` in its folder's name, and not as a column", "Save it as one file.")
    schema = {**part.schema, column: kind}

    def batches(_wanted: list[str]) -> Iterator[pl.DataFrame]:
        for rows in part.frame.drop(PLACE).collect_batches(engine="streaming"):
            new = cells.take(rows.height)[NEW].cast(kind)
            if kind == pl.String:
                new = new.fill_null(rows[column].cast(pl.String))
            yield rows.with_columns(new.alias(column))

    with reading(part.name, writes=True):
        write_table(scan_batches(batches, schema), stream, _PARQUET)


def with_text_labels(kind: Any, label_keys: Collection[str], is_label: bool) -> pl.DataType:
    """The type of a column once its labels are text. Class ids and an Enum can't hold new names."""
    if isinstance(kind, pl.List | pl.Array):
        return pl.List(with_text_labels(kind.inner, label_keys, is_label))
    if isinstance(kind, pl.Struct):
        fields = {
            field.name: with_text_labels(field.dtype, label_keys, column_key(field.name) in label_keys)
            for field in kind.fields
        }
        return pl.Struct(fields)
    kept: pl.DataType = kind
    return pl.String() if is_label else kept


def as_one_value(records: Records) -> Records:
    """An array as one list, where it is a single document's spans."""
    if not records.is_array:
        return records
    return replace(records, is_array=False, read=lambda: iter([(1, [value for _, value in records.read()])]))


def write_json(source: Stream, records: Records, change: Callable[[Any], None], stream: IO[bytes]) -> None:
    """A record a line, inside an array if the file is one. `change` works in place."""

    def values() -> Iterator[Any]:
        for _, value in records.read():
            change(value)
            yield value

    line_end = "\r\n" if b"\r\n" in source.magic else "\n"
    is_ascii = source.encoding not in (None, "utf-8")
    lines.write_text(json_pieces(values(), records.is_array, line_end, is_ascii), source, stream)


_ROWS_A_BATCH = 2000


class Writer:
    """Has a method for each form, which writes one file. `joins` is known once all is written."""

    def __init__(self, file: LabelledFile, plan: Plan) -> None:
        self.file, self.plan, self.options = file, plan, file.options
        self.joins = Joins()

    def conll(self, source: Stream, stream: IO[bytes]) -> None:
        labels = self._tokens
        first_lines = [line for sentence in sample_lines(source) for _, line in sentence]
        is_tabbed = conll.are_tabbed(first_lines)
        if not is_tabbed:
            self._refuse_spaces("has spaces between its columns", "Put tabs between the columns")
        slot = lines.conll_slot(list(labels.table.file_columns).index(labels.column), is_tabbed)
        lines.write_text(lines.spliced(source, slot, self._cells), source, stream)

    def conllu(self, source: Stream, stream: IO[bytes]) -> None:
        slot = lines.conllu_slot(conllu.tag_keys(source, self.options.label_key, option("label_key")))
        lines.write_text(lines.spliced(source, slot, self._cells, unread=self.plan), source, stream)

    def delimited(self, source: Stream, stream: IO[bytes]) -> None:
        header, table = find_header(source, self.options), self.file.records.table
        assert header is not None and table is not None
        is_quoted = not table.format.endswith("without quoting")
        slot = lines.csv_slot(list(table.schema).index(self._column), header.separator, is_quoted)
        text = lines.spliced(source, slot, self._cells, skip_lines=header.line, is_quoted=is_quoted)
        lines.write_text(text, source, stream)

    def parquet(self, source: Stream, stream: IO[bytes]) -> None:
        part = parquet.FILE.read(source, self.options, Side.PREDICTED).table()
        write_parquet(part, self._column, self._new_type, self._cells, stream)

    def json(self, source: Stream, stream: IO[bytes]) -> None:
        if self._are_flat_lines(source):
            lines.write_text(lines.spliced(source, lines.json_slot(self._column), self._cells), source, stream)
        elif isinstance(self.file.labels, TokenLabels):
            write_json(source, self.file.records, self._put_cells, stream)
        else:
            write_json(source, self.file.records, self._relabel_spans, stream)

    def json_document(self, source: Stream, stream: IO[bytes]) -> None:
        """One file of a folder: an object, or a bare list of spans."""
        records = json_records(source)
        change = self._put_cells if isinstance(self.file.labels, TokenLabels) else self._relabel_spans
        write_json(source, as_one_value(records), change, stream)

    def brat(self, source: Stream, stream: IO[bytes]) -> None:
        self._refuse_spaces("is brat", "Save it as JSON Lines")
        lines.write_brat(source, self._relabeller.new_label, stream)

    def xml(self, source: Stream, stream: IO[bytes]) -> None:
        lines.write_xml(source, self.options.label_key, self._relabeller.new_label, stream)

    def _refuse_spaces(self, form: str, way_out: str) -> None:
        spaced = sorted(label for label in self.plan.targets.values() if " " in label)
        if spaced:
            cause = f"{form}, so it can't hold the label `{spaced[0]}`"
            raise self.file.source.error(cause, f"{way_out}, or choose another scheme.")

    def _are_flat_lines(self, source: Stream) -> bool:
        labels = self.file.labels
        if not isinstance(labels, TokenLabels) or self.file.records.is_array:
            return False
        return all(block.isspace() or are_all_lines_plain(block, labels.table.schema) for block in source.blocks())

    @property
    def _tokens(self) -> TokenLabels:
        if not isinstance(self.file.labels, TokenLabels):
            raise self.file.source.error("has spans in CoNLL columns", "Save it as CSV or JSON Lines.")
        return self.file.labels

    @property
    def _spans(self) -> SpanLabels:
        assert isinstance(self.file.labels, SpanLabels)
        return self.file.labels

    @cached_property
    def _relabeller(self) -> SpanRelabeller:
        return SpanRelabeller(self._spans.survey.settings, self.plan, self._spans.names, self.joins)

    def _relabel_spans(self, value: Any) -> None:
        for found in self._spans.finder.lists_in(value):
            self._relabeller.relabel(found)

    @property
    def _column(self) -> str:
        """The table's column that changes."""
        if isinstance(self.file.labels, TokenLabels):
            return self.file.labels.column
        return min(self._spans.survey.columns or self._spans.finder.columns)

    @cached_property
    def _new_type(self) -> pl.DataType:
        table = self.file.records.table
        assert table is not None
        old = table.schema[self._column]
        if isinstance(self.file.labels, TokenLabels):
            return with_text_labels(old, (), is_label=True)
        survey = self._spans.survey
        has_ids_in_triples = "2" in survey.label_keys and any(label.isdigit() for label in survey.counts)
        if old != pl.String and (survey.has_groups or has_ids_in_triples):
            cause = f"has `{self._column}` in a type that can't hold other labels"
            raise table.error(cause, "Save it as JSON Lines.")
        return with_text_labels(old, survey.label_keys, is_label=False)

    @cached_property
    def _cells(self) -> CellQueue:
        """One queue for all the files of a folder."""
        if isinstance(self.file.labels, TokenLabels):
            return CellQueue(self.file.labels.new_cells(self.plan, self.joins))
        return CellQueue(self._span_cells())

    def _span_cells(self) -> Iterator[pl.DataFrame]:
        rows = self.file.records.read()
        while batch := list(islice(rows, _ROWS_A_BATCH)):
            for _, row in batch:
                self._relabel_spans(row)
            new = pl.Series(NEW, [row[self._column] for _, row in batch], dtype=self._new_type)
            yield pl.DataFrame([pl.Series(PLACE, [place for place, _ in batch]), new])

    @cached_property
    def _new_values(self) -> Iterator[Any]:
        batches = self._tokens.new_cells(self.plan, self.joins)
        return (cell for batch in batches for cell in batch[NEW].to_list())

    def _put_cells(self, value: Any) -> None:
        for row in unwrapped(value):
            new = next(self._new_values)
            if isinstance(new, list):
                row[self._column][:] = new  # in place, since the row may be a shallow copy
            elif new is not None:
                row[self._column] = new


_Write = Callable[[Writer, Stream, IO[bytes]], None]
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_PARQUET_SUFFIXES = (".parquet", ".parq", ".pq")

# For each input format, the method that writes one of its files, and the extensions that suit such a file.
_FORMS: dict[Any, tuple[_Write, tuple[str, ...]]] = {
    conll.FILE: (Writer.conll, (".conll",)),
    conllu.FILE: (Writer.conllu, (".conllu",)),
    delimited.FILE: (Writer.delimited, (".csv", ".tsv")),
    parquet.FILE: (Writer.parquet, _PARQUET_SUFFIXES),
    parquet.FOLDER: (Writer.parquet, _PARQUET_SUFFIXES),
    json_files.FILE: (Writer.json, _JSON_SUFFIXES),
    json_files.FOLDER: (Writer.json_document, ()),
    standoff.BRAT_FILE: (Writer.brat, (".ann",)),
    standoff.BRAT_FOLDER: (Writer.brat, ()),
    standoff.XML_FILE: (Writer.xml, (".xml",)),
    standoff.XML_FOLDER: (Writer.xml, ()),
}
_KNOWN_SUFFIXES = {".xlsx", *(suffix for _, suffixes in _FORMS.values() for suffix in suffixes)}


def check_output(file: LabelledFile, output: Path | None) -> None:
    """Refuse an output that can't take the file's form. None is standard output."""
    flag, source, form = option("output"), file.source, file.records.format
    if isinstance(source, Folder):
        if output is None:
            raise source.error("is a folder, which can't go to standard output", f"Give {flag} a new folder.")
        if output.exists() and (not output.is_dir() or any(output.iterdir())):
            raise InputError("exists already, and a folder is never replaced", f"Give {flag} a new one.", file=output)
    if output is None:
        if file.format is parquet.FILE:
            refuse_parquet_on_a_terminal(output)
        return
    suffix = suffix_of(output)
    suitable = _FORMS[file.format][1]
    if file.format is delimited.FILE:
        suitable = (".tsv",) if form.startswith("TSV") else (".csv",)
    own_suffix = source.suffix if isinstance(source, Stream) else ""
    if suffix in _KNOWN_SUFFIXES and suffix not in (*suitable, own_suffix):
        fix = f"End {flag} in {suitable[0]}." if suitable else f"Give {flag} a folder's name."
        raise InputError(f"is named as another form, and the input stays {form}", fix, file=output)


def write_translated(file: LabelledFile, plan: Plan, output: Path | None) -> tuple[Joins, int]:
    """Returns what was done where spans meet, and how many files of a folder were left out."""
    writer = Writer(file, plan)
    write, _ = _FORMS[file.format]
    if isinstance(file.source, Stream):
        with packed_file(output) as stream:
            write(writer, file.source, stream)
        return writer.joins, 0

    assert output is not None
    folder, members = file.source, _members(file, file.source)
    texts = folder.with_suffix(".txt") if file.format is standoff.BRAT_FOLDER else []
    with new_folder(output) as draft:
        for path in (*members, *texts):
            (draft / path.relative_to(folder.path)).parent.mkdir(parents=True, exist_ok=True)
        for path in members:
            with (draft / path.relative_to(folder.path)).open("xb") as stream:
                write(writer, open_stream(path, file.options.encoding), stream)
        for path in texts:
            shutil.copyfile(path, draft / path.relative_to(folder.path))
    return writer.joins, len(folder.files) - len(members) - len(texts)


def _members(file: LabelledFile, folder: Folder) -> list[Path]:
    """The files that hold labels, in the order in which they were read."""
    return list(file.records.files) if isinstance(file.records, FileRecords) else parquet.parts_of(folder)
