"""95% intervals for every share, and a paired test, by drawing the units of a table of sums again."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import TypeVar

import numpy as np
import polars as pl

from presidio_map.scoring.figure_table import FIGURES, REDACTION, TYPED, Figure, shares_of
from presidio_map.scoring.leaderboard import Leaderboard
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import (
    Comparison,
    Exposure,
    Figures,
    Interval,
    LabelRecall,
    ModelScores,
    VariantChange,
)
from presidio_map.scoring.sums import (
    ALL,
    CHANGED,
    DETECTION,
    ENTITY,
    LABEL,
    UNCHANGED,
    Masking,
    Part,
    Quotient,
    Sums,
    Tally,
)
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


ALPHA = 0.05
FEW = 30  # documents
_FEW_EXCEPTIONS = 5
_Scores = TypeVar("_Scores", bound=Figures | LabelRecall | Exposure)


@dataclass(frozen=True)
class Sampled:
    """The sums of the real data, those of each of the `samples`, and those of each of the real `units`."""

    real: Sums
    samples: Sums
    units: Sums

    def interval(self, figure: Figure) -> Interval | None:
        """Resampling can't show a miss that it has never seen: 5 of 5 gives 1 in every sample.

        Wilson's interval can. A document is one of its trials, however many spans or copies it has.
        """
        assert figure.trials is not None
        share = figure.value(self.real)
        if share is None:
            return None
        shares = drawn(figure, self.units)
        exists = ~np.isnan(shares)
        trials = int(np.count_nonzero(exists))
        wilson = wilson_interval(float(share), max(trials, 1))
        percentiles = percentile_interval(drawn(figure, self.samples))
        are_of_one_size = len(np.unique(np.asarray(figure.trials(self.units))[exists])) <= 1
        if percentiles is None or (trials < FEW and are_of_one_size):
            return wilson
        exceptions = min(np.count_nonzero(shares < 1), np.count_nonzero(shares > 0))
        if exceptions < _FEW_EXCEPTIONS or trials < FEW:
            return Interval(min(wilson.low, percentiles.low), max(wilson.high, percentiles.high))
        return percentiles


def wilson_interval(share: float, trials: int) -> Interval:
    z = NormalDist().inv_cdf(1 - ALPHA / 2)
    weight = z**2 / trials
    centre = (share + weight / 2) / (1 + weight)
    margin = z * math.sqrt((share * (1 - share) + weight / 4) / trials) / (1 + weight)
    low = 0.0 if share == 0 else centre - margin
    high = 1.0 if share == 1 else centre + margin
    return Interval(low, high)


def percentile_interval(values: Array) -> Interval | None:
    """Samples in which the figure doesn't exist are left out."""
    existing = values[~np.isnan(values)]
    if existing.size == 0:
        return None
    low, high = np.quantile(existing, [ALPHA / 2, 1 - ALPHA / 2]).tolist()
    return Interval(low, high)


def drawn(figure: Figure, samples: Sums) -> Array:
    """The figure in each sample, and NaN where it doesn't exist. Where its sums weren't resampled, it is one number."""
    result = figure.formula(samples)
    if not isinstance(result, Quotient):
        return np.asarray(result, float)
    denominator = np.asarray(result.denominator)
    return np.asarray(result.numerator / np.where(denominator > 0, denominator, np.nan))


def sums_of(table: SumTable, of_parts: Sequence[Array], beta: float) -> Sums:
    """From an array for each part, with a column for each field.

    Of tallies, the first is that of the matches. Those of a whole model go on with detection, and then the surface.
    """
    if table.kind is Masking:
        return Sums(masking=Masking(*of_parts[0].T))
    matches, *others = (Tally(*array.T) for array in of_parts)
    return Sums(beta, matches, surface=others[1:], detection=others[0] if others else Tally())


def _whole(scores: ModelScores, table: SumTable) -> list[Part]:
    """The parts that the figures of the whole model read."""
    if table.kind is Masking:
        return [ALL]
    surface = list(scores.entities)[: len(scores.sums.surface)]
    return [ALL, DETECTION, *((ENTITY, name) for name in surface)]


class _Intervals:
    """Gives any scores of one model their intervals."""

    def __init__(self, resampled: Resampled, beta: float) -> None:
        self._resampled, self._beta = resampled, beta
        self._table = resampled.units
        self._rows_of_part = self._table.rows.partition_by("part", as_dict=True)

    def added_to(self, scores: _Scores, parts: Sequence[Part]) -> _Scores:
        """`scores` are of these parts. A figure that they have as None has no interval."""
        table, beta = self._table, self._beta
        places = [table.place[part] for part in parts]
        real = sums_of(table, list(table.total_array[places]), beta)
        samples = sums_of(table, [self._resampled.of_parts(place) for place in places], beta)
        no_rows = table.rows.clear()
        of_units = [self._rows_of_part.get((place,), no_rows).select(table.kind._fields) for place in places[:2]]
        units = sums_of(table, [rows.to_numpy().astype(np.int64) for rows in of_units], beta)
        sampled = Sampled(real, samples, replace(units, surface=[units.matches]))
        intervals = {}
        for figure in shares_of(*(REDACTION if table.kind is Masking else TYPED)):
            if hasattr(scores, figure.name):
                intervals[figure.name] = None if getattr(scores, figure.name) is None else sampled.interval(figure)
        return replace(scores, intervals=intervals)

    def added_to_each(self, by_value: Mapping[str, _Scores], field: str) -> dict[str, _Scores]:
        return {value: self.added_to(scores, [(field, value)]) for value, scores in by_value.items()}

    def added_to_slices(self, slices: Mapping[str, Mapping[str, _Scores]]) -> dict[str, dict[str, _Scores]]:
        return {field: self.added_to_each(by_value, field) for field, by_value in slices.items()}


