"""Pieces of messages."""

from collections.abc import Iterable
from itertools import islice


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Iterable[str], joint: str = ", ", most: int = 12) -> str:
    shown = [f"`{name[:40]}`" for name in islice(names, most + 1)]
    return joint.join(shown[:most]) + (", ..." if len(shown) > most else "")
