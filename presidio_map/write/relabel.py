"""Changes the spans of a record where they stand. `export` and `translate` both rewrite with this."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.spans import lists, reviews
from presidio_map.read.spans.binding import Choice
from presidio_map.read.spans.catalog import KeyPath, Producer, SideSettings, expand, get, get_named, key_path, locate
from presidio_map.read.spans.layout import failure_in


@dataclass(frozen=True)
class SpanList:
    """One list of spans in a record, in whatever it was saved in."""

    holder: Any
    key: Any

    @classmethod
    def named(cls, record: dict[str, Any], name: str) -> SpanList:
        """By a key as the record spells it, or by a dotted path."""
        return cls(record, name) if name in record else cls(*locate(record, key_path(name)))

    def put(self, value: Any) -> None:
        self.holder[self.key] = value


def lists_of(record: dict[str, Any], choice: Choice, producer: Producer) -> Iterator[tuple[Side, str, SpanList]]:
    """Each list with its side, and the name that leads to it. Where each annotator has a list, all of those."""
    copies = [keys for keys, _ in expand(record, producer.copies)] if producer.copies else []
    for side, name in choice.lists:
        own_copies = [keys for keys in copies if keys[0] == name]
        for *way, key in own_copies:
            holder: Any = record
            for step in way:
                holder = holder[step]
            yield side, name, SpanList(holder, key)
        if not own_copies and get_named(record, name):
            yield side, name, SpanList.named(record, name)


@dataclass(frozen=True)
class SpanWalker:
    """Changes a list of spans, inside any string, response, columns or groups that hold it.

    `change_items` is given a plain list. `change_group` gives the new label of a group, or None to drop it. Without
    that, groups become a plain list.
    """

    settings: SideSettings
    change_items: Callable[[list[Any]], list[Any]]
    change_group: Callable[[str, list[Any]], str | None] | None = None

    def change(self, found: SpanList) -> None:
        found.put(self._changed(found.holder[found.key]))

    def _changed(self, value: Any) -> Any:
        """A list or an object is changed in place, since the record that was found may be a shallow copy."""
        if isinstance(value, str):
            changed = self._changed(lists.parsed(value))
            return repr(changed) if _is_python(value) else json.dumps(changed, ensure_ascii=False)
        if isinstance(value, dict):
            return self._in_object(value)
        if not isinstance(value, list):
            return tuple(self._changed(list(value))) if isinstance(value, tuple) else value
        if reviews.has_versions(value):
            for version in value:
                self._changed(version.get(reviews.result_key(version)))
        else:
            value[:] = self.change_items(value)
        return value

    def _in_object(self, value: dict[str, Any]) -> Any:
        response = lists.sole_response(value, self.settings.catalog)
        key = lists.inner_key(response, self.settings.catalog)
        if lists.is_columns(response, self.settings):
            items = self.change_items(lists.span_list(response, self.settings))
            names = dict.fromkeys([*response, *(name for item in items for name in item)])
            response.update({name: [item.get(name) for item in items] for name in names})
        elif key is not None:
            self.change(SpanList.named(response, key))
        elif lists.is_by_label(response, self.settings):
            if self.change_group is None:
                return self.change_items(lists.span_list(response, self.settings))
            _change_groups(response, self.change_group)
        elif any(response.values()) and failure_in(response, self.settings.catalog) is None:
            raise InputError("has an object where a list of spans should be", "Save the list itself.")
        return value


def _change_groups(groups: dict[str, Any], change: Callable[[str, list[Any]], str | None]) -> None:
    merged: dict[str, list[Any]] = defaultdict(list)
    for name, items in groups.items():
        label, joint, quote = str(name).partition(lists.LABEL_AND_QUOTE)
        new_label = change(label, items or [])
        if new_label is not None:
            merged[f"{new_label}{joint}{quote}"] += items or []
    groups.clear()
    groups.update(merged)


def _is_python(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return "```" not in text[:20]
    return False


def replaced(items: list[Any], replacements: list[list[Any]]) -> list[Any]:
    """What stands for each item, in order. A span that is dropped takes its Label Studio relations with it."""
    dropped_ids = [get(item, ("id",)) for item, new_items in zip(items, replacements, strict=True) if not new_items]
    return [item for new_items in replacements for item in new_items if not _relates_to(item, dropped_ids)]


def _relates_to(item: Any, span_ids: list[Any]) -> bool:
    return isinstance(item, dict) and any(item[end] in span_ids for end in ("from_id", "to_id") if end in item)


def with_parts(item: Any, parts: Mapping[KeyPath, Any]) -> Any:
    """The span with these values. Any but a tuple is changed in place."""
    changed: Any = list(item) if isinstance(item, tuple) else item
    for path, value in parts.items():
        holder, key = locate(changed, path)
        if holder is None:  # a start of 0 that was left out
            holder, key = get(changed, path[:-1]) or changed, path[-1]
            holder[key] = value
        holder[key] = _nested_like(holder[key], value)
    return tuple(changed) if isinstance(item, tuple) else changed


def _nested_like(old: Any, value: Any) -> Any:
    """Label Studio has a label in a list, and a taxonomy's in a list in a list."""
    return [_nested_like(old[0] if old else None, value)] if isinstance(old, list) else value
