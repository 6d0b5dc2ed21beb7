"""Pieces of messages."""

from collections.abc import Iterable
from itertools import islice


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"


def listed(names: Iterable[str], joint: str = ", ", most: int = 12) -> str:
    shown = [f"`{name[:40]}`" for name in islice(names, most + 1)]
    return joint.join(shown[:most]) + (", ..." if len(shown) > most else "")
