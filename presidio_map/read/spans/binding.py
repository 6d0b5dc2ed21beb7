"""Where the records that have one set of keys keep each part, and which key holds each side's spans."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from operator import itemgetter
from typing import Any

from presidio_map._util.caller import option
from presidio_map._util.phrases import listed
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, column_key, is_fallback_name
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import parse_literal, storable
from presidio_map.read.spans import layout
from presidio_map.read.spans.catalog import (
    COLUMN_OPTIONS,
    SPAN_NOUNS,
    KeyPath,
    Producer,
    SideSettings,
    folded_keys,
    get,
    get_named,
    key_path,
)
from presidio_map.read.spans.layout import SpanKeys, may_be_spans, may_say_so
from presidio_map.read.spans.lists import is_by_label, is_columns


class Content(Enum):
    """What stands under a key."""

    SPANS = auto()
    EMPTY = auto()  # a list of no spans
    GROUPS = auto()  # spaCy's groups of spans, which are read only if one is named
    NO_GROUPS = auto()
    TEXT = auto()
    NULL = auto()
    OTHER = auto()

    __hash__ = object.__hash__  # Enum's own is written in Python, and these are hashed for every record


@dataclass(frozen=True)
class Choice:
    spans: Mapping[Side, str]  # in a file of predictions, a gold key is the file's own copy of the gold
    output: str | None  # the key of tagged or redacted text
    unread: Sequence[str]
    further: Sequence[tuple[Side, str]] = ()  # more lists of a side's spans, as Label Studio has one for each tag

    @property
    def lists(self) -> list[tuple[Side, str]]:
        return [*self.spans.items(), *self.further]


def content_of(value: Any, name: str, settings: SideSettings) -> Content:
    if value is None:
        return Content.NULL
    if isinstance(value, dict) and column_key(name) == "spans":
        if not any(value.values()):
            return Content.NO_GROUPS
        return Content.SPANS if is_by_label(value, settings) or is_columns(value, settings) else Content.GROUPS
    if may_be_spans(value):
        return Content.EMPTY if value in ([], "[]") else Content.SPANS
    return Content.TEXT if isinstance(value, str) else Content.OTHER


def choose(
    keys: SpanKeys, contents: Mapping[str, Content], file_side: Side, options: ReadOptions, gold_key: str | None = None
) -> Choice:
    """The keys of the sides that a file is read for. `gold_key` has the spans in the gold's own file."""

    def having(names: Sequence[str], *kinds: Content) -> list[str]:
        return [name for name in names if contents[name] in kinds]

    gold, predicted, either = (
        having(names, Content.SPANS, Content.EMPTY) for names in (keys.gold, keys.predicted, keys.either)
    )
    if having(keys.either, Content.GROUPS) and "ents" not in keys.either:
        raise InputError("has groups of spans", f"Name one, as in {option('prediction_column', 'spans.sc')}.")
    if either:  # an empty `tags` or `output` must not hide the spans
        gold = [name for name in gold if not is_fallback_name("annotation", name, options)]
        predicted = [name for name in predicted if not is_fallback_name("prediction", name, options)]
    either = either or having(keys.either, Content.NO_GROUPS)
    outputs = having(keys.predicted, Content.TEXT)

    found = {Side.GOLD: gold, Side.PREDICTED: predicted}
    if file_side is Side.PREDICTED:
        either = either or having(keys.rewritten, Content.SPANS, Content.EMPTY)
        if not predicted and outputs and not is_fallback_name("prediction", outputs[0], options):
            either = []
        elif not predicted and (either or not outputs):
            own = [name for name in either if name != gold_key]
            copies = [name for name in either + gold if name not in own]
            found = {Side.GOLD: copies, Side.PREDICTED: own} if own else {Side.GOLD: [], Side.PREDICTED: copies}
        outputs = outputs or having((*keys.either, *keys.rewritten), Content.TEXT)
    elif file_side is Side.GOLD or ((predicted or (outputs and not gold)) and not having(keys.gold, Content.NULL)):
        found[Side.GOLD] = gold or either
    elif gold and not having(keys.predicted, Content.NULL):
        found[Side.PREDICTED] = predicted or either
    # A name that was mistyped must not fall back on another key.
    if options.annotation_column is not None:
        found[Side.GOLD] = gold
    if options.prediction_column is not None:
        found[Side.PREDICTED] = predicted
        outputs = having(keys.predicted, Content.TEXT)

    if file_side is Side.GOLD:
        found[Side.PREDICTED] = []
    if file_side is Side.GOLD or found[Side.PREDICTED] or having((*keys.predicted, *keys.either), Content.NULL):
        outputs = []
    for side in sides_of(file_side):
        names = found[side] or (outputs if side is Side.PREDICTED else [])
        if len(names) > 1:
            cause = f"{listed(names, ' and ')} could each hold the {SPAN_NOUNS[side]}"
            raise InputError(cause, f"Choose one, as in {option(COLUMN_OPTIONS[side], names[0])}.")
        if not names and having(keys.either, Content.NULL):
            raise InputError("has null in place of a list of spans", "Write [] where there are none.")
    spans = {side: names[0] for side, names in found.items() if names}
    unread = [name for name in having(keys.either, Content.SPANS) if name not in spans.values()]
    return Choice(spans, outputs[0] if outputs else None, unread if spans else [])


