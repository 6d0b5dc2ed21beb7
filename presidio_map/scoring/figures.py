"""Counts, and the figures that follow from them. A ratio with nothing below the line is None."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from presidio_map.core.view import Level, View


class Tally(NamedTuple):
    """One entity's tokens or spans. `found` and `correct` differ only where spans match by overlap."""

    gold: int = 0
    found: int = 0
    predicted: int = 0
    correct: int = 0


class Interval(NamedTuple):
    low: float
    high: float


@dataclass(frozen=True)
class Figures:
    """`intervals` holds a 95% interval for each ratio, if those were asked for."""

    tp: int
    fp: int
    fn: int
    precision: float | None
    recall: float | None
    f: float | None
    intervals: Mapping[str, Interval | None] | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class LabelRecall:
    """One raw gold label, and the entity that it is scored as."""

    entity: str
    tp: int
    fn: int
    recall: float | None


@dataclass(frozen=True)
class Leaks:
    """Documents: in all, with gold in them, and with a gold token under no prediction. `share` is of all."""

    total: int
    with_gold: int
    leaking: int
    share: float | None


@dataclass(frozen=True)
class Comparison:
    """A paired test of a model's F less that of `model`, the best."""

    model: str
    difference: float
    interval: Interval
    p_value: float
    significant: bool


@dataclass(frozen=True)
class ModelScores(Figures):
    """The micro average, at `level`. `entities` has the surface's entities, then any accepted ones that are off it.

    `f_by_level` has None for a level at which issues block, or which the model can't be scored at.
    The fields after it are None unless they were asked for; `slices` is by column, then by value.
    """

    model: str
    level: Level
    macro_f: float | None
    covered: int
    ignored: int
    detection_recall: float | None
    entities: Mapping[str, Figures]
    f_by_level: Mapping[Level, float | None] = field(default_factory=dict)
    stray_spans: Mapping[str, int] | None = None
    labels: Mapping[str, LabelRecall] | None = None
    slices: Mapping[str, Mapping[str, Figures]] | None = None
    documents: Leaks | None = None
    against_best: Comparison | None = None
    detection_precision: float | None = None
    warnings: tuple[str, ...] = ()


def ratio(above: float, below: float) -> float | None:
    return above / below if below else None


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def figures(tally: Tally, beta: float) -> Figures:
    gold, found, predicted, correct = tally
    f = 0.0 if gold or predicted else None
    if found and correct:
        f = (1 + beta**2) * found * correct / (beta**2 * gold * correct + predicted * found)
    return Figures(found, predicted - correct, gold - found, ratio(correct, predicted), ratio(found, gold), f)


def label_recalls(view: View, tallies: Mapping[str, Tally]) -> dict[str, LabelRecall]:
    """In order of entity, so that the labels which a surface joins stand together."""
    rows = sorted((view.gold[label] or "", label, tally) for label, tally in tallies.items() if tally.gold)
    return {label: LabelRecall(name, it.found, it.gold - it.found, it.found / it.gold) for name, label, it in rows}


def model_scores(
    view: View,
    tallies: Mapping[str, Tally],
    beta: float,
    ignored: int,
    detection_recall: float | None,
    detection_precision: float | None = None,
) -> ModelScores:
    names = [*view.entities, *sorted(name for name, tally in tallies.items() if any(tally))]
    entities = {name: figures(tallies.get(name, Tally()), beta) for name in names}
    f_scores = [f for name in view.entities if (f := entities[name].f) is not None]
    return ModelScores(
        **vars(figures(total(tallies.values()), beta)),
        model=view.model,
        level=view.level,
        macro_f=ratio(sum(f_scores), len(f_scores)),
        covered=sum(entities[name].precision is not None for name in view.entities),
        ignored=ignored,
        detection_recall=detection_recall,
        detection_precision=detection_precision,
        entities=entities,
    )
