"""Where a record keeps its spans, and how to change them there."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from presidio_map._util.caller import job, option
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.spans import lists, reviews
from presidio_map.read.spans.binding import Binding
from presidio_map.read.spans.keys import expand, get_named, key_path, locate, own_key
from presidio_map.read.spans.layout import records_in
from presidio_map.read.spans.replies import failure_in
from presidio_map.read.spans.settings import SideSettings

_LABEL_AND_QUOTE = ": "  # as in the key `private_person: Ada`


@dataclass(frozen=True)
class SpanList:
    """One list of spans in a record, in whatever it was saved in. `column` is the record's key that leads to it."""

    holder: Any
    key: Any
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

    def lists_in(self, value: Any) -> Iterator[SpanList]:
        for record in records_in(value, self.settings.catalog):
            if isinstance(record, list):
                self.has_found_a_key = True
                yield SpanList([record], 0, None, None)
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

    def _lists_of(self, record: dict[str, Any]) -> Iterator[SpanList]:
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
        for side, name in choice.lists:
            if is_named and side is Side.GOLD:
                self.unread.add(name)
                continue
            column = columns[name]
            self.columns.add(column)
            copies = binding.producer.copies
            annotators = expand(record, copies) if copies else ()
            paths = [keys for keys, _ in annotators if keys[0] == name]
            for keys in paths:  # a list for each annotator
                yield SpanList(_at(record, keys[:-1]), keys[-1], column, text)
            if not paths and get_named(record, name):
                yield SpanList(*_place_of(record, name), column, text)


def rewritten_text() -> InputError:
    cause = "holds tagged or redacted text, where a label can't be told from the text's own brackets"
    steps = f"{job('analyze')} with {option('gold')}, and then {job('export')} with {option('to', 'spans')}"
    return InputError(cause, f"Turn it into spans first: {steps}.")


def _column_of(record: dict[str, Any], name: str) -> str:
    return name if name in record else str(own_key(record, key_path(name)[0]))


def _at(value: Any, keys: tuple[Any, ...]) -> Any:
    for key in keys:
        value = value[key]
    return value


def _place_of(record: dict[str, Any], name: str) -> tuple[Any, Any]:
    return (record, name) if name in record else locate(record, key_path(name))


@dataclass(frozen=True)
class SpanWalker:
    """Visits the labels of a list of spans, inside any string, response, columns or groups that hold it.

    `change_items` is given a plain list, and `change_group` the label of a group with its spans.
    """

    settings: SideSettings
    change_items: Callable[[list[Any]], list[Any]]
    change_group: Callable[[str, list[Any]], str | None]

    def changed(self, value: Any) -> Any:
        """A list or an object is changed in place, since the record that was found may be a shallow copy."""
        if isinstance(value, str):
            return self._in_string(value)
        if isinstance(value, dict):
            self._in_object(lists.sole_response(value, self.settings.catalog))
            return value
        if not isinstance(value, list):
            return tuple(self.changed(list(value))) if isinstance(value, tuple) else value
        if reviews.has_versions(value):
            for version in value:
                self.changed(version.get(reviews.result_key(version)))
        else:
            value[:] = self.change_items(value)
        return value

    def _in_string(self, text: str) -> str:
        changed = self.changed(lists.parsed(text))
        is_python = text.lstrip("[{ \t\r\n")[:1] in ("'", "(") or ("'" in text and '"' not in text)
        return repr(changed) if is_python else json.dumps(changed, ensure_ascii=False)

    def _in_object(self, response: dict[str, Any]) -> None:
        key = lists.inner_key(response, self.settings.catalog)
        if lists.is_columns(response, self.settings):
            items = self.change_items(lists.span_list(response, self.settings))
            response.update({name: [item[name] for item in items] for name in response})
        elif key is not None:
            holder, inner = _place_of(response, key)
            holder[inner] = self.changed(holder[inner])
        elif lists.is_by_label(response, self.settings):
            self._in_groups(response)
        elif any(response.values()) and failure_in(response, self.settings.catalog) is None:
            raise InputError("has an object where a list of spans should be", "Save the list itself.")

    def _in_groups(self, groups: dict[str, Any]) -> None:
        merged: dict[str, list[Any]] = defaultdict(list)
        for name, items in groups.items():
            label, joint, quote = str(name).partition(_LABEL_AND_QUOTE)
            new_label = self.change_group(label, items or [])
            if new_label is not None:
                merged[f"{new_label}{joint}{quote}"] += items or []
        groups.clear()
        groups.update(merged)
