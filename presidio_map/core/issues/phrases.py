"""How issues and questions name several things."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from presidio_map.core.lock import Slot

LABELS = "{labels}"  # stands for the labels in an option's wording


def joined(names: Iterable[str], joint: str = "and") -> str:
    """Such as "A, B and C"."""
    *first, last = list(dict.fromkeys(names)) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def named_slots(slots: Iterable[Slot]) -> str:
    """Such as "PERSON (the gold, spacy) and PER (bert)"."""
    sides: dict[str, list[str]] = defaultdict(list)
    for slot in slots:
        side = "the gold" if slot.is_gold or slot.model is None else slot.model
        if side not in sides[slot.label]:
            sides[slot.label].append(side)
    return joined(f"{label} ({', '.join(names)})" for label, names in sides.items())
