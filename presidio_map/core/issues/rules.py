"""The rules that find issues: one small function for each, and at the end the order in which they apply."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from presidio_map._util.caller import option
from presidio_map._util.phrases import plural
from presidio_map.core.decisions.model import BOTH, Scope
from presidio_map.core.issues import collisions, counts
from presidio_map.core.issues.build import acceptable_issue, label_issue
from presidio_map.core.issues.fixes import FixBuilder
from presidio_map.core.issues.model import Issue, IssueType, Option, Severity
from presidio_map.core.issues.phrases import LABELS
from presidio_map.core.placement import Placement, Status
from presidio_map.core.projection import ModelProjection
from presidio_map.core.view import Level
from presidio_map.taxonomy.model import FIRST_VERSION, ROOT, fold

LabelRule = Callable[[Placement, FixBuilder, Level], Issue | None]
ModelRule = Callable[[ModelProjection, FixBuilder], Iterable[Issue]]


def _supported_mappings(placement: Placement, fixes: FixBuilder, scope: Scope) -> list[Option]:
    """An option for each entity that the label's name, or most of its tokens, supports. With none, the user chooses."""
    by_name = [name for name in placement.pin.nearest if name in fixes.entities]
    by_tokens = fixes.supported_by_tokens(placement)
    names = dict.fromkeys([*by_name, by_tokens])
    targets = [name for name in names if name and name not in (placement.entity_name, ROOT)]
    return [fixes.map_to(placement, name, scope) for name in targets] or [fixes.map_by_hand(placement, scope)]


