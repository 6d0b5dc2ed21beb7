"""A request to record decisions."""

from __future__ import annotations

from dataclasses import dataclass

from presidio_map.core.decisions.model import BOTH, GOLD, Scope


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

    @classmethod
    def mapping(cls, label: str, target: str | None, scope: Scope) -> Change:
        return cls(((label, target),), in_gold=scope.gold, models=(scope.model,) if scope.model else ())

    @property
    def scopes(self) -> tuple[Scope, ...]:
        return (GOLD,) if self.in_gold else tuple(Scope(model=name) for name in self.models) or (BOTH,)


def read_target(text: str) -> str | None:
    """A typed target, in which the usual spellings of nothing suppress the label."""
    return None if text.strip().lower() in ("null", "none", "~") else text.strip()
