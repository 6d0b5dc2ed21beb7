"""What `analyze` has locked: the depth, each label's identity and the counts. Labels here are untagged."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from presidio_map.core.identify.model import DEFAULT_THRESHOLD, Identity

Pairs = Mapping[tuple[str, str], int]  # (gold, predicted) -> tokens


class Slot(NamedTuple):
    """One label on one side. `model` is None for the locked gold."""

    model: str | None
    is_gold: bool
    label: str

    def __str__(self) -> str:
        side = "the gold" if self.model is None else f"the gold of {self.model}" if self.is_gold else self.model
        return f"{self.label} in {side}"


class DepthFrom(StrEnum):
    VOTE = "vote"
    PROVISIONAL = "provisional"
    CHOICE = "choice"


@dataclass(frozen=True)
class Vocabulary:
    """One side's labels, each pinned to what it was identified as before any override."""

    labels: Mapping[str, Identity] = field(default_factory=dict)
    scheme: str | None = None
    named: bool = False  # the user chose the scheme, or chose to have none


@dataclass(frozen=True)
class Source:
    """Where counts came from: a path from the lockfile's folder, or None, and the options that it was read with."""

    path: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Gold:
    path: str | None
    vocabulary: Vocabulary
    counts: Mapping[str, int]


@dataclass(frozen=True)
class Model:
    """`later_gold` holds the labels of this file's gold that the locked gold lacks.

    `inherited` names those that an override for both sides already mapped when the file came, and their targets.
    Nobody decided that about the gold, so it doesn't let the file move the surface.
    """

    name: str
    source: Source
    vocabulary: Vocabulary
    pairs: Pairs
    later_gold: Vocabulary = field(default_factory=Vocabulary)
    inherited: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def gold_counts(self) -> dict[str, int]:
        return totals(self.pairs, 0)

    @cached_property
    def predicted_counts(self) -> dict[str, int]:
        return totals(self.pairs, 1)


@dataclass(frozen=True)
class Lock:
    depth: int
    depth_from: DepthFrom
    taxonomy_version: str
    gold: Gold
    models: Mapping[str, Model]
    threshold: float = DEFAULT_THRESHOLD

    def pins(self) -> Iterator[tuple[Slot, Identity]]:
        columns: list[tuple[str | None, bool, Vocabulary]] = [(None, True, self.gold.vocabulary)]
        for name, model in self.models.items():
            columns += [(name, True, model.later_gold), (name, False, model.vocabulary)]
        for owner, is_gold, vocabulary in columns:
            yield from ((Slot(owner, is_gold, label), pin) for label, pin in vocabulary.labels.items())

    def labels(self) -> Iterator[str]:
        return (slot.label for slot, _ in self.pins())


def totals(pairs: Pairs, side: int) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for pair, tokens in pairs.items():
        counts[pair[side]] += tokens
    return dict(sorted(counts.items()))
