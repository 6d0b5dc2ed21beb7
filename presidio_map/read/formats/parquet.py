"""A Parquet file, or a folder of its parts."""

import json
import re
from pathlib import Path
from typing import IO, Any
from urllib.parse import unquote

import polars as pl

from presidio_map._util.phrases import plural
from presidio_map.errors import InputError
from presidio_map.read.failures import reading
from presidio_map.read.progress import watched_rows
from presidio_map.read.stream import Stream
from presidio_map.read.table import Table, numbered

MAGIC = b"PAR1"


def read_parquet(source: Stream) -> Table:
    file = source.whole()
    with reading(source.name):
        return Table(source.name, "Parquet", numbered(watched_rows(_scan(file))), class_names=_class_names(file))


def read_folder(folder: Path) -> Table:
    name, parts = str(folder), _parts(folder)
    frames = []
    for part in parts:
        with reading(str(part)):
            frame = _scan(part.absolute())
            own = frame.collect_schema()
            keys = (step.partition("=") for step in part.relative_to(folder).parts[:-1] if "=" in step)
            frames.append(frame.with_columns(_partition(key, value) for key, _, value in keys if key not in own))
            if set(frames[-1].collect_schema()) != set(frames[0].collect_schema()):
                raise InputError(f"has other columns than {parts[0]}", "Keep one model's parts in a folder.", file=part)
    with reading(name):
        class_names = _class_names(parts[0].absolute())
        for part in parts[1:]:
            if _class_names(part.absolute()) != class_names:
                raise InputError(f"names its class ids otherwise than {parts[0]}", "Read them apart.", file=part)
        frame = numbered(watched_rows(pl.concat(frames, how="diagonal_relaxed")))
        frame.collect_schema()
    return Table(name, f"Parquet in {plural(len(parts), 'part')}", frame, class_names=class_names)


def _parts(folder: Path) -> list[Path]:
    """In the order of their numbers, without the markers and checksums that Spark leaves."""
    visible = (p for p in folder.rglob("*") if not any(s.startswith((".", "_")) for s in p.relative_to(folder).parts))
    parts = []
    for path in filter(Path.is_file, visible):
        with reading(str(path)), path.open("rb") as stream:
            if path.suffix.lower() in (".parquet", ".parq", ".pq") or stream.read(4) == MAGIC:
                parts.append(path)
            elif path.name.startswith("part"):
                raise InputError("is not Parquet, and only Parquet is read in parts", "Name each file.", file=path)
    if not parts:
        raise InputError("is a folder with no Parquet parts", "Name the results files in it.", file=folder)
    return sorted(parts, key=lambda path: re.sub(r"\d+", lambda number: number[0].zfill(20), str(path)))


def _partition(key: str, value: str) -> pl.Expr:
    return pl.lit(None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value), pl.String).alias(unquote(key))


def _scan(file: Path | IO[bytes]) -> pl.LazyFrame:
    frame = pl.scan_parquet(file, glob=False, hive_partitioning=False)
    frame.collect_schema()
    return frame


def _class_names(file: Path | IO[bytes]) -> dict[str, list[str]]:
    """The names that Hugging Face's `datasets` stores for each ClassLabel column."""
    stored = pl.read_parquet_metadata(file).get("huggingface")
    try:
        features = json.loads(stored or "")["info"]["features"].items()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}
    return {column: names for column, feature in features if (names := _feature_names(feature))}


def _feature_names(feature: Any) -> list[str]:
    if isinstance(feature, list) and feature:
        return _feature_names(feature[0])
    if not isinstance(feature, dict):
        return []
    names = feature.get("names")
    return [str(name) for name in names] if isinstance(names, list) else _feature_names(feature.get("feature"))
