"""Applies a change to the decisions: all of it, or none."""

from __future__ import annotations

from dataclasses import dataclass, field

from presidio_map._util.caller import option
from presidio_map.core.decisions import labels, shape
from presidio_map.core.decisions.auto import settle_automatically
from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.draft import Draft
from presidio_map.core.decisions.model import BOTH
from presidio_map.core.decisions.undo import forget, undo
from presidio_map.core.mapping import LabelMapping
from presidio_map.errors import InputError


@dataclass(frozen=True)
class Resolution:
    mapping: LabelMapping
    done: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def resolve(mapping: LabelMapping, change: Change) -> Resolution:
    _check(change)
    draft = Draft(mapping)
    for name in change.forget:
        forget(draft, name)
    for name in change.undo:
        undo(draft, name, change)
    labels.map_labels(draft, change)
    for name in change.broaden:
        shape.broaden(draft, name)
    for name in change.split:
        shape.split(draft, name)
    if change.gold_types_only is not None:
        shape.set_gold_types_only(draft, change.gold_types_only)
    if change.freeze_gold is not None:
        shape.set_freeze_gold(draft, change.freeze_gold)
    labels.credit(draft, change)
    labels.accept(draft, change)
    shape.drop_stale_reasons(draft)

    mapping = draft.mapping()
    if change.auto:
        mapping, account = settle_automatically(mapping)
        draft.done += account
    return Resolution(mapping, draft.done, draft.warnings)


def _check(change: Change) -> None:
    in_gold = option("in_gold", True)
    model = option("model")
    if change.in_gold and change.models:
        raise InputError("a decision can't be for the gold only and for a model only", f"Use {in_gold} or {model}.")
    if change.in_gold and change.credit:
        raise InputError("only a predicted label can be credited", f"Leave out {in_gold}.")
    if change.accept and not (change.reason or "").strip():
        fix = f"Give {option('reason')}: it is kept for whoever reviews this."
        raise InputError("accepting an issue takes a reason", fix)
    if change.reason and not change.accept:
        fix = "To explain another decision, add a comment in the lockfile."
        raise InputError(f"a reason goes with {option('accept')}", fix)
    if change.scopes != (BOTH,) and not (change.labels or change.undo):
        cause = "only a decision about a label can be for one side: the others treat every model alike"
        raise InputError(cause, f"Leave out {model} and {in_gold}.")
