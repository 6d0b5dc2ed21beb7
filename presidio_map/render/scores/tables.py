"""Scores as plain tables and sentences, for the terminal, Markdown and notebooks alike."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from presidio_map.core.view import Level
from presidio_map.render.wording import figure
from presidio_map.scoring.figures import Figures, Interval, ModelScores
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.request import DOCUMENT, ENTITY, LABEL
from presidio_map.scoring.settings import Match, Method

_UNITS = {Match.TOKEN: "Token scores", Match.EXACT: "Exact span scores", Match.OVERLAP: "Span overlap scores"}
_RATIOS = ("precision", "recall", "f")


class Best(str):
    """The highest of the figures that it is compared with."""


@dataclass(frozen=True)
class Sheet:
    """The first `keys` columns name a row, and the others hold figures."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()
    keys: int = 1


def sheets(outcome: Outcome) -> Iterator[Sheet]:
    request, models = outcome.request, outcome.board.models
    if not models:
        return
    f = "F1" if request.method.beta == 1 else f"F{request.method.beta:g}"
    yield _leaderboard(outcome, f)
    if request.intervals:
        yield from _intervals(outcome, f)
    if len(models) == 1 or ENTITY in request.by:
        for model in models:
            yield _in_full(f"{model.model} by entity", "entity", model.entities, f)
            if request.intervals:
                rows = [[name, *_ranges(it, _RATIOS)] for name, it in model.entities.items()]
                yield Sheet(f"{model.model} by entity: 95% intervals", ["entity", "precision", "recall", f], rows)
    else:
        peers = [model for model in models if model.level is models[0].level]
        note = "For each model's counts, precision and recall, add --by entity."
        yield _side_by_side(f"{f} by entity", "entity", {it.model: it.entities for it in peers}, "f", [note])
    if LABEL in request.by:
        yield _labels(models)
    for column in request.columns:
        slices = {model.model: (model.slices or {})[column] for model in models}
        if len(models) == 1:
            yield _in_full(f"{models[0].model} by {column}", column, slices[models[0].model], f)
        else:
            for ratio, title in zip(_RATIOS, ("Precision", "Recall", f), strict=True):
                yield _side_by_side(f"{title} by {column}", column, slices, ratio)
    if DOCUMENT in request.by:
        yield _documents(models)


def describe(method: Method) -> str:
    parts = [f"{_UNITS[method.match]} at the {method.level} level"]
    if method.min_overlap:
        parts.append(f"sharing {method.min_overlap * 100:g}% of the gold span or more")
    if method.match is not Match.TOKEN:
        parts.append("adjacent spans merged" if method.merge_adjacent else "adjacent spans kept apart")
    if method.strict_tags:
        parts.append("stray tags discarded")
    if method.min_score is not None:
        parts.append(f"confidence {method.min_score:g} or more")
    return ", ".join(parts)


def _compared(values: Sequence[float | None]) -> list[str]:
    given = [value for value in values if value is not None]
    best = max(given) if len(set(given)) > 1 else -1
    return [Best(figure(value)) if value == best else figure(value) for value in values]


def _leaderboard(outcome: Outcome, f: str) -> Sheet:
    board, level = outcome.board, outcome.board.method.level

    def column(read: Callable[[ModelScores], float | None]) -> list[str]:
        return _compared([read(model) if model.level is level else None for model in board.models])

    columns = {
        "model": [it.model for it in board.models],
        "precision": column(lambda it: it.precision),
        "recall": column(lambda it: it.recall),
        f: column(lambda it: it.f),
        f"macro {f}": column(lambda it: it.macro_f),
        "covered": [f"{it.covered} of {len(board.entities)}" if it.level is level else "-" for it in board.models],
        "ignored": [f"{it.ignored:,}" for it in board.models],
        "detection recall": _compared([it.detection_recall for it in board.models]),
    }
    for other in (it for it in Level if it is not level):
        columns[f"{other} {f}"] = _compared([it.f_by_level[other] for it in board.models])
    title = describe(board.method) + (", best first" if len(board.models) > 1 else "")
    return Sheet(title, [*columns], [*zip(*columns.values(), strict=True)], [*_readings(outcome, f)])