def _unresolved(placement: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if placement.status is not Status.UNRESOLVED:
        return None
    if fold(placement.label).upper().removeprefix("LABEL").isdigit():
        names = option("gold_ids" if placement.is_gold else "prediction_ids")
        predicate = f"is a class id, not a name. Analyze the file again, and give the names with {names}."
    elif placement.reason:
        predicate = f"matches no entity: {placement.reason}."
    else:
        predicate = "matches no entity."

    scope = fixes.shared_scope(placement)
    options = _supported_mappings(placement, fixes, scope)
    is_in_gold = any(other.is_gold for other in fixes.namesakes(placement.label))
    options.append(fixes.suppress(placement, placement.scope if is_in_gold else scope))
    if placement.is_gold:
        options.append(fixes.as_plain_text(placement))
    return label_issue(IssueType.UNRESOLVED, Severity.ERROR, placement, predicate, options)


def _suppressed_gold(gold: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if not (gold.is_gold and gold.is_silenced):
        return None
    cause = "an override" if gold.override else f"its scheme ({gold.reason})"
    effect = "leaves the evaluation" if gold.status is Status.EXCLUDED else "counts as ordinary text"
    predicate = f"is dropped by {cause}, so annotated text {effect}."

    # Where the models' label of this name is dropped too, it comes back with the gold's.
    is_predicted = any(not other.is_gold for other in fixes.namesakes(gold.label))
    scope = fixes.shared_scope(gold) if is_predicted else gold.scope
    if gold.pin.entity:
        options = [fixes.map_to(gold, gold.pin.entity, scope)]
    else:
        options = _supported_mappings(gold, fixes, scope)

    may_be_unintended = gold.override is None or (gold.override.scope == BOTH and is_predicted)
    if not may_be_unintended:
        return label_issue(IssueType.SUPPRESSED_GOLD, Severity.INFO, gold, predicate, options)
    options.append(fixes.suppress_for_models(gold) if gold.override else fixes.as_plain_text(gold))
    effect = f"no model has to find its {plural(gold.tokens, 'token')}"
    options.append(fixes.accept(gold, f"Accept {LABELS} as out of scope", effect, "out of scope"))
    return acceptable_issue(IssueType.SUPPRESSED_GOLD, gold, predicate, options)


def _off_locked_surface(gold: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if not (gold.is_gold and gold.model and gold.entity and gold.status is Status.OFF_SURFACE):
        return None
    predicate = f"is in this file but not on the surface, which was locked from other gold and has no {gold.surface}."
    mappings = [fixes.map_to(gold, name, gold.scope) for name in fixes.surface.below(gold.entity)]
    remedies = mappings or [fixes.add_to_surface(gold, gold.entity.name)]
    options = [fixes.relock(gold.model), *remedies, fixes.suppress(gold)]
    return label_issue(IssueType.GOLD_MISMATCH, Severity.WARNING, gold, predicate, options)


def _prediction_only(placement: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if placement.is_gold or placement.entity is None or placement.status not in (Status.OFF_SURFACE, Status.DROPPED):
        return None
    name = placement.entity.name if placement.is_barred else fixes.surface.lift(placement.entity)
    what = "a special category (GDPR Article 9)" if placement.is_barred else "a type"
    ending = "" if name == placement.label else f": {name}"
    predicate = f"is {what} that the gold doesn't annotate{ending}."

    remedies = _supported_mappings(placement, fixes, placement.scope)
    if any(fixes.landings(placement)[wider] for wider in placement.wider):
        remedies.insert(0, fixes.credit(placement))
    false_alarms = plural(fixes.landings(placement).total(), "false alarm")
    accept = fixes.accept(placement, f"Count {LABELS} as false alarms", false_alarms, "counts as false alarms")
    if placement.status is Status.DROPPED:
        predicate += " It is dropped, as gold_types_only is on."
        return label_issue(IssueType.PREDICTION_ONLY, Severity.INFO, placement, predicate, [*remedies, accept])

    annotate = Option(f"Annotate {name} in the gold and analyze with {option('relock', True)}: it is then scored.")
    options = [fixes.suppress(placement), *remedies, annotate, accept]
    return replace(acceptable_issue(IssueType.PREDICTION_ONLY, placement, predicate, options), is_automatic=True)


def _unmapped(placement: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    """A note, unless the gold's label of this name has been restored: the model would then score 0 on it."""
    if placement.is_gold or placement.override or not placement.is_silenced:
        return None
    predicate = f"is dropped by its scheme ({placement.reason})."
    restored = _restored_namesake(placement, fixes)
    if restored is None or restored.entity is None:
        options = _supported_mappings(placement, fixes, placement.scope)
        return label_issue(IssueType.UNMAPPED, Severity.INFO, placement, predicate, options)

    predicate += f" The gold's {restored.label} is scored as {restored.surface}, so the model gets no hit for it."
    options = [fixes.map_to(placement, restored.entity.name, placement.scope), fixes.suppress(placement)]
    is_released_lock = fixes.surface.locked_version == FIRST_VERSION  # it keeps its scores until an upgrade
    severity = Severity.INFO if is_released_lock else Severity.WARNING
    return label_issue(IssueType.UNMAPPED, severity, placement, predicate, options)


def _restored_namesake(placement: Placement, fixes: FixBuilder) -> Placement | None:
    for gold in fixes.namesakes(placement.label):
        is_own_gold = gold.is_gold and gold.model in (None, placement.model)
        if is_own_gold and gold.entity and gold.pin.entity is None:
            return gold
    return None


def _guessed(placement: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if not (placement.entity and placement.tier.is_guess):
        return None
    how = f"{placement.tier.value}: {placement.reason}" if placement.reason else placement.tier.value
    predicate = f"was guessed to be {placement.entity.name} ({how})."
    scope = fixes.shared_scope(placement)
    options = [fixes.confirm(placement, placement.entity.name, scope), fixes.map_by_hand(placement, scope)]
    return label_issue(IssueType.GUESSED, Severity.INFO, placement, predicate, options)


def _moved(placement: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if placement.is_gold:
        return None
    if placement.status is Status.STANDS_IN:
        predicate = f"is {placement.entity_name}, which the gold lacks, and counts for the gold's {placement.surface}."
    elif placement.status in (Status.LIFTED, Status.LOWERED):
        predicate = f"is {placement.entity_name}, {placement.status.value} to {placement.surface}."
    else:
        return None
    return label_issue(IssueType.COLLISION_TRIVIAL, Severity.INFO, placement, predicate)


# A label has at most one of these on each side.
FIRST_THAT_APPLIES: tuple[LabelRule, ...] = (
    _unresolved,
    _suppressed_gold,
    _off_locked_surface,
    collisions.mixed_gold,
    collisions.ambiguous_prediction,
    collisions.cross_branch,
    collisions.sibling,
    _prediction_only,
    _unmapped,
)
EACH_THAT_APPLIES: tuple[LabelRule, ...] = (_guessed, _moved)
FOR_EACH_MODEL: tuple[ModelRule, ...] = (counts.other_counts, counts.never_predicted)
