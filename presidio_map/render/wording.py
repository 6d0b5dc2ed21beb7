"""Phrases that the terminal, the report, the diff and the mapping table share."""

from __future__ import annotations

from collections.abc import Mapping

from presidio_map._util.phrases import decimal, plural
from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.recorded import GOLD_TYPES_ONLY, Scope
from presidio_map.core.diff import Decision
from presidio_map.core.identify.identity import Tier
from presidio_map.core.issues.issue import joined
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement, Status
from presidio_map.core.questions.question import Answer
from presidio_map.core.tags import OUTSIDE

figure = decimal

_TIERS = {
    Tier.EXACT: "the entity's name or an alias",
    Tier.COUNTRY: "a country, then a name or an alias",
    Tier.UNRESOLVED: "matches no entity",
}
_IDENTIFIED_BY = {
    Tier.EXACT: "by its spelling, which is that entity's name or an alias",
    Tier.COUNTRY: "by its spelling, which is a country and then that entity's name or an alias",
    Tier.COUNTRY_FALLBACK: "by a guess from the country in it",
    Tier.WORDS: "by a guess from its words",
    Tier.FUZZY: "by a guess from a similar spelling",
}
_EFFECTS = {
    "broaden": "scored as one entity",
    "split": "its children are scored apart",
    "credit": "counts for every entity that its scheme means by it",
    GOLD_TYPES_ONLY: "types not in the gold are dropped",
    "freeze_gold": "gold with other counts blocks",
    "extend": "extends the taxonomy",
}
_UNPLACED = {
    Status.BINARY: "The model has no other label, so it is scored only on whether a token is personal data.",
    Status.SUPPRESSED: "It counts as ordinary text.",
    Status.EXCLUDED: "Its tokens are left out of the scores.",
    Status.UNRESOLVED: "It can't be scored until a decision maps it.",
}


def side(placement: Placement) -> str:
    if placement.model is None:
        return "the gold"
    return f"the gold of {placement.model}" if placement.is_gold else placement.model


def reason(placement: Placement, mapping: LabelMapping) -> str:
    """Why a label has its entity, in a few words. `reasons` gives the whole chain."""
    if placement.override:
        otherwise = f"; otherwise {placement.pin.entity}" if placement.pin.entity else ""
        return f"decided for {placement.override.scope}{otherwise}"
    if placement.reason or placement.tier is not Tier.SCHEME:
        return placement.reason or _TIERS.get(placement.tier, "")
    scheme = _scheme(placement, mapping)
    return f"the {scheme} crosswalk" if scheme else "spelled like a gold label"


def reasons(placement: Placement, mapping: LabelMapping) -> list[str]:
    """A label's whole story, a sentence a step: what identified it, what that means, and what moved or dropped it."""
    steps = _identification(placement, mapping)
    if placement.override:
        steps += _override(placement, placement.override.scope, mapping)
    steps.append(_place(placement, mapping))
    if placement.credited:
        steps.append(f"A decision credits it, so it also counts for {joined(placement.credited)}.")
    elif placement.wider:
        steps.append(
            f"Its scheme uses it for {joined(placement.wider)} too, which is not counted unless it is credited."
        )
    if placement.acceptance:
        steps.append(f"Its warning was accepted: {placement.acceptance.reason.rstrip('.')}.")
    return steps


def _scheme(placement: Placement, mapping: LabelMapping) -> str | None:
    if placement.model is None:
        return mapping.require_projection().lock.gold.vocabulary.scheme
    model = mapping.model(placement.model).model
    return model.later_gold.scheme if placement.is_gold else model.vocabulary.scheme


def _identification(placement: Placement, mapping: LabelMapping) -> list[str]:
    pin = placement.pin
    scheme = _scheme(placement, mapping)
    if pin.tier is Tier.UNRESOLVED:
        return ["Its name matches no entity."]
    if pin.entity is None:
        crosswalk = f"The {scheme} crosswalk" if scheme else "The gold's crosswalk"
        return [f"{crosswalk} gives it no entity: {pin.reason}."]

    if pin.tier is Tier.SCHEME:
        how = f"by the {scheme} crosswalk" if scheme else "by its spelling, which is that of a gold label"
    else:
        how = _IDENTIFIED_BY.get(pin.tier, f"by the {pin.tier.value} rule")
    detail = f" ({pin.reason})" if pin.reason else ""
    steps = [f"It was identified as {pin.entity} {how}{detail}.", *_meaning(pin.entity, mapping)]
    if placement.status is Status.UNRESOLVED:
        steps.append(f"But {placement.reason}.")
    return steps


