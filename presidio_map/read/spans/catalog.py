"""All that is known about span records: taxonomy/input/spans.yaml, and a team's additions under `extend`."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from presidio_map._util.yaml.nodes import Node
from presidio_map.read.columns import input_data, texts
from presidio_map.read.known_labels import ReadContext
from presidio_map.read.spans.keys import KeyPath, folded_keys, key_path
from presidio_map.read.spans.units import UNIT_NAMES

_SHAPE_PATHS = ("label", "start", "end", "length", "score", "quote", "pieces", "unless", "ignores")
_SHAPE_KEYS = (*_SHAPE_PATHS, "units", "zero_omitted", "per_token", "levels", "ordinary")
_PRODUCER_PATHS = ("file", "annotator", "gold", "predicted", "copies", "texts", "span_lists", "output")
_PRODUCER_KEYS = (*_PRODUCER_PATHS, "has", "unless", "units", "omits_empty", "as_spelled", "tags")


@dataclass(frozen=True, eq=False)
class Shape:
    """Where one span keeps its parts. A finding has a quote in place of `start` and `end`, which are then empty."""

    label: KeyPath
    start: KeyPath
    end: KeyPath
    end_is_length: bool
    score: tuple[KeyPath, ...]
    quote: tuple[KeyPath, ...]
    pieces: tuple[KeyPath, ...]
    unless: tuple[KeyPath, ...]
    ignores: tuple[KeyPath, ...]
    units: tuple[str, ...]
    zero_omitted: bool
    per_token: bool
    levels: Mapping[str, float]
    ordinary: Mapping[str, tuple[str, ...]]
    is_teams: bool
    is_by_option: bool = False  # its label's key is the one that the user named

    @property
    def is_finding(self) -> bool:
        return not self.start


@dataclass(frozen=True)
class Producer:
    """A tool that is known by its records' keys. A path that it doesn't use is empty."""

    has: frozenset[str] = frozenset()
    unless: frozenset[str] = frozenset()
    units: tuple[str, ...] = ()
    omits_empty: bool = False
    as_spelled: bool = False
    tags: tuple[str, ...] = ()  # any list of spans that have one of these keys is a part of the record's spans
    output: KeyPath = ()
    file: KeyPath = ()
    annotator: KeyPath = ()
    gold: KeyPath = ()
    predicted: KeyPath = ()
    copies: KeyPath = ()
    texts: KeyPath = ()
    span_lists: KeyPath = ()

    def has_written(self, keys: Sequence[Any]) -> bool:
        def spelled(names: Iterable[Any]) -> set[Any]:
            return set(names) if self.as_spelled else set(folded_keys(tuple(names)))

        return spelled(self.has) <= spelled(keys) and spelled(self.unless).isdisjoint(spelled(keys))


@dataclass(frozen=True, eq=False)
class Catalog:
    record: Mapping[str, tuple[KeyPath, ...]]
    producers: Sequence[Producer]
    shapes: Sequence[Shape]

    def producer_of(self, keys: Sequence[str]) -> Producer:
        matching = (tool for tool in self.producers if tool.has_written(keys))
        return next(matching, Producer())


def catalog_of(context: ReadContext | None) -> Catalog:
    """A team's own keys and shapes come before the built-in ones."""
    if context is None or not context.span_forms:
        return _built_in()
    if Catalog not in context.kept:
        catalog = _built_in()
        for form in reversed(context.span_forms):
            catalog = _extended(catalog, form)
        context.kept[Catalog] = catalog
    kept: Catalog = context.kept[Catalog]
    return kept


@cache
def _built_in() -> Catalog:
    data = input_data("spans.yaml")
    record = {part: _paths(node) for part, node in data["record"].fields("record").items()}
    producers = [_producer(name, node) for name, node in data["producers"].fields("producers").items()]
    return Catalog(record, producers, _shapes(data["shapes"], is_teams=False))


def _extended(catalog: Catalog, form: Mapping[str, Node]) -> Catalog:
    record = dict(catalog.record)
    if "record" in form:
        for part, node in form["record"].fields("`record`", tuple(record)).items():
            record[part] = (*_paths(node), *record[part])
    own_shapes = _shapes(form["shapes"], is_teams=True) if "shapes" in form else []
    return Catalog(record, catalog.producers, [*own_shapes, *catalog.shapes])


def _paths(node: Node | None) -> tuple[KeyPath, ...]:
    return tuple(map(key_path, texts(node)))


def _producer(name: str, node: Node) -> Producer:
    fields = node.fields(name, _PRODUCER_KEYS, required=["has"])
    paths = {key: key_path(fields[key].text(key)) for key in _PRODUCER_PATHS if key in fields}
    has, unless = frozenset(texts(fields["has"])), frozenset(texts(fields.get("unless")))
    units, tags = texts(fields.get("units")), texts(fields.get("tags"))
    return Producer(has, unless, units, _flag(fields, "omits_empty"), _flag(fields, "as_spelled"), tags, **paths)


def _shapes(node: Node, is_teams: bool) -> list[Shape]:
    entries = node.fields("`shapes`").items()
    return [shape for name, entry in entries for shape in _shape(f"the shape `{name}`", entry, is_teams)]


def _shape(what: str, node: Node, is_teams: bool) -> list[Shape]:
    """One for each key that may hold the label."""
    fields = node.fields(what, _SHAPE_KEYS, required=["label"])
    paths = {key: _paths(fields.get(key)) for key in _SHAPE_PATHS}
    starts, ends = paths["start"], paths["end"] + paths["length"]
    has_offsets = len(starts) == len(ends) == 1
    is_finding = not starts and not ends and bool(paths["quote"])
    if not paths["label"] or not (has_offsets or is_finding):
        fix = "Give it `label`, one `start` and one `end` or `length`; or `label` and `quote` if it has no offsets."
        raise node.error(f"{what} doesn't say where a span is", fix)
    ordinary = fields["ordinary"].fields("`ordinary`") if "ordinary" in fields else {}
    levels = fields["levels"].fields("`levels`") if "levels" in fields else {}
    return [
        Shape(
            label=label,
            start=starts[0] if has_offsets else (),
            end=ends[0] if has_offsets else (),
            end_is_length=bool(paths["length"]),
            score=paths["score"],
            quote=paths["quote"],
            pieces=paths["pieces"],
            unless=paths["unless"],
            ignores=paths["ignores"],
            units=_units(fields.get("units")),
            zero_omitted=_flag(fields, "zero_omitted"),
            per_token=_flag(fields, "per_token"),
            levels={level: _number(score) for level, score in levels.items()},
            ordinary={key: texts(values) for key, values in ordinary.items()},
            is_teams=is_teams,
        )
        for label in paths["label"]
    ]


def _units(node: Node | None) -> tuple[str, ...]:
    units = texts(node)
    for unit in units:
        if node is not None and unit not in UNIT_NAMES:
            raise node.error(f"`units` can't be `{unit}`", f"Give one of: {', '.join(UNIT_NAMES)}.")
    return units or ("codepoints",)


def _flag(fields: Mapping[str, Node], key: str) -> bool:
    return key in fields and fields[key].flag(f"`{key}`")


def _number(node: Node) -> float:
    try:
        number = float(node.text("a level's score"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise node.error("a level's score must be a number", "Write scores like 0.85.")
    return number
