"""How one side's spans are read, and how a message names the option that changes it."""

from __future__ import annotations

from dataclasses import dataclass

from presidio_map._util.caller import option
from presidio_map.read.columns import Side
from presidio_map.read.options import ReadOptions
from presidio_map.read.spans.catalog import Catalog

SPAN_NOUNS = {Side.GOLD: "gold spans", Side.PREDICTED: "predicted spans"}
COLUMN_OPTIONS = {Side.GOLD: "annotation_column", Side.PREDICTED: "prediction_column"}


@dataclass(frozen=True)
class SideSettings:
    """`options` are as the user gave them, for both sides."""

    side: Side
    options: ReadOptions
    catalog: Catalog

    def value(self, name: str) -> str | None:
        """Of an option that has a `gold_` twin."""
        twin = getattr(self.options, f"gold_{name}") if self.side is Side.GOLD else None
        value: str | None = twin or getattr(self.options, name)
        return value

    def is_for_this_side_alone(self, name: str) -> bool:
        """An option that serves both sides may have been meant for the other one."""
        return getattr(self.options, f"gold_{name}") is not None

    def option(self, name: str, value: str | None = None) -> str:
        """The twin, where the gold has a file or an option of its own."""
        is_apart = self.options.gold_source is not None or self.is_for_this_side_alone(name)
        return option(f"gold_{name}" if self.side is Side.GOLD and is_apart else name, value)

    @property
    def label_key(self) -> str | None:
        return self.value("label_key")
