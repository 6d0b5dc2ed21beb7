"""A token table, streamed as integer codes. Rows with `O` on both sides are dropped as they are read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from presidio_map.core.counts import Counts
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Cells
from presidio_map.read.dataset import WRITTEN_SENTENCE, Dataset, id_cells
from presidio_map.read.failures import reading
from presidio_map.read.tokens.as_spans import document_column
from presidio_map.scoring.settings import Method
from presidio_map.scoring.spans.arrays import Batch, CodedView, LabelledTokens, Origins, Slicer, Spans
from presidio_map.scoring.spans.rows import Rows
from presidio_map.spans.ranges import Array, Ranges
from presidio_map.spans.tags import TaggedSpans

BATCH_ROWS = 100_000
_WRITTEN_DOCUMENT = "\0document"


class TableRows(Rows):
    """A sentence is a run of rows with one sentence id and one document id. With no ids, the whole file is one.

    A row's `position` is its number plus its sentence's, which leaves a gap after each sentence.
    `frame` has the rows that aren't masked, with predictions under their threshold as `O`.
    """

    def __init__(self, dataset: Dataset, cells: Cells, method: Method) -> None:
        super().__init__(dataset, cells, method)
        frame = self._thresholded(dataset.all_rows())
        schema = frame.collect_schema()
        self.document = document_column(schema)

        # What tells sentences apart: `_sentence_key` with its empty cells filled, and `_written_ids` as in the file.
        no_id = pl.lit(0, pl.UInt32)
        self._sentence_key = pl.col("sentence_id") if dataset.has_sentences else no_id
        self._written_ids = {"sentence_id": pl.col(WRITTEN_SENTENCE) if dataset.has_sentences else no_id}
        if self.document:
            written = id_cells(self.document, schema)
            # An empty cell continues the document above, unless each record is a whole sentence.
            filled = written if dataset.table.has_sentence_rows else written.forward_fill()
            frame = frame.with_columns(filled, written.alias(_WRITTEN_DOCUMENT))
            if dataset.roles.sentence not in (None, self.document):  # sentences may be numbered afresh in each
                self._sentence_key = pl.struct(self.document, "sentence_id").alias("sentence_id")
                self._written_ids["document_id"] = pl.col(_WRITTEN_DOCUMENT)
        if dataset.is_counts and dataset.has_sentences:  # a GROUP BY leaves the rows in any order
            frame = frame.sort(self._sentence_key)
            self._written_ids = {"sentence_id": self._sentence_key.rle_id()}
        self._all_rows = frame
        self.frame = dataset.unmasked(frame.drop(WRITTEN_SENTENCE, _WRITTEN_DOCUMENT, strict=False))

    def _thresholded(self, frame: pl.LazyFrame) -> pl.LazyFrame:
        if not self.method.has_thresholds:
            return frame
        labels = {raw: cell.label for raw, cell in self.predicted.cells.items()}
        is_kept = self.thresholds.keeps(pl.col("prediction"), labels, frame.collect_schema()["score"])
        return frame.with_columns(prediction=pl.when(is_kept).then("prediction").otherwise(pl.lit(OUTSIDE)))

    @property
    def sentence(self) -> pl.Expr:
        """The sentence of each row of `frame`, numbered from 0."""
        return self._sentence_key.rle_id() if self.dataset.has_sentences else self._sentence_key

    def sentences(self) -> pl.DataFrame:
        """Two with the same tokens in any order are copies. Without tokens, none is known to be a copy."""
        name = pl.lit(None, pl.String)
        if self.document:
            name = pl.selectors.by_name(self.document).as_expr().cast(pl.String).replace("", None)
        is_text = self.dataset.has_tokens and not self.dataset.is_counts
        word = (pl.col("token") if is_text else self.sentence).cast(pl.String).fill_null("")
        tokens = self.frame.select(
            id=self._sentence_key, number=self.sentence, name=name, digest=word.hash(), length=word.str.len_bytes() + 1
        )
        sums = tokens.group_by("number").agg(pl.col("id", "name").first(), pl.col("digest", "length").sum())
        return self.dataset.collect(sums.sort("number").drop("number").with_columns(source=pl.lit(None, pl.String)))

    def counts(self) -> Counts:
        tokens = pl.col("count").sum() if self.dataset.is_counts else pl.len()
        groups = self.dataset.collect(self.frame.group_by("annotation", "prediction").agg(tokens))
        return Counts({(gold, predicted): number for gold, predicted, number in groups.iter_rows() if number})

    def batches(self, slicers: Sequence[Slicer] = ()) -> Iterator[Batch]:
        columns = {f"slice {index}": slicer.code for index, slicer in enumerate(slicers)}
        if self.dataset.is_counts:
            columns["count"] = pl.col("count")
        is_labelled = self.gold.is_labelled(pl.col("gold")) | self.predicted.is_labelled(pl.col("predicted"))
        for frame in _cut_at_gaps(self.stream(is_labelled, **columns)):
            yield TableBatch(frame, self)

    def words(self) -> Iterator[pl.DataFrame]:
        """Every row, as from `stream`, with its `token` and its `sentence_id` as written. No frame is empty."""
        token = pl.col("token") if self.dataset.has_tokens else pl.lit(None, pl.String)
        return self.stream(pl.lit(True), token=token)

    def stream(self, is_wanted: pl.Expr, **columns: pl.Expr) -> Iterator[pl.DataFrame]:
        """The wanted rows, with `position`, `sentence`, the cells' codes `gold` and `predicted`, and `columns`.

        Polars could fill and number the ids as it streams, but would then read ahead without bound.
        """
        has_masks = bool(self.dataset.masks)
        query = self._all_rows.select(
            **columns,
            **self._written_ids,
            gold=self.gold.encode(pl.col("annotation"), has_masks),
            predicted=self.predicted.encode(pl.col("prediction"), has_masks),
        )
        id_columns = list(self._written_ids)
        with reading(self.dataset.name):
            frames: Iterator[pl.DataFrame] = query.collect_batches(chunk_size=BATCH_ROWS, engine="streaming")
            frames = _with_filled_ids(frames, id_columns)  # first, as a masked row may hold its sentence's only id
            if has_masks:
                frames = (frame.filter(frame["gold"].is_not_null()) for frame in frames)
            rows_before = 0
            for frame in _with_sentence_numbers(frames, id_columns):
                wanted = frame.with_row_index("position").filter(is_wanted)
                yield wanted.with_columns(pl.col("position").cast(pl.Int64) + rows_before + pl.col("sentence"))
                rows_before += frame.height


def _with_filled_ids(frames: Iterator[pl.DataFrame], id_columns: list[str]) -> Iterator[pl.DataFrame]:
    """An empty id is that of the row above, which may be in the frame before."""
    ids_above = None
    for frame in filter(len, frames):
        ids = frame[id_columns]
        if any(column.has_nulls() for column in ids):
            with_row_above = pl.concat([ids[:1] if ids_above is None else ids_above, ids])
            ids = with_row_above.fill_null(strategy="forward")[1:]
            frame = frame.with_columns(ids)
        ids_above = ids[-1:]
        yield frame


def _with_sentence_numbers(frames: Iterator[pl.DataFrame], id_columns: list[str]) -> Iterator[pl.DataFrame]:
    """`sentence` counts how often the ids have changed."""
    differs_from_above = pl.any_horizontal(pl.all().ne_missing(pl.all().shift()))
    ids_above, sentence_above = None, 0
    for frame in filter(len, frames):
        ids = frame[id_columns]
        with_row_above = pl.concat([ids[:1] if ids_above is None else ids_above, ids])
        numbers = with_row_above.select(differs_from_above.slice(1).cum_sum() + sentence_above).to_series()
        yield frame.with_columns(sentence=numbers)
        ids_above, sentence_above = ids[-1:], numbers[-1]


def _cut_at_gaps(frames: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """The last unbroken run of rows in a frame may go on in the next, so it is held back."""
    held: list[pl.DataFrame] = []
    for frame in frames:
        before_gaps = np.flatnonzero(np.diff(frame["position"].to_numpy()) > 1)
        if before_gaps.size:
            last_run = int(before_gaps[-1]) + 1
            yield pl.concat([*held, frame[:last_run]])
            held = [frame[last_run:]]
        elif frame.height:
            held.append(frame)
    if held:
        yield pl.concat(held)


class TableBatch(Batch):
    """The labelled rows of some sentences. The line is that of their positions."""

    def __init__(self, frame: pl.DataFrame, rows: TableRows) -> None:
        codes = frame.drop("sentence_id", "document_id", strict=False)
        columns = {column.name: column.to_numpy() for column in codes}
        self._rows = rows
        self._position = columns["position"]
        self._gold_cells = columns["gold"]
        self._predicted_cells = columns["predicted"]
        self._spans: tuple[Spans, Spans] | None = None
        slices = [codes for name, codes in columns.items() if name.startswith("slice")]
        self.origins = Origins(columns["sentence"], slices, weight=columns.get("count"))

    def spans(self) -> tuple[Spans, Spans]:
        if self._spans is None:
            rows, is_apart = self._rows, np.diff(self._position, prepend=-1) != 1
            gold = self._read("gold", rows.gold.spans(self._gold_cells, is_apart))
            self._spans = gold, self._read("predicted", rows.predicted.spans(self._predicted_cells, is_apart))
        return self._spans

    def _read(self, side: str, tagged: TaggedSpans) -> Spans:
        places = Ranges(self._position[tagged.first], self._position[tagged.last] + 1)
        spans = Spans.unmapped(places, tagged.label, row=tagged.first)
        self._rows.strays[side] += len(spans) - int(np.count_nonzero(tagged.is_well_formed))
        return spans[tagged.is_well_formed] if self._rows.method.strict_tags else spans

    def tokens(self, view: CodedView) -> LabelledTokens:
        gold = self._rows.gold.label_of_cell.take(self._gold_cells)
        predicted = self._rows.predicted.label_of_cell.take(self._predicted_cells)
        return LabelledTokens(self._position, self._position + 1, gold, predicted, predicted != 0, self.origins)

    def span_openers(self, view: CodedView) -> tuple[Array, Array]:
        opens_gold, opens_predicted = np.zeros((2, len(self._position)), bool)
        gold, predicted = self.spans()
        opens_gold[gold.row] = True
        opens_predicted[predicted.row] = True
        return opens_gold, opens_predicted

    def are_neighbours(self, end: Array, start: Array) -> Array:
        return np.asarray(start <= end)

    def trimmed(self, pieces: Spans) -> Spans:
        return replace(pieces, row=np.searchsorted(self._position, pieces.start))
