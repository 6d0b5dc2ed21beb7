"""A batch's texts as one string, so that one pair of offsets places a span among all of its documents."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection

import numpy as np
import polars as pl

from presidio_map.read.spans.batch import SpanBatch
from presidio_map.scoring.redaction.ranges import Array, DisjointRanges

_ASCII = 128
_LETTER_CATEGORIES = "LNM"  # letters, digits, and the accents and vowel signs that belong to them
_LONGEST_VALUE = 1000  # characters


class JoinedText:
    """A line break stands between two documents, so that no word and no mask runs from one into the next."""

    def __init__(self, batch: SpanBatch) -> None:
        texts = batch.documents["text"].fill_null("")
        lengths = texts.str.len_chars().cast(pl.Int64).to_numpy()
        starts = np.cumsum(lengths + 1) - (lengths + 1)
        self.documents = DisjointRanges(starts, starts + lengths)
        self.string: str = texts.str.join("\n").item()
        self._first_document = batch.first
        self._code_points = np.frombuffer(self.string.encode("utf-32-le"), np.uint32)

    def document_rows(self, spans: pl.DataFrame) -> Array:
        """Each span's row among the batch's documents."""
        return np.asarray(spans["document"].to_numpy() - self._first_document)

    def offsets(self, spans: pl.DataFrame) -> tuple[Array, Array]:
        """Each span's start and end in the joined string."""
        origins = self.documents.start[self.document_rows(spans)]
        return origins + spans["start"].to_numpy(), origins + spans["end"].to_numpy()

    def spans_of(self, ranges: DisjointRanges) -> pl.DataFrame:
        """The reverse of `offsets`: `document`, `start` and `end`."""
        rows = np.searchsorted(self.documents.start, ranges.start, "right") - 1
        origins = self.documents.start[rows]
        documents = rows + self._first_document
        return pl.DataFrame({"document": documents, "start": ranges.start - origins, "end": ranges.end - origins})

    def words(self) -> DisjointRanges:
        """The runs of letters and digits."""
        code_points = self._code_points
        beyond_ascii = np.unique(code_points[code_points >= _ASCII]).tolist()
        candidates = [*range(_ASCII), *beyond_ascii]
        is_letter = np.zeros(candidates[-1] + 1, bool)
        is_letter[candidates] = [unicodedata.category(chr(code))[0] in _LETTER_CATEGORIES for code in candidates]
        return DisjointRanges.where(is_letter.take(code_points))

    def spaces(self) -> DisjointRanges:
        return DisjointRanges.where(self._code_points == ord(" "))

    def is_one_of(self, ranges: DisjointRanges, words: Collection[str]) -> Array:
        """Whether each range spells one of these lower-case words, in any case."""
        longest = max(map(len, words), default=0)
        short = np.flatnonzero(ranges.end - ranges.start <= longest)
        places = zip(ranges.start[short].tolist(), ranges.end[short].tolist(), strict=True)
        is_listed = np.zeros(len(ranges), bool)
        is_listed[short] = [self.string[start:end].casefold() in words for start, end in places]
        return is_listed

    def fingerprints(self, start: Array, end: Array) -> Array:
        """A number for each span, equal where two have the same text in any case."""
        places = zip(start.tolist(), end.tolist(), strict=True)
        return np.array([self._fingerprint(low, high) for low, high in places], np.int64)

    def _fingerprint(self, start: int, end: int) -> int:
        """A very long span goes by its length and its two ends, so that many which overlap take no longer."""
        if end - start <= 2 * _LONGEST_VALUE:
            return hash(self.string[start:end].casefold())
        ends = self.string[start : start + _LONGEST_VALUE] + self.string[end - _LONGEST_VALUE : end]
        return hash((end - start, ends.casefold()))
