"""What differs between two audits."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from presidio_map.core.decisions.model import BOTH, Scope
from presidio_map.core.identify.model import Identity
from presidio_map.core.lock import DepthFrom, Model, Vocabulary
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.placement import Placement
from presidio_map.core.snapshot import landing_of, slot_of
from presidio_map.core.tags import OUTSIDE

_Item = TypeVar("_Item")
_Key = TypeVar("_Key")


@dataclass(frozen=True)
class Decision:
    """One decision of any kind. `kind` is its key in the lockfile, and `value` a target or a reason."""

    kind: str
    subject: str = field(default="", compare=False)
    scope: Scope = BOTH
    value: str | None = None


@dataclass(frozen=True)
class Changed(Generic[_Item]):
    """`item` is the new one, or the old one if it has gone."""

    item: _Item
    old: _Item | None
    new: _Item | None


@dataclass(frozen=True)
class Diff:
    """`labels` leaves out those of a model that only one side has.

    `bridge` holds the old counts under the new mapping: from `old` to it, only the mapping differs.
    """

    old: LabelMapping
    new: LabelMapping
    decisions: list[Changed[Decision]]
    labels: list[Changed[Placement]]
    bridge: LabelMapping | None


def list_decisions(mapping: LabelMapping) -> dict[tuple[str, str, Scope], Decision]:
    """Under keys that are the same however a label or an entity is spelled."""
    decisions, rules = mapping.decisions, mapping.rules
    listed = [Decision("overrides", it.label, it.scope, rules.target(it)) for it in decisions.overrides]
    listed += [Decision("broaden", branch) for branch in sorted(rules.broadened)]
    listed += [Decision("gold_types_only")] if decisions.gold_types_only else []
    listed += [Decision("accepted", it.label, Scope(model=it.model), it.reason) for it in decisions.accepted]
    listed += [Decision("extend", path) for path in decisions.extend]
    return {(it.kind, rules.key(it.subject), it.scope): it for it in listed}


def compare(old: LabelMapping, new: LabelMapping) -> Diff:
    shared = [name for name in old.model_names if name in new.model_names]
    before, after = (
        {slot_of(row): row for row in mapping.projection.placements() if row.model in (None, *shared)}
        if mapping.projection
        else {}
        for mapping in (old, new)
    )
    labels = [it for it in _paired(before, after) if not (it.old and it.new and _lands_alike(it.old, it.new))]
    decisions = [it for it in _paired(list_decisions(old), list_decisions(new)) if it.old != it.new]
    return Diff(old, new, decisions, labels, _bridge(old, new, shared))


def _paired(old: Mapping[_Key, _Item], new: Mapping[_Key, _Item]) -> list[Changed[_Item]]:
    return [Changed(item, old.get(key), new.get(key)) for key, item in {**old, **new}.items()]


def _lands_alike(old: Placement, new: Placement) -> bool:
    return landing_of(old) == landing_of(new) and old.is_silenced == new.is_silenced


def _bridge(old: LabelMapping, new: LabelMapping, models: Iterable[str]) -> LabelMapping | None:
    """A label that the new lock no longer has keeps its old identity."""
    if old.lock is None or new.lock is None:
        return None
    old_gold, new_gold = old.lock.gold.vocabulary.labels, new.lock.gold.vocabulary.labels

    def repinned(before: Model, after: Model) -> Model:
        gold = {**old_gold, **before.later_gold.labels, **after.later_gold.labels}
        later = _column(after.later_gold, gold, before.gold_counts.keys() - new_gold.keys())
        vocabulary = _column(
            after.vocabulary, {**before.vocabulary.labels, **after.vocabulary.labels}, before.predicted_counts
        )
        return replace(after, pairs=before.pairs, vocabulary=vocabulary, later_gold=later)

    # The other models stay, since a decision about their gold can shape the surface.
    recounted = {name: repinned(old.lock.models[name], new.lock.models[name]) for name in models}
    lock = replace(new.lock, models={**new.lock.models, **recounted}, depth_from=DepthFrom.CHOICE)
    return build_mapping(new.decisions, lock, new.taxonomy)


def _column(vocabulary: Vocabulary, pins: Mapping[str, Identity], labels: Iterable[str]) -> Vocabulary:
    return replace(vocabulary, labels={label: pins[label] for label in sorted(labels) if label != OUTSIDE})
