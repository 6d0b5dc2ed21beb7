"""Holds a setup against its goals, and against the best single model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from presidio_map.scoring.bootstrap import in_units, resample
from presidio_map.scoring.figure_table import FIGURES
from presidio_map.scoring.gates import LABEL, Bound, Gate
from presidio_map.scoring.intervals import ALPHA, documents_of, paired_test
from presidio_map.scoring.redaction.scorecard import Scorecard
from presidio_map.scoring.request import Request
from presidio_map.scoring.sums import Sums, total_masking
from presidio_map.scoring.tuning.fit import NOISE, maximised_figure
from presidio_map.scoring.tuning.results import Gain


def value_of(goal: Gate, card: Scorecard) -> float | None:
    masking = card.total
    if goal.part is not None:
        parts = {LABEL: card.labels, **card.slices}[goal.field or LABEL]
        masking = total_masking(parts[name] for name in goal.spellings if name in parts)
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
    if value is None or rival_value is None or setup.total.spans == 0:
        return None
    field = None if compared.part is None else compared.field or LABEL
    units = in_units([documents_of(card, field, compared.spellings) for card in (setup, single)])
    request = Request(seed=seed)
    of_setup, of_single = zip(units, resample(units, request.samples, seed), strict=True)
    test = paired_test(of_setup, of_single, compared.figure, request)
    if test is None:
        return None
    interval, p_value = test
    return Gain(compared.name, value - rival_value, interval, p_value, p_value < ALPHA)
