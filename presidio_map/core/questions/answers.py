"""Joins the options that several issues offer into the answers of one question."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.model import BOTH
from presidio_map.core.issues.fixes import FixBuilder
from presidio_map.core.issues.model import Option
from presidio_map.core.issues.phrases import LABELS, joined, named_slots
from presidio_map.core.lock import Slot
from presidio_map.core.questions.model import Answer
from presidio_map.core.snapshot import slot_of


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
