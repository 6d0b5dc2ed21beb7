"""Is the gap between two models more than chance? If they were equally good, their results could be swapped at will."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import polars as pl

from presidio_map.scoring.bootstrap import Sentences
from presidio_map.scoring.spans.tallies import Events
from presidio_map.spans.ranges import Array

# From sums by sample, name and column to the figure in each sample, or NaN.
FigureOfSums = Callable[[Array], Array]

_MOST_WAYS = 2**14  # to swap, for an exact test
_BLOCK = 1000  # documents
_NOISE = 1e-12


def p_value(first: Sentences, second: Sentences, figure: FigureOfSums, samples: int, seed: int) -> float:
    """The chance of a gap at least as wide as the real one, if each document's two results are swapped or not.

    The two have the same documents and names. With few ways to swap, all are tried, and otherwise `samples` of them.
    """
    differences = _differences(first, second, _cells_read(figure, len(first.names), first.width))
    moved, chances = _every_swap(differences) or _random_swaps(differences, samples, seed)
    moved = moved.reshape(len(moved), len(first.names), first.width)
    own, other = first.totals()[None], second.totals()[None]
    real_gap = figure(own) - figure(other)
    gaps = figure(own - moved) - figure(other + moved)
    is_narrower = np.abs(gaps) < np.abs(real_gap) - _NOISE
    return min(1.0, round(float(chances[~is_narrower].sum()), 15))


def _cells_read(figure: FigureOfSums, names: int, width: int) -> Array:
    """The cells that can move the figure. Two models that differ only in false alarms have one recall."""
    cells = names * width
    is_read = np.zeros(cells, bool)
    for sums in (np.zeros(cells), np.sqrt(np.arange(2, cells + 2))):
        before = figure(sums.reshape(1, names, width))
        after = figure((sums + np.eye(cells)).reshape(cells, names, width))
        is_read |= ~np.isclose(after, before, rtol=_NOISE, atol=0, equal_nan=True)
    return np.flatnonzero(is_read)


def _differences(first: Sentences, second: Sentences, cells: Array) -> Sentences:
    """The first model's sums less the second's, in these cells, and only for the documents in which they differ."""
    own, other = (pl.DataFrame(model.events._asdict()).cast(pl.Int64) for model in (first, second))
    events = pl.concat([own, other.with_columns(-pl.col("weight"))]).filter(pl.col("cell").is_in(cells.tolist()))
    sums = events.group_by("sentence", "cell").sum().filter(pl.col("weight") != 0).sort("sentence")
    ids, sentence = np.unique(sums["sentence"].to_numpy(), return_inverse=True)
    events_left = Events(sentence, sums["cell"].to_numpy(), sums["weight"].to_numpy())
    return replace(first, ids=pl.Series(ids), events=events_left)


def _every_swap(differences: Sentences) -> tuple[Array, Array] | None:
    """What each way to swap takes from the first model, and its chance. Documents that differ alike go together.

    differences   2  2  5
    moved         0    2    4    5    7    9
    chances       1/8  2/8  1/8  1/8  2/8  1/8
    """
    if len(differences.ids) > _BLOCK:
        return None
    kinds, counts = np.unique(differences.table(0, len(differences.ids)), axis=0, return_counts=True)
    if math.prod(count + 1 for count in counts.tolist()) > _MOST_WAYS:
        return None
    moved, chances = np.zeros((1, kinds.shape[1])), np.ones(1)
    for kind, count in zip(kinds, counts.tolist(), strict=True):
        moved = np.concatenate([moved + swapped * kind for swapped in range(count + 1)])
        chances = np.concatenate([chances * (math.comb(count, swapped) / 2**count) for swapped in range(count + 1)])
    return moved, chances


def _random_swaps(differences: Sentences, samples: int, seed: int) -> tuple[Array, Array]:
    """As `_every_swap`. The real results are one of the ways, so that no chance is 0."""
    random = np.random.default_rng(seed)
    moved = np.zeros((samples + 1, len(differences.names) * differences.width))
    step = max(_BLOCK * _BLOCK // samples, 1)
    for start in range(0, len(differences.ids), step):
        table = differences.table(start, min(start + step, len(differences.ids)))
        moved[1:] += random.integers(2, size=(samples, len(table)), dtype=np.uint8) @ table
    return moved, np.full(samples + 1, 1 / (samples + 1))
