"""What takes a query of its own on the rows: a column's values, leaks by document, and pairs above a confidence."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

import polars as pl

from presidio_map._util.phrases import listed
from presidio_map.core.lock import Pairs
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import View
from presidio_map.errors import InputError
from presidio_map.read.columns import named
from presidio_map.read.labels import as_text
from presidio_map.read.limits import MAX_LABEL_LENGTH, MAX_LABELS
from presidio_map.scoring.figures import Leaks, ratio
from presidio_map.scoring.spans.batches import Rows

_SAMPLE_ROWS = 10_000


@dataclass(frozen=True)
class Slicer:
    """A column's values in order, and an expression for each row's place among them."""

    values: list[str]
    code: pl.Expr


def slicer(rows: Rows, asked: str) -> Slicer:
    results, schema = rows.results, rows.frame.collect_schema()
    # Some columns have taken their role's name by now.
    columns = {name: name for name in schema} | {
        own: role for role, own in vars(results.roles).items() if own and own not in schema and role in schema
    }
    found = named(asked, columns)
    if len(found) != 1:
        others = listed(name for name in schema if name not in ("annotation", "prediction", "token"))
        fix = f"Give --by entity, label, document or a column{f': {others}' if others else ''}."
        raise InputError(f"has no column `{asked}` to slice by", fix, file=results.name)
    name, fix = columns[found[0]], "Slice by a column with a few short values, such as a language or a source."
    if schema[name].is_nested():
        raise InputError(f"`{asked}` has lists or records in its cells", fix, file=results.name)
    cells = as_text(pl.selectors.by_name(name).as_expr())
    if name == "token" or _holds_text(rows, cells):
        raise InputError(f"`{asked}` holds the text itself, which score never shows", fix, file=results.name)
    for part in (rows.frame.head(_SAMPLE_ROWS), rows.frame):  # a column of ids is refused before it fills the memory
        values = results.collect(part.select(cells.unique().head(MAX_LABELS + 1))).to_series().sort().to_list()
        if len(values) > MAX_LABELS or max(map(len, values)) > MAX_LABEL_LENGTH:
            cause = f"`{asked}` is past the limit of {MAX_LABELS:,} values of {MAX_LABEL_LENGTH} characters"
            raise InputError(cause, fix, file=results.name)
    values.sort(key=lambda value: value.zfill(20) if value.isdecimal() else value)
    return Slicer(values, cells.cast(pl.Enum(values), strict=False).to_physical())  # masked rows may have others


def _holds_text(rows: Rows, cells: pl.Expr) -> bool:
    if not rows.results.has_tokens:
        return False
    piece = pl.col("token").str.strip_chars_start("#Ġ▁").str.to_lowercase()  # as subword tokenizers spell them
    quotes = (cells.str.to_lowercase().str.contains(piece, literal=True) & (piece != "")).mean() > 0.7
    query = rows.frame.head(_SAMPLE_ROWS).select(quotes & (pl.col("token").n_unique() > 1))
    return bool(rows.results.collect(query).item())


def leaks(rows: Rows, view: View) -> Leaks:
    """A document is what a column such as `doc_id` names, and with no such column a sentence."""
    results, own = rows.results, rows.document
    if own is None and not results.has_sentences:
        cause = "has no column that tells documents apart, which --by document needs"
        raise InputError(cause, "Name one with --sentence-column.", file=results.name)
    personal = [raw for raw, cell in rows.gold.cells.items() if view.gold[cell.label] not in (None, OUTSIDE)]
    blank = [raw for raw, cell in rows.predicted.cells.items() if cell.label == OUTSIDE]
    is_gold = pl.col("annotation").is_in(personal) & (pl.col("count") > 0 if results.is_counts else True)
    marks = rows.frame.select(
        document=pl.col(own) if own else rows.sentence,
        gold=is_gold,
        leak=is_gold & pl.col("prediction").is_in(blank),
    )
    query = marks.group_by("document").agg(pl.all().any()).select(pl.len(), pl.col("gold", "leak").sum())
    total, with_gold, leaking = results.collect(query).row(0)
    return Leaks(total, with_gold, leaking, ratio(leaking, total))


def recount(rows: Rows) -> Pairs:
    """The untagged pairs, once predictions under the confidence threshold are `O`."""
    pairs: Counter[tuple[str, str]] = Counter()
    groups = rows.results.collect(rows.frame.group_by("annotation", "prediction").agg(rows.weight))
    for gold, predicted, tokens in groups.iter_rows():
        if tokens:
            pairs[rows.gold.cells[gold].label, rows.predicted.cells[predicted].label] += tokens
    return pairs
