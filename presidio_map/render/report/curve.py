"""Recall against precision: a line for each model as its threshold rises, and a mark for each setup.

Places are in percent of the plot, from its top left, so that the plot can shrink while its text doesn't.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from presidio_map.scoring.numbers import decimal
from presidio_map.scoring.results import Redaction

if TYPE_CHECKING:
    from presidio_map.scoring.redaction.curve import CurvePoint

_COLOURS = 6
# The room that text needs in the narrowest plot, and where it is tried beside its mark, nearest first.
_CHARACTER_WIDTH, _LINE_HEIGHT = 3.4, 5.0
_DIRECTIONS = ((0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))
_DISTANCES = (0, 1, 2, 3)


class Place(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Dot:
    place: Place
    title: str
    threshold: float | None
    char_f2: float | None


@dataclass(frozen=True)
class Caption:
    """Text whose middle is at `place`, with a line from there to `mark`."""

    text: str
    place: Place
    mark: Place


@dataclass(frozen=True)
class Series:
    """One model or setup. Its first dot has no threshold, and its `number` stands near that one.

    `best` is the dot with the highest char F2, if there are several. `thresholds` name some of the dots.
    """

    number: Caption
    name: str
    is_setup: bool
    dots: Sequence[Dot]
    best: Dot | None
    thresholds: Sequence[Caption]

    @property
    def colour(self) -> int:
        return (int(self.number.text) - 1) % _COLOURS + 1


def curve_chart(cards: Mapping[str, Redaction], curves: Mapping[str, Sequence[CurvePoint]]) -> list[Series]:
    """`cards` has the models and setups, best first, and `curves` the models. One that masks nothing has no dot."""
    all_dots: dict[str, list[Dot]] = {}
    for name, card in cards.items():
        if name in curves:
            tried = [_dot(_with_threshold(name, point.threshold), point, point.threshold) for point in curves[name]]
        else:
            tried = [_dot(name, card, None)]
        all_dots[name] = [dot for dot in tried if dot]

    plot = _Plot(dots[0].place for dots in all_dots.values() if dots)
    numbers = {}
    for number, (name, dots) in enumerate(all_dots.items(), 1):
        if dots:
            mark = dots[0].place
            numbers[name] = plot.write(str(number), mark) or Caption(str(number), mark, mark)

    plot.keep_clear(dot.place for dots in all_dots.values() for dot in dots)
    chart = []
    for name, caption in numbers.items():
        dots = all_dots[name]
        best = max(dots, key=lambda dot: dot.char_f2 or 0) if len(dots) > 1 else None
        chart.append(Series(caption, name, name not in curves, dots, best, _thresholds(dots, best, plot)))
    return chart


def _thresholds(dots: Sequence[Dot], best: Dot | None, plot: _Plot) -> list[Caption]:
    """The best threshold, the highest and the middle one, as far as there is room."""
    captions = []
    for dot in dict.fromkeys([best, dots[-1], dots[len(dots) // 2]]):
        if dot and dot.threshold is not None:
            captions.append(plot.write(f"≥{dot.threshold:g}", dot.place))
    return [caption for caption in captions if caption]


def _with_threshold(name: str, threshold: float | None) -> str:
    return f"{name}, with no threshold" if threshold is None else f"{name}, at {threshold:g} or more"


def _dot(name: str, figures: Redaction | CurvePoint, threshold: float | None) -> Dot | None:
    recall, precision = figures.char_recall, figures.char_precision
    if recall is None or precision is None:
        return None
    title = f"{name}: char recall {decimal(recall)}, char precision {decimal(precision)}"
    return Dot(Place(100 * precision, 100 * (1 - recall)), title, threshold, figures.char_f2)


class _Plot:
    """Finds room for text, so that it covers no mark and no other text."""

    def __init__(self, marks: Iterable[Place]) -> None:
        self._taken: list[tuple[Place, float]] = []  # the middle of each thing, and half its width
        self.keep_clear(marks)

    def keep_clear(self, marks: Iterable[Place]) -> None:
        self._taken += [(mark, _CHARACTER_WIDTH / 2) for mark in marks]

    def write(self, text: str, mark: Place) -> Caption | None:
        """At the nearest free place inside the plot, if there is one."""
        reach = len(text) * _CHARACTER_WIDTH / 2
        for distance in _DISTANCES:
            for across, down in _DIRECTIONS:
                x = mark.x + across * (reach + (distance + 1) * _CHARACTER_WIDTH)
                y = mark.y + down * (distance + 1) * _LINE_HEIGHT
                if reach <= x <= 100 - reach and 0 <= y <= 100 and self._is_free(Place(x, y), reach):
                    self._taken.append((Place(x, y), reach))
                    return Caption(text, Place(x, y), mark)
        return None

    def _is_free(self, place: Place, reach: float) -> bool:
        slack = 0.95  # so that rounding doesn't make text overlap its own mark
        for other, other_reach in self._taken:
            if abs(place.x - other.x) < reach + other_reach and abs(place.y - other.y) < slack * _LINE_HEIGHT:
                return False
        return True
