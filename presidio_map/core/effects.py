"""What a change of the mapping does to each model's tokens."""

from __future__ import annotations

from typing import NamedTuple

from presidio_map.core.mapping import LabelMapping
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import View


class Effect(NamedTuple):
    """What one model gains by an answer, in tokens. A loss is negative.

    Attributes:
        hits: Gold tokens that it finds as the right entity.
        false_alarms: Tokens that it marks wrongly.
        misses: Gold tokens that it doesn't find as the right entity.
    """

    hits: int
    false_alarms: int
    misses: int


def effects_between(before: LabelMapping, after: LabelMapping) -> dict[str, Effect]:
    """A label that still has a warning counts as if the warning were accepted."""
    effects = {}
    for name in after.model_names:
        old = _totals(before.view(name))
        new = _totals(after.view(name))
        effects[name] = Effect(new.hits - old.hits, new.false_alarms - old.false_alarms, new.misses - old.misses)
    return effects


def _totals(view: View) -> Effect:
    hits = false_alarms = misses = 0
    for outcome, tokens in view.outcomes.items():
        gold = view.gold[outcome.gold]
        if gold is None:
            continue
        predicted = view.predicted_on(gold, outcome.predicted)
        if predicted == gold:
            hits += tokens if gold != OUTSIDE else 0
            continue
        if predicted != OUTSIDE:
            false_alarms += tokens
        if gold != OUTSIDE:
            misses += tokens
    return Effect(hits, false_alarms, misses)
