"""Issues about one label: one that could be several surface entities, or whose tokens lie on another."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from presidio_map.core.issues.fixes import MIN_EVIDENCE, FixBuilder
from presidio_map.core.issues.issue import LABELS, Issue, IssueType, Option, Severity, joined
from presidio_map.core.placement import Placement, Status, is_evidence_for
from presidio_map.core.surface import BRANCH_DEPTH
from presidio_map.core.view import Level
from presidio_map.taxonomy.hierarchy import ROOT, Entity


def label_issue(
    kind: IssueType, severity: Severity, placement: Placement, predicate: str, options: Iterable[Option] = ()
) -> Issue:
    """`predicate` is the message without its subject, such as "matches no entity."."""
    side = "Gold" if placement.is_gold else "Predicted"
    return Issue(
        kind,
        severity,
        placement.model,
        [placement.label],
        placement.tokens,
        f"{side} {placement.label} {predicate}",
        list(options),
        placement.is_gold,
        placement.entity_name,
    )


def acceptable_issue(kind: IssueType, placement: Placement, predicate: str, options: Iterable[Option]) -> Issue:
    """A warning, or a note once the user has accepted it."""
    if placement.acceptance:
        predicate = f"{predicate} Accepted: {placement.acceptance.reason}"
        return label_issue(kind, Severity.INFO, placement, predicate, options)
    return label_issue(kind, Severity.WARNING, placement, predicate, options)


def mixed_gold(gold: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    """The gold has a general label, such as PERSON, beside a finer one, such as TITLE."""
    entity = gold.entity
    if not gold.is_gold or entity is None or entity.name not in fixes.surface.mixed or _vanishes(entity, level):
        return None
    if gold.model and not gold.override:  # a later file's label doesn't shape the surface
        return None
    finer = fixes.surface.mixed[entity.name]
    includes = "includes" if gold.label == entity.name else f"means {entity.name}. That includes"
    predicate = f"{includes} {joined(finer)}, which the gold also labels, so they can't be scored apart."

    targets = [_usual_child(entity, fixes)]
    predicted = fixes.supported_by_tokens(gold)
    if predicted and entity.name in fixes.surface.ancestors(predicted):
        targets.append(predicted)
    options = [fixes.narrow_gold(gold, name) for name in dict.fromkeys(targets) if name]
    return _ambiguity(gold, entity, predicate, options, finer, fixes)


def ambiguous_prediction(placement: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    entity = placement.entity
    if entity is None or placement.status is not Status.AMBIGUOUS or _vanishes(entity, level):
        return None
    candidates = placement.candidates
    if len(candidates) == 1:
        predicate = f"is {entity.name} in general, which is no evidence for the gold's {candidates[0]}."
    else:
        predicate = f"could be {joined(candidates, 'or')}, which the gold tells apart."

    by_tokens = fixes.supported_by_tokens(placement)
    by_tree = [name for name in candidates if entity.name != ROOT and is_evidence_for(entity, name, fixes.surface)]
    supported = [name for name in candidates if name == by_tokens or name in by_tree]
    landings = fixes.landings(placement)
    supported.sort(key=lambda name: -landings[name])
    options = [fixes.map_to(placement, name, placement.scope) for name in supported]
    return _ambiguity(placement, entity, predicate, options, candidates, fixes)


def _ambiguity(
    placement: Placement,
    entity: Entity,
    predicate: str,
    options: list[Option],
    rivals: Iterable[str],
    fixes: FixBuilder,
) -> Issue:
    kind = IssueType.COLLISION_AMBIGUOUS
    if entity.name == ROOT:
        options = [*(options or [fixes.map_by_hand(placement, placement.scope)]), fixes.suppress(placement)]
        return label_issue(kind, Severity.WARNING, placement, predicate, options)

    finest = [fixes.entities[name] for name in rivals]
    is_above = all(entity.name in rival.path for rival in finest)
    to_broaden = _holding_all([entity, *finest] if is_above else finest, fixes)
    issue = label_issue(kind, Severity.WARNING, placement, predicate, [fixes.broaden(to_broaden), *options])
    is_weighty = placement.is_gold or placement.tokens >= MIN_EVIDENCE
    undoes_a_split = to_broaden in fixes.surface.split
    return replace(issue, to_broaden=to_broaden, is_automatic=is_weighty and not undoes_a_split)


def _vanishes(entity: Entity, level: Level) -> bool:
    """Whether `level` is so coarse that all that this entity could be has one name there."""
    return level.depth is not None and entity.depth >= level.depth


def _holding_all(entities: list[Entity], fixes: FixBuilder) -> str:
    """The finest entity that can be broadened to hold all these, which are of one branch: a split one, or that."""
    first = entities[0]
    for name in reversed(first.path[BRANCH_DEPTH:]):
        if name in fixes.surface.split and all(name in entity.path for entity in entities):
            return name
    return first.branch


def _usual_child(entity: Entity, fixes: FixBuilder) -> str | None:
    """What a branch's label mostly means, such as NAME for PERSON: its first child, if that is itself a group."""
    taxonomy = fixes.surface.taxonomy
    if entity.depth != BRANCH_DEPTH:
        return None
    first = taxonomy.children(entity.name)[0]
    is_group = bool(taxonomy.children(first))
    return first if is_group and not taxonomy.entities[first].needs_evidence else None


