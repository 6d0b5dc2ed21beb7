"""Carries the comments that someone wrote inside `locked` over to its new text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from presidio_map._util.yaml.nodes import Node
from presidio_map._util.yaml.splice import comments

KeyPath = tuple[str, ...]
Comments = dict[KeyPath, list[str]]  # by the keys that lead to the line which each is about


def comments_by_line(text: str, nodes: Sequence[Node], start: int, end: int) -> Comments:
    """A comment is about its own line, or else about the next line that has a key."""
    found = list(comments(text, nodes, start, end))
    if not found:
        return {}
    paths = list(_key_paths(text[start:end].split("\n")))
    by_line: Comments = defaultdict(list)
    for offset, comment in found:
        line = text.count("\n", start, offset)
        path = next(filter(None, paths[line:]), ())
        by_line[path].append(comment)
    return by_line


def with_comments(lines: list[str], by_line: Comments) -> list[str]:
    """Each comment goes above the line that it was about, or under the heading if that line is gone."""
    if not by_line:
        return lines
    left = dict(by_line)
    heading, *rest = lines
    _, *paths = _key_paths(lines)
    body = []
    for line, path in zip(rest, paths, strict=True):
        margin = line[: len(line) - len(line.lstrip())]
        if path is not None:
            body += [margin + comment for comment in left.pop(path, [])]
        body.append(line)
    homeless = [f"  {comment}" for group in left.values() for comment in group]
    return [heading, *homeless, *body]


def _key_paths(lines: Sequence[str]) -> Iterator[KeyPath | None]:
    """For each line, the keys that lead to it. A blank line, a comment and a block scalar's content have None."""
    parents: list[tuple[int, str]] = []
    scalar_indent = None  # of the key of the block scalar that is open
    for line in lines:
        content = line.lstrip(" ")
        indent = len(line) - len(content)
        in_scalar = scalar_indent is not None and indent > scalar_indent
        if in_scalar or not content or content.startswith("#"):
            yield None
            continue
        uncommented = content.split(" #")[0].strip()
        scalar_indent = indent if uncommented.endswith(": |") else None
        parents = [(depth, key) for depth, key in parents if depth < indent]
        parents.append((indent, uncommented.split(":")[0].strip()))
        yield tuple(key for _, key in parents)
