"""What `analyze` has locked: the depth, each label's identity and the counts. Labels here are untagged."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from presidio_map._util.digests import text_digest
from presidio_map.core.counts import Contests, Counts, Pairs, nested_totals, totals
from presidio_map.core.identify.identity import DEFAULT_THRESHOLD, Identity


class Slot(NamedTuple):
    """One label on one side. `model` is None for the locked gold."""

    model: str | None
    is_gold: bool
    label: str

    def __str__(self) -> str:
        if self.model is None:
            return f"{self.label} in the gold"
        if self.is_gold:
            return f"{self.label} in the gold of {self.model}"
        return f"{self.label} in {self.model}"


class DepthFrom(StrEnum):
    VOTE = "vote"
    PROVISIONAL = "provisional"
    CHOICE = "choice"


@dataclass(frozen=True)
class Vocabulary:
    """One side's labels, each pinned to its identity before any override."""

    labels: Mapping[str, Identity] = field(default_factory=dict)
    scheme: str | None = None
    named: bool = False  # the user chose the scheme, or chose to have none


@dataclass(frozen=True)
class Source:
    """Where counts came from: a path from the lockfile's folder, or None, and the options for reading that file.

    `detector` is what `run` recorded about the detector that made the file. It is empty for any other file.
    """

    path: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    detector: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class GoldDigest:
    """Digests of a file's gold.

    Attributes:
        spans: Of where each span is, what it covers and its label.
        span_fields: Of the spans' own fields, such as `entity_id`. None if they have none.
        fields: Of each field or column that scores can be sliced by, under its `field_key`. Some may be the model's.
    """

    spans: str
    span_fields: str | None
    fields: Mapping[str, str]

    def changed_fields(self, other: GoldDigest, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.fields.get(field_key(name)) != other.fields.get(field_key(name))]


@dataclass(frozen=True)
class Digests:
    """Of a results file. `form` is one of FORMS, and only digests of one form can be compared."""

    form: str
    gold: GoldDigest
    predictions: str

    def agrees_with(self, other: Digests, fields: Iterable[str]) -> bool:
        """Of the documents' fields only those named count, since a new run has new times for the same findings."""
        is_same_gold = replace(self.gold, fields={}) == replace(other.gold, fields={})
        is_same_run = (self.form, self.predictions) == (other.form, other.predictions)
        return is_same_gold and is_same_run and not self.gold.changed_fields(other.gold, fields)


SPANS, SENTENCES, ROWS = FORMS = ("spans", "sentences", "rows")


def field_key(name: str) -> str:
    """In a damaged file a field's name can be personal text, so the name isn't kept. A gate may spell it any way."""
    return text_digest("".join(filter(str.isalnum, name.lower())))[:8]


class GoldCounts(NamedTuple):
    """`first` has each token once, under its longest span's label. `nested` has the tokens of the other labels.

    `nested` is None for a token table, and for the counts of a version 1 lockfile. `digests` are by form. A table of
    counts has none, and nor has a lockfile before version 3.
    """

    first: Mapping[str, int]
    nested: Mapping[str, int] | None
    digests: Mapping[str, GoldDigest]


@dataclass(frozen=True)
class Gold:
    """The locked gold. `counts`, `nested` and `digests` are the parts of `GoldCounts`."""

    path: str | None
    vocabulary: Vocabulary
    counts: Mapping[str, int]
    nested: Mapping[str, int] | None = None
    digests: Mapping[str, GoldDigest] = field(default_factory=dict)

    @property
    def all_counts(self) -> GoldCounts:
        return GoldCounts(self.counts, self.nested, self.digests)

    @cached_property
    def tokens(self) -> dict[str, int]:
        """All the tokens under each label, whether or not another span lies over them."""
        return _added(self.counts, self.nested)


@dataclass(frozen=True)
class Model:
    """`later_gold` holds the labels of this file's gold that the locked gold lacks.

    `inherited` names those that an override for both sides already mapped when the file came, and their targets.
    Nobody decided that about the gold, so the file may not move the surface.

    `pairs` and `contests` are the two parts of `Counts`. To score them, settle them under a mapping first.
    """

    name: str
    source: Source
    vocabulary: Vocabulary
    pairs: Pairs
    later_gold: Vocabulary = field(default_factory=Vocabulary)
    inherited: Mapping[str, str] = field(default_factory=dict)
    contests: Contests | None = None
    digests: Digests | None = None

    @property
    def counts(self) -> Counts:
        return Counts(self.pairs, self.contests)

    @cached_property
    def gold_counts(self) -> dict[str, int]:
        return totals(self.pairs, 0)

    @cached_property
    def predicted_counts(self) -> dict[str, int]:
        return totals(self.pairs, 1)

    @cached_property
    def all_gold_counts(self) -> GoldCounts:
        nested = None if self.contests is None else nested_totals(self.contests, 0)
        digests = {self.digests.form: self.digests.gold} if self.digests else {}
        return GoldCounts(self.gold_counts, nested, digests)

    @cached_property
    def gold_tokens(self) -> dict[str, int]:
        """All the tokens under each gold label, whether or not another span lies over them."""
        return _added(self.gold_counts, self.all_gold_counts.nested)

    @cached_property
    def predicted_tokens(self) -> dict[str, int]:
        """All the tokens that each predicted label touches."""
        return _added(self.predicted_counts, nested_totals(self.contests or {}, 1))


@dataclass(frozen=True)
class Lock:
    depth: int
    depth_from: DepthFrom
    taxonomy_version: str
    gold: Gold
    models: Mapping[str, Model]
    threshold: float = DEFAULT_THRESHOLD

    @property
    def has_digests(self) -> bool:
        return bool(self.gold.digests) or any(model.digests for model in self.models.values())

    def pins(self) -> Iterator[tuple[Slot, Identity]]:
        sides: list[tuple[str | None, bool, Vocabulary]] = [(None, True, self.gold.vocabulary)]
        for name, model in self.models.items():
            sides += [(name, True, model.later_gold), (name, False, model.vocabulary)]
        for owner, is_gold, vocabulary in sides:
            for label, pin in vocabulary.labels.items():
                yield Slot(owner, is_gold, label), pin

    def labels(self) -> Iterator[str]:
        return (slot.label for slot, _ in self.pins())


def gold_gaps(one: GoldCounts, other: GoldCounts) -> dict[str, int]:
    """By how many tokens two golds differ, for each label at which they do. `O` is among the labels.

    Nested spans are compared only if both have recorded them, so a version 1 lockfile's gold equals its own file's.
    """
    compared = [(one.first, other.first)]
    if one.nested is not None and other.nested is not None:
        compared.append((one.nested, other.nested))
    gaps: Counter[str] = Counter()
    for left, right in compared:
        for label in {*left, *right}:
            gaps[label] += abs(left.get(label, 0) - right.get(label, 0))
    return {label: gap for label, gap in sorted(gaps.items()) if gap}


def _added(counts: Mapping[str, int], more: Mapping[str, int] | None) -> dict[str, int]:
    more = more or {}
    return {label: tokens + more.get(label, 0) for label, tokens in counts.items()}
