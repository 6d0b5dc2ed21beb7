"""Scores for programs and for CI. Keys and columns are a promise: add to them, and never rename or remove one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from presidio_map._util.phrases import as_given, capitalised
from presidio_map._util.records import plain
from presidio_map._util.terminal import printable
from presidio_map.render.json import SCHEMA_VERSION
from presidio_map.render.markup import Case, annotation, csv_table, junit, md_code, md_text
from presidio_map.render.scores.redaction import MOST_LEAKS
from presidio_map.render.scores.tables import SAME_GOLD, ranking_table, scores_blocks
from presidio_map.render.table import as_markdown
from presidio_map.scoring.checks import NO_NEW_LEAKS, Check
from presidio_map.scoring.figure_table import TYPED, figures_of
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import ModelScores
from presidio_map.scoring.sums import ENTITY, LABEL

_Row = dict[str, Any]


def scores_json(outcome: Outcome) -> dict[str, Any]:
    request, board = outcome.request, outcome.board
    settings = plain(asdict(board.method)) | {"rank_by": board.ranking.name}
    if request.intervals:
        settings |= {"samples": request.samples, "seed": request.seed}
    document = {
        "schema_version": SCHEMA_VERSION,
        "signature": board.signature,
        "failed": outcome.failed,
        "answer": list(outcome.answer),
        "warnings": list(outcome.warnings),
        "excused": list(outcome.excused),
        "settings": settings,
        "models": plain(board.models),
        "gates": plain(outcome.checks),
        "baseline": plain(outcome.baseline),
    }
    if outcome.whole_text:
        document["whole_text"] = _figures_alone(plain(outcome.whole_text))
    if request.no_new_leaks:
        document["new_leaks"] = plain(outcome.new_leaks)
    if outcome.sensitivity:
        document["sensitivity"] = plain(outcome.sensitivity.reorderings)
        document["f_ranges"] = plain(outcome.sensitivity.f_ranges)
    return document


def scores_csv(outcome: Outcome) -> str:
    header, rows = scores_rows(outcome)
    return csv_table(header, [[printable(cell) if isinstance(cell, str) else cell for cell in row] for row in rows])


def scores_rows(outcome: Outcome) -> tuple[list[str], list[list[Any]]]:
    """The header, and a row for each model. With `by`, there is one more for each of its parts."""
    request = outcome.request
    rows = []
    for model in outcome.board.models:
        rows += [_model_row(model), *_part_rows(model, request)]
    names = ["model", "by", "value"] if request.by else ["model"]
    names += [figure.name for figure in figures_of(*TYPED)]
    names += [name for row in rows for name in row]
    header = list(dict.fromkeys(names))
    of_all_rows = {"signature": outcome.board.signature}
    if outcome.excused:
        of_all_rows["excused"] = ", ".join(outcome.excused)
    cells = [[*(row.get(name) for name in header), *of_all_rows.values()] for row in rows]
    return [*header, *of_all_rows], cells


def _model_row(scores: ModelScores) -> _Row:
    model = plain(scores)
    row = _flat(model)
    row |= {f"f_{level}": f for level, f in model["f_by_level"].items()}
    row |= {f"documents_{name}": value for name, value in _flat(model.get("documents", {})).items()}
    if scores.against_best:
        row |= {"difference": scores.against_best.difference, "p_value": scores.against_best.p_value}
    row |= _flat(model.get("redaction", {}))
    if scores.timing:
        timing = plain(scores.timing)
        timing["timed_documents"] = timing.pop("documents")
        row |= timing
    return row


def _part_rows(scores: ModelScores, request: Request) -> list[_Row]:
    """A part that has figures of both kinds has one row for them."""
    model = plain(scores)
    rows: dict[tuple[str, str], _Row] = {}
    for holder in (model, model.get("redaction", {})):
        breakdowns = {ENTITY: holder.get("entities", {}), LABEL: holder.get("labels", {}), **holder.get("slices", {})}
        for by, parts in breakdowns.items():
            if by not in request.by:
                continue
            for value, part in parts.items():
                row = rows.setdefault((by, value), {"model": scores.model, "by": by, "value": value})
                row |= _flat(part)
    return list(rows.values())


def _figures_alone(result: Mapping[str, Any]) -> _Row:
    return {name: value for name, value in result.items() if not isinstance(value, dict)}


def _flat(result: Mapping[str, Any]) -> _Row:
    row = _figures_alone(result)
    for name, interval in result.get("intervals", {}).items():
        row[f"{name}_low"], row[f"{name}_high"] = interval or (None, None)
    return row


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
