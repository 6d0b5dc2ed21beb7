"""Refuses token text that has strayed into a label column, before it can reach the lockfile.

Only a cell that nothing vouches for is a suspect, so a file of known labels is not read again.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import polars as pl

from presidio_map.core.tags import OUTSIDE, is_outside, readings
from presidio_map.errors import InputError
from presidio_map.read.columns import column_key
from presidio_map.read.dataset import id_cells
from presidio_map.read.failures import collect, reading
from presidio_map.read.known_labels import COPIED, MOST_DOCUMENTS, RARE, LabelTest, LabelUses, Use, untagged
from presidio_map.read.labels import as_text
from presidio_map.read.table import DOCUMENT_COLUMNS, PLACE, Table
from presidio_map.read.tokens.token_table import SourceColumn, Tokens
from presidio_map.taxonomy.hierarchy import fold

_ECHO = "has the row's own token in place of a label"
_UNTAGGED = "has a word with no position tag among tagged labels, so it seems to be text"
_SHIFTED = "seems to have text in place of a label: the row's cells have moved to other columns"

_BIO_TAG = re.compile(r"[BI][-_].|.+-[BI]$", re.IGNORECASE)
_TEXT_TYPES = (pl.String, pl.Categorical, pl.Enum)


@dataclass(frozen=True)
class Suspects:
    """The `cells` of one label column that may be text. `labels` are those of both columns that seem to be sound."""

    role: str
    cells: Sequence[str]
    rows: Mapping[str, int]  # of every cell in the column
    labels: Sequence[str]
    in_gold: Sequence[str] = ()  # of a model's `cells`, those that the gold uses too


class Finding(NamedTuple):
    cells: list[str]
    sign: str
    cause: str


def stray_text_fix() -> str:
    return "Mend the row. If the cell really is a label, name it under `overrides` in the lockfile."


def find_suspects(pairs: Mapping[tuple[str, str], int], is_label: LabelTest) -> Iterator[Suspects]:
    """`pairs` counts the rows with each gold cell and predicted cell."""
    gold_rows: Counter[str] = Counter()
    model_rows: Counter[str] = Counter()
    for (gold_cell, model_cell), rows in pairs.items():
        gold_rows[gold_cell] += rows
        model_rows[model_cell] += rows
    all_rows = gold_rows + model_rows
    unknown = {cell for cell in all_rows if not is_label(cell)}
    sound = [cell for cell, rows in all_rows.items() if cell not in unknown or rows > 1]
    # A sentence's number or a short token may look like a class id or a bare tag.
    words = [cell for cell in sound if len(cell) > 1 and any(map(str.isalpha, cell))]
    labels = sorted({OUTSIDE, *words})
    gold_labels = {fold(untagged(cell)) for cell in gold_rows}
    for role, rows_of in (("annotation", gold_rows), ("prediction", model_rows)):
        cells = sorted(unknown & rows_of.keys())
        in_gold = [cell for cell in cells if role == "prediction" and fold(untagged(cell)) in gold_labels]
        if cells:
            yield Suspects(role, cells, rows_of, labels, in_gold)


def refuse_stray_text(column: SourceColumn, suspects: Suspects) -> None:
    signs = _signs(column, suspects)
    if signs:
        suspect = pl.when(column.cells.is_in(suspects.cells)).then(column.cells)
        rows = column.table.frame.select(suspect.alias("suspect"), **signs)
        tally = collect(rows.group_by("suspect").agg(pl.len(), pl.all().sum()), column.table.name)
        finding = judge(tally, suspects)
        if finding is not None:
            raise _refusal(column, column.cells.is_in(finding.cells) & signs[finding.sign], finding.cause)
    words = _untagged_words(suspects)
    if words:
        raise _refusal(column, column.cells.is_in(words), _UNTAGGED)


def refuse_copied_text(
    tokens: Tokens, columns: Mapping[str, SourceColumn], unknown: Mapping[str, Sequence[str]], is_label: LabelTest
) -> None:
    """A label that holds words of its document. `columns` and their `unknown` cells are by role."""
    token = tokens.roles.token
    if not unknown or token is None or tokens.table.schema[token].is_nested():
        return
    uses = label_uses(tokens, unknown)
    for role in unknown:
        copy = uses[role].first_copy(uses["annotation"], is_label)
        if copy is not None:
            column = columns[role]
            cause = f"{column.title} has an unknown label that {COPIED}"
            raise column.table.error(cause, stray_text_fix(), place_of_row(column.table, copy.place))


def _refusal(column: SourceColumn, condition: pl.Expr, cause: str) -> InputError:
    return column.table.error(f"{column.title} {cause}", stray_text_fix(), column.table.first(condition))


def judge(tally: pl.DataFrame, column: Suspects) -> Finding | None:
    """`tally` has a row for each suspect, and a null one for all other cells: its rows, and how many show each sign.

    suspect  len  echo  label in 0  text in 0
    Ada      1    0     1           1          <- refused: column 0 has a label on this row alone
    null     900  0     0           40
    """
    other_rows = tally.filter(pl.col("suspect").is_null())
    suspects = tally.drop_nulls("suspect")
    for sign in tally.columns:
        is_usual = pl.col(sign) * RARE > pl.col("len")
        is_always = pl.col(sign) == pl.col("len")
        if sign == "echo":
            is_unvouched = is_usual & ~pl.col("suspect").is_in(column.in_gold)
            condition, cause = is_always if column.role == "annotation" else is_unvouched, _ECHO
        elif sign == "tagged echo":
            condition, cause = is_always, _ECHO
        elif sign == "no token":
            condition, cause = is_always, _SHIFTED
        elif sign.startswith("label in") and not _holds_labels_anyway(other_rows, sign):
            condition, cause = is_usual, _SHIFTED
        else:
            continue
        cells = suspects.filter(condition)["suspect"].to_list()
        if cells:
            return Finding(cells, sign, cause)
    return None


def _holds_labels_anyway(other_rows: pl.DataFrame, sign: str) -> bool:
    """As a column with another model's predictions does."""
    with_label = other_rows[sign].sum()
    with_text = other_rows[sign.replace("label in", "text in")].sum()
    return with_label > 0 and 2 * with_label >= with_text


