"""95% intervals for every share, and a paired test of the figure that ranks the models."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from presidio_map.scoring.bootstrap import Sentences, in_units, resample
from presidio_map.scoring.figure_table import REDACTION, TYPED, Figure, FigureGroup, shares_of
from presidio_map.scoring.leaderboard import Leaderboard
from presidio_map.scoring.paired_test import p_value
from presidio_map.scoring.request import LABEL, Request
from presidio_map.scoring.results import Comparison, Exposure, Interval
from presidio_map.scoring.spans.tallies import Events
from presidio_map.scoring.sums import Masking, Quotient, Sums, Tally
from presidio_map.spans.ranges import Array

if TYPE_CHECKING:
    from presidio_map.scoring.redaction.scorecard import Scorecard

ALPHA = 0.05
FEW = 30  # documents
_FEW_EXCEPTIONS = 5
_SPAN_FIELDS = 3  # the first fields of Masking, which add up to the gold spans
_PART_FIELDS = 5  # those that a label or a slice fills
_DETECTION, _OFF_SURFACE = "\0detection", "\0off the surface"


@dataclass(frozen=True)
class Sampled:
    """The sums of the real data, those of each of the `samples`, and those of each of the real `units`."""

    real: Sums
    samples: Sums
    units: Sums

    def intervals(self, *groups: FigureGroup) -> dict[str, Interval | None]:
        return {figure.name: self._interval(figure) for figure in shares_of(*groups)}

    def _interval(self, figure: Figure) -> Interval | None:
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
        wilson = wilson_interval(share, max(trials, 1))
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


def with_typed_intervals(board: Leaderboard, sentences: Mapping[str, Sentences], request: Request) -> Leaderboard:
    """`sentences` is by model, and paired up."""
    beta = request.method.beta
    all_units = in_units([sentences[model.model] for model in board.models])
    all_sums = resample(all_units, request.samples, request.seed)
    models = []
    totals = {}
    for model, units, sums in zip(board.models, all_units, all_sums, strict=True):
        sampled = sampled_parts(units, sums, beta)
        entities = {}
        for name, figures in model.entities.items():
            intervals = dict.fromkeys(figure.name for figure in shares_of(FigureGroup.MATCHES))
            if name in sampled:
                intervals = sampled[name].intervals(FigureGroup.MATCHES)
            entities[name] = replace(figures, intervals=intervals)

        names = [_DETECTION, *list(model.entities)[: len(model.sums.surface)], _OFF_SURFACE]
        rows = [0, *(names.index(name if name in names else _OFF_SURFACE) for name in units.names[1:])]
        samples = np.zeros((request.samples, len(names), units.width))
        np.add.at(samples.swapaxes(0, 1), rows, sums.swapaxes(0, 1))
        detection, matches = map(tally_of, _detection_apart(units).by_name())
        of_units = Sums(beta, matches, surface=[matches], detection=detection)
        intervals = Sampled(model.sums, _typed_sums(samples, beta), of_units).intervals(*TYPED)
        models.append(replace(model, entities=entities, intervals=intervals))
        totals[model.model] = units.under(names, rows), samples
    board = replace(board, models=tuple(models))
    return _with_tests(board, totals, request) if board.ranking.group in TYPED else board


def _typed_sums(table: Array, beta: float) -> Sums:
    """From samples by names by outcomes. The names are detection, the surface's entities, and all others as one."""
    surface = [tally_of(table[:, row]) for row in range(1, table.shape[1] - 1)]
    return Sums(beta, tally_of(table[:, 1:].sum(axis=1)), surface=surface, detection=tally_of(table[:, 0]))


def sampled_parts(units: Sentences, samples: Array, beta: float) -> dict[str, Sampled]:
    """For each name of these outcomes. `samples` are what `resample` made of them."""
    totals = units.totals()
    sampled = {}
    for place, (name, of_units) in enumerate(zip(units.names, units.by_name(), strict=False)):
        real = Tally(*map(int, tally_of(totals[place])))
        sampled[name] = Sampled(
            Sums(beta, real), Sums(beta, tally_of(samples[:, place])), Sums(beta, tally_of(of_units))
        )
    return sampled


def tally_of(outcomes: Array) -> Tally:
    """From samples by outcomes."""
    missed, found, wrong, right = outcomes.T
    return Tally(gold=missed + found, found=found, predicted=wrong + right, correct=right)


def documents_of(card: Scorecard, field: str | None = None, values: Sequence[str] = ()) -> Sentences:
    """The sums of whole documents, or of their spans that have one of these values of a field."""
    assert card.ids is not None and card.by_document is not None
    is_chosen = pl.col("by").is_null() if field is None else (pl.col("by") == field) & pl.col("value").is_in(values)
    rows = card.by_document.filter(is_chosen).with_columns(part=0)
    width = len(Masking._fields)
    return replace(Sentences.of(card.ids, ["all"], _events(rows, width), width, _SPAN_FIELDS), units=card.units)