def _meaning(name: str, mapping: LabelMapping) -> list[str]:
    entity = mapping.taxonomy.entities.get(name)
    return [f"{name} means: {entity.description}"] if entity else []


def _override(placement: Placement, scope: Scope, mapping: LabelMapping) -> list[str]:
    decided = f"A decision for {scope}"
    if placement.entity is None:
        return [f"{decided} drops it."]
    if placement.entity.name == placement.pin.entity:
        return [f"{decided} confirms that."]
    return [f"{decided} maps it to {placement.entity.name}.", *_meaning(placement.entity.name, mapping)]


def _place(placement: Placement, mapping: LabelMapping) -> str:
    status = placement.status
    entity = placement.entity
    scored = f"so it is scored as {placement.surface}"
    if entity is None or status in _UNPLACED:
        return _UNPLACED[status]
    if status is Status.LIFTED:
        return f"{_why_lifted(placement, mapping)}, {scored}."
    if status is Status.LOWERED:
        return f"The only kind of {entity.name} in the gold is {placement.surface}, {scored}."
    if status is Status.STANDS_IN:
        return f"The gold has no {entity.name}, and marks such things under {placement.surface}, {scored}."
    if status is Status.AMBIGUOUS:
        return f"It is more general than the gold's {joined(placement.candidates)}, so it waits for a decision."
    if status is Status.ON_SURFACE:
        return f"It is scored as {placement.surface}."
    if placement.is_gold:
        return f"The locked gold has no {placement.surface}, so it waits for a decision."

    lacking = f"The gold doesn't annotate {entity.name}"
    if status is Status.DROPPED:
        return f"{lacking}, so {_named(GOLD_TYPES_ONLY, GOLD_TYPES_ONLY, mapping)} drops it."
    if placement.acceptance:
        return f"{lacking}, so its tokens are false alarms."
    return f"{lacking}, so it waits for a decision."


def _why_lifted(placement: Placement, mapping: LabelMapping) -> str:
    surface = mapping.require_projection().surface
    kind = f"{placement.entity_name} is a kind of {placement.surface}"
    if placement.surface in surface.broadened:
        decision = _named(f"to broaden {placement.surface}", placement.surface, mapping)
        return f"{kind}, and {decision} scores all of those as one"
    if placement.surface in surface.annotated:
        return f"{kind}, which the gold labels as a whole"
    return f"{kind}, and the scores go no finer than that"


def _named(decision: str, subject: str, mapping: LabelMapping) -> str:
    is_automatic = mapping.decisions.automatic_reason(subject) is not None
    return f"the automatic decision {decision}" if is_automatic else f"the decision {decision}"


def effect(decision: Decision) -> str:
    """What a decision does, in a few words."""
    if decision.kind == "accepted":
        return f"accepted: {decision.value}"
    if decision.kind != "overrides":
        return _EFFECTS[decision.kind]
    if decision.value is None:
        return "suppressed"
    return "ordinary text" if decision.value == OUTSIDE else f"mapped to {decision.value}"


def consequences(answer: Answer) -> str:
    """What each model gains or loses by an answer, in tokens, and what the answer leaves to decide."""
    if answer.effects is None:
        return ""
    hits = {model: effect.hits for model, effect in answer.effects.items()}
    false_alarms = {model: effect.false_alarms for model, effect in answer.effects.items()}
    misses = {model: effect.misses for model, effect in answer.effects.items()}
    lost_hits = {model: -gained for model, gained in hits.items()}

    # A token that becomes a hit was a miss, and often a false alarm. Only what goes beyond that needs saying.
    sentences = _by_model("Hits", hits)
    if false_alarms != lost_hits:
        sentences += _by_model("False alarms", false_alarms)
    if misses != lost_hits:
        sentences += _by_model("Misses", misses)
    only_accepts = isinstance(answer.action, Change) and bool(answer.action.accept)
    if not sentences and not only_accepts:
        sentences.append("No model gains or loses.")
    if answer.leaves:
        sentences.append(f"That leaves {plural(answer.leaves, 'issue')} to settle.")
    return " ".join(sentences)


def _by_model(title: str, tokens: Mapping[str, int]) -> list[str]:
    moved = [f"{model} {change:+,}" for model, change in tokens.items() if change]
    return [f"{title}: {', '.join(moved)}."] if moved else []
