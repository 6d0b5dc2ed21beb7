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
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from presidio_map.errors import InputError

MAX_BYTES = 20_000_000
MAX_DEPTH = 100
_NULLS = {"", "~", "null", "none"}
_NULL_TAG = "tag:yaml.org,2002:null"  # a writer that quotes every value spells nothing as !!null "null"
_CONFLICT = re.compile(r"^(<{7}|={7}|>{7})( |$)", re.MULTILINE)


@dataclass(slots=True)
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
            raise self.error(
                f"{what} must be a single value", "Put it in quotes if it has brackets, braces or a colon."
            )
        return self.value

    def flag(self, what: str) -> bool:
        value = self.text(what).lower()
        if not self.is_null and value not in ("true", "yes", "on", "false", "no", "off"):
            raise self.error(f"{what} must be true or false")
        return value in ("true", "yes", "on")

    def items(self, what: str) -> list[Node]:
        """A list's items. Nothing is an empty list, and a lone value a list of one."""
        if isinstance(self, Map):
            raise self.error(f"{what} must be a list", "Write it as [A, B], or as one `- item` a line.")
        return self.children if isinstance(self, Seq) else [] if self.is_null else [self]

    def entries(self, what: str) -> list[tuple[Scalar, Node]]:
        """A map's entries as written, repeated keys included. Nothing is an empty map."""
        if self.is_null or (isinstance(self, Seq) and not self.children):
            return []
        if not isinstance(self, Map):
            raise self.error(f"{what} must hold `key: value` entries", "Leave a space after each colon.")
        keys, values = self.children[::2], self.children[1::2]
        for key in keys:
            key.text(f"a key of {what}")
        return [(key, value) for key, value in zip(keys, values, strict=True) if isinstance(key, Scalar)]

    def fields(
        self, what: str, allowed: Collection[str] | None = None, required: Iterable[str] = ()
    ) -> dict[str, Node]:
        """A map's values by key, refusing repeated, unknown and missing keys."""
        found: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for key, value in self.entries(what):
            if key.value in found:
                raise key.error(f"{what} has `{key.value}` twice, here and on line {lines[key.value]}", "Join the two.")
            if allowed is not None and key.value not in allowed:
                raise key.error(f"{what} has an unknown key `{key.value}`", f"The keys are: {', '.join(allowed)}.")
            found[key.value], lines[key.value] = value, key.line
        for name in required:
            if name not in found:
                raise self.error(f"{what} has no `{name}`", "Add it.")
        return found


@dataclass(slots=True)
class Scalar(Node):
    value: str
    plain: bool


@dataclass(slots=True)
class Container(Node):
    flow: bool
    children: list[Node] = field(default_factory=list)


@dataclass(slots=True)
class Seq(Container):
    pass


@dataclass(slots=True)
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
            return _compose(YAML(typ="safe").parse(text), file)
        except YAMLError:  # the C parser is ten times faster, but knows only YAML 1.1
            return _compose(YAML(typ="safe", pure=True).parse(text), file)
    except MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        if isinstance(error, InputError):
            raise
        position = getattr(error, "position", None)
        line = None if position is None else text.count("\n", 0, position) + 1
        raise InputError(
            "is not valid YAML", "Remove any control character or bad escape.", file=file, line=line
        ) from None


def _syntax_error(error: Any, text: str, file: str) -> InputError:
    mark = error.problem_mark or error.context_mark
    before = [line for line in text.split("\n")[: mark.line] if line.strip() and not line.lstrip().startswith("#")]
    if before and re.search(r": *(\{\}|\[\]) *(#.*)?$", before[-1]):
        fix = "To put entries under a key, remove the {} or [] after it."
    else:
        fix = "Indent with spaces, close each bracket and quote, and put unusual labels in quotes."
    return InputError(f"is not valid YAML: {error.problem or error.context}", fix, file=file, line=mark.line + 1)


def _compose(stream: Iterable[Any], file: str) -> Node:
    root = Seq(file, 1, 0, 0, flow=False)
    stack: list[tuple[Container, str | None, int]] = [(root, None, 0)]
    anchors: dict[str, tuple[Node, int]] = {}
    size = 0  # of the document so far, with its aliases expanded
    for event in stream:
        place = (file, event.start_mark.line + 1, event.start_mark.index, event.end_mark.index)
        parent = stack[-1][0]
        if isinstance(event, events.ScalarEvent):
            scalar = Scalar(*place, event.value, plain=not event.style or event.tag == _NULL_TAG)
            parent.children.append(scalar)
            size += len(scalar.value) + 1
            if event.anchor:
                anchors[event.anchor] = (scalar, len(scalar.value) + 1)
        elif isinstance(event, events.CollectionStartEvent):
            kind = Map if isinstance(event, events.MappingStartEvent) else Seq
            opened = kind(*place, flow=bool(event.flow_style))
            if len(stack) > MAX_DEPTH:
                raise opened.error(f"is nested deeper than the limit of {MAX_DEPTH} levels")
            parent.children.append(opened)
            stack.append((opened, event.anchor, size))
            size += 1
        elif isinstance(event, events.CollectionEndEvent):
            closed, anchor, size_before = stack.pop()
            closed.end = event.end_mark.index if closed.flow else closed.children[-1].end
            if anchor:
                anchors[anchor] = (closed, size - size_before)
        elif isinstance(event, events.AliasEvent):
            if event.anchor not in anchors:
                raise Node(*place).error("has an alias with no anchor before it", "Quote a label that starts with *.")
            target, target_size = anchors[event.anchor]
            parent.children.append(target)
            size += target_size
            if size > MAX_BYTES:
                raise Node(*place).error("has aliases that expand past the limit of 20 MB", "Write the values out.")
    documents = [node for node in root.children if not node.is_null]
    if len(documents) > 1:
        raise documents[1].error("holds more than one YAML document", "Remove the --- line above.")
    return documents[0] if documents else Scalar(file, 1, 0, 0, "", plain=True)
