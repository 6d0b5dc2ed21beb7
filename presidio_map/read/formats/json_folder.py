"""A folder with one JSON file for each document."""

from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from presidio_map.read.columns import Side, column_key, input_data, texts
from presidio_map.read.folder import Folder, file_records
from presidio_map.read.formats.json_table import records_as_table
from presidio_map.read.formats.model import Contents, InputFormat
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import json_records
from presidio_map.read.stream import open_stream

_FIX = "In a folder, each JSON file is one document. Name a file that holds several by its own path."


def _has_documents(folder: Folder, _options: ReadOptions) -> bool:
    """As against a folder of results, or a saved Hugging Face dataset, which has a few JSON files too."""
    other_results = [path for path in folder.files if path.suffix.lower() in (".jsonl", ".csv", ".tsv", ".conll")]
    return len(folder.with_suffix(".json")) > len(other_results) and not folder.with_suffix(".arrow")


def _read(folder: Folder, options: ReadOptions, side: Side) -> Contents:
    files = folder.with_suffix(".json")
    records = file_records(folder.name, "JSON files", files, partial(_record, options=options, side=side))
    return Contents(records, partial(records_as_table, records))


def _record(path: Path, document_id: str, options: ReadOptions, side: Side) -> dict[str, Any]:
    """The file's object, which takes the file's name as its id if it has none. A bare list is a list of spans."""
    source = open_stream(path, options.encoding, is_gold=side is Side.GOLD)
    records = json_records(source)
    values = (value for _, value in records.read())
    if records.is_array:
        return {"id": document_id, "spans": list(values)}
    found = list(islice(values, 2))
    if len(found) != 1 or not isinstance(found[0], dict):
        raise source.error("doesn't hold exactly one document", _FIX)
    record: dict[str, Any] = found[0]
    if _has_id(record, options):
        return record
    return {"id": document_id, **record}


def _has_id(record: dict[str, Any], options: ReadOptions) -> bool:
    usual_names = texts(input_data("spans.yaml")["record"].fields("record")["id"])
    id_keys = {column_key(name) for name in (*usual_names, options.sentence_column or "id")}
    return any(column_key(key) in id_keys for key in record)


FOLDER = InputFormat(Folder, _has_documents, _read)
