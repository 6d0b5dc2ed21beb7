"""The rules that find issues: one small function for each, and at the end the order in which they apply."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from presidio_map._util.caller import decision, option
from presidio_map._util.phrases import plural
from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.recorded import BOTH, Scope
from presidio_map.core.issues import collisions
from presidio_map.core.issues.collisions import acceptable_issue, label_issue
from presidio_map.core.issues.fixes import MIN_EVIDENCE, FixBuilder
from presidio_map.core.issues.issue import LABELS, Issue, IssueType, Option, Severity, joined
from presidio_map.core.lock import gold_gaps
from presidio_map.core.placement import Placement, Status
from presidio_map.core.projection import ModelProjection, Projection
from presidio_map.core.snapshot import count_changes
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Level
from presidio_map.taxonomy.hierarchy import FIRST_VERSION, ROOT, fold


def other_counts(model: ModelProjection, fixes: FixBuilder) -> Iterator[Issue]:
    """A note, unless the gold is frozen."""
    locked = fixes.projection.lock.gold.all_counts
    gaps = gold_gaps(locked, model.model.all_gold_counts)
    changes = count_changes(locked, model.model.all_gold_counts)
    labels = [label for label in gaps if label != OUTSIDE]
    if changes and fixes.projection.is_gold_frozen:
        severity = Severity.WARNING
        message = f"The gold is frozen, but it has changed in this file: {', '.join(changes)}."
        options = [
            Option("Restore the gold, and analyze the file again."),
            fixes.relock(model.name),
            Option("Let the gold change: it then blocks nothing.", Change(freeze_gold=False)),
        ]
    elif not gaps:
        return
    elif any(gold.status is Status.OFF_SURFACE for gold in model.later_gold):
        return  # that label's own warning says it
    else:
        severity = Severity.INFO
        changed = ", ".join(labels) or "plain text"
        message = f"The gold in this file has other counts than the locked gold, for {changed}."
        options = [fixes.relock(model.name)]
    yield Issue(IssueType.GOLD_MISMATCH, severity, model.name, labels, sum(gaps.values()), message, options, True)


def never_predicted(model: ModelProjection, fixes: FixBuilder) -> Iterator[Issue]:
    if model.is_binary:
        return
    reached: set[str | None] = set()
    for placement in model.predicted.values():
        # An open collision may yet be settled for any of its candidates.
        reached.update([placement.surface], placement.candidates, placement.credited)

    for name in fixes.surface.entities:
        if name in reached:
            continue
        labels = [label for label, gold in model.gold.items() if gold.surface == name] or [name]
        tokens = model.gold_tokens[name]
        message = f"The model never predicts {name}, so it has {plural(tokens, 'miss')} there."
        wide = [placement for placement in model.predicted.values() if name in placement.wider]
        options = [fixes.credit(placement) for placement in wide if fixes.landings(placement)[name]]
        yield Issue(IssueType.DATASET_ONLY, Severity.INFO, model.name, labels, tokens, message, options, True, name)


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
FOR_EACH_MODEL: tuple[ModelRule, ...] = (other_counts, never_predicted)


_TYPE_ORDER = {kind: place for place, kind in enumerate(IssueType)}


def find_issues(projection: Projection, level: Level = Level.DETAILED) -> list[Issue]:
    """The gravest first, then the weightiest. A collision that disappears at `level` doesn't block there."""
    fixes = FixBuilder(projection)
    issues = []
    for placement in projection.placements():
        for rule in FIRST_THAT_APPLIES:
            issue = rule(placement, fixes, level)
            if issue:
                issues.append(issue)
                break
        for rule in EACH_THAT_APPLIES:
            issue = rule(placement, fixes, level)
            if issue:
                issues.append(issue)
    for model in projection.models.values():
        for model_rule in FOR_EACH_MODEL:
            issues += model_rule(model, fixes)
    return sorted(issues, key=_order)


def _order(issue: Issue) -> tuple[int, int, int, str, list[str], bool]:
    return issue.severity.rank, -issue.tokens, _TYPE_ORDER[issue.type], issue.model or "", issue.labels, issue.is_gold


