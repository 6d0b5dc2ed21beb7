"""Fits a setup on one half of the documents. No gold of the other half reaches the search."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map.core.setups import KeptLabels
from presidio_map.errors import InputError
from presidio_map.scoring.figure_table import FIGURES, Figure, FigureGroup
from presidio_map.scoring.gates import Gate
from presidio_map.scoring.intervals import drawn
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.judge import span_batches
from presidio_map.scoring.redaction.scorecard import GoldTable
from presidio_map.scoring.settings import Method
from presidio_map.scoring.setups import Findings
from presidio_map.scoring.spans.offset_rows import on_line
from presidio_map.scoring.sums import Masking, Sums
from presidio_map.scoring.tuning.choices import Choices
from presidio_map.scoring.tuning.halves import Halves
from presidio_map.scoring.tuning.moves import Entries, SetupMasks, ThingsToMask
from presidio_map.scoring.tuning.patterns import Patterns, batch_patterns
from presidio_map.scoring.tuning.search import NextMoves, SetupSearch
from presidio_map.spans.ranges import Array

# What one more model must earn: this much of a figure, or this many fewer ordinary characters for each gold one.
MODEL_PRICE_IN_FIGURE = 0.005
MODEL_PRICE_IN_ORDINARY = 0.02
NOISE = 1e-12  # in binary, 17 of 20 may fall short of 0.85


@dataclass(frozen=True)
class Task:
    """`model` is the one whose file gives the texts and the gold."""

    model: ModelToScore
    findings: Mapping[str, Findings]
    halves: Halves
    method: Method
    gold: GoldTable


def maximised_figure(goals: Sequence[Gate]) -> Figure | None:
    """None where the goals say how much to hide, and the setup should then mask as little else as it can."""
    if not goals:
        return FIGURES["char_f2"]
    if all(goal.figure.name == "char_precision" for goal in goals):
        return FIGURES["char_recall"]
    return None


def fit(task: Task, goals: Sequence[Gate]) -> dict[str, KeptLabels | None]:
    """The setup's models. If the goals are out of reach, it is the closest that was found."""
    choices = choices_of(task)
    if choices.predicted.is_empty():
        raise InputError("no model has a prediction in the half of the documents that is fitted on", "Check the files.")
    objective = Objective(task, choices, goals)
    price = MODEL_PRICE_IN_FIGURE if maximised_figure(goals) else MODEL_PRICE_IN_ORDINARY
    return choices.thresholds_of(SetupSearch(choices, objective.look, price).best_cuts())


def choices_of(task: Task) -> Choices:
    gold = pl.concat(batch.gold.select("document", "start", "end") for batch in span_batches(task.model, Method()))
    return Choices(task.findings, task.halves.is_fit, on_line(gold).union())


def _read_half(task: Task, choices: Choices) -> Patterns:
    patterns = []
    mentions_so_far = 0
    for batch, gold in task.gold.batches():
        is_fit = task.halves.is_fit[gold.spans["document"].to_numpy()]
        numbers = np.where(is_fit, mentions_so_far + np.arange(len(is_fit)), -1)
        predicted = batch.with_predictions(choices.predicted).predicted
        patterns.append(batch_patterns(gold, predicted, choices.width, numbers))
        mentions_so_far += len(is_fit)
    return Patterns.joined(patterns)


class Objective:
    """What the search sees of the fitted half."""

    def __init__(self, task: Task, choices: Choices, goals: Sequence[Gate]) -> None:
        patterns = _read_half(task, choices)
        if patterns.needs.is_empty():
            cause = "has no gold to hide in the half of the documents that is fitted on"
            raise InputError(cause, "Give more annotated documents.", file=task.model.dataset.name)
        self._goals = goals
        self._maximised = maximised_figure(goals)
        self._entries = Entries(patterns, choices)
        self._characters = ThingsToMask.of_characters(self._entries, patterns)
        self._things = {}
        for goal in goals:
            if goal.figure.group is FigureGroup.EXPOSURE:
                needs = _needs_of(goal, task, patterns)
                self._things[goal] = ThingsToMask.of_things(self._entries, needs)

    def look(self, cuts: Array) -> NextMoves:
        cover = self._entries.cover(cuts)
        masked_gold, ordinary = self._characters.masked(cover)
        all_gold = self._characters.totals[0]
        characters = _masking(
            gold_characters=all_gold, masked_gold_characters=masked_gold, masked_characters=masked_gold + ordinary
        )
        shortfall = np.zeros_like(ordinary)
        progress = np.zeros_like(ordinary)
        for goal in self._goals:
            masking = self._exposure(goal, cover) if goal in self._things else characters
            values = _values(goal.figure, masking)
            shortfall += np.maximum(goal.bound - NOISE - values, 0)
            progress += values
        cost = ordinary / all_gold if self._maximised is None else -_values(self._maximised, characters)
        return NextMoves(cost, shortfall, progress, ordinary)

    def _exposure(self, goal: Gate, cover: SetupMasks) -> Masking:
        """The things are spans or values, whichever the goal's figure reads."""
        things = self._things[goal]
        (done,) = things.masked(cover)
        (total,) = things.totals
        return _masking(hidden=done, missed=total - done, protected=done, values=total)


def _masking(**tables: Array | float) -> Masking:
    """The figures' formulas take arrays as they take numbers."""
    return Masking()._replace(**tables)  # type: ignore[arg-type]


def _values(figure: Figure, masking: Masking) -> Array:
    """A figure that doesn't exist meets no goal."""
    return np.nan_to_num(drawn(figure, Sums(masking=masking)))


def _needs_of(goal: Gate, task: Task, patterns: Patterns) -> pl.DataFrame:
    """`thing` and `pattern`, for the spans or values that the goal is about. A thing is the row of a mention."""
    things = np.arange(task.gold.mentions.height)
    if goal.figure.name == "protected_share":
        things = task.gold.mentions["first"].to_numpy()
    needs = patterns.needs.with_columns(thing=things[patterns.needs["mention"].to_numpy()])
    return needs.filter(np.isin(needs["thing"].to_numpy(), things[task.gold.is_in(goal.parts)]))
