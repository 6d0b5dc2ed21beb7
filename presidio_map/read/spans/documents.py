"""Documents and their spans as token rows. Tokens are cut a batch at a time, and never all kept."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import polars as pl

from presidio_map.read.columns import Side
from presidio_map.read.spans.batch import SpanBatch
from presidio_map.read.table import PLACE, scan_batches

if TYPE_CHECKING:
    from presidio_map.export.spans import Written

LABELS = {Side.GOLD: "annotation", Side.PREDICTED: "prediction"}
OPENS = {Side.GOLD: "\0opens gold", Side.PREDICTED: "\0opens prediction"}  # true on a span's first token
SPAN_SCHEMA = {"document": pl.Int64, "start": pl.Int64, "end": pl.Int64, "label": pl.String, "score": pl.Float64}
_BATCH_CHARACTERS = 300_000
# A word, or one other character with its marks. Space goes with the token after it, so that lengths add up to offsets.
_TOKEN = r"\s*(?:[\w&&\P{Ideographic}]+|\S[\p{M}\x{200D}]*)|\s+"


@dataclass(frozen=True)
class Settled:
    """Which spans kept their tokens, and what the tokens then count."""

    pairs: Mapping[tuple[str, str], int]
    spans: Mapping[Side, pl.DataFrame]  # with `touched` and `won`, in tokens


@dataclass(frozen=True)
class Documents:
    texts: pl.Series
    fields: pl.DataFrame  # a row a document: `sentence_id`, its place, and whatever else it has
    marked: Mapping[Side, pl.DataFrame]  # SPAN_SCHEMA, in the order of the documents
    has_scores: bool
    written: Written
    _settled: dict[float | None, Settled] = field(default_factory=dict)

    @property
    def document_fields(self) -> Mapping[str, pl.DataType]:
        return self._own_fields().schema

    @property
    def gold_fields(self) -> Mapping[str, pl.DataType]:
        return {}

    def _own_fields(self) -> pl.DataFrame:
        return self.fields.drop(PLACE, "id", "text", strict=False).rename({"sentence_id": "id"})

    def batches(self) -> Iterator[SpanBatch]:
        numbers = pl.int_range(len(self.texts), eager=True)
        documents = self._own_fields().select(
            numbers.alias("document"), "id", self.texts.alias("text"), pl.exclude("id")
        )
        for part in documents.iter_slices(5000):
            inside = pl.col("document").is_between(part["document"][0], part["document"][-1])
            gold, predicted = (spans.filter(inside) for spans in self.marked.values())
            yield SpanBatch(part, gold.drop("score"), predicted)

    def tokens(self, min_score: float | None = None, *, opens: bool = False) -> pl.LazyFrame:
        schema: dict[str, pl.DataType] = {"sentence_id": self.fields.schema["sentence_id"], "token": pl.String()}
        schema |= dict.fromkeys(LABELS.values(), pl.String()) | dict.fromkeys(("start", "end"), pl.Int64())
        schema |= {"score": pl.Float64()} if self.has_scores else {}
        schema |= self.fields.schema | (dict.fromkeys(OPENS.values(), pl.Boolean()) if opens else {})

        def batches(wanted: list[str]) -> Iterator[pl.DataFrame]:
            fields = self.fields.select(name for name in self.fields.columns if name in wanted or name == PLACE)
            for tokens, _ in self._batches(min_score):
                yield (
                    tokens.hstack(fields[tokens["document"]]).drop("document")
                    if tokens.height
                    else pl.DataFrame(schema=schema)
                )

        return scan_batches(batches, schema)

    def spans(self, min_score: float | None = None) -> tuple[pl.DataFrame, pl.DataFrame]:
        gold, predicted = (
            spans.filter(pl.col("won") > 0)
            .sort("document", "start", "end")
            .select(pl.lit(self.fields["sentence_id"]).gather(pl.col("document")), "start", "end", "label", "score")
            for spans in self.settle(min_score).spans.values()
        )
        return gold, predicted

    def settle(self, min_score: float | None = None) -> Settled:
        if min_score not in self._settled:
            counts, spans = [], []
            for tokens, settled in self._batches(min_score):
                counts.append(tokens.group_by(LABELS.values()).len())
                spans.append(settled)
            pairs = pl.concat(counts).group_by(LABELS.values()).agg(pl.col("len").cast(pl.Int64).sum())
            self._settled[min_score] = Settled(
                {(gold, predicted): number for gold, predicted, number in pairs.iter_rows()},
                {side: pl.concat(batch[side] for batch in spans) for side in LABELS},
            )
        return self._settled[min_score]

    def _batches(self, min_score: float | None) -> Iterator[tuple[pl.DataFrame, dict[Side, pl.DataFrame]]]:
        # Offsets run on through all the texts, so that one sorted search serves a whole batch.
        lengths = self.texts.str.len_chars().cast(pl.Int64)
        bases = lengths.cum_sum() - lengths
        first = 0
        for size in (bases // _BATCH_CHARACTERS).rle().struct.field("len"):
            spans = {side: _within(marked, first, first + size, bases) for side, marked in self.marked.items()}
            if min_score is not None:
                spans[Side.PREDICTED] = spans[Side.PREDICTED].filter((pl.col("score") >= min_score).fill_null(True))
            tokens = _cut(self.texts.slice(first, size), bases.slice(first, size), first, spans[Side.GOLD])
            for side in LABELS:
                spans[side], winners = _assign(tokens, spans[side])
                tokens = tokens.with_columns(
                    spans[side]["label"].gather(winners).fill_null("O").alias(LABELS[side]),
                    winners.ne_missing(winners.shift()).alias(OPENS[side]),
                    score=spans[side]["score"].gather(winners),
                )
            yield tokens.drop("from", "to"), spans
            first += size


def _within(spans: pl.DataFrame, first: int, after: int, bases: pl.Series) -> pl.DataFrame:
    low, high = spans["document"].search_sorted(pl.Series([first, after]), side="left")
    spans = spans.slice(low, high - low)
    base = bases.gather(spans["document"])
    return spans.with_columns((spans["start"] + base).alias("from"), (spans["end"] + base).alias("to"))


def _cut(texts: pl.Series, bases: pl.Series, first: int, gold: pl.DataFrame) -> pl.DataFrame:
    """Words, marks and ideographs, cut again at every gold boundary."""
    whole, origin = "".join(texts), bases[0]
    cuts = (pl.concat([bases, gold["from"], gold["to"]]).unique().sort() - origin).to_list()
    parts = pl.Series([whole[start:end] for start, end in zip(cuts, [*cuts[1:], len(whole)], strict=True)])
    pieces = parts.str.extract_all(_TOKEN).explode(empty_as_null=False)
    tokens = pl.DataFrame(
        {"token": pieces.str.strip_chars_start(), "to": pieces.str.len_chars().cast(pl.Int64).cum_sum() + origin}
    )
    tokens = tokens.filter(pl.col("token") != "").with_columns(
        (pl.col("to") - pl.col("token").str.len_chars()).alias("from")
    )
    document = bases.search_sorted(tokens["from"], side="right").cast(pl.Int64) - 1
    base = bases.gather(document)
    return tokens.with_columns(document=document + first, start=tokens["from"] - base, end=tokens["to"] - base)


def _assign(tokens: pl.DataFrame, spans: pl.DataFrame) -> tuple[pl.DataFrame, pl.Series]:
    """The spans, best first, and for each token the best that touches it: the longer, the surer, the first by name."""
    order = (pl.col("start") - pl.col("end"), -pl.col("score"), pl.col("label"), pl.col("from"))
    spans = spans.sort(order, nulls_last=True)
    low = tokens["to"].search_sorted(spans["from"], side="right").cast(pl.Int64)
    high = tokens["from"].search_sorted(spans["to"], side="left").cast(pl.Int64)
    claims = pl.DataFrame({"low": low, "high": high}).with_row_index("span")
    claims = claims.select("span", token=pl.int_ranges("low", "high")).explode("token", empty_as_null=False)
    best = claims.group_by("token").agg(pl.col("span").min())
    winners = pl.repeat(None, tokens.height, dtype=pl.UInt32, eager=True).scatter(best["token"], best["span"])
    wins = best.group_by("span").len()
    won = pl.zeros(spans.height, dtype=pl.UInt32, eager=True).scatter(wins["span"], wins["len"])
    return spans.with_columns(touched=high - low, won=won), winners