def sides_of(file_side: Side) -> list[Side]:
    return [Side.GOLD, Side.PREDICTED] if file_side is Side.BOTH else [file_side]


Record = dict[str, Any]
Getter = Callable[[Record], Any]
Id = str | int | None
LARGEST_ID = 2**63
_PARTS = ("gold", "predicted", "either", "rewritten")


class Binding:
    """`settings` are those of the side that the file's ids and texts belong to."""

    def __init__(
        self, keys: tuple[Any, ...], file_side: Side, settings: SideSettings, gold_key: str | None = None
    ) -> None:
        self._have, self._file_side, self._settings = folded_keys(keys), file_side, settings
        self._options = settings.options.for_gold() if file_side is Side.GOLD else settings.options
        names = settings.catalog.record
        self.producer = settings.catalog.producer_of(keys)
        self.may_wrap = layout.may_wrap(keys, settings.catalog)
        self.has_answer = "answer" in keys
        self.may_fail = may_say_so(keys, settings.catalog)
        self.keys, self._gold_key = keys, gold_key
        self.span_keys = layout.span_keys(keys, self._options, settings.catalog)

        self.named_id = self._getters(self._named("sentence_column"))
        self.ids = self.named_id + self._getters(names["id"])
        self.id_keys = [
            self._have[path[0]]
            for path in self._present([*self._named("sentence_column"), *names["id"]])
            if len(path) == 1
        ]
        self.file_names = [] if self.ids else self._getters([self.producer.file])
        self.ids += self.file_names
        self.positions, self.lines = self._getters(names["position"]), self._getters(names["line"])
        self.variants, self.tokens = self._getters(names["variant"]), self._getters(names["tokens"])
        self.digests = self._getters(names["digest"])
        self.digest_keys = [self._have[path[0]] for path in self._present(names["digest"])]
        self.nested_fields = self._getters(names["fields"])

        self.named_text = self._present(self._named("text_column"))
        tiers = [self.named_text, self._present(names["text"]), self._present(names["text_otherwise"])]
        if self._named("text_column") and not self.falls_back("text_column"):
            tiers = tiers[:1]
        if file_side is Side.PREDICTED and self.span_keys.rewritten == (".".join(self.producer.output),):
            tiers = []
        self._text_tiers = [(paths, self._getters(paths)) for paths in tiers if paths]
        first_tier = self._text_tiers[0][0] if self._text_tiers else []
        is_sole = len(first_tier) == 1 and len(first_tier[0]) == 1
        self.sole_text_key = [self._have[first_tier[0][0]]] if is_sole else []
        self._span_names = self.span_keys.all
        has_more_to_it = self.may_wrap or self.has_answer or self.may_fail or self.producer != Producer()
        has_plain_text = is_sole or (not self._text_tiers and file_side is Side.PREDICTED)
        has_plain_keys = all(name in keys for name in self._span_names) and not self._named("sentence_column")
        self.is_plain = has_plain_text and has_plain_keys and not has_more_to_it
        self._choices: dict[tuple[Any, ...], Choice] = {}

    def falls_back(self, name: str) -> bool:
        """Whether a record that lacks the key in this option is read without it: it may be meant for the results."""
        return self._file_side is Side.GOLD and not self._settings.is_for_this_side_alone(name)

    def text(self, record: Record) -> str | None:
        for paths, getters in self._text_tiers:
            text = getters[0](record) if len(getters) == 1 else self._sole_text(record, paths)
            if isinstance(text, str):
                return text
        return None

    def text_keys(self, record: Record) -> list[str]:
        """The key or dotted path that has the record's text, or an empty cell in its place. None, if there is none."""
        text = self.text(record)
        paths = [path for paths, _ in self._text_tiers for path in paths if get(record, path) is text]
        return [self._have[path[0]] if len(path) == 1 else ".".join(path) for path in paths[:1]]

    def choice(self, record: Record) -> Choice:
        tags = self._tags(record)
        if not tags:
            return self._choice(record, self.span_keys)
        side = self._settings.side
        rest = {part: tuple(name for name in getattr(self.span_keys, part) if name not in tags) for part in _PARTS}
        choice = self._choice(record, layout.SpanKeys(**rest | {side.value: (tags[0],)}))
        return replace(choice, further=[(side, name) for name in tags[1:]])

    def _tags(self, record: Record) -> list[str]:
        """Label Studio's JSON-MIN has a list for each of its tags, under the tag's own name."""
        if not self.producer.tags or getattr(self._options, COLUMN_OPTIONS[self._settings.side]) is not None:
            return []
        names = []
        for name, value in record.items():
            items = parse_literal(value) if isinstance(value, str) and layout.may_be_spans(value) else value
            first = items[0] if isinstance(items, list) and items and isinstance(items[0], dict) else {}
            if "start" in first and any(key in first for key in self.producer.tags):
                names.append(name)
        return [name for name in names if self._file_side is Side.PREDICTED or name not in self.span_keys.predicted]

    def _choice(self, record: Record, keys: layout.SpanKeys) -> Choice:
        names = keys.all
        if self.producer.gold:
            keys = layout.with_producer_s_keys(keys, record, self.producer, self._options)
            names = keys.all
        contents = []
        for name in names:
            value = record.get(name)
            if type(value) is list and value and type(value[0]) is dict:  # by far the commonest
                contents.append(Content.SPANS)
            else:
                contents.append(content_of(get_named(record, name), name, self._settings))
        known = (keys, *contents)
        choice = self._choices.get(known)
        if choice is None:
            choice = choose(
                keys, dict(zip(names, contents, strict=True)), self._file_side, self._options, self._gold_key
            )
            self._choices[known] = choice
        return choice

    def _sole_text(self, record: Record, paths: Sequence[KeyPath]) -> str | None:
        values = ((get(record, path), path) for path in paths)
        found = {text: path for text, path in values if isinstance(text, str)}
        if len(found) > 1:
            names = listed((self._have[path[0]] for path in found.values()), " and ")
            raise InputError(f"{names} could each hold the text", f"Choose one with {option('text_column')}.")
        return next(iter(found), None)

    def _named(self, name: str) -> list[KeyPath]:
        given = self._settings.value(name)
        return [] if given is None else [key_path(given)]

    def _present(self, paths: Sequence[KeyPath]) -> list[KeyPath]:
        return [path for path in paths if path and path[0] in self._have]

    def _getters(self, paths: Sequence[KeyPath]) -> list[Getter]:
        present = self._present(paths)
        return [itemgetter(self._have[path[0]]) if len(path) == 1 else partial(get, path=path) for path in present]


def first_scalar(record: Record, getters: Sequence[Getter]) -> Id:
    """An id or a position. pandas turns whole numbers into floats, and they are whole numbers again here."""
    for getter in getters:
        value = getter(record)
        if type(value) is int and abs(value) < LARGEST_ID:
            return value
        if type(value) is str and value:
            return storable(value)
        if isinstance(value, int | float) and abs(value) < LARGEST_ID and value == int(value):
            return int(value)
        if value not in (None, "") and not isinstance(value, dict | list):
            return storable(str(value))
    return None
