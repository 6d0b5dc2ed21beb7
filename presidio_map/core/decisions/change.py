"""A request to record decisions."""

from __future__ import annotations

from dataclasses import dataclass

from presidio_map.core.decisions.recorded import BOTH, GOLD, Scope


@dataclass(frozen=True)
class Change:
    """All that one call of `resolve` can ask for. A target of None suppresses its label."""

    targets: tuple[tuple[str, str | None], ...] = ()
    broaden: tuple[str, ...] = ()
    accept: tuple[str, ...] = ()
    reason: str | None = None
    undo: tuple[str, ...] = ()
    forget: tuple[str, ...] = ()
    gold_types_only: bool | None = None
    auto: bool = False
    in_gold: bool = False
    models: tuple[str, ...] = ()
    split: tuple[str, ...] = ()
    credit: tuple[str, ...] = ()
    freeze_gold: bool | None = None

    @classmethod
    def mapping(cls, label: str, target: str | None, scope: Scope) -> Change:
        models = (scope.model,) if scope.model else ()
        return cls(((label, target),), in_gold=scope.gold, models=models)

    @property
    def scopes(self) -> tuple[Scope, ...]:
        if self.in_gold:
            return (GOLD,)
        if self.models:
            return tuple(Scope(model=name) for name in self.models)
        return (BOTH,)

    @property
    def labels(self) -> tuple[str, ...]:
        """The labels that it maps, suppresses, accepts or credits."""
        mapped = (label for label, _ in self.targets)
        return (*mapped, *self.accept, *self.credit)

    @property
    def is_empty(self) -> bool:
        """Whether it names at most a scope, and no decision."""
        return self == Change(in_gold=self.in_gold, models=self.models)


def read_target(text: str) -> str | None:
    """A typed target, in which the usual spellings of nothing suppress the label."""
    target = text.strip()
    return None if target.lower() in ("null", "none", "~") else target
