"""Scores as the HTML of a notebook's cell."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from presidio_map.render.formats.console import printable
from presidio_map.render.scores.sheet import Best, Sheet
from presidio_map.render.scores.tables import SAME_GOLD, further_sheets, ranking_sheet
from presidio_map.scoring.outcome import Outcome


def scores_html(outcome: Outcome) -> str:
    # Jupyter would take the text between two dollar signs for a formula.
    blocks = ['<div class="tex2jax_ignore mathjax_ignore">']
    if outcome.refusal:
        blocks.append(_element("p", f"No ranking: {outcome.refusal}. {SAME_GOLD}"))
    if outcome.board.models:
        blocks.append(_element("p", " ".join(outcome.answer)))
        blocks += _sheet(ranking_sheet(outcome))
        blocks += [_element("p", f"Warning: {warning}") for warning in outcome.warnings]
        for sheet in further_sheets(outcome):
            blocks += _sheet(sheet)
    for check in outcome.checks:
        verdict = "passed" if check.passed else "FAILED"
        blocks.append(_element("p", f"{verdict} {check.message}"))
    return "\n".join([*blocks, _element("code", outcome.board.signature), "</div>"])


def _sheet(sheet: Sheet) -> list[str]:
    head = _row(sheet.header, "th", sheet.keys)
    body = "".join(_row(row, "td", sheet.keys) for row in sheet.rows)
    table = f"<table><thead>{head}</thead><tbody>{body}</tbody></table>"
    return [_element("h4", sheet.title), table, *(_element("p", note) for note in sheet.notes)]


def _row(cells: Sequence[str], name: str, keys: int) -> str:
    elements = []
    for place, cell in enumerate(cells):
        style = "text-align:left" if place < keys else "text-align:right"
        if isinstance(cell, Best):
            style += ";font-weight:bold"
        elements.append(_element(name, cell, style))
    return f"<tr>{''.join(elements)}</tr>"


def _element(name: str, content: str, style: str = "") -> str:
    return f'<{name} style="{style}">{escape(printable(content))}</{name}>'
