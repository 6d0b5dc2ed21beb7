"""The one form in which spans pass from the readers to all that uses them, and the one filter on their scores."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import polars as pl

from presidio_map.spans.line import Line

GOLD_SCHEMA = pl.Schema({"document": pl.Int64, "start": pl.Int64, "end": pl.Int64, "label": pl.String})
PREDICTED_SCHEMA = pl.Schema([*GOLD_SCHEMA.items(), ("score", pl.Float64())])
DOCUMENT_COLUMNS = ("document", "id", "text")

# A file of variants has these fields: two of each record, and one of each span that says which of the original's it is.
VARIANT, SOURCE_ID, SOURCE_SPAN = "variant", "source_id", "source_span"
ORIGINAL = "original"  # the variant that is unchanged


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

    @cached_property
    def line(self) -> Line:
        return Line(self.documents["text"], self.first)

    def with_predictions(self, predicted: pl.DataFrame) -> SpanBatch:
        """With its own part of these predictions, which are sorted by `document`."""
        bounds = pl.Series([self.first, self.first + self.documents.height])
        low, high = predicted["document"].search_sorted(bounds, side="left")
        batch = replace(self, predicted=predicted[low:high])
        vars(batch).update(line=self.line)  # which is costly, and is the same
        return batch

    def above(self, thresholds: Thresholds) -> SpanBatch:
        return self.with_predictions(thresholds.kept(self.predicted)) if thresholds.drops_any else self


@dataclass(frozen=True)
class Thresholds:
    """The least score at which a prediction is kept. One with no score, or with no threshold, stays.

    `by_label` goes by the raw, untagged label, in any case if it has no entry as written. With `only_listed`, the
    other labels are dropped whatever their scores.
    """

    default: float | None = None
    by_label: Mapping[str, float | None] = field(default_factory=dict)
    only_listed: bool = False

    @property
    def drops_any(self) -> bool:
        return self.default is not None or bool(self.by_label) or self.only_listed

    def kept(self, predicted: pl.DataFrame) -> pl.DataFrame:
        labels = {label: label for label in predicted["label"].unique()}
        return predicted.filter(self.keeps(pl.col("label"), labels))

    def keeps(self, cell: pl.Expr, labels: Mapping[str, str], score_type: pl.DataType | None = None) -> pl.Expr:
        """For rows that have a `score`. `labels` has the label of each cell that occurs.

        A threshold takes the type of the scores, since a score of 0.7 in 32 bits is under the 0.7 of 64 bits.
        """
        by_label = {label.casefold(): least for label, least in self.by_label.items()}
        least = {
            own: self.by_label.get(label, by_label.get(label.casefold(), self.default)) for own, label in labels.items()
        }
        threshold = cell.replace_strict({"": None, **least}, default=None, return_dtype=pl.Float64)
        is_kept = (pl.col("score") >= threshold.cast(score_type or pl.Float64)).fill_null(True)
        if self.only_listed:
            is_kept &= cell.is_in([own for own, label in labels.items() if label in self.by_label])
        return is_kept
