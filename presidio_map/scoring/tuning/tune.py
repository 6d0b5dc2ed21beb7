"""All of `tune`: split, fit, and then score the setup as `score` would, beside each single model."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import numpy as np
import polars as pl

from presidio_map._util.phrases import decimal
from presidio_map.core.setups import KeptLabels, Setup
from presidio_map.scoring.figure_table import FIGURES
from presidio_map.scoring.gates import Gate
from presidio_map.scoring.models import ModelToScore, Say
from presidio_map.scoring.redaction.scorecard import GoldTable, remark_on_gold
from presidio_map.scoring.results import redaction_scores, whole_text_scores
from presidio_map.scoring.settings import Method
from presidio_map.scoring.setups import aligned, union
from presidio_map.scoring.sums import Masking, Sums
from presidio_map.scoring.table import SumTable
from presidio_map.scoring.timing import timing
from presidio_map.scoring.tuning.compare import best_single, gain, is_met, value_of
from presidio_map.scoring.tuning.fit import Task, fit
from presidio_map.scoring.tuning.goals import fields_of, with_known_parts
from presidio_map.scoring.tuning.halves import split
from presidio_map.scoring.tuning.results import Contribution, GoalResult, Tuned
from presidio_map.scoring.warnings import excused_gold
from presidio_map.spans.batch import SpanBatch

Members = Mapping[str, KeptLabels | None]


def tune(
    models: Sequence[ModelToScore], method: Method, goals: Sequence[Gate], seed: int, name: str, say: Say
) -> Tuned:
    first = models[0]
    task = Task(first, aligned(models), split(first, seed), method, GoldTable(first, method, fields_of(goals)))
    remark_on_gold(first, say)
    goals = [known for goal in goals for known in with_known_parts(goal, first, task.gold)]
    members = fit(task, goals)

    singles: dict[str, Members] = {model.name: {model.name: None} for model in models}
    without = {left_out: _without(members, left_out) for left_out in members}
    tables = judge(task, [members, *singles.values(), *without.values()])
    is_fit = np.bincount(task.halves.documents, task.halves.is_fit) > 0
    of_setup = next(tables)
    fitted, held_out = of_setup.only(is_fit), of_setup.only(~is_fit)
    single_cards = {model: next(tables).only(~is_fit) for model in singles}
    without_cards = {model: next(tables).only(~is_fit) for model in without}

    rival = best_single(single_cards, goals)
    rival_card = single_cards[rival]
    goal_results = [_goal_result(goal, fitted, held_out, rival_card) for goal in goals]
    used = [model for model in models if model.name in members]
    return Tuned(
        setup=Setup(name, members, task.halves.fitted_on),
        fit=redaction_scores(fitted),
        held_out=redaction_scores(held_out),
        best_single=redaction_scores(rival_card),
        best_single_model=rival,
        gain=gain(held_out, rival_card, goals, seed),
        whole_text=whole_text_scores(redaction_scores(held_out)),
        contributions=[_contribution(model, task, members, held_out, without_cards[model.name]) for model in used],
        unused_models=[model.name for model in models if model.name not in members],
        goals=goal_results,
        held_out_ids=held_out.documents["id"].to_list(),
        failed=_failure(members, goal_results),
        excused=excused_gold([first]),
    )


def _without(members: Members, left_out: str) -> Members:
    return {model: thresholds for model, thresholds in members.items() if model != left_out}


def judge(task: Task, setups: Sequence[Members]) -> Iterator[SumTable]:
    """Each of these setups, on all the documents. The gold is prepared once for all of them."""
    maskers = [partial(_masks, union(task.findings, members)) for members in setups]
    gold = GoldTable(task.model, task.method, list(task.gold.slicers), maskers)
    return map(gold.table, range(len(setups)))


def _masks(predicted: pl.DataFrame, batch: SpanBatch) -> pl.DataFrame:
    return predicted


def _goal_result(goal: Gate, fitted: SumTable, held_out: SumTable, rival: SumTable) -> GoalResult:
    values = value_of(goal, fitted), value_of(goal, held_out), value_of(goal, rival)
    return GoalResult(goal.name, goal.bound, *values, is_met(goal, fitted), is_met(goal, held_out))


def _failure(members: Members, goals: Sequence[GoalResult]) -> str | None:
    failures = []
    for goal in goals:
        if goal.fit is None:
            failures.append(f"the fitted documents have nothing to measure {goal.figure} on")
        elif not goal.met:
            closest = f"the closest setup has {decimal(goal.fit)} on the fitted documents"
            failures.append(f"{goal.figure}={goal.bound:.15g} is out of reach: {closest}")
    if not members and not failures:
        return "no setup does better than masking nothing on the fitted documents"
    return "; ".join(failures) or None


def _contribution(
    model: ModelToScore, task: Task, members: Members, whole: SumTable, without: SumTable
) -> Contribution:
    before, after = _measures(without.total()), _measures(whole.total())
    adds = {name: after[name] - before[name] for name in after}
    labels = set(task.findings[model.name].predicted.drop_nulls("start")["label"].unique())
    dropped = sorted(labels.difference(members[model.name] or ()))
    return Contribution(model.name, adds, dropped, timing(model.dataset))


def _measures(masking: Masking) -> dict[str, float]:
    return {
        "char_f2": FIGURES["char_f2"].value(Sums(masking=masking)) or 0.0,
        "hidden": masking.hidden,
        "protected": masking.protected,
        "ordinary_characters": masking.masked_characters - masking.masked_gold_characters,
    }
