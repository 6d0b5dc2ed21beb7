"""A table of tokens and its label columns. One with a sentence a row becomes a token a row."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.phrases import listed
from presidio_map.errors import InputError
from presidio_map.read.columns import (
    COUNT_COLUMNS,
    ROLES,
    Roles,
    Side,
    candidates,
    column_key,
    column_number,
    is_usual_name,
    label_candidates,
    named,
    usually_named,
)
from presidio_map.read.failures import collect
from presidio_map.read.labels import as_text
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import LIST_IN_TEXT, parse_flat_list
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


_LISTS_FIX = "Give each token one label on each side; a position to leave out has the gold -100."


def with_lists(table: Table, labels: Collection[str]) -> Table:
    """Lists as lists, where the `labels` are: a text file can only hold them spelled out."""
    spelled_out = _spelled_out_lists(table)
    conversions = [pl.col(name).arr.to_list() for name, kind in table.schema.items() if kind == pl.Array]
    if not spelled_out.keys().isdisjoint(labels):
        for name, first_cell in spelled_out.items():
            if name in labels or parse_flat_list(first_cell) is not None:
                conversions.append(pl.col(name).map_batches(_parse, pl.List(pl.String), is_elementwise=True))
    if not conversions:
        return table
    return replace(table, frame=table.frame.with_columns(conversions))


def _spelled_out_lists(table: Table) -> dict[str, str]:
    """The text columns whose first cell begins like a list, with that cell."""
    first_row = table.sample.row(0, named=True) if table.sample.height else {}
    text_cells = {name: cell for name, cell in first_row.items() if table.schema[name] == pl.String}
    return {name: cell for name, cell in text_cells.items() if re.match(LIST_IN_TEXT, cell or "")}


def _parse(cells: pl.Series) -> pl.Series:
    lists = [None if cell is None else parse_flat_list(cell) for cell in cells]
    return pl.Series(lists, dtype=pl.List(pl.String))


def token_rows(table: Table, roles: Roles, options: ReadOptions) -> tuple[Table, Roles]:
    """The table as it is, unless its labels are lists."""
    item_types = {name: kind.inner for name, kind in table.schema.items() if isinstance(kind, pl.List)}
    labels = [name for name in (roles.annotation, roles.prediction) if name is not None]
    needed = labels if roles.token is None else [*labels, roles.token]
    has_sentence_rows = any(name in item_types for name in needed)
    for name in labels:
        label_type = item_types.get(name, table.schema[name])
        if label_type.is_nested() or label_type == pl.Object:
            raise table.error(f"`{name}` holds objects or lists of lists", "Give a label a row, or a list a sentence.")
        if has_sentence_rows and name not in item_types:
            raise table.error(f"`{name}` holds no lists, though a row is a sentence", _LISTS_FIX)
    if not has_sentence_rows:
        return table, roles

    aligned = _aligned_lists(table, list(item_types), needed)
    frame = table.frame
    sentence = roles.sentence
    if sentence is None or (options.sentence_column is None and not is_usual_name("sentence", sentence)):
        sentence = "sentence_id"
        frame = frame.drop(sentence, strict=False).with_row_index(sentence).cast({sentence: pl.Int64})
    frame = frame.explode(aligned, empty_as_null=False, keep_nulls=False)
    token = roles.token
    if token is not None and "token" not in table.schema:
        frame = frame.rename({token: "token"})
        token = "token"
    score = roles.score if roles.score in aligned else None
    table = replace(table, frame=frame, format=f"{table.format} with a sentence a row", has_sentence_rows=True)
    return table, replace(roles, sentence=sentence, token=token, score=score)


def _aligned_lists(table: Table, lists: list[str], needed: list[str]) -> list[str]:
    """The lists that have an item for each token. The first of the `needed`, which all must, gives the lengths."""
    guide = needed[0]
    length = pl.col(guide).list.len()
    has_other_length = {name: (pl.col(name).list.len() != length).fill_null(True) for name in lists}
    query = table.frame.select(**{name: condition.any() for name, condition in has_other_length.items()})
    is_uneven = collect(query, table.name).row(0, named=True)
    for name in (guide, *sorted(needed[1:])):
        if is_uneven.get(name):
            cause = "is missing or is no whole list" if name == guide else f"and `{guide}` are lists of unequal length"
            raise table.error(f"`{name}` {cause}", _LISTS_FIX, table.first(has_other_length[name]))
    return [name for name in lists if not is_uneven[name]]


_OWN_LABELS = {Side.GOLD: "annotation", Side.PREDICTED: "prediction"}


def find_roles(table: Table, options: ReadOptions, side: Side) -> Roles:
    """A file of predictions has an `annotation` only if it holds a gold of its own as well."""
    free = list(table.schema)
    found: dict[str, str] = {}
    given_first = sorted(ROLES, key=lambda role: _given(role, options) is None)
    for role in given_first:
        column = _pick(table, role, free, options, side) if _is_sought(role, options, side) else None
        if column is not None:
            found[role] = column
            free.remove(column)
    roles = Roles(**found)
    if side is Side.PREDICTED and roles.prediction is None:  # the only labels may well be called `label`
        roles = replace(roles, annotation=None, prediction=roles.annotation)
    _refuse_missing_labels(table, roles, side)
    _refuse_text_as_labels(table, roles, options)
    _refuse_rows_of_counts(table, roles, free)
    _refuse_rows_of_spans(table, roles, free, side)
    return roles


def _given(role: str, options: ReadOptions) -> str | None:
    given: str | None = getattr(options, f"{role}_column")
    return given


def _is_sought(role: str, options: ReadOptions, side: Side) -> bool:
    if role == "count":
        return options.count_column is not None
    return side is not Side.GOLD or role not in ("prediction", "score")


def _pick(table: Table, role: str, free: list[str], options: ReadOptions, side: Side) -> str | None:
    given = _given(role, options)
    if role in ("token", "score") and given is None and _has_label_lists(table, options):
        free = [column for column in free if table.schema[column] == pl.List]
    found = candidates(role, free, options)
    if given is not None and not found:
        found = _instead_of_name(table, role, given, free, side)
    if role == "sentence" and given is None and len(found) > 1 and not is_usual_name(role, found[0]):
        ids = [column for column in found if column_key(column).endswith("id")]
        found = ids or found
    if len(found) > 1:
        cause = f"{listed(found, ' and ')} could each hold {ROLES[role]}"
        raise table.error(cause, f"Choose one, as in {option(f'{role}_column', found[0])}.")
    return found[0] if found else None


def _instead_of_name(table: Table, role: str, given: str, free: list[str], side: Side) -> list[str]:
    """No free column is called `given`. It may be a column's number, or with the gold apart be for the other file."""
    is_for_this_file = side is Side.BOTH or role == _OWN_LABELS[side]
    if not is_for_this_file:
        usual = usually_named(role, free)
        if usual or role == "annotation":
            return usual
    columns = table.file_columns or list(table.schema)
    number = column_number(given)
    if number is not None and 1 <= number <= len(columns) and columns[number - 1] in free:
        column = columns[number - 1]
        is_label_column = column in usually_named("annotation", free) + usually_named("prediction", free)
        if is_for_this_file or not is_label_column:
            return [column]
    if not is_for_this_file:
        return []
    cause = "is given for two parts" if named(given, table.schema) else "is not among its columns"
    raise table.error(f"`{given}` {cause}", f"Give {option(f'{role}_column')} one of: {listed(free)}.")


