"""Tokens whose gold is in another file, joined by position, or by each token's document and number."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.phrases import plural
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.read.columns import Roles, column_key, named
from presidio_map.read.failures import collect
from presidio_map.read.labels import as_text
from presidio_map.read.table import DOCUMENT_COLUMNS, PLACE, SAMPLE_ROWS
from presidio_map.read.tokens.token_table import Tokens

_FIX = "Both files need the same tokens in the same order."


def join_gold(gold: Tokens, model: Tokens, by_position: bool) -> Tokens:
    """The model's table with the gold's labels, tokens and sentences, and its columns that the model's lacks.

    With `by_position`, the model may have spelled its tokens in another way.
    """
    assert gold.roles.annotation is not None
    remarks = _Comparison(gold, model).check(by_position)

    replaced = _replaced_columns(gold, model)
    own = [name for name in model.table.schema if name not in replaced]
    from_gold = {name: name for name in gold.table.schema if name not in own}
    from_gold.pop(gold.roles.annotation, None)
    roles = model.roles
    if gold.roles.token is not None:
        from_gold.pop(gold.roles.token, None)
        token = _unused(model.roles.token or gold.roles.token, {*own, *from_gold})
        from_gold[gold.roles.token] = token
        roles = replace(roles, token=token)
    if gold.roles.sentence is not None:
        roles = replace(roles, sentence=gold.roles.sentence)
    annotation = _unused("annotation", {*own, *from_gold.values()})
    from_gold[gold.roles.annotation] = annotation

    gold_columns = gold.table.frame.select(pl.col(name).alias(alias) for name, alias in from_gold.items())
    frame = pl.concat([gold_columns, model.table.frame.drop(replaced)], how="horizontal")
    first = [name for name in (roles.sentence, roles.token, annotation) if name is not None]
    table = replace(model.table, frame=frame.select(*first, pl.exclude(first)))
    return Tokens(table, replace(roles, annotation=annotation), remarks)


def _replaced_columns(gold: Tokens, model: Tokens) -> list[str]:
    """The model's columns for which the gold has its own, so that every model is scored on the same text."""
    replaced = {model.roles.annotation}
    if gold.roles.token is not None:
        replaced.add(model.roles.token)
    if gold.roles.sentence is not None:
        replaced |= {model.roles.sentence, gold.roles.sentence}
    replaced |= {name for name in gold.table.schema if column_key(name) in DOCUMENT_COLUMNS}
    if gold.roles.sentence is None:
        replaced.discard(model.roles.sentence)
    return [name for name in model.table.schema if name in replaced]


def _unused(name: str, columns: Collection[str]) -> str:
    while name in columns:
        name = f"gold_{name}"
    return name


