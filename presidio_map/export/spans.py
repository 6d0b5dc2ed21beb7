"""Span records as they came in, with their labels mapped. The export scores as its source does."""

import gzip
import json
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from functools import partial
from itertools import islice
from typing import IO, Any

import polars as pl

from presidio_map._util.caller import option
from presidio_map.core.relabelling import Relabelling
from presidio_map.errors import InputError
from presidio_map.export.output import Output, write_table
from presidio_map.read.known_labels import KnownLabels, ReadContext
from presidio_map.read.labels import class_id
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.documents import Documents, ResultsAsRead
from presidio_map.read.spans.read import read_spans
from presidio_map.read.spans.rewrite import Rewriter
from presidio_map.read.table import scan_batches
from presidio_map.taxonomy.load import load_taxonomy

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
        _write_json(rewriter.values(), stream, output, as_array=wants_array and not is_one_value)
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


def _write_json(values: Iterator[Any], stream: IO[bytes], output: Output, as_array: bool) -> None:
    lines = (json.dumps(value, ensure_ascii=False, default=str).encode(errors="backslashreplace") for value in values)
    with gzip.GzipFile("", "wb", fileobj=stream, mtime=0) if output.is_gzip else nullcontext(stream) as out:
        if not as_array:
            out.writelines(line + b"\n" for line in lines)
            return
        for number, line in enumerate(lines):
            out.write((b",\n" if number else b"[\n") + line)
        out.write(b"\n]\n")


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
