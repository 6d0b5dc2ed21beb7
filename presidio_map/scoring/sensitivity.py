"""Whether the ranking depends on the mapping: each decision's other options, scored from the counts alone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from presidio_map._util.records import INTERNAL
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
