"""95% intervals for every share, and a paired test of the figure that ranks the models."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import TypeVar

import numpy as np

from presidio_map.scoring.figure_table import REDACTION, TYPED, Figure, shares_of
from presidio_map.scoring.leaderboard import Leaderboard
from presidio_map.scoring.request import Request
from presidio_map.scoring.resampling import Resampled, p_value, resample
from presidio_map.scoring.results import Comparison, Exposure, Figures, Interval, LabelRecall, ModelScores
from presidio_map.scoring.sums import ALL, DETECTION, ENTITY, LABEL, Masking, Part, Quotient, Sums, Tally
from presidio_map.scoring.table import SumTable
from presidio_map.spans.ranges import Array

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
