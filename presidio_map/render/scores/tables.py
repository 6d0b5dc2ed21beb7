"""All the tables that an outcome has, in the order in which they are shown."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.console import Console

from presidio_map._util.phrases import decimal, plural, shown
from presidio_map.render.console import text
from presidio_map.render.scores import redaction, typed
from presidio_map.render.scores.titles import ranked_by
from presidio_map.render.table import Block, Cell, Paragraph, Table, as_notebook_html, compared, print_blocks, span_of
from presidio_map.scoring.figure_table import TYPED, FigureGroup, figures_of
from presidio_map.scoring.leaderboard import F, Leaderboard
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.results import Interval
from presidio_map.scoring.sensitivity import Sensitivity

SAME_GOLD = "Models are ranked together only on the same gold. Score them apart, or run them on one dataset."


def scores_blocks(outcome: Outcome) -> Iterator[Block]:
    """All but the gates and the signature, which each form sets apart in its own way."""
    if outcome.refusal:
        yield Paragraph(f"No ranking: {outcome.refusal}. {SAME_GOLD}", "bold red")
        return
    if outcome.answer:
        yield Paragraph(" ".join(outcome.answer))
    yield ranking_table(outcome)
    yield from (Paragraph(warning, "yellow", lead="Warning: ") for warning in outcome.warnings)
    yield from further_tables(outcome)


def print_scores(out: Console, outcome: Outcome) -> None:
    with out:
        print_blocks(out, scores_blocks(outcome))
        for check in outcome.checks:
            verdict = text("passed ", "green") if check.passed else text("FAILED ", "bold red")
            out.print(verdict + text(check.message))
        if outcome.checks:
            out.print()
        if not outcome.refusal:
            out.print(text(outcome.board.signature, "dim"))


def scores_html(outcome: Outcome) -> str:
    checks = [Paragraph(check.message, lead="passed " if check.passed else "FAILED ") for check in outcome.checks]
    return as_notebook_html([*scores_blocks(outcome), *checks, Paragraph(outcome.board.signature)])


def ranking_table(outcome: Outcome) -> Table:
    """The first table, with a row for each model. The warnings go under it."""
    if _leads_with_redaction(outcome):
        return redaction.scorecard_table(outcome)
    return typed.leaderboard_table(outcome.board)


def _leads_with_redaction(outcome: Outcome) -> bool:
    return outcome.board.method.redaction and outcome.board.ranking.group not in TYPED


def further_tables(outcome: Outcome) -> Iterator[Table]:
    request, board = outcome.request, outcome.board
    has_scorecard = board.method.redaction
    has_typed_scores = request.needs_mapping
    if has_scorecard and not _leads_with_redaction(outcome):
        yield redaction.scorecard_table(outcome)
    if has_scorecard:
        yield redaction.variants_table(redaction.cards_of(outcome))
        yield redaction.bounds_table(outcome)
        yield redaction.counts_table(outcome)
    if has_typed_scores and _leads_with_redaction(outcome):
        yield typed.leaderboard_table(board)
    yield from _speed(board)
    if outcome.sensitivity and board.ranked:
        yield _sensitivity(outcome.sensitivity, board)

    if request.intervals and has_scorecard:
        yield redaction.intervals_table(outcome)
    if request.intervals and has_typed_scores:
        yield typed.intervals_table(outcome)
    yield from _paired_tests(board)

    if has_scorecard:
        yield from redaction.breakdowns(outcome)
    if has_typed_scores:
        yield from typed.breakdowns(outcome)
    yield from redaction.new_leak_tables(outcome)


def _speed(board: Leaderboard) -> Iterator[Table]:
    if not any(model.timing for model in board.models):
        return
    columns: dict[str, Sequence[Cell | str]] = {"model": [model.model for model in board.models]}
    for figure in figures_of(FigureGroup.TIMING):
        values = [model.value(figure.name) for model in board.models]
        columns[figure.heading(board.method.beta)] = compared(figure, values)
    title = "Time on a document, apart from loading" + ranked_by(board, [FigureGroup.TIMING])
    yield Table.of_columns(title, columns)


def _paired_tests(board: Leaderboard) -> Iterator[Table]:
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
        yield Table.of_rows(title, ["model", "gap", "95% interval", "p", "at 5%"], rows)


def _sensitivity(sensitivity: Sensitivity, board: Leaderboard) -> Table:
    f = F.heading(board.method.beta)
    rows = []
    for model in board.ranked:
        extremes = sensitivity.f_ranges[model.model]
        rows.append([model.model, decimal(model.f), span_of(Interval(*extremes) if extremes else None)])
    title = f"Does the ranking depend on the mapping? {plural(sensitivity.tried, 'other option')} tried"
    return Table.of_rows(title, ["model", f"{f} today", f"range of {f}"], rows, sensitivity_sentences(sensitivity))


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
