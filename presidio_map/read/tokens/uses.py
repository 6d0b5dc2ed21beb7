"""The first documents in which each unknown label of a table is used, for `copied_text` to judge."""

from collections.abc import Collection, Iterator, Mapping

import polars as pl

from presidio_map.read.columns import column_key
from presidio_map.read.copied_text import MOST_DOCUMENTS, LabelUses, Use
from presidio_map.read.dataset import id_cells
from presidio_map.read.failures import collect, reading
from presidio_map.read.labels import as_text
from presidio_map.read.table import DOCUMENT_COLUMNS, PLACE, Table
from presidio_map.read.tokens.model import Tokens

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
