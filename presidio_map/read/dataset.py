"""One model's results, whatever form they came in."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import polars as pl

from presidio_map._util.caller import option
from presidio_map.core.counts import Contests, Counts, Targets
from presidio_map.errors import InputError
from presidio_map.read.columns import NO_SCORE, Roles
from presidio_map.read.failures import collect
from presidio_map.read.labels import LabelColumn, unnamed_ids
from presidio_map.read.spans.documents import Documents
from presidio_map.read.spans.reviews import Review
from presidio_map.read.table import PLACE, Origin, Table
from presidio_map.spans.batch import SpanBatch
from presidio_map.spans.tokens import count_tokens

WRITTEN_SENTENCE = "\0sentence"


def id_cells(name: str, schema: Mapping[str, pl.DataType]) -> pl.Expr:
    """A column of ids, with null for an empty cell. pandas writes NaN there, as it turns the ids into floats."""
    cells = pl.selectors.by_name(name).as_expr()
    return cells.fill_nan(None) if schema[name].is_float() else cells


@dataclass(frozen=True)
class Dataset:
    """A file that has been read once, checked and counted, and whose rows can be read again.

    `pairs` counts each raw (gold cell, predicted cell), sorted: tags are still on, an empty cell is "", class ids are
    names, and masked rows are left out. For span input, `contests` has the rivals of each token: see `Counts`.

    `summary` says in one line what the file was taken for, and `remarks` what else its user should know. `warnings`
    are signs that its scores may be wrong. None of the three repeats `name`.

    Run queries on `rows()` through `collect()`, or inside `failures.reading(dataset.name)`.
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
    contests: Contests | None = None
    warnings: Sequence[str] = ()

    @classmethod
    def of_spans(cls, origin: Origin, documents: Documents, counts: Counts, summary: str) -> Dataset:
        score_column = "score" if documents.has_scores else None
        return cls(
            pairs=counts.pairs,
            contests=counts.contests,
            summary=summary,
            remarks=[],
            table=Table(origin.name, origin.format, documents.tokens(), has_lines=origin.has_lines),
            roles=Roles("annotation", "prediction", "sentence_id", "token", score_column),
            gold=LabelColumn("annotation"),
            predicted=LabelColumn("prediction"),
            documents=documents,
        )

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

    @property
    def document_fields(self) -> Mapping[str, pl.DataType]:
        """The columns of a batch's `documents` that one can slice by: `id` and the records' own. Empty for tokens."""
        return {} if self.documents is None else self.documents.document_fields

    @property
    def gold_fields(self) -> Mapping[str, pl.DataType]:
        """The gold spans' own columns in a batch, such as `entity_id`. Empty for tokens."""
        return {} if self.documents is None else self.documents.gold_fields

    @property
    def offset_unit(self) -> str:
        """What the predictions' offsets were found to count, if they have any."""
        return self.documents.written.predicted.unit if self.documents and self.documents.written else ""

    @property
    def review(self) -> Review:
        return Review() if self.documents is None else self.documents.review

    def collect(self, query: pl.LazyFrame) -> pl.DataFrame:
        """Run a query in the streaming engine; a failure is an InputError that holds no token text."""
        return collect(query, self.name)

    def rows(self) -> pl.LazyFrame:
        """The rows in file order, without masked ones.

        `annotation` and `prediction` are strings, spelled as in `pairs` and never null. Where the file has them there
        are `sentence_id` (of any type; an empty cell continues the sentence above), `token` (string), `score` (float),
        `count` (integer), `start` and `end` (span input), and its other columns under their own names.
        """
        return self.unmasked(self.all_rows().drop(WRITTEN_SENTENCE, strict=False))

    def all_rows(self) -> pl.LazyFrame:
        """As `rows()`, with the masked ones, and with the sentence ids before they are filled in `WRITTEN_SENTENCE`."""
        columns = {"annotation": self.gold.raw, "prediction": self.predicted.raw}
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
        # A document's id keeps its own name too, so that one can slice by that name.
        used = {*vars(self.roles).values(), PLACE} - {self.roles.sentence, None}
        replaced = [name for name in used if name not in columns]
        frame = self.table.frame if self.documents is None else self.documents.tokens()
        return frame.with_columns(**columns).drop(replaced)

    def unmasked(self, rows: pl.LazyFrame) -> pl.LazyFrame:
        return rows.filter(~pl.col("annotation").is_in(self.masks)) if self.masks else rows

    def settled(self, targets: Targets) -> Dataset:
        """With each token's labels chosen under a mapping, where spans overlap. A token table has no such choice."""
        if self.documents is None:
            return self
        documents = replace(self.documents, targets=targets)
        return replace(self, documents=documents, table=replace(self.table, frame=documents.tokens()))

    def span_batches(self) -> Iterator[SpanBatch]:
        """The documents of span input, a batch at a time. Calling this again parses nothing anew."""
        return self._span_documents().batches()

    def with_predictions(self, predicted: pl.DataFrame, name: str, seconds: pl.Series | None = None) -> Dataset:
        """Another model on the same documents and gold. `predicted` is as in a batch, but for the whole file.

        `seconds` has that model's time for each document.
        """

        documents = self._span_documents().with_predictions(predicted, seconds)
        origin = Origin(name, self.table.format, has_lines=self.table.has_lines)
        return Dataset.of_spans(origin, documents, count_tokens(documents.batches()), summary="character spans")

    def check_scores(self) -> None:
        """Refuse a file whose scores can't be held against a threshold."""
        if self.roles.score is None:
            cause = f"has no scores for {option('min_score')} to go by"
            if self.is_spans:
                raise self.table.error(cause, "Save each prediction with its `score`, or leave the threshold out.")
            raise self.table.error(cause, f"Name their column with {option('score_column')}.")
        if self.table.schema[self.roles.score].is_numeric():
            return
        cells = pl.col(self.roles.score).cast(pl.String).str.strip_chars().str.to_lowercase()
        place = self.table.first(~cells.is_in(NO_SCORE) & self._score().is_null())
        if place is not None:
            raise self.table.error(f"`{self.roles.score}` is not a number", "Write scores like 0.85.", place)

    def check_masks(self, ordinary: Collection[str] = ()) -> None:
        """Refuse class ids that have no names, where every label counts as a mask: any of them may be `O`.

        `ordinary` are the gold labels that the user has mapped to `O`.
        """
        gold_ids = unnamed_ids(gold for gold, _ in self.pairs)
        is_gold_clear = not gold_ids or bool(unnamed_ids(ordinary)) or (self.is_spans and 0 not in gold_ids.values())
        options = [] if is_gold_clear else [option("gold_ids")]
        if unnamed_ids(predicted for _, predicted in self.pairs):
            options.append(option("prediction_ids"))
        if options:
            cause = "has class ids in place of labels, so nothing tells which of them means no entity"
            fix = f"Give their names with {' and '.join(options)}: a config.json, a JSON list or a name a line."
            raise InputError(cause, fix, file=self.name)

    def _span_documents(self) -> Documents:
        if self.documents is None:
            raise InputError("holds tokens, not character spans", file=self.name)
        return self.documents

    def _score(self) -> pl.Expr:
        assert self.roles.score is not None
        cells = pl.col(self.roles.score)
        if self.table.schema[self.roles.score].is_float():  # widening 32 bits would put 0.7 under 0.7
            return cells.fill_nan(None)
        text = cells.cast(pl.String).str.strip_chars().str.replace(",", ".", literal=True)
        return text.cast(pl.Float64, strict=False).fill_nan(None)
