"""Span records as they came in, with their labels mapped. The export scores as its source does."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import IO, Any

import numpy as np
import polars as pl

from presidio_map._util.caller import option
from presidio_map.core.counts import Targets
from presidio_map.core.tags import OUTSIDE, Tagged
from presidio_map.core.view import Relabelling
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.known_labels import KnownLabels, ReadContext
from presidio_map.read.labels import class_id
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.catalog import (
    KeyPath,
    Shape,
    SideSettings,
    get,
    labelled_shape,
)
from presidio_map.read.spans.documents import Documents, ResultsAsRead
from presidio_map.read.spans.items import ItemReader, label_text
from presidio_map.read.spans.layout import records_in
from presidio_map.read.spans.read import read_spans
from presidio_map.read.spans.written import NO_ROW
from presidio_map.read.table import scan_batches
from presidio_map.taxonomy.load import load_taxonomy
from presidio_map.write.output import Output, json_pieces, packed, write_table
from presidio_map.write.relabel import SpanList, SpanWalker, lists_of, replaced, with_parts
from presidio_map.write.span_edits import Edits, NewSpan, find_edits


class Rewriter:
    """A record that counts in no score is left as it is, and so is a file's own copy of a gold that is apart."""

    def __init__(self, written: ResultsAsRead, targets: Targets) -> None:
        model = self._model = written.model
        self._file = model.file
        readers = [written.predicted] if model.is_apart else [model.gold.reader, written.predicted]
        self._sides = {
            reader.side: _SideRewriter(
                settings=self._file.spans[reader.side].settings,
                labels=reader.labels,
                names=targets.gold if reader.side is Side.GOLD else targets.predicted,
                edits=find_edits(model, reader, targets),
            )
            for reader in readers
        }

    @property
    def keeps_shapes(self) -> bool:
        return not any(side.edits.lists for side in self._sides.values())

    def values(self) -> Iterator[Any]:
        counts, failed = (
            self._records_that_count(),
            self._file.index["record"].gather(list(self._file.bad[Side.PREDICTED])),
        )
        has_failed = set(failed)
        number = 0
        for _, value in self._file.records.read():
            for record in records_in(value, self._file.parser.catalog):
                number += 1
                if counts[number]:
                    self._rewrite(record, number, with_predictions=number not in has_failed)
            yield value

    def _records_that_count(self) -> list[bool]:
        """By the record's number."""
        gold = self._model.gold.file
        is_kept = ~gold.index["is_skipped"].to_numpy() & (self._model.rows != NO_ROW)
        is_kept[list(gold.bad[Side.GOLD])] = False
        records = self._file.index["record"].to_numpy()
        counts = np.zeros(records[-1] + 1, bool)
        counts[records[self._model.rows[is_kept]]] = True
        return list(counts.tolist())

    def _rewrite(self, record: Any, number: int, with_predictions: bool) -> None:
        sides = {side: own for side, own in self._sides.items() if with_predictions or side is Side.GOLD}
        if not sides:
            return
        binding = self._file.parser.binding(record)
        if binding is None:
            if with_predictions:
                sides[Side.PREDICTED].rewrite(SpanList([record], 0), number)
            return
        choice = binding.choice(record)
        for side, _, found in lists_of(record, choice, binding.producer):
            if side in sides:
                sides[side].rewrite(found, number)
        if with_predictions and choice.output is not None:
            spans = sides[Side.PREDICTED].new_items([], number)
            is_table = self._file.records.table is not None
            SpanList.named(record, choice.output).put(json.dumps(spans, ensure_ascii=False) if is_table else spans)


@dataclass(frozen=True)
class _SideRewriter:
    settings: SideSettings
    labels: Mapping[str, Tagged]  # by their spelling in the file
    names: Mapping[str, str | None]
    edits: Edits

    def rewrite(self, found: SpanList, record: int) -> None:
        SpanWalker(self.settings, partial(self.new_items, record=record)).change(found)

    def new_items(self, items: list[Any], record: int) -> list[Any]:
        if record in self.edits.lists:
            return [_plain(span) for span in self.edits.lists[record]]
        return replaced(items, [self._items_for(item, record) for item in items])

    def _items_for(self, item: Any, record: int) -> list[Any]:
        shape = labelled_shape(item, self.settings.label_key, self.settings.catalog)
        label = None if shape is None else _label(item, shape)
        tagged = self.labels.get(label or "")
        if (
            shape is None
            or label is None
            or tagged is None
            or tagged.label == OUTSIDE
            or tagged.label not in self.names
        ):
            return [item]  # it was not read, so it was not mapped
        if record in self.edits.spans:
            for columns in ItemReader(self.settings).read([item]):
                (start,), (end,) = columns.parts.get("start", [None]), columns.parts.get("end", [None])
                written = (start, end, label)
                if written in self.edits.spans[record]:
                    return [_moved(item, shape, span) for span in self.edits.spans[record][written]]
        name = self.names[tagged.label]
        if name is None or name == OUTSIDE:
            return []
        return [with_parts(item, {shape.label: tagged.spell(name)})]  # a token's tag is what joins it to the next


