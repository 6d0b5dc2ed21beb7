"""Spans from a column of a token table: from its position tags or, where it has none, from runs of one label."""

from __future__ import annotations

import numpy as np

from presidio_map.core.tags import Role
from presidio_map.scoring.spans.codes import Codes
from presidio_map.scoring.spans.model import Array, Spans


class TagReader:
    """Reads one column. `strays` counts the ill-formed spans so far, which `is_strict` discards.

    The column's own tags say what is well formed. With no end tag in it, a span must open with `B`. With end tags, a
    span must close with one, and open with `B` if the column has those too.
    """

    def __init__(self, codes: Codes, is_strict: bool) -> None:
        self.strays = 0
        self._is_strict = is_strict
        self._label = codes.label_of_cell
        self._begins = codes.has_role(Role.BEGIN, Role.SINGLE)
        self._ends = codes.has_role(Role.END, Role.SINGLE)
        is_untagged = codes.has_role(None)
        has_end_tags = bool(codes.has_role(Role.END).any())
        has_only_end_tags = has_end_tags and not self._begins.any()
        self._may_open = self._begins | is_untagged | has_only_end_tags
        self._may_close = self._ends | is_untagged | (not has_end_tags)

    def read(self, position: Array, cells: Array) -> Spans:
        """Two rows are neighbours just if their positions differ by 1.

        position = [3,     4,     5,     9]
        cells    = [B-PER, I-PER, B-PER, I-PER]
        gives [3, 5) [5, 6) [9, 10), of which the last is a stray
        """
        label = self._label.take(cells)
        opens = self._begins.take(cells)
        opens[:1] = True
        opens[1:] |= position[1:] != position[:-1] + 1
        opens[1:] |= label[1:] != label[:-1]
        opens[1:] |= self._ends.take(cells[:-1])
        closes = np.roll(opens, -1)

        is_labelled = label != 0
        first = np.flatnonzero(opens & is_labelled)
        last = np.flatnonzero(closes & is_labelled)
        spans = Spans.unmapped(position[first], position[last] + 1, label[first], row=first)

        is_well_formed = self._may_open.take(cells[first]) & self._may_close.take(cells[last])
        self.strays += len(spans) - int(is_well_formed.sum())
        return spans[is_well_formed] if self._is_strict else spans
