"""Goals, such as `hidden_share=0.85`. They are written, and checked, as floors are in `score`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from presidio_map._util.caller import option
from presidio_map._util.options import Texts
from presidio_map.errors import InputError
from presidio_map.scoring.figure_table import REDACTION, shares_of
from presidio_map.scoring.gates import Bound, Gate, on_parts, read_gates
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.sums import LABEL

if TYPE_CHECKING:
    from presidio_map.scoring.redaction.scorecard import GoldTable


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
