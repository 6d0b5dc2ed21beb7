"""Paths into nested records, whose keys may be spelled in any case and with any delimiters."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from presidio_map.read.columns import column_key

KeyPath = tuple[str, ...]  # folded keys, from the outside in
EACH = "*"


@lru_cache(maxsize=4096)
def key_path(dotted: str) -> KeyPath:
    return tuple(step if step == EACH else column_key(step) for step in dotted.split("."))


@lru_cache(maxsize=4096)
def folded_keys(keys: tuple[Any, ...]) -> dict[str, Any]:
    """Each key by its folded form. Records repeat their keys, so this is worked out once."""
    return {column_key(str(key)): key for key in reversed(keys)}


def own_key(value: Any, step: str) -> Any:
    """The key or the index that a step stands for in a value, or None."""
    if isinstance(value, dict):
        return folded_keys(tuple(value)).get(step)
    if isinstance(value, list | tuple) and step.isdigit() and int(step) < len(value):
        return int(step)
    return None


def locate(value: Any, path: KeyPath) -> tuple[Any, Any]:
    """The object that holds the end of a path, and its key there; or two Nones."""
    holder = key = None
    for step in path:
        key = own_key(value, step)
        if key is None:
            return None, None
        holder, value = value, value[key]
    return holder, key


def get(value: Any, path: KeyPath) -> Any:
    holder, key = locate(value, path)
    return None if holder is None else holder[key]


def get_named(record: dict[str, Any], name: str) -> Any:
    """By a key as the record spells it, or by a dotted path."""
    return record[name] if name in record else get(record, key_path(name))


def get_column(values: Sequence[Any], path: KeyPath) -> Sequence[Any]:
    """`get` of each value. Values mostly spell their keys as the first one does, which is much quicker."""
    for step in path:
        key = own_key(values[0], step)
        try:
            values = list(map(itemgetter(key), values))
        except (LookupError, TypeError):
            values = [get(value, (step,)) for value in values]
    return values


def expand(value: Any, path: KeyPath, keys: tuple[Any, ...] = ()) -> Iterator[tuple[tuple[Any, ...], Any]]:
    """All that a path with `*` in it leads to, each with the keys on the way."""
    if not path:
        yield keys, value
        return
    if path[0] != EACH:
        key = own_key(value, path[0])
        next_keys = [] if key is None else [key]
    elif isinstance(value, list):
        next_keys = list(range(len(value)))
    else:
        next_keys = list(value) if isinstance(value, dict) else []
    for key in next_keys:
        yield from expand(value[key], path[1:], (*keys, key))
