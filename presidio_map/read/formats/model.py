"""What an input format is, and what reading one gives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from presidio_map.read.columns import Side
from presidio_map.read.folder import Folder
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records, table_records
from presidio_map.read.stream import Stream
from presidio_map.read.table import Table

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
