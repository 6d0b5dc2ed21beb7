"""The decisions that follow from the labels alone, by one rule for all models."""

from __future__ import annotations

from dataclasses import replace

from presidio_map._util.phrases import plural
from presidio_map.core.decisions.model import GOLD_TYPES_ONLY, Automatic
from presidio_map.core.effects import effects_between
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.placement import Status
from presidio_map.core.projection import Projection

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
