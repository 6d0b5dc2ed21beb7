"""An issue and the ways to settle it, as data."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from presidio_map._util.records import Record
from presidio_map.core.decisions.change import Change
from presidio_map.core.lock import Slot
from presidio_map.errors import PresidioMapError


class Severity(StrEnum):
    """How grave an issue is. An error or a warning blocks the scores and exports; info is only a note."""

    ERROR = "error"
    WARNING = "warning"
    INFO = "info"

    @property
    def rank(self) -> int:
        """0 for the gravest."""
        return _RANKS[self]


_RANKS = {severity: rank for rank, severity in enumerate(Severity)}


class IssueType(StrEnum):
    """What kind of issue it is. docs/mapping.md describes each."""

    # A new type is a line below, and a rule in rules.py.

    caption: str  # heads the notes of this type
    is_routine: bool  # whether those notes are only counted, unless the user asks for all

    def __new__(cls, value: str, caption: str = "", is_routine: bool = False) -> IssueType:
        member = str.__new__(cls, value)
        member._value_ = value
        member.caption = caption
        member.is_routine = is_routine
        return member

    UNRESOLVED = "UNRESOLVED", "matches no entity"
    SUPPRESSED_GOLD = "SUPPRESSED_GOLD", "gold that is dropped"
    GOLD_MISMATCH = "GOLD_MISMATCH", "gold with other counts than the locked gold"
    COLLISION_AMBIGUOUS = "COLLISION_AMBIGUOUS", "could be several entities"
    COLLISION_CROSS_BRANCH = "COLLISION_CROSS_BRANCH", "mostly on gold of another branch; accepted", True
    COLLISION_SIBLING = "COLLISION_SIBLING", "mostly on other gold of the same branch; accepted", True
    PREDICTION_ONLY = "PREDICTION_ONLY", "not in the gold; dropped or accepted", True
    GUESSED = "GUESSED", "identified by a guess, so worth a look"
    UNMAPPED = "UNMAPPED", "dropped by the model's scheme", True
    COLLISION_TRIVIAL = "COLLISION_TRIVIAL", "scored under another name than its entity's", True
    DATASET_ONLY = "DATASET_ONLY", "never predicted, so always missed", True


@dataclass(frozen=True)
class Relock:
    """Analyse this model's file again, and lock its gold. `path` is from the lockfile's folder."""

    path: str
    model: str


@dataclass(frozen=True)
class Option(Record):
    """One way to settle an issue.

    Attributes:
        description: What it does, and what that does to the scores.
        action: The change that takes it, or None if only a person can.
        command: The command that takes it, or None if only a person can.
    """

    description: str
    action: Change | Relock | None = field(default=None, repr=False)
    command: str | None = field(default=None, repr=False)  # filled in by whoever knows the lockfile's path
    # The sentence with `{labels}` for its subject, and the labels that it decides. Options that differ only in their
    # labels are one option of a question.
    wording: str = field(default="", repr=False, compare=False)
    slots: tuple[Slot, ...] = field(default=(), repr=False, compare=False)


@dataclass(frozen=True)
class Issue(Record):
    """Something about a label that blocks the scores, or is worth knowing beside them.

    Attributes:
        type: Its kind, such as UNRESOLVED.
        severity: An error or a warning blocks; info is a note.
        model: The model whose file has it, or None for the locked gold.
        labels: The labels that it is about.
        tokens: How many tokens it bears on.
        message: What is wrong, in a sentence.
        resolution_options: The ways to settle it.
        is_gold: Whether the labels are the gold's.
        entity: What the label was identified as.
        to_broaden: The entity whose broadening would settle it, if there is one.
        is_automatic: Whether the automatic decisions settle it.
    """

    type: IssueType
    severity: Severity
    model: str | None
    labels: list[str]
    tokens: int
    message: str
    resolution_options: list[Option] = field(default_factory=list, repr=False)
    is_gold: bool = field(default=False, repr=False)
    entity: str | None = field(default=None, repr=False)
    to_broaden: str | None = field(default=None, repr=False)
    is_automatic: bool = field(default=False, repr=False)

    @property
    def blocks(self) -> bool:
        return self.severity is not Severity.INFO

    @property
    def can_be_accepted(self) -> bool:
        actions = (option.action for option in self.resolution_options)
        return any(isinstance(action, Change) and action.accept for action in actions)

    @property
    def is_about_counts(self) -> bool:
        """Whether it is about a file's gold as a whole, and not about what one label means."""
        return self.type is IssueType.GOLD_MISMATCH and self.entity is None

    @property
    def slot(self) -> Slot:
        """Its first label, on its side. An issue of the counts may have no label."""
        label = self.labels[0] if self.labels else self.entity or "counts"
        return Slot(self.model, self.is_gold, label)


class IncompleteMapping(PresidioMapError):
    """A result was asked for while issues that would distort it are open: exit code 1 on the command line.

    Attributes:
        issues: The issues to settle first.
    """

    def __init__(self, issues: Sequence[Issue]) -> None:
        super().__init__(issues)
        self.issues = list(issues)

    def __str__(self) -> str:
        lines = (f"  {issue.type.value} ({issue.model or 'gold'}): {issue.message}" for issue in self.issues)
        return "\n".join(["the mapping has open issues to settle first:", *lines])


LABELS = "{labels}"  # stands for the labels in an option's wording


def joined(names: Iterable[str], joint: str = "and") -> str:
    """Such as "A, B and C"."""
    *first, last = list(dict.fromkeys(names)) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def named_slots(slots: Iterable[Slot]) -> str:
    """Such as "PERSON (the gold, spacy) and PER (bert)"."""
    sides: dict[str, list[str]] = defaultdict(list)
    for slot in slots:
        side = "the gold" if slot.is_gold or slot.model is None else slot.model
        if side not in sides[slot.label]:
            sides[slot.label].append(side)
    return joined(f"{label} ({', '.join(names)})" for label, names in sides.items())
