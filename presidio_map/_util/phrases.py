"""Pieces of messages."""

from collections.abc import Iterable, Sequence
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
