"""What the mapping does to the scores: under each decision's other options, and between two lockfiles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from presidio_map._util.records import INTERNAL
from presidio_map.core.counts import same_counts
from presidio_map.core.diff import MappingDiff
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.questions.alternatives import alternatives
from presidio_map.scoring.counts import token_scores
from presidio_map.scoring.leaderboard import Leaderboard, in_order
from presidio_map.scoring.results import ModelScores


@dataclass(frozen=True)
class Reordering:
    """An option that would put the models in another order.

    Attributes:
        decision: The decision that could have gone otherwise.
        alternative: The other option.
        order: The models' names under that option, best first.
        changes_leader: Whether another model would lead.
        values: The figure that ranks them under that option, by model.
    """

    decision: str
    alternative: str
    order: Sequence[str]
    changes_leader: bool
    values: Mapping[str, float | None] = field(metadata=INTERNAL)


@dataclass(frozen=True)
class Sensitivity:
    """What the other options would do.

    Attributes:
        tried: How many options were scored.
        reorderings: Those that change the order. The ones that change the leader come first.
        f_ranges: Each model's lowest and highest F, over today's mapping and all of the options.
    """

    tried: int
    reorderings: Sequence[Reordering]
    f_ranges: Mapping[str, tuple[float, float] | None]


def sensitivity(mapping: LabelMapping, board: Leaderboard) -> Sensitivity:
    """`board` has token scores under `mapping`."""
    method = board.method
    today = [model.model for model in board.ranked]
    f_scores = {model.model: [model.f] for model in board.ranked}
    options = alternatives(mapping) if today else []
    reorderings = []
    for option in options:
        scores = [token_scores(option.mapping.view(name, method.level), method.beta) for name in today]
        for model in scores:
            f_scores[model.model].append(model.f)
        order = _order(scores, board)
        if order != today:
            values = {model.model: model.value(board.ranking.name) for model in scores}
            changes_leader = order[0] != today[0]
            reorderings.append(Reordering(option.decision, option.alternative, order, changes_leader, values))
    reorderings.sort(key=lambda reordering: not reordering.changes_leader)
    return Sensitivity(len(options), reorderings, {name: _range(values) for name, values in f_scores.items()})


def _order(scores: Sequence[ModelScores], board: Leaderboard) -> list[str]:
    return [model.model for model in in_order(scores, board.ranking, board.method.level)]


def _range(values: Sequence[float | None]) -> tuple[float, float] | None:
    existing = [value for value in values if value is not None]
    return (min(existing), max(existing)) if existing else None


@dataclass(frozen=True)
class TokenF:
    """One model's token F1 under one mapping. There is no value where the model is absent or blocked."""

    value: float | None = None
    is_absent: bool = False
    is_blocked: bool = False


@dataclass(frozen=True)
class Movement:
    """`by_mapping` is what the new mapping does to the old counts, and `by_counts` is the rest.

    An unchanged file's counts don't differ, yet its score may move by counts when they replace those of version 1.
    """

    model: str
    old: TokenF
    new: TokenF
    by_mapping: float | None = None
    by_counts: float | None = None
    hits_by_mapping: int | None = None
    counts_differ: bool = True


def movements(diff: MappingDiff) -> list[Movement]:
    names = {*diff.old.model_names, *diff.new.model_names}
    return [_movement(diff, name) for name in sorted(names)]


def _movement(diff: MappingDiff, name: str) -> Movement:
    old = _token_f(diff.old, name)
    new = _token_f(diff.new, name)
    if diff.bridge is None or old.is_absent or new.is_absent:
        return Movement(name, old, new)
    between = _token_f(diff.bridge, name)
    hits_before = token_scores(diff.old.view(name)).tp
    hits_between = token_scores(diff.bridge.view(name)).tp
    old_counts = diff.old.model(name).model.counts
    new_counts = diff.new.model(name).model.counts
    return Movement(
        name,
        old,
        new,
        by_mapping=_change(old, between),
        by_counts=_change(between, new) if old_counts != new_counts else 0.0,
        hits_by_mapping=hits_between - hits_before,
        counts_differ=not same_counts(old_counts, new_counts),
    )


def _token_f(mapping: LabelMapping, name: str) -> TokenF:
    if name not in mapping.model_names:
        return TokenF(is_absent=True)
    if any(issue.blocks for issue in mapping.issues_of(name)):
        return TokenF(is_blocked=True)
    return TokenF(token_scores(mapping.view(name)).f)


def _change(before: TokenF, after: TokenF) -> float | None:
    if before.value is None or after.value is None:
        return None
    return after.value - before.value
