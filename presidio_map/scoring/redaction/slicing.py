"""The slice that each gold span belongs to, for each field that was asked for."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from presidio_map.scoring.gates import spelling_key
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.gold import GoldToHide
from presidio_map.scoring.request import LABEL
from presidio_map.scoring.slices import slicer_for
from presidio_map.spans.batch import SpanBatch


class Slicing:
    """`fields` are spelled as the user wrote them. A field's codes go in a column of their own among the mentions."""

    def __init__(self, model: ModelToScore, fields: Sequence[str]) -> None:
        assert model.rows is not None
        source, cells = model.rows
        self._is_spans = source.results.is_spans
        self._slicers = {field: slicer_for(source.results, cells, field) for field in fields}
        self._columns = {field: f"\0slice {number}" for number, field in enumerate(self._slicers)}

    @property
    def fields(self) -> list[str]:
        return list(self._slicers)

    @property
    def token_fields(self) -> dict[str, pl.Expr]:
        """What the gold spans of a token table must take from their first tokens."""
        return {self._columns[field]: slicer.code for field, slicer in self._slicers.items()}

    def codes(self, batch: SpanBatch, gold: GoldToHide) -> list[pl.Series]:
        """A column for each field, with a row for each of `gold.spans`."""
        columns = []
        for field, slicer in self._slicers.items():
            if not self._is_spans:
                codes = gold.spans[self._columns[field]]
            elif slicer.of_gold_spans:
                codes = gold.spans.select(slicer.code).to_series()
            else:
                codes = batch.documents.select(slicer.code).to_series().gather(gold.line.rows(gold.spans))
            columns.append(codes.alias(self._columns[field]))
        return columns

    def values(self, field: str) -> list[str]:
        """In the order to show them in."""
        return list(self._slicers[field].values)

    def key_of(self, field: str) -> pl.Expr:
        """A number for each mention, which is the same for all the spellings of its value of this field."""
        keys = pl.Series([spelling_key(value, field) for value in self.values(field)], dtype=pl.String)
        return pl.lit(keys.rank("dense")).gather(pl.col(self._columns[field]))

    def value_of(self, field: str) -> pl.Expr:
        """Each mention's value of this field, or its raw label for the field `label`."""
        if field == LABEL:
            return pl.col("label").cast(pl.String)
        values = pl.Series(self.values(field), dtype=pl.String)
        return pl.lit(values).gather(pl.col(self._columns[field]))
