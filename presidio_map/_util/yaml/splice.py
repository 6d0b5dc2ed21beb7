"""Edits YAML by splicing its text, so that whatever a change doesn't touch keeps every byte."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from presidio_map._util.yaml.nodes import Container, Map, Node, Scalar, Seq, parse
from presidio_map._util.yaml.write import Value, block, indented, spell, wants_block

_COMMENT = re.compile("#.*")


def set_section(text: str, file: str, key: str, value: Value, before: str, means_none: Callable[[str], bool]) -> str:
    """Make the top-level `key` hold `value`. A missing key is added ahead of the section `before`.

    `means_none` tells which other scalars the caller reads as None, so that those are left as they are written.
    """
    # Each step mends one entry. The bound is for odd text that won't take an edit, which the caller then notices.
    most_steps = text.count("\n") + text.count(",") + 10
    for _ in range(most_steps):
        entries = parse(text, file).entries("the file")
        names = [name.value for name, _ in entries]
        edited = None
        if key in names:
            name, node = entries[names.index(key)]
            edited = _Editor(text, means_none).step(name, node, value, in_flow=False)
        elif value:
            place = names.index(before) if before in names else len(names)
            _, previous = entries[max(place - 1, 0)]
            edited = _insert_lines(text, previous.end, block({key: value}))
        if edited is None or edited == text:
            break
        text = edited
    return text


@dataclass(frozen=True)
class _Editor:
    text: str
    means_none: Callable[[str], bool]

    def step(self, key: Node, node: Node, value: Value, in_flow: bool) -> str | None:
        """The text with one difference between `node` and `value` mended, or None if there is none."""
        if self._same(node, value):
            return None
        if node.start < key.end:
            raise key.error("is an alias, which can't be edited where it stands")
        if isinstance(node, Map) and node.children and isinstance(value, Mapping):
            return self._step_in_map(key, node, value, in_flow or node.flow)
        if isinstance(node, Seq) and node.children and isinstance(value, list):
            return self._step_in_list(key, node, value)
        return _replace(self.text, key, node, value, in_flow)

    def _step_in_map(self, key: Node, node: Map, value: Mapping[str, Value], in_flow: bool) -> str | None:
        entries = node.entries("a map")
        for name, child in entries:
            if name.value in value:
                if edited := self.step(name, child, value[name.value], in_flow):
                    return edited
            elif not _is_empty_container(child):
                return _remove(self.text, key, node, name, child, is_only=len(entries) == 1)
        present = {name.value for name, _ in entries}
        missing = {name: item for name, item in value.items() if name not in present}
        return _append(self.text, node, missing)

    def _step_in_list(self, key: Node, node: Seq, value: Sequence[Value]) -> str | None:
        for child in node.children:
            if not any(self._same_item(child, item) for item in value):
                return _remove(self.text, key, node, child, child, is_only=len(node.children) == 1)
        missing = [item for item in value if not any(self._same_item(child, item) for child in node.children)]
        return _append(self.text, node, missing)

    def _same(self, node: Node, value: Value) -> bool:
        if isinstance(value, bool):
            return node.flag("a setting") == value
        if isinstance(value, Mapping):
            return self._same_map(node, value, may_be_extra=_is_empty_container)
        if isinstance(value, list):
            items = node.items("a list")
            return len(items) == len(value) and all(map(self._same_item, items, value))
        if not isinstance(node, Scalar):
            return False
        if value is None:
            return node.is_null or self.means_none(node.value)
        return node.value == str(value)

    def _same_item(self, node: Node, value: Value) -> bool:
        """A map in a list is a record, where an empty field is the same as none."""
        if isinstance(value, Mapping):
            return self._same_map(node, value, may_be_extra=lambda field: field.is_null)
        return self._same(node, value)

    def _same_map(self, node: Node, value: Mapping[str, Value], may_be_extra: Callable[[Node], bool]) -> bool:
        fields = {name.value: child for name, child in node.entries("a map")}
        has_all = all(name in fields and self._same(fields[name], item) for name, item in value.items())
        return has_all and all(may_be_extra(child) for name, child in fields.items() if name not in value)


def _is_empty_container(node: Node) -> bool:
    return isinstance(node, Container) and not node.children


def _replace(text: str, key: Node, node: Node, value: Value, in_flow: bool) -> str:
    head = text[: node.start].rstrip(" ")
    tail = text[node.end :]
    if not in_flow and wants_block(value) and isinstance(value, Mapping | list):
        key_column = key.start - _line_start(text, key.start)
        return _insert_lines(head + tail, len(head), indented(block(value), key_column + 2))
    gap = text[len(head) : node.start] or " "
    return f"{head}{gap}{spell(value)}{tail}"


def _append(text: str, node: Container, more: Mapping[str, Value] | Sequence[Value]) -> str | None:
    if not more:
        return None
    end = node.children[-1].end
    if node.flow:
        without_brackets = spell(more)[1:-1]
        return f"{text[:end]}, {without_brackets}{text[end:]}"
    first = node.children[0] if isinstance(node, Map) else node
    margin = _margin(text, _line_start(text, first.start))
    return _insert_lines(text, end, indented(block(more), len(margin)))


def _remove(text: str, key: Node, parent: Container, first: Node, last: Node, is_only: bool) -> str:
    """Remove the entry or item that runs from the node `first` to the node `last`, and keep its comments."""
    if parent.flow:
        head, tail = text[: first.start], text[last.end :]
        if comma := re.match(r"\s*, *", tail):
            return head + tail[comma.end() :]
        return re.sub(r", *$", "", head) + tail
    start, end = _line_start(text, first.start), line_end(text, last)
    margin = _margin(text, start)
    kept = [f"{margin}{comment}\n" for _, comment in comments(text, [first, last], start, end)]
    text = "".join([text[:start], *kept, text[end + 1 :]])
    if not is_only:
        return text
    after_colon = text.index(":", key.end) + 1
    brackets = "{}" if isinstance(parent, Map) else "[]"
    return f"{text[:after_colon]} {brackets}{text[after_colon:]}"


def _insert_lines(text: str, after: int, lines: Sequence[str]) -> str:
    end = _end_of_line(text, after)
    return "\n".join([text[:end], *lines]) + text[end:]


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def _margin(text: str, line_start: int) -> str:
    rest = text[line_start:]
    return rest[: len(rest) - len(rest.lstrip(" "))]


def _end_of_line(text: str, offset: int) -> int:
    last_content = len(text[:offset].rstrip())
    return text.index("\n", last_content)


def line_end(text: str, node: Node) -> int:
    """The end of the node's last line. A block scalar's own end lies past the blank lines that follow."""
    return _end_of_line(text, node.end)


def comments(text: str, nodes: Sequence[Node], start: int, end: int) -> Iterator[tuple[int, str]]:
    """The offset and text of each comment between `start` and `end`, where `nodes` hold all the scalars there."""
    if "#" not in text[start:end]:
        return
    scalars = [scalar for node in nodes for scalar in _scalars(node, set())]
    contents = sorted({(_content_start(text, scalar), scalar.end) for scalar in scalars})
    gap_start = start
    for content_start, content_end in [*contents, (end, end)]:
        for match in _COMMENT.finditer(text, gap_start, max(gap_start, content_start)):
            yield match.start(), match[0]
        gap_start = max(gap_start, content_end)


def _content_start(text: str, scalar: Node) -> int:
    """A block scalar's first line has only its header, which a comment may follow."""
    is_block = scalar.start < scalar.end and text[scalar.start] in "|>"
    return text.index("\n", scalar.start) if is_block else scalar.start


def _scalars(node: Node, seen: set[int]) -> Iterator[Node]:
    if not isinstance(node, Container):
        yield node
    elif id(node) not in seen:
        seen.add(id(node))
        for child in node.children:
            yield from _scalars(child, seen)
