"""For the report: a tuned setup on the documents that it was not fitted on. This module loads Polars."""

from __future__ import annotations

from collections.abc import Sequence

from presidio_map.core.setups import FittedOn
from presidio_map.errors import InputError
from presidio_map.render.report.facts import HeldOut
from presidio_map.scoring.figures import redaction_scores
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.batches import judged_batches
from presidio_map.scoring.redaction.scorecard import Outcomes, Scorecard
from presidio_map.scoring.redaction.slicing import Slicing
from presidio_map.scoring.settings import Method
from presidio_map.scoring.tuning.compare import best_single, gain
from presidio_map.scoring.tuning.halves import split


def held_out(
    setup: ModelToScore, fitted_on: FittedOn, singles: Sequence[ModelToScore], method: Method
) -> HeldOut | None:
    """As `tune` reports it with no goal. None unless these are just the documents that `tune` halved."""
    own = _held_out_card(setup, fitted_on, method)
    if own is None:
        return None
    rivals = {}
    for model in singles:
        card = _held_out_card(model, fitted_on, method)
        if card:
            rivals[model.name] = card
    if not rivals:
        return None

    rival = best_single(rivals, goals=())
    test = gain(own, rivals[rival], goals=(), seed=fitted_on.seed)
    cards = {setup.name: own, **rivals}
    scores = {name: redaction_scores(card.total, card.labels, card.slices) for name, card in cards.items()}
    best_first = sorted(scores, key=lambda name: -(scores[name].char_f2 or 0))
    is_within_chance = test is None or not test.significant
    return HeldOut(setup.name, rival, is_within_chance, {name: scores[name] for name in best_first})


def _held_out_card(model: ModelToScore, fitted_on: FittedOn, method: Method) -> Scorecard | None:
    try:
        halves = split(model, fitted_on.seed)
    except InputError:  # there is only one document
        return None
    if halves.fitted_on != fitted_on:
        return None
    outcomes = Outcomes(Slicing(model, []))
    for judged in judged_batches(model, method):
        outcomes.add(judged)
    return outcomes.scorecard(by_document=True, is_chosen=~halves.is_fit)
