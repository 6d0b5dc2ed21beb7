"""Decodes a column of a token table into spans: by its position tags or, where it has none, by runs of one label."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import polars as pl

from presidio_map.core.tags import OUTSIDE, Role, Tagged
from presidio_map.spans.ranges import Array


class TaggedSpans(NamedTuple):
    """For each span: its `first` and `last` row, its label's code, and whether its tags are well formed."""

    first: Array
    last: Array
    label: Array
    is_well_formed: Array


class Codes:
    """One side's cells, such as `B-PER`, and the labels in them, such as `PER`, as small numbers. `O` comes first.

    The column's own tags say what is well formed. With no end tag in it, a span must open with `B`. With end tags, a
    span must close with one, and open with `B` if the column has those too.
    """

    def __init__(self, cells: Mapping[str, Tagged]) -> None:
        cells = {OUTSIDE: Tagged(OUTSIDE), **cells}
        self.cells = dict(sorted(cells.items(), key=lambda item: item[1].label != OUTSIDE))
        self.labels = list(dict.fromkeys(cell.label for cell in self.cells.values()))
        label_codes = {label: code for code, label in enumerate(self.labels)}
        self.label_of_cell = np.array([label_codes[cell.label] for cell in self.cells.values()], np.int16)
        self._begins = self._has_role(Role.BEGIN, Role.SINGLE)
        self._ends = self._has_role(Role.END, Role.SINGLE)
        has_end_tags = bool(self._has_role(Role.END).any())
        self._may_open = self._begins | self._has_role(None) | (has_end_tags and not self._begins.any())
        self._may_close = self._ends | self._has_role(None) | (not has_end_tags)

    def _has_role(self, *roles: Role | None) -> Array:
        """For each cell, whether it names a label with a tag in one of these roles. None is no tag."""
        return np.array([cell.label != OUTSIDE and cell.role in roles for cell in self.cells.values()])

    def encode(self, cells: pl.Expr, has_masks: bool = False) -> pl.Expr:
        """Each cell's code. It is null for a cell that only masked rows have."""
        return cells.cast(pl.Enum(list(self.cells)), strict=not has_masks).to_physical()

    def codes_of(self, cells: pl.Series) -> Array:
        return cells.cast(pl.Enum(list(self.cells))).to_physical().to_numpy()

    def labels_of(self, cells: pl.Series) -> Array:
        """The code of each cell's label."""
        return np.asarray(self.label_of_cell.take(self.codes_of(cells)))

    def is_labelled(self, cell_codes: pl.Expr) -> pl.Expr:
        return cell_codes >= int((self.label_of_cell == 0).sum())

    def spans(self, cells: Array, is_apart: Array) -> TaggedSpans:
        """`is_apart` says of each row that it can't go on with the row before, as at the start of a sentence.

        cells      B-PER  I-PER  B-PER  I-PER
        is apart   yes    no     no     yes
        rows       0 to 1, 2 to 2, and 3 to 3, which is ill formed
        """
        label = self.label_of_cell.take(cells)
        opens = self._begins.take(cells) | is_apart
        opens[:1] = True
        opens[1:] |= label[1:] != label[:-1]
        opens[1:] |= self._ends.take(cells[:-1])
        is_labelled = label != 0
        first = np.flatnonzero(opens & is_labelled)
        last = np.flatnonzero(np.roll(opens, -1) & is_labelled)
        is_well_formed = self._may_open.take(cells[first]) & self._may_close.take(cells[last])
        return TaggedSpans(first, last, label[first], is_well_formed)
