"""The report's pictures: recall against precision, the confusion heat map, and the flow of labels.

Places are in percent of the plot, from its top left, so that the plot can shrink while its text doesn't.
"""

from __future__ import annotations

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from presidio_map._util.phrases import decimal, plural
from presidio_map.core.lock import Slot
from presidio_map.core.placement import Placement, Status
from presidio_map.core.snapshot import slot_of
from presidio_map.core.tags import OUTSIDE
from presidio_map.scoring.counts import UNSCORED
from presidio_map.scoring.figure_table import FIGURES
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


MOST_ENTITIES = 20
REST = "other entities"
ORDINARY = "ordinary text"
NO_ENTITY = FIGURES["ignored"].title
NOT_MARKED = "not marked"
_SHADE_LIMITS = (0.05, 0.2, 0.5)  # shares of a row
_TONES = {NO_ENTITY: "partial", NOT_MARKED: "bad"}


@dataclass(frozen=True)
class HeatCell:
    """`shade` runs from 1 to 4 with the cell's share of its row. `tone` is a CSS class."""

    tokens: int
    shade: int
    tone: str


@dataclass(frozen=True)
class Heatmap:
    """`cells` is by row and column, and lacks the empty ones. `exposed` has spans by row, if there is a scorecard."""

    rows: Sequence[str]
    columns: Sequence[str]
    cells: Mapping[tuple[str, str], HeatCell]
    is_cut: bool
    exposed: Mapping[str, int]


def heatmap(confusion: Mapping[tuple[str, str], int], order: Iterable[str], exposed: Mapping[str, int]) -> Heatmap:
    """With too many entities to read, those with the most errors stay, and the others share a row and a column."""
    errors = _errors_by_entity(confusion, order)
    worst = dict(errors.most_common(MOST_ENTITIES))
    is_cut = len(errors) > len(worst)
    entities = [name for name in errors if name in worst]
    row_of = {name: name for name in entities} | {OUTSIDE: ORDINARY}
    column_of = {name: name for name in entities} | {UNSCORED: NO_ENTITY, OUTSIDE: NOT_MARKED}

    counts: Counter[tuple[str, str]] = Counter()
    for (gold, predicted), tokens in confusion.items():
        counts[row_of.get(gold, REST), column_of.get(predicted, REST)] += tokens
    del counts[ORDINARY, NOT_MARKED]  # it would drown all else
    totals: Counter[str] = Counter()
    for (row, _), tokens in counts.items():
        totals[row] += tokens

    cells = {}
    for (row, column), tokens in counts.items():
        shade = 1 + bisect(_SHADE_LIMITS, tokens / totals[row])
        cells[row, column] = HeatCell(tokens, shade, _tone(row, column))
    named = [*entities, REST] if is_cut else entities
    rows = [name for name in [*named, ORDINARY] if totals[name]]
    exposed_by_row: Counter[str] = Counter()
    for entity, spans in exposed.items():
        exposed_by_row[row_of.get(entity, REST)] += spans
    return Heatmap(rows, [*named, NO_ENTITY, NOT_MARKED], cells, is_cut, dict(exposed_by_row))


def _errors_by_entity(confusion: Mapping[tuple[str, str], int], order: Iterable[str]) -> Counter[str]:
    """Its keys are in this order, and any other entities follow."""
    errors = Counter(dict.fromkeys(order, 0))
    for (gold, predicted), tokens in confusion.items():
        for name in (gold, predicted):
            errors[name] += 0 if gold == predicted else tokens
    del errors[OUTSIDE], errors[UNSCORED]
    return errors


def _tone(row: str, column: str) -> str:
    if row == column == REST:  # which mixes hits and errors
        return "neutral"
    if row == column:
        return "good"
    return _TONES.get(column, "other")


MOST_NAMED = 24  # labels, and entities, in one diagram; the smaller ones share ribbons
_REST = "smaller entities"
_KINDS = ("open", "same", "moved", "dropped")  # CSS classes, from the top of a diagram down

# In pixels.
_FLOW_LINE_HEIGHT = 16
_RIBBON_GAP = 7
_TARGET_GAP = 5
_FULL_HEIGHT = 240  # of a ribbon with `most_tokens`
_THINNEST = 1.5

_UNSCORED = {
    Status.UNRESOLVED: "unknown",
    Status.AMBIGUOUS: "ambiguous",
    Status.OFF_SURFACE: "not in the gold",
    Status.SUPPRESSED: "dropped",
}


