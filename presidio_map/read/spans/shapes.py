"""Which of the known shapes a span has. That depends on its keys, so it is worked out once for each set of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from presidio_map.read.known_labels import ReadContext
from presidio_map.read.spans.catalog import Catalog, Shape, catalog_of
from presidio_map.read.spans.keys import KeyPath, folded_keys, get, key_path

TRIPLE = (0, 1, 2)  # the keys of a list of three


def filled_keys(item: Any) -> tuple[Any, ...]:
    """Parquet gives every span the keys of all, with nulls, so those don't count."""
    if isinstance(item, dict):
        return tuple([key for key, value in item.items() if value is not None])
    return TRIPLE if isinstance(item, list | tuple) and len(item) == len(TRIPLE) else ()


@lru_cache(maxsize=1024)
def fitting_shapes(keys: tuple[Any, ...], label_key: str | None, catalog: Catalog) -> Sequence[Shape]:
    """The shapes of the best kind that these keys fit.

    Offsets come before a quote alone. Within each, the key that the user named comes first, then a team's own shapes.
    """
    have = folded_keys(keys)
    by_option = [] if label_key is None else _with_label_key(catalog, label_key)
    teams = [shape for shape in catalog.shapes if shape.is_teams]
    for is_finding in (False, True):
        for shapes in (by_option, teams, catalog.shapes):
            fitting = [shape for shape in shapes if shape.is_finding == is_finding and _fits(shape, have)]
            if fitting:
                return fitting
    return []


@lru_cache(maxsize=1024)
def deciding_keys(keys: tuple[Any, ...], label_key: str | None, catalog: Catalog) -> Sequence[KeyPath]:
    """Those of the keys that any shape looks for."""
    sought = set()
    for shape in [*catalog.shapes, *fitting_shapes(keys, label_key, catalog)]:
        paths = (shape.label, shape.start, shape.end, *shape.unless, *shape.quote, *shape.score)
        sought |= {path[0] for path in paths if path}
    return [(key,) for key in folded_keys(keys) if key in sought]


def labelled_shape(item: Any, label_key: str | None, catalog: Catalog) -> Shape | None:
    shapes = fitting_shapes(filled_keys(item), label_key, catalog)
    return next((shape for shape in shapes if get(item, shape.label) is not None), None)


def shape_of(item: Any, label_key: str | None, context: ReadContext | None = None) -> Shape | None:
    """The shape of a span that has offsets."""
    shape = labelled_shape(item, label_key, catalog_of(context))
    return None if shape is None or shape.is_finding else shape


def _fits(shape: Shape, have: dict[str, Any]) -> bool:
    if any(path[0] in have for path in shape.unless) or shape.label[0] not in have:
        return False
    if shape.is_finding:
        return any(path[0] in have and path != shape.label for path in shape.quote)
    return shape.start[0] in have and shape.end[0] in have


def _with_label_key(catalog: Catalog, label_key: str) -> list[Shape]:
    label = key_path(label_key)
    own = [shape for shape in catalog.shapes if shape.label == label]
    others = [shape for shape in catalog.shapes if shape.label != label and not shape.pieces]
    return [replace(shape, label=label, unless=(), is_by_option=True) for shape in own + others]
