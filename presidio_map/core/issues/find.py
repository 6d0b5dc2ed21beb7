"""Finds the issues: one small function for each type, in the order in which they apply."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from presidio_map._util.phrases import plural
from presidio_map.core.decisions.model import BOTH
from presidio_map.core.issues.fixes import FixBuilder
from presidio_map.core.issues.model import Issue, IssueType, Option, Severity
from presidio_map.core.placement import Placement, Status
from presidio_map.core.projection import ModelProjection, Projection
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Level
from presidio_map.taxonomy.model import ROOT, fold

MIN_EVIDENCE = 10  # tokens; fewer say nothing about where a label belongs

Rule = Callable[[Placement, FixBuilder, Level], Issue | None]


def find_issues(projection: Projection, level: Level = Level.DETAILED) -> list[Issue]:
    """A collision that disappears at `level` doesn't block there."""
    fixes = FixBuilder(projection)
    issues: list[Issue | None] = []
    for row in projection.placements():
        issues.append(next(filter(None, (rule(row, fixes, level) for rule in _FIRST_THAT_APPLIES)), None))
        issues += (rule(row, fixes, level) for rule in _EACH_THAT_APPLIES)
    for model in projection.models.values():
        issues += (_other_counts(model, fixes), *_dataset_only(model, projection))
    types = list(IssueType)
    return sorted(
        filter(None, issues),
        key=lambda it: (it.severity.rank, -it.tokens, types.index(it.type), it.model or "", it.labels, it.is_gold),
    )


def _issue(kind: IssueType, severity: Severity, row: Placement, message: str, options: Iterable[Option] = ()) -> Issue:
    message = f"{'Gold' if row.is_gold else 'Predicted'} {row.label} {message}"
    return Issue(kind, severity, row.model, [row.label], row.tokens, message, [*options], row.is_gold, row.entity_name)


def _acceptable(kind: IssueType, row: Placement, message: str, options: Iterable[Option]) -> Issue:
    if row.acceptance:
        return _issue(kind, Severity.INFO, row, f"{message} Accepted: {row.acceptance.reason}", options)
    return _issue(kind, Severity.WARNING, row, message, options)


def _suggestions(row: Placement, fixes: FixBuilder) -> list[Option]:
    names = (*filter(fixes.entities.__contains__, row.pin.nearest), fixes.likeliest(row)[0])
    scope = row.scope if row.is_silenced else fixes.widest(row)
    fresh = (name for name in dict.fromkeys(names) if name and name not in (row.entity_name, ROOT))
    return [fixes.map_to(row, name, scope) for name in fresh]


