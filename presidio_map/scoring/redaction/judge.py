"""A batch's gold spans, each judged against one model's masks."""

from __future__ import annotations

import numpy as np
import polars as pl

from presidio_map.scoring.redaction.gold import GoldToHide
from presidio_map.spans.batch import SpanBatch
from presidio_map.spans.ranges import Array


class JudgedBatch:
    """`batch.predicted` are the masks. One with no place in the text masks nothing."""

    def __init__(self, batch: SpanBatch, gold: GoldToHide) -> None:
        self.batch = batch
        self.gold = gold
        self._placed = batch.predicted.drop_nulls("start")
        self.masked = gold.line.ranges(self._placed).union()
        masked_counts = gold.masked_counts(self.masked)
        self.is_hidden: Array = masked_counts == gold.required_counts
        self.is_missed: Array = masked_counts == 0

    def character_sums(self) -> pl.DataFrame:
        """For each record, the two fields of `Masking` that count masked characters."""
        gold = self.gold
        character_sets = {"masked_characters": gold.counted, "masked_gold_characters": gold.characters}
        sums = {
            name: (self.masked & ranges).count_within(gold.line.documents) for name, ranges in character_sets.items()
        }
        return pl.DataFrame(sums).cast(pl.UInt32)

    def shows_more_than(self, old_masks: pl.DataFrame) -> Array:
        """Whether each gold span has a character to hide that is readable here, and lay under one of `old_masks`."""
        lifted = self.gold.line.ranges(old_masks).union() - self.masked
        return np.asarray(self.gold.masked_counts(lifted) > 0)

    @property
    def masked_gold(self) -> pl.DataFrame:
        """The masked stretches of the gold: the `row` of a span that opens before each, and offsets from its start."""
        stretches = self.masked & self.gold.ranges.union()
        rows = np.searchsorted(self.gold.ranges.start, stretches.start, "right") - 1
        origins = self.gold.ranges.start[rows]
        return pl.DataFrame({"row": rows, "mask_start": stretches.start - origins, "mask_end": stretches.end - origins})

    @property
    def masks(self) -> pl.DataFrame:
        """`document`, `start` and `end` of the masked stretches, in order. No two of them overlap."""
        return self.gold.line.spans(self.masked)

    @property
    def needless_masks(self) -> pl.DataFrame:
        """The predictions that mask some ordinary text and no gold."""
        ranges = self.gold.line.ranges(self._placed)
        masks_text = self.gold.counted.count_within(ranges) > 0
        masks_gold = self.gold.characters.count_within(ranges) > 0
        return self._placed.filter(masks_text & ~masks_gold)
