"""Groups the blocking issues by the decision that settles them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from presidio_map.core.decisions.change import Change
from presidio_map.core.issues.fixes import FixBuilder
from presidio_map.core.issues.model import Issue, IssueType, Option
from presidio_map.core.issues.phrases import joined, named_slots
from presidio_map.core.lock import Slot
from presidio_map.core.placement import Placement, Status
from presidio_map.core.questions.answers import join_options
from presidio_map.core.questions.model import Answer, Question
from presidio_map.core.snapshot import slot_of
from presidio_map.core.tags import OUTSIDE
from presidio_map.taxonomy.model import fold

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