def _parts_of(card: Scorecard, parts: Sequence[tuple[str, str]]) -> Sentences:
    """The sums of each (field, value) in each document."""
    assert card.ids is not None and card.by_document is not None
    places = pl.DataFrame(list(parts), {"by": pl.String, "value": pl.String}, orient="row").with_row_index("part")
    rows = card.by_document.with_columns(pl.col("by", "value").cast(pl.String)).join(places, ["by", "value"])
    documents = Sentences.of(card.ids, [value for _, value in parts], _events(rows, _PART_FIELDS), _PART_FIELDS)
    return replace(documents, units=card.units)


def _masking_sums(table: Array) -> Sums:
    """From rows by the first fields of `Masking`."""
    return Sums(masking=Masking(*table.T))


def _events(rows: pl.DataFrame, width: int) -> list[Events]:
    document = rows["document"].to_numpy()
    first_cell = rows["part"].cast(pl.Int64).to_numpy() * width
    fields = Masking._fields[:width]
    return [Events(document, first_cell + place, rows[name].to_numpy()) for place, name in enumerate(fields)]


def with_redaction_intervals(
    board: Leaderboard, cards: Mapping[str, Scorecard], documents: Mapping[str, Sentences], request: Request
) -> Leaderboard:
    """`cards` and `documents` are by model, and the documents are paired up."""
    all_units = in_units([documents[model.model] for model in board.models])
    all_sums = resample(all_units, request.samples, request.seed)
    models = []
    totals = {}
    for model, units, sums in zip(board.models, all_units, all_sums, strict=True):
        assert model.redaction is not None
        card = cards[model.model]
        totals[model.model] = units, sums
        (of_units,) = units.by_name()
        sampled = Sampled(Sums(masking=card.total), _masking_sums(sums[:, 0]), _masking_sums(of_units))
        of_parts = _part_intervals(card, request)
        slices = {name: _with_intervals(parts, name, of_parts) for name, parts in model.redaction.slices.items()}
        labels = _with_intervals(model.redaction.labels, LABEL, of_parts)
        redaction = replace(model.redaction, intervals=sampled.intervals(*REDACTION), labels=labels, slices=slices)
        models.append(replace(model, redaction=redaction))
    board = replace(board, models=tuple(models))
    return _with_tests(board, totals, request) if board.ranking.group in REDACTION else board


PartIntervals = Mapping[tuple[str, str], Mapping[str, Interval | None]]


def _part_intervals(card: Scorecard, request: Request) -> PartIntervals:
    by_field = {LABEL: card.labels, **card.slices}
    parts = [(name, value) for name, values in by_field.items() for value in values]
    (units,) = in_units([_parts_of(card, parts)])
    (sums,) = resample([units], request.samples, request.seed)
    intervals = {}
    for place, ((name, value), of_units) in enumerate(zip(parts, units.by_name(), strict=False)):
        sampled = Sampled(Sums(masking=by_field[name][value]), _masking_sums(sums[:, place]), _masking_sums(of_units))
        intervals[name, value] = sampled.intervals(FigureGroup.EXPOSURE)
    return intervals


def _with_intervals(parts: Mapping[str, Exposure], name: str, intervals: PartIntervals) -> dict[str, Exposure]:
    return {value: replace(exposure, intervals=intervals[name, value]) for value, exposure in parts.items()}


# A model's sums by unit, and what `resample` made of them.
Resampled = tuple[Sentences, Array]


def _with_tests(board: Leaderboard, totals: Mapping[str, Resampled], request: Request) -> Leaderboard:
    """Each ranked model is tested against the best."""
    if not board.ranked:
        return board
    best, *rivals = board.ranked
    figure = board.ranking
    tests = {}
    for rival in rivals:
        value, best_value = rival.value(figure.name), best.value(figure.name)
        test = paired_test(totals[rival.model], totals[best.model], figure, request)
        if value is not None and best_value is not None and test is not None:
            interval, chance = test
            tests[rival.model] = Comparison(
                best.model, value - best_value, interval, chance, chance < ALPHA, figure.name
            )
    return replace(board, models=tuple(replace(model, against_best=tests.get(model.model)) for model in board.models))


def paired_test(own: Resampled, other: Resampled, figure: Figure, request: Request) -> tuple[Interval, float] | None:
    """The interval of one model's figure less another's, and its p. None if that difference doesn't exist."""

    def figure_of(table: Array) -> Array:
        is_typed = figure.group in TYPED
        return drawn(figure, _typed_sums(table, request.method.beta) if is_typed else _masking_sums(table[:, 0]))

    (own_units, own_samples), (other_units, other_samples) = own, other
    gaps = figure_of(own_samples) - figure_of(other_samples)
    interval = percentile_interval(gaps) if np.ndim(gaps) else None
    if interval is None:
        return None
    if own_units.names != other_units.names:  # one predicts only PII, so only detection is compared
        own_units, other_units = (_detection_apart(units) for units in (own_units, other_units))
    chance = p_value(own_units, other_units, figure_of, request.samples, request.seed)
    if chance >= ALPHA:  # the samples of a few documents may all agree, and that proves nothing
        interval = Interval(min(interval.low, 0.0), max(interval.high, 0.0))
    return interval, chance


def _detection_apart(units: Sentences) -> Sentences:
    return units.under([_DETECTION, _OFF_SURFACE], [min(row, 1) for row in range(len(units.names))])
