"""A table of tokens, and one of its label columns."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from presidio_map._util.caller import option
from presidio_map.errors import InputError
from presidio_map.read.columns import Roles
from presidio_map.read.labels import as_text
from presidio_map.read.table import Table


@dataclass(frozen=True)
class Tokens:
    """A table with a token a row, and the parts that its columns play."""

    table: Table
    roles: Roles
    remarks: Sequence[str] = ()


@dataclass(frozen=True)
class SourceColumn:
    """A column in the file that it came from, which is where a fault is looked for."""

    tokens: Tokens
    role: str

    @property
    def table(self) -> Table:
        return self.tokens.table

    @property
    def name(self) -> str:
        name: str = getattr(self.tokens.roles, self.role)
        return name

    @property
    def title(self) -> str:
        return self.table.title(self.name)

    @property
    def cells(self) -> pl.Expr:
        return as_text(pl.selectors.by_name(self.name).as_expr())

    def error(self, cell: str | None, cause: str, fix: str) -> InputError:
        """With the place of the first row that has `cell`, which is itself never shown."""
        place = None if cell is None else self.table.first(self.cells == cell)
        return self.table.error(f"{self.title} {cause}", fix, place)

    def not_labels(self, cell: str | None, cause: str) -> InputError:
        fix = f"Name the column that holds one label a token with {option(f'{self.role}_column')}."
        return self.error(cell, cause, fix)
