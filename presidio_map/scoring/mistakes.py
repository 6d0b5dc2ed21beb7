"""A model's misses, false alarms and confusions, with the words around them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import View
from presidio_map.scoring.settings import Kind, Match, Method
from presidio_map.scoring.spans.arrays import Spans, runs
from presidio_map.scoring.spans.batches import Array, Batch, Rows
from presidio_map.scoring.spans.matching import CodedView, Matcher, Matching

_SCHEMA = dict.fromkeys(("first", "last", "gold", "predicted"), pl.Int64)
_BATCH_MISTAKES = 100_000


@dataclass(frozen=True)
class Mistakes:
    """A row for each mistake: `kind`, `gold`, `predicted`, `text`, `count`, `tokens`, `sentence_id`, `before`, `after`.

    `count` is how often that text is mistaken in that way. The commonest come first, each in file order.
    """

    model: str
    method: Method
    rows: pl.DataFrame
    strays: dict[str, int]


def find_mistakes(
    rows: Rows, view: View, method: Method, kinds: list[Kind], entities: list[str], context: int
) -> Mistakes:
    """With no `kinds` or no `entities`, all of them."""
    method = replace(method, level=view.level)
    coded, matcher = CodedView(view, rows), Matcher(rows, method)
    found = [pl.DataFrame(schema=_SCHEMA)]
    for batch in rows.batches():
        if method.match is Match.TOKEN:
            parts = [_wrong_runs(batch, rows, coded, matcher)]
        else:
            parts = [*_wrong_spans(next(matcher.match(batch, [coded])))]
        row = batch.position - batch.sentence
        found += [pl.DataFrame([row[it.first], row[it.last], *sides], _SCHEMA, orient="col") for it, *sides in parts]
    gold, predicted = pl.col("gold"), pl.col("predicted")
    is_false = pl.when(gold == OUTSIDE).then(pl.lit(Kind.FALSE_ALARM.value))
    kind = is_false.when(predicted == OUTSIDE).then(pl.lit(Kind.MISS.value)).otherwise(pl.lit(Kind.CONFUSION.value))
    names = pl.col("gold", "predicted").replace_strict(dict(enumerate(coded.names)), return_dtype=pl.String)
    table = pl.concat(found).with_columns(names).with_columns(kind=kind).sort("first", "last", "gold", "predicted")
    if kinds:
        table = table.filter(pl.col("kind").is_in([it.value for it in kinds]))
    if entities:
        table = table.filter(gold.is_in(entities) | predicted.is_in(entities))
    strays = dict(matcher.reader.strays)
    return Mistakes(view.model, method, _commonest_first(_with_words(table, rows, context)), strays)


def _wrong_runs(batch: Batch, rows: Rows, coded: CodedView, matcher: Matcher) -> tuple[Spans, Array, Array]:
    """Neighbouring tokens of one span that are wrong in one way are one mistake."""
    gold, predicted = coded.gold[rows.gold.label[batch.gold]], coded.predicted[rows.predicted.label[batch.predicted]]
    opens = np.zeros(len(gold), bool)
    for spans, entities in zip(matcher.reader.read(batch), (coded.gold, coded.predicted), strict=True):
        opens[spans.first[entities[spans.label] != 0]] = True
    is_wrong = (gold != predicted) & ~coded.is_excluded[batch.gold]
    wrong = runs(batch, (gold * len(coded.names) + predicted) * is_wrong, opens)
    return wrong, gold[wrong.first], predicted[wrong.first]


def _wrong_spans(matching: Matching) -> Iterator[tuple[Spans, Array, Array]]:
    """A gold span that is not found is confused with the first prediction that agrees with it in place."""
    gold, predicted = matching.gold, matching.predicted
    is_missed, is_false = ((side.entity != 0) & ~side.is_matched for side in (gold, predicted))
    g, p = matching.pairs
    confused = is_missed[g] & (predicted.entity[p] != 0)
    g, firsts = np.unique(g[confused], return_index=True)
    p = p[confused][firsts]
    taken_for = np.zeros_like(gold.entity)
    taken_for[g], is_false[p] = predicted.entity[p], False
    yield gold.spans[is_missed], gold.entity[is_missed], taken_for[is_missed]
    yield predicted.spans[is_false], np.zeros(is_false.sum(), int), predicted.entity[is_false]


def _with_words(table: pl.DataFrame, rows: Rows, context: int) -> pl.DataFrame:
    """Only the tokens near a mistake are kept in memory."""
    row, first, last = pl.col("row"), pl.col("first"), pl.col("last")
    near = pl.int_ranges((first - context).clip(0), last + context + 1).alias("row")
    wanted = table.select(near).explode("row", empty_as_null=False).unique()
    is_joined = pl.col("start") == pl.col("end").shift() if rows.results.is_spans else pl.lit(False)
    tokens = rows.frame.select(
        sentence_id=pl.col("sentence_id").cast(pl.String) if rows.results.has_sentences else pl.lit(None, pl.String),
        sentence=rows.sentence,
        word=pl.when(is_joined).then(pl.lit("")).otherwise(pl.lit(" ")) + pl.col("token").fill_null(""),
    )
    tokens = tokens.with_row_index("row").with_columns(row.cast(pl.Int64)).join(wanted.lazy(), "row", "semi")
    words = rows.results.collect(tokens).sort("row")

    def joined(chosen: pl.Expr) -> pl.Expr:
        is_here = pl.col("sentence") == pl.col("sentence").filter(row == first).first()
        return pl.col("word").filter(chosen & is_here).str.join()

    def worded(part: pl.DataFrame) -> pl.DataFrame:
        places = part.select("first", "last", near).with_row_index().explode("row", empty_as_null=False)
        phrases = places.join(words, "row", maintain_order="left").group_by("index", maintain_order=True)
        return part.hstack(
            phrases.agg(
                pl.col("sentence_id").filter(row == first).first(),
                before=joined(row < first).str.strip_prefix(" "),
                text=joined(row.is_between(first, last)),
                after=joined(row > last),
            ).drop("index")
        )

    table = pl.concat(worded(table.slice(at, _BATCH_MISTAKES)) for at in range(0, table.height or 1, _BATCH_MISTAKES))
    # The space in front of the text goes to `before`, so that the three parts add up to the passage.
    space = pl.when(pl.col("text").str.starts_with(" ") & (pl.col("before") != "")).then(pl.lit(" "))
    before = pl.col("before") + space.fill_null("")
    return table.with_columns(before=before, text=pl.col("text").str.strip_prefix(" "), tokens=last - first + 1)


def _commonest_first(table: pl.DataFrame) -> pl.DataFrame:
    way, same = ("gold", "predicted"), ("gold", "predicted", "text")
    table = table.with_columns(count=pl.len().over(same).cast(pl.Int64))
    order = (-pl.col("count"), -pl.len().over(way).cast(pl.Int64), *way, pl.col("first").min().over(same), "text")
    columns = ("kind", "gold", "predicted", "text", "count", "tokens", "sentence_id", "before", "after")
    return table.sort(*order, maintain_order=True).select(columns)
