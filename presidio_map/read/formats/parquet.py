"""A Parquet file, or a folder of its parts."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any
from urllib.parse import unquote

import polars as pl

from presidio_map._util.phrases import plural
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.failures import reading
from presidio_map.read.formats.input_format import Contents, Folder, InputFormat, table_contents
from presidio_map.read.limits import MAX_NESTING
from presidio_map.read.options import ReadOptions
from presidio_map.read.progress import watched_rows
from presidio_map.read.stream import Stream
from presidio_map.read.table import Table, numbered

_MAGIC = b"PAR1"
_SUFFIXES = (".parquet", ".parq", ".pq")
_DOCUMENT_SUFFIXES = (".ann", ".txt", ".xml", ".json")


def _read_file(source: Stream, _options: ReadOptions, _side: Side) -> Contents:
    file = source.whole()
    with reading(source.name):
        frame = numbered(watched_rows(_scan(file)))
        table = Table(source.name, "Parquet", frame, class_names=_class_names(file))
    return table_contents(table)


def _read_folder(folder: Folder, _options: ReadOptions, _side: Side) -> Contents:
    parts = parts_of(folder)
    frames = [_scan_part(part, folder) for part in parts]
    with reading(folder.name):
        columns = set(frames[0].collect_schema())
        class_names = _class_names(parts[0].absolute())
        for part, frame in zip(parts[1:], frames[1:], strict=True):
            if set(frame.collect_schema()) != columns:
                raise InputError(f"has other columns than {parts[0]}", "Keep one model's parts in a folder.", file=part)
            if _class_names(part.absolute()) != class_names:
                raise InputError(f"names its class ids otherwise than {parts[0]}", "Read them apart.", file=part)
        whole = numbered(watched_rows(pl.concat(frames, how="diagonal_relaxed")))
        whole.collect_schema()
    format_name = f"Parquet in {plural(len(parts), 'part')}"
    return table_contents(Table(folder.name, format_name, whole, class_names=class_names))


def _has_parts(folder: Folder, _options: ReadOptions) -> bool:
    return any(_is_parquet(path) for path in _data_files(folder) if path.suffix.lower() not in _DOCUMENT_SUFFIXES)


def parts_of(folder: Folder) -> list[Path]:
    parts = []
    for path in _data_files(folder):
        if _is_parquet(path):
            parts.append(path)
        elif path.name.startswith("part"):
            raise InputError("is not Parquet, and only Parquet is read in parts", "Name each file.", file=path)
    return parts


def _data_files(folder: Folder) -> Iterator[Path]:
    """Without what Spark leaves beside its parts, such as `_SUCCESS`."""
    for path in folder.files:
        if not any(step.startswith("_") for step in path.relative_to(folder.path).parts):
            yield path


def _is_parquet(path: Path) -> bool:
    with reading(str(path)), path.open("rb") as stream:
        return path.suffix.lower() in _SUFFIXES or stream.read(len(_MAGIC)) == _MAGIC


def _scan_part(part: Path, folder: Folder) -> pl.LazyFrame:
    """The part, with a text column for each `key=value` folder that it lies in."""
    with reading(str(part)):
        frame = _scan(part.absolute())
        own_columns = frame.collect_schema()
    for step in part.relative_to(folder.path).parts[:-1]:
        key, is_partition, value = step.partition("=")
        if is_partition and key not in own_columns:
            cell = None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value)
            frame = frame.with_columns(pl.lit(cell, pl.String).alias(unquote(key)))
    return frame


def _scan(file: Path | IO[bytes]) -> pl.LazyFrame:
    frame = pl.scan_parquet(file, glob=False, hive_partitioning=False)
    frame.collect_schema()
    return frame


def _class_names(file: Path | IO[bytes]) -> dict[str, list[str]]:
    """The names that Hugging Face's `datasets` stores for each ClassLabel, under `ner_tags` or `spans.label`."""
    stored = pl.read_parquet_metadata(file).get("huggingface")
    try:
        features = json.loads(stored or "")["info"]["features"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}
    return {".".join(path): names for path, names in _class_labels(features, (), MAX_NESTING)}


def _class_labels(feature: Any, path: tuple[str, ...], depth: int) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """A feature is a ClassLabel, a list of one feature in either of two spellings, or a feature for each key."""
    if not depth:
        return
    if isinstance(feature, list) and feature:
        yield from _class_labels(feature[0], path, depth - 1)
    if not isinstance(feature, dict):
        return
    names = feature.get("names")
    if isinstance(names, list) and not any(isinstance(name, dict) for name in names):
        yield path, [str(name) for name in names]
    elif path and "feature" in feature and feature.keys() <= {"feature", "_type", "length", "id"}:
        yield from _class_labels(feature["feature"], path, depth - 1)
    else:
        for key, inner in feature.items():
            yield from _class_labels(inner, (*path, key), depth - 1)


FILE = InputFormat(Stream, lambda source, _: source.magic.startswith(_MAGIC), _read_file)
FOLDER = InputFormat(Folder, _has_parts, _read_folder)
