"""Spans as they were written, read a column at a time: all those with the same keys have the same shape."""

from __future__ import annotations

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from types import NoneType
from typing import Any

from presidio_map._util.phrases import listed
from presidio_map.errors import InputError
from presidio_map.read.columns import NO_SCORE
from presidio_map.read.records import storable
from presidio_map.read.spans.catalog import (
    KeyPath,
    Shape,
    SideSettings,
    deciding_keys,
    filled_keys,
    fitting_shapes,
    folded_keys,
    get,
    get_column,
)

REFUSING_ANSWERS = {"reject": "as rejected", "ignore": "as ignored"}  # Prodigy's, for a span or a document
_MAX_OFFSET = 10**12
_OWN_SHAPE = "or describe the shape under `extend`"


@dataclass
class SpanColumns:
    """Spans of one shape. `rows` are their places in the list that was read.

    `parts` has a column for `label`, and for whichever they have of `start`, `end`, `score`, `quote` and `piece`.
    """

    shape: Shape
    rows: Sequence[int]
    parts: dict[str, Sequence[Any]]
    other_keys: Sequence[Any]
    items: Sequence[Any]


@dataclass
class ItemReader:
    """A span that can't be trusted gets an entry in `faults`, by its place in the list, and None where it is wrong."""

    settings: SideSettings
    notes: Counter[str] = field(default_factory=Counter)
    faults: dict[int, InputError] = field(default_factory=dict)

    def read(self, items: Sequence[Any]) -> Iterator[SpanColumns]:
        are_objects = _kinds(items) == {dict}
        for keys, rows in _same_keys(items, tuple if are_objects else filled_keys).items():
            yield from self._read_alike(_Alike(keys, rows, _taken(items, rows), are_filled=not are_objects))

    def _read_alike(self, alike: _Alike) -> Iterator[SpanColumns]:
        if alike.has_nulls_that_matter(self.settings):
            for keys, places in _grouped(list(map(filled_keys, alike.items))).items():
                yield from self._read_alike(alike.part(places, keys))
            return
        if "answer" in alike.keys:
            alike = self._without(alike, "answer", tuple(REFUSING_ANSWERS), "span skipped as rejected")
        if not alike.items:
            return
        shape = self._shape(alike)
        if shape is None:
            return
        for key, values in shape.ordinary.items():
            if key in alike.keys:
                note = f"span marked {' or '.join(values)} read as ordinary text"
                alike = self._without(alike, key, values, note)
        if alike.items:
            yield self._columns(alike, shape)

    def _without(self, alike: _Alike, key: str, values: Sequence[str], note: str) -> _Alike:
        kept = [place for place, item in enumerate(alike.items) if item[key] not in values]
        self.notes[note] += len(alike.items) - len(kept)
        return alike.part(kept, alike.keys)

    def _shape(self, alike: _Alike) -> Shape | None:
        fitting = fitting_shapes(alike.keys, self.settings.label_key, self.settings.catalog)
        shapes = [shape for shape in fitting if alike.kinds(shape.label) != {NoneType}]
        if not shapes or (shapes[0].is_finding and _may_have_offsets(alike, shapes[0], self.settings)):
            self.faults |= dict.fromkeys(alike.rows, self._unknown_shape(alike.items[0]))
            return None
        for rival in shapes[1:]:
            if rival.label[0] != shapes[0].label[0]:
                self._refuse_two_labels(alike, shapes[0], rival)
        return shapes[0]

    def _refuse_two_labels(self, alike: _Alike, shape: Shape, rival: Shape) -> None:
        names = sorted(str(folded_keys(alike.keys)[each.label[0]]) for each in (shape, rival))
        cause = f"has a span whose label could be {listed(names, ' or ')}"
        fault = InputError(cause, f"Choose one, as in {self.settings.option('label_key', names[0])}.")
        for row, label, other in zip(alike.rows, alike.column(shape.label), alike.column(rival.label), strict=True):
            if other is not None and other != label:
                self.faults.setdefault(row, fault)

    def _columns(self, alike: _Alike, shape: Shape) -> SpanColumns:
        score_path, piece_path = alike.first_of(shape.score), alike.first_of(shape.pieces)
        quote_path = alike.first_of([path for path in shape.quote if path != shape.label])
        parts: dict[str, Sequence[Any]] = {}
        if not shape.is_finding:
            parts["start"], parts["end"] = self._offsets(alike, shape)
        parts["label"] = self._labels(alike, shape)
        if score_path:
            parts["score"] = self._scores(alike, score_path, shape)
        for name, path in (("quote", quote_path), ("piece", piece_path)):
            if path:
                parts[name] = alike.strings(path)
        used = {path[0] for path in (shape.label, shape.start, shape.end, *shape.score, *shape.quote) if path}
        other_keys = [key for folded, key in reversed(folded_keys(alike.keys).items()) if folded not in used]
        return SpanColumns(shape, alike.rows, parts, other_keys, alike.items)

    def _labels(self, alike: _Alike, shape: Shape) -> Sequence[str | None]:
        labels = alike.column(shape.label)
        if alike.kinds(shape.label) == {str}:
            labels = list(map(sys.intern, labels))  # frees each span's own copy
            if all(label.strip() and label == storable(label) for label in set(labels)):
                return labels
        return self._converted(alike, labels, label_text)

    def _offsets(self, alike: _Alike, shape: Shape) -> tuple[Sequence[int | None], Sequence[int | None]]:
        if NoneType in alike.kinds(shape.end):
            for row, item, end in zip(alike.rows, alike.items, alike.column(shape.end), strict=True):
                if end is None:
                    self.faults.setdefault(row, self._unknown_shape(item))
        starts = self._whole_numbers(alike, shape.start, shape.zero_omitted)
        ends = self._whole_numbers(alike, shape.end, is_zero_omitted=False)
        if shape.end_is_length:
            ends = [(start or 0) + (length or 0) for start, length in zip(starts, ends, strict=True)]
        return starts, ends

    def _whole_numbers(self, alike: _Alike, path: KeyPath, is_zero_omitted: bool) -> Sequence[int | None]:
        values = alike.column(path)
        if alike.kinds(path) == {int} and min(values) >= 0 and max(values) < _MAX_OFFSET:
            return values
        return self._converted(alike, [value or 0 for value in values] if is_zero_omitted else values, _offset)

    def _scores(self, alike: _Alike, path: KeyPath, shape: Shape) -> Sequence[float | None]:
        scores = alike.column(path)
        if shape.levels:
            return [shape.levels.get(str(level)) for level in scores]
        return scores if alike.kinds(path) == {float} else self._converted(alike, scores, _score)

    def _converted(self, alike: _Alike, values: Sequence[Any], convert: Callable[[Any], Any]) -> list[Any]:
        converted = []
        for row, value in zip(alike.rows, values, strict=True):
            try:
                converted.append(convert(value))
            except InputError as fault:
                self.faults.setdefault(row, fault)
                converted.append(None)
        return converted

    def _unknown_shape(self, item: Any) -> InputError:
        shapes = self.settings.catalog.shapes
        if not any(get(item, shape.end) is not None for shape in shapes):
            fix = f"Save each span with `start`, `end` and `label`, or with `text` and `type` alone, {_OWN_SHAPE}."
            return InputError("has a span with no character offsets under keys that are known", fix)
        label_key = self.settings.label_key
        cause = "no label under a key that is known" if label_key is None else f"no `{label_key}`"
        fix = f"Name the key that holds the label with {self.settings.option('label_key')}, {_OWN_SHAPE}."
        return InputError(f"has a span with no start, or {cause}", fix)


