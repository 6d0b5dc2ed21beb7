"""Records the decisions about labels: mapping, crediting and accepting them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from presidio_map._util.caller import job, option
from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.draft import Draft
from presidio_map.core.decisions.model import BOTH, Acceptance, CheckedDecisions, Credit, Decisions, Override, Scope
from presidio_map.core.lock import Lock
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement, Status
from presidio_map.errors import InputError


def map_labels(draft: Draft, change: Change) -> None:
    overrides = []
    for label, target in change.targets:
        overrides += [Override(label.strip(), target, scope) for scope in _scopes_for(draft, label, change)]
    if not overrides:
        return
    labels = draft.lock.labels() if draft.lock else ()
    CheckedDecisions(Decisions(tuple(overrides)), draft.taxonomy, labels)  # refuses two targets for one label

    def subject(entry: Override) -> tuple[str, Scope]:
        return draft.rules.key(entry.label), entry.scope

    new = {subject(entry): replace(entry, target=_spelled_target(draft, entry)) for entry in overrides}
    entries = []
    for entry in draft.decisions.overrides:
        replacement = new.get(subject(entry))
        entries.append(replace(entry, target=replacement.target) if replacement else entry)
    decided_before = set(map(subject, entries))
    entries += [entry for key, entry in new.items() if key not in decided_before]
    draft.edit(overrides=tuple(entries))

    for entry in new.values():
        action = f"Mapped {entry.label} to {entry.target}" if entry.target else f"Suppressed {entry.label}"
        draft.done.append(f"{action}, for {entry.scope}.")
    if draft.lock:
        draft.lock = _adopting(draft.lock, draft.rules, {key for key, scope in new if scope == BOTH})
        _warn_of_narrower(draft, new.values())


def _scopes_for(draft: Draft, label: str, change: Change) -> tuple[Scope, ...]:
    """With several labels and several models, each label is decided for those of the models that have it."""
    if len(change.labels) < 2 or len(change.models) < 2 or draft.lock is None:
        return change.scopes
    key = draft.rules.key(label)

    def lacks_label(name: str | None) -> bool:
        model = draft.lock.models.get(name) if draft.lock and name else None
        return model is not None and key not in map(draft.rules.key, model.vocabulary.labels)

    return tuple(scope for scope in change.scopes if not lacks_label(scope.model)) or change.scopes


def _spelled_target(draft: Draft, entry: Override) -> str | None:
    """The entity's own name, unless the alias says more: NRP is DEMOGRAPHIC, and also covers religion."""
    if entry.target and draft.taxonomy.covers(entry.target):
        return entry.target
    return draft.rules.target(entry)


def _adopting(lock: Lock, rules: CheckedDecisions, keys: set[str]) -> Lock:
    """Deciding a later file's gold label now puts it on the surface, even by repeating an earlier decision."""
    models = {}
    for name, model in lock.models.items():
        inherited = {label: target for label, target in model.inherited.items() if rules.key(label) not in keys}
        models[name] = replace(model, inherited=inherited)
    return replace(lock, models=models)


def _warn_of_narrower(draft: Draft, overrides: Iterable[Override]) -> None:
    narrower: dict[str, list[Scope]] = defaultdict(list)
    for placement in draft.mapping().require_projection().placements():
        if placement.override and placement.override.scope != BOTH:
            narrower[draft.rules.key(placement.label)].append(placement.override.scope)
    for entry in overrides:
        if entry.scope == BOTH:
            for scope in dict.fromkeys(narrower[draft.rules.key(entry.label)]):
                draft.warnings.append(f"For {scope}, an override of its own still decides {entry.label}.")


def credit(draft: Draft, change: Change) -> None:
    for label in change.credit:
        for scope in _scopes_for(draft, label, change):
            _credit(draft, Credit(label.strip(), scope.model))


