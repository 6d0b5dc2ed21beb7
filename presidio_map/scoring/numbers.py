"""Figures as text. Only all of something is shown as 1 or 100%, and only none of it as 0."""

from __future__ import annotations

NONE = "-"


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
    """Any figure: a count, a share, a time or a speed."""
    if value is None:
        return NONE
    if isinstance(value, int) or value >= 1000:
        return f"{value:,.0f}"
    return decimal(value)
