"""Holds a setup against its goals, and against the best single model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from presidio_map.scoring.figure_table import FIGURES
from presidio_map.scoring.gates import Bound, Gate
from presidio_map.scoring.intervals import ALPHA, paired_test, resample
from presidio_map.scoring.request import Request
from presidio_map.scoring.sums import ALL
from presidio_map.scoring.table import SumTable
from presidio_map.scoring.tuning.fit import NOISE, maximised_figure
from presidio_map.scoring.tuning.results import Gain


def value_of(goal: Gate, card: SumTable) -> float | None:
    return goal.figure.value(card.masking_sums(goal.parts))


def _shortfall(goal: Gate, card: SumTable) -> float:
    return max(goal.bound - NOISE - (value_of(goal, card) or 0), 0)


def is_met(goal: Gate, card: SumTable) -> bool:
    return value_of(goal, card) is not None and _shortfall(goal, card) == 0


def _deciding(goals: Sequence[Gate]) -> Gate:
    """What tells two setups apart that both meet the goals."""
    return Gate(Bound.FLOOR, maximised_figure(goals) or FIGURES["char_precision"], 0)


def best_single(cards: Mapping[str, SumTable], goals: Sequence[Gate]) -> str:
    """The model that comes closest to the goals, and of several the one that does best otherwise."""

    def rank(model: str) -> tuple[float, float, str]:
        shortfall = sum(_shortfall(goal, cards[model]) for goal in goals)
        return shortfall, -(value_of(_deciding(goals), cards[model]) or 0), model

    return min(cards, key=rank)


def gain(setup: SumTable, single: SumTable, goals: Sequence[Gate], seed: int) -> Gain | None:
    """The two tables are paired up."""
    missed_goals = [goal for goal in goals if value_of(goal, single) is not None and not is_met(goal, single)]
    compared = missed_goals[0] if missed_goals else _deciding(goals)
    value, rival_value = value_of(compared, setup), value_of(compared, single)
    if value is None or rival_value is None or setup.total().spans == 0:
        return None
    request = Request(seed=seed)
    of_setup, of_single = resample(
        [card.grouped({ALL: compared.parts}) for card in (setup, single)], request.samples, seed
    )
    test = paired_test(of_setup, of_single, [ALL], compared.figure, request)
    if test is None:
        return None
    interval, p_value = test
    return Gain(compared.name, value - rival_value, interval, p_value, p_value < ALPHA)
