"""Records the decisions that hold for every model: how coarse the surface is, and the two switches."""

from __future__ import annotations

from presidio_map._util.caller import job
from presidio_map._util.phrases import plural
from presidio_map.core.decisions.draft import Draft
from presidio_map.core.decisions.model import GOLD_TYPES_ONLY, find_branch, find_entity, find_splittable
from presidio_map.core.surface import BRANCH_DEPTH
from presidio_map.core.tags import OUTSIDE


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
