"""Boils the fitted half down to what a search needs, which hardly grows with the number of documents.

The text is cut wherever a prediction or a gold span starts or ends. A piece's pattern is the set of predictions over
it, each as its source and level. Every setup masks all the pieces of a pattern or none, so they are added up once.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map.scoring.redaction.judge import GoldToHide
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


def batch_patterns(gold: GoldToHide, predicted: pl.DataFrame, width: int, mentions: Array) -> Patterns:
    """`predicted` are those of the fitted half. `mentions` numbers that half's gold spans, and is -1 for the others."""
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
    fitted_gold = fitted.union() & gold.characters
    gold_counts = fitted_gold.count_within(pieces)
    all_counts = gold.counted.count_within(pieces)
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
