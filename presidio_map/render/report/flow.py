"""A flow diagram from one side's labels to the surface. Labels are grouped by where they land, so no ribbons cross."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from presidio_map._util.phrases import plural
from presidio_map.core.lock import Slot
from presidio_map.core.placement import Placement, Status
from presidio_map.core.snapshot import slot_of

MOST_NAMED = 24  # labels, and entities, in one diagram; the smaller ones share ribbons
_REST = "smaller entities"
_LINE, _GAP, _ALL, _THINNEST = 16, 5, 240, 1.5  # pixels
_KINDS = ("open", "same", "moved", "dropped")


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


def landing(row: Placement) -> tuple[str, str]:
    """Where a label ends up, in a reader's words, and the kind of journey that was."""
    if row.status in (Status.UNRESOLVED, Status.AMBIGUOUS):
        return row.status.value, "open"
    if row.status is Status.OFF_SURFACE:
        return ("false alarms", "dropped") if row.acceptance and not row.is_gold else (row.status.value, "open")
    if row.surface is None:
        return row.status.value, "dropped"
    return row.surface, "same" if row.surface == row.entity_name else "moved"


def flow(rows: Iterable[Placement], order: Iterable[str], most_tokens: int, blocked: Container[Slot]) -> Flow:
    """`order` is that of the surface's entities. `most_tokens` sets the scale, so that diagrams can share one."""
    ranks = {name: rank for rank, name in enumerate([*order, _REST])}
    by_size = sorted(rows, key=lambda row: (slot_of(row) not in blocked, -row.tokens))
    named = {row.label for row in by_size[:MOST_NAMED]}
    shown = {row.surface for row in by_size if row.label in named or len(ranks) <= MOST_NAMED}
    groups: dict[str, dict[tuple[str, str], list[Placement]]] = defaultdict(lambda: defaultdict(list))
    for row in by_size:
        name, kind = landing(row)
        bundles = groups[_REST if name in ranks and name not in shown else name]
        bundles["open" if slot_of(row) in blocked else kind, row.label if row.label in named else ""].append(row)

    kinds = {name: "same" if name in ranks else next(iter(bundles))[0] for name, bundles in groups.items()}
    targets, top = [], 0.0
    for name in sorted(groups, key=lambda name: (_KINDS.index(kinds[name]), ranks.get(name, 0), name)):
        sizes = [sum(row.tokens for row in members) for members in groups[name].values()]
        heights = [max(_ALL * tokens / max(most_tokens, 1), _THINNEST) for tokens in sizes]
        end = start = top + (sum(map(_room, heights)) - sum(heights)) / 2
        ribbons = []
        for ((kind, _), members), tokens, height in zip(groups[name].items(), sizes, heights, strict=True):
            labels = [row.label for row in members]
            ribbons.append(Ribbon(labels, tokens, kind, top + (_room(height) - height) / 2, end, height))
            top, end = top + _room(height), end + height
        targets.append(Target(name, kinds[name], start, end - start, ribbons))
        top += _GAP
    return Flow(targets, top)


def _room(height: float) -> float:
    return max(height + 7, _LINE)