def _unresolved(row: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if row.status is not Status.UNRESOLVED:
        return None
    message = f"matches no entity{f': {row.reason}' if row.reason else ''}."
    if fold(row.label).upper().removeprefix("LABEL").isdigit():
        flag = "--gold-ids" if row.is_gold else "--prediction-ids"
        message = f"is a class id, not a name. Give the names to analyze with {flag} FILE."
    is_alone = all(other.status is Status.UNRESOLVED and not other.is_gold for other in fixes.namesakes(row))
    options = [*(_suggestions(row, fixes) or [fixes.map_by_hand(row)])]
    options.append(fixes.suppress(row, BOTH if is_alone else None))
    options += [fixes.as_plain_text(row)] if row.is_gold else []
    return _issue(IssueType.UNRESOLVED, Severity.ERROR, row, message, options)


def _suppressed_gold(row: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if not (row.is_gold and row.is_silenced):
        return None
    effect = "leaves the evaluation" if row.status is Status.EXCLUDED else "counts as ordinary text"
    cause = "an override" if row.override else f"its scheme ({row.reason})"
    message = f"is dropped by {cause}, so annotated text {effect}."
    restore = [fixes.map_to(row, row.pin.entity, row.scope)] if row.pin.entity else _suggestions(row, fixes)
    options = restore or [fixes.map_by_hand(row)]
    is_predicted = any(not other.is_gold for other in fixes.namesakes(row))
    if row.override and not (row.override.scope == BOTH and is_predicted):
        return _issue(IssueType.SUPPRESSED_GOLD, Severity.INFO, row, message, options)
    options.append(fixes.suppress_for_models(row) if row.override else fixes.as_plain_text(row))
    options.append(fixes.accept(row, f"no model has to find its {plural(row.tokens, 'token')}", "out of scope"))
    return _acceptable(IssueType.SUPPRESSED_GOLD, row, message, options)


def _gold_mismatch(row: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if not (row.is_gold and row.model and row.entity and row.status is Status.OFF_SURFACE):
        return None
    message = f"is in this file but not on the surface, which was locked from other gold and has no {row.surface}."
    targets = fixes.surface.below(row.entity) or (row.entity.name,)
    options = [fixes.relock(row.model), *(fixes.map_to(row, name, row.scope) for name in targets)]
    return _issue(IssueType.GOLD_MISMATCH, Severity.WARNING, row, message, [*options, fixes.suppress(row)])


def _ambiguous(row: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    entity, surface = row.entity, fixes.surface
    if entity is None or entity.depth >= (level.depth or 99):
        return None
    if row.is_gold and entity.name in surface.mixed and (row.model is None or row.override):
        finer = surface.mixed[entity.name]
        message = f"covers all of {entity.name}, but the gold also has the finer {', '.join(finer)}."
        candidates = [*_general_child(entity.name, fixes), *finer]
    elif row.status is Status.AMBIGUOUS:
        below = surface.below(entity)
        message = f"could be {' or '.join(below)}, which the gold tells apart."
        if len(below) == 1:
            message = f"is {entity.name} in general, which is no evidence for the gold's {below[0]}."
        candidates = sorted(below, key=lambda name: -fixes.landings(row)[name])
    else:
        return None
    options = [fixes.map_to(row, name, fixes.both_sides(row)) for name in dict.fromkeys(candidates)]
    options = [*options, fixes.suppress(row)] if entity.name == ROOT else [fixes.broaden(entity.branch), *options]
    return _issue(IssueType.COLLISION_AMBIGUOUS, Severity.WARNING, row, message, options)


def _general_child(name: str, fixes: FixBuilder) -> list[str]:
    """What a branch's label mostly means, such as NAME for PERSON: its first child, if that is itself a group."""
    below = [entity for entity in fixes.entities.values() if name in entity.path[1:-1]]
    is_group = len(below) > 1 and below[1].depth > below[0].depth
    return [below[0].name] if is_group and not below[0].needs_evidence else []


def _rival(row: Placement, fixes: FixBuilder) -> tuple[str, str] | None:
    """Another surface entity that holds most of a predicted label's tokens, and a sentence that says so."""
    if row.is_gold or row.entity is None or row.override or row.is_barred or row.status is Status.BINARY:
        return None
    (name, shared), total = fixes.likeliest(row), fixes.landings(row).total()
    if name is None or name == row.surface or total < MIN_EVIDENCE or 2 * shared <= total:
        return None
    meaning = "" if row.label == row.entity.name else f"is {row.entity.name}, but "
    return name, f"{meaning}has {shared:,} of its {total:,} tokens on gold {name}"


def _cross_branch(row: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    rival = _rival(row, fixes)
    if not rival or not row.entity or fixes.entities[rival[0]].branch == row.entity.branch:
        return None
    options = [fixes.map_to(row, rival[0], row.scope), fixes.suppress(row), _accept_confusion(row, fixes)]
    return _acceptable(IssueType.COLLISION_CROSS_BRANCH, row, f"{rival[1]}, in another branch.", options)


def _sibling(row: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    rival = _rival(row, fixes)
    if not rival or not row.entity:
        return None
    message = f"{rival[1]}, in the same branch."
    if level is not Level.DETAILED:
        return _issue(IssueType.COLLISION_SIBLING, Severity.INFO, row, message)
    options = [fixes.broaden(row.entity.branch), fixes.map_to(row, rival[0], row.scope)]
    return _acceptable(IssueType.COLLISION_SIBLING, row, message, [*options, _accept_confusion(row, fixes)])


def _accept_confusion(row: Placement, fixes: FixBuilder) -> Option:
    return fixes.accept(row, "each of those tokens is a false alarm and a miss", "the model is wrong there")


def _prediction_only(row: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if row.is_gold or row.entity is None or row.status not in (Status.OFF_SURFACE, Status.DROPPED):
        return None
    name = row.entity.name if row.is_barred else fixes.surface.lift(row.entity)
    what = "a special category (GDPR Article 9)" if row.is_barred else "a type"
    message = f"is {what} that the gold doesn't annotate" + ("." if name == row.label else f": {name}.")
    likeliest = fixes.likeliest(row)[0]
    remap = fixes.map_to(row, likeliest, row.scope) if likeliest else fixes.map_by_hand(row)
    false_alarms = plural(fixes.landings(row).total(), "false alarm")
    accept = fixes.accept(row, f"it counts as {false_alarms}", "counts as false alarms")
    if row.status is Status.DROPPED:
        message += " It is dropped, as gold_types_only is on."
        return _issue(IssueType.PREDICTION_ONLY, Severity.INFO, row, message, [remap, accept])
    annotate = Option(f"Annotate {name} in the gold and analyze with --relock: it is then scored like any other.")
    return _acceptable(IssueType.PREDICTION_ONLY, row, message, [fixes.suppress(row), remap, annotate, accept])


def _guessed(row: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if not (row.entity and row.tier.is_guess):
        return None
    message = f"was guessed to be {row.entity.name} ({row.tier.value}{f': {row.reason}' if row.reason else ''})."
    options = [fixes.confirm(row, row.entity.name), fixes.map_by_hand(row)]
    return _issue(IssueType.GUESSED, Severity.INFO, row, message, options)


def _unmapped(row: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if row.is_gold or row.override or not row.is_silenced:
        return None
    likeliest = fixes.likeliest(row)[0]
    option = fixes.map_to(row, likeliest, row.scope) if likeliest else fixes.map_by_hand(row)
    return _issue(IssueType.UNMAPPED, Severity.INFO, row, f"is dropped by its scheme ({row.reason}).", [option])


def _trivial(row: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    if row.is_gold or row.status not in (Status.LIFTED, Status.LOWERED):
        return None
    message = f"is {row.entity_name}, {row.status.value} to {row.surface}."
    return _issue(IssueType.COLLISION_TRIVIAL, Severity.INFO, row, message)


def _other_counts(model: ModelProjection, fixes: FixBuilder) -> Issue | None:
    locked, own = fixes.projection.lock.gold.counts, model.model.gold_counts
    gaps = {label: abs(own.get(label, 0) - locked.get(label, 0)) for label in sorted({*locked, *own})}
    if not any(gaps.values()) or any(row.status is Status.OFF_SURFACE for row in model.later_gold):
        return None
    labels = [label for label, gap in gaps.items() if gap and label != OUTSIDE]
    message = f"The gold in this file has other counts than the locked gold, for {', '.join(labels) or 'plain text'}."
    options = [fixes.relock(model.name)]
    return Issue(IssueType.GOLD_MISMATCH, Severity.INFO, model.name, labels, sum(gaps.values()), message, options, True)


def _dataset_only(model: ModelProjection, projection: Projection) -> Iterator[Issue]:
    if model.is_binary:
        return
    predicted = {row.surface for row in model.predicted.values()}
    for row in model.predicted.values():  # an open collision may yet cover its candidates
        if row.entity and row.status is Status.AMBIGUOUS:
            predicted.update(projection.surface.below(row.entity))
    for name in projection.surface.entities:
        labels = [label for label, row in model.gold.items() if row.surface == name]
        if name not in predicted:
            tokens = sum(model.model.gold_counts[label] for label in labels)
            message = f"The model never predicts {name}, so it has {plural(tokens, 'miss')} there."
            yield Issue(
                IssueType.DATASET_ONLY, Severity.INFO, model.name, labels or [name], tokens, message, [], True, name
            )


_FIRST_THAT_APPLIES: tuple[Rule, ...] = (
    _unresolved,
    _suppressed_gold,
    _gold_mismatch,
    _ambiguous,
    _cross_branch,
    _sibling,
    _prediction_only,
)
_EACH_THAT_APPLIES: tuple[Rule, ...] = (_guessed, _unmapped, _trivial)