def _label(item: Any, shape: Shape) -> str | None:
    try:
        return label_text(get(item, shape.label))
    except InputError:
        return None


def _plain(span: NewSpan) -> dict[str, Any]:
    parts = {"start": span.start, "end": span.end, "label": span.label, "text": span.quote, "score": span.score}
    return {key: value for key, value in parts.items() if value is not None}


def _moved(item: Any, shape: Shape, span: NewSpan) -> Any:
    assert span.start is not None and span.end is not None
    parts: dict[KeyPath, Any] = {path: span.quote for path in shape.quote if get(item, path) is not None}
    parts |= {shape.label: span.label, shape.start: span.start}
    parts[shape.end] = span.end - span.start if shape.end_is_length else span.end
    return with_parts(deepcopy(item), parts)


_TABLE_ROWS = 5_000  # at a time


def export_spans(documents: Documents, relabelling: Relabelling, stream: IO[bytes], output: Output) -> None:
    """Predictions that came from no one file, as a setup's do, are written with the text and the gold."""
    written = documents.written
    if written is None:
        records = Records("the setup", "JSON Lines", read=partial(_plain_records, documents))
        as_read = read_spans(
            records, None, ReadOptions(), ReadContext(is_label=KnownLabels(load_taxonomy(), knows_all=True))
        ).documents
        assert as_read is not None and as_read.written is not None
        written = as_read.written
    _write_records(written, relabelling, stream, output)


def _write_records(written: ResultsAsRead, relabelling: Relabelling, stream: IO[bytes], output: Output) -> None:
    """In the results' own kind of file, unless the output's extension names another."""
    file = written.model.file
    records = file.records
    rewriter = Rewriter(written, relabelling.targets)
    own_format = "parquet" if output.path and "Parquet" in records.format else "jsonl"
    format = output.format_of_suffix or own_format
    if format == "jsonl":
        is_one_value = not records.is_array and file.index["place"].n_unique() == 1
        wants_array = output.suffix == ".json" or (records.is_array and output.format_of_suffix is None)
        with packed(stream, output.is_gzip) as json_stream:
            json_stream.writelines(map(str.encode, json_pieces(rewriter.values(), wants_array and not is_one_value)))
        return
    if records.table is None:
        fix = f"End {option('output')} in .jsonl or .json."
        raise InputError(f"spans from JSON can't be written as {format}", fix, file=output.path)
    schema = records.table.schema
    if rewriter.keeps_shapes and not _has_other_types(written, schema):
        table = _as_table(rewriter.values(), schema)
    else:
        table = _with_new_types(rewriter.values(), schema, set(file.parser.span_keys.values()))
    write_table(table, stream, output.as_format(format))


def _plain_records(documents: Documents) -> Iterator[tuple[int, Any]]:
    """A finding that has no place in the text has no quote here either, and so it stays a false alarm."""
    for batch in documents.batches():
        records = [{**fields, "gold": [], "predicted": []} for fields in batch.documents.drop("document").to_dicts()]
        for side, spans in (("gold", batch.gold), ("predicted", batch.predicted)):
            for span in spans.to_dicts():
                record = records[span.pop("document") - batch.first]
                quote = {"text": ""} if span["start"] is None else {}
                record[side].append({key: value for key, value in span.items() if value is not None} | quote)
        yield from enumerate(records, batch.first + 1)


def _has_other_types(written: ResultsAsRead, schema: Mapping[str, pl.DataType]) -> bool:
    """Class ids become names, and spans that were grouped in an object become a list."""
    file = written.model.file
    labels = (label for spans in file.spans.values() for label in spans.labels)
    has_groups = any(isinstance(schema.get(key), pl.Struct) for key in file.parser.span_keys.values())
    return has_groups or any(class_id(label) is not None for label in labels)


def _as_table(values: Iterator[Any], schema: Mapping[str, pl.DataType]) -> pl.LazyFrame:
    def batches(_wanted: list[str]) -> Iterator[pl.DataFrame]:
        while rows := list(islice(values, _TABLE_ROWS)):
            yield pl.DataFrame([_column(rows, name, kind) for name, kind in schema.items()])

    return scan_batches(batches, schema)


def _with_new_types(values: Iterator[Any], schema: Mapping[str, pl.DataType], span_keys: set[str]) -> pl.LazyFrame:
    """The types of the spans' columns are known only once every row has been seen, so this table is held whole."""
    frames = []
    span_columns = {key.partition(".")[0] for key in span_keys} | span_keys
    while rows := list(islice(values, _TABLE_ROWS)):
        kinds = {name: None if name in span_columns else kind for name, kind in schema.items()}
        frames.append(pl.DataFrame([_column(rows, name, kind) for name, kind in kinds.items()]))
    return pl.concat(frames, how="vertical_relaxed").lazy()


def _column(rows: list[dict[str, Any]], name: str, kind: pl.DataType | None) -> pl.Series:
    if kind is not None:
        return pl.Series(name, [row[name] for row in rows], dtype=kind)
    cells = [{"cell": row[name]} for row in rows]
    return pl.from_dicts(cells, infer_schema_length=None, strict=False).to_series().alias(name)