def _with_intervals(scores: ModelScores, resampled: Resampled, beta: float) -> ModelScores:
    intervals = _Intervals(resampled, beta)
    whole = _whole(scores, resampled.units)
    if scores.redaction and resampled.units.kind is Masking:
        card = intervals.added_to(scores.redaction, whole)
        labels, slices = intervals.added_to_each(card.labels, LABEL), intervals.added_to_slices(card.slices)
        return replace(scores, redaction=replace(card, labels=labels, slices=slices))
    return replace(
        intervals.added_to(scores, whole),
        entities=intervals.added_to_each(scores.entities, ENTITY),
        labels=scores.labels and intervals.added_to_each(scores.labels, LABEL),
        slices=scores.slices and intervals.added_to_slices(scores.slices),
    )


def with_intervals(board: Leaderboard, tables: Mapping[str, SumTable], request: Request) -> Leaderboard:
    """`tables` are by model, of one kind and paired up. If they hold the ranking's figure, that is tested too."""
    resampled = dict(zip(tables, resample(list(tables.values()), request.samples, request.seed), strict=True))
    models = tuple(_with_intervals(model, resampled[model.model], request.method.beta) for model in board.models)
    board = replace(board, models=models)
    groups = REDACTION if tables[models[0].model].kind is Masking else TYPED
    if not board.ranked or board.ranking.group not in groups:
        return board
    best, *rivals = board.ranked
    tests = {}
    for rival in rivals:
        value, best_value = rival.value(board.ranking.name), best.value(board.ranking.name)
        parts = [part for part in _whole(best, tables[best.model]) if part in _whole(rival, tables[rival.model])]
        test = paired_test(resampled[rival.model], resampled[best.model], parts, board.ranking, request)
        if value is not None and best_value is not None and test is not None:
            interval, chance = test
            is_significant = chance < ALPHA
            tests[rival.model] = Comparison(
                best.model, value - best_value, interval, chance, is_significant, board.ranking.name
            )
    return replace(board, models=tuple(replace(model, against_best=tests.get(model.model)) for model in models))


def paired_test(
    own: Resampled, other: Resampled, parts: Sequence[Part], figure: Figure, request: Request
) -> tuple[Interval, float] | None:
    """The interval of one model's figure less another's, and its p. None if that difference doesn't exist."""

    def figure_of(sums: Array) -> Array:
        return drawn(figure, sums_of(own.units, list(sums.swapaxes(0, 1)), request.method.beta))

    own_samples, other_samples = (each.of_parts([each.units.place[part] for part in parts]) for each in (own, other))
    gaps = figure_of(own_samples) - figure_of(other_samples)
    interval = percentile_interval(gaps) if np.ndim(gaps) else None
    if interval is None:
        return None
    own_units, other_units = (each.units.grouped({part: [part] for part in parts}) for each in (own, other))
    chance = p_value(own_units, other_units, figure_of, request.samples, request.seed)
    if chance >= ALPHA:  # the samples of a few documents may all agree, and that proves nothing
        interval = Interval(min(interval.low, 0.0), max(interval.high, 0.0))
    return interval, chance


def paired_gap(own: SumTable, other: SumTable, figure: Figure, request: Request) -> tuple[Interval, float] | None:
    """As `paired_test`, for two tables of masks that are paired up, and have one part."""
    of_own, of_other = resample([own, other], request.samples, request.seed)
    return paired_test(of_own, of_other, [ALL], figure, request)


def variant_changes(table: SumTable, request: Request) -> dict[str, VariantChange]:
    """By variant, the largest drop first. The more variants are tried, the smaller a p must be to count."""
    variants = list(table.totals(CHANGED))
    changes = {}
    for variant in variants:
        after, before = (table.grouped({ALL: [(field, variant)]}) for field in (CHANGED, UNCHANGED))
        test = paired_gap(after, before, FIGURES["hidden_share"], request)
        if test is not None:
            interval, chance = test
            spans = after.total().spans
            was, now = before.total().hidden / spans, after.total().hidden / spans
            changes[variant] = VariantChange(
                spans, was, now, now - was, interval, chance, chance < ALPHA / len(variants)
            )
    return dict(sorted(changes.items(), key=lambda item: item[1].difference))
