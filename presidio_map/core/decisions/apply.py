"""Applies a change to the decisions: all of it, or none."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from presidio_map._util.caller import job, option
from presidio_map._util.phrases import plural
from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.recorded import (
    BOTH,
    GOLD,
    GOLD_TYPES_ONLY,
    Acceptance,
    Automatic,
    CheckedDecisions,
    Credit,
    Decisions,
    Override,
    Scope,
    find_branch,
    find_entity,
    find_splittable,
)
from presidio_map.core.lock import Lock
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.placement import Placement, Status
from presidio_map.core.projection import Projection
from presidio_map.core.questions.question import effects_between
from presidio_map.core.surface import BRANCH_DEPTH
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.taxonomy.hierarchy import fold


class Draft:
    """`done` and `warnings` gather what the user is told."""

    def __init__(self, mapping: LabelMapping) -> None:
        self.decisions = mapping.decisions
        self.lock = mapping.lock
        self.taxonomy = mapping.taxonomy
        self.rules = mapping.rules  # for reading spellings only: these rules lack the edits
        self.done: list[str] = []
        self.warnings: list[str] = []
        self._built = mapping

    def edit(self, **fields: Any) -> None:
        self.decisions = replace(self.decisions, **fields)

    def mapping(self) -> LabelMapping:
        """The mapping under the edits so far."""
        if self._built.decisions != self.decisions or self._built.lock != self.lock:
            self._built = build_mapping(self.decisions, self.lock, self.taxonomy)
        return self._built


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


def broaden(draft: Draft, name: str) -> None:
    """Broadening ends the splits under an entity. Only a branch, or an entity that is split, can be broadened."""
    entity = find_entity(name, draft.taxonomy)
    ended = [entry for entry in draft.decisions.split if entity.name in find_entity(entry, draft.taxonomy).path[1:]]
    if entity.depth == BRANCH_DEPTH or not ended:
        branch = find_branch(name, draft.taxonomy)
        if branch not in _broadened(draft):
            draft.edit(broaden=(*draft.decisions.broaden, branch))
        _taken_by_a_person(draft, branch)

    draft.edit(split=tuple(entry for entry in draft.decisions.split if entry not in ended))
    ending = f", which ends the split of {', '.join(ended)}" if ended else ""
    draft.done.append(f"Broadened {entity.name}{ending}.")


def split(draft: Draft, name: str) -> None:
    entity = find_splittable(name, draft.taxonomy)
    if entity not in [find_entity(entry, draft.taxonomy) for entry in draft.decisions.split]:
        draft.edit(split=(*draft.decisions.split, entity.name))

    ending = f", so {entity.branch} is no longer broadened" if entity.branch in _broadened(draft) else ""
    others = [entry for entry in draft.decisions.broaden if find_branch(entry, draft.taxonomy) != entity.branch]
    draft.edit(broaden=tuple(others))
    draft.done.append(f"Split {entity.name}{ending}.")

    projection = draft.mapping().projection
    if projection and not any(
        entity.name in projection.surface.ancestors(gold) for gold in projection.surface.annotated
    ):
        draft.warnings.append(f"The gold has nothing finer than {entity.name} to score apart.")


def set_gold_types_only(draft: Draft, enabled: bool) -> None:
    draft.edit(gold_types_only=enabled)
    _taken_by_a_person(draft, GOLD_TYPES_ONLY)
    draft.done.append(f"Turned {'on' if enabled else 'off'} gold_types_only.")


def set_freeze_gold(draft: Draft, enabled: bool) -> None:
    draft.edit(freeze_gold=enabled)
    if not enabled:
        draft.done.append("The gold is no longer frozen: a change to it blocks nothing.")
    elif draft.lock is None:
        draft.done.append("The first gold to be analysed will be frozen.")
    else:
        annotated = sum(tokens for label, tokens in draft.lock.gold.counts.items() if label != OUTSIDE)
        draft.done.append(f"Froze the gold, with its {plural(annotated, 'annotated token')}: any change now blocks.")
        if not draft.lock.gold.digests:
            draft.warnings.append(f"Only its counts are frozen, until {job('analyze')} has read its rows or spans.")


def drop_stale_reasons(draft: Draft) -> None:
    """The reason for an automatic decision goes when the decision does."""
    standing = _broadened(draft)
    if draft.decisions.gold_types_only:
        standing.add(GOLD_TYPES_ONLY)
    draft.edit(automatic=tuple(entry for entry in draft.decisions.automatic if entry.subject in standing))


def _broadened(draft: Draft) -> set[str]:
    return {find_branch(entry, draft.taxonomy) for entry in draft.decisions.broaden}


def _taken_by_a_person(draft: Draft, subject: str) -> None:
    draft.edit(automatic=tuple(entry for entry in draft.decisions.automatic if entry.subject != subject))


def forget(draft: Draft, model: str) -> None:
    mapping = draft.mapping()
    mapping.model(model)  # refuses a misspelt name
    lock = mapping.require_projection().lock
    draft.lock = replace(lock, models={name: kept for name, kept in lock.models.items() if name != model})
    draft.edit(
        overrides=tuple(entry for entry in draft.decisions.overrides if entry.scope.model != model),
        accepted=tuple(entry for entry in draft.decisions.accepted if entry.model != model),
        credit=tuple(entry for entry in draft.decisions.credit if entry.model != model),
    )
    draft.done.append(f"Forgot the model {model}, with the decisions that were about it alone.")


def undo(draft: Draft, name: str, change: Change) -> None:
    """`name` is a label, or an entity's own name, which is both. An alias such as LOC is only a label."""
    before = draft.decisions
    is_unscoped = change.scopes == (BOTH,)
    _undo_label(draft, name, change)
    if is_unscoped:
        _undo_entity(draft, name)

    if draft.decisions != before:
        draft.done.append(f"Undid the decisions about {name}.")
    elif is_unscoped:
        draft.warnings.append(f"There is no decision about {name} to undo.{_alias_hint(draft, name)}")
    else:
        draft.warnings.append(f"There is no decision about {name} to undo in that scope.")


