"""One span, in any of the shapes that taxonomy/input/spans.yaml lists."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from presidio_map.errors import InputError
from presidio_map.results.columns import input_data, texts
from presidio_map.results.records import storable
from presidio_map.results.spans.layout import KeyPath, folded_keys, get, key_path
from presidio_map.yaml_nodes import Node

_PATHS = ("label", "start", "end", "length", "score", "quote", "pieces", "unless")


@dataclass(frozen=True, eq=False)
class Shape:
    name: str
    label: KeyPath
    start: KeyPath
    end: KeyPath
    end_is_length: bool
    score: tuple[KeyPath, ...]
    quote: tuple[KeyPath, ...]
    pieces: tuple[KeyPath, ...]
    unless: tuple[KeyPath, ...]
    units: tuple[str, ...]
    zero_omitted: bool
    per_token: bool


@dataclass(slots=True)
class Span:
    """The offsets start as they were written, and end as trimmed code points."""

    start: int
    end: int
    label: str
    score: float | None
    quote: str | None
    shape: Shape
    is_piece: bool
    index: int  # in its record's list


def _shape(name: str, node: Node) -> Shape:
    fields = node.fields(name, (*_PATHS, "units", "zero_omitted", "per_token"), required=("label", "start"))
    paths = {key: tuple(map(key_path, texts(fields.get(key)))) for key in _PATHS}
    return Shape(
        name,
        label=paths["label"][0],
        start=paths["start"][0],
        end=(paths["end"] or paths["length"])[0],
        end_is_length="length" in fields,
        score=paths["score"],
        quote=paths["quote"],
        pieces=paths["pieces"],
        unless=paths["unless"],
        units=texts(fields.get("units")) or ("codepoints",),
        zero_omitted="zero_omitted" in fields and fields["zero_omitted"].flag(name),
        per_token="per_token" in fields and fields["per_token"].flag(name),
    )


@cache
def _shapes(label_key: str | None) -> tuple[Shape, ...]:
    shapes = [_shape(name, node) for name, node in input_data("spans.yaml")["shapes"].fields("shapes").items()]
    if label_key is None:
        return tuple(shapes)
    label = key_path(label_key)
    own = [replace(shape, unless=()) for shape in shapes if shape.label == label]
    plain = (shape for shape in shapes if not shape.pieces and shape.label != label)
    return (*own, *(replace(shape, name=f"`{label_key}`", label=label) for shape in plain))


@lru_cache(maxsize=1024)
def _fitting(keys: tuple[Any, ...], label_key: str | None) -> list[Shape]:
    have = folded_keys(keys)
    return [
        shape
        for shape in _shapes(label_key)
        if all(path[0] in have for path in (shape.label, shape.start, shape.end))
        and not any(path[0] in have for path in shape.unless)
    ]


def shape_of(item: Any, label_key: str | None) -> Shape | None:
    keys: tuple[Any, ...] = ()
    if isinstance(item, dict):  # Parquet gives every span the keys of all, with nulls
        keys = tuple([key for key, value in item.items() if value is not None])
    elif isinstance(item, list | tuple) and len(item) == 3:
        keys = ("0", "1", "2")
    shapes = [s for s in _fitting(keys, label_key) if len(s.label) == 1 or get(item, s.label) is not None]
    if len(shapes) > 1 and any(get(item, shape.label) != get(item, shapes[0].label) for shape in shapes):
        names = sorted({str(folded_keys(keys)[shape.label[0]]) for shape in shapes})
        cause = f"has a span whose label could be {' or '.join(f'`{name}`' for name in names)}"
        raise InputError(cause, f"Choose one, as in --label-key {names[0]}.")
    return shapes[0] if shapes else None


def read_span(item: Any, index: int, label_key: str | None) -> Span:
    shape = shape_of(item, label_key)
    if shape is None or get(item, shape.end) is None:
        raise _unknown_shape(item, label_key)
    start = get(item, shape.start)
    start = 0 if start is None and shape.zero_omitted else _offset(start)
    end = _offset(get(item, shape.end)) + (start if shape.end_is_length else 0)
    if end < start:
        raise InputError(f"has a span that ends at {end}, before its start at {start}", "Give the end, not the length.")
    quote, piece = _first(item, shape.quote), _first(item, shape.pieces)
    return Span(
        start,
        end,
        label_of(item, shape),
        _score(_first(item, shape.score)),
        storable(str(quote)) if isinstance(quote, str | int | float) and quote != "" else None,
        shape,
        is_piece=isinstance(piece, str) and piece.startswith("##") and len(piece) > 2,
        index=index,
    )


def label_of(item: Any, shape: Shape) -> str:
    label = get(item, shape.label)
    if isinstance(label, list):
        if len(label) > 1:
            raise InputError(f"has a span with {len(label)} labels", "Give each span one label.")
        label = label[0] if label else None
    if type(label) is int:
        return str(label)
    if not isinstance(label, str) or not label.strip():
        raise InputError("has a span with no label", "Give each span a label, as text.")
    return storable(label)


def _first(item: Any, paths: tuple[KeyPath, ...]) -> Any:
    for path in paths:
        if (value := get(item, path)) is not None:
            return value
    return None


def _offset(value: Any) -> int:
    if type(value) is int and 0 <= value < 10**12:
        return value
    if match := re.fullmatch(r"\s*([0-9]{1,12})(\.0*)?\s*", str(value)):
        return int(match[1])
    raise InputError("has a span whose offsets are not whole numbers of 0 or more", "Count characters from 0.")


def _score(value: Any) -> float | None:
    try:
        score = None if value in (None, "") else float(value)
    except (ValueError, TypeError, OverflowError):
        raise InputError("has a span whose score is not a number", "Write scores like 0.85.") from None
    return score if score == score else None


def _unknown_shape(item: Any, label_key: str | None) -> InputError:
    if not any(get(item, shape.end) is not None for shape in _shapes(None)):
        fix = "Save each span with `start`, `end` and `label`; they are never searched for in the text."
        return InputError("has a span with no character offsets", fix)
    cause = "no label under a key that is known" if label_key is None else f"no `{label_key}`"
    return InputError(f"has a span with no start, or {cause}", "Name the key that holds the label with --label-key.")
