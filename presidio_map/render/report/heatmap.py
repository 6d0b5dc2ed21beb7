"""A confusion heat map: the gold down the side, one model's predictions along the top."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from presidio_map.core.tags import OUTSIDE

MOST_ENTITIES = 20
_NONE, _REST = "no entity", "the rest"


@dataclass(frozen=True)
class Cell:
    """`share` is of its row's tokens; in the row of plain text, of the false alarms there."""

    row: int
    column: int
    tokens: int
    share: float
    kind: str


@dataclass(frozen=True)
class Heatmap:
    names: Sequence[str]
    cells: Sequence[Cell]
    is_cut: bool


def heatmap(confusion: Mapping[tuple[str, str], int], order: Iterable[str]) -> Heatmap:
    """With too many entities to read, those with the most errors stay, and the others share a row and a column."""
    errors = Counter(dict.fromkeys(order, 0))
    for (gold, predicted), tokens in confusion.items():
        errors.update(dict.fromkeys((gold, predicted), tokens if gold != predicted else 0))
    del errors[OUTSIDE]
    worst = dict(errors.most_common(MOST_ENTITIES))
    shown, is_cut = [name for name in errors if name in worst], len(errors) > len(worst)
    names = [*shown, *([_REST] if is_cut else []), _NONE]
    places = {name: place for place, name in enumerate(shown)} | {OUTSIDE: len(names) - 1}

    counts, totals = Counter[tuple[int, int]](), Counter[int]()
    for (gold, predicted), tokens in confusion.items():
        row, column = places.get(gold, len(shown)), places.get(predicted, len(shown))
        totals[row] += 0 if gold == predicted == OUTSIDE else tokens
        if row != column or row < len(shown):  # plain text would drown all else, and "the rest" mixes hits and errors
            counts[row, column] += tokens
    cells = [
        Cell(row, column, tokens, tokens / totals[row], "hit" if row == column else "error")
        for (row, column), tokens in sorted(counts.items())
    ]
    return Heatmap(names, cells, is_cut)
