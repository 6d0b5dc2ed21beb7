"""95% intervals for every share, and a paired test of the figure that ranks the models."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from presidio_map._util.structs import replace
from presidio_map.scoring.bootstrap import Sentences, resample
from presidio_map.scoring.figure_table import REDACTION, TYPED, Figure, FigureGroup, shares_of
from presidio_map.scoring.leaderboard import Leaderboard
from presidio_map.scoring.request import LABEL, Request
from presidio_map.scoring.results import Comparison, Exposure, Interval, ModelScores
from presidio_map.scoring.spans.model import Array
from presidio_map.scoring.spans.tallies import Events
from presidio_map.scoring.sums import Masking, Quotient, Sums, Tally

if TYPE_CHECKING:
    from presidio_map.scoring.redaction.scorecard import Scorecard

ALPHA = 0.05
FEW = 30  # things, sentences or documents
_FEW_EXCEPTIONS = 5
_SPAN_FIELDS = 3  # the first fields of Masking, which add up to the gold spans
_PART_FIELDS = 5  # those that a label or a slice fills


@dataclass(frozen=True)
class Sampled:
    """The sums of the real data, and those of the samples, which were drawn from so many `units`."""

    real: Sums
    samples: Sums
    units: int

    def intervals(self, *groups: FigureGroup) -> dict[str, Interval | None]:
        return {figure.name: self._interval(figure) for figure in shares_of(*groups)}

    def _interval(self, figure: Figure) -> Interval | None:
        """Resampling can't show a miss that it has never seen: 5 of 5 gives 1 in every sample."""
        assert figure.trials is not None
        share = figure.value(self.real)
        trials = figure.trials(self.real)
        if share is None:
            return None
        percentiles = percentile_interval(drawn(figure, self.samples))
        if trials == 0:
            return percentiles
        wilson = wilson_interval(share, trials)
        if trials < FEW or percentiles is None:
            return wilson
        exceptions = min(share, 1 - share) * trials
        if exceptions < _FEW_EXCEPTIONS or self.units < FEW:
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
    units = len(sentences[board.models[0].model].ids)
    all_sums = resample([sentences[model.model] for model in board.models], request.samples, request.seed)
    models = []
    samples = {}
    for model, sums in zip(board.models, all_sums, strict=True):
        own = sentences[model.model]
        beta = model.sums.beta
        # The first name stands for detection, and the others are entities.
        by_entity = {name: tally_of(sums[:, place]) for place, name in enumerate(own.names) if place > 0}
        nothing = tally_of(np.zeros_like(sums[:, 0]))
        surface = list(model.entities)[: len(model.sums.surface)]
        samples[model.model] = Sums(
            beta,
            matches=tally_of(sums[:, 1:].sum(axis=1)),
            surface=[by_entity.get(name, nothing) for name in surface],
            detection=tally_of(sums[:, 0]),
        )
        entities = {}
        for name, figures in model.entities.items():
            real = Sums(beta, model.sums.entities.get(name, Tally()))
            sampled = Sampled(real, Sums(beta, by_entity.get(name, nothing)), units)
            entities[name] = replace(figures, intervals=sampled.intervals(FigureGroup.MATCHES))
        intervals = Sampled(model.sums, samples[model.model], units).intervals(*TYPED)
        models.append(replace(model, entities=entities, intervals=intervals))
    board = replace(board, models=tuple(models))
    return _with_tests(board, samples, units) if board.ranking.group in TYPED else board


def tally_of(outcomes: Array) -> Tally:
    """From samples by outcomes."""
    missed, found, wrong, right = outcomes.T
    return Tally(gold=missed + found, found=found, predicted=wrong + right, correct=right)


def documents_of(card: Scorecard) -> Sentences:
    """The sums of whole documents."""
    assert card.ids is not None and card.by_document is not None
    rows = card.by_document.filter(pl.col("by").is_null()).with_columns(part=0)
    width = len(Masking._fields)
    return Sentences.of(card.ids, ["all"], _events(rows, width), width, _SPAN_FIELDS)


def _parts_of(card: Scorecard, parts: Sequence[tuple[str, str]]) -> Sentences:
    """The sums of each (field, value) in each document."""
    assert card.ids is not None and card.by_document is not None
    places = pl.DataFrame(list(parts), {"by": pl.String, "value": pl.String}, orient="row").with_row_index("part")
    rows = card.by_document.with_columns(pl.col("by", "value").cast(pl.String)).join(places, ["by", "value"])
    return Sentences.of(card.ids, [value for _, value in parts], _events(rows, _PART_FIELDS), _PART_FIELDS)


