"""A model's mistakes as one table, and the order in which to show them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map._util.phrases import plural
from presidio_map.scoring.settings import Method, MistakeKind
from presidio_map.spans import LETTER
from presidio_map.spans.ranges import Array

COLUMNS = ("kind", "gold", "predicted", "text", "count", "tokens", "sentence_id", "before", "after")
KINDS = pl.Enum([kind.value for kind in MistakeKind])
_NOUNS = {MistakeKind.MISS: "miss", MistakeKind.FALSE_ALARM: "false alarm", MistakeKind.CONFUSION: "confusion"}
_REDACTION_NOUNS = {MistakeKind.MISS: "leak", MistakeKind.FALSE_ALARM: "needless mask"}
_WAY = ("kind", "gold", "predicted")  # to be wrong
_IS_MISS = pl.col("kind") == MistakeKind.MISS.value
_HAS_WORD = pl.col("text").str.contains(LETTER)


@dataclass(frozen=True)
class Against:
    """An older model, and how many of its mistakes the new one no longer makes."""

    model: str
    fixed: Mapping[MistakeKind, int]


@dataclass(frozen=True)
class MistakeGroup:
    """The mistakes that are wrong in one way. `examples` has the first row of each text that is to be shown."""

    kind: MistakeKind
    gold: str
    predicted: str
    mistakes: int
    tokens: int
    highest_count: int
    examples: pl.DataFrame
    other_texts: int


@dataclass(frozen=True)
class Mistakes:
    """`rows` has a row for each mistake, with COLUMNS. With `against`, only those that the older model didn't make.

    `count` is how often that text is mistaken in that way. The commonest come first, each in file order, but texts
    with no letter or digit come last. Under redaction, a miss is a leak and a false alarm is a needless mask.
    """

    model: str
    method: Method
    rows: pl.DataFrame
    against: Against | None = None

    def to_frame(self) -> pl.DataFrame:
        """The rows with plain strings. In `rows` the kinds and entities are enums."""
        return self.rows.cast(dict.fromkeys(_WAY, pl.String))

    @property
    def totals(self) -> dict[MistakeKind, int]:
        return count_kinds(self.rows)

    def by_kind(self, counts: Mapping[MistakeKind, int], adjective: str = "") -> str:
        """Such as "2 misses, 1 false alarm"."""
        nouns = _REDACTION_NOUNS if self.method.redaction else _NOUNS
        return ", ".join(plural(number, adjective + nouns[kind]) for kind, number in counts.items() if number)

    @property
    def fixed_sentence(self) -> str:
        assert self.against is not None
        return f"Fixed since {self.against.model}: {self.by_kind(self.against.fixed) or 'nothing'}."

    def limited(self, limit: int | None) -> pl.DataFrame:
        """The rows of the first `limit` texts of each way to be wrong. 0 and None mean all."""
        if not limit or self.rows.is_empty():
            return self.rows
        return self.rows.filter(pl.col("text").rle_id().over(_WAY) < limit)

    def groups(self, limit: int) -> Iterator[MistakeGroup]:
        """The one with the most mistakes first, not counting those of mere punctuation. Leaks go before all else."""
        opens_text = pl.any_horizontal(pl.col(*_WAY, "text").ne_missing(pl.col(*_WAY, "text").shift()))
        facts = self.rows.select(*_WAY, "count", "tokens", has_word=_HAS_WORD, opens_text=opens_text)
        ways = facts.with_row_index("row").group_by(_WAY, maintain_order=True)
        sums = ways.agg(
            pl.col("has_word", "tokens").sum(),
            mistakes=pl.len(),
            highest_count=pl.col("count").max(),
            first_rows=pl.col("row").filter("opens_text"),
        )
        is_leak = _IS_MISS & self.method.redaction
        sums = sums.sort(is_leak, "has_word", "mistakes", descending=True, maintain_order=True)
        for way, first_rows in zip(sums.drop("first_rows").to_dicts(), sums["first_rows"], strict=True):
            examples = self.rows[first_rows[: limit or None]]
            yield MistakeGroup(
                kind=MistakeKind(way["kind"]),
                gold=way["gold"],
                predicted=way["predicted"],
                mistakes=way["mistakes"],
                tokens=way["tokens"],
                highest_count=way["highest_count"],
                examples=examples,
                other_texts=len(first_rows) - examples.height,
            )


def count_kinds(table: pl.DataFrame) -> dict[MistakeKind, int]:
    return {kind: int((table["kind"] == kind.value).sum()) for kind in MistakeKind}


def commonest_first(table: pl.DataFrame, misses_first: bool = False) -> pl.DataFrame:
    """`table` is in file order, and has all of COLUMNS but `count`. It is emptied, so as not to be in memory twice."""
    order, count = _order(table, misses_first)
    columns = {name: table.drop_in_place(name).gather(order) for name in table.columns}
    return pl.DataFrame(columns).with_columns(count=pl.Series(count[order], dtype=pl.Int64)).select(COLUMNS)


def _order(table: pl.DataFrame, misses_first: bool) -> tuple[Array, Array]:
    """The rows in the order to show them, and each row's count. Numbers stand for the texts, which spares memory."""
    way = table.select(pl.struct(_WAY).hash()).to_series().to_numpy()
    _, count_of_way = _repeats(way)
    first_row, count = _repeats(way ^ table["text"].hash().to_numpy())
    keys = table.select(
        is_punctuation=~_HAS_WORD,
        is_second=~_IS_MISS & misses_first,
        rarity=pl.Series(-count),
        rarity_of_way=pl.Series(-count_of_way),
        gold=pl.col("gold").to_physical(),
        predicted=pl.col("predicted").to_physical(),
        first_row=pl.Series(first_row),
    )
    last_key_first = [column.to_numpy() for column in reversed(keys.get_columns())]
    return np.lexsort(last_key_first), count


def _repeats(keys: Array) -> tuple[Array, Array]:
    """For each key, where it first occurs and how often.

    keys = [7, 3, 7]
    the distinct ones are 3 and 7, which first occur at 1 and 0
    gives [0, 1, 0] and [2, 1, 2]
    """
    _, first, distinct_index, count = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
    return first.astype(np.int32)[distinct_index], count.astype(np.int32)[distinct_index]
