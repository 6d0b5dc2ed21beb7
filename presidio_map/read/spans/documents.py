"""A dataset's documents: as batches of spans, and as token rows for whatever needs those."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

import polars as pl

from presidio_map.core.counts import Targets
from presidio_map.read.spans.fields import LABELS, OPENS, OWN_ID
from presidio_map.read.spans.join import JoinedModel
from presidio_map.read.spans.reviews import Review
from presidio_map.read.spans.side import SideReader
from presidio_map.read.table import PLACE, scan_batches
from presidio_map.spans.batch import SpanBatch
from presidio_map.spans.tokens import TOKEN_SCHEMA, token_rows

SECONDS = "seconds"
_FOR_TOKEN_ROWS = (PLACE, OWN_ID)


@dataclass(frozen=True)
class ResultsAsRead:
    """The results file as it was read, for writing it back with other labels."""

    model: JoinedModel
    predicted: SideReader


@dataclass(frozen=True)
class Documents:
    """`stored` gives the batches, whose `documents` also have the columns that only token rows need."""

    stored: Callable[[], Iterator[SpanBatch]]
    columns: Mapping[str, pl.DataType]  # of the stored `documents`, but for `document` and `text`
    gold_fields: Mapping[str, pl.DataType]
    has_scores: bool
    written: ResultsAsRead | None  # None if the predictions came from no file
    targets: Targets | None = None  # the mapping under which a token's labels are chosen
    review: Review = field(default_factory=Review)

    @property
    def document_fields(self) -> Mapping[str, pl.DataType]:
        return {name: kind for name, kind in self.columns.items() if name not in _FOR_TOKEN_ROWS}

    def batches(self) -> Iterator[SpanBatch]:
        for batch in self.stored():
            yield replace(batch, documents=batch.documents.drop(_FOR_TOKEN_ROWS, strict=False))

    def with_predictions(self, predicted: pl.DataFrame, seconds: pl.Series | None) -> Documents:
        """The same documents and gold, with these predictions for the whole file and these times."""

        def stored() -> Iterator[SpanBatch]:
            for batch in self.stored():
                documents = batch.documents.drop(SECONDS, strict=False)
                if seconds is not None:
                    documents = documents.with_columns(seconds.slice(batch.first, documents.height).alias(SECONDS))
                yield replace(batch, documents=documents).with_predictions(predicted)

        columns = {name: kind for name, kind in self.columns.items() if name != SECONDS}
        if seconds is not None:
            columns[SECONDS] = seconds.dtype
        return Documents(stored, columns, self.gold_fields, has_scores(predicted), written=None, review=self.review)

    def tokens(self, *, opens: bool = False) -> pl.LazyFrame:
        """A token a row. They are cut a batch at a time, and never all kept."""

        own_columns = ["token", *LABELS.values(), "start", "end"]
        if self.has_scores:
            own_columns.append("score")
        renamed = {"id": "sentence_id", OWN_ID: "id"}
        sources = {renamed.get(name, name): name for name in self.columns}
        schema = {"sentence_id": self.columns["id"]}
        schema |= {name: TOKEN_SCHEMA[name] for name in own_columns}
        schema |= {name: self.columns[source] for name, source in sources.items()}
        if opens:
            schema |= {name: TOKEN_SCHEMA[name] for name in OPENS.values()}

        def batches(wanted: list[str]) -> Iterator[pl.DataFrame]:
            for batch in self.stored():
                tokens = token_rows(batch, self.targets)
                rows = tokens["document"] - batch.first
                fields = [batch.documents[sources[name]].gather(rows).alias(name) for name in wanted if name in sources]
                yield tokens.with_columns(fields)

        return scan_batches(batches, schema)


def has_scores(predicted: pl.DataFrame) -> bool:
    """A model that found nothing has no prediction that lacks a score."""
    return predicted.is_empty() or predicted["score"].count() > 0
