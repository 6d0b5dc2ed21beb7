"""What must be hidden in a batch, and each gold span judged against one model's masks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from presidio_map.read.tokens.as_spans import require_text, token_span_batches
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.rules import ExcusedLabels, Forgiven, excused_labels, forgiven_under, secret_labels
from presidio_map.scoring.settings import Method
from presidio_map.scoring.spans.rows import thresholds_of
from presidio_map.spans.batch import SpanBatch
from presidio_map.spans.ranges import Array, Ranges
from presidio_map.taxonomy.hierarchy import fold

ENTITY_ID = "entity_id"
_LONGEST_VALUE = 1000  # characters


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
    """The spans at `rows` each need masked those of `characters` that lie in their range of `within`."""

    rows: Array
    within: Ranges
    characters: Ranges


class GoldToHide:
    """A batch's gold spans, with the characters that each needs masked.

    Attributes:
        spans: The batch's gold in order of place, without the excused labels. A repeated span is there once.
        ranges: Where each lies on the `line`.
        counted: The characters that the figures count.
        characters: Those of them that are gold.
        requirements: A span is hidden once all those that it is in are met.
        required_counts: How many characters each span needs masked.
    """

    def __init__(self, batch: SpanBatch, rules: Rules) -> None:
        self.line = line = batch.line
        self.spans = _spans_to_hide(batch.gold, rules.excused)
        self.ranges = line.ranges(self.spans)
        annotated = self.ranges.union()
        self.counted = line.documents
        if rules.excused.left_out:
            left_out = batch.gold.filter(pl.col("label").is_in(rules.excused.left_out))
            self.counted -= line.ranges(left_out).union() - annotated
        if not rules.counts_spaces:
            self.counted -= line.blanks
        self.characters = annotated & self.counted

        self.requirements: list[Requirement] = []
        self.required_counts = np.zeros(self.spans.height, np.int64)
        if rules.secrets:
            is_secret = self.spans["label"].is_in(rules.secrets).to_numpy()
            self._require(is_secret, self.ranges, self.characters - line.blanks)
        words = line.words[annotated.count_within(line.words) > 0]
        self._require_unforgiven(self.required_counts == 0, words, rules.forgiven)
        self._require(self.required_counts == 0, self.ranges, words)
        self._require(self.required_counts == 0, self.ranges, self.characters)

    def _require_unforgiven(self, is_open: Array, words: Ranges, forgiven: Forgiven) -> None:
        """A title is forgiven for the word after it, and so not in the tail of a span that ends before that word.

        words             Kim  No  12  Elm
        is a title             yes
        span `Kim No`     needs Kim, and the No in its tail
        span of all four  needs Kim, 12 and Elm
        """
        listed_words = forgiven.words
        short = np.flatnonzero(words.length <= max(map(len, listed_words), default=0))
        is_listed = np.zeros(len(words), bool)
        is_listed[short] = [word.casefold() in listed_words for word in self.line.slices(words[short])]
        other_starts = words.start[~is_listed]
        listed = np.flatnonzero(is_listed)
        next_starts = np.append(other_starts, len(self.line.string))[np.searchsorted(other_starts, words.end[listed])]
        initials = self.line.slices(Ranges(next_starts, next_starts + 1))
        is_forgiven, is_title = np.zeros((2, len(words)), bool)
        for place, word, initial in zip(listed.tolist(), self.line.slices(words[listed]), initials, strict=True):
            is_forgiven[place] = forgiven.applies_to(word, initial)
            is_title[place] = is_forgiven[place] and not forgiven.applies_to(word, "")

        last_other_starts = np.append(0, other_starts)[np.searchsorted(other_starts, self.ranges.end)]
        tails = Ranges(np.maximum(self.ranges.start, last_other_starts), self.ranges.end)
        self._require(is_open, self.ranges, words[~is_forgiven])
        self._require(is_open, tails, words[is_title])

    def _require(self, is_chosen: Array, within: Ranges, characters: Ranges) -> None:
        rows = np.flatnonzero(is_chosen)
        counts = characters.count_within(within[rows])
        self.required_counts[rows] += counts
        rows = rows[counts > 0]
        if len(rows):
            self.requirements.append(Requirement(rows, within[rows], characters))

    def character_sums(self) -> list[pl.Series]:
        """For each record, the two fields of `Masking` that count characters and depend on no mask."""
        character_sets = {"characters": self.counted, "gold_characters": self.characters}
        records = self.line.documents
        return [pl.Series(name, ranges.count_within(records), pl.UInt32) for name, ranges in character_sets.items()]

    def masked_counts(self, masks: Ranges) -> Array:
        """How many of each span's required characters lie under this set of masks."""
        counts = np.zeros(self.spans.height, np.int64)
        for requirement in self.requirements:
            counts[requirement.rows] += (requirement.characters & masks).count_within(requirement.within)
        return counts

    @cached_property
    def mentions(self) -> pl.DataFrame:
        """For each span: its `record`, its `label`, and the `kind` and `key` that the mentions of one value share.

        Two mentions share a key if they have one `entity_id`, or none and the same text in any case.
        """
        entity_ids = pl.repeat(None, self.spans.height, dtype=pl.String, eager=True)
        if ENTITY_ID in self.spans.columns:
            entity_ids = self.spans[ENTITY_ID].cast(pl.String).replace(["", "NaN"], None)
        keys = entity_ids.hash().reinterpret(signed=True).to_numpy(writable=True)
        without_id = np.flatnonzero(entity_ids.is_null().to_numpy())
        places = zip(self.ranges.start[without_id].tolist(), self.ranges.end[without_id].tolist(), strict=True)
        keys[without_id] = [self._key(start, end) for start, end in places]
        kinds = {label: fold(label) for label in self.spans["label"].unique()}
        return self.spans.select(
            record=pl.col("document").cast(pl.UInt32),
            label=pl.col("label").cast(pl.Categorical),
            kind=pl.col("label").replace(kinds).cast(pl.Categorical),
            key=pl.Series(keys),
        )

    def _key(self, start: int, end: int) -> int:
        """A very long span goes by its length and its two ends, so that many which overlap take no longer."""
        string = self.line.string
        if end - start <= 2 * _LONGEST_VALUE:
            return hash(string[start:end].casefold())
        return hash(
            (end - start, (string[start : start + _LONGEST_VALUE] + string[end - _LONGEST_VALUE : end]).casefold())
        )


