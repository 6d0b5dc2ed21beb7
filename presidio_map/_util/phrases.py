"""Pieces of messages, and figures as text. Only all of something is shown as 1 or 100%, and only none of it as 0."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import islice

_LONGEST_NAME = 40


def plural(count: int, noun: str) -> str:
    """Such as "1 hit", "2 misses" and "1,000 tokens"."""
    if count == 1:
        return f"1 {noun}"
    ending = "es" if noun.endswith("s") else "s"
    return f"{count:,} {noun}{ending}"


def listed(names: Iterable[str], joint: str = ", ", most: int = 12) -> str:
    """The first `most` names in backticks, and dots if there are more."""
    first = list(islice(names, most + 1))
    shown = joint.join(f"`{name[:_LONGEST_NAME]}`" for name in first[:most])
    return f"{shown}, ..." if len(first) > most else shown


def capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def in_words(names: Sequence[str], last_joint: str = "and", most: int = 8) -> str:
    """Such as "a, b and c"."""
    if len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most} more"]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {last_joint} {names[-1]}"


NONE = "-"
_SIGNIFICANT_DIGITS = 3


def decimal(value: float | None, digits: int = 3) -> str:
    if value is None:
        return NONE
    step = 10.0**-digits
    if 0 < value < 1:
        value = min(max(value, step), 1 - step)
    return f"{value:.{digits}f}"


def percent(share: float | None) -> str:
    if share is None:
        return "none"
    if 0 < share < 0.005:
        return "under 1%"
    if 0.995 <= share < 1:
        return "over 99%"
    return f"{share:.0%}"


def shown(value: float | None) -> str:
    """A count or a share."""
    if value is None:
        return NONE
    return f"{value:,}" if isinstance(value, int) else decimal(value)


def measured(value: float | None, digits: int = _SIGNIFICANT_DIGITS) -> str:
    """A time or a speed, of any size: 0.0000247, 0.241 or 16,051."""
    if value is None:
        return NONE
    if value >= 10**digits:
        return f"{value:,.0f}"
    return f"{Decimal(f'{value:.{digits}g}'):,f}"


def as_given(bound: float) -> str:
    """A number that the user wrote, with all its digits and no exponent."""
    return f"{Decimal(str(bound)).normalize():f}"
