"""Scores in the terminal."""

from __future__ import annotations

from collections.abc import Sequence

from presidio_map.render.formats.console import Console, columns, paragraph
from presidio_map.render.formats.text import Text, text
from presidio_map.render.scores.sheet import Best, Sheet
from presidio_map.render.scores.tables import SAME_GOLD, further_sheets, ranking_sheet
from presidio_map.scoring.checks import Check
from presidio_map.scoring.outcome import Outcome


def print_scores(out: Console, outcome: Outcome) -> None:
    with out:
        if outcome.refusal:
            paragraph(out, text(f"No ranking: {outcome.refusal}.", "bold red"))
            paragraph(out, text(SAME_GOLD))
            return
        if outcome.answer:
            paragraph(out, text(" ".join(outcome.answer)))
            out.print()
        print_sheet(out, ranking_sheet(outcome))
        for warning in outcome.warnings:
            paragraph(out, text("Warning: ", "yellow") + text(warning))
            out.print()
        for sheet in further_sheets(outcome):
            print_sheet(out, sheet)
        _print_checks(out, outcome.checks)
        out.print(text(outcome.board.signature, "dim"))


def print_sheet(out: Console, sheet: Sheet) -> None:
    if not sheet.rows:
        return
    paragraph(out, text(sheet.title, "bold"))
    rows = [[_styled(cell) for cell in row] for row in sheet.rows]
    columns(out, sheet.header, rows, keys=sheet.keys)
    out.print()
    for note in sheet.notes:
        paragraph(out, text(note))
        out.print()


def _print_checks(out: Console, checks: Sequence[Check]) -> None:
    for check in checks:
        verdict = text("passed ", "green") if check.passed else text("FAILED ", "bold red")
        out.print(verdict + text(check.message))
    if checks:
        out.print()


def _styled(cell: str) -> Text:
    return text(cell, "bold" if isinstance(cell, Best) else "")
