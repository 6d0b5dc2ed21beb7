"""The tables of the scores that depend on the mapping."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from presidio_map._util.caller import option
from presidio_map._util.phrases import NONE, capitalised, decimal, shown
from presidio_map.core.view import Level
from presidio_map.render.scores.titles import describe, ranked_by, resampled
from presidio_map.render.table import Cell, Table, compared, in_full, of_intervals, side_by_side, span_of
from presidio_map.scoring.figure_table import FIGURES, TYPED, Figure, FigureGroup, figures_of, shares_of
from presidio_map.scoring.leaderboard import F, Leaderboard, is_comparable
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import Figures, ModelScores
from presidio_map.scoring.sums import DOCUMENT, ENTITY, LABEL


def leaderboard_table(board: Leaderboard) -> Table:
    method = board.method
    figures = [*shares_of(*TYPED), *figures_of(FigureGroup.MODEL)]
    if board.ranking.group in TYPED:
        figures.append(board.ranking)
    columns: dict[str, Sequence[Cell | str]] = {"model": [model.model for model in board.models]}
    for figure in figures:
        columns[figure.heading(method.beta)] = _column(board, figure)
    for level in Level:
        is_absent = method.unmapped and level is Level.BRANCH
        if level is not method.level and not is_absent:
            f_scores = [model.f_by_level[level] for model in board.models]
            columns[f"{level} {F.heading(method.beta)}"] = compared(F, f_scores)
    title = describe(method) + ranked_by(board, TYPED)
    return Table.of_columns(title, columns, list(_readings(board)))


def _column(board: Leaderboard, figure: Figure) -> Sequence[Cell | str]:
    values = []
    for model in board.models:
        values.append(model.value(figure.name) if is_comparable(model, figure, board.method.level) else None)
    if figure.name == "covered":
        return [NONE if value is None else f"{value} of {len(board.entities)}" for value in values]
    return compared(figure, values)


def _readings(board: Leaderboard) -> Iterator[str]:
    """What a glance at the first row would miss."""
    f = F.heading(board.method.beta)
    peers = [model for model in board.models if model.level is board.method.level]
    widest = max(peers, key=lambda model: model.macro_f or 0)
    if board.ranked and board.ranking is F and widest is not peers[0]:
        yield (
            f"{peers[0].model} leads on {f}, and predicts {peers[0].covered} of the {len(board.entities)} entities. "
            f"{widest.model} leads on macro {f}, and predicts {widest.covered}."
        )
    for model in board.models:
        if not is_comparable(model, board.ranking, board.method.level):
            yield (
                f"{model.model} predicts only PII, so it is not ranked here. At the binary level, its precision is "
                f"{decimal(model.precision)} and its recall {decimal(model.recall)}; "
                f"{option('level', 'binary')} ranks it."
            )


def intervals_table(outcome: Outcome) -> Table:
    models = {model.model: model for model in outcome.board.models}
    title = resampled(outcome.request)
    return of_intervals(title, "model", models, shares_of(*TYPED), outcome.board.method.beta)


def breakdowns(outcome: Outcome) -> Iterator[Table]:
    request = outcome.request.typed_part
    models = outcome.board.models
    if len(models) == 1 or ENTITY in outcome.request.by:
        for model in models:
            yield from _entities_in_full(model, request)
    else:
        peers = {model.model: model.entities for model in models if model.level is outcome.board.method.level}
        note = f"For each model's counts, precision and recall, add {option('by', ENTITY)}."
        yield _side_by_side("entity", peers, F, request.method.beta, [note])
    if LABEL in request.by:
        yield _labels(models)
    if LABEL in request.by and request.intervals:
        yield _label_intervals(models)
    for column in request.columns:
        yield from _slices(models, column, request.method.beta)
        if request.intervals:
            yield from _slice_intervals(models, column, request.method.beta)
    if DOCUMENT in request.by:
        yield _documents(models, request.intervals)


def _entities_in_full(model: ModelScores, request: Request) -> Iterator[Table]:
    title = f"{model.model} by entity"
    beta = request.method.beta
    yield in_full(title, "entity", model.entities, figures_of(FigureGroup.MATCHES), beta)
    if request.intervals:
        yield of_intervals(f"{title}: 95% intervals", "entity", model.entities, shares_of(FigureGroup.MATCHES), beta)


def _slices(models: Sequence[ModelScores], column: str, beta: float) -> Iterator[Table]:
    slices = {model.model: model.slices[column] for model in models if model.slices}
    if len(slices) == 1:
        ((name, parts),) = slices.items()
        yield in_full(f"{name} by {column}", column, parts, figures_of(FigureGroup.MATCHES), beta)
        return
    for figure in shares_of(FigureGroup.MATCHES):
        # A field of the gold's spans has only a recall, since a false alarm has no such field.
        values = [getattr(part, figure.name) for parts in slices.values() for part in parts.values()]
        if any(value is not None for value in values):
            yield _side_by_side(column, slices, figure, beta)


def _slice_intervals(models: Sequence[ModelScores], column: str, beta: float) -> Iterator[Table]:
    for model in models:
        if model.slices:
            title = f"{model.model} by {column}: 95% intervals"
            yield of_intervals(title, column, model.slices[column], shares_of(FigureGroup.MATCHES), beta)


def _side_by_side(
    key: str, models: Mapping[str, Mapping[str, Figures]], figure: Figure, beta: float, notes: Sequence[str] = ()
) -> Table:
    gold: dict[str, int] = {}
    for parts in models.values():
        for name, part in parts.items():
            gold.setdefault(name, part.tp + part.fn)
    title = f"{capitalised(figure.heading(beta))} by {key}"
    return side_by_side(title, (key, "gold"), gold, models, figure, notes)


def _labels(models: Sequence[ModelScores]) -> Table:
    by_model = {model.model: model.labels or {} for model in models}
    rows: dict[str, list[Cell | str]] = {}
    for labels in by_model.values():
        for label, first in labels.items():
            if label not in rows:
                recalls = [own[label].recall if label in own else None for own in by_model.values()]
                rows[label] = [label, first.entity, shown(first.tp + first.fn), *compared(FIGURES["recall"], recalls)]
    return Table.of_rows("Recall by gold label", ["label", "scored as", "gold", *by_model], list(rows.values()), keys=2)


def _label_intervals(models: Sequence[ModelScores]) -> Table:
    by_model = {model.model: model.labels or {} for model in models}
    rows = []
    for label in dict.fromkeys(label for labels in by_model.values() for label in labels):
        row = [label]
        for labels in by_model.values():
            intervals = labels[label].intervals if label in labels else None
            row.append(span_of(intervals["recall"]) if intervals else NONE)
        rows.append(row)
    return Table.of_rows("Recall by gold label: 95% intervals", ["label", *by_model], rows)


def _documents(models: Sequence[ModelScores], has_intervals: bool) -> Table:
    header = ["model", "documents", "with gold", "leaking", "share of all"]
    if has_intervals:
        header.append("95% interval")
    rows = []
    for model in models:
        leaks = model.documents
        if leaks is None:
            continue
        row = [model.model, *map(shown, (leaks.total, leaks.with_gold, leaks.leaking, leaks.share))]
        if has_intervals:
            row.append(span_of((leaks.intervals or {}).get("share")))
        rows.append(row)
    return Table.of_rows("Documents with a leak: a gold span that is not hidden", header, rows)
