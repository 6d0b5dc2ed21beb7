"""Phrases that the report, the scores, the diff and the mapping table share."""

from presidio_map.core.diff import Decision
from presidio_map.core.identify.model import Tier
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement
from presidio_map.core.tags import OUTSIDE

_TIERS = {
    Tier.EXACT: "the entity's name or an alias",
    Tier.COUNTRY: "a country, then a name or an alias",
    Tier.UNRESOLVED: "matches no entity",
}
_EFFECTS = {
    "broaden": "scored as one entity",
    "gold_types_only": "types not in the gold are dropped",
    "extend": "extends the taxonomy",
}


def side(row: Placement) -> str:
    return "the gold" if row.model is None else f"the gold of {row.model}" if row.is_gold else row.model


def reason(row: Placement, mapping: LabelMapping) -> str:
    """Why a label has its entity. The core gives a reason only where the tier doesn't say it all."""
    if row.override:
        return f"decided for {row.override.scope}" + (f"; otherwise {row.pin.entity}" if row.pin.entity else "")
    if row.reason or row.tier is not Tier.SCHEME:
        return row.reason or _TIERS.get(row.tier, "")
    vocabulary = mapping.require_projection().lock.gold.vocabulary
    if row.model:
        model = mapping.model(row.model).model
        vocabulary = model.later_gold if row.is_gold else model.vocabulary
    return f"the {vocabulary.scheme} crosswalk" if vocabulary.scheme else "spelled like a gold label"


def effect(decision: Decision) -> str:
    if decision.kind == "overrides":
        return {None: "suppressed", OUTSIDE: "ordinary text"}.get(decision.value, f"mapped to {decision.value}")
    return f"accepted: {decision.value}" if decision.kind == "accepted" else _EFFECTS[decision.kind]


def figure(value: float | None, digits: int = 3) -> str:
    """Only all of something is shown as 1, and only none of it as 0."""
    if value is None:
        return "-"
    step = 10.0**-digits
    return f"{min(max(value, step), 1 - step) if 0 < value < 1 else value:.{digits}f}"
