"""A flow diagram from one side's labels to the surface. Labels are grouped by where they land, so no ribbons cross."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from presidio_map._util.phrases import plural
from presidio_map.core.lock import Slot
from presidio_map.core.placement import Placement, Status
from presidio_map.core.snapshot import slot_of

MOST_NAMED = 24  # labels, and entities, in one diagram; the smaller ones share ribbons
_REST = "smaller entities"
_KINDS = ("open", "same", "moved", "dropped")  # CSS classes, from the top of a diagram down

# In pixels.
_LINE_HEIGHT = 16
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
    return max(height + _RIBBON_GAP, _LINE_HEIGHT)
