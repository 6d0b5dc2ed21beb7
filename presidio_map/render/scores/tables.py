"""All the tables that an outcome has, in the order in which they are shown."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from presidio_map._util.phrases import plural
from presidio_map.render.scores import redaction, typed
from presidio_map.render.scores.sheet import Sheet, compared, span_of
from presidio_map.render.scores.titles import ranked_by
from presidio_map.scoring.figure_table import TYPED, FigureGroup, figures_of
from presidio_map.scoring.leaderboard import F, Leaderboard
from presidio_map.scoring.numbers import decimal, shown
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.results import Interval

if TYPE_CHECKING:
    from presidio_map.scoring.sensitivity import Sensitivity

SAME_GOLD = "Models are ranked together only on the same gold. Score them apart, or run them on one dataset."


def ranking_sheet(outcome: Outcome) -> Sheet:
    """The first table, with a row for each model. The warnings go under it."""
    if _leads_with_redaction(outcome):
        return redaction.scorecard_sheet(outcome)
    return typed.leaderboard_sheet(outcome.board)


def _leads_with_redaction(outcome: Outcome) -> bool:
    return outcome.board.method.redaction and outcome.board.ranking.group not in TYPED


def further_sheets(outcome: Outcome) -> Iterator[Sheet]:
    request, board = outcome.request, outcome.board
    has_scorecard = board.method.redaction
    has_typed_scores = request.needs_mapping
    if has_scorecard and not _leads_with_redaction(outcome):
        yield redaction.scorecard_sheet(outcome)
    if has_scorecard:
        yield redaction.counts_sheet(outcome)
    if has_typed_scores and _leads_with_redaction(outcome):
        yield typed.leaderboard_sheet(board)
    yield from _speed(board)
    if outcome.sensitivity and board.ranked:
        yield _sensitivity(outcome.sensitivity, board)

    if request.intervals and has_scorecard:
        yield redaction.intervals_sheet(outcome)
    if request.intervals and has_typed_scores:
        yield typed.intervals_sheet(outcome)
    yield from _paired_tests(board)

    if has_scorecard:
        yield from redaction.breakdowns(outcome)
    if has_typed_scores:
        yield from typed.breakdowns(outcome)
    yield from redaction.new_leak_sheets(outcome)


def _speed(board: Leaderboard) -> Iterator[Sheet]:
    if not any(model.timing for model in board.models):
        return
    columns = {"model": [model.model for model in board.models]}
    for figure in figures_of(FigureGroup.TIMING):
        values = [model.value(figure.name) for model in board.models]
        columns[figure.heading(board.method.beta)] = compared(figure, values)
    title = "Time on a document, apart from loading" + ranked_by(board, [FigureGroup.TIMING])
    yield Sheet.of_columns(title, columns)


def _paired_tests(board: Leaderboard) -> Iterator[Sheet]:
    signed = "{:+.3f}".format if board.ranking.is_share else "{:+,.0f}".format
    rows = []
    for model in board.models:
        test = model.against_best
        if test:
            verdict = "significant" if test.significant else "not significant"
            gap = [signed(test.difference), span_of(test.interval, signed)]
            rows.append([model.model, *gap, decimal(test.p_value), verdict])
    if rows:
        title = f"Paired test of {board.ranking.heading(board.method.beta)} against {board.models[0].model}"
        yield Sheet(title, ["model", "gap", "95% interval", "p", "at 5%"], rows)


def _sensitivity(sensitivity: Sensitivity, board: Leaderboard) -> Sheet:
    f = F.heading(board.method.beta)
    rows = []
    for model in board.ranked:
        extremes = sensitivity.f_ranges[model.model]
        rows.append([model.model, decimal(model.f), span_of(Interval(*extremes) if extremes else None)])
    title = f"Does the ranking depend on the mapping? {plural(sensitivity.tried, 'other option')} tried"
    return Sheet(title, ["model", f"{f} today", f"range of {f}"], rows, sensitivity_sentences(sensitivity))


def sensitivity_sentences(sensitivity: Sensitivity) -> list[str]:
    if sensitivity.tried == 0:
        return ["No decision has another option that would move a score."]
    if not sensitivity.reorderings:
        return ["No other option changes the order of the models."]
    sentences = []
    for reordering in sensitivity.reorderings:
        effect = "Another leader" if reordering.changes_leader else "Another order"
        order = ", ".join(f"{name} {shown(reordering.values[name])}" for name in reordering.order)
        alternative = reordering.alternative.rstrip(".")
        sentences.append(f"{effect} ({reordering.decision}): {alternative}. The order is then {order}.")
    return sentences
