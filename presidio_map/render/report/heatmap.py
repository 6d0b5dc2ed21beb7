"""A confusion heat map: the gold down the side, one model's predictions along the top."""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from presidio_map.core.tags import OUTSIDE
from presidio_map.scoring.confusion import UNSCORED
from presidio_map.scoring.figure_table import FIGURES

MOST_ENTITIES = 20
REST = "other entities"
ORDINARY = "ordinary text"
NO_ENTITY = FIGURES["ignored"].title
NOT_MARKED = "not marked"
_SHADE_LIMITS = (0.05, 0.2, 0.5)  # shares of a row
_TONES = {NO_ENTITY: "partial", NOT_MARKED: "bad"}


@dataclass(frozen=True)
class HeatCell:
    """`shade` runs from 1 to 4 with the cell's share of its row. `tone` is a CSS class."""

    tokens: int
    shade: int
    tone: str


@dataclass(frozen=True)
class Heatmap:
    """`cells` is by row and column, and lacks the empty ones. `exposed` has spans by row, if there is a scorecard."""

    rows: Sequence[str]
    columns: Sequence[str]
    cells: Mapping[tuple[str, str], HeatCell]
    is_cut: bool
    exposed: Mapping[str, int]


def heatmap(confusion: Mapping[tuple[str, str], int], order: Iterable[str], exposed: Mapping[str, int]) -> Heatmap:
    """With too many entities to read, those with the most errors stay, and the others share a row and a column."""
    errors = _errors_by_entity(confusion, order)
    worst = dict(errors.most_common(MOST_ENTITIES))
    is_cut = len(errors) > len(worst)
    entities = [name for name in errors if name in worst]
    row_of = {name: name for name in entities} | {OUTSIDE: ORDINARY}
    column_of = {name: name for name in entities} | {UNSCORED: NO_ENTITY, OUTSIDE: NOT_MARKED}

    counts: Counter[tuple[str, str]] = Counter()
    for (gold, predicted), tokens in confusion.items():
        counts[row_of.get(gold, REST), column_of.get(predicted, REST)] += tokens
    del counts[ORDINARY, NOT_MARKED]  # it would drown all else
    totals: Counter[str] = Counter()
    for (row, _), tokens in counts.items():
        totals[row] += tokens

    cells = {}
    for (row, column), tokens in counts.items():
        shade = 1 + bisect(_SHADE_LIMITS, tokens / totals[row])
        cells[row, column] = HeatCell(tokens, shade, _tone(row, column))
    named = [*entities, REST] if is_cut else entities
    rows = [name for name in [*named, ORDINARY] if totals[name]]
    exposed_by_row: Counter[str] = Counter()
    for entity, spans in exposed.items():
        exposed_by_row[row_of.get(entity, REST)] += spans
    return Heatmap(rows, [*named, NO_ENTITY, NOT_MARKED], cells, is_cut, dict(exposed_by_row))


def _errors_by_entity(confusion: Mapping[tuple[str, str], int], order: Iterable[str]) -> Counter[str]:
    """Its keys are in this order, and any other entities follow."""
    errors = Counter(dict.fromkeys(order, 0))
    for (gold, predicted), tokens in confusion.items():
        for name in (gold, predicted):
            errors[name] += 0 if gold == predicted else tokens
    del errors[OUTSIDE], errors[UNSCORED]
    return errors


def _tone(row: str, column: str) -> str:
    if row == column == REST:  # which mixes hits and errors
        return "neutral"
    if row == column:
        return "good"
    return _TONES.get(column, "other")
