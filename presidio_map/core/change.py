"""A request to record decisions, and the command that makes it."""

from __future__ import annotations

import shlex
from collections.abc import Iterable
from dataclasses import dataclass

from presidio_map.core.decisions import BOTH, GOLD, Scope

DEFAULT_LOCKFILE = "mapping.yaml"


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

    def arguments(self) -> list[str]:
        """The arguments of `resolve` for a change that an issue offers."""
        words = [
            *flags("--undo", self.undo),
            *flags("--suppress", (label for label, target in self.targets if target is None)),
            *flags("--broaden", self.broaden),
            *flags("--accept", self.accept),
            *(["--gold-types-only"] if self.gold_types_only else []),
            *(["--in-gold"] if self.in_gold else []),
            *flags("--model", self.models),
            *flags("--reason", [self.reason] if self.reason else []),
        ]
        pairs = [f"{label}={target}" for label, target in self.targets if target is not None]
        return [*words, "--", *pairs] if any(pair.startswith("-") for pair in pairs) else [*pairs, *words]


def read_target(text: str) -> str | None:
    """A typed target, in which the usual spellings of nothing suppress the label."""
    return None if text.strip().lower() in ("null", "none", "~") else text.strip()


def flags(flag: str, values: Iterable[str]) -> list[str]:
    return [word for value in values for word in ([f"{flag}={value}"] if value.startswith("-") else [flag, value])]


def command_line(command: str, arguments: Iterable[str], lockfile: str = DEFAULT_LOCKFILE) -> str:
    """A line that a shell reads back as exactly these words."""
    mapping = [] if lockfile == DEFAULT_LOCKFILE else ["-m", lockfile]
    return " ".join(map(_quote, ["presidio-map", command, *mapping, *arguments]))


def _quote(word: str) -> str:
    if word.isprintable():
        return (
            f"'{word}'" if word.startswith("=") and shlex.quote(word) == word else shlex.quote(word)
        )  # zsh expands =x
    # Shown raw, such a character could redraw the terminal; $'...' spells it out for bash, zsh and POSIX shells.
    data = word.encode(errors="surrogateescape")
    return (
        "$'"
        + "".join(chr(byte) if 32 <= byte < 127 and byte not in b"'\\" else f"\\x{byte:02x}" for byte in data)
        + "'"
    )
