"""A record's list of spans, out of whatever it was saved in: a string, a whole response, groups or columns."""

from __future__ import annotations

import re
from typing import Any

from presidio_map.errors import InputError
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import parse_literal
from presidio_map.read.spans.catalog import (
    Catalog,
    SideSettings,
    fitting_shapes,
    folded_keys,
    get_named,
    key_path,
)
from presidio_map.read.spans.layout import may_be_spans, records_in, refuse_failed, span_keys

_FENCE = re.compile(r"^\s*```\w*|```\s*$")
LABEL_AND_QUOTE = ": "  # opf's evaluation files have keys like `private_person: Ada`


def span_list(value: Any, settings: SideSettings) -> list[Any]:
    if isinstance(value, str):
        value = parsed(value)
    if not isinstance(value, dict):
        return list(value)
    response = sole_response(value, settings.catalog)
    refuse_failed(response, settings.catalog)
    if is_columns(response, settings):
        return [dict(zip(response, parts, strict=True)) for parts in zip(*response.values(), strict=True)]
    key = inner_key(response, settings.catalog)
    if key is not None:
        return span_list(get_named(response, key), settings)
    if _is_empty_reply(response, settings.catalog):
        return []
    if not is_by_label(response, settings) or not any(response.values()):
        raise InputError("has an object where a list of spans should be", "Save the list itself.")
    return [_labelled(item, name) for name, items in response.items() for item in items or []]


def parsed(text: str) -> Any:
    value = parse_literal(_FENCE.sub("", text))
    if value is None:
        raise InputError("has spans in a string that is neither JSON nor a Python list", "Save them with json.dumps.")
    return value


def sole_response(value: dict[str, Any], catalog: Catalog) -> dict[str, Any]:
    """A response for one document may wrap that document's findings as a response for many does."""
    records = records_in(value, catalog)
    return records[0] if len(records) == 1 else value


def inner_key(response: dict[str, Any], catalog: Catalog) -> str | None:
    """Where a producer's whole response has its spans."""
    names = span_keys(tuple(response), ReadOptions(), catalog).either
    keys = [name for name in names if may_be_spans(get_named(response, name))]
    if len(keys) > 1:  # beside `ents`, spaCy has its groups in `spans`
        keys = [name for name in keys if not isinstance(get_named(response, name), dict)]
    if len(keys) != 1:
        return None
    is_label = key_path(keys[0]) in catalog.record["either_or_label"] and _has_bare_groups(response, catalog)
    return None if is_label else keys[0]


def _is_empty_reply(response: dict[str, Any], catalog: Catalog) -> bool:
    """As `{}`, or as `{"person": [], "email": []}`. Parquet has null for a key that only other records have."""
    either = set(catalog.record["either"]) - {*catalog.record["left_out_if_empty"], *catalog.record["either_or_label"]}
    for key, value in response.items():
        path = key_path(str(key))
        is_false_alarm = path in catalog.record["truncated"]  # it is not set, or the reply was refused by now
        if path in catalog.record["never_empty"] or not (value in ([], {}, None) or is_false_alarm):
            return False
        if value is None and path in either:
            return False
    return True


def is_columns(value: dict[str, Any], settings: SideSettings) -> bool:
    """As Hugging Face's `datasets` saves spans: {"start": [0, 9], "end": [3, 12], "label": ["PER", "LOC"]}."""
    lengths = {len(column) if isinstance(column, list) else None for column in value.values()}
    if len(lengths) != 1 or None in lengths:
        return False
    shapes = fitting_shapes(tuple(value), settings.label_key, settings.catalog)
    return any(not shape.is_finding or len(folded_keys(tuple(value))) == 2 for shape in shapes)


def is_by_label(value: dict[str, Any], settings: SideSettings) -> bool:
    """As GLiNER2 and opf save spans: {"person": [{"start": 0, "end": 3}]}. spaCy's groups have labels of their own."""
    return _has_bare_groups(value, settings.catalog)


def _has_bare_groups(value: dict[str, Any], catalog: Catalog) -> bool:
    """A span with any other key may have its label there, and the key above it would then be no label."""
    if not all(isinstance(items, list | None) for items in value.values()):
        return False
    for item in (items[0] for items in value.values() if items):
        keys = folded_keys(tuple(item)) if isinstance(item, dict) else frozenset()
        if any((key,) not in catalog.record["grouped"] for key in keys):
            return False
        if isinstance(item, list | tuple) and len(item) != 2:
            return False
    return True


def _labelled(item: Any, name: Any) -> Any:
    label = str(name).partition(LABEL_AND_QUOTE)[0]
    if isinstance(item, dict):
        return {**item, "label": label}
    if isinstance(item, str):
        return {"text": item, "label": label}
    if isinstance(item, list | tuple) and len(item) == 2:
        return {"start": item[0], "end": item[1], "label": label}
    return None
