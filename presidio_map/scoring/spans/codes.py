"""Cells, labels and entities as small numbers, which index arrays. In each, 0 is `O`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl

from presidio_map.core.tags import OUTSIDE, Role, Tagged
from presidio_map.core.view import Cells, View
from presidio_map.scoring.spans.model import Array, LabelledTokens


class Codes:
    """One side's cells, such as `B-PER`, and the labels in them, such as `PER`. The cells that mean `O` come first."""

    def __init__(self, cells: Mapping[str, Tagged]) -> None:
        cells = {OUTSIDE: Tagged(OUTSIDE), **cells}
        self.cells = dict(sorted(cells.items(), key=lambda item: item[1].label != OUTSIDE))
        self.labels = list(dict.fromkeys(cell.label for cell in self.cells.values()))
        self.label_codes = {label: code for code, label in enumerate(self.labels)}
        self.label_of_cell = np.array([self.label_codes[cell.label] for cell in self.cells.values()], np.int16)

    def encode(self, cells: pl.Expr, has_masks: bool = False) -> pl.Expr:
        """Each cell's code. It is null for a cell that only masked rows have."""
        return cells.cast(pl.Enum(list(self.cells)), strict=not has_masks).to_physical()

    def labels_of(self, cells: pl.Series) -> Array:
        """The code of each cell's label."""
        cell_codes = cells.cast(pl.Enum(list(self.cells))).to_physical().to_numpy()
        return np.asarray(self.label_of_cell.take(cell_codes))

    def is_labelled(self, cell_codes: pl.Expr) -> pl.Expr:
        outside_cells = int((self.label_of_cell == 0).sum())
        return cell_codes >= outside_cells

    def has_role(self, *roles: Role | None) -> Array:
        """For each cell, whether it names a label with a tag in one of these roles. None is no tag."""
        return np.array([cell.label != OUTSIDE and cell.role in roles for cell in self.cells.values()])

    def entities(self, targets: Mapping[str, str | None], names: Sequence[str]) -> Array:
        """For each label, the place of its target in `names`."""
        entity_codes = {name: code for code, name in enumerate(names)}
        return np.array([entity_codes[targets[label] or OUTSIDE] for label in self.labels], np.int16)


class CodedView:
    """A view in codes. `gold` and `predicted` take a label to its entity, whose code is its place in `names`.

    `is_excluded` says of each gold label whether it has left the evaluation. Its entity is then 0.
    `is_credited` says, by predicted label and entity, whether the label also counts for that entity on gold of it.
    """

    def __init__(self, view: View, gold: Codes, predicted: Codes) -> None:
        self.cell_targets = view.relabelling(Cells(gold.cells, predicted.cells)).targets
        targets = {*view.gold.values(), *view.predicted.values()}
        self.names = [OUTSIDE, *sorted(name for name in targets if name and name != OUTSIDE)]
        self.gold = gold.entities(view.gold, self.names)
        self.predicted = predicted.entities(view.predicted, self.names)
        self.is_excluded = np.array([view.gold[label] is None for label in gold.labels])
        self.is_credited = np.zeros((len(predicted.labels), len(self.names)), bool)
        for code, label in enumerate(predicted.labels):
            if label in view.credited:
                self.is_credited[code] = [name in view.credited[label] for name in self.names]
        self.has_credits = bool(view.credited)

    def token_entities(self, tokens: LabelledTokens) -> tuple[Array, Array]:
        """Each token's gold entity and predicted entity. Both are 0 on gold that has left the evaluation."""
        gold = self.gold.take(tokens.gold)
        predicted = self.predicted.take(tokens.predicted)
        if self.has_credits:
            predicted = np.where(self.is_credited[tokens.predicted, gold], gold, predicted)
        predicted[self.is_excluded.take(tokens.gold)] = 0
        return gold, predicted
