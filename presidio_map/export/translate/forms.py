"""How each form of file is written again."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import IO, Any

import polars as pl

from presidio_map._util.caller import option
from presidio_map.export.translate import lines, standoff, tables
from presidio_map.export.translate.cells import NEW, CellQueue, TokenLabels
from presidio_map.export.translate.labelled import LabelledFile, SpanLabels
from presidio_map.export.translate.plan import Joins, Plan
from presidio_map.export.translate.spans import SpanRelabeller
from presidio_map.read.columns import Side
from presidio_map.read.formats import conll, conllu, parquet
from presidio_map.read.formats.conll_lines import sample_lines
from presidio_map.read.formats.header import find_header
from presidio_map.read.formats.json_lines import are_all_lines_plain
from presidio_map.read.records import json_records
from presidio_map.read.spans.layout import unwrapped
from presidio_map.read.stream import Stream
from presidio_map.read.table import PLACE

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
        tables.write_parquet(part, self._column, self._new_type, self._cells, stream)

    def json(self, source: Stream, stream: IO[bytes]) -> None:
        if self._are_flat_lines(source):
            lines.write_text(lines.spliced(source, lines.json_slot(self._column), self._cells), source, stream)
        elif isinstance(self.file.labels, TokenLabels):
            tables.write_json(source, self.file.records, self._put_cells, stream)
        else:
            tables.write_json(source, self.file.records, self._relabel_spans, stream)

    def json_document(self, source: Stream, stream: IO[bytes]) -> None:
        """One file of a folder: an object, or a bare list of spans."""
        records = json_records(source)
        change = self._put_cells if isinstance(self.file.labels, TokenLabels) else self._relabel_spans
        tables.write_json(source, tables.as_one_value(records), change, stream)

    def brat(self, source: Stream, stream: IO[bytes]) -> None:
        self._refuse_spaces("is brat", "Save it as JSON Lines")
        standoff.write_brat(source, self._relabeller.new_label, stream)

    def xml(self, source: Stream, stream: IO[bytes]) -> None:
        standoff.write_xml(source, self.options.label_key, self._relabeller.new_label, stream)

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
            return tables.with_text_labels(old, (), is_label=True)
        survey = self._spans.survey
        has_ids_in_triples = "2" in survey.label_keys and any(label.isdigit() for label in survey.counts)
        if old != pl.String and (survey.has_groups or has_ids_in_triples):
            cause = f"has `{self._column}` in a type that can't hold other labels"
            raise table.error(cause, "Save it as JSON Lines.")
        return tables.with_text_labels(old, survey.label_keys, is_label=False)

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
