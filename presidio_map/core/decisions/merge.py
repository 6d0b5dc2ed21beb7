"""Merges whole sets of decisions, whatever kinds they hold."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import fields
from typing import Any

from presidio_map.core.decisions.model import Decisions

# What makes two entries of a field the same decision. In the other fields, an entry is its own subject.
_SUBJECTS: dict[str, Callable[[Any], Hashable]] = {
    "overrides": lambda entry: (entry.label, entry.scope),
    "accepted": lambda entry: (entry.label, entry.model),
    "automatic": lambda entry: entry.subject,
    "setups": lambda entry: entry.name,
}


def merge_decisions(base: Decisions, mine: Decisions, saved: Decisions) -> Decisions:
    """`saved`, with each decision that `mine` has changed since `base` as `mine` has it."""
    merged: dict[str, Any] = {}
    for name in (each.name for each in fields(Decisions)):
        in_base, in_mine, in_saved = (getattr(decisions, name) for decisions in (base, mine, saved))
        if isinstance(in_base, tuple):
            merged[name] = _merge_entries(name, in_base, in_mine, in_saved)
        else:
            merged[name] = in_saved if in_mine == in_base else in_mine
    return Decisions(**merged)


def _merge_entries(name: str, base: Sequence[Any], mine: Sequence[Any], saved: Sequence[Any]) -> tuple[Any, ...]:
    subject: Callable[[Any], Hashable] = _SUBJECTS.get(name, lambda entry: entry)
    in_base = {subject(entry): entry for entry in base}
    in_mine = {subject(entry): entry for entry in mine}
    changed = {key for key in in_base.keys() | in_mine.keys() if in_base.get(key) != in_mine.get(key)}
    kept = [entry for entry in saved if subject(entry) not in changed]
    added = [entry for key, entry in in_mine.items() if key in changed]
    return (*kept, *added)
