"""The user's decisions, spelled as they were typed, and how a label finds the ones that apply to it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from presidio_map.core.tags import OUTSIDE, is_outside, readings
from presidio_map.errors import InputError
from presidio_map.taxonomy.model import Entity, Taxonomy, fold


@dataclass(frozen=True)
class Scope:
    """Whose labels a decision is about: the gold's, one model's or, with neither, everyone's."""

    gold: bool = False
    model: str | None = None

    def __str__(self) -> str:
        return "the gold" if self.gold else self.model or "both sides"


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
class Decisions:
    overrides: tuple[Override, ...] = ()
    broaden: tuple[str, ...] = ()
    gold_types_only: bool = False
    accepted: tuple[Acceptance, ...] = ()
    extend: tuple[str, ...] = ()


def find_entity(name: str, taxonomy: Taxonomy, line: int | None = None) -> Entity:
    if entity := taxonomy.find(name):
        return entity
    from presidio_map.core.identify.tiers import nearest  # only now: the tiers are slow to load

    close = " or ".join(nearest(name, taxonomy))
    fix = f"{f'Did you mean {close}? ' if close else ''}`presidio-map taxonomy` lists the entities."
    raise InputError(f"`{name}` is not an entity or an alias", fix, line=line)


def find_branch(name: str, taxonomy: Taxonomy, line: int | None = None) -> str:
    entity = find_entity(name, taxonomy, line)
    if entity.depth != 2:
        fix = f"Broaden {entity.branch}, which holds it." if entity.depth > 2 else "Name a branch, such as LOCATION."
        raise InputError(f"`{name}` is not a branch", fix, line=line)
    return entity.name


class Rulebook:
    """Decisions checked against a taxonomy and indexed by label. `labels` are those that the files have."""

    def __init__(self, decisions: Decisions, taxonomy: Taxonomy, labels: Iterable[str] = ()) -> None:
        self.taxonomy = taxonomy
        self._labels = {fold(label) for label in labels}
        self.broadened = frozenset(find_branch(name, taxonomy) for name in decisions.broaden)
        self.gold_types_only = decisions.gold_types_only
        self._accepted = {(self.key(entry.label), entry.model): entry for entry in decisions.accepted}
        self._overrides: dict[tuple[str, Scope], Override] = {}
        for override in decisions.overrides:
            first = self._overrides.setdefault((self.key(override.label), override.scope), override)
            if self.target(first) != self.target(override):
                where = f" on line {first.line}" if first.line else ""
                cause = f"`{override.label}` has two targets: `{first.label}`{where} is the same label"
                raise InputError(cause, "Keep one of them.", line=override.line)

    def key(self, spelling: str) -> str:
        """What a label is known by, however a decision spells it: `b-misc` and `MISC` are one."""
        spelling = spelling.strip()
        whole = fold(spelling)
        if whole in self._labels:
            return whole
        for reading in readings(spelling):
            bare, is_bio = fold(reading.label), reading.letter.upper() in "BI" and not reading.behind
            if is_bio and (bare in self._labels or (reading.joint == "-" and not self.taxonomy.find(spelling))):
                return bare
            if reading.joint == "-" and bare in self._labels and not self.taxonomy.find(spelling):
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
