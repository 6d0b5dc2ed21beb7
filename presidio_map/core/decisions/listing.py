"""The decisions of all kinds as one list, for showing and comparing."""

from __future__ import annotations

from dataclasses import dataclass, field

from presidio_map.core.decisions.model import BOTH, GOLD_TYPES_ONLY, Scope, find_splittable
from presidio_map.core.mapping import LabelMapping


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
