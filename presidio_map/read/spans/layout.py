"""Where a record keeps its id, its text and its spans, and whether a file's records hold spans at all."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from functools import cache, lru_cache
from typing import Any

from presidio_map.read.columns import Side, candidates, column_key, input_data, texts
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import LIST_IN_TEXT

KeyPath = tuple[str, ...]  # folded keys, from the outside in
_SPANS_IN_TEXT = re.compile(r"""\s*(\[\s*[\[{(]|\{\s*["'])""")


class Holds(Flag):
    TOKENS = auto()
    SPANS = auto()


@lru_cache(maxsize=4096)
def key_path(dotted: str) -> KeyPath:
    return tuple(map(column_key, dotted.split(".")))


@cache
def usual_paths(part: str) -> tuple[KeyPath, ...]:
    return tuple(map(key_path, texts(input_data("spans.yaml")["record"].fields("record")[part])))


@lru_cache(maxsize=4096)
def folded_keys(keys: tuple[Any, ...]) -> dict[str, Any]:
    """Each key by its folded form. Records repeat their keys, so this is worked out once."""
    return {column_key(str(key)): key for key in reversed(keys)}


def locate(value: Any, path: KeyPath) -> tuple[Any, Any]:
    """The object that holds the end of a path, and its key there; or two Nones."""
    holder = key = None
    for step in path:
        if isinstance(value, dict):
            key = folded_keys(tuple(value)).get(step)
        else:
            key = int(step) if isinstance(value, list | tuple) and step.isdigit() and int(step) < len(value) else None
        if key is None:
            return None, None
        holder, value = value, value[key]
    return holder, key


def get(value: Any, path: KeyPath) -> Any:
    holder, key = locate(value, path)
    return None if holder is None else holder[key]


@dataclass(frozen=True)
class SpanKeys:
    """The keys of a record that may hold spans."""

    gold: Sequence[str]
    predicted: Sequence[str]
    either: Sequence[str]


@lru_cache(maxsize=256)
def span_keys(keys: tuple[Any, ...], options: ReadOptions) -> SpanKeys:
    names = [key for key in keys if isinstance(key, str)]

    def of(role: str, part: str) -> list[str]:
        given = getattr(options, f"{role}_column")
        if given is not None and "." in given and key_path(given)[0] in map(column_key, names):
            return [given]
        extra = [name for name in names if given is None and (column_key(name),) in usual_paths(part)]
        return candidates(role, names, options) + extra

    gold, predicted = of("annotation", "gold"), of("prediction", "predicted")
    gold = [name for name in gold if options.prediction_column is None or name not in predicted]
    predicted = [name for name in predicted if name not in gold]
    taken = {name.partition(".")[0] for name in gold + predicted}
    either = [name for name in names if (column_key(name),) in usual_paths("either") and name not in taken]
    return SpanKeys(gold, predicted, either)


def field(record: dict[str, Any], name: str) -> Any:
    return record[name] if name in record else get(record, key_path(name))


def may_be_spans(value: Any) -> bool:
    if isinstance(value, str):
        return bool(_SPANS_IN_TEXT.match(value)) or value.strip() == "[]"
    if isinstance(value, list | tuple):
        return not value or isinstance(value[0], dict | list | tuple)
    return isinstance(value, dict)


def unwrapped(value: Any, context: Any = None) -> Iterable[Any]:
    """The records in a value: itself, unless it is a response or an export that wraps several."""
    if isinstance(value, dict) and not folded_keys(tuple(value)).keys().isdisjoint(_wrapper_keys()):
        if any(isinstance(get(value, path), str) for path in usual_paths("text")):
            return [value]
        for path in usual_paths("wrappers"):
            inner = get(value, path)
            if isinstance(inner, list) and inner and isinstance(inner[0], dict):
                keys = span_keys(tuple(inner[0]), ReadOptions())
                if keys.predicted or keys.either or any(may_be_spans(inner[0][key]) for key in keys.gold):
                    return inner
    return [value]


@cache
def _wrapper_keys() -> frozenset[str]:
    return frozenset(path[0] for path in usual_paths("wrappers"))


def holds(sample: Sequence[Any], options: ReadOptions, side: Side, context: Any = None) -> Holds:
    """What the first records show. A dataset may have both forms of its gold, and empty lists show nothing."""
    labelled: set[str] = set()
    spans = empty = False
    for record in sample:
        if not isinstance(record, dict):
            return Holds.SPANS if isinstance(record, list) else Holds.TOKENS
        keys = span_keys(tuple(record), options)
        empty |= not record
        for part, names in vars(keys).items():
            for value in (field(record, name) for name in names):
                if value in ([], "[]"):
                    empty = True
                elif may_be_spans(value) and not _is_nested_labels(value):
                    spans = True
                elif value is not None and part != "either" and (not spans or _is_list(value)):
                    labelled.add(part)
    if side is Side.BOTH:
        return Holds.SPANS if len(labelled) < 2 and (spans or (empty and not labelled)) else Holds.TOKENS
    if labelled and not spans:
        return Holds.TOKENS
    if spans or empty:
        return (
            Holds.SPANS | Holds.TOKENS
            if labelled and any(_has_label_lists(r, options) for r in sample)
            else Holds.SPANS
        )
    return Holds.SPANS | Holds.TOKENS if side is Side.PREDICTED else Holds.TOKENS


def _is_list(value: Any) -> bool:
    return isinstance(value, list) or (isinstance(value, str) and bool(re.match(LIST_IN_TEXT, value)))


def _has_label_lists(record: dict[str, Any], options: ReadOptions) -> bool:
    keys = span_keys(tuple(record), options)
    values = (field(record, name) for name in (*keys.gold, *keys.predicted))
    return any(_is_list(value) and not may_be_spans(value) for value in values)


def _is_nested_labels(value: Any) -> bool:
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, list) and all(isinstance(item, str) and not item.isdigit() for item in first)
