"""The user's decisions, spelled as they were typed, and how a label finds the ones that apply to it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from presidio_map._util.caller import job
from presidio_map.core.identify.tiers import nearest
from presidio_map.core.setups import Setup
from presidio_map.core.surface import BRANCH_DEPTH
from presidio_map.core.tags import OUTSIDE, is_outside, readings
from presidio_map.errors import InputError
from presidio_map.taxonomy.hierarchy import Entity, Taxonomy, fold

GOLD_TYPES_ONLY = "gold_types_only"


@dataclass(frozen=True)
class Scope:
    """Whose labels a decision is about: the gold's, one model's or, with neither, everyone's."""

    gold: bool = False
    model: str | None = None

    def __str__(self) -> str:
        if self.gold:
            return "the gold"
        return self.model or "both sides"


BOTH = Scope()
GOLD = Scope(gold=True)


@dataclass(frozen=True)
class Override:
    """`target` is an entity, an alias, `O` or None."""

    label: str
    target: str | None
    scope: Scope = BOTH
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Acceptance:
    label: str
    reason: str
    model: str | None = None
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Credit:
    """A predicted label that counts for every entity that its scheme means by it."""

    label: str
    model: str | None = None


@dataclass(frozen=True)
class Automatic:
    """Why a decision was taken automatically. `subject` is a broadened branch, or GOLD_TYPES_ONLY."""

    subject: str
    reason: str


@dataclass(frozen=True)
class Decisions:
    overrides: tuple[Override, ...] = ()
    broaden: tuple[str, ...] = ()
    gold_types_only: bool = False
    accepted: tuple[Acceptance, ...] = ()
    extend: tuple[str, ...] = ()
    split: tuple[str, ...] = ()
    credit: tuple[Credit, ...] = ()
    freeze_gold: bool = False
    automatic: tuple[Automatic, ...] = ()
    setups: tuple[Setup, ...] = ()

    def automatic_reason(self, subject: str) -> str | None:
        """Why this branch was broadened, or GOLD_TYPES_ONLY turned on, unless a person did it."""
        return next((entry.reason for entry in self.automatic if entry.subject == subject), None)


def find_entity(name: str, taxonomy: Taxonomy, line: int | None = None) -> Entity:
    entity = taxonomy.find(name)
    if entity:
        return entity

    fix = f"{job('taxonomy')} lists the entities."
    close = nearest(name, taxonomy)
    if close:
        fix = f"Did you mean {' or '.join(close)}? {fix}"
    raise InputError(f"`{name}` is not an entity or an alias", fix, line=line)


def find_branch(name: str, taxonomy: Taxonomy, line: int | None = None) -> str:
    entity = find_entity(name, taxonomy, line)
    if entity.depth > BRANCH_DEPTH:
        raise InputError(f"`{name}` is not a branch", f"Broaden {entity.branch}, which holds it.", line=line)
    if entity.depth < BRANCH_DEPTH:
        raise InputError(f"`{name}` is not a branch", "Name a branch, such as LOCATION.", line=line)
    return entity.name


def find_splittable(name: str, taxonomy: Taxonomy, line: int | None = None) -> Entity:
    entity = find_entity(name, taxonomy, line)
    if entity.depth < BRANCH_DEPTH:
        raise InputError(f"`{name}` is always split into its branches", "Name an entity, such as FINANCIAL.", line=line)
    if not taxonomy.children(entity.name):
        fix = f"To score it apart from its siblings, split {entity.path[-2]}." if entity.depth > BRANCH_DEPTH else ""
        raise InputError(f"`{name}` has no children to score apart", fix, line=line)
    return entity


