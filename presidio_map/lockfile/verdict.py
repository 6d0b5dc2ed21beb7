"""What `analyze`, `issues` and `resolve` have to show, whatever the format."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from presidio_map._util.caller import option
from presidio_map._util.phrases import plural
from presidio_map.core.issues.issue import Issue, Severity
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement
from presidio_map.core.questions.ask import open_questions, questions_about
from presidio_map.core.questions.question import Question
from presidio_map.lockfile.store import Lockfile


class FailOn(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    INFO = "info"
    NEVER = "never"


@dataclass(frozen=True)
class Verdict:
    """With no `models`, it is about all of them. `drift` holds the reasons why `--locked` fails."""

    mapping: LabelMapping
    lockfile: Lockfile
    fail_on: FailOn = FailOn.WARNING
    models: Sequence[str] = ()
    drift: Sequence[str] = ()

    def __post_init__(self) -> None:
        for name in self.models:
            self.mapping.model(name)  # refuses a misspelt name

    @property
    def lockfile_path(self) -> str:
        """The lockfile as commands should name it."""
        return self.lockfile.path.as_posix()

    @cached_property
    def issues(self) -> list[Issue]:
        return self.mapping.issues_of(*self.models)

    @cached_property
    def questions(self) -> list[Question]:
        """The open decisions: those that block, the weightiest first, and then the optional ones."""
        return open_questions(self.mapping, *self.models)

    def questions_about(self, issues: Sequence[Issue]) -> list[Question]:
        """The decisions that settle just these blocking issues."""
        return questions_about(issues, self.mapping)

    @property
    def blocking(self) -> list[Issue]:
        return self.mapping.blocking(*self.models)

    @property
    def failed(self) -> str | None:
        """Why the command exits 1, if it does."""
        reasons = [f"{option('locked', True)}: {reason}" for reason in self.drift]
        failing = [issue for issue in self.issues if self.fails_on(issue)]
        if failing:
            reasons.append(f"{tally(failing)} open")
        return "; ".join(reasons) or None

    def fails_on(self, issue: Issue) -> bool:
        return self.fail_on is not FailOn.NEVER and issue.severity.rank <= Severity(self.fail_on).rank

    def placements(self) -> Iterator[Placement]:
        if self.mapping.projection is None:
            return
        for placement in self.mapping.projection.placements():
            if not self.models or placement.model in (None, *self.models):
                yield placement


def tally(issues: Sequence[Issue]) -> str:
    """Such as "1 error and 2 warnings"."""
    nouns = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.INFO: "note"}
    counts = Counter(issue.severity for issue in issues)
    return " and ".join(plural(counts[severity], noun) for severity, noun in nouns.items() if counts[severity])