@dataclass
class _Alike:
    """Spans that have the same keys."""

    keys: tuple[Any, ...]
    rows: Sequence[int]
    items: Sequence[Any]
    are_filled: bool = False  # `keys` leaves out the nulls
    _columns: dict[KeyPath, Sequence[Any]] = field(default_factory=dict)
    _kinds: dict[KeyPath, set[type]] = field(default_factory=dict)

    def column(self, path: KeyPath) -> Sequence[Any]:
        if path not in self._columns:
            self._columns[path] = get_column(self.items, path)
        return self._columns[path]

    def first_of(self, paths: Sequence[KeyPath]) -> KeyPath:
        return next((path for path in paths if path[0] in folded_keys(self.keys)), ())

    def part(self, places: Sequence[int], keys: tuple[Any, ...]) -> _Alike:
        return _Alike(keys, _taken(self.rows, places), _taken(self.items, places), are_filled=True)

    def kinds(self, path: KeyPath) -> set[type]:
        if path not in self._kinds:
            self._kinds[path] = _kinds(self.column(path))
        return self._kinds[path]

    def strings(self, path: KeyPath) -> Sequence[str | None]:
        if self.kinds(path) <= {str, NoneType}:
            return self.column(path)
        return [str(value) if isinstance(value, str | int | float) else None for value in self.column(path)]

    def has_nulls_that_matter(self, settings: SideSettings) -> bool:
        """Which shape a span has depends on the keys that aren't null."""
        if self.are_filled:
            return False
        return any(
            NoneType in self.kinds(path) for path in deciding_keys(self.keys, settings.label_key, settings.catalog)
        )


