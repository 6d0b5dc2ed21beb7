"""All that is known about span records: taxonomy/input/spans.yaml, a team's additions, and one side's options."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any

from presidio_map._util.caller import option
from presidio_map._util.yaml.nodes import Node
from presidio_map.read.columns import Side, column_key, input_data, texts
from presidio_map.read.known_labels import ReadContext
from presidio_map.read.options import END_INCLUDED, TOKEN_OFFSETS, TOKEN_OFFSETS_EXCLUSIVE, UNITS, ReadOptions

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


CODE_POINTS = "codepoints"
TOKEN_UNITS = (TOKEN_OFFSETS, TOKEN_OFFSETS_EXCLUSIVE)
UNIT_NAMES = {
    **UNITS,
    END_INCLUDED: "code points, the end included",
    TOKEN_OFFSETS: "tokens, the end included",
    TOKEN_OFFSETS_EXCLUSIVE: "tokens, the end excluded",
}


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


SPAN_NOUNS = {Side.GOLD: "gold spans", Side.PREDICTED: "predicted spans"}
COLUMN_OPTIONS = {Side.GOLD: "annotation_column", Side.PREDICTED: "prediction_column"}


@dataclass(frozen=True)
class SideSettings:
    """`options` are as the user gave them, for both sides."""

    side: Side
    options: ReadOptions
    catalog: Catalog

    def value(self, name: str) -> str | None:
        """Of an option that has a `gold_` twin."""
        twin = getattr(self.options, f"gold_{name}") if self.side is Side.GOLD else None
        value: str | None = twin or getattr(self.options, name)
        return value

    def is_for_this_side_alone(self, name: str) -> bool:
        """An option that serves both sides may have been meant for the other one."""
        return getattr(self.options, f"gold_{name}") is not None

    def option(self, name: str, value: str | None = None) -> str:
        """The twin, where the gold has a file or an option of its own."""
        is_apart = self.options.gold_source is not None or self.is_for_this_side_alone(name)
        return option(f"gold_{name}" if self.side is Side.GOLD and is_apart else name, value)

    @property
    def label_key(self) -> str | None:
        return self.value("label_key")
