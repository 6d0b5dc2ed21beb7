"""The tables of the scorecard: what stays readable, the thresholds and the times."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from presidio_map.core.mapping import LabelMapping
from presidio_map.render.figures import compared, figure_column, out_of, span_of, with_bars, without_best
from presidio_map.render.report.facts import RISK_FIELD, HeldOut
from presidio_map.render.table import Cell, Row, Table
from presidio_map.scoring.figure_table import FIGURES, REDACTION, Figure, FigureGroup, figures_of, shares_of
from presidio_map.scoring.numbers import shown
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.results import Exposure, Redaction

if TYPE_CHECKING:
    from presidio_map.scoring.redaction.curve import CurvePoint

WHOLE_TEXT = "masking the whole text"
_RISKS = ("DIRECT", "QUASI")  # the field's other values are not known words, so they may be personal
_SPAN_PARTS = {"hidden": "good", "partly_hidden": "partial", "missed": "bad"}  # each figure's colour
_LEAK_TONES = ((0.25, "bad shade-4"), (0.5, "bad shade-3"), (0.8, "bad shade-2"), (1.0, "bad shade-1"))


class RedactionTables:
    def __init__(self, outcome: Outcome, setups: Collection[str]) -> None:
        self._outcome = outcome
        self._setups = setups
        self._cards = {model.model: model.redaction for model in outcome.board.models if model.redaction}

    def ranking(self) -> Table:
        """The figures of characters, with masking the whole text as a yardstick."""
        ranks = {model.model: rank for rank, model in enumerate(self._outcome.board.ranked, 1)}
        rows = [replace(self._row(name), rank=ranks.get(name)) for name in self._cards]
        cards = list(self._cards.values())
        whole_text = self._outcome.whole_text
        columns = []
        for figure in figures_of(FigureGroup.CHARACTERS):
            values = [getattr(card, figure.name) for card in cards]
            yardstick = getattr(whole_text, figure.name)
            column = figure_column(figure, values)
            cells = [_with_interval(cell, card, figure) for cell, card in zip(column.cells, cards, strict=True)]
            column = replace(column, cells=[*cells, Cell(shown(yardstick))])
            columns.append(with_bars(column, [*values, yardstick]) if figure.is_share else column)
        return Table("model", [*rows, Row(WHOLE_TEXT, is_reference=True)], columns)

    def spans(self) -> Table:
        rows = []
        for name, card in self._cards.items():
            parts = {tone: getattr(card, figure) for figure, tone in _SPAN_PARTS.items()}
            rows.append(replace(self._row(name), parts=parts))
        figures = figures_of(FigureGroup.EXPOSURE)
        columns = []
        for figure, column in zip(figures, self._of_figures(self._cards, figures).columns, strict=True):
            columns.append(replace(column, swatch=_SPAN_PARTS.get(figure.name, "")))
        return Table("model", rows, columns)

    def documents(self) -> Table:
        """Each count stands with the number of documents that it could be at most, which depends on the gold alone."""
        masking = next(iter(self._cards.values())).masking
        totals = {
            "leaking_documents": masking.documents - masking.clean_documents,
            "flagged_documents": masking.clean_documents,
        }
        figures = [FIGURES[name] for name, total in totals.items() if total]
        table = self._of_figures(self._cards, figures)
        columns = []
        for figure, column in zip(figures, table.columns, strict=True):
            cells = [out_of(cell, totals[figure.name]) for cell in column.cells]
            columns.append(replace(column, cells=cells))
        return replace(table, columns=columns)

    def held_out(self, held_out: HeldOut) -> Table:
        """Its figures have all been explained by then."""
        table = self._of_figures(held_out.cards, shares_of(*REDACTION))
        return replace(table, columns=[replace(column, meaning="") for column in table.columns])

    def by_label(self, mapping: LabelMapping) -> Table:
        """Under each label stands what it means, unless that is only a guess."""
        labels = {name: _commonest_first(card.labels) for name, card in self._cards.items()}
        table = _by_part("gold label", labels, FIGURES["hidden_share"], counted="hidden", among="spans")
        meanings = {}
        for label, placement in mapping.require_projection().gold.items():
            if placement.entity and not placement.tier.is_guess:
                meanings[label] = placement.entity.description
        return replace(table, rows=[replace(row, note=meanings.get(row.name, "")) for row in table.rows])

    def by_risk(self) -> Table:
        """It has no rows unless the gold says which identifiers are direct."""
        risks = {}
        for name, card in self._cards.items():
            slices = card.slices.get(RISK_FIELD, {})
            risks[name] = {value: exposure for value, exposure in slices.items() if value.upper() in _RISKS}
        return _by_part("identifier", risks, FIGURES["protected_share"], counted="protected", among="values")

    def speed(self) -> Table | None:
        models = self._outcome.board.models
        if not any(model.timing for model in models):
            return None
        rows = [replace(self._row(model.model), note="" if model.timing else "not timed") for model in models]
        columns = []
        for figure in figures_of(FigureGroup.TIMING):
            columns.append(figure_column(figure, [model.value(figure.name) for model in models]))
        return Table("model", rows, columns)

    def _row(self, name: str) -> Row:
        return Row(name, tag="setup" if name in self._setups else "")

    def _of_figures(self, cards: Mapping[str, Redaction], figures: Sequence[Figure]) -> Table:
        columns = []
        for figure in figures:
            columns.append(figure_column(figure, [getattr(card, figure.name) for card in cards.values()]))
        return Table("model", [self._row(name) for name in cards], columns)


def _with_interval(cell: Cell, card: Redaction, figure: Figure) -> Cell:
    interval = (card.intervals or {}).get(figure.name)
    return replace(cell, note=span_of(interval)) if interval else cell


def _commonest_first(labels: Mapping[str, Exposure]) -> dict[str, Exposure]:
    return {label: labels[label] for label in sorted(labels, key=lambda label: -labels[label].spans)}


def _by_part(key: str, models: Mapping[str, Mapping[str, Exposure]], share: Figure, counted: str, among: str) -> Table:
    """A column for each model. `share` is the attribute `counted` over the attribute `among`."""
    lines: list[list[Row | Cell]] = []
    for name in dict.fromkeys(name for parts in models.values() for name in parts):
        exposures = [parts.get(name) for parts in models.values()]
        values = [getattr(exposure, share.name, None) for exposure in exposures]
        cells = []
        for cell, exposure, value in zip(compared(share, values), exposures, values, strict=True):
            if exposure is not None:
                note = f"{getattr(exposure, counted):,} of {getattr(exposure, among):,}"
                cell = replace(cell, note=note, tone=_leak_tone(value))
            cells.append(cell)
        lines.append([Row(name), *cells])
    return Table.of_rows("", [key, *models], lines)


def _leak_tone(share: float | None) -> str:
    if share is None:
        return ""
    return next((tone for limit, tone in _LEAK_TONES if share < limit), "")


def thresholds_table(points: Sequence[CurvePoint]) -> Table:
    """One model's curve, in numbers. Any threshold trades recall for precision, so only char F2 has a best."""
    figures = [figure for figure in shares_of(*REDACTION) if hasattr(points[0], figure.name)]
    rows = [Row("none" if point.threshold is None else f"{point.threshold:g}") for point in points]
    columns = []
    for figure in figures:
        column = figure_column(figure, [getattr(point, figure.name) for point in points])
        cells = column.cells if figure.name == "char_f2" else without_best(column.cells)
        columns.append(replace(column, cells=cells, meaning=""))
    return Table("threshold", rows, columns)
