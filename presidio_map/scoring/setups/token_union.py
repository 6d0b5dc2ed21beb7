"""The union of token tables, as a token table. A token has one label, so the setup's models compete for it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import polars as pl

from presidio_map.core.setups import Setup
from presidio_map.core.tags import OUTSIDE, Role
from presidio_map.errors import InputError
from presidio_map.read.dataset import Dataset
from presidio_map.read.open import read_frame
from presidio_map.read.options import ReadOptions
from presidio_map.read.tokens.as_spans import _exact_score as exact_score
from presidio_map.read.tokens.as_spans import document_column
from presidio_map.scoring.models import ModelToScore
from presidio_map.spans.batch import Thresholds

_CLAIM = "\0claim"


def token_union(setup: Setup, members: Sequence[ModelToScore], names: Mapping[str, Mapping[str, str]]) -> Dataset:
    """`names` has, by model, what each kept label is called in the union. The predictions get B- and I- tags.

    A token goes to the first model whose label is scored, and failing that to the first whose label is dropped.
    """
    first = members[0].dataset
    rows = first.rows().drop("score", strict=False)
    for member in members[1:]:
        _check_same_tokens(first, member.dataset)
    columns = [f"{_CLAIM} {number}" for number in range(len(members))]
    claims = [_claims(setup, member, names[member.name]) for member in members]
    renamed = [frame.rename({_CLAIM: column}) for frame, column in zip(claims, columns, strict=True)]

    all_claims = [pl.col(column) for column in columns]
    scored_claims = [pl.when(claim.struct["is_scored"]).then(claim) for claim in all_claims]
    rows = pl.concat([rows, *renamed], how="horizontal").with_columns(
        pl.coalesce(*scored_claims, *all_claims).alias(_CLAIM)
    )
    winner = pl.col(_CLAIM)
    rows = rows.with_columns(prediction=_tagged(winner, first, rows), score=winner.struct["score"])
    rows = rows.drop(_CLAIM, *columns)

    has_scores = any(member.dataset.has_scores for member in members)
    options = ReadOptions(
        annotation_column="annotation",
        prediction_column="prediction",
        token_column="token",
        sentence_column="sentence_id" if first.has_sentences else None,
        score_column="score" if has_scores else None,
    )
    dataset = read_frame(rows if has_scores else rows.drop("score"), options)
    table = replace(dataset.table, name=f"the setup {setup.name}", has_sentence_rows=first.table.has_sentence_rows)
    return replace(dataset, table=table, origin=None)


def _check_same_tokens(first: Dataset, other: Dataset) -> None:
    fingerprint = pl.struct(pl.int_range(pl.len()).alias("row"), "token").hash().sum()
    if first.collect(first.rows().select(fingerprint)).item() != other.collect(other.rows().select(fingerprint)).item():
        cause = f"has other tokens than {first.name}, or has them in another order"
        raise InputError(cause, "To be joined, token tables must have the same rows.", file=other.name)


def _claims(setup: Setup, member: ModelToScore, names: Mapping[str, str]) -> pl.LazyFrame:
    """For each token, what the model says of it, or null if the setup keeps nothing of that."""
    assert member.rows is not None
    source, cells = member.rows
    rows = source.results.rows()
    entities = member.mapping.view(member.name).predicted
    labels = {raw: cell.label for raw, cell in cells.predicted.items() if cell.label in names}
    beginnings = [raw for raw, cell in cells.predicted.items() if cell.role in (Role.BEGIN, Role.SINGLE)]
    endings = [raw for raw, cell in cells.predicted.items() if cell.role in (Role.END, Role.SINGLE)]

    cell = pl.col("prediction")
    label = cell.replace_strict(labels, default=None, return_dtype=pl.String)
    score = exact_score(source.results, rows.collect_schema())
    claim = pl.struct(
        model=pl.lit(member.name),
        label=label.replace(dict(names)),
        score=score,
        is_scored=label.is_in([name for name in names if entities[name] != OUTSIDE]),
        begins=cell.is_in(beginnings) | cell.is_in(endings).shift(fill_value=False),
    )
    own = setup.models[member.name]
    is_kept = label.is_not_null() & Thresholds(by_label=own or {}).keeps(cell, labels)
    return rows.with_columns(score=score).select(pl.when(is_kept).then(claim).alias(_CLAIM))


def _tagged(winner: pl.Expr, first: Dataset, rows: pl.LazyFrame) -> pl.Expr:
    must_match = [winner.struct["model"], winner.struct["label"]]
    if first.has_sentences:
        must_match.append(pl.col("sentence_id"))
    document = document_column(rows.collect_schema())
    if document:
        must_match.append(pl.col(document).forward_fill())
    changes = [values.ne_missing(values.shift()) for values in must_match]
    tag = pl.when(pl.any_horizontal(winner.struct["begins"], *changes)).then(pl.lit("B-")).otherwise(pl.lit("I-"))
    return pl.concat_str(tag, winner.struct["label"]).fill_null(OUTSIDE)
