"""Span records as they came in, with only their labels changed."""

import gzip
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import islice
from typing import IO, Any

import polars as pl

from presidio_map.core.relabelling import Relabelling
from presidio_map.core.tags import OUTSIDE, Tagged
from presidio_map.errors import InputError
from presidio_map.export.output import Output, write_table
from presidio_map.read.columns import Side
from presidio_map.read.records import parse_literal
from presidio_map.read.spans import layout, reviews
from presidio_map.read.spans.parse import Document, SpanFile, inner_key
from presidio_map.read.spans.shapes import label_text, shape_of
from presidio_map.read.table import scan_batches


@dataclass(frozen=True)
class Written:
    """The results file as it was read."""

    file: SpanFile
    labels: Mapping[Side, Mapping[str, Tagged]]  # by their spelling in the file
    gold: Mapping[int, Document]  # by the id() of the results' own document; a skipped one has none


def write_spans(written: Written, relabelling: Relabelling, stream: IO[bytes], output: Output) -> None:
    """In the results' own kind of file, unless the output's extension names another."""
    records = written.file.records
    values = _Rewriter(written, relabelling).values()
    format = output.format_of_suffix or ("parquet" if output.path and "Parquet" in records.format else "jsonl")
    if format != "jsonl":
        if records.table is None:
            raise InputError(
                f"spans from JSON can't be written as {format}", "End -o in .jsonl or .json.", file=output.path
            )
        write_table(_as_table(values, records.table.schema), stream, output.as_format(format))
        return
    is_wrapped = not records.is_array and len({document.place for document in written.file.documents}) == 1
    as_array = output.suffix == ".json" or (records.is_array and output.format_of_suffix is None)
    with gzip.GzipFile("", "wb", fileobj=stream, mtime=0) if output.is_gzip else nullcontext(stream) as out:
        lines = (json.dumps(v, ensure_ascii=False, default=str).encode(errors="backslashreplace") for v in values)
        if as_array and not is_wrapped:
            for number, line in enumerate(lines):
                out.write((b",\n" if number else b"[\n") + line)
            out.write(b"\n]\n")
        else:
            out.writelines(line + b"\n" for line in lines)


def _as_table(values: Iterator[Any], schema: Mapping[str, pl.DataType]) -> pl.LazyFrame:
    def batches(_wanted: list[str]) -> Iterator[pl.DataFrame]:
        while rows := list(islice(values, 5000)):
            yield pl.DataFrame({name: pl.Series([r[name] for r in rows], dtype=kind) for name, kind in schema.items()})

    return scan_batches(batches, schema)


@dataclass(frozen=True)
class _Rewriter:
    written: Written
    relabelling: Relabelling

    def values(self) -> Iterator[Any]:
        file = self.written.file
        documents = iter(file.documents)
        for _, value in file.records.read():
            for record in layout.unwrapped(value):
                document = next(documents)
                if id(document) in self.written.gold:
                    self._record(record, document)
            yield value

    def _record(self, record: Any, document: Document) -> None:
        if isinstance(record, list):
            record[:] = self._list(record, Side.PREDICTED, document)
            return
        for side, name in self.written.file.keys_of(record).items():
            holder, key = (record, name) if name in record else layout.locate(record, layout.key_path(name))
            holder[key] = self._value(holder[key], lambda items, side=side: self._list(items, side, document))  # type: ignore[misc]

    def _value(self, value: Any, change: Callable[[list[Any]], list[Any]]) -> Any:
        """A list of spans, inside whatever string or response it came in."""
        if isinstance(value, str):
            changed = self._value(parse_literal(value), change)
            return json.dumps(changed, ensure_ascii=False) if _is_json(value) else repr(changed)
        if not isinstance(value, dict):
            return change(list(value))
        response = next(iter(layout.unwrapped(value)))
        if (key := inner_key(response, self.written.file.options)) is not None:
            response[key] = self._value(response[key], change)
        return value

    def _list(self, items: list[Any], side: Side, document: Document) -> list[Any]:
        options = self.written.file.options
        if reviews.has_annotators(items):
            return [{**version, "result": self._list(version["result"], side, document)} for version in items]
        gone = self._on_excluded_gold(document) if side is Side.PREDICTED else set()
        mapping = self.relabelling.gold if side is Side.GOLD else self.relabelling.predicted
        kept = []
        for index, item in enumerate(items):
            shape = shape_of(item, options.label_key)
            label = layout.get(item, shape.label) if shape else None
            tagged = self.written.labels[side].get(label_text(label)) if shape and label not in (None, []) else None
            if shape is None or tagged is None or tagged.label == OUTSIDE:  # it was not read, so it was not mapped
                kept.append(item)
                continue
            excluded = index in gone or (side is Side.GOLD and tagged.label in self.relabelling.excluded)
            if not excluded and mapping[tagged.label] != OUTSIDE:
                # A token's tag is what joins it to the next, so it stays.
                kept.append(_with_label(item, shape.label, tagged.spell(mapping[tagged.label])))
        return kept

    def _on_excluded_gold(self, document: Document) -> set[int]:
        """The predictions that lie wholly in gold that has left the evaluation."""
        if not self.relabelling.excluded:
            return set()
        labels = self.written.labels[Side.GOLD]
        gold = self.written.gold[id(document)].spans[Side.GOLD]
        excluded = [span for span in gold if labels[span.label].label in self.relabelling.excluded]
        return {
            span.index
            for span in document.spans[Side.PREDICTED]
            if any(other.start <= span.start and span.end <= other.end for other in excluded)
        }


def _with_label(item: Any, path: layout.KeyPath, label: str) -> Any:
    changed = list(item) if isinstance(item, tuple) else item
    holder, key = layout.locate(changed, path)
    holder[key] = [label] if isinstance(holder[key], list) else label
    return tuple(changed) if isinstance(item, tuple) else changed


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True