def _same_keys(items: Sequence[Any], keys_of: Callable[[Any], tuple[Any, ...]]) -> dict[tuple[Any, ...], Sequence[int]]:
    distinct = set(map(keys_of, items))
    if len(distinct) == 1:
        return {distinct.pop(): range(len(items))}
    return _grouped(list(map(keys_of, items)))


def _grouped(keys_of_each: Sequence[tuple[Any, ...]]) -> dict[tuple[Any, ...], Sequence[int]]:
    places = defaultdict(list)
    for place, keys in enumerate(keys_of_each):
        places[keys].append(place)
    return dict(places)


def _taken(values: Sequence[Any], places: Sequence[int]) -> Sequence[Any]:
    return values if len(places) == len(values) else [values[place] for place in places]


def _kinds(values: Sequence[Any]) -> set[type]:
    return set(map(type, values))


def _may_have_offsets(alike: _Alike, shape: Shape, settings: SideSettings) -> bool:
    """A span whose offsets stand under unknown keys must not pass for a finding, which marks every occurrence."""
    known = {path[0] for path in (shape.label, *shape.score, *shape.ignores)}
    offset_keys = {path[0] for other in settings.catalog.shapes for path in (other.start, other.end) if len(path) == 1}
    others = {folded: key for folded, key in folded_keys(alike.keys).items() if folded not in known}
    numbers = sum(map(partial(_whole_numbers_in, depth=3), (alike.items[0][key] for key in others.values())))
    return not shape.is_teams and (numbers > 1 or not offset_keys.isdisjoint(others))


def _whole_numbers_in(value: Any, depth: int) -> int:
    if isinstance(value, dict | list | tuple):
        parts = value.values() if isinstance(value, dict) else value
        return sum(_whole_numbers_in(part, depth - 1) for part in parts) if depth else 0
    return int(type(value) is int)


def label_text(label: Any) -> str:
    if isinstance(label, list):
        if len(label) > 1:
            raise InputError(f"has a span with {len(label)} labels", "Give each span one label.")
        label = label[0] if label else None
    if isinstance(label, list) and label:  # a path down a taxonomy
        label = label[-1]
    if type(label) is int:
        return str(label)
    if not isinstance(label, str) or not label.strip():
        raise InputError("has a span with no label", "Give each span a label, as text.")
    return storable(str(label))


def _offset(value: Any) -> int:
    match = re.fullmatch(r"\s*([0-9]{1,12})(\.0*)?\s*", str(value))
    if match is None:
        raise InputError("has a span whose offsets are not whole numbers of 0 or more", "Count characters from 0.")
    return int(match[1])


def _score(value: Any) -> float | None:
    if value is None or (isinstance(value, str) and value.strip().lower() in NO_SCORE):
        return None
    try:
        return float(value)
    except (ValueError, TypeError, OverflowError):
        raise InputError("has a span whose score is not a number", "Write scores like 0.85.") from None
