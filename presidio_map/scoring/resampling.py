"""What chance could have made of a table of sums: by drawing its units again, or by swapping two models' results."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from presidio_map.scoring.table import SumTable, added_up
from presidio_map.spans.ranges import Array

# From sums by sample, part and field to the figure in each sample, or NaN.
FigureOfSums = Callable[[Array], Array]

_BLOCK_CELLS = 500_000  # samples times units that are drawn at once: few enough to stay in the cache
_MOST_WAYS = 2**14  # to swap, for an exact test
_MOST_UNITS_FOR_EXACT = 1000
_NOISE = 1e-12


class _Matrix:
    """A table by unit, with a column for each part and field that isn't 0 throughout. Column 0 stands for the rest."""

    def __init__(self, table: SumTable) -> None:
        self._unit, self._part = table.rows["document"].to_numpy(), table.rows["part"].to_numpy()
        self._sums = table.rows.select(table.kind._fields)
        largest = table.rows.group_by("part").agg(pl.col(table.kind._fields).abs().max())
        is_used = np.zeros((len(table.parts), len(table.kind._fields)), bool)
        is_used[largest["part"].to_numpy()] = largest.drop("part").to_numpy() > 0
        self.columns = np.cumsum(is_used).reshape(is_used.shape) * is_used
        self.width = int(is_used.sum()) + 1

    def block(self, start: int, end: int) -> Array:
        """The rows of the units from `start` up to `end`."""
        first, last = np.searchsorted(self._unit, [start, end]).tolist()
        block = np.zeros((end - start, self.width), np.float32)
        block[self._unit[first:last, None] - start, self.columns[self._part[first:last]]] = self._sums[
            first:last
        ].to_numpy()
        return block


class Resampled:
    """A table by unit, and its sums in each sample."""

    def __init__(self, units: SumTable, samples: int) -> None:
        self.units = units
        self.matrix = _Matrix(units)
        self.sums = np.zeros((samples, self.matrix.width))

    def of_parts(self, places: int | list[int]) -> Array:
        """By sample, then by part if there are several, and then by field."""
        return np.asarray(self.sums[:, self.matrix.columns[places]])


def resample(tables: Sequence[SumTable], samples: int, seed: int) -> list[Resampled]:
    """The tables are paired up. All get the same samples, so that their differences are paired too."""
    results = [Resampled(table.by_unit(), samples) for table in tables]
    for start, end, times in _draws(results[0].units.documents.height, samples, np.random.default_rng(seed)):
        for result in results:
            result.sums += times @ result.matrix.block(start, end)
    return results


def _draws(units: int, samples: int, random: np.random.Generator) -> Iterator[tuple[int, int, Array]]:
    """How often each sample draws each unit, a block of units at a time.

    A sample's draws are shared out among the blocks first, which gives the same distribution as drawing them at once.

    draws of two samples in a block of 3  2 and 1, which pick the units 0 2 and 1
    flat places                           0 2 and 4
    times                                 [[1, 0, 1], [0, 1, 0]]
    """
    draws_left = np.full(samples, units)
    step = max(_BLOCK_CELLS // samples, 1)
    for start in range(0, units, step):
        size = min(step, units - start)
        draws = random.binomial(draws_left, size / (units - start))
        draws_left -= draws
        places = np.repeat(np.arange(samples) * size, draws)
        places += random.integers(size, size=len(places), dtype=np.min_scalar_type(size))
        times = np.bincount(places, minlength=samples * size).reshape(samples, size)
        yield start, start + size, times.astype(np.float32)


def p_value(first: SumTable, second: SumTable, figure: FigureOfSums, samples: int, seed: int) -> float:
    """The chance of a gap at least as wide as the real one, if each unit's two results are swapped or not.

    The two are by unit, and have the same parts. With few ways to swap, all are tried, and otherwise `samples` of them.
    """
    own, other = first.total_array[None], second.total_array[None]
    differences = _differences(first, second, _is_read_by(figure, own.shape[1:]))
    matrix, units = _Matrix(differences), differences.documents.height
    moved, chances = _every_swap(matrix, units) or _random_swaps(matrix, units, samples, seed)
    moved = moved[:, matrix.columns]
    real_gap = figure(own) - figure(other)
    gaps = figure(own - moved) - figure(other + moved)
    is_narrower = np.abs(gaps) < np.abs(real_gap) - _NOISE
    return min(1.0, round(float(chances[~is_narrower].sum()), 15))


def _is_read_by(figure: FigureOfSums, shape: tuple[int, ...]) -> Array:
    """By part and field, whether it can move the figure. Models that differ only in false alarms have one recall."""
    cells = math.prod(shape)
    is_read = np.zeros(cells, bool)
    for sums in (np.zeros(cells), np.sqrt(np.arange(2, cells + 2))):
        before = figure(sums.reshape(1, *shape))
        after = figure((sums + np.eye(cells)).reshape(cells, *shape))
        is_read |= ~np.isclose(after, before, rtol=_NOISE, atol=0, equal_nan=True)
    return is_read.reshape(shape)


def _differences(first: SumTable, second: SumTable, is_read: Array) -> SumTable:
    """The first model's sums less the second's, where they are read, and only for the units in which they differ."""
    fields = first.kind._fields
    sums = pl.col(fields).cast(pl.Int64)
    rows = added_up(pl.concat([first.rows.with_columns(sums), second.rows.with_columns(-sums)]))
    differences = rows.select(fields).to_numpy() * is_read[rows["part"].to_numpy()]
    rows = rows.with_columns(pl.DataFrame(differences, fields, orient="row")).filter(differences.any(axis=1))
    differs = np.bincount(rows["document"].to_numpy(), minlength=first.documents.height) > 0
    return replace(first, rows=rows.sort("document")).only(differs)


def _every_swap(differences: _Matrix, units: int) -> tuple[Array, Array] | None:
    """What each way to swap takes from the first model, and its chance. Units that differ alike go together.

    differences   2  2  5
    moved         0    2    4    5    7    9
    chances       1/8  2/8  1/8  1/8  2/8  1/8
    """
    if units > _MOST_UNITS_FOR_EXACT:
        return None
    kinds, counts = np.unique(differences.block(0, units), axis=0, return_counts=True)
    if math.prod(count + 1 for count in counts.tolist()) > _MOST_WAYS:
        return None
    moved, chances = np.zeros((1, differences.width)), np.ones(1)
    for kind, count in zip(kinds, counts.tolist(), strict=True):
        moved = np.concatenate([moved + swapped * kind for swapped in range(count + 1)])
        chances = np.concatenate([chances * (math.comb(count, swapped) / 2**count) for swapped in range(count + 1)])
    return moved, chances


def _random_swaps(differences: _Matrix, units: int, samples: int, seed: int) -> tuple[Array, Array]:
    """As `_every_swap`. The real results are one of the ways, so that no chance is 0."""
    random = np.random.default_rng(seed)
    moved = np.zeros((samples + 1, differences.width))
    step = max(2 * _BLOCK_CELLS // samples, 1)
    for start in range(0, units, step):
        block = differences.block(start, min(start + step, units))
        moved[1:] += random.integers(2, size=(samples, len(block)), dtype=np.uint8) @ block
    return moved, np.full(samples + 1, 1 / (samples + 1))
