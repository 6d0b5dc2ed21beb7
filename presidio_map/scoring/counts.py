"""Token scores from the counts alone, and where a model's tokens went."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from presidio_map.core.counts import TokenResult
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import View
from presidio_map.scoring.results import ModelScores, typed_scores
from presidio_map.scoring.sums import Tally


def confusion(view: View) -> Mapping[tuple[str, str], int]:
    """Tokens by (gold entity or O, predicted entity or O), without the gold that has left the evaluation."""
    counts: Counter[tuple[str, str]] = Counter()
    for gold_entity, outcome, tokens in _evaluated(view):
        counts[gold_entity, view.predicted_on(gold_entity, outcome.predicted)] += tokens
    return dict(sorted(counts.items()))


def entity_tallies(view: View) -> dict[str, Tally]:
    gold, predicted, hits = Counter[str](), Counter[str](), Counter[str]()
    for (gold_entity, predicted_entity), tokens in confusion(view).items():
        gold[gold_entity] += tokens
        predicted[predicted_entity] += tokens
        if gold_entity == predicted_entity:
            hits[gold_entity] += tokens
    names = {*gold, *predicted} - {OUTSIDE}
    return {name: Tally(gold[name], hits[name], predicted[name], hits[name]) for name in sorted(names)}


def detection_tally(view: View) -> Tally:
    """Tokens whatever their entity, with dropped predictions included."""
    gold = found = predicted = 0
    for gold_entity, outcome, tokens in _evaluated(view):
        is_gold = gold_entity != OUTSIDE
        if is_gold:
            gold += tokens
        if outcome.is_detected:
            predicted += tokens
        if is_gold and outcome.is_detected:
            found += tokens
    return Tally(gold, found, predicted, correct=found)


def ignored_tokens(view: View) -> int:
    """The tokens whose predicted label is dropped."""
    ignored = 0
    for gold_entity, outcome, tokens in _evaluated(view):
        if outcome.predicted != OUTSIDE and view.predicted_on(gold_entity, outcome.predicted) == OUTSIDE:
            ignored += tokens
    return ignored


def token_scores(view: View, beta: float = 1.0) -> ModelScores:
    return typed_scores(view, entity_tallies(view), beta, ignored_tokens(view), detection_tally(view))


def label_tallies(view: View) -> dict[str, Tally]:
    """The tokens of each raw gold label, and those of them that were found."""
    gold, found = Counter[str](), Counter[str]()
    for gold_entity, outcome, tokens in _evaluated(view):
        if gold_entity == OUTSIDE:
            continue
        gold[outcome.gold] += tokens
        if gold_entity == view.predicted_on(gold_entity, outcome.predicted):
            found[outcome.gold] += tokens
    return {label: Tally(gold[label], found[label]) for label in sorted(gold)}


def _evaluated(view: View) -> Iterator[tuple[str, TokenResult, int]]:
    """Each outcome that is still in the evaluation, with its gold entity and its tokens."""
    for outcome, tokens in view.outcomes.items():
        gold_entity = view.gold[outcome.gold]
        if gold_entity is not None:
            yield gold_entity, outcome, tokens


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
