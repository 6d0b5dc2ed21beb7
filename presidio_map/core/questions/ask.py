"""The open questions of a mapping, with what each answer would do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change
from presidio_map.core.effects import Effect, effects_since, totals
from presidio_map.core.issues.fixes import FixBuilder
from presidio_map.core.issues.model import Issue
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.questions.blocking import blocking_questions
from presidio_map.core.questions.model import Answer, Question
from presidio_map.core.questions.optional import optional_questions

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