def _undo_label(draft: Draft, label: str, change: Change) -> None:
    key = draft.rules.key(label)
    scopes = set(change.scopes)
    # Undoing a label and deciding it again for one side narrows the decision that was for both.
    if any(draft.rules.key(other) == key for other, _ in change.targets):
        scopes.add(BOTH)

    def stays(other: str, scope: Scope) -> bool:
        is_in_scope = change.scopes == (BOTH,) or scope in scopes
        return draft.rules.key(other) != key or not is_in_scope

    # An acceptance has no scope for the gold, so one for everyone is the gold's where it settles an issue there.
    unnamed = GOLD if change.in_gold and _has_acceptable_gold_issue(draft, key) else BOTH
    accepted = []
    for entry in draft.decisions.accepted:
        scope = Scope(model=entry.model) if entry.model else unnamed
        if stays(entry.label, scope):
            accepted.append(entry)
    draft.edit(
        overrides=tuple(entry for entry in draft.decisions.overrides if stays(entry.label, entry.scope)),
        accepted=tuple(accepted),
        credit=tuple(entry for entry in draft.decisions.credit if stays(entry.label, Scope(model=entry.model))),
    )


def _has_acceptable_gold_issue(draft: Draft, key: str) -> bool:
    acceptable = [issue for issue in draft.mapping().issues if issue.is_gold and issue.can_be_accepted]
    return any(draft.rules.key(issue.labels[0]) == key for issue in acceptable)


def _undo_entity(draft: Draft, name: str) -> None:
    def stays(entry: str) -> bool:
        return fold(find_entity(entry, draft.taxonomy).name) != fold(name)

    draft.edit(
        broaden=tuple(filter(stays, draft.decisions.broaden)),
        split=tuple(filter(stays, draft.decisions.split)),
    )


def _alias_hint(draft: Draft, name: str) -> str:
    entity = draft.taxonomy.find(name)
    decided = [draft.taxonomy.find(entry) for entry in (*draft.decisions.broaden, *draft.decisions.split)]
    if entity is None or entity not in decided:
        return ""
    return f" For the decision about the entity {entity.name}, give that name."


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
    map_labels(draft, change)
    for name in change.broaden:
        broaden(draft, name)
    for name in change.split:
        split(draft, name)
    if change.gold_types_only is not None:
        set_gold_types_only(draft, change.gold_types_only)
    if change.freeze_gold is not None:
        set_freeze_gold(draft, change.freeze_gold)
    credit(draft, change)
    accept(draft, change)
    drop_stale_reasons(draft)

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


_WHY_GOLD_TYPES_ONLY = "The gold can't say whether a type that it doesn't annotate is right or wrong."


def settle_automatically(before: LabelMapping) -> tuple[LabelMapping, list[str]]:
    """The new mapping, and an account of what was decided, what that gained and what was left."""
    old = before.require_projection()
    reasons = _branches_to_broaden(before)
    branches = sorted(reasons)
    if not before.decisions.gold_types_only:
        reasons[GOLD_TYPES_ONLY] = _WHY_GOLD_TYPES_ONLY
    automatic = [entry for entry in before.decisions.automatic if entry.subject not in reasons]
    automatic += [Automatic(subject, reason) for subject, reason in sorted(reasons.items())]
    broaden = (*before.decisions.broaden, *branches)
    decisions = replace(before.decisions, gold_types_only=True, broaden=broaden, automatic=tuple(automatic))
    after = build_mapping(decisions, before.lock, before.taxonomy)

    account = [f"Broadened {branch}: it merges {', '.join(_gold_in(branch, old))}." for branch in branches]
    if not before.decisions.gold_types_only:
        placements = after.require_projection().placements()
        dropped = sorted({placement.label for placement in placements if placement.status is Status.DROPPED})
        account.append(f"Turned on gold_types_only: it drops {', '.join(dropped) or 'no label so far'}.")
    if branches:
        gains = [f"{name} {effect.hits:+,}" for name, effect in effects_between(before, after).items()]
        account.append(f"Hits gained: {', '.join(gains)}.")
    left = [f"{', '.join(issue.labels) or issue.model} ({issue.type.value})" for issue in after.blocking()]
    if left:
        account.append(f"Left {plural(len(left), 'issue')} for your judgement: {', '.join(dict.fromkeys(left))}.")
    return after, account or ["Nothing was left to decide."]


def _branches_to_broaden(mapping: LabelMapping) -> dict[str, str]:
    """Each with the reason that its weightiest issue gives."""
    reasons: dict[str, str] = {}
    for issue in mapping.issues:
        if issue.is_automatic and issue.to_broaden:
            whose = f"In {issue.model}: " if issue.model else ""
            reasons.setdefault(issue.to_broaden, whose + issue.message)
    return reasons


def _gold_in(branch: str, projection: Projection) -> list[str]:
    gold = [placement.entity for placement in projection.placements() if placement.is_gold and placement.entity]
    return sorted({projection.surface.lift(entity) for entity in gold if entity.branch == branch})
