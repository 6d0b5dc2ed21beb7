"""Token scores, from the pair counts alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import View
from presidio_map.scoring.figures import ModelScores, Tally, model_scores, ratio


def confusion(view: View) -> Mapping[tuple[str, str], int]:
    """Tokens by (gold entity or O, predicted entity or O), without the gold that has left the evaluation."""
    counts: Counter[tuple[str, str]] = Counter()
    for gold, label, tokens in _evaluated(view):
        counts[gold, view.predicted[label]] += tokens
    return dict(sorted(counts.items()))


def token_scores(view: View, beta: float = 1.0) -> ModelScores:
    gold, predicted, hits = Counter[str](), Counter[str](), Counter[str]()
    ignored = hidden = 0
    for entity, label, tokens in _evaluated(view):
        gold[entity] += tokens
        predicted[view.predicted[label]] += tokens
        if entity == view.predicted[label]:
            hits[entity] += tokens
        if label != OUTSIDE:
            ignored += tokens if view.predicted[label] == OUTSIDE else 0
            hidden += tokens if entity != OUTSIDE else 0
    names = {*gold, *predicted} - {OUTSIDE}
    tallies = {name: Tally(gold[name], hits[name], predicted[name], hits[name]) for name in names}
    return model_scores(view, tallies, beta, ignored, ratio(hidden, gold.total() - gold[OUTSIDE]))


def label_tallies(view: View) -> dict[str, Tally]:
    """The tokens of each raw gold label, and those of them that were found."""
    gold, found = Counter[str](), Counter[str]()
    for (label, predicted), tokens in view.pairs.items():
        if view.gold[label] not in (None, OUTSIDE):
            gold[label] += tokens
            found[label] += tokens if view.gold[label] == view.predicted[predicted] else 0
    return {label: Tally(gold[label], found[label]) for label in gold}


def _evaluated(view: View) -> Iterator[tuple[str, str, int]]:
    """The gold's entity, the model's own label, and their tokens."""
    for (gold, predicted), tokens in view.pairs.items():
        if tokens and (entity := view.gold[gold]) is not None:
            yield entity, predicted, tokens
