"""The questions that block nothing: a dropped label that covers much gold, a wide label, and a split."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from presidio_map._util.phrases import plural
from presidio_map.core.decisions.change import Change
from presidio_map.core.issues.fixes import FixBuilder
from presidio_map.core.issues.hints import DroppedOverlap, dropped_covers, splittable, uncredited
from presidio_map.core.issues.model import Issue
from presidio_map.core.issues.phrases import joined
from presidio_map.core.projection import ModelProjection
from presidio_map.core.questions.answers import join_options
from presidio_map.core.questions.model import Answer, Question
from presidio_map.core.snapshot import slot_of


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
