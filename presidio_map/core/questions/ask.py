"""The open questions of a mapping, with what each answer would do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from presidio_map._util.phrases import plural
from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.recorded import BOTH
from presidio_map.core.issues.fixes import FixBuilder
from presidio_map.core.issues.issue import LABELS, Issue, IssueType, Option, joined, named_slots
from presidio_map.core.issues.rules import DroppedOverlap, dropped_covers, splittable, uncredited
from presidio_map.core.lock import Slot
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement, Status
from presidio_map.core.projection import ModelProjection
from presidio_map.core.questions.question import Answer, Effect, Question, effects_since, totals
from presidio_map.core.snapshot import slot_of
from presidio_map.core.tags import OUTSIDE
from presidio_map.taxonomy.hierarchy import fold

# To measure an answer, every label is placed again. This bounds the labels placed for one list of questions.
_MOST_PLACED = 4_000
_LEAST_MEASURED = 3  # answers, however many labels there are


def open_questions(mapping: LabelMapping, *models: str) -> list[Question]:
    """Those that block, the weightiest first, and then the optional ones. With no model, for all of them."""
    return measured(unmeasured_questions(mapping, *models), mapping)


def unmeasured_questions(mapping: LabelMapping, *models: str) -> list[Question]:
    if mapping.projection is None:
        return []
    fixes = FixBuilder(mapping.projection)
    blocking = mapping.blocking(*models)
    chosen = [mapping.model(name) for name in models or mapping.model_names]
    return blocking_questions(blocking, fixes) + optional_questions(chosen, blocking, fixes)


def questions_about(issues: Sequence[Issue], mapping: LabelMapping) -> list[Question]:
    """The questions that settle just these blocking issues."""
    return measured(blocking_questions(issues, FixBuilder(mapping.require_projection())), mapping)


def measured(questions: Sequence[Question], mapping: LabelMapping) -> list[Question]:
    """The same questions, with the effects of their answers. In a very large mapping only the first ones get them."""
    labels = len(mapping.snapshot.landings) if mapping.snapshot else 0
    answers_left = max(_MOST_PLACED // max(labels, 1), _LEAST_MEASURED)
    today = totals(mapping) if questions else {}
    result = []
    for question in questions:
        if answers_left > 0:
            answers_left -= len(question.options)
            question = replace(
                question, options=[_measure(answer, question, mapping, today) for answer in question.options]
            )
        result.append(question)
    return result


def _measure(answer: Answer, question: Question, mapping: LabelMapping, today: Mapping[str, Effect]) -> Answer:
    if not isinstance(answer.action, Change):
        return answer
    after = resolve(mapping, answer.action).mapping
    elsewhere = {issue.slot for issue in mapping.blocking()} - {issue.slot for issue in question.issues}
    left = [issue for issue in after.blocking() if issue.slot not in elsewhere]
    return replace(answer, effects=effects_since(today, after), leaves=len(left))


def join_options(options: Iterable[Option], fixes: FixBuilder) -> list[Answer]:
    """Options that do the same to different labels become one answer, with one command."""
    alike: dict[str, list[Option]] = defaultdict(list)
    for option in options:
        alike[option.wording or option.description].append(option)
    answers = []
    for group in alike.values():
        answers += _join(group, fixes)
    return answers


def _join(options: Sequence[Option], fixes: FixBuilder) -> list[Answer]:
    first = options[0]
    if not first.wording:
        return [Answer(first.description, first.action)]
    changes = list(dict.fromkeys(option.action for option in options if isinstance(option.action, Change)))
    slots = list(dict.fromkeys(slot for option in options for slot in option.slots))
    if len(changes) == 1:
        return [_answer(first.wording, named_slots(slots), changes[0])]

    together = _together(changes)
    unscoped = replace(together, models=(), in_gold=False)
    if _decides_exactly(unscoped, slots, fixes):
        is_predicted_only = not any(slot.is_gold for slot in slots)
        subject = f"every model's {joined(unscoped.labels)}" if is_predicted_only else named_slots(slots)
        return [_answer(first.wording, subject, unscoped)]
    if _decides_exactly(together, slots, fixes):
        return [_answer(first.wording, named_slots(slots), together)]

    # One command would also decide a label that only shares a name with one of these.
    by_label: dict[tuple[str, ...], list[Option]] = defaultdict(list)
    for option in options:
        by_label[tuple(dict.fromkeys(slot.label for slot in option.slots))].append(option)
    parts = list(by_label.values()) if len(by_label) > 1 else [[option] for option in options]
    return [answer for part in parts for answer in _join(part, fixes)]


def _together(changes: Sequence[Change]) -> Change:
    return replace(
        changes[0],
        targets=tuple(dict.fromkeys(target for change in changes for target in change.targets)),
        accept=tuple(dict.fromkeys(label for change in changes for label in change.accept)),
        credit=tuple(dict.fromkeys(label for change in changes for label in change.credit)),
        models=tuple(sorted({model for change in changes for model in change.models})),
    )


def _decides_exactly(change: Change, slots: Sequence[Slot], fixes: FixBuilder) -> bool:
    decided = fixes.decided_by(change)
    if change.in_gold and change.models:
        return False
    has_own_override = any(placement.override and placement.override.scope != BOTH for placement in decided)
    if change.targets and change.scopes == (BOTH,) and has_own_override:  # it would go on hiding the new one
        return False
    return set(map(slot_of, decided)) == set(slots)


def _answer(wording: str, subject: str, change: Change) -> Answer:
    return Answer(f"{wording.replace(LABELS, subject)}.", change)


_ASKED = {
    IssueType.UNRESOLVED: "What does it mean?",
    IssueType.SUPPRESSED_GOLD: "Should the models have to find it?",
    IssueType.GOLD_MISMATCH: "Which gold should the models be scored on?",
}


def blocking_questions(issues: Sequence[Issue], fixes: FixBuilder) -> list[Question]:
    """Errors first, and then the questions that bear on the most tokens."""
    placements = {slot_of(placement): placement for placement in fixes.projection.placements()}
    open_branches = {issue.to_broaden for issue in issues if issue.to_broaden}
    by_branch: dict[str, list[Issue]] = defaultdict(list)
    by_label: dict[tuple[IssueType, str], list[Issue]] = defaultdict(list)
    not_in_gold: list[Issue] = []
    for issue in issues:
        if issue.to_broaden:
            by_branch[issue.to_broaden].append(issue)
        elif issue.type is not IssueType.PREDICTION_ONLY:
            by_label[issue.type, _label_key(issue)].append(issue)
        else:
            branch = _open_branch(placements[issue.slot], open_branches)
            group = by_branch[branch] if branch else not_in_gold
            group.append(issue)

    questions = [_about_branch(branch, group, placements, fixes) for branch, group in by_branch.items()]
    questions += [_about_label(group, fixes) for group in by_label.values()]
    if not_in_gold:
        questions.append(_about_other_types(not_in_gold, fixes))
    return sorted(questions, key=_weight)


def _weight(question: Question) -> tuple[int, int, str]:
    gravest = min(issue.severity.rank for issue in question.issues)
    return gravest, -question.tokens, question.subject


def _label_key(issue: Issue) -> str:
    """Changes of frozen gold are one question, whichever labels they touch."""
    return "" if issue.is_about_counts else fold(issue.slot.label)


def _open_branch(placement: Placement, open_branches: set[str]) -> str | None:
    """The entity, already in question, whose broadening would give this label a place."""
    if placement.entity is None or placement.is_barred:
        return None
    return next((name for name in reversed(placement.entity.path) if name in open_branches), None)


def _question(subject: str, text: str, answers: list[Answer], issues: list[Issue]) -> Question:
    return Question(subject, text, answers, issues, sum(issue.tokens for issue in issues))


def _options(issues: Sequence[Issue]) -> list[Option]:
    return [option for issue in issues for option in issue.resolution_options]


def _about_branch(
    branch: str, issues: list[Issue], placements: Mapping[Slot, Placement], fixes: FixBuilder
) -> Question:
    """Broadening settles them all. The other answers are for the issues at the root of the trouble."""
    ambiguous = [issue for issue in issues if issue.type is IssueType.COLLISION_AMBIGUOUS]
    mixed = [issue for issue in ambiguous if issue.is_gold]
    siblings = [issue for issue in issues if issue.type is IssueType.COLLISION_SIBLING]
    leading = mixed or ambiguous or siblings
    labels = joined(issue.labels[0] for issue in leading)
    if mixed:
        finer = joined(name for issue in mixed for name in fixes.surface.mixed[issue.entity or branch])
        meaning = "" if labels == branch else f" ({branch})"
        fact = f"The gold has {finer}, and also the wider {labels}{meaning}."
    elif ambiguous:
        candidates = [name for issue in ambiguous for name in placements[issue.slot].candidates]
        if len(set(candidates)) > 1:
            fact = f"Predicted {labels} could be the gold's {joined(candidates, 'or')}."
        else:
            fact = f"Predicted {labels} is more general than the gold's {candidates[0]}."
    else:
        rivals = [fixes.mostly_on(placements[issue.slot]) or branch for issue in siblings]
        fact = f"Most tokens of predicted {labels} lie on gold {joined(rivals)}, another kind of {branch}."
    return _question(branch, f"{fact} Score them as one?", join_options(_options(leading), fixes), issues)


def _about_other_types(issues: list[Issue], fixes: FixBuilder) -> Question:
    placements = fixes.projection.placements()
    off_surface = [other for other in placements if other.status is Status.OFF_SURFACE and not other.is_gold]
    dropped = joined(placement.label for placement in off_surface if not placement.acceptance)
    drop = Answer(f"Drop every predicted type that the gold lacks: now {dropped}.", Change(gold_types_only=True))

    # Dropping them all stands for suppressing each, and annotating the gold is for the issues in full.
    options = [option for option in _options(issues) if isinstance(option.action, Change)]
    options = [option for option in options if not _suppresses(option)]
    options.sort(key=lambda option: not _accepts(option))
    labels = joined((issue.labels[0] for issue in issues), "or")
    text = f"The gold doesn't annotate {labels}. Should such predictions count against a model?"
    return _question("types that the gold lacks", text, [drop, *join_options(options, fixes)], issues)


def _suppresses(option: Option) -> bool:
    return isinstance(option.action, Change) and any(target is None for _, target in option.action.targets)


def _overrides(option: Option) -> bool:
    return isinstance(option.action, Change) and bool(option.action.targets)


def _accepts(option: Option) -> bool:
    return isinstance(option.action, Change) and bool(option.action.accept)


def _about_label(issues: list[Issue], fixes: FixBuilder) -> Question:
    first = issues[0]
    sides = joined(issue.model or "the gold" for issue in issues)
    fact = first.message if first.model is None else f"In {first.model}: {first.message}"
    if len(issues) > 1 and all(issue.message == first.message for issue in issues):
        fact = f"In {sides}: {first.message}"
    elif len(issues) > 1:
        fact += f" The same goes for {named_slots(issue.slot for issue in issues[1:])}."
    options = _options(issues)
    if first.type is IssueType.COLLISION_CROSS_BRANCH:  # to map a label by its tokens fits the mapping to the test set
        options.sort(key=_overrides)
    answers = join_options(options, fixes)
    has_mapping = any(isinstance(answer.action, Change) and _maps(answer.action) for answer in answers)
    if has_mapping:  # then there is no need to say that the user may choose
        answers = [answer for answer in answers if answer.action or first.type is IssueType.GOLD_MISMATCH]
    subject = "frozen gold" if first.is_about_counts else first.slot.label
    return _question(subject, f"{fact} {_ASKED.get(first.type, 'How should it be scored?')}", answers, issues)


def _maps(change: Change) -> bool:
    return any(target not in (None, OUTSIDE) for _, target in change.targets)


def optional_questions(
    models: Sequence[ModelProjection], blocking: Sequence[Issue], fixes: FixBuilder
) -> list[Question]:
    """The weightiest first. A label that a blocking issue is about has its question already."""
    blocked = {issue.slot for issue in blocking}
    covers = [cover for model in models for cover in dropped_covers(model) if slot_of(cover.placement) not in blocked]
    questions = [*_about_dropped_labels(covers, fixes), *_about_splits(fixes)]
    for model in models:
        for placement, lost in uncredited(model):
            if slot_of(placement) in blocked:
                continue
            tokens = sum(lost.values())
            text = (
                f"{model.name} uses {placement.label} for {joined(lost)} too, and gets no hit for "
                f"{plural(tokens, 'token')} there. Should those count?"
            )
            answers = join_options([fixes.credit(placement)], fixes)
            questions.append(Question(f"credit {placement.label}", text, answers, tokens=tokens))
    return sorted(questions, key=lambda question: (-question.tokens, question.subject))


def _about_dropped_labels(covers: Sequence[DroppedOverlap], fixes: FixBuilder) -> Iterator[Question]:
    alike: dict[tuple[str, str], list[DroppedOverlap]] = defaultdict(list)
    for cover in covers:
        alike[cover.placement.label, cover.entity].append(cover)
    for (label, entity), group in alike.items():
        shares = ", ".join(f"{cover.share} in {cover.placement.model}" for cover in group)
        text = f"{label} is dropped by its scheme, but covers much of the gold's {group[0].gold_name}: {shares}."
        placements = [cover.placement for cover in group]
        if any(fixes.mostly_on(placement) == entity for placement in placements):  # then it is offered to all alike
            options = [fixes.map_to(placement, entity, placement.scope) for placement in placements]
        else:
            text += " Most of its tokens lie elsewhere."
            options = [fixes.map_by_hand(placements[0], fixes.shared_scope(placements[0]))]
        tokens = sum(cover.tokens for cover in group)
        yield Question(label, f"{text} Should it count?", join_options(options, fixes), tokens=tokens)


def _about_splits(fixes: FixBuilder) -> Iterator[Question]:
    for name, children in splittable(fixes.projection).items():
        text = f"{joined(children)} count as one, {name}, so a model that confuses them still gets its hits."
        answer = Answer(f"Score the kinds of {name} apart.", Change(split=(name,)))
        tokens = sum(gold.tokens for gold in fixes.projection.gold.values() if gold.surface == name)
        yield Question(f"split {name}", f"{text} Split it?", [answer], tokens=tokens)
