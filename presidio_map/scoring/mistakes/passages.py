"""The text of each mistake, and the words around it. Only a batch of the file is in memory at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map.scoring.spans.offset_rows import NOT_IN_TEXT, OffsetRows, off_line
from presidio_map.scoring.spans.rows import Rows
from presidio_map.scoring.spans.table_rows import TableRows
from presidio_map.spans.batch import SpanBatch
from presidio_map.spans.ranges import Array, Ranges

PASSAGE_SCHEMA = pl.Schema(
    {"text": pl.String, "tokens": pl.Int64, "sentence_id": pl.String, "before": pl.String, "after": pl.String}
)
_MOST_CHARACTERS = 10_000_000  # of one column of a batch's passages, beyond the batch's own text
_END_SHOWN = 100  # characters at each end of a passage that is shortened


@dataclass(frozen=True)
class JoinedSentences:
    """Some sentences as one string, with each token's place in that string and the number of its sentence."""

    text: str
    tokens: Ranges
    sentence: Array

    def passages(self, places: Ranges, sentence_ids: pl.Series, context: int) -> pl.DataFrame:
        """`before`, `text` and `after` add up to a passage of whole tokens, which stays in its sentence."""
        first = np.searchsorted(self.tokens.end, places.start, side="right")
        last = np.searchsorted(self.tokens.start, places.end, side="left") - 1
        sentence = self.sentence[first]
        first_shown = np.maximum(first - context, np.searchsorted(self.sentence, sentence, side="left"))
        last_shown = np.minimum(last + context, np.searchsorted(self.sentence, sentence, side="right") - 1)
        columns = {
            "text": self._pieces(places.start, places.end),
            "tokens": last - first + 1,
            "sentence_id": sentence_ids,
            "before": self._pieces(self.tokens.start[first_shown], places.start),
            "after": self._pieces(places.end, self.tokens.end[last_shown]),
        }
        return pl.DataFrame(columns).cast(PASSAGE_SCHEMA)

    def _pieces(self, starts: Array, ends: Array) -> pl.Series:
        """Thousands of long spans over one text would repeat it until the memory is full, so those are shortened."""
        places = zip(starts.tolist(), ends.tolist(), strict=True)
        if np.sum(ends - starts) > len(self.text) + _MOST_CHARACTERS:
            return pl.Series([self._shortened(start, end) for start, end in places], dtype=pl.String)
        return pl.Series([self.text[start:end] for start, end in places], dtype=pl.String)

    def _shortened(self, start: int, end: int) -> str:
        if end - start <= 2 * _END_SHOWN:
            return self.text[start:end]
        return f"{self.text[start : start + _END_SHOWN]}…{self.text[end - _END_SHOWN : end]}"


def passages(rows: Rows, places: Ranges, context: int) -> pl.DataFrame:
    """For each place, in order of start: `text`, its number of `tokens`, `sentence_id`, `before` and `after`."""
    if isinstance(rows, TableRows):
        parts = _table_passages(rows, places, context)
    else:
        assert isinstance(rows, OffsetRows)
        parts = _document_passages(rows, places, context)
    found = pl.concat([pl.DataFrame(schema=PASSAGE_SCHEMA), *(part.shrink_to_fit() for part in parts)])
    if not rows.dataset.has_sentences:
        return found.with_columns(sentence_id=pl.lit(None, pl.String))
    return found


def _table_passages(rows: TableRows, places: Ranges, context: int) -> Iterator[pl.DataFrame]:
    """A place waits until the tokens after it have been read, and those before it are kept until then."""
    last_needed = np.maximum.accumulate(places.end) + context
    kept: list[pl.DataFrame] = []
    done = 0
    for frame in rows.words():
        window = pl.concat([*kept, frame])
        last_read = window["position"][-1]
        ready = int(np.searchsorted(last_needed, last_read, side="right"))
        if ready > done:
            yield _window_passages(window, places.start[done:ready], places.end[done:ready], context)
            done = ready
        next_start = places.start[done] if done < len(places.start) else last_read
        kept = [window.filter(pl.col("position") >= min(next_start, last_read) - context)]
    if done < len(places.start):
        yield _window_passages(kept[0], places.start[done:], places.end[done:], context)


def _window_passages(window: pl.DataFrame, start: Array, end: Array, context: int) -> pl.DataFrame:
    """Each token is given one space in front, which counts as part of it, so that an empty token has a place too."""
    words = window["token"].fill_null("")
    token_ends = (words.str.len_chars().cast(pl.Int64) + 1).cum_sum().to_numpy()
    token_starts = np.concatenate([[0], token_ends[:-1]])
    text = " " + words.str.join(" ").item()
    joined = JoinedSentences(text, Ranges(token_starts, token_ends), window["sentence"].to_numpy())

    position = window["position"].to_numpy()
    first, last = np.searchsorted(position, start), np.searchsorted(position, end) - 1
    places = Ranges(token_starts[first], token_ends[last])
    found = joined.passages(places, window["sentence_id"].gather(first), context)
    # The space in front of the text moves to the end of `before`.
    before = (pl.col("before") + " ").str.strip_prefix(" ")
    return found.with_columns(before=before, text=pl.col("text").str.strip_prefix(" "))


def batch_passages(
    batch: SpanBatch, places: pl.DataFrame, context: int, of_table: bool = False, text: str | None = None
) -> pl.DataFrame:
    """`places` has `document`, `start` and `end`. `text` may stand in for the batch's own, and is as long.

    Each run of space is shown as one space. The sentences `of_table` are split only at their plain spaces.
    """
    line = batch.line
    tokens = line.documents - line.blanks if of_table else line.tokens(line.ranges(batch.gold))
    document = np.searchsorted(line.documents.start, tokens.start, side="right")
    joined = JoinedSentences(text or line.string, tokens, document)
    found = joined.passages(line.ranges(places), _ids(batch, places), context)
    return found.with_columns(pl.col("before", "text", "after").str.replace_all(r"\s+", " "))


def _ids(batch: SpanBatch, places: pl.DataFrame) -> pl.Series:
    return batch.documents["id"].cast(pl.String).gather(places["document"] - batch.first)


def _document_passages(rows: OffsetRows, on_line: Ranges, context: int) -> Iterator[pl.DataFrame]:
    all_places = off_line(on_line)
    for batch in rows.span_batches():
        places = batch.with_predictions(all_places).predicted
        if places.height:
            placed = np.flatnonzero(places["start"].to_numpy() < NOT_IN_TEXT)
            yield _with_unplaced(batch_passages(batch, places[placed], context), placed, _ids(batch, places))


def _with_unplaced(found: pl.DataFrame, placed: Array, sentence_ids: pl.Series) -> pl.DataFrame:
    """A finding whose quote is not in the text gets an empty passage."""
    if len(placed) == len(sentence_ids):
        return found
    row_in_found = pl.repeat(None, len(sentence_ids), dtype=pl.Int64, eager=True)
    row_in_found.scatter(placed, np.arange(len(placed)))
    spread = found.select(pl.all().gather(row_in_found))
    empty_texts = pl.col("before", "text", "after").fill_null("")
    return spread.with_columns(empty_texts, pl.col("tokens").fill_null(0), sentence_id=sentence_ids)
