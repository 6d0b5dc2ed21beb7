"""Where a model's tokens went, told so that recall and detection recall can both be read from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import View

# In place of a predicted entity: the token is marked, but the mapping gives it no one entity.
UNSCORED = "\0unscored"


class AnnotatedTokens(NamedTuple):
    """`right` over all four is the recall. All but `unmarked`, over all four, is the detection recall."""

    right: int
    wrong: int
    unscored: int
    unmarked: int


@dataclass(frozen=True)
class Confusion:
    """`tokens` is by gold entity or O, and by predicted entity, UNSCORED or O. Only an unmarked token is under O."""

    tokens: Mapping[tuple[str, str], int]
    annotated: AnnotatedTokens


def confusion_of(view: View) -> Confusion:
    tokens: Counter[tuple[str, str]] = Counter()
    for outcome, count in view.outcomes.items():
        gold = view.gold[outcome.gold]
        if gold is None or count == 0:
            continue
        predicted = view.predicted_on(gold, outcome.predicted)
        if predicted == OUTSIDE and outcome.is_detected:
            predicted = UNSCORED
        tokens[gold, predicted] += count
    return Confusion(dict(sorted(tokens.items())), _annotated(tokens))


def _annotated(tokens: Mapping[tuple[str, str], int]) -> AnnotatedTokens:
    right = wrong = unscored = unmarked = 0
    for (gold, predicted), count in tokens.items():
        if gold == OUTSIDE:
            continue
        if predicted == gold:
            right += count
        elif predicted == UNSCORED:
            unscored += count
        elif predicted == OUTSIDE:
            unmarked += count
        else:
            wrong += count
    return AnnotatedTokens(right, wrong, unscored, unmarked)
