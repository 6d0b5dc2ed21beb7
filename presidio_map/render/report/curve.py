"""Recall against precision: a line for each model as its threshold rises, and a mark for each setup.

Places are in percent of the plot, from its top left, so that the plot can shrink while its text doesn't.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from presidio_map.scoring.numbers import decimal
from presidio_map.scoring.results import Redaction

if TYPE_CHECKING:
    from presidio_map.scoring.redaction.curve import CurvePoint

_COLOURS = 6
# The room that a number needs in the narrowest plot, and where it is tried beside its mark, nearest first.
_NUMBER_WIDTH, _NUMBER_HEIGHT = 6.0, 4.5
_DIRECTIONS = ((0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))
_DISTANCES = (1, 2, 3, 4)


class Place(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Dot:
    place: Place
    title: str


@dataclass(frozen=True)
class Series:
    """One model or setup. Its first dot has no threshold, and its number stands near that one."""

    number: int
    name: str
    is_setup: bool
    dots: Sequence[Dot]
    number_place: Place

    @property
    def colour(self) -> int:
        return (self.number - 1) % _COLOURS + 1


def curve_chart(cards: Mapping[str, Redaction], curves: Mapping[str, Sequence[CurvePoint]]) -> list[Series]:
    """`cards` has the models and setups, best first, and `curves` the models. One that masks nothing has no dot."""
    all_dots: dict[str, list[Dot]] = {}
    for name, card in cards.items():
        if name in curves:
            tried = [_dot(_with_threshold(name, point.threshold), point) for point in curves[name]]
        else:
            tried = [_dot(name, card)]
        all_dots[name] = [dot for dot in tried if dot]

    taken = [dots[0].place for dots in all_dots.values() if dots]
    chart = []
    for number, (name, dots) in enumerate(all_dots.items(), 1):
        if dots:
            taken.append(_free_place(dots[0].place, taken))
            chart.append(Series(number, name, name not in curves, dots, number_place=taken[-1]))
    return chart


def _with_threshold(name: str, threshold: float | None) -> str:
    return f"{name}, with no threshold" if threshold is None else f"{name}, at {threshold:g} or more"


def _dot(name: str, figures: Redaction | CurvePoint) -> Dot | None:
    recall, precision = figures.char_recall, figures.char_precision
    if recall is None or precision is None:
        return None
    title = f"{name}: char recall {decimal(recall)}, char precision {decimal(precision)}"
    return Dot(Place(100 * precision, 100 * (1 - recall)), title)


def _free_place(mark: Place, taken: Sequence[Place]) -> Place:
    """The nearest place inside the plot at which a number covers no mark and no other number."""
    for distance in _DISTANCES:
        for across, down in _DIRECTIONS:
            place = Place(mark.x + across * distance * _NUMBER_WIDTH, mark.y + down * distance * _NUMBER_HEIGHT)
            is_inside = 0 <= place.x <= 100 and 0 <= place.y <= 100
            if is_inside and not any(_overlaps(place, other) for other in taken):
                return place
    return mark


def _overlaps(one: Place, other: Place) -> bool:
    slack = 0.95  # so that rounding doesn't make a number overlap its own mark
    return abs(one.x - other.x) < slack * _NUMBER_WIDTH and abs(one.y - other.y) < slack * _NUMBER_HEIGHT
