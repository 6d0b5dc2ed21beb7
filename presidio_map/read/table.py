"""What every table format is read into: the file's own columns, and where each row came from."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import polars as pl
from polars.io.plugins import register_io_source

from presidio_map.errors import InputError
from presidio_map.read.failures import collect, supervised

PLACE = "\0place"  # a row's line or number; worked out only for a query that asks for it
SAMPLE_ROWS = 100
DOCUMENT_COLUMNS = ("docid", "documentid", "doc", "document")  # folded, as by `column_key`


@dataclass(frozen=True)
class Origin:
    """A file, as messages speak of it and of places in it."""

    name: str
    format: str
    has_lines: bool = field(default=False, kw_only=True)

    def place(self, number: int) -> str:
        return f"line {number}" if self.has_lines else f"row {number}"

    def error(self, cause: str, fix: str = "", at: int | None = None) -> InputError:
        if at is None or self.has_lines:
            return InputError(cause, fix, file=self.name, line=at)
        return InputError(cause, fix, file=f"{self.name}, {self.place(at)}")

    def no_records(self) -> InputError:
        return self.error("has no records", "Check the step that wrote it.")


@dataclass(frozen=True)
class Table(Origin):
    frame: pl.LazyFrame
    class_names: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by column; `spans.label` inside one
    skipped: Counter[str] = field(default_factory=Counter)  # by kind of row; known after one whole pass
    has_sentence_rows: bool = False  # the file had, and `frame` has their tokens
    file_columns: Sequence[str] = ()  # as the file numbers them, if `frame` has others too
    column_titles: Mapping[str, str] = field(default_factory=dict)  # for columns that the file gives no name
    remarks: Sequence[str] = ()
    separator: str = ""  # of a text table

    @cached_property
    def schema(self) -> dict[str, pl.DataType]:
        return {name: kind for name, kind in self.frame.collect_schema().items() if name != PLACE}

    @cached_property
    def sample(self) -> pl.DataFrame:
        """The first rows of the columns that could hold labels or spans."""
        text = pl.selectors.string() | pl.selectors.categorical() | pl.selectors.enum()
        first_rows = self.frame.drop(PLACE).head(SAMPLE_ROWS)
        return collect(first_rows.select(text | pl.selectors.nested() | pl.selectors.numeric()), self.name)

    def title(self, column: str) -> str:
        """The column as a message names it."""
        return self.column_titles.get(column, f"`{column}`")

    def first(self, condition: pl.Expr) -> int | None:
        """The place of the first row that meets a condition."""
        found = collect(self.frame.filter(condition).select(PLACE).head(1), self.name)
        return int(found.item()) if found.height else None


def numbered(frame: pl.LazyFrame) -> pl.LazyFrame:
    return frame.with_row_index(PLACE, offset=1)


def block_lines(block: bytes, first_line: int) -> pl.DataFrame:
    """Each `line` with its place. The line end in front keeps the block from passing for a packed file."""
    lines = pl.read_lines(b"\n" + block, row_index_name=PLACE, row_index_offset=first_line - 1)
    return lines.slice(1)


def scan_batches(
    batches: Callable[[list[str]], Iterator[pl.DataFrame]], schema: Mapping[str, pl.DataType]
) -> pl.LazyFrame:
    """A lazy frame over `batches`, which is told the columns that a query needs."""

    def produce(
        columns: list[str] | None, predicate: pl.Expr | None, rows_left: int | None, _batch_size: int | None
    ) -> Iterator[pl.DataFrame]:
        wanted = columns or list(schema)
        for batch in batches(wanted):
            rows = pl.DataFrame({name: batch.get_column(name) for name in wanted}).slice(0, rows_left)
            yield rows if predicate is None else rows.filter(predicate)
            if rows_left is not None:
                rows_left -= rows.height
                if rows_left <= 0:
                    return

    return register_io_source(lambda *query: supervised(produce(*query)), schema=pl.Schema(schema))
