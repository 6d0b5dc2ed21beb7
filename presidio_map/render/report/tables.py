"""The report's tables: those of the scorecard for redaction, and those of the scores that depend on the mapping."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from presidio_map._util.phrases import NONE, decimal, percent, plural, shown
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.view import Level
from presidio_map.render.report.facts import HeldOut, TypedScores
from presidio_map.render.scores.redaction import cards_of
from presidio_map.render.table import (
    Cell,
    Column,
    Row,
    Table,
    compared,
    figure_column,
    out_of,
    span_of,
    with_bars,
    without_best,
)
from presidio_map.scoring.figure_table import FIGURES, REDACTION, TYPED, Figure, FigureGroup, figures_of, shares_of
from presidio_map.scoring.leaderboard import F, is_comparable
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.redaction.rules import RISK_FIELD
from presidio_map.scoring.results import Exposure, Figures, ModelScores, Redaction, VariantChange
from presidio_map.scoring.sensitivity import Sensitivity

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
        self._cards = cards_of(outcome)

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

    def bounds(self) -> Table:
        return self._of_figures(self._cards, figures_of(FigureGroup.BOUNDS))

    def variants(self) -> Table:
        """A column for each model. Each bar is the share hidden, and only a drop that is beyond chance is coloured."""
        by_model = [card.variants or {} for card in self._cards.values()]
        lines: list[list[Row | Cell]] = []
        for variant, first in by_model[0].items():
            cells = [_variant_cell(changes[variant]) for changes in by_model]
            lines.append([Row(variant, note=f"{plural(first.spans, 'span')} changed"), *cells])
        return Table.of_rows("", ["variant", *self._cards], lines)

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


def _variant_cell(change: VariantChange) -> Cell:
    note = f"from {decimal(change.original, 2)}; change {span_of(change.interval, '{:+.2f}'.format)}"
    tone = "bad shade-2" if change.significant and change.difference < 0 else ""
    return Cell(decimal(change.hidden_share, 2), note=note, share=change.hidden_share, tone=tone)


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


_LEVELS = {
    Level.BRANCH: "{F} if related entities, such as a city and a street, count as one",
    Level.BINARY: "{F} if all the scored entities count as one",
}
# For each field of AnnotatedTokens: its heading, its meaning and its colour.
_TOKEN_PARTS = {
    "right": ("right entity", "the hits. Their share is the recall", "good"),
    "wrong": ("wrong entity", "a miss in the recall, though a redactor would mask it", "other"),
    "unscored": (
        FIGURES["ignored"].title,
        "here, only the annotated ones, and any that are marked in pieces with several labels. Each is a miss too",
        "partial",
    ),
    "unmarked": ("not marked", "left unmarked, in whole or in part. All the rest is the detection recall", "bad"),
}


class TypedTables:
    def __init__(self, typed: TypedScores, setups: Collection[str]) -> None:
        self._typed = typed
        self._setups = setups
        self._board = typed.board
        self._beta = typed.board.method.beta

    def leaderboard(self) -> Table:
        """The figures that ask for the right entity."""
        board = self._board
        ranks = {model.model: rank for rank, model in enumerate(board.ranked, 1)}
        rows = [replace(self._row(model), rank=ranks.get(model.model)) for model in board.models]
        columns = [self._column(figure) for figure in shares_of(FigureGroup.MATCHES, FigureGroup.MODEL)]
        heading = F.heading(self._beta)
        for level, meaning in _LEVELS.items():
            if level is not board.method.level:
                cells = self._cells(F, [model.f_by_level[level] for model in board.models])
                columns.append(Column(f"{level} {heading}", cells, meaning.format(F=heading)))
        return Table("model", rows, columns)

    def other_figures(self) -> Table:
        """All the figures that the leaderboard lacks. The hits and misses are in `annotated_tokens`."""
        counts = [figure for figure in figures_of(*TYPED) if not figure.is_share and figure.name not in ("tp", "fn")]
        figures = [*shares_of(FigureGroup.DETECTION), *counts]
        return Table("model", [self._row(model) for model in self._board.models], list(map(self._column, figures)))

    def annotated_tokens(self) -> Table:
        splits = [self._typed.confusions[model.model].annotated for model in self._board.models]
        rows = []
        for model, split in zip(self._board.models, splits, strict=True):
            parts = {tone: getattr(split, name) for name, (_, _, tone) in _TOKEN_PARTS.items()}
            rows.append(replace(self._row(model), parts=parts))
        columns = []
        for name, (heading, meaning, tone) in _TOKEN_PARTS.items():
            cells = [_part_of(getattr(split, name), sum(split)) for split in splits]
            columns.append(Column(heading, cells, meaning, swatch=tone))
        return Table("model", rows, columns)

    def by_entity(self, gold_tokens: Mapping[str, int]) -> Table | None:
        """The surface's entities, and then the accepted ones that are off it."""
        models = [model for model in self._board.models if model.level is self._board.method.level]
        scored = dict.fromkeys(name for model in models for name in model.entities)
        names = [name for name in dict.fromkeys([*gold_tokens, *scored]) if name in scored]
        if not names:
            return None
        lines: list[list[Row | Cell]] = []
        for name in names:
            scores = [model.entities.get(name) for model in models]
            cells = self._cells(F, [figures.f if figures else None for figures in scores])
            tokens = next(figures.tp + figures.fn for figures in scores if figures)
            row = Row(name, note=plural(tokens, "annotated token"))
            lines.append([row, *map(_entity_cell, cells, scores)])
        return Table.of_rows("", ["entity", *(model.model for model in models)], lines)

    def f_ranges(self, sensitivity: Sensitivity) -> Table:
        heading = F.heading(self._beta)
        lines: list[list[Row | Cell]] = []
        for model in self._board.models:
            extremes = sensitivity.f_ranges.get(model.model)
            if extremes:
                lines.append([self._row(model), *(Cell(decimal(value), share=value) for value in (model.f, *extremes))])
        return Table.of_rows("", ["model", f"{heading} today", f"lowest {heading}", f"highest {heading}"], lines)

    def _row(self, model: ModelScores) -> Row:
        if model.level is not self._board.method.level:
            return Row(model.model, tag="names no entity")
        return Row(model.model, tag="setup" if model.model in self._setups else "")

    def _column(self, figure: Figure) -> Column:
        board = self._board
        values = []
        for model in board.models:
            values.append(model.value(figure.name) if is_comparable(model, figure, board.method.level) else None)
        column = replace(figure_column(figure, values, self._beta), cells=self._cells(figure, values))
        if figure.name == "covered":
            return replace(column, cells=[out_of(cell, len(board.entities)) for cell in column.cells])
        return with_bars(column, values) if figure is board.ranking else column

    def _cells(self, figure: Figure, values: Sequence[float | None]) -> list[Cell]:
        """Where the models have no ranking, as on different gold, none is the best."""
        cells = compared(figure, values)
        return cells if self._board.ranked else without_best(cells)


def _part_of(tokens: int, total: int) -> Cell:
    return Cell(percent(tokens / total) if total else NONE, note=plural(tokens, "token"))


def _entity_cell(cell: Cell, figures: Figures | None) -> Cell:
    if figures is None:
        return cell
    if figures.precision is None:
        return Cell("", note="never predicted")
    note = f"P={decimal(figures.precision, 2)} R={decimal(figures.recall, 2)}"
    return replace(cell, note=note, share=figures.f)
