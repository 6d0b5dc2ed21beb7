"""Holds a setup against its goals, and against the best single model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl

from presidio_map.scoring.bootstrap import Sentences, resample
from presidio_map.scoring.figure_table import FIGURES
from presidio_map.scoring.gates import LABEL, Bound, Gate
from presidio_map.scoring.intervals import ALPHA, drawn, least_p_value, p_value_of, percentile_interval
from presidio_map.scoring.redaction.scorecard import Scorecard
from presidio_map.scoring.request import SAMPLES
from presidio_map.scoring.spans.tallies import Events
from presidio_map.scoring.sums import Masking, Sums
from presidio_map.scoring.tuning.fit import NOISE, maximised_figure
from presidio_map.scoring.tuning.results import Gain


def value_of(goal: Gate, card: Scorecard) -> float | None:
    masking = card.total
    if goal.part is not None:
        parts = {LABEL: card.labels, **card.slices}[goal.field or LABEL]
        masking = parts.get(goal.part, Masking())
    return goal.figure.value(Sums(masking=masking))


def _shortfall(goal: Gate, card: Scorecard) -> float:
    return max(goal.bound - NOISE - (value_of(goal, card) or 0), 0)


def is_met(goal: Gate, card: Scorecard) -> bool:
    return value_of(goal, card) is not None and _shortfall(goal, card) == 0


def _deciding(goals: Sequence[Gate]) -> Gate:
    """What tells two setups apart that both meet the goals."""
    return Gate(Bound.FLOOR, maximised_figure(goals) or FIGURES["char_precision"], 0)


def best_single(cards: Mapping[str, Scorecard], goals: Sequence[Gate]) -> str:
    """The model that comes closest to the goals, and of several the one that does best otherwise."""

    def rank(model: str) -> tuple[float, float, str]:
        shortfall = sum(_shortfall(goal, cards[model]) for goal in goals)
        return shortfall, -(value_of(_deciding(goals), cards[model]) or 0), model

    return min(cards, key=rank)


def gain(setup: Scorecard, single: Scorecard, goals: Sequence[Gate], seed: int) -> Gain | None:
    """Both scorecards have their sums by document."""
    missed_goals = [goal for goal in goals if value_of(goal, single) is not None and not is_met(goal, single)]
    compared = missed_goals[0] if missed_goals else _deciding(goals)
    value, rival_value = value_of(compared, setup), value_of(compared, single)
    if value is None or rival_value is None:
        return None
    samples = resample([_documents(setup, compared), _documents(single, compared)], SAMPLES, seed)
    maskings = [Masking(*sums[:, 0].T) for sums in samples]
    of_setup, of_single = (drawn(compared.figure, Sums(masking=masking)) for masking in maskings)
    gaps = of_setup - of_single
    interval = percentile_interval(gaps)
    if interval is None:
        return None
    p_value = max(p_value_of(gaps), least_p_value(setup.total.documents))
    return Gain(compared.name, value - rival_value, interval, p_value, p_value < ALPHA)


def _documents(card: Scorecard, goal: Gate) -> Sentences:
    """Each document's sums, for the part of the gold that the goal is about."""
    assert card.ids is not None and card.by_document is not None
    is_part = pl.col("by").is_null()
    if goal.part is not None:
        is_part = (pl.col("by") == (goal.field or LABEL)) & (pl.col("value") == goal.part)
    rows = card.by_document.filter(is_part)
    documents = rows["document"].to_numpy()
    events = []
    for cell, name in enumerate(Masking._fields):
        events.append(Events(documents, np.full(rows.height, cell), rows[name].to_numpy()))
    return Sentences.of(card.ids, [goal.name], events, len(Masking._fields))
