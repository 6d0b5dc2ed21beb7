"""An issue and the ways to settle it, as data."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from presidio_map.core.decisions.change import Change


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    INFO = "info"

    @property
    def rank(self) -> int:
        """0 for the gravest."""
        return list(Severity).index(self)


class IssueType(StrEnum):
    UNRESOLVED = "UNRESOLVED"
    SUPPRESSED_GOLD = "SUPPRESSED_GOLD"
    GOLD_MISMATCH = "GOLD_MISMATCH"
    COLLISION_AMBIGUOUS = "COLLISION_AMBIGUOUS"
    COLLISION_CROSS_BRANCH = "COLLISION_CROSS_BRANCH"
    COLLISION_SIBLING = "COLLISION_SIBLING"
    PREDICTION_ONLY = "PREDICTION_ONLY"
    GUESSED = "GUESSED"
    UNMAPPED = "UNMAPPED"
    COLLISION_TRIVIAL = "COLLISION_TRIVIAL"
    DATASET_ONLY = "DATASET_ONLY"


@dataclass(frozen=True)
class Relock:
    """Analyse this model's file again, and lock its gold. `path` is from the lockfile's folder."""

    path: str
    model: str


@dataclass(frozen=True)
class Option:
    """One way to settle an issue. With no `action`, it is something that only a person can do."""

    description: str
    action: Change | Relock | None = field(default=None, repr=False)
    command: str | None = field(default=None, repr=False)  # filled in by whoever knows the lockfile's path


@dataclass(frozen=True)
class Issue:
    """`model` is None for an issue of the locked gold. `is_gold` says which side the labels are on."""

    type: IssueType
    severity: Severity
    model: str | None
    labels: list[str]
    tokens: int
    message: str
    resolution_options: list[Option] = field(default_factory=list, repr=False)
    is_gold: bool = field(default=False, repr=False)
    entity: str | None = field(default=None, repr=False)

    @property
    def blocks(self) -> bool:
        return self.severity is not Severity.INFO