@dataclass(frozen=True)
class DroppedOverlap:
    """A label that its crosswalk drops lies on `tokens` of the `gold_tokens` of one surface entity."""

    placement: Placement
    entity: str
    tokens: int
    gold_tokens: int
    gold_name: str  # the entity, with the gold's own labels for it

    @property
    def share(self) -> str:
        return f"{100 * self.tokens // self.gold_tokens}%"


def dropped_covers(model: ModelProjection) -> Iterator[DroppedOverlap]:
    """The dropped labels that cover half of a gold entity or more."""
    for label, placement in model.predicted.items():
        if placement.override or not placement.is_silenced:
            continue
        for entity, tokens in model.landings[label].items():
            if entity and tokens >= MIN_EVIDENCE and 2 * tokens >= model.gold_tokens[entity]:
                yield DroppedOverlap(placement, entity, tokens, model.gold_tokens[entity], _gold_name(entity, model))


def _gold_name(entity: str, model: ModelProjection) -> str:
    """Such as "CASE_NUMBER (CODE)"."""
    labels = [label for label, gold in model.gold.items() if gold.surface == entity]
    return entity if labels == [entity] else f"{entity} ({', '.join(labels)})"


def uncredited(model: ModelProjection) -> Iterator[tuple[Placement, dict[str, int]]]:
    """The wide labels that lose hits for having one entity, each with its tokens on the others that it stands for."""
    for label, placement in model.predicted.items():
        landings = model.landings[label]
        lost = {name: landings[name] for name in placement.wider if landings[name]}
        if lost and not placement.is_credited:
            yield placement, lost


def splittable(projection: Projection) -> dict[str, list[str]]:
    """The surface entities whose children the gold and some model both tell apart, each with the gold's children.

    A model that names one child only, and puts it on another, claims a kind too: it calls every card an IBAN.
    """
    surface = projection.surface
    in_gold = _children_by_surface(list(projection.gold.values()), projection)
    told_apart: set[str] = set()
    for model in projection.models.values():
        predicted = _children_by_surface(list(model.predicted.values()), projection)
        told_apart.update(name for name, children in predicted.items() if len(children) > 1)
        told_apart.update(_misnamed(model, projection))

    offers = {}
    for name in sorted(told_apart):
        is_decided_or_mixed = name in surface.broadened or name in surface.annotated
        if len(in_gold[name]) > 1 and not is_decided_or_mixed:
            offers[name] = sorted(in_gold[name])
    return offers


def _misnamed(model: ModelProjection, projection: Projection) -> Iterator[str]:
    """The surface entities on which the model gets hits by naming another child than the gold's."""
    for gold_label, label in model.pairs:
        gold, predicted = model.gold.get(gold_label), model.predicted.get(label)
        if gold and predicted and gold.surface and gold.surface == predicted.surface:
            children = _children_by_surface([gold, predicted], projection)
            if len(children[gold.surface]) > 1:
                yield gold.surface


def _children_by_surface(placements: Sequence[Placement], projection: Projection) -> dict[str, set[str]]:
    children: dict[str, set[str]] = defaultdict(set)
    for placement in placements:
        if placement.entity and placement.surface and placement.status is Status.LIFTED:
            depth = projection.surface.taxonomy.entities[placement.surface].depth
            children[placement.surface].add(placement.entity.path[depth])
    return children


def hint_caveats(models: Sequence[ModelProjection]) -> list[str]:
    """A sentence for each, to stand beside the scores."""
    caveats = []
    for model in models:
        for cover in dropped_covers(model):
            caveats.append(
                f"{model.name} marks {cover.share} of the gold's {cover.gold_name} as {cover.placement.label}, "
                "which its scheme drops, so those tokens count as misses."
            )
        for placement, lost in uncredited(model):
            tokens = plural(sum(lost.values()), "token")
            caveats.append(
                f"{model.name} uses {placement.label} for {joined(lost)} too, as its scheme intends, and gets no hit "
                f"for {tokens} there. To count them: {decision('credit', placement.label)}."
            )
    return caveats
