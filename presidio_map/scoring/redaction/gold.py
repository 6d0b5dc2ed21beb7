"""What must be hidden in a batch. It depends on no model, so any number of masks can be judged against it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from presidio_map.read.spans.batch import SpanBatch
from presidio_map.scoring.redaction.forgiven import Forgiven
from presidio_map.scoring.redaction.labels import ExcusedLabels
from presidio_map.scoring.redaction.ranges import Array, DisjointRanges
from presidio_map.scoring.redaction.text import JoinedText

ENTITY_ID = "entity_id"


@dataclass(frozen=True)
class Rules:
    """What needs no hiding, and what isn't counted.

    Attributes:
        forgiven: The words that may stay readable.
        excused: The gold labels that the user mapped to `O` or to null.
        secrets: The gold labels, such as that of a password, of which every character but a space must be masked.
        counts_spaces: False for a token table, whose spaces only stand between the tokens.
    """

    forgiven: Forgiven
    excused: ExcusedLabels
    secrets: tuple[str, ...]
    counts_spaces: bool


@dataclass(frozen=True)
class Requirement:
    """The spans at `rows` need those of `characters` masked that lie from their `start` here to their end."""

    rows: Array
    start: Array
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
        requirements: A span is hidden once all those that it is in are met.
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
        if rules.secrets:
            is_secret = self.spans["label"].is_in(rules.secrets).to_numpy()
            self._require(is_secret, self.start, self.characters - self.text.spaces())
        words = self.text.words()
        words = words[annotated.count_within(words.start, words.end) > 0]
        self._require_unforgiven(self.required_counts == 0, words, rules.forgiven)
        self._require(self.required_counts == 0, self.start, words)
        self._require(self.required_counts == 0, self.start, self.characters)

    def _counted(self, batch: SpanBatch, rules: Rules, annotated: DisjointRanges) -> DisjointRanges:
        counted = self.text.documents
        if rules.excused.left_out:
            left_out = batch.gold.filter(pl.col("label").is_in(rules.excused.left_out))
            counted -= DisjointRanges.union(*self.text.offsets(left_out)) - annotated
        return counted if rules.counts_spaces else counted - self.text.spaces()

    def _require_unforgiven(self, is_open: Array, words: DisjointRanges, forgiven: Forgiven) -> None:
        """A title is forgiven for the word after it, and so not in the tail of a span that ends before that word.

        words             Kim  No  12  Elm
        is a title             yes
        span `Kim No`     needs Kim, and the No in its tail
        span of all four  needs Kim, 12 and Elm
        """
        is_listed = self.text.is_one_of(words, forgiven.words)
        other_starts = words.start[~is_listed]
        listed = np.flatnonzero(is_listed)
        string = self.text.string
        next_starts = np.append(other_starts, len(string))[np.searchsorted(other_starts, words.end[listed])]
        is_forgiven, is_title = np.zeros((2, len(words)), bool)
        for place, next_start in zip(listed.tolist(), next_starts.tolist(), strict=True):
            word = string[words.start[place] : words.end[place]]
            is_forgiven[place] = forgiven.applies_to(word, string[next_start : next_start + 1])
            is_title[place] = is_forgiven[place] and not forgiven.applies_to(word, "")

        last_other_starts = np.append(0, other_starts)[np.searchsorted(other_starts, self.end)]
        self._require(is_open, self.start, words[~is_forgiven])
        self._require(is_open, np.maximum(self.start, last_other_starts), words[is_title])

    def _require(self, is_chosen: Array, start: Array, characters: DisjointRanges) -> None:
        """Require these characters of the chosen spans, each from its `start` on."""
        rows = np.flatnonzero(is_chosen)
        counts = characters.count_within(start[rows], self.end[rows])
        self.required_counts[rows] += counts
        rows = rows[counts > 0]
        if len(rows):
            self.requirements.append(Requirement(rows, start[rows], characters))

    def masked_counts(self, masks: DisjointRanges) -> Array:
        """How many of each span's required characters lie under these masks."""
        counts = np.zeros(self.spans.height, np.int64)
        for requirement in self.requirements:
            masked = requirement.characters & masks
            counts[requirement.rows] += masked.count_within(requirement.start, self.end[requirement.rows])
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
    is_excused = pl.col("label").is_in(excused.labels)
    in_order = gold.filter(~is_excused).sort(place_and_label, maintain_order=True)
    is_new = pl.any_horizontal(pl.col(name).ne_missing(pl.col(name).shift()) for name in place_and_label)
    return in_order.filter(is_new)
