"""YAML as plain nodes that know their place in the text.

Every scalar stays the text that was typed, so the labels `NO`, `NULL` and `007` are never retyped, and every
message can name a line. The lockfile and the taxonomy are both read through here.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.cyaml import CBaseLoader
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from presidio_map.errors import InputError

MAX_BYTES = 20_000_000
MAX_DEPTH = 100
MAX_ALIASED_VALUES = 50_000
_TRUE = ("true", "yes", "on")
_FALSE = ("false", "no", "off")
_COLON = re.compile(r"[ \t]*:")
_ENDS_IN_EMPTY_BRACKETS = re.compile(r": *(\{\}|\[\]) *(#.*)?$")
_NULLS = {"", "~", "null", "none"}
_NULL_TAG = "tag:yaml.org,2002:null"  # a writer that quotes every value spells nothing as !!null "null"
_CONFLICT = re.compile(r"^(<{7}|={7}|>{7})( |$)", re.MULTILINE)


@dataclass
class Node:
    """`line` counts from 1; `start` and `end` index the text."""

    file: str
    line: int
    start: int
    end: int

    def error(self, cause: str, fix: str = "") -> InputError:
        return InputError(cause, fix, file=self.file, line=self.line)

    @property
    def is_null(self) -> bool:
        return isinstance(self, Scalar) and self.plain and self.value.lower() in _NULLS

    def text(self, what: str) -> str:
        if not isinstance(self, Scalar):
            raise self.not_single(what)
        return self.value

    def not_single(self, what: str) -> InputError:
        return self.error(f"{what} must be a single value", "Put it in quotes if it has brackets, braces or a colon.")

    def flag(self, what: str) -> bool:
        value = self.text(what).lower()
        if not self.is_null and value not in (*_TRUE, *_FALSE):
            raise self.error(f"{what} must be true or false")
        return value in _TRUE

    def items(self, what: str) -> list[Node]:
        """A list's items. Nothing is an empty list, and a lone value a list of one."""
        if isinstance(self, Map):
            raise self.error(f"{what} must be a list", "Write it as [A, B], or as one `- item` a line.")
        if isinstance(self, Seq):
            return self.children
        return [] if self.is_null else [self]

    def entries(self, what: str) -> list[tuple[Scalar, Node]]:
        """A map's entries as written, repeated keys included. Nothing is an empty map."""
        if not isinstance(self, Map):
            if self.is_null or (isinstance(self, Seq) and not self.children):
                return []
            raise self.error(f"{what} must hold `key: value` entries", "Leave a space after each colon.")
        entries = []
        for key, value in zip(self.children[::2], self.children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise key.not_single(f"a key of {what}")
            entries.append((key, value))
        return entries

    def fields(
        self, what: str, allowed: Collection[str] | None = None, required: Iterable[str] = ()
    ) -> dict[str, Node]:
        """A map's values by key, refusing repeated, unknown and missing keys."""
        found: dict[str, Node] = {}
        entries = self.entries(what)
        for key, value in entries:
            if key.value in found:
                first = next(other for other, _ in entries if other.value == key.value)
                raise key.error(f"{what} has `{key.value}` twice, here and on line {first.line}", "Join the two.")
            if allowed is not None and key.value not in allowed:
                raise key.error(f"{what} has an unknown key `{key.value}`", f"The keys are: {', '.join(allowed)}.")
            found[key.value] = value
        for name in required:
            if name not in found:
                raise self.error(f"{what} has no `{name}`", "Add it.")
        return found


@dataclass
class Scalar(Node):
    """`plain` is false for a value in quotes."""

    value: str
    plain: bool


@dataclass
class Container(Node):
    """`flow` is true for one that is written in brackets or braces."""

    flow: bool
    children: list[Node] = field(default_factory=list)


class Seq(Container):
    """A list."""


class Map(Container):
    """`children` holds keys and values in turn."""


def read_text(path: Path) -> str:
    """A YAML file's text, with LF line ends and no byte-order mark."""
    try:
        with path.open("rb") as stream:
            return decode(stream.read(MAX_BYTES + 1), str(path))
    except OSError as error:
        raise InputError(f"can't be read: {error.strerror}", "Check the path.", file=path) from None


def decode(data: bytes, file: str) -> str:
    if len(data) > MAX_BYTES:
        raise InputError("is larger than the limit of 20 MB", "Check that it is the right file.", file=file)
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError("is not UTF-8 text", "Save it as UTF-8.", file=file, line=line) from None


def parse(text: str, file: str) -> Node:
    """The one document in `text`; a null scalar if there is none."""
    if marker := _CONFLICT.search(text):
        fix = "Finish the merge: keep the decisions of both sides, and either side of `locked`."
        raise InputError("has a merge marker", fix, file=file, line=text.count("\n", 0, marker.start()) + 1)
    try:
        try:
            parser = CBaseLoader(text)  # and not YAML(), which searches the disk for plug-ins each time
            return _Composer(text, file).compose(iter(parser.get_event, None))
        except YAMLError:  # the C parser is ten times faster, but knows only YAML 1.1
            return _Composer(text, file).compose(YAML(typ="safe", pure=True).parse(text))
    except InputError:
        raise
    except MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        position = getattr(error, "position", None)
        line = None if position is None else text.count("\n", 0, position) + 1
        fix = "Remove any control character or bad escape."
        raise InputError("is not valid YAML", fix, file=file, line=line) from None


def _syntax_error(error: Any, text: str, file: str) -> InputError:
    mark = error.problem_mark or error.context_mark
    lines_before = map(str.strip, text.split("\n")[: mark.line])
    content_before = [line for line in lines_before if line and not line.startswith("#")]
    if content_before and _ENDS_IN_EMPTY_BRACKETS.search(content_before[-1]):
        fix = "To put entries under a key, remove the {} or [] after it."
    else:
        fix = "Indent with spaces, close each bracket and quote, and put unusual labels in quotes."
    return InputError(f"is not valid YAML: {error.problem or error.context}", fix, file=file, line=mark.line + 1)


class _Composer:
    """Builds nodes from the parser's events. An alias shares its anchor's node, but counts in full for the limits."""

    def __init__(self, text: str, file: str) -> None:
        self.text = text
        self.file = file
        self.root = Seq(file, 1, 0, 0, flow=False)
        self.parent: Container = self.root
        self.outer: list[tuple[Container, str | None]] = []  # for each open container, its parent and its anchor
        self.anchors: dict[str, Node] = {}
        self.characters = len(text)  # with the aliases expanded
        self.aliased_values = 0

    def compose(self, stream: Iterable[Any]) -> Node:
        handlers = {
            events.ScalarEvent: self._scalar,
            events.MappingStartEvent: self._open,
            events.SequenceStartEvent: self._open,
            events.MappingEndEvent: self._close,
            events.SequenceEndEvent: self._close,
            events.AliasEvent: self._alias,
        }
        for event in stream:
            if handle := handlers.get(type(event)):
                handle(event)
        documents = [node for node in self.root.children if not node.is_null]
        if len(documents) > 1:
            raise documents[1].error("holds more than one YAML document", "Remove the --- line above.")
        return documents[0] if documents else Scalar(self.file, 1, 0, 0, "", plain=True)

    def _place(self, event: Any) -> tuple[str, int, int, int]:
        return self.file, event.start_mark.line + 1, event.start_mark.index, event.end_mark.index

    def _scalar(self, event: Any) -> None:
        plain = not event.style or event.tag == _NULL_TAG
        scalar = Scalar(*self._place(event), event.value, plain)
        if scalar.start == scalar.end:
            self._move_to_colon(scalar)
        self.parent.children.append(scalar)
        if event.anchor:
            self.anchors[event.anchor] = scalar

    def _move_to_colon(self, empty: Scalar) -> None:
        """The C parser puts a key's missing value after its colon. The pure one puts that value at the next key."""
        is_value = isinstance(self.parent, Map) and len(self.parent.children) % 2 == 1
        if not is_value:
            return
        key = self.parent.children[-1]
        if colon := _COLON.match(self.text, key.end):
            empty.line = key.line
            empty.start = empty.end = colon.end()

    def _open(self, event: Any) -> None:
        kind = Map if isinstance(event, events.MappingStartEvent) else Seq
        node = kind(*self._place(event), flow=bool(event.flow_style))
        if len(self.outer) >= MAX_DEPTH:
            raise node.error(f"is nested deeper than the limit of {MAX_DEPTH} levels")
        self.parent.children.append(node)
        self.outer.append((self.parent, event.anchor))
        self.parent = node

    def _close(self, event: Any) -> None:
        node = self.parent
        self.parent, anchor = self.outer.pop()
        node.end = event.end_mark.index if node.flow else node.children[-1].end
        if anchor:
            self.anchors[anchor] = node

    def _alias(self, event: Any) -> None:
        alias = Node(*self._place(event))
        if event.anchor not in self.anchors:
            raise alias.error("has an alias with no anchor before it", "Quote a label that starts with *.")
        node = self.anchors[event.anchor]
        self.parent.children.append(node)
        self._count_expanded(node)
        fix = "Write what is shared only once."
        if self.aliased_values > MAX_ALIASED_VALUES:
            raise alias.error(f"has aliases that expand past the limit of {MAX_ALIASED_VALUES:,} keys and values", fix)
        if self.characters > MAX_BYTES:
            raise alias.error("has aliases that expand past the limit of 20 MB", fix)

    def _count_expanded(self, aliased: Node) -> None:
        waiting = [aliased]
        while waiting:
            node = waiting.pop()
            self.aliased_values += 1
            if isinstance(node, Container):
                waiting += node.children
            elif isinstance(node, Scalar):
                self.characters += len(node.value)