def _signs(column: SourceColumn, suspects: Suspects) -> dict[str, pl.Expr]:
    """For each sign of stray text, whether a row shows it."""
    cell = column.cells.str.strip_chars()
    is_suspect = column.cells.is_in(suspects.cells)
    columns = list(column.table.schema)
    signs = {}
    token_name = column.tokens.roles.token
    if token_name is not None and not column.table.schema[token_name].is_nested():
        token = _text_of(token_name)
        signs["echo"] = _in_one_case(cell) == _in_one_case(token)
        signs["tagged echo"] = cell.str.extract(r"(?s)^[BIELSU]-(.+)") == token
        if columns.index(token_name) > columns.index(column.name):  # then a row that lost a label has its token there
            signs["no token"] = token == ""
    for number, name in enumerate(neighbours(column.tokens)):
        other_cell = _text_of(name)
        signs[f"label in {number}"] = other_cell.is_in(suspects.labels) & ~(is_suspect & (other_cell == cell))
        signs[f"text in {number}"] = other_cell != ""
    return signs


def neighbours(tokens: Tokens) -> list[str]:
    """The text columns into which a label may have moved: those next to a label column, and the tokens'."""
    schema, roles = tokens.table.schema, tokens.roles
    columns = list(schema)
    label_columns = [name for name in (roles.annotation, roles.prediction) if name is not None]
    near = [] if roles.token is None else [roles.token]
    for name in label_columns:
        place = columns.index(name)
        near += columns[max(place - 1, 0) : place + 2]
    return [name for name in dict.fromkeys(near) if name not in label_columns and schema[name] in _TEXT_TYPES]


def _text_of(name: str) -> pl.Expr:
    return as_text(pl.selectors.by_name(name).as_expr()).str.strip_chars()


def _in_one_case(text: pl.Expr) -> pl.Expr:
    """By way of capitals, so that `Straße` is `STRASSE`."""
    return text.str.to_uppercase().str.to_lowercase()


def _untagged_words(suspects: Suspects) -> list[str]:
    """The suspects that have no tag, if the column's labels have tags."""
    rows = suspects.rows
    tagged = {cell for cell in rows if _BIO_TAG.match(cell.strip())}
    untagged = {cell for cell in rows if not is_outside(cell) and not readings(cell.strip())}
    plain_labels = [cell for cell in untagged.difference(suspects.cells) if cell.strip()[:1].isalpha()]
    tagged_rows = sum(rows[cell] for cell in tagged)
    if not tagged or tagged_rows < sum(rows[cell] for cell in plain_labels):
        return []
    tagged_labels = {reading.label for cell in tagged for reading in readings(cell.strip())}
    words = sorted(cell for cell in untagged.intersection(suspects.cells) if cell.strip() not in tagged_labels)
    # A name that only looks tagged, such as B_CELL, doesn't make a column of a team's plain labels a tagged one.
    if not _has_sure_tag(tagged, suspects.cells) and tagged_rows < sum(rows[word] for word in words):
        return []
    return words


