"""Finds a model's mistakes in two passes over its rows: first their places, and then their words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from presidio_map.core.view import View
from presidio_map.scoring.mistakes.listing import Against, Mistakes, commonest_first, count_kinds
from presidio_map.scoring.mistakes.passages import passages
from presidio_map.scoring.mistakes.places import fixed_units, new_units, whole_mistakes, wrong_units
from presidio_map.scoring.settings import Kind
from presidio_map.scoring.spans.ranges import Ranges
from presidio_map.scoring.spans.rows import Rows


@dataclass(frozen=True)
class Search:
    """Which mistakes to list, and with how many tokens of `context`. No `kinds`, or no `entities`, means all."""

    kinds: Sequence[Kind]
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


def find_mistakes(rows: Rows, view: View, search: Search, old: tuple[Rows, View] | None = None) -> Mistakes:
    """`old` is another model's results on the same gold, in the same order."""
    table, against = _places(rows, view, search, old)
    places = Ranges(table.drop_in_place("start").to_numpy(), table.drop_in_place("end").to_numpy())
    table = table.hstack(passages(rows, places, search.context))
    return Mistakes(view.model, rows.method, commonest_first(table), against)


def _places(
    rows: Rows, view: View, search: Search, old: tuple[Rows, View] | None
) -> tuple[pl.DataFrame, Against | None]:
    names = rows.coded(view).names
    if old is None:
        frames = wrong_units(rows, view, pl.Enum(sorted(names)))
        return pl.concat(search.wanted(whole_mistakes(frame)) for frame in frames), None
    old_rows, old_view = old
    entities = pl.Enum(sorted({*names, *old_rows.coded(old_view).names}))
    units = pl.concat(wrong_units(rows, view, entities))
    old_units = pl.concat(wrong_units(old_rows, old_view, entities))
    new = whole_mistakes(new_units(units, old_units))
    fixed = whole_mistakes(fixed_units(units, old_units))
    return search.wanted(new), Against(old_view.model, count_kinds(search.wanted(fixed)))
