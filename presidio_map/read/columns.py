"""Which column plays which part."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from importlib.resources import files

import polars as pl

from presidio_map._util.phrases import listed
from presidio_map._util.yaml import nodes as yaml_nodes
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream
from presidio_map.read.table import Table

_MEANINGS = {
    "annotation": "the gold labels",
    "prediction": "the predictions",
    "sentence": "the sentence",
    "token": "the tokens",
    "score": "the scores",
    "count": "the counts",
}
NO_SCORE = ("", "na", "n/a", "nan", "null", "none", "-")
# The same pattern serves Python and Polars.
TAG_PATTERN = r"^(O|-100|[BIELSU]-\S+|[BI]_[A-Z]+|[A-Z_]+-[BIELSU])$"


class Side(Enum):
    """What a file is read for."""

    BOTH = "both"
    GOLD = "gold"
    PREDICTED = "predicted"


@dataclass(frozen=True)
class Roles:
    """The name of the column that plays each part, if one does."""

    annotation: str | None = None
    prediction: str | None = None
    sentence: str | None = None
    token: str | None = None
    score: str | None = None
    count: str | None = None


def column_key(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


@cache
def input_data(name: str) -> dict[str, yaml_nodes.Node]:
    text = (files("presidio_map") / "_taxonomy" / "input" / name).read_text(encoding="utf-8")
    return yaml_nodes.parse(text, name).fields(name)


def texts(node: yaml_nodes.Node | None) -> tuple[str, ...]:
    return tuple(item.text("a name") for item in node.items("names")) if node else ()


@cache
def _tiers(role: str) -> list[frozenset[str]]:
    tiers = input_data("columns.yaml")[role].fields(role, ("names", "otherwise"))
    return [frozenset(map(column_key, texts(tier))) for tier in tiers.values()]


def named(name: str, columns: Collection[str]) -> list[str]:
    """The columns that a user may mean by `name`."""
    return [name] if name in columns else [column for column in columns if column_key(column) == column_key(name) != ""]


def candidates(role: str, columns: Collection[str], options: ReadOptions) -> list[str]:
    given = getattr(options, f"{role}_column")
    return named(given, columns) if given is not None else _usual(role, columns)


def label_candidates(columns: Collection[str], options: ReadOptions) -> list[str]:
    return candidates("annotation", columns, options) + candidates("prediction", columns, options)


def _usual(role: str, columns: Collection[str]) -> list[str]:
    found = ([column for column in columns if column_key(column) in tier] for tier in _tiers(role))
    return next(filter(None, found), [])


def roles_named(cells: Collection[str], options: ReadOptions) -> set[str]:
    """The parts that a line names, if it is a header. A row of data gives itself away by its tags."""
    if any(
        re.match(TAG_PATTERN, word) for cell in cells if cell not in vars(options).values() for word in cell.split()
    ):
        return set()
    return {role for role in _MEANINGS if candidates(role, cells, options) or _usual(role, cells)}


def is_usual_name(role: str, column: str) -> bool:
    return column_key(column) in _tiers(role)[0]


def is_fallback_name(role: str, column: str, options: ReadOptions) -> bool:
    return getattr(options, f"{role}_column") is None and column_key(column) in _tiers(role)[-1]


def column_names(source: Stream, header: list[str], line: int) -> list[str]:
    for name, times in Counter(cell.strip() for cell in header).items():
        if name and times > 1:
            raise source.error(f"has the column `{name}` twice", "Rename or remove one of them.", line)
    # The first may go without a name, as the index that pandas and R write does.
    return [cell if cell.strip() or not index else f"unnamed {index + 1}" for index, cell in enumerate(header)]


def find_roles(table: Table, options: ReadOptions, side: Side) -> Roles:
    free = list(table.schema)
    found: dict[str, str] = {}
    for role in sorted(_MEANINGS, key=lambda role: getattr(options, f"{role}_column") is None):
        if _is_sought(role, options, side) and (column := _pick(table, role, free, options, side)) is not None:
            found[role] = column
            free.remove(column)
    roles = Roles(**found)
    if side is Side.PREDICTED:
        roles = _predictions_only(table, roles)
    if side is not Side.PREDICTED and roles.annotation is None:
        raise _missing(table, "annotation", ", or give the gold's own file with --gold" if side is Side.BOTH else "")
    if side is not Side.GOLD and roles.prediction is None:
        raise _missing(table, "prediction", ", or give this file to --gold" if side is Side.BOTH else "")
    _refuse_text_as_labels(table, roles, options)
    _refuse_other_kinds_of_row(table, roles, free, side)
    return roles


def _is_sought(role: str, options: ReadOptions, side: Side) -> bool:
    if role == "count":
        return options.count_column is not None
    return side is not Side.GOLD or role not in ("prediction", "score")


def _pick(table: Table, role: str, free: list[str], options: ReadOptions, side: Side) -> str | None:
    given = getattr(options, f"{role}_column")
    if role in ("token", "score") and given is None and _has_label_lists(table, options):
        free = [column for column in free if table.schema[column] == pl.List]
    found = candidates(role, free, options)
    if given is not None and not found:
        # With the gold apart, one option serves two files, and only one of them need have the column.
        if side is Side.BOTH or role == ("annotation" if side is Side.GOLD else "prediction"):
            cause = "is given for two parts" if named(given, table.schema) else "is not among its columns"
            raise table.error(f"`{given}` {cause}", f"Give --{role}-column one of: {listed(free)}.")
        found = _usual(role, free)
    if role == "sentence" and len(found) > 1 and not is_usual_name(role, found[0]) and given is None:
        found = [column for column in found if column_key(column).endswith("id")] or found
    if len(found) > 1:
        cause = f"{listed(found, ' and ')} could each hold {_MEANINGS[role]}"
        raise table.error(cause, f"Choose one, as in --{role}-column '{found[0]}'.")
    return found[0] if found else None


def _has_label_lists(table: Table, options: ReadOptions) -> bool:
    return any(table.schema[name] == pl.List for name in label_candidates(table.schema, options))


def _predictions_only(table: Table, roles: Roles) -> Roles:
    if roles.annotation is not None and roles.prediction is not None:
        cause = f"has gold of its own, in `{roles.annotation}`, and --gold gives another"
        raise table.error(cause, "Leave out --gold, or remove that column.")
    return replace(roles, annotation=None, prediction=roles.prediction or roles.annotation)


def _missing(table: Table, role: str, other_way: str) -> Exception:
    cause = f"has no `{role}` column, or another known to hold {_MEANINGS[role]}"
    if not table.has_lines or any(_usual(known, table.schema) for known in _MEANINGS):  # else they may be data
        cause += f"; it has {listed(table.schema)}"
    return table.error(cause, f"Name it with --{role}-column{other_way}.")


def _refuse_text_as_labels(table: Table, roles: Roles, options: ReadOptions) -> None:
    """Labels reach the lockfile, and a small file's text is under the limits."""
    for role, column in (("annotation", roles.annotation), ("prediction", roles.prediction)):
        if column is not None and options.token_column is None and _usual("token", [column]):
            fix = f"Give --{role}-column the column of labels. If this is it, name the tokens' with --token-column."
            raise table.error(f"`{column}` is named like the text, which must not be taken for labels", fix)


def _refuse_other_kinds_of_row(table: Table, roles: Roles, free: Iterable[str], side: Side) -> None:
    """Rows of counts or of spans would pass for tokens."""
    has_tokens = roles.token is not None and is_usual_name("token", roles.token)
    counts = _usual(
        "count", [*free, *([roles.token] if roles.token and table.schema[roles.token].is_numeric() else [])]
    )
    if counts and roles.count is None and roles.sentence is None and not has_tokens:
        cause = f"`{counts[0]}` looks like a count of tokens for each row"
        raise table.error(cause, f"Say so with --count-column '{counts[0]}', or rename the column.")
    if side is not Side.BOTH and not has_tokens and {"start", "end"} <= set(map(column_key, free)):
        fix = "Save a document a record, with its spans in a list; or, if these are tokens, name their column `token`."
        raise table.error("seems to hold a span a row", fix)
