"""Texts with their masks replaced, and the files that hold them."""

from __future__ import annotations

import csv
import io
import json
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import IO, Any

import polars as pl

from presidio_map._util.files import new_folder
from presidio_map.errors import InputError
from presidio_map.read.corpus import TEXT_FILE, Corpus
from presidio_map.read.formats.input_format import FileRecords
from presidio_map.read.records import Records
from presidio_map.read.spans.fields import conformed
from presidio_map.read.spans.file import Spool
from presidio_map.read.table import scan_batches
from presidio_map.spans.masks import Mask
from presidio_map.write.output import json_pieces, packed_file, refuse_parquet_on_a_terminal, suffix_of

Rows = Iterable[dict[str, Any]]

BLOCK = "█"
_FORM_OF_SUFFIX = {".jsonl": "JSON Lines", ".ndjson": "JSON Lines", ".csv": "CSV", ".tsv": "TSV", ".parquet": "Parquet"}
_PARQUET_ROWS = 10_000


def masked_texts(texts: Sequence[str], masks: Sequence[Mask], style: str) -> list[str]:
    """The texts are one document's. Its masks count offsets as if a line end stood between them."""
    whole = "\n".join(texts)
    numbered: dict[str, str] = {}
    counts: Counter[str] = Counter()

    def placeholder(value: str, entity: str) -> str:
        if style == "blocks":
            return BLOCK * len(value)
        if style != "numbered":
            return f"<{entity}>"
        key = " ".join(value.casefold().split())
        if key not in numbered:
            counts[entity] += 1
            numbered[key] = f"<{entity}_{counts[entity]}>"
        return numbered[key]

    masked, text_start = [], 0
    for text in texts:
        pieces, done, text_end = [], text_start, text_start + len(text)
        for start, end, entity, _ in masks:
            start, end = max(start, text_start), min(end, text_end)
            if start < end:
                pieces += [whole[done:start], placeholder(whole[start:end], entity)]
                done = end
        masked.append("".join([*pieces, whole[done:text_end]]))
        text_start = text_end + 1
    return masked


def write_corpus(rows: Rows, corpus: Corpus, output: Path | None) -> None:
    """Nothing shows under the output's name until all is written."""
    table = corpus.records.table
    form = _form_for(corpus.records, output)
    if output and form in (".txt files", ".json files"):
        _write_folder(rows, output, form.removesuffix(" files"))
    elif form == TEXT_FILE:
        texts = [row["text"].encode() for row in rows]
        if texts:
            with packed_file(output) as stream:
                stream.writelines(texts)
    elif form == "Parquet":
        refuse_parquet_on_a_terminal(output)
        with packed_file(output) as stream:
            _write_parquet(rows, stream, table.schema if table else {})
    elif form in ("CSV", "TSV"):
        own = table.separator if table and table.separator not in ("", "\t") else ","
        with packed_file(output) as stream:
            _write_delimited(rows, stream, "\t" if form == "TSV" else own)
    else:
        with packed_file(output) as stream:
            stream.writelines(_json(rows, is_array=form == "JSON"))


def _form_for(records: Records, output: Path | None) -> str:
    """The input's own, unless the output's extension names another. What can't be written again becomes JSON Lines."""
    suffix = suffix_of(output)
    if suffix in _FORM_OF_SUFFIX:
        return _FORM_OF_SUFFIX[suffix]
    if suffix == ".xlsx":
        raise InputError("a workbook can't be written", "Name a .csv or a .jsonl file.", file=output)
    if records.is_array or (suffix == ".json" and records.format != "JSON"):
        return "JSON"
    if output and isinstance(records, FileRecords) and Path(records.name).is_dir():
        return ".json files" if records.format == "JSON files" else ".txt files"
    if records.table and records.table.separator:
        return "TSV" if records.table.separator == "\t" else "CSV"
    return records.format if records.format in (TEXT_FILE, "Parquet") else "JSON Lines"


def _json(rows: Rows, is_array: bool) -> Iterator[bytes]:
    return map(str.encode, json_pieces(rows, is_array))


def _write_delimited(rows: Rows, stream: IO[bytes], separator: str) -> None:
    names: list[str] = []
    for row in rows:
        lines = io.StringIO()
        writer = csv.writer(lines, delimiter=separator)
        if not names:
            writer.writerow(names := list(row))
        _require_columns(row, names)
        cells = (row.get(name) for name in names)
        writer.writerow(map(_as_cell, cells))
        stream.write(lines.getvalue().encode(errors="replace"))


def _as_cell(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, list | dict) else value


def _require_columns(row: dict[str, Any], names: Sequence[str]) -> None:
    if not row.keys() <= set(names):
        raise InputError("the records have different keys, so they make no table", "Write them as JSON Lines.")


def _write_parquet(rows: Rows, stream: IO[bytes], types: dict[str, pl.DataType]) -> None:
    """The rows wait in a spool, so that Polars' threads never drive the detectors."""
    spool = Spool("the redacted rows")
    remaining = iter(rows)
    schemas = []
    while some := list(islice(remaining, _PARQUET_ROWS)):
        own_types = {
            name: kind for name, kind in types.items() if name in some[0] and kind not in (pl.Enum, pl.Categorical)
        }
        frame = pl.DataFrame(some, schema_overrides=own_types, infer_schema_length=None, strict=False)
        spool.append([frame])
        schemas.append(frame.clear())
    schema = pl.concat(schemas or [pl.DataFrame(schema={"text": pl.String})], how="diagonal_relaxed").schema
    scan_batches(lambda _: (conformed(frame, schema) for (frame,) in spool), schema).sink_parquet(stream)


def _write_folder(rows: Rows, output: Path, suffix: str) -> None:
    """A file for each document, under its id. Until the last is done, they wait in a file that has no name."""
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise InputError(
            "is there already, and a folder is never overwritten", "Delete it, or name another.", file=output
        )
    with tempfile.TemporaryFile() as waiting:
        waiting.writelines(_json(rows, is_array=False))
        waiting.seek(0)
        with new_folder(output) as folder:
            for number, line in enumerate(waiting, 1):
                row = json.loads(line)
                file = folder / f"{row.get('id', number)}{suffix}"
                if file.exists() or not file.resolve().is_relative_to(folder.resolve()):
                    raise InputError("the documents' ids can't name their files", "Write them as JSON Lines.")
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(line if suffix == ".json" else row["text"].encode(errors="replace"))
