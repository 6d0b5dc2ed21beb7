"""Two lockfiles side by side: for a terminal, a pull request or a script."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from presidio_map.core.diff import Changed, Decision, MappingDiff
from presidio_map.core.placement import Placement, Status
from presidio_map.core.snapshot import Snapshot, landing_of, surface_change
from presidio_map.render.json import SCHEMA_VERSION
from presidio_map.render.table import Block, Paragraph, Table, as_markdown
from presidio_map.render.wording import effect, figure, side
from presidio_map.scoring.sensitivity import Movement, TokenF

_SAME = "No decision, mapping or score differs."
_METHOD = (
    "Token F1. By mapping: the old counts under both mappings. By counts: the rest. "
    "A mapping with open issues has no score."
)


def diff_markdown(diff: MappingDiff, movements: Sequence[Movement]) -> str:
    return f"## presidio-map: what changed\n\n{as_markdown(diff_blocks(diff, movements))}"


def diff_blocks(diff: MappingDiff, movements: Sequence[Movement]) -> list[Block]:
    blocks: list[Block] = []
    if diff.decisions:
        rows = [_decision_cells(change) for change in diff.decisions]
        blocks.append(Table.of_rows("Decisions", ("about", "for", "change", "decision"), rows, keys=4))
    surface = _surface_change(diff.old.snapshot, diff.new.snapshot)
    if surface:
        blocks.append(Paragraph(f"It {surface}.", "bold", lead="Surface: "))
    if diff.gold:
        blocks.append(Paragraph(f"Its tokens have changed: {', '.join(diff.gold)}.", "bold", lead="Gold: "))
    if diff.labels:
        rows = [_label_cells(change) for change in diff.labels]
        blocks.append(Table.of_rows("Labels", ("label", "in", "was", "is", "tokens"), rows, keys=4))

    has_moved = any(moved.counts_differ or moved.old.value != moved.new.value for moved in movements)
    if movements and (blocks or has_moved):
        header = ("model", "old", "new", "by mapping", "by counts", "hits by mapping")
        blocks.append(Table.of_rows("Scores", header, [_score_cells(moved) for moved in movements], [_METHOD]))
    return blocks or [Paragraph(_SAME)]


def _surface_change(old: Snapshot | None, new: Snapshot | None) -> str | None:
    if old and new:
        return surface_change(old, new)
    if old or new:
        return "is locked in one file only"
    return None


def _decision_cells(change: Changed[Decision]) -> list[str]:
    decision = change.item
    about = [decision.subject or decision.kind, str(decision.scope)]
    if change.old and change.new:
        return [*about, "changed", f"{effect(change.new)} (was {effect(change.old)})"]
    return [*about, "added" if change.new else "removed", effect(decision)]


def _label_cells(change: Changed[Placement]) -> list[str]:
    placement = change.item
    return [placement.label, side(placement), _landing(change.old), _landing(change.new), f"{placement.tokens:,}"]


def _landing(placement: Placement | None) -> str:
    if placement is None:
        return "-"
    if placement.entity is None:
        return f"({placement.status.value})"
    entity = placement.entity.name
    if placement.surface is None or placement.status is Status.OFF_SURFACE:
        return f"{entity} ({placement.status.value})"
    if placement.surface == entity:
        return entity
    return f"{entity} as {placement.surface}"


def _score_cells(moved: Movement) -> list[str]:
    return [
        moved.model,
        _score(moved.old),
        _score(moved.new),
        _signed(moved.by_mapping, "+.3f"),
        _signed(moved.by_counts, "+.3f"),
        _signed(moved.hits_by_mapping, "+,"),
    ]


def _score(score: TokenF) -> str:
    if score.is_absent:
        return "absent"
    if score.is_blocked:
        return "blocked"
    return figure(score.value)


def _signed(change: float | None, form: str) -> str:
    if change is None:
        return "-"
    return format(change, form) if change else "0"


def diff_json(diff: MappingDiff, movements: Sequence[Movement]) -> dict[str, Any]:
    return {
        "schema_version": SCHEMA_VERSION,
        "decisions": [_decision_json(change) for change in diff.decisions],
        "surface": {"old": _surface_json(diff.old.snapshot), "new": _surface_json(diff.new.snapshot)},
        "gold": diff.gold,
        "labels": [_label_json(change) for change in diff.labels],
        "scores": [_movement_json(moved) for moved in movements],
    }


def _surface_json(snapshot: Snapshot | None) -> dict[str, Any] | None:
    if snapshot is None:
        return None
    return {"depth": snapshot.depth, "entities": list(snapshot.entities)}


def _decision_json(change: Changed[Decision]) -> dict[str, Any]:
    decision = change.item
    return {
        "kind": decision.kind,
        "subject": decision.subject or None,
        "model": decision.scope.model,
        "in_gold": decision.scope.gold,
        "old": {"value": change.old.value} if change.old else None,
        "new": {"value": change.new.value} if change.new else None,
    }


def _label_json(change: Changed[Placement]) -> dict[str, Any]:
    placement = change.item
    return {
        "label": placement.label,
        "model": placement.model,
        "in_gold": placement.is_gold,
        "tokens": placement.tokens,
        "old": _landing_json(change.old),
        "new": _landing_json(change.new),
    }


def _landing_json(placement: Placement | None) -> dict[str, Any] | None:
    if placement is None:
        return None
    landing = landing_of(placement)
    return {"entity": landing.entity, "surface": landing.surface, "tier": placement.tier.value}


def _movement_json(moved: Movement) -> dict[str, Any]:
    return {
        "model": moved.model,
        "old": moved.old.value,
        "new": moved.new.value,
        "by_mapping": moved.by_mapping,
        "by_counts": moved.by_counts,
        "hits_by_mapping": moved.hits_by_mapping,
        "counts_differ": moved.counts_differ,
    }
