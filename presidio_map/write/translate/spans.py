"""Span records with other labels. A span's text and offsets are not needed for that, and stay as they are."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from presidio_map._util.caller import job, option
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.limits import MAX_LABELS
from presidio_map.read.spans import reviews
from presidio_map.read.spans.binding import Binding
from presidio_map.read.spans.catalog import (
    Shape,
    SideSettings,
    get,
    key_path,
    labelled_shape,
    own_key,
)
from presidio_map.read.spans.items import ItemReader, label_text
from presidio_map.read.spans.layout import records_in
from presidio_map.write.relabel import SpanList, SpanWalker, lists_of, replaced, with_parts
from presidio_map.write.translate.plan import Joins, Plan


@dataclass(frozen=True)
class Found:
    """`column` is the record's key that leads to the list."""

    spans: SpanList
    column: str | None
    text: str | None


class SpanFinder:
    """Finds the lists of spans in a file's values. Without a named key, these are the lists of both sides."""

    def __init__(self, settings: SideSettings) -> None:
        self.settings = settings
        self.unread: set[str] = set()  # keys of other lists, which stay as they are
        self.columns: set[str] = set()  # the keys that lead to a list, even an empty one
        self.has_found_a_key = False
        self._rivals: set[frozenset[str]] = set()  # keys that one record has for two sides
        self._binding = lru_cache(maxsize=1000)(lambda keys: Binding(keys, Side.PREDICTED, settings))

    def lists_in(self, value: Any) -> Iterator[Found]:
        for record in records_in(value, self.settings.catalog):
            if isinstance(record, list):
                self.has_found_a_key = True
                yield Found(SpanList([record], 0), None, None)
            elif isinstance(record, dict):
                yield from self._lists_of(record)
            else:
                raise InputError(
                    "has a record that is neither an object nor a list of spans", "Write [] for no findings."
                )

    def has_both_sides(self, columns: set[str]) -> bool:
        """As against files that were joined, whose records spell one side's key in two ways."""
        return any(len(rivals & columns) > 1 for rivals in self._rivals)

    def has_rewritten_text(self, record: dict[str, Any]) -> bool:
        return self._binding(tuple(record)).choice(record).output is not None

    def _lists_of(self, record: dict[str, Any]) -> Iterator[Found]:
        binding = self._binding(tuple(record))
        text = binding.text(record)
        is_named = self.settings.options.prediction_column is not None
        choice = binding.choice(record)
        if choice.output is not None:
            raise rewritten_text()
        self.unread.update(choice.unread)
        self.has_found_a_key |= bool(choice.spans) or binding.producer.omits_empty
        columns = {name: _column_of(record, name) for _, name in choice.lists}
        self._rivals.add(frozenset(columns[name] for name in choice.spans.values()))
        left_alone = {name for side, name in choice.lists if is_named and side is Side.GOLD}
        self.unread.update(left_alone)
        self.columns.update(column for name, column in columns.items() if name not in left_alone)
        for _, name, spans in lists_of(record, choice, binding.producer):
            if name not in left_alone:
                yield Found(spans, columns[name], text)


def rewritten_text() -> InputError:
    cause = "holds tagged or redacted text, where a label can't be told from the text's own brackets"
    steps = f"{job('analyze')} with {option('gold')}, and then {job('export')} with {option('to', 'spans')}"
    return InputError(cause, f"Turn it into spans first: {steps}.")


def _column_of(record: dict[str, Any], name: str) -> str:
    return name if name in record else str(own_key(record, key_path(name)[0]))


def shapes_and_labels(items: list[Any], settings: SideSettings) -> Iterator[tuple[Shape, str] | None]:
    """For each item. None for what stands among the spans and is none: Label Studio's relations, choices and notes."""
    is_result = any(isinstance(item, dict) and ("from_name" in item or "from_id" in item) for item in items)
    are_spans = reviews.are_spans(items, settings) if is_result else [True] * len(items)
    for item, is_span in zip(items, are_spans, strict=True):
        shape = labelled_shape(item, settings.label_key, settings.catalog) if is_span else None
        if is_span and shape is None:
            raise_faults([item], settings)
        yield None if shape is None else (shape, label_text(get(item, shape.label)))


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

    def add(self, found: Found) -> None:
        self._text = found.text
        before = self.counts.total()
        SpanWalker(self.settings, self._add_items, self._add_group).change(found.spans)
        if found.column is not None and self.counts.total() > before:
            self.columns.add(found.column)

    def _add_items(self, items: list[Any]) -> list[Any]:
        spans = []
        for item, found in zip(items, shapes_and_labels(items, self.settings), strict=True):
            if found is not None:
                shape, label = found
                spans.append(reviews.with_labels(item))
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

    def relabel(self, found: Found) -> None:
        self._text = found.text
        SpanWalker(self.settings, self._items, lambda label, _: self.new_label(label)).change(found.spans)

    def new_label(self, label: str) -> str | None:
        """None for a span that is dropped. A span that was labelled `O` stays."""
        cell = self.names[label]
        is_dropped = self.plan.target(cell) == OUTSIDE and self.plan.cells[cell].label != OUTSIDE
        return None if is_dropped else self.plan.spelled(cell)

    def _items(self, items: list[Any]) -> list[Any]:
        replacements = []
        last: tuple[str, int] | None = None  # the cell of the piece before, and its end
        for item, found in zip(items, shapes_and_labels(items, self.settings), strict=True):
            if found is None:
                replacements.append([item])
                continue
            shape, label = found
            cell, offsets = self.names[label], _offsets(item, shape)
            new_label = self.new_label(label)
            if new_label is None:
                replacements.append([])
            else:
                if last is not None and offsets is not None and self._would_join(*last, cell, offsets[0], shape):
                    new_label = self._parted(cell) or new_label
                replacements.append([with_parts(item, {shape.label: new_label})])
            last = None if offsets is None else (cell, offsets[1])
        return replaced(items, replacements)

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
