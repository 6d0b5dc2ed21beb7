"""The form in which character spans reach the rest of the program."""

from __future__ import annotations

from dataclasses import dataclass, replace

import polars as pl

GOLD_SCHEMA = pl.Schema({"document": pl.Int64, "start": pl.Int64, "end": pl.Int64, "label": pl.String})
PREDICTED_SCHEMA = pl.Schema([*GOLD_SCHEMA.items(), ("score", pl.Float64())])
DOCUMENT_COLUMNS = ("document", "id", "text")


@dataclass(frozen=True)
class SpanBatch:
    """Some whole documents, in the gold's order, with every span of both sides.

    Models that share a gold file get the same cuts, and all the batches of a dataset have the same columns.

    `documents` has a row a document, and is never empty:
      - `document` (Int64) counts from 0 through the file, with no gaps.
      - `id` (Int64 or String) is the record's own id if every record has a different one, and otherwise `document`.
      - `text` (String).
      - The other columns are the records' own plain fields, null where a record lacks one.

    `gold` has `document`, `start`, `end` (Int64) and `label` (String), then the spans' own plain fields, such as
    `entity_id`. `predicted` has the same four and `score` (Float64, null where there is none). Both are sorted by
    `document`, and in no promised order within one.

    Offsets are code points within the document, trimmed of space, with the end exclusive, and `start < end`. Labels are
    raw and untagged, and never O. A word's pieces are joined. Nothing is settled: nested, overlapping and repeated
    spans are all there. A finding whose quote is not in the text is a prediction with null `start` and `end`.
    """

    documents: pl.DataFrame
    gold: pl.DataFrame
    predicted: pl.DataFrame

    @property
    def first(self) -> int:
        """The number of the first document, so that `document - first` is a row of `documents`."""
        number: int = self.documents["document"][0]
        return number

    def at_least(self, min_score: float | None) -> SpanBatch:
        """Without the predictions under `min_score`. Those with no score stay."""
        if min_score is None:
            return self
        is_kept = (pl.col("score") >= min_score).fill_null(True)
        return replace(self, predicted=self.predicted.filter(is_kept))