def _has_sure_tag(tagged: Collection[str], unknown: Collection[str]) -> bool:
    """A tag on a known label, or `B-DRUG` beside `I-DRUG`."""
    labels = {cell[1:] for cell in tagged}
    return len(labels) < len(tagged) or not set(unknown).issuperset(tagged)


_BATCH_ROWS = 100_000
_REACH = 2_000  # tokens of a document, on each side of the label
_REACH_WITHOUT_IDS = 200


def label_uses(tokens: Tokens, suspects: Mapping[str, Collection[str]]) -> dict[str, LabelUses]:
    """For each role's `suspects`. The table is read only until each has enough documents, and a use's place is its row.

    With no ids, each run of a label stands for a document, whose text is the tokens around it.
    """
    uses = {role: LabelUses() for role in ("annotation", "prediction")}
    wanted = {role: list(cells) for role, cells in suspects.items()}
    document = _document_column(tokens)
    with reading(tokens.table.name):
        for rows, start, end in _overlapping(_batches(tokens, document, list(wanted))):
            for role, cells in wanted.items():
                for cell, first, last, marked in _first_runs(rows[start:end], role, cells, document is not None).rows():
                    if not uses[role].has_enough(cell):
                        text = _text_around(rows, first, last, _REACH if document else _REACH_WITHOUT_IDS)
                        uses[role].add(cell, text if document else first, Use(text, marked, first))
                wanted[role] = [cell for cell in cells if not uses[role].has_enough(cell)]
            if not any(wanted.values()):
                break
    return uses


def place_of_row(table: Table, row: int) -> int | None:
    """Where the file has the row of this number, from 0."""
    place: int | None = collect(table.frame.select(PLACE).slice(row, 1), table.name).item()
    return place


def _document_column(tokens: Tokens) -> str | None:
    documents = (name for name in tokens.table.schema if column_key(name) in DOCUMENT_COLUMNS)
    return next(documents, tokens.roles.sentence)


def _batches(tokens: Tokens, document: str | None, roles: list[str]) -> Iterator[pl.DataFrame]:
    names = {role: getattr(tokens.roles, role) for role in ("token", *roles)}
    columns = {role: as_text(pl.selectors.by_name(name).as_expr()) for role, name in names.items()}
    ids = pl.lit(0) if document is None else id_cells(document, tokens.table.schema).forward_fill()
    rows = tokens.table.frame.select(**columns, document=ids).with_row_index("row")
    return rows.collect_batches(chunk_size=_BATCH_ROWS, engine="streaming")


def _overlapping(batches: Iterator[pl.DataFrame]) -> Iterator[tuple[pl.DataFrame, int, int]]:
    """Each batch behind the end of the one before, and which of those rows to look at now. The last ones must wait."""
    rows, start = None, 0
    for batch in batches:
        rows = batch if rows is None else pl.concat([rows, batch])
        end = max(rows.height - _REACH, start)
        yield rows, start, end
        kept_from = max(end - _REACH, 0)
        rows, start = rows.slice(kept_from), end - kept_from
    if rows is not None:
        yield rows, start, rows.height


def _first_runs(rows: pl.DataFrame, role: str, cells: list[str], has_ids: bool) -> pl.DataFrame:
    """For the first documents of each cell: the cell, its first and last row there, and the tokens that have it."""
    found = rows.filter(pl.col(role).is_in(cells))
    run = pl.col("row").diff().ne_missing(1).cum_sum()
    documents = found.group_by(role, key="document" if has_ids else run, maintain_order=True)
    runs = documents.agg(first=pl.col("row").min(), last=pl.col("row").max(), marked=pl.col("token").str.join(" "))
    return runs.filter(pl.int_range(pl.len()).over(role) < MOST_DOCUMENTS).drop("key")


def _text_around(rows: pl.DataFrame, first: int, last: int, reach: int) -> str:
    """The tokens of the document of row `first`, as far as they are near the rows from there to `last`."""
    first, last = first - rows["row"][0], last - rows["row"][0]
    near = rows[max(first - reach, 0) : last + reach + 1]
    text: str = near["token"].filter(near["document"].eq_missing(rows["document"][first])).str.join(" ").item()
    return text
