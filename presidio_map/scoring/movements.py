"""How each model's score moved between two mappings, and how much of that the mapping did."""

from __future__ import annotations

from dataclasses import dataclass

from presidio_map.core.counts import same_counts
from presidio_map.core.diff import MappingDiff
from presidio_map.core.mapping import LabelMapping
from presidio_map.scoring.counts import token_scores


@dataclass(frozen=True)
class TokenF:
    """One model's token F1 under one mapping. There is no value where the model is absent or blocked."""

    value: float | None = None
    is_absent: bool = False
    is_blocked: bool = False


@dataclass(frozen=True)
class Movement:
    """`by_mapping` is what the new mapping does to the old counts, and `by_counts` is the rest.

    An unchanged file's counts don't differ, yet its score may move by counts when they replace those of version 1.
    """

    model: str
    old: TokenF
    new: TokenF
    by_mapping: float | None = None
    by_counts: float | None = None
    hits_by_mapping: int | None = None
    counts_differ: bool = True


def movements(diff: MappingDiff) -> list[Movement]:
    names = {*diff.old.model_names, *diff.new.model_names}
    return [_movement(diff, name) for name in sorted(names)]


def _movement(diff: MappingDiff, name: str) -> Movement:
    old = _token_f(diff.old, name)
    new = _token_f(diff.new, name)
    if diff.bridge is None or old.is_absent or new.is_absent:
        return Movement(name, old, new)
    between = _token_f(diff.bridge, name)
    hits_before = token_scores(diff.old.view(name)).tp
    hits_between = token_scores(diff.bridge.view(name)).tp
    old_counts = diff.old.model(name).model.counts
    new_counts = diff.new.model(name).model.counts
    return Movement(
        name,
        old,
        new,
        by_mapping=_change(old, between),
        by_counts=_change(between, new) if old_counts != new_counts else 0.0,
        hits_by_mapping=hits_between - hits_before,
        counts_differ=not same_counts(old_counts, new_counts),
    )


def _token_f(mapping: LabelMapping, name: str) -> TokenF:
    if name not in mapping.model_names:
        return TokenF(is_absent=True)
    if any(issue.blocks for issue in mapping.issues_of(name)):
        return TokenF(is_blocked=True)
    return TokenF(token_scores(mapping.view(name)).f)


def _change(before: TokenF, after: TokenF) -> float | None:
    if before.value is None or after.value is None:
        return None
    return after.value - before.value
