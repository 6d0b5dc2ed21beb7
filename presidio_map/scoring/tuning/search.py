"""Lines setups up, from least masking to most, on one half of the documents. No gold of the other half reaches this.

Each setup on the path masks all that the one before it does. The first has only what is mostly right, of the models
that add something beyond chance. Each step then takes the moves that hide most for the ordinary text that they cost.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map.errors import InputError
from presidio_map.scoring.figure_table import FIGURES, Figure, FigureGroup
from presidio_map.scoring.gates import Bound, Gate
from presidio_map.scoring.halves import Halves
from presidio_map.scoring.intervals import drawn
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.judge import span_batches
from presidio_map.scoring.redaction.scorecard import GoldTable
from presidio_map.scoring.settings import Method
from presidio_map.scoring.setups import Findings
from presidio_map.scoring.spans.offset_rows import on_line
from presidio_map.scoring.sums import Masking, Sums
from presidio_map.scoring.tuning.choices import Choices
from presidio_map.scoring.tuning.goals import NOISE
from presidio_map.scoring.tuning.moves import Entries, Patterns, ThingsToMask, batch_patterns
from presidio_map.spans.ranges import Array

# A model that helps in fewer documents may do so by chance: five gains and no loss have a p of 1 in 32.
_FEWEST_DOCUMENTS = 5
_SOURCES_FOR_ONE_MOVE = 25  # with more that could gain, a step takes several moves
_LEFTOVER_WEIGHT = 0.01  # of a figure that has reached its aim, or that no goal names


@dataclass(frozen=True)
class Task:
    """`model` is the one whose file gives the texts and the gold."""

    model: ModelToScore
    findings: Mapping[str, Findings]
    halves: Halves
    method: Method
    gold: GoldTable


@dataclass(frozen=True)
class Point:
    """A setup on the fitted half, with tables of sources by cuts on the setups that are one move away.

    `characters` has such a table in each field, and `goals` one for each goal's figure.
    """

    cuts: Array
    characters: Masking
    goals: Sequence[Array]

    def now(self, table: Array) -> float:
        return float(table[0, self.cuts[0]])  # moving a source to the cut that it has changes nothing

    @property
    def values(self) -> Array:
        return np.array([self.now(table) for table in self.goals])

    @property
    def f2(self) -> float:
        return self.now(_values(FIGURES["char_f2"], self.characters))


def choices_of(task: Task) -> Choices:
    gold = pl.concat(batch.gold.select("document", "start", "end") for batch in span_batches(task.model, Method()))
    choices = Choices(task.findings, task.halves.is_fit, on_line(gold).union())
    if not task.halves.is_fit[choices.predicted["document"].to_numpy()].any():
        raise InputError("no model has a prediction in the half of the documents that is fitted on", "Check the files.")
    return choices


class Search:
    """With no goal, the one goal is to hide as much as the single model that hides most."""

    def __init__(self, task: Task, choices: Choices, goals: Sequence[Gate]) -> None:
        self._choices, self._floors = choices, choices.floors
        self._has_goals = bool(goals)
        self._goals = list(goals) or [Gate(Bound.FLOOR, FIGURES["hidden_share"], 0)]
        patterns = _read_half(task, choices)
        if patterns.needs.is_empty():
            cause = "has no gold to hide in the half of the documents that is fitted on"
            raise InputError(cause, "Give more annotated documents.", file=task.model.dataset.name)
        self._entries = Entries(patterns, choices)
        self._characters = ThingsToMask.of_characters(self._entries, patterns)
        self._ordinary = patterns.characters["ordinary"].to_numpy()
        needs = {
            goal: _needs_of(goal, task, patterns) for goal in self._goals if goal.figure.group is FigureGroup.EXPOSURE
        }
        self._things = {goal: ThingsToMask.of_things(self._entries, own) for goal, own in needs.items()}
        self._needs = pl.concat(list(needs.values()) or [patterns.needs])
        self._unit_of = task.gold.documents["unit"].to_numpy()[task.gold.mentions["document"].to_numpy()]

        self._asked = self._aims = np.array([goal.bound for goal in self._goals]) - NOISE
        if self._has_goals:  # a proof needs room above the goal
            self._aims = np.maximum(self._asked, (self._asked + self.look(self._all_on(choices.models)).values) / 2)
        else:
            singles = [self.look(self._all_on([model])).values for model in choices.models]
            self._asked = self._aims = np.max(singles, axis=0) - NOISE

    def path(self) -> tuple[list[Array], Array]:
        """The cuts of each setup, and those of the one that looks best on this half."""
        points, best = self._path()
        wants_precision = any(goal.figure.name in ("char_precision", "char_f2") for goal in self._goals)
        if wants_precision and not any((point.values >= self._asked).all() for point in points):
            self._floors = np.full_like(self._floors, self._choices.off)  # even what is mostly right may have to go
            points, best = self._path()
        return [point.cuts for point in points if self._choices.models_in(point.cuts)], best.cuts

    def _path(self) -> tuple[list[Point], Point]:
        models, best = self._useful_models()
        by_worth = sorted(models, key=lambda model: -self.look(self._at_floors([model])).values.sum())
        sizes = range(1 if self._has_goals else len(models), len(models) + 1)
        points = [self.look(self._at_floors(by_worth[:size])) for size in sizes]
        for allowed in (models, self._choices.models):
            points += self._steps(points[-1], allowed)
        return points, best

    def _useful_models(self) -> tuple[list[str], Point]:
        """Drops the weakest model while it adds nothing beyond chance, unless a goal is lost without it."""
        models, needed = list(self._choices.models), set[str]()
        point = self._settled(self._at_floors(models), models)
        while len(models) > 1 and set(models) - needed:
            worth = self._worth(point.cuts)
            weakest = min(sorted(set(models) - needed, reverse=True), key=worth.__getitem__)
            if worth[weakest][0] >= _FEWEST_DOCUMENTS:
                break
            others = [model for model in models if model != weakest]
            without = self._settled(np.where(self._choices.of_models(others), point.cuts, self._choices.off), others)
            if ((point.values >= self._asked) & (without.values < self._asked)).any():
                needed.add(weakest)
            else:
                models, point = others, without
        return models, point

    def _worth(self, cuts: Array) -> dict[str, tuple[int, float]]:
        """By model: in how many documents a span is hidden only thanks to it, then less the text that it spoils."""
        models = self._choices.models
        sole = self._entries.sole_models(cuts, self._choices.model_of)
        patterns = self._entries.numbers(self._needs["pattern"])
        mentions = self._needs["mention"].to_numpy()
        is_exposed = np.isin(mentions, mentions[self._entries.cover(cuts).is_bare[patterns]])
        is_owed = (sole[patterns] >= 0) & ~is_exposed
        pairs = np.unique(self._unit_of[mentions[is_owed]] * len(models) + sole[patterns][is_owed])
        documents = np.bincount(pairs % len(models), minlength=len(models))
        spoiled = np.bincount(sole[sole >= 0], self._ordinary[sole >= 0], len(models))
        return dict(zip(models, zip(documents.tolist(), (-spoiled).tolist(), strict=True), strict=True))

    def _settled(self, cuts: Array, models: Collection[str]) -> Point:
        """The first point from these cuts on that reaches the aims. With no goal, it goes on while char F2 rises."""
        point = self.look(cuts)
        for step in self._steps(point, models):
            if (point.values >= self._aims).all() and (self._has_goals or step.f2 <= point.f2):
                break
            point = step
        return point

    def _steps(self, point: Point, models: Collection[str]) -> Iterator[Point]:
        """Until none of these models has a move that hides more."""
        choices = self._choices
        is_allowed = choices.is_choice & choices.of_models(models)[:, None]
        while True:
            progress = self._progress(point)
            ordinary = np.asarray(point.characters.masked_characters - point.characters.masked_gold_characters)
            gain, cost = progress - point.now(progress), ordinary - point.now(ordinary)
            is_open = is_allowed & (np.arange(choices.width) < point.cuts[:, None]) & (gain > NOISE)
            if not is_open.any():
                return
            rates = np.where(is_open, gain / (np.maximum(cost, 0) + 1), 0)
            moves = 1 + is_open.any(axis=1).sum() // _SOURCES_FOR_ONE_MOVE
            sources = np.argsort(-rates.max(axis=1), kind="stable")[:moves]
            cuts = point.cuts.copy()
            cuts[sources] = rates[sources].argmax(axis=1)
            point = self.look(np.minimum(cuts, self._at_floors(choices.models_in(cuts))))
            yield point

    def _progress(self, point: Point) -> Array:
        """Masked gold counts too, since a span may need two moves before it is hidden."""
        recall_weight = _LEFTOVER_WEIGHT if self._has_goals and self._things else 1
        progress = recall_weight * _values(FIGURES["char_recall"], point.characters)
        for goal, table, aim in zip(self._goals, point.goals, self._aims, strict=True):
            if goal in self._things:
                progress = progress + table * (1 if point.now(table) < aim else _LEFTOVER_WEIGHT)
        return progress

    def _at_floors(self, models: Collection[str]) -> Array:
        return np.where(self._choices.of_models(models), self._floors, self._choices.off)

    def _all_on(self, models: Collection[str]) -> Array:
        return np.where(self._choices.of_models(models), 0, self._choices.off)

    def look(self, cuts: Array) -> Point:
        cover = self._entries.cover(cuts)
        masked_gold, ordinary = self._characters.masked(cover)
        all_gold = self._characters.totals[0]
        characters = _masking(
            gold_characters=all_gold, masked_gold_characters=masked_gold, masked_characters=masked_gold + ordinary
        )
        tables = []
        for goal in self._goals:
            masking = characters
            if things := self._things.get(goal):  # spans or values, whichever the goal's figure reads
                (done,), (total,) = things.masked(cover), things.totals
                masking = _masking(hidden=done, missed=total - done, protected=done, values=total)
            tables.append(_values(goal.figure, masking))
        return Point(cuts, characters, tables)


def _read_half(task: Task, choices: Choices) -> Patterns:
    fitted = choices.predicted.filter(task.halves.is_fit[choices.predicted["document"].to_numpy()])
    patterns = []
    mentions_so_far = 0
    for batch, gold in task.gold.batches():
        is_fit = task.halves.is_fit[gold.spans["document"].to_numpy()]
        numbers = np.where(is_fit, mentions_so_far + np.arange(len(is_fit)), -1)
        originals = gold.line.documents[task.gold.is_original[batch.documents["document"].to_numpy()]]
        predicted = batch.with_predictions(fitted).predicted
        patterns.append(batch_patterns(gold, predicted, choices.width, numbers, originals))
        mentions_so_far += len(is_fit)
    return Patterns.joined(patterns)


def _needs_of(goal: Gate, task: Task, patterns: Patterns) -> pl.DataFrame:
    """`mention`, `thing` and `pattern`, for the spans or values that the goal is about. A thing is a mention's row."""
    things = np.arange(task.gold.mentions.height)
    if goal.figure.name == "protected_share":
        things = task.gold.mentions["first"].to_numpy()
    needs = patterns.needs.with_columns(thing=things[patterns.needs["mention"].to_numpy()])
    return needs.filter(np.isin(needs["thing"].to_numpy(), things[task.gold.is_in(goal.parts)]))


def _masking(**tables: Array | float) -> Masking:
    """The figures' formulas take arrays as they take numbers."""
    return Masking()._replace(**tables)  # type: ignore[arg-type]


def _values(figure: Figure, masking: Masking) -> Array:
    """A figure that doesn't exist meets no goal."""
    return np.nan_to_num(drawn(figure, Sums(masking=masking)))
