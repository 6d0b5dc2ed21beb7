"""What differs between two mappings."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from presidio_map.core.decisions.recorded import BOTH, GOLD_TYPES_ONLY, Scope, find_splittable
from presidio_map.core.identify.identity import Identity
from presidio_map.core.lock import DepthFrom, Lock, Model, Slot, Vocabulary
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.placement import Placement
from presidio_map.core.snapshot import count_changes, landing_of, slot_of
from presidio_map.core.tags import OUTSIDE

_Item = TypeVar("_Item")
_Key = TypeVar("_Key")


@dataclass(frozen=True)
class Changed(Generic[_Item]):
    """`item` is the new one, or else the old one."""

    item: _Item
    old: _Item | None
    new: _Item | None


@dataclass(frozen=True)
class MappingDiff:
    """`labels` leaves out those of a model that only one side has.

    `gold` has a phrase for each label whose tokens in the locked gold differ, such as "PERSON from 10 to 8".
    `bridge` holds the old counts under the new mapping: from `old` to `bridge`, only the mapping differs.
    """

    old: LabelMapping
    new: LabelMapping
    decisions: list[Changed[Decision]]
    labels: list[Changed[Placement]]
    gold: list[str]
    bridge: LabelMapping | None


def compare(old: LabelMapping, new: LabelMapping) -> MappingDiff:
    shared_models = [name for name in old.model_names if name in new.model_names]
    labels = _paired(_placements(old, shared_models), _placements(new, shared_models))
    decisions = _paired(list_decisions(old), list_decisions(new))
    return MappingDiff(
        old,
        new,
        decisions=[change for change in decisions if change.old != change.new],
        labels=[change for change in labels if _has_moved(change)],
        gold=count_changes(old.lock.gold.all_counts, new.lock.gold.all_counts) if old.lock and new.lock else [],
        bridge=_bridge(old, new, shared_models),
    )


def _placements(mapping: LabelMapping, models: Collection[str]) -> dict[Slot, Placement]:
    """Those of the locked gold and of these models."""
    if mapping.projection is None:
        return {}
    owners = {None, *models}
    return {slot_of(placement): placement for placement in mapping.projection.placements() if placement.model in owners}


def _paired(old: Mapping[_Key, _Item], new: Mapping[_Key, _Item]) -> list[Changed[_Item]]:
    return [Changed(item, old.get(key), new.get(key)) for key, item in {**old, **new}.items()]


def _has_moved(change: Changed[Placement]) -> bool:
    if change.old is None or change.new is None:
        return True
    return landing_of(change.old) != landing_of(change.new) or change.old.is_silenced != change.new.is_silenced


def _bridge(old: LabelMapping, new: LabelMapping, models: Iterable[str]) -> LabelMapping | None:
    if old.lock is None or new.lock is None:
        return None
    recounted = {name: _with_old_counts(name, old.lock, new.lock) for name in models}
    # The other models stay, since a decision about their gold can shape the surface.
    lock = replace(new.lock, models={**new.lock.models, **recounted}, depth_from=DepthFrom.CHOICE)
    return build_mapping(new.decisions, lock, new.taxonomy)


def _with_old_counts(name: str, old: Lock, new: Lock) -> Model:
    """A model of the new lock with its old counts. A label that the new lock no longer has keeps its old identity."""
    before, after = old.models[name], new.models[name]
    gold_pins = {**old.gold.vocabulary.labels, **before.later_gold.labels, **after.later_gold.labels}
    later_labels = before.gold_counts.keys() - new.gold.vocabulary.labels.keys()
    predicted_pins = {**before.vocabulary.labels, **after.vocabulary.labels}
    return replace(
        after,
        pairs=before.pairs,
        contests=before.contests,
        vocabulary=_repinned(after.vocabulary, predicted_pins, before.predicted_counts),
        later_gold=_repinned(after.later_gold, gold_pins, later_labels),
    )


def _repinned(vocabulary: Vocabulary, pins: Mapping[str, Identity], labels: Iterable[str]) -> Vocabulary:
    return replace(vocabulary, labels={label: pins[label] for label in sorted(labels) if label != OUTSIDE})


@dataclass(frozen=True)
class Decision:
    """One decision of any kind. `kind` is its key in the lockfile, and `value` a target or a reason.

    `automatic_reason` is None for a decision that a person took.
    """

    kind: str
    subject: str = field(default="", compare=False)
    scope: Scope = BOTH
    value: str | None = None
    automatic_reason: str | None = field(default=None, compare=False)


def list_decisions(mapping: LabelMapping) -> dict[tuple[str, str, Scope], Decision]:
    """Under keys that are the same however a label or an entity is spelled."""
    decisions = mapping.decisions
    rules = mapping.rules
    listed = [Decision("overrides", entry.label, entry.scope, rules.target(entry)) for entry in decisions.overrides]
    for branch in sorted(rules.broadened):
        listed.append(Decision("broaden", branch, automatic_reason=decisions.automatic_reason(branch)))
    listed += [Decision("split", find_splittable(name, mapping.taxonomy).name) for name in decisions.split]
    listed += [Decision("credit", entry.label, Scope(model=entry.model)) for entry in decisions.credit]
    if decisions.gold_types_only:
        listed.append(Decision(GOLD_TYPES_ONLY, automatic_reason=decisions.automatic_reason(GOLD_TYPES_ONLY)))
    if decisions.freeze_gold:
        listed.append(Decision("freeze_gold"))
    listed += [
        Decision("accepted", entry.label, Scope(model=entry.model), entry.reason) for entry in decisions.accepted
    ]
    listed += [Decision("extend", path) for path in decisions.extend]
    return {(decision.kind, rules.key(decision.subject), decision.scope): decision for decision in listed}
