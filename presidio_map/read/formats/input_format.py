"""What an input format is, what reading one gives, and a folder that was given in place of a file."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records, table_records
from presidio_map.read.stream import Stream
from presidio_map.read.table import Table


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def name(self) -> str:
        return str(self.path)

    def error(self, cause: str, fix: str = "") -> InputError:
        return InputError(cause, fix, file=self.name)

    @cached_property
    def files(self) -> list[Path]:
        """Every file at any depth, `part-2` before `part-10`, but for hidden ones and what a zip from a Mac adds."""
        visible = [path for path in self.path.rglob("*") if not self._is_hidden(path) and path.is_file()]
        return sorted(visible, key=_with_padded_numbers)

    def with_suffix(self, suffix: str) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() == suffix]

    def _is_hidden(self, path: Path) -> bool:
        return any(step.startswith((".", "__MACOSX")) for step in path.relative_to(self.path).parts)


def _with_padded_numbers(path: Path) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), str(path))


@dataclass(frozen=True)
class FileRecords(Records):
    """Records that are a file each. A record's place is its file's number, from 1, and messages name the file."""

    files: Sequence[Path] = field(default=(), kw_only=True)

    def place(self, number: int) -> str:
        return self.files[number - 1].name

    def error(self, cause: str, fix: str = "", at: int | None = None) -> InputError:
        return InputError(cause, fix, file=self.name if at is None else self.files[at - 1])


def file_records(
    name: str, format_name: str, files: Sequence[Path], read_file: Callable[[Path, str], dict[str, Any]]
) -> FileRecords:
    """`read_file` makes a record from a file and its document's id."""
    ids = _document_ids(Path(name), files)

    def read() -> Iterator[tuple[int, Any]]:
        for number, (path, document_id) in enumerate(zip(files, ids, strict=True), 1):
            yield number, read_file(path, document_id)

    return FileRecords(name, format_name, read=read, files=files)


def _document_ids(folder: Path, files: Sequence[Path]) -> list[str]:
    """The files' names without the extension. If two are the same, each has its subfolder in front."""
    ids = [path.stem for path in files]
    if len(set(ids)) < len(ids):
        ids = [path.relative_to(folder).with_suffix("").as_posix() for path in files]
    # macOS stores the accents of a file's name apart from their letters.
    return [unicodedata.normalize("NFC", document_id) for document_id in ids]


SourceType = TypeVar("SourceType", Stream, Folder)


@dataclass(frozen=True)
class Contents:
    """A file's records. If they turn out to hold tokens and not spans, `table` gives the same rows as a table."""

    records: Records
    table: Callable[[], Table]


@dataclass(frozen=True)
class InputFormat(Generic[SourceType]):
    """`recognises` is asked only about a `source_type`, and only if no earlier format of the list has taken it."""

    source_type: type[SourceType]
    recognises: Callable[[SourceType, ReadOptions], bool]
    read: Callable[[SourceType, ReadOptions, Side], Contents]


def table_contents(table: Table) -> Contents:
    return Contents(table_records(table), lambda: table)


def span_contents(records: Records) -> Contents:
    """For a format that can only hold character spans."""

    def no_table() -> Table:
        raise records.error("holds character spans, not tokens", "Save the gold and the results in one form.")

    return Contents(records, no_table)
