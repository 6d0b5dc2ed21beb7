"""Every setting that moves a score."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from presidio_map.core.view import Level
from presidio_map.errors import InputError

_WIDEST_BETA = 1000


class Match(StrEnum):
    TOKEN = "token"
    EXACT = "exact"
    OVERLAP = "overlap"


class Kind(StrEnum):
    """Of a mistake."""

    MISS = "miss"
    FALSE_ALARM = "false-alarm"
    CONFUSION = "confusion"


@dataclass(frozen=True)
class Method:
    match: Match = Match.TOKEN
    level: Level = Level.DETAILED
    beta: float = 1.0
    min_overlap: float | None = None
    strict_tags: bool = False
    merge_adjacent: bool = False
    min_score: float | None = None

    def __post_init__(self) -> None:
        if not 0 < self.beta <= _WIDEST_BETA:
            raise InputError(f"--beta can't be {self.beta:g}", "Use a number above 0: 2 weights recall double.")
        if self.min_overlap is not None and not 0 <= self.min_overlap <= 1:
            raise InputError(f"--min-overlap can't be {self.min_overlap:g}", "Use a share from 0 to 1, such as 0.5.")
        if self.min_overlap is not None and self.match is not Match.OVERLAP:
            raise InputError("--min-overlap is a setting of overlap matching", "Add --match overlap.")
        if self.min_score is not None and not abs(self.min_score) < float("inf"):
            raise InputError(f"--min-score can't be {self.min_score:g}", "Use a number, such as 0.5.")
        if self.match is Match.TOKEN and (self.strict_tags or self.merge_adjacent):
            flag = "--strict-tags" if self.strict_tags else "--merge-adjacent"
            raise InputError(f"{flag} is about spans, and tokens are scored", "Add --match exact or --match overlap.")

    @property
    def refinements(self) -> list[str]:
        """The settings beyond match, level and beta that are in force, named as their flags are."""
        numbers = {"min-overlap": self.min_overlap or None, "min-score": self.min_score}
        switches = {"strict-tags": self.strict_tags, "merge-adjacent": self.merge_adjacent}
        given = [f"{flag}:{value:.15g}" for flag, value in numbers.items() if value is not None]
        return given + [flag for flag, is_on in switches.items() if is_on]