def _has_label_lists(table: Table, options: ReadOptions) -> bool:
    return any(table.schema[name] == pl.List for name in label_candidates(table.schema, options))


def _refuse_missing_labels(table: Table, roles: Roles, side: Side) -> None:
    if side is not Side.PREDICTED and roles.annotation is None:
        other_way = f", or give the gold's own file with {option('gold')}" if side is Side.BOTH else ""
        raise _missing(table, "annotation", other_way)
    if side is not Side.GOLD and roles.prediction is None:
        other_way = f", or give this file to {option('gold')}" if side is Side.BOTH else ""
        raise _missing(table, "prediction", other_way)


def _missing(table: Table, role: str, other_way: str) -> InputError:
    cause = f"has no `{role}` column, or another known to hold {ROLES[role]}"
    has_known_name = any(usually_named(other, table.schema) for other in ROLES)
    if has_known_name or not table.has_lines:  # otherwise the names may be a row of data
        cause += f"; it has {listed(table.schema)}"
    return table.error(cause, f"Name it with {option(f'{role}_column')}{other_way}.")


def _refuse_text_as_labels(table: Table, roles: Roles, options: ReadOptions) -> None:
    """Labels reach the lockfile, and a small file's text is under the limits."""
    for role, column in (("annotation", roles.annotation), ("prediction", roles.prediction)):
        if column is not None and options.token_column is None and usually_named("token", [column]):
            fix = (
                f"Give {option(f'{role}_column')} the column of labels. "
                f"If this is it, name the tokens' with {option('token_column')}."
            )
            raise table.error(f"`{column}` is named like the text, which must not be taken for labels", fix)


def _has_named_tokens(roles: Roles) -> bool:
    return roles.token is not None and is_usual_name("token", roles.token)


def _refuse_rows_of_counts(table: Table, roles: Roles, free: Iterable[str]) -> None:
    """Only a sentence's id beside a token shows that the rows are single tokens, whatever their other columns say."""
    if roles.count is not None or (roles.sentence is not None and _has_named_tokens(roles)):
        return
    columns = list(free)
    if roles.token is not None and table.schema[roles.token].is_numeric():
        columns.append(roles.token)
    counts = usually_named("count", columns)
    if roles.sentence is not None or _has_named_tokens(roles):
        has_lists = any(table.schema[name] == pl.List for name in (roles.annotation, roles.prediction) if name)
        counts = [name for name in counts if column_key(name) in COUNT_COLUMNS and not has_lists]
    if counts:
        cause = f"`{counts[0]}` looks like a count of tokens for each row"
        raise table.error(cause, f"Say so with {option('count_column', counts[0])}, or rename the column.")


def _refuse_rows_of_spans(table: Table, roles: Roles, free: Iterable[str], side: Side) -> None:
    has_offsets = {"start", "end"} <= set(map(column_key, free))
    if has_offsets and side is not Side.BOTH and not _has_named_tokens(roles):
        fix = "Save a document a record, with its spans in a list; or, if these are tokens, name their column `token`."
        raise table.error("seems to hold a span a row", fix)
