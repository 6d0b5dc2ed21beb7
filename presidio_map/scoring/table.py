"""The one table of sums by document. Totals, slices, halves and the samples of an interval are groupings of it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from presidio_map.read.spans.reviews import Review
from presidio_map.read.tokens.as_spans import document_column
from presidio_map.scoring.bounds import COUNTED, at_most, evidence
from presidio_map.scoring.sums import ALL, DETECTION, Bounds, Masking, Part, Sums, Tally
from presidio_map.spans.batch import SOURCE_ID, VARIANT, SpanBatch
from presidio_map.spans.ranges import Array


@dataclass(frozen=True, eq=False)
class SumTable:
    """What one model did in each document.

    Attributes:
        kind: The class whose fields are added up.
        parts: What the rows can be about.
        rows: `document` and `part`, which are places in `documents` and `parts`, then a column for each field of
            `kind`. No two rows have the same document and part, and one that would be all 0 may be left out.
        documents: Each one's `id`, and the number of its `unit`, which it shares with its copies. For a setup that
            was fitted on some of them, `is_unseen` tells the others.
        review: How the gold was made.
    """

    kind: type[Tally] | type[Masking]
    parts: Sequence[Part]
    rows: pl.DataFrame
    documents: pl.DataFrame
    review: Review = field(default_factory=Review)

    @cached_property
    def place(self) -> dict[Part, int]:
        return {part: place for place, part in enumerate(self.parts)}

    @cached_property
    def total_array(self) -> Array:
        """The sums of all the documents, by part and field."""
        sums = self.rows.group_by("part").agg(pl.col(self.kind._fields).cast(pl.Int64).sum())
        totals = np.zeros((len(self.parts), len(self.kind._fields)), np.int64)
        totals[sums["part"].to_numpy()] = sums.drop("part").to_numpy()
        return totals

    def total(self, part: Part = ALL) -> Any:
        """A `Tally` or a `Masking`, as `kind` says."""
        return self.kind(*self.total_array[self.place[part]].tolist())

    def totals(self, name: str) -> dict[str, Any]:
        """For each value of one field."""
        return {value: self.total((own_field, value)) for own_field, value in self.parts if own_field == name}

    def masking_sums(self, parts: Collection[Part] = (ALL,)) -> Sums:
        """Of these parts together, for the figures of redaction."""
        return self.grouped({ALL: parts}).sums_of(ALL)

    def sums_of(self, part: Part) -> Sums:
        return Sums(masking=self.total(part), bounds=self._bounds[self.place[part]])

    @property
    def unseen(self) -> SumTable:
        """Of the documents that say something of new ones."""
        return self.only(self.documents["is_unseen"].to_numpy()) if "is_unseen" in self.documents.columns else self

    @cached_property
    def _bounds(self) -> list[Bounds]:
        """For each part. A hasty review proves nothing, and a document that the reviewer skipped counts as leaking."""
        if self.review.is_hasty:
            return [Bounds() for _ in self.parts]
        rows = self.unseen.by_unit().rows
        shares = [evidence(rows, len(self.parts), figure).at_least() for figure in COUNTED]
        bounds = [Bounds(*row) for row in pl.DataFrame(shares).fill_nan(None).iter_rows()]
        leaks = rows.filter(pl.col("documents") > 0)["leaking_documents"] > 0
        skipped = len(self.review.skipped)
        if self.total().spans:
            bounds[0] = bounds[0]._replace(leaking=at_most(int(leaks.sum()) + skipped, len(leaks) + skipped))
        return bounds

    def grouped(self, groups: Mapping[Part, Collection[Part]]) -> SumTable:
        """With new parts, each of which adds up some of the old. An old one that the table lacks adds nothing."""
        moves = {self.place[old]: new for new, olds in enumerate(groups.values()) for old in olds if old in self.place}
        rows = self.rows.filter(pl.col("part").is_in(list(moves)))
        rows = rows.with_columns(pl.col("part").replace(moves))
        return replace(self, parts=list(groups), rows=added_up(rows))

    def only(self, is_chosen: Array) -> SumTable:
        """Of some of the documents, such as one half."""
        kept_rows = self.rows.filter(is_chosen[self.rows["document"].to_numpy()])
        chosen = replace(self, rows=kept_rows, documents=self.documents.filter(is_chosen))
        return chosen.renumbered(np.cumsum(is_chosen) - 1)

    def renumbered(self, new_numbers: Array) -> SumTable:
        """With each row moved to the new number of its document."""
        numbers = pl.Series(new_numbers[self.rows["document"].to_numpy()], dtype=pl.UInt32)
        return replace(self, rows=self.rows.with_columns(document=numbers))

    def by_unit(self) -> SumTable:
        """With each unit as one document, and the rows in order of document."""
        units, new_numbers = np.unique(self.documents["unit"].to_numpy(), return_inverse=True)
        rows = self.renumbered(new_numbers).rows
        if len(units) < self.documents.height:
            rows = added_up(rows)
        return replace(self, rows=rows.sort("document"), documents=pl.DataFrame({"unit": units}))

    def gold_amounts(self) -> Array:
        """For each document."""
        rows = self.rows.filter(pl.col("part") == self.place[self.gold_part])
        amounts = rows["gold"] if self.kind is Tally else rows["hidden"] + rows["partly_hidden"] + rows["missed"]
        return np.bincount(rows["document"].to_numpy(), amounts.to_numpy(), self.documents.height)

    @property
    def gold_part(self) -> Part:
        """The part whose gold is the same for all models, at whatever level each is scored."""
        return DETECTION if self.kind is Tally else ALL


def added_up(rows: pl.DataFrame) -> pl.DataFrame:
    """With one row for each document and part."""
    return rows.group_by("document", "part").sum()


def paired(tables: Mapping[str, SumTable], noun: str) -> tuple[dict[str, SumTable], str | None]:
    """The models' tables with one order and one set of units, and how their gold differs if it then does.

    Documents pair up by their ids, or else by their order. If only one file groups them, that holds for all.
    """
    first_name, first = next(iter(tables.items()))
    in_order = {}
    for name, table in tables.items():
        differs = f"the gold of {name} differs from that of {first_name}, in {noun}"
        count = first.documents.height
        if table.documents.height != count:
            return {}, f"{differs}: {table.documents.height:,} against {count:,}"
        own_rows = paired_rows(first.documents, table.documents, ["id"]).to_numpy()
        if len(own_rows) == count:
            table = replace(table.renumbered(np.argsort(own_rows)), documents=table.documents[own_rows])
        unlike = np.count_nonzero(table.gold_amounts() != first.gold_amounts())
        if unlike:
            return {}, f"{differs}: {unlike:,} of {count:,} have another amount of annotated text"
        in_order[name] = table
    units = min((table.documents["unit"] for table in in_order.values()), key=pl.Series.n_unique)
    return {
        name: replace(table, documents=table.documents.with_columns(units)) for name, table in in_order.items()
    }, None


# A text ties two documents that are no copies if it is this much of each, unless more than so many have it.
_LARGE_SHARE = 0.25
_MOST_SHARERS = 5


def records_of(batch: SpanBatch) -> pl.DataFrame:
    """Each record's `id`, its text's `digest` and `length`, and the `name` that a field such as `doc_id` gives.

    In a file of variants, it also has its `variant` and the `source` that it was made from.
    """
    column = document_column(batch.documents.columns[1:])  # the first is the record's number
    name = pl.lit(None, pl.String)
    if column is not None:
        name = pl.selectors.by_name(column).as_expr().cast(pl.String)
    text = pl.col("text").fill_null("")
    variant = source = pl.lit(None, pl.String)
    if {VARIANT, SOURCE_ID} <= set(batch.documents.columns):
        variant, source = pl.col(VARIANT).cast(pl.String), pl.col(SOURCE_ID).cast(pl.String)
    return batch.documents.select(
        "id", name=name, digest=text.hash(), length=text.str.len_bytes(), variant=variant, source=source
    )


def paired_rows(first: pl.DataFrame, own: pl.DataFrame, keys: list[str]) -> pl.Series:
    """For each row of `first` that has one, the row of `own` with the same keys. Repeats pair up in their order."""
    if first.select(keys).equals(own.select(keys)):
        return pl.int_range(first.height, eager=True)
    repeat = pl.int_range(pl.len()).over(keys)
    numbered = own.select(*keys, repeat=repeat, row=pl.int_range(pl.len()))
    return first.select(*keys, repeat=repeat).join(numbered, [*keys, "repeat"], maintain_order="left")["row"]


def document_numbers(records: pl.DataFrame) -> Array:
    """Each record's document, numbered as they first appear. A record with no name is a document of its own.

    name        a  null  a  b
    first row   0  1     0  3
    result      0  1     0  2
    """
    row = pl.col("row")
    first_row = pl.when(pl.col("name").is_null()).then(row).otherwise(row.min().over("name"))
    ranks = records.with_row_index("row").select(first_row.rank("dense") - 1)
    return ranks.to_series().to_numpy()


def unit_numbers(records: pl.DataFrame) -> Array:
    """Each record's unit, numbered as they first appear. A unit is a document with its copies and variants.

    A stock phrase ties no documents, or a few such phrases would chain a whole corpus into one unit.

    name     a       a        b       b        c      c
    text     Hi Ada  Thanks.  Hi Eli  Thanks.  Hi Ada  Thanks.    and many more that end so
    result   0       0        1       1        0      0
    """
    texts = records.select("digest", "length", "source", document=pl.Series(document_numbers(records)))
    texts = texts.with_columns(
        content=pl.col("digest").sum().over("document"),
        is_large=pl.col("length") >= _LARGE_SHARE * pl.col("length").sum().over("document"),
    )
    texts = texts.with_columns(original=pl.col("document").min().over("content"))
    holders = texts.filter("is_large").group_by("digest").agg(pl.col("original").unique())["original"]
    ties = holders.filter(holders.list.len().is_between(2, _MOST_SHARERS))
    variants = texts.drop_nulls("source").group_by("source").agg(pl.col("original").unique())["original"]
    firsts = _first_of_tied(texts.height, [*ties.to_list(), *variants.to_list()])[texts["original"].to_numpy()]
    return np.unique(firsts, return_inverse=True)[1]


def _first_of_tied(count: int, ties: list[list[int]]) -> Array:
    """For each number below `count`, the least one that a chain of ties leads to.

    ties     [1, 3], [3, 4]
    result   0 1 2 1 1
    """
    earlier = np.arange(count)

    def first_of(number: int) -> int:
        while earlier[number] != number:
            earlier[number] = earlier[earlier[number]]
            number = earlier[number]
        return number

    for tie in ties:
        firsts = [first_of(number) for number in tie]
        earlier[firsts] = min(firsts)
    for number in sorted({number for tie in ties for number in tie}):
        earlier[number] = first_of(number)
    return earlier
