"""One decision to take, as data, and what each of its answers does to each model's tokens."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from presidio_map._util.records import Record
from presidio_map.core.counts import Counts, settled_pairs
from presidio_map.core.decisions.change import Change
from presidio_map.core.issues.issue import Issue, Relock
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
    return effects_since(totals(before), after)


def effects_since(before: Mapping[str, Effect], after: LabelMapping) -> dict[str, Effect]:
    """`before` holds each model's totals."""
    effects = {}
    for name, new in totals(after).items():
        old = before[name]
        effects[name] = Effect(new.hits - old.hits, new.false_alarms - old.false_alarms, new.misses - old.misses)
    return effects


def totals(mapping: LabelMapping) -> dict[str, Effect]:
    """All that each model has. A label that still has a warning counts as if the warning were accepted."""
    return {name: _totals(mapping.view(name)) for name in mapping.model_names}


def _totals(view: View) -> Effect:
    hits = false_alarms = misses = 0
    targets = view.targets
    pairs = settled_pairs(Counts(view.pairs, view.contests), targets) if view.contests else view.pairs
    for (gold_label, label), tokens in pairs.items():
        gold = view.gold[gold_label]
        if gold is None:
            continue
        predicted = targets.predicted_on(gold, label)
        if predicted == gold:
            hits += tokens if gold != OUTSIDE else 0
            continue
        if predicted != OUTSIDE:
            false_alarms += tokens
        if gold != OUTSIDE:
            misses += tokens
    return Effect(hits, false_alarms, misses)


@dataclass(frozen=True)
class Answer(Record):
    """One option of a question.

    Attributes:
        description: What it does. It names every label that it changes.
        action: The change that takes it, or None if only a person can.
        command: The command that takes it, or None if only a person can.
        effects: For each model, the hits, false alarms and misses that it gains; None if they weren't measured.
        leaves: How many blocking issues it leaves of its question's, or raises anew; None if that wasn't measured.
    """

    description: str
    action: Change | Relock | None = field(default=None, repr=False)
    command: str | None = field(default=None, repr=False)  # filled in by whoever knows the lockfile's path
    effects: Mapping[str, Effect] | None = None
    leaves: int | None = None


@dataclass(frozen=True)
class Question(Record):
    """A decision to take, with the issues that it settles.

    Attributes:
        subject: What it is about, in a few words, such as "LOCATION".
        text: The question, in plain words.
        options: The answers to choose from.
        issues: The blocking issues that it is about. A question with none is optional.
        tokens: How many tokens it bears on.
    """

    subject: str
    text: str
    options: list[Answer] = field(repr=False)
    issues: list[Issue] = field(default_factory=list, repr=False)
    tokens: int = 0

    @property
    def blocks(self) -> bool:
        return bool(self.issues)
