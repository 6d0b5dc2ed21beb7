"""The outcome of `score` in each format."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, fields, is_dataclass
from enum import Enum
from html import escape
from typing import Any

from rich.console import Console
from rich.text import Text

from presidio_map.render.formats.console import paragraph, printable, text
from presidio_map.render.formats.json import SCHEMA_VERSION
from presidio_map.render.formats.markup import Case, Markdown, annotation, csv_table, junit, md_code, md_table, md_text
from presidio_map.render.scores.tables import Best, Sheet, describe, sheets
from presidio_map.scoring.figures import ModelScores
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.request import ENTITY

_SAME_GOLD = "Models are ranked together only on the same gold. Score them apart, or run them on one dataset."
_CSV_FIGURES = ("tp", "fp", "fn", "precision", "recall", "f", "macro_f", "covered", "ignored", "detection_recall")


def print_scores(out: Console, outcome: Outcome) -> None:
    with out:
        for sheet in sheets(outcome):
            _print_sheet(out, sheet)
        for check in outcome.checks:
            verdict = text("passed ", "green") if check.passed else text("FAILED ", "bold red")
            out.print(verdict + text(check.message), soft_wrap=True)
        if outcome.checks:
            out.print()
        if outcome.refusal:
            paragraph(out, text(f"No ranking: {outcome.refusal}.", "bold red"))
            paragraph(out, text(_SAME_GOLD))
        else:
            out.print(text(outcome.board.signature, "dim"), soft_wrap=True)


def _print_sheet(out: Console, sheet: Sheet) -> None:
    """Titles take two lines if that spares a part."""
    paragraph(out, text(sheet.title, "bold"))
    body = [[text(cell, "bold" if isinstance(cell, Best) else "") for cell in row] for row in sheet.rows]
    headers = ([sheet.header], [*zip(*map(_in_two, sheet.header), strict=True)])
    tables = [[*([text(title, "dim") for title in line] for line in header), *body] for header in headers]
    for part in min(([*_parts(rows, sheet.keys, out.width)] for rows in tables), key=len):
        out.print(part, soft_wrap=True)
        out.print()
    for note in sheet.notes:
        paragraph(out, text(note))
        out.print()


def _in_two(title: str) -> tuple[str, str]:
    cuts = [0, *(found.end() for found in re.finditer(r"[ ./_-]", title))]
    cut = min(cuts, key=lambda at: max(at, len(title) - at))
    return title[:cut].rstrip(), title[cut:]


def _parts(rows: Sequence[Sequence[Text]], keys: int, width: int) -> Iterator[Text]:
    """A table too wide for the terminal goes on below, under its key columns again. No cell is ever cut."""
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    parts = [[*range(keys + 1)]]
    for index in range(keys + 1, len(widths)):
        if sum(widths[at] + 2 for at in parts[-1]) + widths[index] > width:
            parts.append([*range(keys)])
        parts[-1].append(index)

    def line(row: Sequence[Text], part: Sequence[int]) -> Text:
        pads = {at: Text(" " * (widths[at] - row[at].cell_len)) for at in part}
        cells = Text("  ").join(row[at] + pads[at] if at < keys else pads[at] + row[at] for at in part)
        cells.rstrip()
        return cells

    for part in parts:
        yield Text("\n").join(filter(None, (line(row, part) for row in rows)))


def scores_json(outcome: Outcome) -> dict[str, Any]:
    request = outcome.request
    drawn = {"samples": request.samples, "seed": request.seed} if request.intervals else {}
    return {
        "schema_version": SCHEMA_VERSION,
        "signature": outcome.board.signature,
        "failed": outcome.failed,
        "settings": _plain(asdict(outcome.board.method)) | drawn,
        "models": _plain(outcome.board.models),
        "gates": _plain(outcome.checks),
        "baseline": _plain(outcome.baseline),
    }


def _plain(value: Any) -> Any:
    """A field that is None unless it was asked for is then left out."""
    if is_dataclass(value):
        names = [it.name for it in fields(value) if it.default is not None or getattr(value, it.name) is not None]
        names = [name for name in names if name not in ("sums", "warnings")]
        return {name: _plain(getattr(value, name)) for name in sorted(names, key=lambda name: name != "model")}
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.value if isinstance(value, Enum) else value


def scores_csv(outcome: Outcome) -> str:
    """A row for each model, and with `--by` one more for each of its parts."""
    rows = [row for model in outcome.board.models for row in _csv_rows(model, ENTITY in outcome.request.by)]
    parts = ("by", "value") if outcome.request.by else ()
    header = [*dict.fromkeys(["model", *parts, *_CSV_FIGURES, *(key for row in rows for key in row)]), "signature"]
    return csv_table(header, ([*map(row.get, header[:-1]), outcome.board.signature] for row in rows))


def _csv_rows(scores: ModelScores, by_entity: bool) -> Iterator[dict[str, Any]]:
    model = _plain(scores)
    row = _flat(model) | {f"f_{level}": f for level, f in model["f_by_level"].items()}
    row |= {f"documents_{key}": value for key, value in model.get("documents", {}).items()}
    if test := scores.against_best:
        row |= {"difference": test.difference, "p_value": test.p_value}
    yield row
    groups = {ENTITY: model["entities"] if by_entity else {}, "label": model.get("labels", {})}
    for by, parts in (groups | model.get("slices", {})).items():
        yield from ({"model": scores.model, "by": by, "value": key} | _flat(part) for key, part in parts.items())


def _flat(figures: Mapping[str, Any]) -> dict[str, Any]:
    row = {key: value for key, value in figures.items() if not isinstance(value, dict)}
    for name, interval in figures.get("intervals", {}).items():
        row[f"{name}_low"], row[f"{name}_high"] = interval or (None, None)
    return row


def scores_markdown(outcome: Outcome) -> str:
    if outcome.refusal:
        return f"## presidio-map: no ranking\n\n{md_text(_sentence(outcome.refusal))} {_SAME_GOLD}"
    blocks: list[str] = []
    for sheet in sheets(outcome):
        rows = ([Markdown(f"**{it}**") if isinstance(it, Best) else it for it in row] for row in sheet.rows)
        blocks += [f"### {md_text(sheet.title)}", md_table(sheet.header, rows, sheet.header[sheet.keys :])]
        blocks += map(md_text, sheet.notes)
    if outcome.checks:
        lines = (f"- {'passed' if it.passed else '**FAILED**'} {md_text(it.message)}" for it in outcome.checks)
        blocks += ["### Gates", "\n".join(lines)]
    return "\n\n".join([*blocks, md_code(outcome.board.signature)])


def scores_html(outcome: Outcome) -> str:
    def tag(name: str, content: str, style: str = "") -> str:
        return f'<{name} style="{style}">{escape(printable(content))}</{name}>'

    def line(cells: Sequence[str], name: str, keys: int) -> str:
        styles = (
            f"text-align:{'left' if at < keys else 'right'}{';font-weight:bold' if isinstance(cell, Best) else ''}"
            for at, cell in enumerate(cells)
        )
        return f"<tr>{''.join(tag(name, cell, style) for cell, style in zip(cells, styles, strict=True))}</tr>"

    # Jupyter would take the text between two dollar signs for a formula.
    blocks = ['<div class="tex2jax_ignore mathjax_ignore">']
    for sheet in sheets(outcome):
        body = "".join(line(row, "td", sheet.keys) for row in sheet.rows)
        table = f"<table><thead>{line(sheet.header, 'th', sheet.keys)}</thead><tbody>{body}</tbody></table>"
        blocks += [tag("h4", sheet.title), table, *(tag("p", note) for note in sheet.notes)]
    blocks += [tag("p", f"{'passed' if it.passed else 'FAILED'} {it.message}") for it in outcome.checks]
    blocks += [tag("p", f"No ranking: {outcome.refusal}. {_SAME_GOLD}")] if outcome.refusal else []
    return "\n".join([*blocks, tag("code", outcome.board.signature), "</div>"])


def scores_github(outcome: Outcome) -> str:
    lines = [annotation("error", _sentence(outcome.refusal), _SAME_GOLD, title="No ranking")] if outcome.refusal else []
    lines += [
        annotation("error", it.message, title=f"{it.option} {it.figure}") for it in outcome.checks if not it.passed
    ]
    if outcome.board.models:
        summary = (*_summaries(outcome).values(), outcome.board.signature)
        lines.append(annotation("notice", *summary, title=describe(outcome.board.method)))
    return "\n".join(lines)


def scores_junit(outcome: Outcome) -> str:
    cases = [Case("gold", "the models share their gold", outcome.refusal)]
    cases += [Case(name, "scores", None, [it, outcome.board.signature]) for name, it in _summaries(outcome).items()]
    cases += [
        Case(it.model, f"{it.option} {it.figure}={it.bound:.15g}", None if it.passed else it.message, [it.message])
        for it in outcome.checks
    ]
    return junit("presidio-map", cases)


def _summaries(outcome: Outcome) -> dict[str, str]:
    """Each row of the leaderboard, as a line."""
    sheet = next(sheets(outcome), Sheet("", [], []))
    figures = {name: zip(sheet.header[1:], cells, strict=True) for name, *cells in sheet.rows}
    return {name: f"{name}: {', '.join(map(' '.join, pairs))}" for name, pairs in figures.items()}


def _sentence(phrase: str) -> str:
    return f"{phrase[0].upper()}{phrase[1:]}."