class CheckedDecisions:
    """Decisions checked against a taxonomy and indexed by label. `labels` are those that the files have."""

    def __init__(self, decisions: Decisions, taxonomy: Taxonomy, labels: Iterable[str] = ()) -> None:
        self.taxonomy = taxonomy
        self._labels = {fold(label) for label in labels}
        self._keys: dict[str, str] = {}
        self.broadened = frozenset(find_branch(name, taxonomy) for name in decisions.broaden)
        self.split = self._split(decisions.split)
        self.gold_types_only = decisions.gold_types_only
        self.freeze_gold = decisions.freeze_gold
        self._accepted = {(self.key(entry.label), entry.model): entry for entry in decisions.accepted}
        self._credited = {(self.key(entry.label), entry.model) for entry in decisions.credit}
        self._overrides: dict[tuple[str, Scope], Override] = {}
        for override in decisions.overrides:
            self._add(override)

    def _split(self, names: Iterable[str]) -> frozenset[str]:
        """An entity's children are scored apart only if its ancestors' are. A broadened branch stays whole."""
        split: set[str] = set()
        for name in names:
            entity = find_splittable(name, self.taxonomy)
            if entity.branch not in self.broadened:
                split.update(entity.path[1:])
        return frozenset(split)

    def _add(self, override: Override) -> None:
        first = self._overrides.setdefault((self.key(override.label), override.scope), override)
        if self.target(first) != self.target(override):
            where = f" on line {first.line}" if first.line else ""
            cause = f"`{override.label}` has two targets: `{first.label}`{where} is the same label"
            raise InputError(cause, "Keep one of them.", line=override.line)

    def key(self, spelling: str) -> str:
        """What a label is known by, however a decision spells it: `b-misc` and `MISC` are one."""
        if spelling not in self._keys:
            self._keys[spelling] = self._read_key(spelling.strip())
        return self._keys[spelling]

    def _read_key(self, spelling: str) -> str:
        whole = fold(spelling)
        if whole in self._labels:
            return whole
        for reading in readings(spelling):
            bare = fold(reading.label)
            is_bio = reading.letter.upper() in "BI" and not reading.behind
            is_in_a_file = bare in self._labels
            looks_tagged = reading.joint == "-" and not self.taxonomy.find(spelling)
            if is_bio and (is_in_a_file or looks_tagged):
                return bare
            if is_in_a_file and looks_tagged:
                return bare
        return whole

    def target(self, override: Override) -> str | None:
        """An entity's own name, `O` or None."""
        if is_outside(override.label):
            raise InputError("`O` means no entity, and can't be mapped", "Name a label.", line=override.line)
        if override.target is None:
            return None
        if is_outside(override.target):
            return OUTSIDE
        return find_entity(override.target, self.taxonomy, override.line).name

    def override(self, label: str, scope: Scope) -> Override | None:
        key = self.key(label)
        return self._overrides.get((key, scope)) or self._overrides.get((key, BOTH))

    def acceptance(self, label: str, model: str | None) -> Acceptance | None:
        key = self.key(label)
        return self._accepted.get((key, model)) or self._accepted.get((key, None))

    def is_credited(self, label: str, model: str | None) -> bool:
        key = self.key(label)
        return (key, model) in self._credited or (key, None) in self._credited


# What makes two entries of a field the same decision. In the other fields, an entry is its own subject.
_SUBJECTS: dict[str, Callable[[Any], Hashable]] = {
    "overrides": lambda entry: (entry.label, entry.scope),
    "accepted": lambda entry: (entry.label, entry.model),
    "automatic": lambda entry: entry.subject,
    "setups": lambda entry: entry.name,
}


def merge_decisions(base: Decisions, mine: Decisions, saved: Decisions) -> Decisions:
    """`saved`, with each decision that `mine` has changed since `base` as `mine` has it."""
    merged: dict[str, Any] = {}
    for name in (each.name for each in fields(Decisions)):
        in_base, in_mine, in_saved = (getattr(decisions, name) for decisions in (base, mine, saved))
        if isinstance(in_base, tuple):
            merged[name] = _merge_entries(name, in_base, in_mine, in_saved)
        else:
            merged[name] = in_saved if in_mine == in_base else in_mine
    return Decisions(**merged)


def _merge_entries(name: str, base: Sequence[Any], mine: Sequence[Any], saved: Sequence[Any]) -> tuple[Any, ...]:
    subject: Callable[[Any], Hashable] = _SUBJECTS.get(name, lambda entry: entry)
    in_base = {subject(entry): entry for entry in base}
    in_mine = {subject(entry): entry for entry in mine}
    changed = {key for key in in_base.keys() | in_mine.keys() if in_base.get(key) != in_mine.get(key)}
    kept = [entry for entry in saved if subject(entry) not in changed]
    added = [entry for key, entry in in_mine.items() if key in changed]
    return (*kept, *added)
