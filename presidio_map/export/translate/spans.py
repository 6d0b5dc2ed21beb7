"""Span records with other labels. A span's text and offsets are not needed for that, and stay as they are."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from presidio_map.core.tags import OUTSIDE
from presidio_map.export.translate.plan import Joins, Plan
from presidio_map.export.translate.span_lists import SpanList, SpanWalker
from presidio_map.read.limits import MAX_LABELS
from presidio_map.read.spans.catalog import Shape
from presidio_map.read.spans.items import ItemReader, label_text
from presidio_map.read.spans.keys import get, locate
from presidio_map.read.spans.settings import SideSettings
from presidio_map.read.spans.shapes import labelled_shape


def shape_and_label(item: Any, settings: SideSettings) -> tuple[Shape, str] | None:
    """None for what stands among the spans and is none: Label Studio's relations, choices and comments."""
    shape = labelled_shape(item, settings.label_key, settings.catalog)
    is_tool_s = isinstance(item, dict) and ("from_name" in item or "from_id" in item)
    if is_tool_s and not str(item.get("type")).endswith("labels"):
        return None
    if shape is None:
        raise_faults([item], settings)
        return None
    return shape, label_text(get(item, shape.label))


def raise_faults(items: list[Any], settings: SideSettings) -> None:
    """The reader's own verdict on spans: an unknown shape, two keys that could hold the label, bad offsets."""
    reader = ItemReader(settings)
    for _ in reader.read(items):
        pass
    if reader.faults:
        raise reader.faults[min(reader.faults)]


@dataclass
class SpanSurvey:
    """The labels of a file's spans, as they are written."""

    settings: SideSettings
    counts: Counter[str] = field(default_factory=Counter)
    echoes: Counter[str] = field(default_factory=Counter)  # spans whose label is their own text
    columns: set[str] = field(default_factory=set)  # that hold a span
    shapes: set[Shape] = field(default_factory=set)
    has_groups: bool = False
    _text: str | None = None

    @property
    def label_keys(self) -> set[str]:
        return {shape.label[-1] for shape in self.shapes}

    @property
    def has_too_many_labels(self) -> bool:
        return len(self.counts) > MAX_LABELS

    def add(self, found: SpanList) -> None:
        self._text = found.text
        before = self.counts.total()
        SpanWalker(self.settings, self._add_items, self._add_group).changed(found.holder[found.key])
        if found.column is not None and self.counts.total() > before:
            self.columns.add(found.column)

    def _add_items(self, items: list[Any]) -> list[Any]:
        spans = []
        for item in items:
            found = shape_and_label(item, self.settings)
            if found is not None:
                shape, label = found
                spans.append(item)
                self.shapes.add(shape)
                self.counts[label] += 1
                self.echoes[label] += self._is_echo(item, shape, label)
        if spans:
            raise_faults(spans, self.settings)
        return items

    def _add_group(self, label: str, items: list[Any]) -> str:
        self.has_groups = True
        self.counts[label] += len(items)
        if self._text is not None and label in self._text:  # as in {"Ada": ["PERSON"]}
            self.echoes[label] += len(items)
        return label

    def _is_echo(self, item: Any, shape: Shape, label: str) -> bool:
        text_paths = (*shape.quote, *shape.pieces)
        quotes = [get(item, path) for path in text_paths if path != shape.label]
        offsets = _offsets(item, shape)
        if self._text is not None and offsets is not None:
            quotes.append(self._text[offsets[0] : offsets[1]])
        elif self._text is not None and label in self._text:
            return True
        return any(str(quote).strip().casefold() == label.strip().casefold() for quote in quotes if quote is not None)


def _offsets(item: Any, shape: Shape) -> tuple[int, int] | None:
    start, end = get(item, shape.start), get(item, shape.end)
    if not isinstance(start, int) or not isinstance(end, int):
        return None
    return start, start + end if shape.end_is_length else end


@dataclass
class SpanRelabeller:
    """`names` takes each label as it is written to the plan's cell, which for a class id is its name."""

    settings: SideSettings
    plan: Plan
    names: dict[str, str]
    joins: Joins
    _text: str | None = None

    def relabel(self, found: SpanList) -> None:
        self._text = found.text
        walker = SpanWalker(self.settings, self._items, lambda label, _: self.new_label(label))
        found.holder[found.key] = walker.changed(found.holder[found.key])

    def new_label(self, label: str) -> str | None:
        """None for a span that is dropped. A span that was labelled `O` stays."""
        cell = self.names[label]
        is_dropped = self.plan.target(cell) == OUTSIDE and self.plan.cells[cell].label != OUTSIDE
        return None if is_dropped else self.plan.spelled(cell)

    def _items(self, items: list[Any]) -> list[Any]:
        kept, dropped_ids = [], []
        last: tuple[str, int] | None = None  # the cell of the piece before, and its end
        for item in items:
            found = shape_and_label(item, self.settings)
            if found is None:
                kept.append(item)
                continue
            shape, label = found
            cell, offsets = self.names[label], _offsets(item, shape)
            new_label = self.new_label(label)
            if new_label is None:
                dropped_ids.append(get(item, ("id",)))
            else:
                if last is not None and offsets is not None and self._would_join(*last, cell, offsets[0], shape):
                    new_label = self._parted(cell) or new_label
                kept.append(_with_label(item, shape, new_label))
            last = None if offsets is None else (cell, offsets[1])
        return [item for item in kept if not _relates_to(item, dropped_ids)]

    def _would_join(self, last_cell: str, last_end: int, cell: str, start: int, shape: Shape) -> bool:
        """Tagged tokens are joined into spans by whoever reads them. Whole spans never are."""
        plan = self.plan
        is_piece = shape.per_token or bool(plan.cells[cell].letter)
        have_become_one = plan.target(cell) == plan.target(last_cell) != OUTSIDE
        were_apart = plan.cells[cell].label != plan.cells[last_cell].label
        if not (is_piece and have_become_one and were_apart and plan.may_precede(last_cell) and plan.may_follow(cell)):
            return False
        if self._text is None:
            return 0 <= start - last_end <= 1
        return last_end <= start and not self._text[last_end:start].strip()

    def _parted(self, cell: str) -> str | None:
        opening = self.plan.opening(cell)
        if opening is None:
            self.joins.merged += 1
        else:
            self.joins.retagged += 1
        return opening


def _with_label(item: Any, shape: Shape, label: str) -> Any:
    changed: Any = list(item) if isinstance(item, tuple) else item
    holder, key = locate(changed, shape.label)
    holder[key] = [label] if isinstance(holder[key], list) else label
    return tuple(changed) if isinstance(item, tuple) else changed


def _relates_to(item: Any, span_ids: list[Any]) -> bool:
    """Whether this is one of Label Studio's relations, with an end among these spans."""
    return isinstance(item, dict) and any(item[end] in span_ids for end in ("from_id", "to_id") if end in item)
