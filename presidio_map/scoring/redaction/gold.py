"""What must be hidden in a batch. It depends on no model, so any number of masks can be judged against it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from presidio_map.read.spans.batch import SpanBatch
from presidio_map.scoring.redaction.excused import ExcusedLabels
from presidio_map.scoring.redaction.forgiven import Forgiven
from presidio_map.scoring.redaction.ranges import Array, DisjointRanges
from presidio_map.scoring.redaction.text import JoinedText

ENTITY_ID = "entity_id"


@dataclass(frozen=True)
class Rules:
    """What needs no hiding, and what isn't counted.

    Attributes:
        forgiven: The words that may stay readable.
        excused: The gold labels that the user mapped to `O` or to null.
        counts_spaces: False for a token table, whose spaces only stand between the tokens.
    """

    forgiven: Forgiven
    excused: ExcusedLabels
    counts_spaces: bool


@dataclass(frozen=True)
class Requirement:
    """The spans at `rows` are hidden once those of `characters` that lie within them are masked."""

    rows: Array
    characters: DisjointRanges


class GoldToHide:
    """A batch's gold spans, with the characters that each needs masked.

    Attributes:
        spans: The batch's gold in order of place, without the excused labels. A repeated span is there once.
        start: Each span's start in `text`.
        end: Each span's end in `text`.
        document_rows: Each span's row among the batch's documents.
        counted: The characters that the figures count.
        characters: Those of them that are gold.
        requirements: Every span is in just one of them.
        required_counts: How many characters each span needs masked.
    """

    def __init__(self, batch: SpanBatch, rules: Rules) -> None:
        self.text = JoinedText(batch)
        self.spans = _spans_to_hide(batch.gold, rules.excused)
        self.start, self.end = self.text.offsets(self.spans)
        self.document_rows = self.text.document_rows(self.spans)

        annotated = DisjointRanges.union(self.start, self.end)
        self.counted = self._counted(batch, rules, annotated)
        self.characters = annotated & self.counted

        self.requirements: list[Requirement] = []
        self.required_counts = np.zeros(self.spans.height, np.int64)
        words = self.text.words()
        words = words[annotated.count_within(words.start, words.end) > 0]
        unforgiven_words = words[~self._are_forgiven(words, rules.forgiven)]
        for characters in (unforgiven_words, words, self.characters):
            self._require(characters)

    def _counted(self, batch: SpanBatch, rules: Rules, annotated: DisjointRanges) -> DisjointRanges:
        counted = self.text.documents
        if rules.excused.left_out:
            left_out = batch.gold.filter(pl.col("label").is_in(rules.excused.left_out))
            counted -= DisjointRanges.union(*self.text.offsets(left_out)) - annotated
        return counted if rules.counts_spaces else counted - self.text.spaces()

    def _are_forgiven(self, words: DisjointRanges, forgiven: Forgiven) -> Array:
        """Whether each of the gold's words may stay readable, which can depend on its span's next unlisted word.

        words          Mr    Novak  Jackson  Ms
        next initial   N     none   M        none
        result         True  False  False    False
        """
        is_listed = self.text.is_one_of(words, forgiven.words)
        listed = np.flatnonzero(is_listed)
        other_starts = np.append(words.start[~is_listed], len(self.text.string))
        next_starts = other_starts[np.searchsorted(other_starts, words.end[listed])]
        # Of the spans that have opened before the word ends, the one that reaches farthest.
        opened_spans = np.searchsorted(self.start, words.end[listed], "left")
        reaches = np.maximum.accumulate(self.end)[opened_spans - 1]

        string = self.text.string
        is_forgiven = np.zeros(len(words), bool)
        for place, next_start, reach in zip(listed.tolist(), next_starts.tolist(), reaches.tolist(), strict=True):
            next_initial = string[next_start] if next_start < reach else ""
            word = string[words.start[place] : words.end[place]]
            is_forgiven[place] = forgiven.applies_to(word, next_initial)
        return is_forgiven

    def _require(self, characters: DisjointRanges) -> None:
        """Make these the requirement of each span that holds some of them, and has none so far."""
        open_rows = np.flatnonzero(self.required_counts == 0)
        counts = characters.count_within(self.start[open_rows], self.end[open_rows])
        self.required_counts[open_rows] = counts
        if counts.any():
            self.requirements.append(Requirement(open_rows[counts > 0], characters))

    def masked_counts(self, masks: DisjointRanges) -> Array:
        """How many of each span's required characters lie under these masks."""
        counts = np.zeros(self.spans.height, np.int64)
        for requirement in self.requirements:
            masked = requirement.characters & masks
            rows = requirement.rows
            counts[rows] = masked.count_within(self.start[rows], self.end[rows])
        return counts

    @cached_property
    def value_keys(self) -> Array:
        """A number for each span, which two mentions share if they have one `entity_id`, or none and the same text."""
        entity_ids = pl.repeat(None, self.spans.height, dtype=pl.String, eager=True)
        if ENTITY_ID in self.spans.columns:
            entity_ids = self.spans[ENTITY_ID].cast(pl.String).replace(["", "NaN"], None)
        keys = entity_ids.hash().reinterpret(signed=True).to_numpy(writable=True)
        without_id = np.flatnonzero(entity_ids.is_null().to_numpy())
        keys[without_id] = self.text.fingerprints(self.start[without_id], self.end[without_id])
        return keys


def _spans_to_hide(gold: pl.DataFrame, excused: ExcusedLabels) -> pl.DataFrame:
    place_and_label = ["document", "start", "end", "label"]
    is_excused = pl.col("label").is_in([*excused.ordinary, *excused.left_out])
    in_order = gold.filter(~is_excused).sort(place_and_label, maintain_order=True)
    is_new = pl.any_horizontal(pl.col(name).ne_missing(pl.col(name).shift()) for name in place_and_label)
    return in_order.filter(is_new)
