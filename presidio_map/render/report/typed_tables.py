"""The tables of the scores that depend on the mapping."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from presidio_map._util.phrases import plural
from presidio_map.core.view import Level
from presidio_map.render.figures import compared, figure_column, out_of, with_bars, without_best
from presidio_map.render.report.facts import TypedScores
from presidio_map.render.table import Cell, Column, Row, Table
from presidio_map.scoring.figure_table import FIGURES, TYPED, Figure, FigureGroup, figures_of, shares_of
from presidio_map.scoring.leaderboard import F, is_comparable
from presidio_map.scoring.numbers import NONE, decimal, percent
from presidio_map.scoring.results import Figures, ModelScores
from presidio_map.scoring.sensitivity import Sensitivity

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
