"""One model's results, whatever form they came in."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import polars as pl

from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.read.columns import NO_SCORE, Roles
from presidio_map.read.failures import collect
from presidio_map.read.labels import LabelColumn
from presidio_map.read.table import PLACE, Table

if TYPE_CHECKING:
    from presidio_map.read.spans.batch import SpanBatch
    from presidio_map.read.spans.documents import Documents

WRITTEN_SENTENCE = "\0sentence"


def id_cells(name: str, schema: Mapping[str, pl.DataType]) -> pl.Expr:
    """A column of ids, null where it is empty: pandas writes NaN there, as it turns the ids into floats."""
    cells = pl.selectors.by_name(name).as_expr()
    return cells.fill_nan(None) if schema[name].is_float() else cells


@dataclass(frozen=True)
class Dataset:
    """A file that has been read once, checked and counted, and whose rows can be read again.

    `pairs` counts each raw (gold cell, predicted cell), sorted: tags are still on, an empty cell is "", class ids are
    names, and masked rows are left out. A span label that lost all its tokens has a count of 0. `summary` says in one
    line what the file was taken for, and `remarks` what else its user should know; neither repeats `name`.

    Run queries on `rows()` through `collect()`, or inside `failures.reading(results.name)`.
    """

    pairs: Mapping[tuple[str, str], int]
    summary: str
    remarks: Sequence[str]
    table: Table  # a token a row, masked ones too
    roles: Roles
    gold: LabelColumn
    predicted: LabelColumn
    masks: frozenset[str] = frozenset()
    documents: Documents | None = field(default=None, repr=False)
    origin: Any = field(default=None, repr=False)  # the frame that came in, if one did

    @property
    def name(self) -> str:
        return self.table.name

    @property
    def has_sentences(self) -> bool:
        return self.roles.sentence is not None

    @property
    def has_tokens(self) -> bool:
        return self.roles.token is not None

    @property
    def has_scores(self) -> bool:
        return self.roles.score is not None

    @property
    def is_counts(self) -> bool:
        return self.roles.count is not None

    @property
    def is_spans(self) -> bool:
        return self.documents is not None

    def collect(self, query: pl.LazyFrame) -> pl.DataFrame:
        """Run a query in the streaming engine; a failure is an InputError that holds no token text."""
        return collect(query, self.name)

    def rows(self, min_score: float | None = None) -> pl.LazyFrame:
        """The rows in file order, without masked ones. Predictions under `min_score` are O; those with no score stay.

        `annotation` and `prediction` are strings, spelled as in `pairs` and never null. Where the file has them there
        are `sentence_id` (of any type; an empty cell continues the sentence above), `token` (string), `score` (float),
        `count` (integer), `start` and `end` (span input), and its other columns under their own names.
        """
        return self.unmasked(self.all_rows(min_score).drop(WRITTEN_SENTENCE, strict=False))

    def all_rows(self, min_score: float | None = None) -> pl.LazyFrame:
        """As `rows()`, with the masked ones, and with the sentence ids before they are filled in `WRITTEN_SENTENCE`."""
        if min_score is not None:
            self._check_scores()
        frame = self.table.frame if self.documents is None else self.documents.tokens(min_score)
        prediction = self.predicted.raw
        if min_score is not None:
            prediction = pl.when(self._score() < min_score).then(pl.lit(OUTSIDE)).otherwise(prediction)
        columns = {"annotation": self.gold.raw, "prediction": prediction}
        if self.roles.sentence is not None:
            written = id_cells(self.roles.sentence, self.table.schema)
            columns |= {"sentence_id": written.forward_fill(), WRITTEN_SENTENCE: written}
        if self.roles.token is not None:
            columns["token"] = pl.col(self.roles.token).cast(pl.String)
        if self.roles.score is not None:
            columns["score"] = self._score()
        if self.roles.count is not None:
            digits = pl.col(self.roles.count).cast(pl.String).str.extract(r"(\d+)")
            columns["count"] = digits.cast(pl.Int64)
        # A document's id keeps its own name too, so that it can be sliced by.
        used = {*vars(self.roles).values(), PLACE} - {self.roles.sentence}
        return frame.with_columns(**columns).drop(name for name in used if name is not None and name not in columns)

    def unmasked(self, rows: pl.LazyFrame) -> pl.LazyFrame:
        return rows.filter(~pl.col("annotation").is_in(self.masks)) if self.masks else rows

    def span_batches(self, min_score: float | None = None) -> Iterator[SpanBatch]:
        """The documents of span input, a batch at a time. It can be called again, and parses nothing anew.

        Predictions under `min_score` are left out; those with no score stay.
        """
        if self.documents is None:
            raise InputError("holds tokens, not character spans", file=self.name)
        if min_score is not None:
            self._check_scores()
        return (batch.at_least(min_score) for batch in self.documents.batches())

    @property
    def document_fields(self) -> Mapping[str, pl.DataType]:
        """The columns of a batch's `documents` that one can slice by: `id` and the records' own. Empty for tokens."""
        return {} if self.documents is None else self.documents.document_fields

    @property
    def gold_fields(self) -> Mapping[str, pl.DataType]:
        """The gold spans' own columns in a batch, such as `entity_id`. Empty for tokens."""
        return {} if self.documents is None else self.documents.gold_fields

    def spans(self, min_score: float | None = None) -> tuple[pl.DataFrame, pl.DataFrame]:
        """The gold and the predicted spans of span input: `sentence_id`, `start`, `end`, `label` and `score`.

        Offsets are trimmed code points, word pieces are joined, and spans that lost all their tokens are left out.
        """
        if self.documents is None:
            raise InputError("holds tokens, not character spans", file=self.name)
        if min_score is not None:
            self._check_scores()
        return self.documents.spans(min_score)

    def _score(self) -> pl.Expr:
        assert self.roles.score is not None
        cells = pl.col(self.roles.score)
        if self.table.schema[self.roles.score].is_float():  # widening 32 bits would put 0.7 under 0.7
            return cells.fill_nan(None)
        text = cells.cast(pl.String).str.strip_chars().str.replace(",", ".", literal=True)
        return text.cast(pl.Float64, strict=False).fill_nan(None)

    def _check_scores(self) -> None:
        if self.roles.score is None:
            raise self.table.error("has no scores for --min-score to go by", "Name their column with --score-column.")
        if not self.table.schema[self.roles.score].is_numeric():
            given = ~pl.col(self.roles.score).cast(pl.String).str.strip_chars().str.to_lowercase().is_in(NO_SCORE)
            if (place := self.table.first(given & self._score().is_null())) is not None:
                raise self.table.error(f"`{self.roles.score}` is not a number", "Write scores like 0.85.", place)
