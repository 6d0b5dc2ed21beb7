"""For the report: a tuned setup on the documents that it was not fitted on. This module loads Polars."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from presidio_map.core.setups import FittedOn
from presidio_map.errors import InputError
from presidio_map.render.report.facts import HeldOut
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.results import redaction_scores
from presidio_map.scoring.table import SumTable, paired
from presidio_map.scoring.tuning.compare import best_single, gain
from presidio_map.scoring.tuning.halves import split


def held_out(setup: ModelToScore, fitted_on: FittedOn, tables: Mapping[str, SumTable]) -> HeldOut | None:
    """As `tune` reports it with no goal. None unless these are just the documents that `tune` halved.

    `tables` are the setup's, and then those of the single models.
    """
    try:
        halves = split(setup, fitted_on.seed)
    except InputError:  # there is only one document
        return None
    tables, _ = paired(tables, "documents")
    if halves.fitted_on != fitted_on or len(tables) < 2:
        return None
    is_held_out = np.bincount(halves.documents, halves.is_fit) == 0
    rivals = {name: table.only(is_held_out) for name, table in tables.items()}
    scores = {name: redaction_scores(table) for name, table in rivals.items()}
    own = rivals.pop(setup.name)
    rival = best_single(rivals, goals=())
    test = gain(own, rivals[rival], goals=(), seed=fitted_on.seed)
    best_first = sorted(scores, key=lambda name: -(scores[name].char_f2 or 0))
    is_within_chance = test is None or not test.significant
    return HeldOut(setup.name, rival, is_within_chance, {name: scores[name] for name in best_first})
