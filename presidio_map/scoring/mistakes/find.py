"""Finds a model's mistakes in two passes over its rows: first their places, and then their words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import polars as pl

from presidio_map.core.view import View
from presidio_map.scoring.mistakes.listing import Against, Mistakes, commonest_first, count_kinds
from presidio_map.scoring.mistakes.passages import passages
from presidio_map.scoring.mistakes.places import OldMistakes, whole_mistakes, wrong_units
from presidio_map.scoring.settings import MistakeKind
from presidio_map.scoring.spans.rows import Rows
from presidio_map.spans.ranges import Ranges


@dataclass(frozen=True)
class MistakeFilter:
    """Which mistakes to list, and with how many tokens of `context`. No `kinds`, or no `entities`, means all."""

    kinds: Sequence[MistakeKind]
    entities: Sequence[str]
    context: int

    def wanted(self, mistakes: pl.DataFrame) -> pl.DataFrame:
        """Those that were asked for. `mistakes` has `kind`, `gold` and `predicted`."""
        if self.kinds:
            mistakes = mistakes.filter(pl.col("kind").is_in([kind.value for kind in self.kinds]))
        if self.entities:
            sides = pl.col("gold", "predicted").cast(pl.String)
            mistakes = mistakes.filter(pl.any_horizontal(sides.is_in(self.entities)))
        return mistakes


def find_mistakes(rows: Rows, view: View, search: MistakeFilter, old: tuple[Rows, View] | None = None) -> Mistakes:
    """`old` is another model's results on the same gold, in the same order."""
    table, against = _places(rows, view, search, old)
    places = Ranges(table.drop_in_place("start").to_numpy(), table.drop_in_place("end").to_numpy())
    table = table.hstack(passages(rows, places, search.context))
    return Mistakes(view.model, rows.method, commonest_first(table), against)


def _places(
    rows: Rows, view: View, search: MistakeFilter, old: tuple[Rows, View] | None
) -> tuple[pl.DataFrame, Against | None]:
    names = set(rows.coded(view).names)
    if old is None:
        return _wanted(wrong_units(rows, view, pl.Enum(sorted(names))), search), None
    old_rows, old_view = old
    entities = pl.Enum(sorted(names.union(old_rows.coded(old_view).names)))
    old_mistakes = OldMistakes(wrong_units(old_rows, old_view, entities))
    new = _wanted(map(old_mistakes.new_among, wrong_units(rows, view, entities)), search)
    fixed = _wanted([old_mistakes.fixed()], search)
    return new, Against(old_view.model, count_kinds(fixed))


def _wanted(frames: Iterable[pl.DataFrame], search: MistakeFilter) -> pl.DataFrame:
    return pl.concat(search.wanted(whole_mistakes(units)) for units in frames)