class Destination(NamedTuple):
    """Where a label ends up, in a reader's words, and one of _KINDS for how it got there."""

    name: str
    kind: str


@dataclass(frozen=True)
class Ribbon:
    """`top` is its upper edge at the label, and `end` at the target."""

    labels: Sequence[str]
    tokens: int
    kind: str
    top: float
    end: float
    height: float

    @property
    def name(self) -> str:
        return self.labels[0] if len(self.labels) == 1 else plural(len(self.labels), "smaller label")


@dataclass(frozen=True)
class Target:
    name: str
    kind: str
    top: float
    height: float
    ribbons: Sequence[Ribbon]


@dataclass(frozen=True)
class Flow:
    targets: Sequence[Target]
    height: float


class _Bundle(NamedTuple):
    """What the labels of one ribbon share. The small labels all have the `label` None."""

    kind: str
    label: str | None


_Bundles = Mapping[_Bundle, Sequence[Placement]]


def landing(placement: Placement) -> Destination:
    status = placement.status
    unscored = _UNSCORED.get(status, status.value)
    if status is Status.OFF_SURFACE and placement.acceptance and not placement.is_gold:
        return Destination("false alarms", "dropped")
    if status in (Status.UNRESOLVED, Status.AMBIGUOUS, Status.OFF_SURFACE):
        return Destination(unscored, "open")
    if placement.surface is None:
        return Destination(unscored, "dropped")
    kind = "same" if placement.surface == placement.entity_name else "moved"
    return Destination(placement.surface, kind)


def flow(placements: Iterable[Placement], order: Iterable[str], most_tokens: int, blocked: Container[Slot]) -> Flow:
    """`order` is that of the surface's entities. `most_tokens` sets the scale, so that diagrams can share one."""
    ranks = {name: rank for rank, name in enumerate([*order, _REST])}
    by_target = _bundles_by_target(placements, ranks, blocked)
    kinds = {}
    for name, bundles in by_target.items():
        first = next(iter(bundles))
        kinds[name] = "same" if name in ranks else first.kind

    targets = []
    top = 0.0
    for name in sorted(by_target, key=lambda name: (_KINDS.index(kinds[name]), ranks.get(name, 0), name)):
        target = _target(name, kinds[name], by_target[name], top, most_tokens)
        targets.append(target)
        top += sum(_room(ribbon.height) for ribbon in target.ribbons) + _TARGET_GAP
    return Flow(targets, top)


def _bundles_by_target(
    placements: Iterable[Placement], ranks: Mapping[str, int], blocked: Container[Slot]
) -> Mapping[str, _Bundles]:
    """The labels with open issues are named first, and then the largest."""
    by_weight = sorted(placements, key=lambda placement: (slot_of(placement) not in blocked, -placement.tokens))
    named = by_weight[:MOST_NAMED]
    named_entities = {placement.surface for placement in named}
    has_room_for_all = len(ranks) <= MOST_NAMED

    by_target: dict[str, dict[_Bundle, list[Placement]]] = defaultdict(lambda: defaultdict(list))
    for place, placement in enumerate(by_weight):
        target, kind = landing(placement)
        if target in ranks and target not in named_entities and not has_room_for_all:
            target = _REST
        if slot_of(placement) in blocked:
            kind = "open"
        label = placement.label if place < MOST_NAMED else None
        by_target[target][_Bundle(kind, label)].append(placement)
    return by_target


def _target(name: str, kind: str, bundles: _Bundles, top: float, most_tokens: int) -> Target:
    """At the labels, each ribbon is centred in its own room. At the target they touch, centred on all the rooms."""
    sizes = [sum(placement.tokens for placement in members) for members in bundles.values()]
    heights = [max(_FULL_HEIGHT * tokens / max(most_tokens, 1), _THINNEST) for tokens in sizes]
    spare = sum(map(_room, heights)) - sum(heights)
    target_top = top + spare / 2

    ribbons = []
    end = target_top
    for (bundle, members), tokens, height in zip(bundles.items(), sizes, heights, strict=True):
        margin = (_room(height) - height) / 2
        labels = [placement.label for placement in members]
        ribbons.append(Ribbon(labels, tokens, bundle.kind, top + margin, end, height))
        top += _room(height)
        end += height
    return Target(name, kind, target_top, sum(heights), ribbons)


def _room(height: float) -> float:
    return max(height + _RIBBON_GAP, _FLOW_LINE_HEIGHT)
