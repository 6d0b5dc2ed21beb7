"""Two lockfiles side by side: for a terminal, a pull request or a script."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from presidio_map.core.decisions.listing import Decision
from presidio_map.core.diff import Changed, MappingDiff
from presidio_map.core.placement import Placement, Status
from presidio_map.core.snapshot import Snapshot, landing_of, surface_change
from presidio_map.render.formats.console import Console, columns, paragraph
from presidio_map.render.formats.json import SCHEMA_VERSION
from presidio_map.render.formats.markup import md_table, md_text
from presidio_map.render.formats.text import text
from presidio_map.render.wording import effect, figure, side
from presidio_map.scoring.movements import Movement, TokenF

_NUMBERS = ("tokens", "old", "new", "by mapping", "by counts", "hits by mapping")
_SAME = "No decision, mapping or score differs."
_METHOD = (
    "Token F1. By mapping: the old counts under both mappings. By counts: the rest. "
    "A mapping with open issues has no score."
)


class _Section(NamedTuple):
    title: str
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    remark: str = ""


def print_diff(out: Console, diff: MappingDiff, movements: Sequence[Movement]) -> None:
    sections = _sections(diff, movements)
    if not sections:
        paragraph(out, text(_SAME))
    for section in sections:
        if section is not sections[0]:
            out.print()
        out.print(text(section.title, "bold"))
        rows = [[text(cell) for cell in row] for row in section.rows]
        columns(out, section.header, rows, _NUMBERS, indent=2)
        if section.remark:
            paragraph(out, text(section.remark, "dim" if section.rows else ""), 2)


def diff_markdown(diff: MappingDiff, movements: Sequence[Movement]) -> str:
    blocks = []
    for section in _sections(diff, movements):
        blocks.append(f"### {section.title}")
        if section.rows:
            blocks.append(md_table(section.header, section.rows, _NUMBERS))
        if section.remark:
            blocks.append(md_text(section.remark))
    body = "\n\n".join(blocks) or _SAME
    return f"## presidio-map: what changed\n\n{body}"


def _sections(diff: MappingDiff, movements: Sequence[Movement]) -> list[_Section]:
    sections = []
    if diff.decisions:
        rows = [_decision_cells(change) for change in diff.decisions]
        sections.append(_Section("Decisions", ("about", "for", "change", "decision"), rows))
    surface = _surface_change(diff.old.snapshot, diff.new.snapshot)
    if surface:
        sections.append(_Section("Surface", remark=f"It {surface}."))
    if diff.gold:
        sections.append(_Section("Gold", remark=f"Its tokens have changed: {', '.join(diff.gold)}."))
    if diff.labels:
        rows = [_label_cells(change) for change in diff.labels]
        sections.append(_Section("Labels", ("label", "in", "tokens", "was", "is"), rows))
    has_moved = any(moved.counts_differ or moved.old.value != moved.new.value for moved in movements)
    if movements and (sections or has_moved):
        header = ("model", "old", "new", "by mapping", "by counts", "hits by mapping")
        sections.append(_Section("Scores", header, [_score_cells(moved) for moved in movements], _METHOD))
    return sections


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
    return [placement.label, side(placement), f"{placement.tokens:,}", _landing(change.old), _landing(change.new)]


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