def _credit(draft: Draft, entry: Credit) -> None:
    placements = _placements(draft.mapping(), entry.label, entry.model)
    wide = [placement for placement in placements if placement.pin.also and not placement.is_gold]
    if placements and not wide:
        fix = (
            "Its crosswalk must list them under `also`. If it does, "
            f"{job('analyze')} with {option('upgrade', True)} brings them into the lockfile."
        )
        raise InputError(f"{entry.label} stands for no other entities that it could be credited with", fix)

    key = draft.rules.key(entry.label)
    if not any((draft.rules.key(old.label), old.model) == (key, entry.model) for old in draft.decisions.credit):
        draft.edit(credit=(*draft.decisions.credit, entry))

    counted: set[str] = set()
    for placement in _placements(draft.mapping(), entry.label, entry.model):
        if placement.is_credited and placement.status is not Status.DROPPED:
            counted.update(placement.credited, [placement.surface] if placement.surface else [])
    effect = f": it counts for {', '.join(sorted(counted))}" if counted else ""
    draft.done.append(f"Credited {entry.label}{_for_model(entry.model)}{effect}.")


def accept(draft: Draft, change: Change) -> None:
    if not change.accept:
        return
    mapping = draft.mapping()
    reason = (change.reason or "").strip()
    for label in change.accept:
        for scope in _scopes_for(draft, label, change):
            _accept(draft, mapping, Acceptance(label.strip(), reason, scope.model), change.in_gold)


def _accept(draft: Draft, mapping: LabelMapping, entry: Acceptance, in_gold: bool) -> None:
    key = draft.rules.key(entry.label)
    is_analysed = mapping.projection is not None and entry.model in (None, *mapping.model_names)
    if is_analysed and not _has_issue_to_accept(mapping, entry, in_gold):
        remark = _nothing_to_accept(mapping, entry, in_gold)
        draft.warnings.append(remark)
        return
    if entry not in draft.decisions.accepted:
        others = [
            old for old in draft.decisions.accepted if (draft.rules.key(old.label), old.model) != (key, entry.model)
        ]
        draft.edit(accepted=(*others, entry))
    draft.done.append(f"Accepted {entry.label}{_for_model(entry.model)}: {entry.reason}")


def _has_issue_to_accept(mapping: LabelMapping, entry: Acceptance, in_gold: bool) -> bool:
    """Raises if the label has only a blocking issue that can't be accepted."""
    key = mapping.rules.key(entry.label)
    blocking = []
    for issue in mapping.issues:
        is_in_scope = entry.model in (None, issue.model) and (issue.is_gold or not in_gold)
        if is_in_scope and key in map(mapping.rules.key, issue.labels):
            if issue.can_be_accepted:
                return True
            if issue.blocks:
                blocking.append(issue)
    if blocking:
        raise _refusal(entry, f"{blocking[0].type.value} can't be accepted", in_gold)
    return False


def _nothing_to_accept(mapping: LabelMapping, entry: Acceptance, in_gold: bool) -> str:
    """A script may accept a label that had no place when the script was written. Any other is a mistake."""
    for placement in _placements(mapping, entry.label, entry.model):
        is_general = placement.entity == mapping.taxonomy.general_identifier
        if placement.surface and (is_general or placement.status is Status.STANDS_IN):
            remark = f"{entry.label} is scored as {placement.surface}, so there is nothing to accept."
            return f"{remark} To leave it out of the scores, suppress it."
    raise _refusal(entry, "it has no issue that can be accepted", in_gold)


def _refusal(entry: Acceptance, cause: str, in_gold: bool) -> InputError:
    where = " in the gold" if in_gold else ""
    return InputError(f"{entry.label}: {cause}{where}", f"{job('issues')} lists the options of each issue.")


def _placements(mapping: LabelMapping, label: str, model: str | None) -> list[Placement]:
    """This label in one model's file, or on every side."""
    if mapping.projection is None:
        return []
    key = mapping.rules.key(label)
    in_scope = (placement for placement in mapping.projection.placements() if model in (None, placement.model))
    return [placement for placement in in_scope if mapping.rules.key(placement.label) == key]


def _for_model(model: str | None) -> str:
    return f" for {model}" if model else ""