def _readings(outcome: Outcome, f: str) -> Iterator[str]:
    """What a glance at the first row would miss."""
    board = outcome.board
    best, peers = board.models[0], [it for it in board.models if it.level is board.method.level]
    widest = max(peers, key=lambda it: it.macro_f or 0)
    if widest is not best:
        yield (
            f"{best.model} leads on {f}, and covers {best.covered} of the {len(board.entities)} entities. "
            f"{widest.model} leads on macro {f}, and covers {widest.covered}."
        )
    for model in board.models[len(peers) :]:
        yield (
            f"{model.model} predicts only PII, so it is not ranked here. At the binary level, its precision is "
            f"{figure(model.precision)} and its recall {figure(model.recall)}; --level binary ranks it."
        )


def _range(interval: Interval | None, show: Callable[[float], str] = figure) -> str:
    return f"{show(interval.low)} to {show(interval.high)}" if interval else "-"


def _ranges(figures: Figures, names: Sequence[str]) -> list[str]:
    return [_range((figures.intervals or {}).get(name)) for name in names]


def _intervals(outcome: Outcome, f: str) -> Iterator[Sheet]:
    models, request = outcome.board.models, outcome.request
    rows = [[it.model, *_ranges(it, (*_RATIOS, "macro_f", "detection_recall"))] for it in models]
    title = f"95% intervals, from {request.samples:,} samples of the sentences (seed {request.seed})"
    yield Sheet(title, ["model", "precision", "recall", f, f"macro {f}", "detection recall"], rows)
    signed = "{:+.3f}".format
    tests = [
        [it.model, signed(test.difference), _range(test.interval, signed), figure(test.p_value), verdict]
        for it in models
        if (test := it.against_best) and (verdict := "significant" if test.significant else "not significant")
    ]
    if tests:
        yield Sheet(
            f"Paired test of {f} against {models[0].model}", ["model", "gap", "95% interval", "p", "at 5%"], tests
        )


def _in_full(title: str, key: str, parts: Mapping[str, Figures], f: str) -> Sheet:
    rows = [
        [name or "(empty)", *(f"{n:,}" for n in (it.tp, it.fp, it.fn)), *map(figure, (it.precision, it.recall, it.f))]
        for name, it in parts.items()
    ]
    return Sheet(title, [key, "hits", "false alarms", "misses", "precision", "recall", f], rows)


def _side_by_side(
    title: str, key: str, models: Mapping[str, Mapping[str, Figures]], ratio: str, notes: Sequence[str] = ()
) -> Sheet:
    rows = []
    for name in dict.fromkeys(name for parts in models.values() for name in parts):
        cells = [parts.get(name) for parts in models.values()]
        gold = next(it.tp + it.fn for it in cells if it)
        rows.append([name or "(empty)", f"{gold:,}", *_compared([getattr(it, ratio, None) for it in cells])])
    return Sheet(title, [key, "gold", *models], rows, notes)


def _labels(models: Sequence[ModelScores]) -> Sheet:
    rows = []
    for label in dict.fromkeys(label for model in models for label in model.labels or {}):
        cells = [(model.labels or {}).get(label) for model in models]
        first = next(filter(None, cells))
        recalls = _compared([it.recall if it else None for it in cells])
        rows.append([label, first.entity, f"{first.tp + first.fn:,}", *recalls])
    return Sheet("Recall by gold label", ["label", "scored as", "gold", *(it.model for it in models)], rows, keys=2)


def _documents(models: Sequence[ModelScores]) -> Sheet:
    rows = [
        [model.model, *(f"{n:,}" for n in (it.total, it.with_gold, it.leaking)), figure(it.share)]
        for model in models
        if (it := model.documents)
    ]
    header = ["model", "documents", "with gold", "leaking", "share of all"]
    return Sheet("Documents with a leak: a gold token under no prediction", header, rows)
