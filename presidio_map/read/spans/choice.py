"""Chooses the key that holds each side's spans, from what a record has under the keys that might."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from presidio_map._util.caller import option
from presidio_map._util.phrases import listed
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, column_key, is_fallback_name
from presidio_map.read.options import ReadOptions
from presidio_map.read.spans.layout import SpanKeys, may_be_spans
from presidio_map.read.spans.lists import is_by_label, is_columns
from presidio_map.read.spans.settings import COLUMN_OPTIONS, SPAN_NOUNS, SideSettings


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