def _events(rows: pl.DataFrame, width: int) -> list[Events]:
    document = rows["document"].to_numpy()
    first_cell = rows["part"].cast(pl.Int64).to_numpy() * width
    fields = Masking._fields[:width]
    return [Events(document, first_cell + place, rows[name].to_numpy()) for place, name in enumerate(fields)]


def with_redaction_intervals(
    board: Leaderboard, cards: Mapping[str, Scorecard], documents: Mapping[str, Sentences], request: Request
) -> Leaderboard:
    """`cards` and `documents` are by model, and the documents are paired up."""
    units = len(documents[board.models[0].model].ids)
    all_sums = resample([documents[model.model] for model in board.models], request.samples, request.seed)
    models = []
    samples = {}
    for model, sums in zip(board.models, all_sums, strict=True):
        assert model.redaction is not None
        card = cards[model.model]
        samples[model.model] = Sums(masking=Masking(*sums[:, 0].T))
        sampled = Sampled(Sums(masking=card.total), samples[model.model], units)
        of_parts = _part_intervals(card, request)
        slices = {name: _with_intervals(parts, name, of_parts) for name, parts in model.redaction.slices.items()}
        labels = _with_intervals(model.redaction.labels, LABEL, of_parts)
        redaction = replace(model.redaction, intervals=sampled.intervals(*REDACTION), labels=labels, slices=slices)
        models.append(replace(model, redaction=redaction))
    board = replace(board, models=tuple(models))
    return _with_tests(board, samples, units) if board.ranking.group in REDACTION else board


PartIntervals = Mapping[tuple[str, str], Mapping[str, Interval | None]]


def _part_intervals(card: Scorecard, request: Request) -> PartIntervals:
    by_field = {LABEL: card.labels, **card.slices}
    parts = [(name, value) for name, values in by_field.items() for value in values]
    (sums,) = resample([_parts_of(card, parts)], request.samples, request.seed)
    intervals = {}
    for place, (name, value) in enumerate(parts):
        real = Sums(masking=by_field[name][value])
        samples = Sums(masking=Masking(*sums[:, place].T))
        intervals[name, value] = Sampled(real, samples, card.total.documents).intervals(FigureGroup.EXPOSURE)
    return intervals


def _with_intervals(parts: Mapping[str, Exposure], name: str, intervals: PartIntervals) -> dict[str, Exposure]:
    return {value: replace(exposure, intervals=intervals[name, value]) for value, exposure in parts.items()}


def _with_tests(board: Leaderboard, samples: Mapping[str, Sums], units: int) -> Leaderboard:
    """Each ranked model is tested against the best."""
    if not board.ranked:
        return board
    best, *rivals = board.ranked
    figure = board.ranking
    of_best = drawn(figure, samples[best.model])
    tests = {}
    for rival in rivals:
        gaps = drawn(figure, samples[rival.model]) - of_best
        tests[rival.model] = _comparison(rival, best, figure, gaps, units)
    return replace(board, models=tuple(replace(model, against_best=tests.get(model.model)) for model in board.models))


def _comparison(model: ModelScores, best: ModelScores, figure: Figure, gaps: Array, units: int) -> Comparison | None:
    value, best_value = model.value(figure.name), best.value(figure.name)
    if value is None or best_value is None or np.ndim(gaps) == 0:
        return None
    interval = percentile_interval(gaps)
    if interval is None:
        return None
    p_value = max(p_value_of(gaps), least_p_value(units))
    return Comparison(best.model, value - best_value, interval, p_value, p_value < ALPHA, figure.name)


def p_value_of(gaps: Array) -> float:
    """Twice the share of the samples in which the gap vanishes or turns round."""
    rarer_side = min(np.count_nonzero(gaps <= 0), np.count_nonzero(gaps >= 0))
    existing = np.count_nonzero(~np.isnan(gaps))
    return min(1.0, float(2 * (rarer_side + 1) / (existing + 1)))


def least_p_value(units: int) -> float:
    """The chance that one of two equal models wins in every sentence or document.

    No test of so few can show more. Resampling one document gives the same gap each time, which would pass for proof.
    """
    return min(1.0, 2 * 0.5**units)
