"""All of `tune`: split, fit, and then score the setup as `score` would, beside each single model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple

import numpy as np
import polars as pl

from presidio_map._util.phrases import as_given, decimal
from presidio_map.core.setups import KeptLabels, Setup
from presidio_map.scoring.answer import detectors_of, worst_leak
from presidio_map.scoring.figure_table import BOUND_OF, FIGURES
from presidio_map.scoring.gates import Gate
from presidio_map.scoring.halves import split
from presidio_map.scoring.models import ModelToScore, Say
from presidio_map.scoring.redaction.judge import span_batches
from presidio_map.scoring.redaction.scorecard import GoldTable, Masker, remark_on_gold
from presidio_map.scoring.results import redaction_scores, whole_text_scores
from presidio_map.scoring.settings import Method
from presidio_map.scoring.setups import aligned, masks_in
from presidio_map.scoring.sums import ALL, Masking, Sums
from presidio_map.scoring.table import SumTable
from presidio_map.scoring.timing import timing
from presidio_map.scoring.tuning.choices import Choices
from presidio_map.scoring.tuning.goals import (
    are_ceilings,
    best_single,
    bound_of,
    fields_of,
    gain,
    is_met,
    is_proven,
    shortfall,
    value_of,
    what_is_lacking,
    with_known_parts,
)
from presidio_map.scoring.tuning.results import Contribution, GoalResult, Tuned
from presidio_map.scoring.tuning.search import Search, Task, choices_of
from presidio_map.scoring.warnings import excused_gold
from presidio_map.spans.batch import SpanBatch
from presidio_map.spans.masks import repeats_of, without_words
from presidio_map.spans.ranges import Array

MOST_CANDIDATES = 24
_MARGIN = 2  # standard errors


class Candidate(NamedTuple):
    """A setup of the path, with its sums on each half."""

    cuts: Array
    repeats: bool
    fitted: SumTable
    held_out: SumTable
    models: Sequence[str]


def tune(
    models: Sequence[ModelToScore], method: Method, goals: Sequence[Gate], seed: int, blank: Setup, say: Say
) -> Tuned:
    """`blank` gives the setup its name and its allowed words, and says whether repeats may be tried."""
    first = models[0]
    task = Task(first, aligned(models), split(first, seed), method, GoldTable(first, method, fields_of(goals)))
    remark_on_gold(first, say)
    goals = [known for goal in goals for known in with_known_parts(goal, first, task.gold)]
    is_held_out = task.halves.is_held_out
    choices = choices_of(task)
    singles = judge(
        task, [partial(masks_in, setup=Setup("", {model.name: None}), findings=task.findings) for model in models]
    )
    single_cards = {model.name: table for model, table in zip(models, singles, strict=True)}

    candidates = _candidates(task, choices, goals, blank)
    if goals:
        chosen = _proven(candidates, goals)
    else:
        chosen = _best(candidates, [card.only(~is_held_out) for card in single_cards.values()])
    closest = chosen or _closest(candidates, goals)
    members = choices.thresholds_of(closest.cuts) if chosen or goals else {}
    labels = {model: tuple(task.findings[model].predicted["label"].unique().sort()) for model in members}
    fitted_on = replace(task.halves.fitted_on, labels=labels)
    setup = replace(blank, models=members, fitted_on=fitted_on, repeats=closest.repeats)

    without = [replace(setup, models={name: own for name, own in members.items() if name != out}) for out in members]
    whole, *others = judge(task, [partial(masks_in, setup=each, findings=task.findings) for each in (setup, *without)])
    fitted, held_out = whole.only(~is_held_out), whole.only(is_held_out)
    without_cards = {model: table.only(is_held_out) for model, table in zip(members, others, strict=True)}
    single_cards = {model: table.only(is_held_out) for model, table in single_cards.items()}
    rival = best_single(single_cards, goals)
    held_out_scores = redaction_scores(held_out)
    used = [model for model in models if model.name in members]
    return Tuned(
        setup=setup,
        fit=redaction_scores(replace(fitted, documents=fitted.documents.with_columns(is_unseen=False))),
        held_out=held_out_scores,
        best_single=redaction_scores(single_cards[rival]),
        best_single_model=rival,
        gain=gain(held_out, single_cards[rival], goals, seed),
        whole_text=whole_text_scores(held_out_scores),
        contributions=[_contribution(model, task, members, held_out, without_cards[model.name]) for model in used],
        unused_models=[model.name for model in models if model.name not in members],
        goals=[_goal_result(goal, fitted, held_out, single_cards[rival]) for goal in goals],
        held_out_ids=held_out.documents["id"].to_list(),
        failed=None if chosen else _failure(goals, whole, closest),
        excused=excused_gold([first]),
        detectors=detectors_of(setup, first.mapping),
        worst_leak=worst_leak(redaction_scores(whole)),
        most_hidden=max((card.total().hidden, model) for model, card in single_cards.items()),
    )


def judge(task: Task, maskers: Sequence[Masker]) -> list[SumTable]:
    """Each of these, on all the documents. The gold is prepared once for all of them."""
    gold = GoldTable(task.model, task.method, list(task.gold.slicers), maskers)
    return [gold.table(place) for place in range(len(maskers))]


def _candidates(task: Task, choices: Choices, goals: Sequence[Gate], blank: Setup) -> list[Candidate]:
    """Some setups of the path, and last the one that masks all it can. Repeats are on if they pay off."""
    path, reference = Search(task, choices, goals).path()
    repeated = _with_repeats(task, choices) if blank.repeats else choices.predicted

    def masks(cuts: Array, repeats: bool, batch: SpanBatch) -> pl.DataFrame:
        kept = choices.kept(batch.with_predictions(repeated if repeats else choices.predicted).predicted, cuts)
        return without_words(blank.allow, kept, batch.line) if blank.allow else kept

    def judged(setups: Sequence[tuple[Array, bool]]) -> list[Candidate]:
        tables = judge(task, [partial(masks, *setup) for setup in setups])
        is_held_out = task.halves.is_held_out
        return [
            Candidate(cuts, repeats, table.only(~is_held_out), table.only(is_held_out), choices.models_in(cuts))
            for (cuts, repeats), table in zip(setups, tables, strict=True)
        ]

    repeats = False
    if repeated.height > choices.predicted.height:
        plain, wider = (_measures(each.fitted.total()) for each in judged([(reference, False), (reference, True)]))
        repeats = wider["hidden"] > plain["hidden"] and wider["char_f2"] >= plain["char_f2"]
    places = np.unique(np.linspace(0, len(path) - 1, min(len(path), MOST_CANDIDATES)).round().astype(int))
    everything = (np.zeros_like(reference), repeated.height > choices.predicted.height)
    return judged([*((path[place], repeats) for place in places), everything])


def _with_repeats(task: Task, choices: Choices) -> pl.DataFrame:
    """A repeat is kept whenever the best finding that it repeats is, so it has that one's choice."""
    best_first = choices.predicted.with_columns(source=pl.col("choice") // choices.width)
    best_first = best_first.sort("document", "choice", descending=[False, True])
    repeats = [
        repeats_of(batch.with_predictions(best_first).predicted, batch.line, ["source"]).drop("source")
        for batch in span_batches(task.model, Method())
    ]
    return pl.concat([choices.predicted, *repeats]).sort("document")


def _proven(candidates: Sequence[Candidate], goals: Sequence[Gate]) -> Candidate | None:
    """Learn-then-Test: the order was fixed on the other half, and the tests stop at the first failure.

    So however many are tried, the chance that one which misses a goal passes stays at 5%.
    """
    bounded = [goal for goal in goals if goal.figure.name in BOUND_OF]
    passed = takewhile(lambda each: all(is_proven(goal, each.held_out) for goal in bounded), reversed(candidates))
    of_characters = [goal for goal in goals if goal not in bounded]
    eligible = [each for each in passed if all(_is_met_twice(goal, each) for goal in of_characters)]
    eligible = [each for each in eligible if all(is_met(goal, each.fitted) for goal in goals)] or eligible
    if not eligible:
        return None
    if are_ceilings(goals):  # of those that hide the same, the one that masks least
        return max(reversed(eligible), key=lambda each: each.fitted.total().masked_gold_characters)
    return eligible[-1]


def _is_met_twice(goal: Gate, candidate: Candidate) -> bool:
    return is_met(goal, candidate.fitted) and is_met(goal, candidate.held_out)


def _best(candidates: Sequence[Candidate], singles: Sequence[SumTable]) -> Candidate | None:
    """The best char F2 among those that keep up with the single model that hides most, on the fitted half.

    A model that adds nothing beyond chance joins only if it is needed to keep up.
    """
    rival = max(singles, key=lambda card: card.total().hidden)
    keeping_up = [each for each in candidates if _keeps_up(each.fitted, rival)] or candidates[-1:]
    with_fewest_models = [each for each in keeping_up if each.models == keeping_up[0].models]
    best = max(with_fewest_models, key=lambda each: _measures(each.fitted.total())["char_f2"])
    return best if best.fitted.total().masked_gold_characters else None


def _keeps_up(own: SumTable, rival: SumTable) -> bool:
    """It must never be behind, or else be so far ahead that it will still be on other documents."""

    def hidden(table: SumTable) -> Array:
        units = table.grouped({ALL: [ALL]}).by_unit()
        return np.bincount(units.rows["document"].to_numpy(), units.rows["hidden"].to_numpy(), units.documents.height)

    leads = hidden(own) - hidden(rival)
    return bool((leads >= 0).all() or leads.sum() >= _MARGIN * np.sqrt((leads**2).sum()))


def _closest(candidates: Sequence[Candidate], goals: Sequence[Gate]) -> Candidate:
    """Where a bound is out of reach, that is the setup that masks all it can."""
    if not all(is_proven(goal, candidates[-1].held_out) for goal in goals if goal.figure.name in BOUND_OF):
        return candidates[-1]
    return min(candidates, key=lambda each: sum(shortfall(goal, each.held_out) for goal in goals))


def _failure(goals: Sequence[Gate], whole: SumTable, closest: Candidate) -> str:
    if not goals:
        return "no setup does better than masking nothing on the fitted documents"
    failures = []
    for goal in goals:
        if goal.figure.name not in BOUND_OF and not _is_met_twice(goal, closest):
            fit, held_out = (decimal(value_of(goal, half)) for half in (closest.fitted, closest.held_out))
            values = f"the closest setup has {fit} on the fitted documents, and {held_out} on the held-out ones"
            failures.append(f"{goal.name}={as_given(goal.bound)} is out of reach: {values}")
        elif goal.figure.name in BOUND_OF and not closest.cuts.any() and not is_proven(goal, closest.held_out):
            failures.append(what_is_lacking(goal, whole, closest.held_out))
    return "; ".join(failures) or "no setup meets all the goals at once"


def _goal_result(goal: Gate, fitted: SumTable, held_out: SumTable, rival: SumTable) -> GoalResult:
    values = value_of(goal, fitted), value_of(goal, held_out), value_of(goal, rival)
    verdicts = is_met(goal, fitted), is_met(goal, held_out)
    return GoalResult(goal.name, goal.bound, *values, *verdicts, at_least=bound_of(goal, held_out))


def _contribution(
    model: ModelToScore, task: Task, members: Mapping[str, KeptLabels | None], whole: SumTable, without: SumTable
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