@dataclass(frozen=True)
class _Comparison:
    """The two files side by side. Where one has ended, its columns are null."""

    gold: Tokens
    model: Tokens

    def check(self, by_position: bool) -> list[str]:
        """Refuse files that don't line up. The result is what the user should know about the join."""
        has_tokens = self._both_have("token")
        is_past_an_end = pl.col("gold").is_null() | pl.col("model").is_null()
        is_respelled = pl.col("gold token") != pl.col("model token") if has_tokens else pl.lit(False)
        is_out_of_step = self._is_out_of_step(is_respelled)
        has_other_gold = pl.lit(False)
        if self.model.roles.annotation is not None:
            has_other_gold = pl.col("gold label") != pl.col("model label")

        first_rows = self._summary(end=is_past_an_end, step=is_out_of_step, token=is_respelled, label=has_other_gold)
        lines_up = first_rows["end"] is None and first_rows["step"] is None
        if first_rows["token"] is not None and not by_position:
            fix = _FIX
            if lines_up:
                fix += f" If the model only spelled some in another way, give {option('join', 'position')}."
            raise self._mismatch(first_rows["token"], "the token differs from the gold's", fix)
        if first_rows["step"] is not None:
            raise self._mismatch(first_rows["step"], "the sentences part otherwise than the gold's", _FIX)
        if first_rows["end"] is not None:
            raise self._other_length(first_rows["end"])
        if first_rows["label"] is not None:
            cause = f"has gold of its own, in `{self.model.roles.annotation}`, which differs from the gold"
            raise self._mismatch(first_rows["label"], cause, f"Leave out {option('gold')}, or remove that column.")

        if not has_tokens:
            return [f"Joined to {self.gold.table.name} by position alone: only one of them has tokens, or none."]
        if first_rows["respelled"]:
            respelled = plural(first_rows["respelled"], "token")
            return [f"Joined to {self.gold.table.name} by position, though it spells {respelled} in another way."]
        return []

    def _both_have(self, role: str) -> bool:
        return all(getattr(side.roles, role) is not None for side in (self.gold, self.model))

    def _is_out_of_step(self, is_respelled: pl.Expr) -> pl.Expr:
        """Where the tokens agree, the model's sentences don't matter. It may have none, or cut long ones."""
        if not self._both_have("sentence"):
            return pl.lit(False)
        if self._both_have("token"):
            return is_respelled & pl.col("model starts") & ~pl.col("gold starts")
        return pl.col("model starts") != pl.col("gold starts")

    def _side_by_side(self) -> pl.LazyFrame:
        sides = [self._keys(self.gold, "gold"), self._keys(self.model, "model")]
        return pl.concat(sides, how="horizontal_extend").with_row_index("number", offset=1)

    @staticmethod
    def _keys(side: Tokens, name: str) -> pl.LazyFrame:
        keys = {name: pl.col(PLACE)}
        if side.roles.token is not None:
            keys[f"{name} token"] = as_text(pl.col(side.roles.token))
        if side.roles.sentence is not None:
            sentence = pl.col(side.roles.sentence).forward_fill()
            keys[f"{name} starts"] = sentence.ne_missing(sentence.shift())
        if side.roles.annotation is not None:
            keys[f"{name} label"] = as_text(pl.col(side.roles.annotation)).str.strip_chars().replace("", OUTSIDE)
        return side.table.frame.select(**keys)

    def _summary(self, **conditions: pl.Expr) -> dict[str, int | None]:
        """For each condition, the number of the first token that meets it. And how many tokens are `respelled`."""
        flags = self._side_by_side().select("number", **conditions)
        firsts = {name: pl.when(pl.col(name)).then(pl.col("number")).min() for name in conditions}
        query = flags.select(**firsts, respelled=pl.col("token").sum())
        return collect(query, self.model.table.name).row(0, named=True)

    def _places(self, number: int) -> tuple[int | None, int | None]:
        """Where the token of this number is, in the gold's file and in the model's."""
        query = self._side_by_side().filter(pl.col("number") == number).select("gold", "model").head(1)
        gold_place, model_place = collect(query, self.model.table.name).row(0)
        return gold_place, model_place

    def _in_gold(self, place: int | None) -> str:
        assert place is not None
        return f"{self.gold.table.name}, {self.gold.table.place(place)}"

    def _mismatch(self, number: int, cause: str, fix: str) -> InputError:
        gold_place, model_place = self._places(number)
        return self.model.table.error(f"{cause} at {self._in_gold(gold_place)} (token {number:,})", fix, model_place)

    def _other_length(self, number: int) -> InputError:
        gold_place, model_place = self._places(number)
        if gold_place is None:
            cause = f"goes on after the last of the {number - 1:,} tokens of {self.gold.table.name}"
        else:
            cause = f"ends after {plural(number - 1, 'token')}, and the gold goes on at {self._in_gold(gold_place)}"
        return self.model.table.error(cause, _FIX, model_place)


# Predictions that name each token by its document and its number there, as a submission to Kaggle does.
#
# row_id,document,token,label
# 0,7,2,B-NAME_STUDENT         <- the third token of the document 7. A token with no row is O.


_KEYS = ["document", "number"]
_NUMBERED_FIX = "Give each row the id of one of the gold's documents, and the number of a token there, from 0."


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
        f"names a document that {gold_name} lacks": (pl.col("len").is_null(), _NUMBERED_FIX),
        f"names a token that its document in {gold_name} lacks": (~is_in_range, _NUMBERED_FIX),
        "names a token for the second time": (~pl.struct(_KEYS).is_first_distinct(), "Keep one row for each token."),
    }
    for cause, (is_odd, fix) in faults.items():
        odd = rows.filter(is_odd)
        if odd.height:
            raise model.table.error(cause, fix, odd[PLACE][0])
