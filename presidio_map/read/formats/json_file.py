"""JSON Lines, or one JSON array of records."""

from copy import deepcopy
from dataclasses import replace
from functools import partial
from itertools import islice

from presidio_map.read.columns import Side
from presidio_map.read.formats.json_table import read_json_table
from presidio_map.read.formats.model import Contents, InputFormat
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records, json_records, looks_like_json
from presidio_map.read.spans.shapes import shape_of
from presidio_map.read.stream import Stream


def _read_file(source: Stream, options: ReadOptions, side: Side) -> Contents:
    records = json_records(source)
    if records.is_array and side is Side.PREDICTED and _is_one_list_of_spans(records, options):
        spans = [span for _, span in records.read()]
        records = replace(records, is_array=False, read=lambda: iter([(1, deepcopy(spans))]))
    return Contents(records, partial(read_json_table, source, records))


def _is_one_list_of_spans(records: Records, options: ReadOptions) -> bool:
    """A single document's predictions, as against an array of documents or of tokens."""
    return all(
        isinstance(first, dict) and "token" not in first and shape_of(first, options.label_key)
        for _, first in islice(records.read(), 1)
    )


FILE = InputFormat(Stream, lambda source, _: looks_like_json(source), _read_file)
