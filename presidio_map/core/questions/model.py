"""One decision to take, as data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from presidio_map._util.records import Record
from presidio_map.core.decisions.change import Change
from presidio_map.core.effects import Effect
from presidio_map.core.issues.model import Issue, Relock


@dataclass(frozen=True)
class Answer(Record):
    """One option of a question.

    Attributes:
        description: What it does. It names every label that it changes.
        action: The change that takes it, or None if only a person can.
        command: The command that takes it, or None if only a person can.
        effects: For each model, the hits, false alarms and misses that it gains; None if they weren't measured.
        leaves: How many blocking issues it leaves of its question's, or raises anew; None if that wasn't measured.
    """

    description: str
    action: Change | Relock | None = field(default=None, repr=False)
    command: str | None = field(default=None, repr=False)  # filled in by whoever knows the lockfile's path
    effects: Mapping[str, Effect] | None = None
    leaves: int | None = None


@dataclass(frozen=True)
class Question(Record):
    """A decision to take, with the issues that it settles.

    Attributes:
        subject: What it is about, in a few words, such as "LOCATION".
        text: The question, in plain words.
        options: The answers to choose from.
        issues: The blocking issues that it is about. A question with none is optional.
        tokens: How many tokens it bears on.
    """

    subject: str
    text: str
    options: list[Answer] = field(repr=False)
    issues: list[Issue] = field(default_factory=list, repr=False)
    tokens: int = 0

    @property
    def blocks(self) -> bool:
        return bool(self.issues)
