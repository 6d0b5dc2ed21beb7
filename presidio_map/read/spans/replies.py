"""Whether a detector's reply says, anywhere in it, that the call failed or that the reply was cut off."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache, lru_cache
from typing import Any

from presidio_map.errors import InputError
from presidio_map.read.columns import column_key, input_data, texts
from presidio_map.read.labels import is_word_for
from presidio_map.read.spans.catalog import Catalog
from presidio_map.read.spans.keys import folded_keys, get
from presidio_map.read.spans.shapes import labelled_shape

_DEPTH = 8


def failed() -> InputError:
    return InputError("has a record of a call that failed", "Run it again: a failure is not the same as no findings.")


def truncated() -> InputError:
    fix = "Raise the request's limits, or send the text in parts, and run it again."
    return InputError("has a response that was truncated, so it is only a part of the answer", fix)


def refuse_failed(reply: dict[str, Any], catalog: Catalog) -> None:
    failure = failure_in(reply, catalog)
    if failure is not None:
        raise failure


def failure_in(
    value: Any, catalog: Catalog, skipped: Collection[str] = (), is_reply: bool = True, depth: int = _DEPTH
) -> InputError | None:
    """`skipped` are keys not to look into. In a record that has the gold too, `status` is the document's."""
    if isinstance(value, dict):
        failure = _said_here(value, catalog, is_reply) if may_say_so(tuple(value), catalog) else None
        inside = [item for key, item in value.items() if isinstance(item, dict | list) and key not in skipped]
    else:
        failure = None
        is_worth_a_look = value and isinstance(value[0], dict) and labelled_shape(value[0], None, catalog) is None
        inside = [item for item in value if isinstance(item, dict)] if is_worth_a_look else []
    for item in inside if depth else ():
        failure = failure or failure_in(item, catalog, (), is_reply, depth - 1)
    return failure


@lru_cache(maxsize=1024)
def may_say_so(keys: tuple[Any, ...], catalog: Catalog) -> bool:
    return not signal_keys(catalog).isdisjoint(folded_keys(keys))


@lru_cache(maxsize=8)
def signal_keys(catalog: Catalog) -> frozenset[str]:
    by_value = (key for rule in _rules().values() for key in rule)
    return frozenset([*by_value, *(path[0] for part in ("failed", "truncated") for path in catalog.record[part])])


def _said_here(reply: dict[str, Any], catalog: Catalog, is_reply: bool) -> InputError | None:
    def values(rule: str) -> list[tuple[str, frozenset[str]]]:
        found = ((get(reply, (key,)), listed) for key, listed in _rules()[rule].items())
        return [(column_key(str(value)), listed) for value, listed in found if value is False or _is_set(value)]

    if any(_is_set(get(reply, path)) for path in catalog.record["failed"]):
        return failed()
    if is_reply and any(value in listed for value, listed in values("failed_if")):
        return failed()
    if is_reply and any(len(value) == 3 and value[0] in listed for value, listed in values("failed_if_starts")):
        return failed()
    if any(_is_set(get(reply, path)) for path in catalog.record["truncated"]):
        return truncated()
    if any(value in listed for value, listed in values("truncated_if")):
        return truncated()
    if any(value not in listed for value, listed in values("truncated_unless")):
        return truncated()
    return None


def _is_set(value: Any) -> bool:
    """A CSV has every value as text."""
    if isinstance(value, str):
        return value.strip().lower() not in ("", "false", "0", "[]", "{}") and not is_word_for("empty", value)
    if isinstance(value, dict):  # Parquet fills in the keys of other records with nulls
        return any(map(_is_set, value.values()))
    return bool(value) and value == value  # NaN differs from itself


@cache
def _rules() -> dict[str, dict[str, frozenset[str]]]:
    """For each rule under `replies` in spans.yaml, its keys and the values listed for each, all folded."""
    return {
        name: {column_key(key): frozenset(map(column_key, texts(node))) for key, node in rule.fields(name).items()}
        for name, rule in input_data("spans.yaml")["replies"].fields("replies").items()
    }
