"""One span, in any of the shapes that taxonomy/input/spans.yaml lists."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from operator import itemgetter
from typing import Any

from presidio_map._util.phrases import listed
from presidio_map._util.yaml.nodes import Node
from presidio_map.errors import InputError
from presidio_map.read.columns import NO_SCORE, input_data, texts
from presidio_map.read.records import storable
from presidio_map.read.spans.layout import KeyPath, folded_keys, get, key_path

_Getter = Callable[[Any], Any]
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


@dataclass(frozen=True)
class _Fit:
    """A shape, with a getter of each part for spans that have one set of keys. There may be millions of those."""

    shape: Shape
    label: _Getter
    start: _Getter
    end: _Getter
    score: _Getter
    quote: _Getter
    piece: _Getter


@lru_cache(maxsize=1024)
def _fits(keys: tuple[Any, ...], label_key: str | None) -> list[_Fit]:
    have = folded_keys(keys)

    def getter(*paths: KeyPath) -> _Getter:
        path = next((path for path in paths if path[0] in have), None)
        if path is None:
            return lambda _: None
        return itemgetter(have[path[0]]) if len(path) == 1 else partial(get, path=path)

    return [
        _Fit(s, getter(s.label), getter(s.start), getter(s.end), getter(*s.score), getter(*s.quote), getter(*s.pieces))
        for s in _shapes(label_key)
        if all(path[0] in have for path in (s.label, s.start, s.end)) and not any(path[0] in have for path in s.unless)
    ]


def _fit(item: Any, label_key: str | None) -> _Fit | None:
    keys: tuple[Any, ...] = ()
    if isinstance(item, dict):  # Parquet gives every span the keys of all, with nulls
        keys = tuple([key for key, value in item.items() if value is not None])
    elif isinstance(item, list | tuple) and len(item) == 3:
        keys = (0, 1, 2)
    fits = [fit for fit in _fits(keys, label_key) if fit.label(item) is not None]
    if len(fits) > 1 and any(fit.label(item) != fits[0].label(item) for fit in fits):
        names = sorted({str(folded_keys(keys)[fit.shape.label[0]]) for fit in fits})
        cause = f"has a span whose label could be {listed(names, ' or ')}"
        raise InputError(cause, f"Choose one, as in --label-key {names[0]}.")
    return fits[0] if fits else None


def shape_of(item: Any, label_key: str | None, context: Any = None) -> Shape | None:
    fit = _fit(item, label_key)
    return fit.shape if fit else None


def read_span(item: Any, index: int, label_key: str | None) -> Span:
    fit = _fit(item, label_key)
    if fit is None or (end := fit.end(item)) is None:
        raise _unknown_shape(item, label_key)
    start, quote, piece = fit.start(item), fit.quote(item), fit.piece(item)
    start = 0 if start is None and fit.shape.zero_omitted else _offset(start)
    end = _offset(end) + (start if fit.shape.end_is_length else 0)
    if end < start:
        raise InputError(f"has a span that ends at {end}, before its start at {start}", "Give the end, not the length.")
    return Span(
        start,
        end,
        label_text(fit.label(item)),
        _score(fit.score(item)),
        storable(str(quote)) if isinstance(quote, str | int | float) and quote != "" else None,
        fit.shape,
        is_piece=isinstance(piece, str) and piece.startswith("##") and len(piece) > 2,
        index=index,
    )


def label_text(label: Any) -> str:
    if isinstance(label, list):
        if len(label) > 1:
            raise InputError(f"has a span with {len(label)} labels", "Give each span one label.")
        label = label[0] if label else None
    if type(label) is int:
        return str(label)
    if not isinstance(label, str) or not label.strip():
        raise InputError("has a span with no label", "Give each span a label, as text.")
    return sys.intern(storable(str(label)))


def _offset(value: Any) -> int:
    if type(value) is int and 0 <= value < 10**12:
        return value
    if match := re.fullmatch(r"\s*([0-9]{1,12})(\.0*)?\s*", str(value)):
        return int(match[1])
    raise InputError("has a span whose offsets are not whole numbers of 0 or more", "Count characters from 0.")


def _score(value: Any) -> float | None:
    if value is None:
        return None
    try:
        score = None if isinstance(value, str) and value.strip().lower() in NO_SCORE else float(value)
    except (ValueError, TypeError, OverflowError):
        raise InputError("has a span whose score is not a number", "Write scores like 0.85.") from None
    return score if score == score else None


def _unknown_shape(item: Any, label_key: str | None) -> InputError:
    if not any(get(item, shape.end) is not None for shape in _shapes(None)):
        fix = "Save each span with `start`, `end` and `label`; they are never searched for in the text."
        return InputError("has a span with no character offsets", fix)
    cause = "no label under a key that is known" if label_key is None else f"no `{label_key}`"
    return InputError(f"has a span with no start, or {cause}", "Name the key that holds the label with --label-key.")
