"""The sums that every figure is a function of.

The bootstrap fills these same classes with arrays, one element for each sample. So the functions here use arithmetic
alone, and never branch on a value.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

ENTITY, LABEL, DOCUMENT = "entity", "label", "document"

# What a row of sums is about: a field and one of its values, such as `(LABEL, "PER")` or `("language", "de")`.
Part = tuple[str, str]
ALL: Part = ("", "all")
# Fields of our own, whose parts are no slices: the direct identifiers by label, and by variant the spans that it
# changed, as they fare in it and in their originals.
DIRECT, CHANGED, UNCHANGED = OWN_FIELDS = ("\0direct", "\0changed", "\0unchanged")
DETECTION: Part = ("", "detection")  # tokens, whatever their entity


class Tally(NamedTuple):
    """One entity's tokens or spans. `found` and `correct` differ only where spans match by overlap."""

    gold: int = 0
    found: int = 0
    predicted: int = 0
    correct: int = 0


class Masking(NamedTuple):
    """What a model's masks hide. A label fills the first five fields alone, and only `ALL` the last four."""

    hidden: int = 0  # gold spans
    partly_hidden: int = 0
    missed: int = 0
    values: int = 0
    protected: int = 0
    characters: int = 0  # of the whole text
    gold_characters: int = 0
    masked_characters: int = 0
    masked_gold_characters: int = 0
    documents: int = 0
    leaking_documents: int = 0
    clean_documents: int = 0
    flagged_documents: int = 0

    @property
    def spans(self) -> int:
        return self.hidden + self.partly_hidden + self.missed

    @property
    def character_tally(self) -> Tally:
        both = self.masked_gold_characters
        return Tally(gold=self.gold_characters, found=both, predicted=self.masked_characters, correct=both)


class Bounds(NamedTuple):
    """What the sums prove of new documents. They need the sums of each document, so the table works them out."""

    hidden_share: float | None = None
    protected_share: float | None = None
    leaking: float | None = None


@dataclass(frozen=True)
class Sums:
    """All that was added up for a model, or for a part of its data. Each group of figures reads its own fields.

    Attributes:
        beta: The weight of recall in F.
        matches: The tokens or spans of all entities together.
        entities: The same for each entity.
        surface: The same for those of the surface alone, in its order.
        detection: Tokens, with every prediction taken for a hit on any gold, whatever its label.
        ignored: Predicted tokens whose label the mapping drops.
        masking: What the predictions hide, if they are taken for masks.
        seconds: The time that the detector took on each document, shortest first.
        timed_characters: The length of those documents.
        bounds: What `masking` proves.
    """

    beta: float = 1.0
    matches: Tally = field(default_factory=Tally)
    entities: Mapping[str, Tally] = field(default_factory=dict)
    surface: Sequence[Tally] = ()
    detection: Tally = field(default_factory=Tally)
    ignored: int = 0
    masking: Masking = field(default_factory=Masking)
    seconds: Sequence[float] = ()
    timed_characters: int = 0
    bounds: Bounds = field(default_factory=Bounds)


class Quotient(NamedTuple):
    """A division that is still to be done. With a zero denominator, the figure doesn't exist."""

    numerator: float
    denominator: float


def ratio(numerator: float, denominator: float) -> float | None:
    return numerator / denominator if denominator else None


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*(sum(column) for column in zip(*tallies, strict=True)))


def precision(tally: Tally) -> Quotient:
    return Quotient(tally.correct, tally.predicted)


def recall(tally: Tally) -> Quotient:
    return Quotient(tally.found, tally.gold)


def f_score(tally: Tally, beta: float) -> Quotient:
    """F is 0 where nothing was found, and doesn't exist where there is neither gold nor a prediction."""
    gold, found, predicted, correct = tally
    numerator = (1 + beta**2) * found * correct
    denominator = beta**2 * gold * correct + predicted * found
    has_no_hit = (denominator == 0) & (gold + predicted > 0)
    return Quotient(numerator, denominator + has_no_hit)


def mean(quotients: Iterable[Quotient]) -> Quotient:
    """Of those that exist. One that doesn't has a numerator of 0, and so adds nothing."""
    summed = 0.0
    existing = 0
    for numerator, denominator in quotients:
        summed += numerator / (denominator + (denominator == 0))
        existing += denominator != 0
    return Quotient(summed, existing)


def percentile(ordered: Sequence[float], share: float) -> float:
    """Interpolated between the two nearest values: of [1, 2, 4], the share 0.75 gives 3."""
    place = share * (len(ordered) - 1)
    below = int(place)
    above = min(below + 1, len(ordered) - 1)
    return ordered[below] + (place - below) * (ordered[above] - ordered[below])
