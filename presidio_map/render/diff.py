"""Two lockfiles side by side: for a terminal, a pull request or a script."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from rich.console import Console

from presidio_map.core.diff import Changed, Decision, Diff
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement, Status
from presidio_map.core.snapshot import Snapshot, landing_of, surface_change
from presidio_map.render.formats.console import columns, paragraph, text
from presidio_map.render.formats.json import SCHEMA_VERSION
from presidio_map.render.formats.markup import md_table, md_text
from presidio_map.render.wording import effect, figure, side
from presidio_map.scoring.counts import token_scores

_NUMBERS = ("tokens", "old", "new", "by mapping", "by counts", "hits by mapping")
_SAME = "No decision, mapping or score differs."
_METHOD = (
    "Token F1. By mapping: the old counts under both mappings. By counts: the rest. "
    "A mapping with open issues has no score."
)


@dataclass(frozen=True)
class Movement:
    """One model's F in each file, and how much of the difference each cause explains. None where issues block."""

    model: str
    old: float | None
    new: float | None
    by_mapping: float | None = None
    by_counts: float | None = None
    hits_by_mapping: int | None = None
    counts_differ: bool = True


class _Section(NamedTuple):
    title: str
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    remark: str = ""


def movements(diff: Diff) -> list[Movement]:
    return [_movement(diff, name) for name in sorted({*diff.old.model_names, *diff.new.model_names})]


def _movement(diff: Diff, name: str) -> Movement:
    old, new = _f(diff.old, name), _f(diff.new, name)
    if diff.bridge is None or name not in diff.old.model_names or name not in diff.new.model_names:
        return Movement(name, old, new)
    between, before = _f(diff.bridge, name), diff.old.model(name)
    hits = token_scores(diff.bridge.view(name)).tp - token_scores(diff.old.view(name)).tp
    differ = before.model.pairs != diff.new.model(name).model.pairs
    return Movement(name, old, new, _minus(between, old), _minus(new, between) if differ else 0.0, hits, differ)


def _f(mapping: LabelMapping, name: str) -> float | None:
    return (
        token_scores(mapping.view(name)).f if name in mapping.model_names and not _is_blocked(mapping, name) else None
    )


def _is_blocked(mapping: LabelMapping, name: str) -> bool:
    return any(issue.blocks for issue in mapping.issues_of(name))


def _minus(value: float | None, other: float | None) -> float | None:
    return None if value is None or other is None else value - other


def print_diff(out: Console, diff: Diff) -> None:
    sections = _sections(diff)
    for number, section in enumerate(sections):
        out.print(text(section.title, "bold") if not number else text("") + "\n" + text(section.title, "bold"))
        columns(out, section.header, [[*map(text, row)] for row in section.rows], _NUMBERS, indent=2)
        if section.remark:
            paragraph(out, text(section.remark, "dim" if section.rows else ""), 2)
    if not sections:
        out.print(_SAME)


def diff_markdown(diff: Diff) -> str:
    blocks = []
    for title, header, rows, remark in _sections(diff):
        blocks += [f"### {title}", md_table(header, rows, _NUMBERS) if rows else "", md_text(remark)]
    return "\n\n".join(["## presidio-map: what changed", *filter(None, blocks or [_SAME])])


def _sections(diff: Diff) -> list[_Section]:
    decisions = [[it.item.subject or it.item.kind, str(it.item.scope), *_change(it)] for it in diff.decisions]
    labels = [
        [it.item.label, side(it.item), f"{it.item.tokens:,}", _landing(it.old), _landing(it.new)] for it in diff.labels
    ]
    old, new = (mapping.snapshot or Snapshot(0, (), (), {}) for mapping in (diff.old, diff.new))
    surface = surface_change(old, new) if old.depth and new.depth else "is locked in one file only" * (old != new)
    sections = [
        _Section("Decisions", ("about", "for", "change", "decision"), decisions),
        _Section("Surface", remark=f"It {surface}." if surface else ""),
        _Section("Labels", ("label", "in", "tokens", "was", "is"), labels),
    ]
    sections = [section for section in sections if section.rows or section.remark]
    moved = movements(diff)
    if moved and (sections or any(it.counts_differ or it.old != it.new for it in moved)):
        header = ("model", "old", "new", "by mapping", "by counts", "hits by mapping")
        sections.append(_Section("Scores", header, [_score_cells(it, diff) for it in moved], _METHOD))
    return sections


def _change(it: Changed[Decision]) -> tuple[str, str]:
    if it.old and it.new:
        return "changed", f"{effect(it.new)} (was {effect(it.old)})"
    return "added" if it.new else "removed", effect(it.item)


def _landing(row: Placement | None) -> str:
    if row is None or row.entity is None:
        return f"({row.status.value})" if row else "-"
    if row.surface is None or row.status is Status.OFF_SURFACE:
        return f"{row.entity.name} ({row.status.value})"
    return row.surface if row.surface == row.entity.name else f"{row.entity.name} as {row.surface}"


def _score_cells(moved: Movement, diff: Diff) -> list[str]:
    def score(mapping: LabelMapping, f: float | None) -> str:
        if moved.model not in mapping.model_names:
            return "absent"
        return "blocked" if _is_blocked(mapping, moved.model) else figure(f)

    changes = ((moved.by_mapping, "+.3f"), (moved.by_counts, "+.3f"), (moved.hits_by_mapping, "+,"))
    cells = ("-" if value is None else format(value, form) if value else "0" for value, form in changes)
    return [moved.model, score(diff.old, moved.old), score(diff.new, moved.new), *cells]


def diff_json(diff: Diff) -> dict[str, Any]:
    def surface(snapshot: Snapshot | None) -> dict[str, Any] | None:
        return {"depth": snapshot.depth, "entities": snapshot.entities} if snapshot else None

    return {
        "schema_version": SCHEMA_VERSION,
        "decisions": [_decision_json(it) for it in diff.decisions],
        "surface": {"old": surface(diff.old.snapshot), "new": surface(diff.new.snapshot)},
        "labels": [_label_json(it) for it in diff.labels],
        "scores": [asdict(it) for it in movements(diff)],
    }


def _decision_json(change: Changed[Decision]) -> dict[str, Any]:
    it = change.item
    old, new = ({"value": one.value} if one else None for one in (change.old, change.new))
    scope = {"model": it.scope.model, "in_gold": it.scope.gold}
    return {"kind": it.kind, "subject": it.subject or None, **scope, "old": old, "new": new}


def _label_json(change: Changed[Placement]) -> dict[str, Any]:
    it = change.item
    old, new = (
        {**landing_of(one)._asdict(), "tier": one.tier.value} if one else None for one in (change.old, change.new)
    )
    return {"label": it.label, "model": it.model, "in_gold": it.is_gold, "tokens": it.tokens, "old": old, "new": new}
