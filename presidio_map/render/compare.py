"""Several datasets in one table: for a terminal, a pull request, a program and a page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from presidio_map._util.phrases import capitalised
from presidio_map._util.records import plain
from presidio_map._util.terminal import printable
from presidio_map.render.json import SCHEMA_VERSION
from presidio_map.render.markup import csv_table
from presidio_map.render.report.page import Page, asset, environment
from presidio_map.render.table import Block, Cell, Paragraph, Table, compared
from presidio_map.scoring.datasets import Compared
from presidio_map.scoring.figure_table import FIGURES, Figure

_SHADES = 4


def compared_json(result: Compared) -> dict[str, Any]:
    return {"schema_version": SCHEMA_VERSION, **plain(result)}


def compared_rows(result: Compared) -> tuple[list[str], list[list[Any]]]:
    """A row for each model and, with entities, one more for each of those."""
    has_entities = any(row.entities for row in result.models)
    rows: list[list[Any]] = []
    for row in result.models:
        rows.append([row.model, *([None] if has_entities else []), *row.by_dataset.values(), row.mean, row.worst])
        rows += [[row.model, entity, *recalls.values(), None, None] for entity, recalls in (row.entities or {}).items()]
    return ["model", *(["entity"] if has_entities else []), *result.datasets, "mean", "worst"], rows


def compared_csv(result: Compared) -> str:
    header, rows = compared_rows(result)
    lines = [[printable(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    return csv_table(list(map(printable, header)), lines)


def compared_blocks(result: Compared) -> Iterator[Block]:
    yield Paragraph(" ".join(result.answer))
    yield from _tables(result)
    yield from (Paragraph(f"{name}: {why}.", "bold red", lead="Blocked: ") for name, why in result.blocked.items())
    yield from (Paragraph(warning, "yellow", lead="Warning: ") for warning in result.warnings)
    for dataset, checks in result.gates.items():
        for check in checks:
            lead, style = ("passed ", "green") if check.passed else ("FAILED ", "bold red")
            yield Paragraph(f"on {dataset}, {check.message}", style, lead)


def compared_page(result: Compared) -> Page:
    blocks = list(compared_blocks(result))
    context = {
        "result": result,
        "tables": [block for block in blocks if isinstance(block, Table)],
        "cautions": [block for block in blocks if isinstance(block, Paragraph) and block.lead],
        "style": Markup(asset("style.css")),
    }
    return Page(environment().get_template("compare.html").render(context))


def _tables(result: Compared) -> Iterator[Table]:
    figure, models = FIGURES[result.rank_by], result.models
    columns = [[row.by_dataset[dataset] for row in models] for dataset in result.datasets]
    columns += [[row.mean for row in models], [row.worst for row in models]]
    cells = [_heated(figure, column, compared(figure, column)) for column in columns]
    rows = list(zip([row.model for row in models], *cells, strict=True))
    title = f"{capitalised(result.heading)} by dataset, best mean first"
    yield Table.of_rows(title, ["model", *result.datasets, "mean", "worst"], rows)
    recall = FIGURES["recall"]
    for row in models:
        lines: list[list[Cell | str]] = []
        for entity, by_dataset in (row.entities or {}).items():
            values = list(by_dataset.values())
            is_unknown = [name in result.blocked or row.by_dataset[name] is None for name in by_dataset]
            texts = [
                recall.text(value) if value is not None or unknown else ""
                for value, unknown in zip(values, is_unknown, strict=True)
            ]
            if any(value is not None for value in values):
                lines.append([entity, *_heated(recall, values, list(map(Cell, texts)))])
        if lines:
            yield Table.of_rows(f"Recall of {row.model} by entity", ["entity", *result.datasets], lines)


def _heated(figure: Figure, values: Sequence[float | None], cells: Sequence[Cell]) -> list[Cell]:
    """A share is blue if it is over half way to the best there can be, and else red. The further, the deeper."""
    heated = []
    for value, cell in zip(values, cells, strict=True):
        if value is not None and figure.is_share:
            lead = figure.merit(value - 0.5)
            shade = min(int(abs(lead) * 2 * _SHADES) + 1, _SHADES)
            cell = replace(cell, tone=f"{'good' if lead >= 0 else 'bad'} shade-{shade}")
        heated.append(cell)
    return heated
