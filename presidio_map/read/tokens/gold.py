"""Tokens whose gold is in another file, joined by position."""

from dataclasses import replace

import polars as pl

from presidio_map._util.phrases import plural
from presidio_map.read.failures import collect
from presidio_map.read.labels import as_text
from presidio_map.read.table import PLACE
from presidio_map.read.tokens.counting import Tokens

_FIX = "Both files need the same tokens in the same order."


def join_gold(gold: Tokens, model: Tokens) -> Tokens:
    """The model's table with the gold's labels, its sentences, and its columns that the model's lacks."""
    own = model.table.schema
    taken = {name: name for name in gold.table.schema if name not in own and name != gold.roles.annotation}
    roles, dropped = model.roles, []
    if gold.roles.token is not None and roles.token is None:
        roles = replace(roles, token=taken.setdefault(gold.roles.token, _unused(gold.roles.token, own)))
    elif gold.roles.token is not None:
        taken.pop(gold.roles.token, None)
    if gold.roles.sentence is not None:
        dropped = [name for name in own if name in (roles.sentence, gold.roles.sentence)]
        roles = replace(roles, sentence=taken.setdefault(gold.roles.sentence, gold.roles.sentence))
    assert gold.roles.annotation is not None
    taken[gold.roles.annotation] = annotation = _unused("annotation", own)

    _compare(gold, model)
    columns = gold.table.frame.select(pl.col(name).alias(alias) for name, alias in taken.items())
    frame = pl.concat([columns, model.table.frame.drop(dropped)], how="horizontal")
    order = [name for name in (roles.sentence, roles.token, annotation) if name is not None]
    table = replace(model.table, frame=frame.select(*order, pl.exclude(order)))
    checked = gold.roles.token is not None and model.roles.token is not None
    remarks = (
        [] if checked else [f"Joined to {gold.table.name} by position alone: only one of them has tokens, or none."]
    )
    return Tokens(table, replace(roles, annotation=annotation), remarks)


def _unused(name: str, columns: dict[str, pl.DataType]) -> str:
    return _unused(f"gold_{name}", columns) if name in columns else name


def _compare(gold: Tokens, model: Tokens) -> None:
    has_tokens = gold.roles.token is not None and model.roles.token is not None
    has_sentences = gold.roles.sentence is not None and model.roles.sentence is not None

    def keys(side: Tokens, name: str) -> pl.LazyFrame:
        key = pl.lit(False)
        if has_tokens:
            key = as_text(pl.col(side.roles.token or ""))
        elif has_sentences:
            sentence = pl.col(side.roles.sentence or "").forward_fill()
            key = sentence.ne_missing(sentence.shift())
        return side.table.frame.select(pl.col(PLACE).alias(name), key.alias(f"{name} key"))

    both = pl.concat([keys(gold, "gold"), keys(model, "model")], how="horizontal_extend")
    differing = both.with_row_index(offset=1).filter(pl.col("gold key").ne_missing(pl.col("model key")))
    found = collect(differing.select("index", "gold", "model").head(1), model.table.name)
    if found.is_empty():
        return
    number, there, here = found.row(0)
    if there is None:
        raise model.table.error(f"goes on after the last of the {number - 1:,} tokens of {gold.table.name}", _FIX, here)
    other = f"{gold.table.name}, {gold.table.place(there)}"
    if here is None:
        raise model.table.error(f"ends after {plural(number - 1, 'token')}, and the gold goes on at {other}", _FIX)
    what = "token differs from" if has_tokens else "sentences part otherwise than"
    raise model.table.error(f"the {what} the gold's at {other} (token {number:,})", _FIX, here)