def first_mentions(mentions: pl.DataFrame, documents: Array) -> Array:
    """For each mention, the row of the first mention of its value. `documents` has each mention's document.

    mentions   Ada/PERSON  Oslo/CITY  ADA/PERSON
    document   0           0          0
    result     0           1          0
    """
    keys = mentions.select("kind", "key", document=pl.Series(documents)).with_row_index("row")
    return keys.select(pl.col("row").min().over("document", "kind", "key")).to_series().to_numpy()


def _spans_to_hide(gold: pl.DataFrame, excused: ExcusedLabels) -> pl.DataFrame:
    place_and_label = ["document", "start", "end", "label"]
    is_excused = pl.col("label").is_in(excused.labels)
    in_order = gold.filter(~is_excused).sort(place_and_label, maintain_order=True)
    is_new = pl.any_horizontal(pl.col(name).ne_missing(pl.col(name).shift()) for name in place_and_label)
    return in_order.filter(is_new)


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


def rules_of(model: ModelToScore, method: Method) -> Rules:
    excused = excused_labels(model.mapping, model.name)
    secrets = secret_labels(model.mapping, model.name)
    return Rules(forgiven_under(method), excused, secrets, counts_spaces=model.dataset.is_spans)


def judged_batches(
    model: ModelToScore, method: Method, fields: Mapping[str, pl.Expr] | None = None
) -> Iterator[JudgedBatch]:
    """`fields` are expressions over a token table's rows, which each gold span takes from its first token."""
    rules = rules_of(model, method)
    for batch in span_batches(model, method, fields):
        yield JudgedBatch(batch, GoldToHide(batch, rules))


def span_batches(
    model: ModelToScore, method: Method, fields: Mapping[str, pl.Expr] | None = None
) -> Iterator[SpanBatch]:
    """The model's documents, with the predictions that reach their thresholds."""
    dataset = model.dataset
    dataset.check_masks(excused_labels(model.mapping, model.name).ordinary)
    if method.redaction and not dataset.is_spans:
        require_text(dataset)
    if method.has_thresholds:
        dataset.check_scores()
    batches = dataset.span_batches() if dataset.is_spans else token_span_batches(dataset, model.cells, fields)
    return (batch.above(thresholds_of(method)) for batch in batches)
