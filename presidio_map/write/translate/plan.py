"""What each label of one column becomes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from presidio_map.core.decisions.recorded import BOTH, CheckedDecisions, Decisions, Scope
from presidio_map.core.identify.identity import Tier
from presidio_map.core.identify.pins import LabelIdentifier
from presidio_map.core.lookup import LabelAnswer, Translator, look_up
from presidio_map.core.tags import OUTSIDE, UNNAMED, Role, Tagged, readings
from presidio_map.core.view import Level
from presidio_map.taxonomy.hierarchy import Crosswalk, Taxonomy


@dataclass(frozen=True)
class Plan:
    """`cells` has each spelling with its tag taken off. `targets` takes each untagged label to its new one, or `O`.

    `unmatched` has the labels with no entity or no place, each with the reason. Their target is `O`.
    """

    cells: Mapping[str, Tagged]
    targets: Mapping[str, str]
    unmatched: Mapping[str, str]
    guessed: Sequence[str]
    scheme: str | None

    def target(self, cell: str) -> str:
        return self.targets[self.cells[cell].label]

    def spelled(self, cell: str) -> str:
        """The new label under the cell's own tag. `O` stays as the file spells it."""
        tagged = self.cells[cell]
        return cell if tagged.label == OUTSIDE else tagged.spell(self.target(cell))

    def may_follow(self, cell: str) -> bool:
        """Whether the cell goes on with a span of its label that stands before it."""
        return self.cells[cell].role not in (Role.BEGIN, Role.SINGLE)

    def may_precede(self, cell: str) -> bool:
        """Whether the cell leaves its span open."""
        return self.cells[cell].role not in (Role.END, Role.SINGLE)

    @cached_property
    def merges_labels(self) -> bool:
        kept = [target for target in self.targets.values() if target != OUTSIDE]
        return len(set(kept)) < len(kept)

    @cached_property
    def marks_ends_only(self) -> bool:
        """As IOE does, where a span is parted from the next by an `E` and never by a `B`."""
        roles = {tagged.role for tagged in self.cells.values()}
        return Role.END in roles and Role.BEGIN not in roles

    def opening(self, cell: str) -> str | None:
        """The new cell with a tag that starts a span. None if the cell has no tag to change."""
        tagged = self.cells[cell]
        if tagged.role is Role.END:
            return self._retagged(cell, "U" if tagged.letter.upper() == "L" else "S")
        return self._retagged(cell, "B")

    def closing(self, cell: str) -> str | None:
        """The new cell with a tag that ends a span. None if the cell has no tag to change."""
        return self._retagged(cell, "E")

    def _retagged(self, cell: str, letter: str) -> str | None:
        tagged = self.cells[cell]
        if not tagged.letter:
            return None
        in_own_case = letter if tagged.letter.isupper() else letter.lower()
        return replace(tagged, letter=in_own_case).spell(self.target(cell))


@dataclass
class Joins:
    """Counts the places where two spans meet whose labels have become one."""

    retagged: int = 0
    merged: int = 0  # there was no tag to keep them apart


def make_plan(
    cells: Sequence[str],
    taxonomy: Taxonomy,
    decisions: Decisions,
    scope: Scope,
    scheme: str | None,
    into: Crosswalk | None,
    level: Level,
) -> Plan:
    found = look_up(cells, _as_for_both(decisions, scope, taxonomy), LabelIdentifier(taxonomy), scheme, into)
    translator = Translator(taxonomy, into, found.scheme) if into else None
    answers = {answer.untagged: _at_level(answer, level, taxonomy, translator) for answer in found.answers}
    targets = {label: (answer.into if into else answer.entity) or OUTSIDE for label, answer in answers.items()}
    return Plan(
        cells={answer.label: _tagged(answer) for answer in found.answers},
        targets=targets,
        unmatched={label: _why_unmatched(answer) for label, answer in answers.items() if _is_lost(answer)},
        guessed=[label for label, answer in answers.items() if answer.tier.is_guess and targets[label] != OUTSIDE],
        scheme=found.scheme,
    )


def _as_for_both(decisions: Decisions, scope: Scope, taxonomy: Taxonomy) -> Decisions:
    """The overrides that hold in one scope, as if they were for both sides, which are those that a lookup heeds."""
    rules = CheckedDecisions(decisions, taxonomy)
    holding = (each for each in decisions.overrides if rules.override(each.label, scope) == each)
    return replace(decisions, overrides=tuple(replace(each, scope=BOTH) for each in holding))


def _at_level(answer: LabelAnswer, level: Level, taxonomy: Taxonomy, translator: Translator | None) -> LabelAnswer:
    """A special category that has no place in the scheme doesn't gain one by being lifted."""
    path = answer.path[: level.depth]
    if path == answer.path:
        return answer
    lifted = taxonomy.entities[path[-1]]
    is_barred = bool(answer.into_reason) and taxonomy.entities[answer.path[-1]].article9
    if translator is None or is_barred:
        return replace(answer, entity=lifted.name)
    place = translator.place(answer.untagged, lifted)
    return replace(answer, entity=lifted.name, into=place.label, into_reason=place.reason)


def _tagged(answer: LabelAnswer) -> Tagged:
    spelling = answer.label.strip()
    if answer.untagged == UNNAMED and len(spelling) == 1:  # a column of bare tags
        return Tagged(UNNAMED, spelling)
    fitting = (reading for reading in readings(spelling) if reading.label == answer.untagged)
    return next(fitting, Tagged(answer.untagged))


def _is_lost(answer: LabelAnswer) -> bool:
    """Only the user may say that a label marks nothing. A crosswalk's word for it is not enough."""
    is_told = answer.is_outside or answer.tier is Tier.OVERRIDE
    return answer.is_unmatched or (answer.entity is None and not is_told)


def _why_unmatched(answer: LabelAnswer) -> str:
    if answer.into_reason:
        return answer.into_reason
    if answer.tier is Tier.SCHEME:
        return f"its scheme gives it no entity ({answer.reason})"
    if answer.suggestions:
        return f"no entity is known for it; the nearest are {', '.join(answer.suggestions)}"
    return answer.reason or "no entity is known for it"