def cross_branch(placement: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    rival = _rival(placement, fixes)
    if rival is None or placement.entity is None or rival.branch == placement.entity.branch:
        return None
    predicate = f"{_lies_on(placement, rival, fixes)}, in another branch."
    options = [*_remedies(placement, rival, fixes), fixes.suppress(placement), _accept_confusion(placement, fixes)]
    return acceptable_issue(IssueType.COLLISION_CROSS_BRANCH, placement, predicate, options)


def sibling(placement: Placement, fixes: FixBuilder, level: Level) -> Issue | None:
    rival = _rival(placement, fixes)
    if rival is None or placement.entity is None:
        return None
    predicate = f"{_lies_on(placement, rival, fixes)}, in the same branch."
    if level is not Level.DETAILED:
        return label_issue(IssueType.COLLISION_SIBLING, Severity.INFO, placement, predicate)
    to_broaden = _holding_all([placement.entity, rival], fixes)
    options = [fixes.broaden(to_broaden), *_remedies(placement, rival, fixes), _accept_confusion(placement, fixes)]
    issue = acceptable_issue(IssueType.COLLISION_SIBLING, placement, predicate, options)
    return replace(issue, to_broaden=to_broaden)


def _rival(placement: Placement, fixes: FixBuilder) -> Entity | None:
    """The surface entity that holds most of a predicted label's tokens, if the label doesn't count for it."""
    if placement.is_gold or placement.entity is None or placement.override:
        return None
    if placement.is_barred or placement.status is Status.BINARY:
        return None
    name = fixes.mostly_on(placement)
    if name is None or name == placement.surface or name in placement.credited:
        return None
    if fixes.landings(placement).total() < MIN_EVIDENCE:
        return None
    return fixes.entities[name]


def _lies_on(placement: Placement, rival: Entity, fixes: FixBuilder) -> str:
    landings = fixes.landings(placement)
    meaning = "" if placement.label == placement.entity_name else f"is {placement.entity_name}, but "
    return f"{meaning}has {landings[rival.name]:,} of its {landings.total():,} tokens on gold {rival.name}"


def _remedies(placement: Placement, rival: Entity, fixes: FixBuilder) -> list[Option]:
    remap = fixes.map_to(placement, rival.name, placement.scope)
    return [fixes.credit(placement), remap] if rival.name in placement.wider else [remap]


def _accept_confusion(placement: Placement, fixes: FixBuilder) -> Option:
    effect = "each of those tokens is a false alarm and a miss"
    return fixes.accept(placement, f"Accept {LABELS} as the model's mistake", effect, "the model is wrong there")
