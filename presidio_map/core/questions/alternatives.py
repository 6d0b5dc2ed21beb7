"""Every decision's other options, as mappings to score. It says how much rests on the mapping, and picks none."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.recorded import GOLD_TYPES_ONLY, Acceptance, Override, find_entity
from presidio_map.core.issues.issue import Severity, joined
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.placement import Status
from presidio_map.core.questions.ask import unmeasured_questions
from presidio_map.core.snapshot import slot_of


@dataclass(frozen=True)
class Alternative:
    """`changes`, in their order, lead to `mapping`, in which the warnings that they leave are accepted as well."""

    decision: str
    alternative: str
    changes: tuple[Change, ...]
    mapping: LabelMapping


@dataclass(frozen=True)
class _Taken:
    """A decision that stands, what it would mean to be without it, and the changes that take it back."""

    name: str
    without: str
    undoing: tuple[Change, ...]


def alternatives(mapping: LabelMapping) -> list[Alternative]:
    """For the settled decisions and then the open ones. An option that would score every label alike is left out."""
    found: list[Alternative] = []
    for taken in _taken(mapping):
        found += _instead_of(taken, mapping)
    for question in unmeasured_questions(mapping):
        for answer in question.options:
            if isinstance(answer.action, Change):
                after = resolve(mapping, answer.action).mapping
                found.append(Alternative(question.subject, answer.description, (answer.action,), after))

    seen = {_outcome(_as_if_accepted(mapping))}
    distinct = []
    for alternative in found:
        if any(issue.severity is Severity.ERROR for issue in alternative.mapping.issues):
            continue
        accepted = _as_if_accepted(alternative.mapping)
        outcome = _outcome(accepted)
        if outcome not in seen:
            seen.add(outcome)
            distinct.append(replace(alternative, mapping=accepted))
    return distinct


def _instead_of(taken: _Taken, mapping: LabelMapping) -> Iterator[Alternative]:
    """Take the decision back, and give each answer to the questions that this opens."""
    reopened = mapping
    for change in taken.undoing:
        reopened = resolve(reopened, change).mapping
    already_open = {question.subject for question in unmeasured_questions(mapping) if question.blocks}
    blocking = [question for question in unmeasured_questions(reopened) if question.blocks]
    questions = [question for question in blocking if question.subject not in already_open]
    for question in questions:
        for answer in question.options:
            if isinstance(answer.action, Change):
                after = resolve(reopened, answer.action).mapping
                yield Alternative(taken.name, answer.description, (*taken.undoing, answer.action), after)
    if all(issue.can_be_accepted for question in questions for issue in question.issues):
        yield Alternative(taken.name, taken.without, taken.undoing, reopened)


def _taken(mapping: LabelMapping) -> Iterator[_Taken]:
    decisions = mapping.decisions
    for branch in sorted(mapping.rules.broadened):
        undoing = _undoing_entity(branch, mapping)
        yield _Taken(f"broaden {branch}", f"Score the kinds of {branch} apart.", undoing)
    for entry in decisions.split:
        name = find_entity(entry, mapping.taxonomy).name
        yield _Taken(f"split {name}", f"Score all of {name} as one entity.", _undoing_entity(name, mapping))
    if decisions.gold_types_only:
        without = "Count the predicted types that the gold lacks as false alarms."
        yield _Taken(GOLD_TYPES_ONLY, without, (Change(gold_types_only=False),))

    for overrides in _overrides_by_decision(mapping):
        labels = list(dict.fromkeys(entry.label for entry in overrides))
        targets = [f"{entry.label}={mapping.rules.target(entry) or 'null'}" for entry in overrides]
        without = f"Take {joined(labels)} as identified, with no override."
        yield _Taken(", ".join(dict.fromkeys(targets)), without, _undoing_labels(labels, mapping))
    for label in dict.fromkeys(entry.label for entry in decisions.credit):
        yield _Taken(f"credit {label}", f"Count {label} for its one entity only.", _undoing_labels([label], mapping))
    for label in dict.fromkeys(entry.label for entry in decisions.accepted):
        yield _Taken(f"accept {label}", f"Don't accept {label}.", _undoing_labels([label], mapping))


def _undoing_entity(name: str, mapping: LabelMapping) -> tuple[Change, ...]:
    """Undoing an entity's name takes the decisions about the label of that name too, so those are taken again."""
    decisions = mapping.decisions
    key = mapping.rules.key(name)
    changes = [Change(undo=(name,))]
    for override in decisions.overrides:
        if mapping.rules.key(override.label) == key:
            changes.append(Change.mapping(override.label, override.target, override.scope))
    for credit in decisions.credit:
        if mapping.rules.key(credit.label) == key:
            changes.append(Change(credit=(credit.label,), models=(credit.model,) if credit.model else ()))
    return tuple(changes)


def _undoing_labels(labels: list[str], mapping: LabelMapping) -> tuple[Change, ...]:
    """Likewise, a label may have the name of an entity that is broadened or split."""
    keys = set(map(mapping.rules.key, labels))
    broadened = [name for name in sorted(mapping.rules.broadened) if mapping.rules.key(name) in keys]
    split = [find_entity(entry, mapping.taxonomy).name for entry in mapping.decisions.split]
    split = [name for name in split if mapping.rules.key(name) in keys]
    return (Change(undo=tuple(labels), broaden=tuple(broadened), split=tuple(split)),)


def _overrides_by_decision(mapping: LabelMapping) -> list[list[Override]]:
    """Labels that were one entity and are mapped within its branch, as LOC and LOCATION to GPE, are one decision."""
    groups: dict[tuple[str, str], list[Override]] = defaultdict(list)
    for placement in mapping.require_projection().placements():
        if placement.override is None:
            continue
        pinned = placement.pin.entity
        is_narrowed = placement.entity is not None and pinned in placement.entity.path[:-1]
        key = ("entity", str(pinned)) if is_narrowed else ("label", mapping.rules.key(placement.label))
        if placement.override not in groups[key]:
            groups[key].append(placement.override)
    return list(groups.values())


def _as_if_accepted(mapping: LabelMapping) -> LabelMapping:
    acceptable = [issue for issue in mapping.blocking() if issue.can_be_accepted]
    if not acceptable:
        return mapping
    added = [Acceptance(issue.labels[0], "scored as if accepted", issue.model) for issue in acceptable]
    decisions = replace(mapping.decisions, accepted=(*mapping.decisions.accepted, *added))
    return build_mapping(decisions, mapping.lock, mapping.taxonomy)


def _outcome(mapping: LabelMapping) -> Hashable:
    """All that the scores depend on."""
    outcome = set()
    for placement in mapping.require_projection().placements():
        is_left_out = placement.status is Status.EXCLUDED
        is_ambiguous = placement.status is Status.AMBIGUOUS
        outcome.add((slot_of(placement), placement.surface, placement.credited, is_left_out, is_ambiguous))
    return frozenset(outcome)
