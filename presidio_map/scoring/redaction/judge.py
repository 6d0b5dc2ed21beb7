"""A batch's gold spans, each judged against one model's masks."""

from __future__ import annotations

import numpy as np
import polars as pl

from presidio_map.read.spans.batch import SpanBatch
from presidio_map.scoring.redaction.gold import GoldToHide
from presidio_map.scoring.redaction.ranges import Array, DisjointRanges

HIDDEN, PARTLY_HIDDEN, MISSED = "hidden", "partly_hidden", "missed"


class JudgedBatch:
    """`batch.predicted` are the masks. One with no place in the text masks nothing."""

    def __init__(self, batch: SpanBatch, gold: GoldToHide) -> None:
        self.batch = batch
        self.gold = gold
        self._placed = batch.predicted.drop_nulls("start")
        self._masks = DisjointRanges.union(*gold.text.offsets(self._placed))
        masked_counts = gold.masked_counts(self._masks)
        self.is_hidden: Array = masked_counts == gold.required_counts
        self.is_missed: Array = masked_counts == 0

    def character_sums(self) -> pl.DataFrame:
        """A row for each of the batch's documents, with the four fields of `Masking` that count characters."""
        gold = self.gold
        documents = gold.text.documents
        character_sets = {
            "characters": gold.counted,
            "gold_characters": gold.characters,
            "masked_characters": self._masks & gold.counted,
            "masked_gold_characters": self._masks & gold.characters,
        }
        sums = {name: ranges.count_within(documents.start, documents.end) for name, ranges in character_sets.items()}
        return pl.DataFrame(sums).cast(pl.UInt32)

    def shows_more_than(self, old_masks: pl.DataFrame) -> Array:
        """Whether each gold span has a character to hide that is readable here, and lay under one of `old_masks`."""
        lifted = DisjointRanges.union(*self.gold.text.offsets(old_masks)) - self._masks
        return np.asarray(self.gold.masked_counts(lifted) > 0)

    @property
    def masked_gold(self) -> pl.DataFrame:
        """The masked stretches of the gold: the `row` of a span that opens before each, and offsets from its start."""
        stretches = self._masks & DisjointRanges.union(self.gold.start, self.gold.end)
        rows = np.searchsorted(self.gold.start, stretches.start, "right") - 1
        origins = self.gold.start[rows]
        return pl.DataFrame({"row": rows, "mask_start": stretches.start - origins, "mask_end": stretches.end - origins})

    @property
    def spans(self) -> pl.DataFrame:
        """The gold spans that must be hidden, in order, with a `state` of hidden, partly_hidden or missed."""
        states = np.select([self.is_hidden, self.is_missed], [HIDDEN, MISSED], PARTLY_HIDDEN)
        return self.gold.spans.with_columns(state=pl.Series(states, dtype=pl.String))

    @property
    def masks(self) -> pl.DataFrame:
        """`document`, `start` and `end` of the masked stretches, in order. No two of them overlap."""
        return self.gold.text.spans_of(self._masks)

    @property
    def needless_masks(self) -> pl.DataFrame:
        """The predictions that mask some ordinary text and no gold."""
        start, end = self.gold.text.offsets(self._placed)
        masks_text = self.gold.counted.count_within(start, end) > 0
        masks_gold = self.gold.characters.count_within(start, end) > 0
        return self._placed.filter(masks_text & ~masks_gold)
