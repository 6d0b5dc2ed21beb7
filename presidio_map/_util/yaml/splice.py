"""Edits YAML by splicing its text, so that whatever a change doesn't touch keeps every byte."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from presidio_map._util.yaml.nodes import Container, Map, Node, Scalar, Seq, parse
from presidio_map._util.yaml.write import Value, block, indented, spell, wants_block
from presidio_map.core.decisions.change import read_target


def set_section(text: str, file: str, key: str, value: Value, before: str) -> str:
    """Make the top-level `key` hold `value`. A missing key is added ahead of the section `before`."""
    # Each step mends one entry. The bound is for odd text that won't take an edit, which the caller then notices.
    for _ in range(text.count("\n") + text.count(",") + 10):
        root = parse(text, file)
        entries = root.entries("the file")
        found = next(((name, node) for name, node in entries if name.value == key), None)
        if found:
            edited = _step(text, *found, value, in_flow=False)
        else:
            names = [name.value for name, _ in entries]
            last = entries[max(names.index(before) - 1, 0) if before in names else -1][1]
            edited = _insert_lines(text, last, block({key: value})) if value else None
        if edited in (None, text):
            break
        text = edited or text
    return text


def _step(text: str, key: Node, node: Node, value: Value, in_flow: bool) -> str | None:
    """The text with one difference between `node` and `value` mended, or None if there is none."""
    if _same(node, value):
        return None
    if node.start < key.end:
        raise key.error("is an alias, which can't be edited where it stands")
    if not (isinstance(node, Container) and node.children):
        return _replace(text, key, node, value, in_flow)
    if isinstance(node, Map) and isinstance(value, Mapping):
        entries = node.entries("a map")
        for name, child in entries:
            if name.value not in value and not _is_hollow(child):
                return _remove(text, key, node, name, child, is_last=len(entries) == 1)
            if name.value in value and (edited := _step(text, name, child, value[name.value], in_flow or node.flow)):
                return edited
        names = {name.value for name, _ in entries}
        return _append(text, node, {name: item for name, item in value.items() if name not in names})
    assert isinstance(node, Seq) and isinstance(value, list)
    for child in node.children:
        if not any(_same(child, item) for item in value):
            return _remove(text, key, node, child, child, is_last=len(node.children) == 1)
    return _append(text, node, [item for item in value if not any(_same(child, item) for child in node.children)])


def _same(node: Node, value: Value) -> bool:
    if isinstance(value, bool):
        return node.flag("a setting") == value
    if isinstance(value, str):
        return isinstance(node, Scalar) and node.value == value
    if value is None:
        return isinstance(node, Scalar) and (node.is_null or read_target(node.value) is None)
    if isinstance(value, Mapping):
        fields = {name.value: child for name, child in node.entries("a map")}
        extra = (child for name, child in fields.items() if name not in value)
        same = all(name in fields and _same(fields[name], item) for name, item in value.items())
        return same and all(_is_hollow(child) or ("reason" in value and child.is_null) for child in extra)
    assert isinstance(value, list)
    items = node.items("a list")
    return len(items) == len(value) and all(map(_same, items, value))


def _is_hollow(node: Node) -> bool:
    return isinstance(node, Container) and not node.children


def _replace(text: str, key: Node, node: Node, value: Value, in_flow: bool) -> str:
    head = text[: node.start].rstrip(" ")
    if not in_flow and wants_block(value) and isinstance(value, Mapping | list):
        lines = indented(block(value), _column(text, key.start) + 2)
        return _insert_lines(head + text[node.end :], Node("", 0, len(head), len(head)), lines)
    gap = text[len(head) : node.start] or " "
    return f"{head}{gap}{spell(value)}{text[node.end :]}"


def _append(text: str, node: Container, more: Mapping[str, Value] | Sequence[Value]) -> str | None:
    last = node.children[-1]
    if not more:
        return None
    if node.flow:
        return f"{text[: last.end]}, {spell(more)[1:-1]}{text[last.end :]}"
    line = text[_line_start(text, node.children[0].start if isinstance(node, Map) else node.start) :]
    return _insert_lines(text, last, indented(block(more), len(line) - len(line.lstrip(" "))))


def _remove(text: str, key: Node, node: Container, first: Node, last: Node, is_last: bool) -> str:
    if node.flow:
        following = re.match(r"\s*, *", text[last.end :])
        start = first.start if following else len(re.sub(r", *$", "", text[: first.start]))
        return text[:start] + text[last.end + (following.end() if following else 0) :]
    start, end = _line_start(text, first.start), line_end(text, last)
    margin = re.findall(" *", text[start:])[0]
    kept = [f"{margin}{comment}\n" for _, comment in comments(text, [first, last], start, end)]
    text = "".join([text[:start], *kept, text[end + 1 :]])
    colon = text.index(":", key.end) + 1
    return f"{text[:colon]} {'{}' if isinstance(node, Map) else '[]'}{text[colon:]}" if is_last else text


def _insert_lines(text: str, after: Node, lines: Sequence[str]) -> str:
    end = line_end(text, after)
    return "\n".join([text[:end], *lines]) + text[end:]


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def _column(text: str, offset: int) -> int:
    return offset - _line_start(text, offset)


def line_end(text: str, node: Node) -> int:
    """The end of the node's last line. A block scalar's own end lies past the blank lines that follow it."""
    return text.index("\n", len(text[: node.end].rstrip()))


def comments(text: str, nodes: Sequence[Node], start: int, end: int) -> Iterator[tuple[int, str]]:
    """The offset and text of each comment between `start` and `end`, where `nodes` hold all the scalars there."""
    if "#" not in text[start:end]:
        return
    spans = sorted({(_content_start(text, scalar), scalar.end) for node in nodes for scalar in _scalars(node, set())})
    for gap_end, next_start in [*spans, (end, end)]:
        for match in re.compile("#.*").finditer(text, start, max(start, gap_end)):
            yield match.start(), match[0]
        start = max(start, next_start)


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
