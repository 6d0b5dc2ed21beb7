"""Predictions that name each token by its document and its number there, as a submission to Kaggle does.

row_id,document,token,label
0,7,2,B-NAME_STUDENT         <- the third token of the document 7. A token with no row is O.
"""

from dataclasses import replace

import polars as pl

from presidio_map.core.tags import OUTSIDE
from presidio_map.read.columns import Roles, named
from presidio_map.read.failures import collect
from presidio_map.read.labels import as_text
from presidio_map.read.table import PLACE, SAMPLE_ROWS
from presidio_map.read.tokens.model import Tokens

_KEYS = ["document", "number"]
_FIX = "Give each row the id of one of the gold's documents, and the number of a token there, from 0."


def has_numbered_tokens(gold: Tokens, model: Tokens) -> bool:
    """Whether the model's tokens are all numbers where the gold's aren't, and both files name the documents."""
    if gold.roles.token is None or model.roles.token is None or _gold_documents(gold, model) is None:
        return False
    return _starts_with_numbers(model) and not _starts_with_numbers(gold)


def with_every_token(gold: Tokens, model: Tokens) -> Tokens:
    """The model's table with a row for each of the gold's. A token that it names has the place of that row."""
    roles, table = model.roles, model.table
    assert roles.sentence is not None and roles.token is not None and roles.prediction is not None
    kept = [name for name in (roles.prediction, roles.score) if name is not None]
    number = as_text(pl.col(roles.token)).str.strip_chars().cast(pl.Int64, strict=False)
    columns = {f"own {name}": pl.col(name) for name in kept}
    rows = collect(table.frame.select(PLACE, document=_ids(roles.sentence), number=number, **columns), table.name)

    documents = gold.table.frame.select(token=gold.roles.token, document=_ids(_gold_documents(gold, model) or ""))
    _refuse_odd_rows(model, rows, collect(documents.group_by("document").len(), gold.table.name), gold.table.name)
    every_token = documents.with_columns(number=pl.int_range(pl.len()).over("document"))
    joined = every_token.join(rows.lazy(), on=_KEYS, how="left", maintain_order="left")
    own = {name: pl.col(f"own {name}") for name in kept}
    has_no_row = pl.col(PLACE).is_null()
    own[roles.prediction] = pl.when(has_no_row).then(pl.lit(OUTSIDE)).otherwise(as_text(own[roles.prediction]))
    frame = joined.select(pl.col("token").alias(roles.token), pl.col(PLACE).fill_null(0), **own)
    table = replace(table, frame=frame, format=f"{table.format} that names tokens by their numbers")
    return Tokens(table, Roles(prediction=roles.prediction, token=roles.token, score=roles.score))


def _gold_documents(gold: Tokens, model: Tokens) -> str | None:
    """The gold's column of the ids that the model's rows have."""
    if model.roles.sentence is None:
        return None
    return next(iter(named(model.roles.sentence, gold.table.schema)), None)


def _starts_with_numbers(tokens: Tokens) -> bool:
    assert tokens.roles.token is not None
    is_number = as_text(pl.col(tokens.roles.token)).str.contains(r"^\s*\d+\s*$")
    return bool(collect(tokens.table.frame.head(SAMPLE_ROWS).select(is_number.all()), tokens.table.name).item())


def _ids(name: str) -> pl.Expr:
    return as_text(pl.col(name).forward_fill()).str.strip_chars()


def _refuse_odd_rows(model: Tokens, rows: pl.DataFrame, lengths: pl.DataFrame, gold_name: str) -> None:
    rows = rows.join(lengths, on="document", how="left", maintain_order="left")
    is_in_range = pl.col("number").is_between(0, pl.col("len"), closed="left").fill_null(False)
    faults = {
        f"names a document that {gold_name} lacks": (pl.col("len").is_null(), _FIX),
        f"names a token that its document in {gold_name} lacks": (~is_in_range, _FIX),
        "names a token for the second time": (~pl.struct(_KEYS).is_first_distinct(), "Keep one row for each token."),
    }
    for cause, (is_odd, fix) in faults.items():
        odd = rows.filter(is_odd)
        if odd.height:
            raise model.table.error(cause, fix, odd[PLACE][0])
