"""A mapping whose decisions are being edited."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from presidio_map.core.mapping import LabelMapping, build_mapping


class Draft:
    """`done` and `warnings` gather what the user is told."""

    def __init__(self, mapping: LabelMapping) -> None:
        self.decisions = mapping.decisions
        self.lock = mapping.lock
        self.taxonomy = mapping.taxonomy
        self.rules = mapping.rules  # for reading spellings only: these rules lack the edits
        self.done: list[str] = []
        self.warnings: list[str] = []
        self._built = mapping

    def edit(self, **fields: Any) -> None:
        self.decisions = replace(self.decisions, **fields)

    def mapping(self) -> LabelMapping:
        """The mapping under the edits so far."""
        if self._built.decisions != self.decisions or self._built.lock != self.lock:
            self._built = build_mapping(self.decisions, self.lock, self.taxonomy)
        return self._built
