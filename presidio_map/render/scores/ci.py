"""Scores in the formats of CI systems: Markdown, GitHub's annotations and JUnit."""

from __future__ import annotations

from presidio_map._util.phrases import capitalised
from presidio_map.render.formats.markup import Case, annotation, junit, md_code, md_text
from presidio_map.render.scores.redaction import MOST_LEAKS
from presidio_map.render.scores.tables import SAME_GOLD, ranking_table, scores_blocks
from presidio_map.render.table import as_markdown
from presidio_map.scoring.checks import NO_NEW_LEAKS, Check
from presidio_map.scoring.numbers import as_given
from presidio_map.scoring.outcome import Outcome

_MOST_ANNOTATIONS = 10  # of one level, which is all that GitHub shows of a step


def scores_markdown(outcome: Outcome) -> str:
    if outcome.refusal:
        return f"## presidio-map: no ranking\n\n{md_text(capitalised(outcome.refusal))}. {SAME_GOLD}"
    blocks = [as_markdown(scores_blocks(outcome))]
    if outcome.checks:
        lines = [f"- {'passed' if check.passed else '**FAILED**'} {md_text(check.message)}" for check in outcome.checks]
        blocks += ["### Gates", "\n".join(lines)]
    return "\n\n".join([*blocks, md_code(outcome.board.signature)])


def scores_github(outcome: Outcome) -> str:
    if outcome.refusal:
        return annotation("error", f"{capitalised(outcome.refusal)}.", SAME_GOLD, title="No ranking")
    failed = [check for check in outcome.checks if not check.passed]
    apart = failed if len(failed) <= _MOST_ANNOTATIONS else failed[: _MOST_ANNOTATIONS - 1]
    together = failed[len(apart) :]
    lines = [annotation("error", *_details(check, outcome), title=f"{check.option} {check.figure}") for check in apart]
    if together:
        messages = [check.message for check in together]
        lines.append(annotation("error", *messages, title=f"{len(together)} more gates failed"))
    if outcome.warnings:
        lines.append(annotation("warning", *outcome.warnings, title="Read the scores with care"))
    summary = [*outcome.answer, *_summaries(outcome).values(), outcome.board.signature]
    lines.append(annotation("notice", *summary, title=ranking_table(outcome).title))
    return "\n".join(lines)


def scores_junit(outcome: Outcome) -> str:
    cases = [Case("gold", "the models share their gold", outcome.refusal, outcome.warnings)]
    for model, summary in _summaries(outcome).items():
        cases.append(Case(model, "scores", None, [summary, outcome.board.signature]))
    for check in outcome.checks:
        name = f"{check.option} {check.figure}={as_given(check.bound)}"
        failure = None if check.passed else check.message
        cases.append(Case(check.model, name, failure, _details(check, outcome)))
    return junit("presidio-map", cases)


def _details(check: Check, outcome: Outcome) -> list[str]:
    leaks = outcome.new_leaks[check.model] if check.option == NO_NEW_LEAKS else []
    places = [f"{leak.label} in {leak.id}, {leak.unit} {leak.start} to {leak.end}" for leak in leaks[:MOST_LEAKS]]
    return [check.message, *places]


def _summaries(outcome: Outcome) -> dict[str, str]:
    """Each model's row of the ranking, as a line."""
    if not outcome.board.models:
        return {}
    table = ranking_table(outcome)
    summaries = {}
    for model, *cells in table.lines[: len(outcome.board.models)]:
        figures = [f"{heading} {cell.text}" for heading, cell in zip(table.header[1:], cells, strict=True)]
        summaries[model.text] = f"{model.text}: {', '.join(figures)}"
    return summaries
