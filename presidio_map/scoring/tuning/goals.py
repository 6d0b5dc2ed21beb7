"""Goals, such as `hidden_share=0.85`: how they are written, when one is proven, and what is lacking if it isn't."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from presidio_map._util.caller import option
from presidio_map._util.options import Texts
from presidio_map._util.phrases import as_given, decimal, in_words
from presidio_map.errors import InputError
from presidio_map.scoring.bounds import evidence
from presidio_map.scoring.figure_table import BOUND_OF, FIGURES, REDACTION, shares_of
from presidio_map.scoring.gates import Bound, Gate, on_parts, read_gates
from presidio_map.scoring.intervals import ALPHA, paired_gap
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.request import Request
from presidio_map.scoring.sums import ALL, LABEL, Sums
from presidio_map.scoring.table import SumTable
from presidio_map.scoring.tuning.results import Gain

if TYPE_CHECKING:
    from presidio_map.scoring.redaction.scorecard import GoldTable


NOISE = 1e-12  # in binary, 17 of 20 may fall short of 0.85
_MOST_GROWTH = 1e6


def read_goals(goals: Texts) -> list[Gate]:
    """Only a share can be a goal: a count would mean something else on half of the documents."""
    shares = shares_of(*REDACTION)
    fix = (
        f"Give a share from 0 to 1 for one of {', '.join(figure.name for figure in shares)}. "
        "A gold label or a slice can go in front, as in US_SSN.hidden_share=1 or kind:DIRECT.protected_share=0.8."
    )
    try:
        gates = read_gates(goals, ())
    except InputError as error:
        raise InputError(error.cause.replace(Bound.FLOOR.option, option("goal")), fix) from None
    share_of = {bound.name: FIGURES[share] for share, bound in BOUND_OF.items()}  # a goal is on the bound either way
    gates = [replace(gate, figure=share_of.get(gate.figure.name, gate.figure)) for gate in gates]
    for gate in gates:
        if gate.figure not in shares:
            raise InputError(f"{option('goal')} can't be about {gate.figure.name}", fix)
    return gates


def fields_of(goals: Sequence[Gate]) -> list[str]:
    """The fields that these goals slice by."""
    return list(dict.fromkeys(goal.field for goal in goals if goal.field and goal.field != LABEL))


def with_known_parts(goal: Gate, model: ModelToScore, gold: GoldTable) -> list[Gate]:
    """The goal on all the spellings that the gold has of its label or its slice."""
    if goal.part is None:
        return [goal]
    if goal.field and goal.field != LABEL:
        names = gold.slicers[goal.field].values
    else:
        names = sorted(model.mapping.model(model.name).gold)
    return on_parts(goal, names, model.mapping.taxonomy, option("goal"))


def value_of(goal: Gate, card: SumTable) -> float | None:
    return goal.figure.value(Sums(masking=card.grouped({ALL: goal.parts}).total()))


def bound_of(goal: Gate, card: SumTable) -> float | None:
    """A figure of characters has none."""
    bound = BOUND_OF.get(goal.figure.name)
    return bound.value(card.masking_sums(goal.parts)) if bound else None


def is_proven(goal: Gate, held_out: SumTable) -> bool:
    bound = bound_of(goal, held_out)
    return bound is not None and bound >= goal.bound


def what_is_lacking(goal: Gate, everything: SumTable, held_out: SumTable) -> str:
    """Why a goal's bound isn't met. The tables are of the setup that masks all that any model finds."""
    asked = f"{goal.name}={as_given(goal.bound)}"
    share, bound = value_of(goal, everything), bound_of(goal, held_out)
    if everything.review.is_hasty:
        return f"{asked} can't be proven: the review was too hasty to prove anything"
    if share is None or bound is None:
        return f"{asked} can't be proven for lack of documents: the held-out half has nothing to measure it on"
    highest = f"The highest goal that can be proven is {goal.name}={math.floor(bound * 100) / 100:g}"
    if share < goal.bound or share == goal.bound < 1:
        reach = f"all of them together reach {decimal(share)}{_unhidden(goal, everything)}"
        return f"{asked} is out of reach for lack of detectors: {reach}. {highest}"
    if goal.bound == 1:
        return f"{asked} can't be proven: no number of documents shows that nothing is ever missed. {highest}"
    needed = _documents_needed(goal, everything)
    documents = f"about {needed:,} are needed, and the gold has {everything.total().documents:,}"
    return f"{asked} can't be proven for lack of documents: {documents}. {highest}"


def _unhidden(goal: Gate, everything: SumTable) -> str:
    """A clause that names the labels which no model hides, or failing those the ones that leak most."""
    labels = {label: sums for label, sums in everything.totals(LABEL).items() if sums.hidden < sums.spans}
    if goal.part is not None and goal.field in (None, LABEL):
        labels = {label: sums for label, sums in labels.items() if label in goal.spellings}
    worst_first = sorted(labels, key=lambda label: labels[label].hidden - labels[label].spans)
    never = [label for label in worst_first if labels[label].hidden == 0]
    leaky = [label for label in worst_first if label not in never][:3]
    clauses = [f"none of them hides {in_words(never, 'or')}"] if never else []
    if leaky:
        counts = [f"{labels[label].spans - labels[label].hidden:,} {label}" for label in leaky]
        clauses.append(f"they all miss {in_words(counts)}")
    return "".join(f", and {clause}" for clause in clauses)


def _documents_needed(goal: Gate, everything: SumTable) -> int:
    """If more documents were like these. Half of them would be held out. It has two significant digits."""
    growths = np.geomspace(0.75, _MOST_GROWTH, 2000)
    rows = everything.grouped({ALL: goal.parts}).by_unit().rows
    bounds = evidence(rows, 1, goal.figure.name).at_least(growths)
    growth = float(growths[min(int((bounds < goal.bound).sum()), len(growths) - 1)])
    needed: int = math.ceil(2 * growth * everything.total().documents)
    step: int = 10 ** max(len(str(needed)) - 2, 0)
    return math.ceil(needed / step) * step


def shortfall(goal: Gate, card: SumTable) -> float:
    return max(goal.bound - NOISE - (value_of(goal, card) or 0), 0)


def is_met(goal: Gate, card: SumTable) -> bool:
    return value_of(goal, card) is not None and shortfall(goal, card) == 0


def _deciding(goals: Sequence[Gate]) -> Gate:
    """What tells two setups apart that both meet the goals."""
    if not goals:
        return Gate(Bound.FLOOR, FIGURES["char_f2"], 0)
    return Gate(Bound.FLOOR, FIGURES["char_recall" if are_ceilings(goals) else "char_precision"], 0)


def are_ceilings(goals: Sequence[Gate]) -> bool:
    """Whether the goals only limit the masking, so that the setup should hide as much as they allow."""
    return all(goal.figure.name == "char_precision" for goal in goals)


def best_single(cards: Mapping[str, SumTable], goals: Sequence[Gate]) -> str:
    """The model that comes closest to the goals, and of several the one that does best otherwise."""

    def rank(model: str) -> tuple[float, float, str]:
        short_by = sum(shortfall(goal, cards[model]) for goal in goals)
        return short_by, -(value_of(_deciding(goals), cards[model]) or 0), model

    return min(cards, key=rank)


def gain(setup: SumTable, single: SumTable, goals: Sequence[Gate], seed: int) -> Gain | None:
    """The two tables are paired up."""
    missed_goals = [goal for goal in goals if value_of(goal, single) is not None and not is_met(goal, single)]
    compared = missed_goals[0] if missed_goals else _deciding(goals)
    value, rival_value = value_of(compared, setup), value_of(compared, single)
    if value is None or rival_value is None or setup.total().spans == 0:
        return None
    own, other = (card.grouped({ALL: compared.parts}) for card in (setup, single))
    test = paired_gap(own, other, compared.figure, Request(seed=seed))
    if test is None:
        return None
    interval, p_value = test
    return Gain(compared.name, value - rival_value, interval, p_value, p_value < ALPHA)
