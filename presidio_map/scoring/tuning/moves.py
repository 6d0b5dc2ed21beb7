"""Scores, in one pass, every setup that differs from a given one in the cut of a single source."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map.scoring.tuning.choices import Choices
from presidio_map.scoring.tuning.patterns import Patterns, set_hashes
from presidio_map.spans.ranges import Array, Ranges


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
