"""Takes decisions and models out of a mapping."""

from __future__ import annotations

from dataclasses import replace

from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.draft import Draft
from presidio_map.core.decisions.model import BOTH, GOLD, Scope, find_entity
from presidio_map.taxonomy.model import fold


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
