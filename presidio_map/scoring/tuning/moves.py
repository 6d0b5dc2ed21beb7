"""Boils the fitted half down to what a search needs, and scores in one pass every setup that is one move away.

The text is cut wherever a prediction or a gold span starts or ends. A piece's pattern is the set of predictions over
it, each as its source and level. Every setup masks all the pieces of a pattern or none, so they are added up once.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map.scoring.redaction.judge import GoldToHide
from presidio_map.scoring.tuning.choices import Choices
from presidio_map.spans.ranges import Array, Ranges, opens_run


@dataclass(frozen=True)
class Patterns:
    """Three tables, in which `pattern` is a hash. The pattern of no prediction is 0.

    Attributes:
        entries: `pattern` and `choice`: the highest level of each source in the pattern.
        characters: `pattern`, and how many `gold` and `ordinary` characters have it.
        needs: `mention` and `pattern`: a gold span is hidden once all of its patterns are masked.
    """

    entries: pl.DataFrame
    characters: pl.DataFrame
    needs: pl.DataFrame

    @classmethod
    def joined(cls, parts: list[Patterns]) -> Patterns:
        entries = pl.concat(part.entries for part in parts).unique()
        characters = pl.concat(part.characters for part in parts).group_by("pattern").sum()
        needs = pl.concat(part.needs for part in parts)
        return cls(entries.sort("pattern", "choice"), characters.sort("pattern"), needs)


def set_hashes(owners: Array, members: Array, count: int) -> Array:
    """For each of `count` owners, a hash of its set of members, in whatever order they come.

    owners    0  0  2  2
    members   5  7  7  5
    result    h(5) + h(7), 0, h(5) + h(7)
    """
    member_hashes = pl.Series(members.astype(np.uint64) + np.uint64(1)).hash().to_numpy()
    hashes = np.zeros(count, np.uint64)
    np.add.at(hashes, owners, member_hashes)
    return hashes


def batch_patterns(gold: GoldToHide, predicted: pl.DataFrame, width: int, mentions: Array, texts: Ranges) -> Patterns:
    """`predicted` are those of the fitted half. `mentions` numbers that half's gold spans, and is -1 for the others.

    Characters count only within `texts`, which leave out a file's variants.
    """
    masks, choices = _merged(gold, predicted)
    is_fit = mentions >= 0
    fitted = gold.ranges[is_fit]
    needed_from = [requirement.within.start[is_fit[requirement.rows]] for requirement in gold.requirements]
    cuts = np.unique(np.concatenate([masks.start, masks.end, fitted.start, fitted.end, *needed_from]))
    pieces = Ranges(cuts[:-1], cuts[1:])

    mask_rows, piece_rows = Ranges(np.searchsorted(cuts, masks.start), np.searchsorted(cuts, masks.end)).members()
    entries = pl.DataFrame({"piece": piece_rows, "choice": choices[mask_rows]})
    entries = entries.group_by("piece", source=pl.col("choice") // width).agg(pl.col("choice").max())
    patterns = set_hashes(entries["piece"].to_numpy(), entries["choice"].to_numpy(), len(pieces))
    entries = entries.select("choice", pattern=pl.Series(patterns[entries["piece"].to_numpy()]))

    # A piece between two of the fitted half's spans may hold held-out text. No prediction is over it.
    fitted_gold = fitted.union() & gold.characters & texts
    gold_counts = fitted_gold.count_within(pieces)
    all_counts = (gold.counted & texts).count_within(pieces)
    ordinary_counts = np.where(patterns == 0, 0, all_counts - gold_counts)
    characters = pl.DataFrame({"pattern": patterns, "gold": gold_counts, "ordinary": ordinary_counts})
    return Patterns(entries.unique(), characters.group_by("pattern").sum(), _needs(gold, pieces, patterns, mentions))


def _merged(gold: GoldToHide, predicted: pl.DataFrame) -> tuple[Ranges, Array]:
    """The predictions with their choices. Overlapping ones of one choice are joined, each choice on its own stretch.

    choice, span   1, 0-4    1, 2-6    2, 3-5     in a text of length 10
    stretched      10-14     12-16     23-25
    result         1, 0-6              2, 3-5
    """
    masks = gold.line.ranges(predicted)
    stretch = len(gold.line.string) + 1
    origins = predicted["choice"].to_numpy() * stretch
    joined = Ranges(origins + masks.start, origins + masks.end).union()
    choices = joined.start // stretch
    return Ranges(joined.start % stretch, joined.end % stretch), choices


def _needs(gold: GoldToHide, pieces: Ranges, patterns: Array, mentions: Array) -> pl.DataFrame:
    """Neighbouring pieces with one pattern are one run, so that deeply nested gold needs few pairs.

    patterns of the needed pieces   P  P  Q  Q  P
    runs                            0  0  1  1  2
    a span over pieces 1 to 3       needs the runs 0 and 1, and so P and Q
    """
    parts = [pl.DataFrame(schema={"mention": pl.Int64, "pattern": pl.UInt64})]
    for requirement in gold.requirements:
        is_fit = mentions[requirement.rows] >= 0
        rows = requirement.rows[is_fit]
        needed = np.flatnonzero(requirement.characters.count_within(pieces))
        needed_patterns = patterns[needed]
        opens = opens_run(needed_patterns)
        runs = np.cumsum(opens) - 1

        first_pieces = np.searchsorted(pieces.start[needed], requirement.within.start[is_fit])
        last_pieces = np.searchsorted(pieces.start[needed], gold.ranges.end[rows]) - 1
        spans, span_runs = Ranges(runs[first_pieces], runs[last_pieces] + 1).members()
        pairs = pl.DataFrame({"mention": mentions[rows[spans]], "pattern": needed_patterns[opens][span_runs]})
        parts.append(pairs.unique())
    return pl.concat(parts)


@dataclass(frozen=True)
class SetupMasks:
    """How one setup masks the patterns.

    Attributes:
        is_bare: For each pattern, whether no source masks it.
        entry_is_bare: The same for each entry's pattern.
        tightest_cut: For each entry, the tightest cut of its source at which its pattern is masked. That is `off`
            where another source masks the pattern anyway.
    """

    is_bare: Array
    entry_is_bare: Array
    tightest_cut: Array


class Entries:
    """The patterns, numbered from 0, and their entries in that order."""

    def __init__(self, patterns: Patterns, choices: Choices) -> None:
        self.shape = (len(choices.sources), choices.width)
        self._off = choices.off
        self.hashes = patterns.characters["pattern"].to_numpy()
        self.pattern = self.numbers(patterns.entries["pattern"])
        self.source, self.level = np.divmod(patterns.entries["choice"].to_numpy(), choices.width)

    def numbers(self, hashes: pl.Series) -> Array:
        return np.searchsorted(self.hashes, hashes.to_numpy())

    def cover(self, cuts: Array) -> SetupMasks:
        is_kept = self.level >= cuts.take(self.source)
        masking_sources = np.bincount(self.pattern, is_kept, len(self.hashes))
        of_entries = masking_sources.take(self.pattern)
        has_other_source = of_entries > is_kept
        tightest_cut = np.maximum(has_other_source * self._off, self.level)
        return SetupMasks(masking_sources == 0, of_entries == 0, tightest_cut)

    def sole_models(self, cuts: Array, model_of: Array) -> Array:
        """For each pattern, the one model that masks it. It is -1 where none does, or several."""
        is_kept = self.level >= cuts.take(self.source)
        patterns, models = self.pattern[is_kept], model_of[self.source[is_kept]]
        sole = np.full(len(self.hashes), -1)
        sole[patterns] = models
        sole[patterns[sole[patterns] != models]] = -1
        return sole


class ThingsToMask:
    """Things that count once all of their patterns are masked: characters, gold spans or values.

    Those with the same patterns are one item, with their weights added up. A group is an item's entries for one source.
    """

    def __init__(self, entries: Entries, items: Array, patterns: Array, weights: list[Array]) -> None:
        """`items` and `patterns` are distinct pairs. Each array of `weights` has an element for each item."""
        self._shape = entries.shape
        self._items, self._patterns, self._weights = items, patterns, weights
        first_entries = np.searchsorted(entries.pattern, patterns, "left")
        after_last_entries = np.searchsorted(entries.pattern, patterns, "right")
        pairs, entry_rows = Ranges(first_entries, after_last_entries).members()

        sources = entries.shape[0]
        groups = items[pairs] * sources + entries.source[entry_rows]
        distinct_groups, firsts, group_numbers = np.unique(groups, return_index=True, return_inverse=True)
        self._first_entries = entry_rows[firsts]
        self._later_entries = np.delete(entry_rows, firsts)
        self._later_groups = np.delete(group_numbers, firsts)
        self._group_items, self._group_sources = np.divmod(distinct_groups, sources)
        self._group_weights = [weight[self._group_items] for weight in weights]

    @classmethod
    def of_characters(cls, entries: Entries, patterns: Patterns) -> ThingsToMask:
        """With two weights: the gold characters, and the ordinary ones."""
        each = np.arange(len(entries.hashes))
        weights = [patterns.characters[name].to_numpy().astype(float) for name in ("gold", "ordinary")]
        return cls(entries, each, each, weights)

    @classmethod
    def of_things(cls, entries: Entries, needs: pl.DataFrame) -> ThingsToMask:
        """`needs` has `thing` and `pattern`. Each thing weighs 1."""
        needs = needs.select("thing", "pattern").unique()
        distinct_things, things = np.unique(needs["thing"].to_numpy(), return_inverse=True)
        patterns = entries.numbers(needs["pattern"])
        hashes = set_hashes(things, patterns, len(distinct_things))
        _, examples, items, counts = np.unique(hashes, return_index=True, return_inverse=True, return_counts=True)
        is_example = examples[items[things]] == things
        return cls(entries, items[things[is_example]], patterns[is_example], [counts.astype(float)])

    @property
    def totals(self) -> list[float]:
        return [float(weight.sum()) for weight in self._weights]

    def masked(self, cover: SetupMasks) -> list[Array]:
        """For each weight, a table of sources by cuts: how much is masked if that source alone moves to that cut.

        item      needs P, which only source 0 masks, at level 1, and Q, which source 1 masks now
        source 0  has the item at the cuts 0 and 1, and loses it at the cuts 2 and `off`
        source 2  has no entry in P or Q, so each of its cuts leaves the item as it is now
        """
        sources, width = self._shape
        bare_patterns = np.bincount(self._items, cover.is_bare.take(self._patterns), len(self._weights[0]))
        is_masked_now = bare_patterns == 0

        within_reach = self._by_group(np.add, cover.entry_is_bare)
        group_bare_patterns = bare_patterns.take(self._group_items)
        can_be_masked = within_reach == group_bare_patterns
        tightest_cuts = self._by_group(np.minimum, cover.tightest_cut)
        cells = self._group_sources * width + tightest_cuts
        group_is_masked_now = group_bare_patterns == 0

        tables = []
        for weight, group_weight in zip(self._weights, self._group_weights, strict=True):
            at_stake = np.bincount(self._group_sources, group_weight * group_is_masked_now, sources)
            untouched = (weight * is_masked_now).sum() - at_stake
            by_tightest_cut = np.bincount(cells, group_weight * can_be_masked, sources * width).reshape(sources, width)
            at_cut_or_tighter = np.flip(np.cumsum(np.flip(by_tightest_cut, 1), 1), 1)
            tables.append(untouched[:, None] + at_cut_or_tighter)
        return tables

    def _by_group(self, combine: np.ufunc, of_entries: Array) -> Array:
        """Most groups have one entry, so each starts from its first."""
        combined = of_entries.take(self._first_entries).astype(np.int64, copy=False)
        combine.at(combined, self._later_groups, of_entries.take(self._later_entries).astype(np.int64, copy=False))
        return combined
