"""A lockfile's text, and what the text says."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from presidio_map._util.caller import option
from presidio_map._util.yaml.nodes import Map, Node, Scalar, parse
from presidio_map._util.yaml.splice import comments, line_end, set_section
from presidio_map._util.yaml.write import Value, spell
from presidio_map.core.decisions.change import read_target
from presidio_map.core.decisions.recorded import Decisions
from presidio_map.core.lock import Lock, Slot
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.snapshot import Snapshot
from presidio_map.errors import InputError
from presidio_map.lockfile.decisions import EMPTY_DECISIONS, KEYS, as_values, read_decisions
from presidio_map.lockfile.locked import LockedReader, write_locked

VERSION = 3
VERSIONS = (1, 2, VERSION)  # those that can be read
LOCKED = "locked"
TEMPLATE = f"version: {VERSION}\n\n{EMPTY_DECISIONS}"
_LOCKED_HEADING = "# Rewritten by the tool."
_VERSION_1_KEYS = frozenset(
    [
        "version",
        "overrides",
        "gold_overrides",
        "model_overrides",
        "broaden",
        "gold_types_only",
        "accepted",
        "extend",
        "locked",
    ]
)


@dataclass(frozen=True)
class LockfileText:
    """`lines` has the line of each label under `locked`.

    `has_moved_paths` says that `decisions` and `lock` spell their paths as the current version does, unlike the text.
    """

    file: str
    text: str
    root: Node
    version: int
    decisions: Decisions
    lock: Lock | None = None
    snapshot: Snapshot | None = None
    lines: Mapping[Slot, int] = field(default_factory=dict)
    has_moved_paths: bool = False

    @property
    def sections(self) -> dict[str, Node]:
        return self.root.fields("the lockfile")

    def rewritten(self, mapping: LabelMapping) -> str:
        """This text with the mapping's decisions and lock, and every comment kept.

        The version rises only as far as the content needs, so an untouched file keeps its bytes.
        """
        text, locked_comments = self._without_locked()
        written = read_decisions(self.sections)
        if mapping.decisions != written or not _is_block_map(self.root, self.text):
            text = _with_decisions(text, self.file, written, mapping.decisions)
        has_newer_keys = not parse(text, self.file).fields("the lockfile").keys() <= _VERSION_1_KEYS
        if mapping.lock and mapping.lock.has_digests:  # a model with a `detector` has them too
            text = _with_version(text, self.file, 3)
        elif has_newer_keys or self.has_moved_paths or mapping.lock != self.lock:
            text = _with_version(text, self.file, 2)
        if mapping.projection:
            lines = with_comments(write_locked(mapping.projection), locked_comments)
        else:
            lines = [comment for group in locked_comments.values() for comment in group]
        return _with_locked(text, self.file, lines)

    def _without_locked(self) -> tuple[str, Comments]:
        """The text with `locked` emptied, and the comments that stood in that section."""
        entry = _entry(self.root, LOCKED)
        if entry is None or not _is_block_map(self.root, self.text):
            return self.text, {}
        key, value = entry
        start, end = key.start, line_end(self.text, value)
        emptied = f"{self.text[:start]}{LOCKED}:{self.text[end:]}"
        return emptied, comments_by_line(self.text, entry, start, end)


def parse_lockfile(text: str, file: str) -> LockfileText:
    if not text.endswith("\n"):
        text += "\n"
    root = parse(text, file)
    if root.is_null:
        raise InputError("is empty", f"Delete it, or start it with `version: {VERSION}`.", file=file)
    if not isinstance(root, Map):
        raise root.error("is not a lockfile", f"Check the path given to {option('mapping')}.")
    version = _read_version(root)
    sections = root.fields("the lockfile", ("version", *KEYS, LOCKED))
    decisions = read_decisions(sections)
    if LOCKED not in sections or sections[LOCKED].is_null:
        return LockfileText(file, text, root, version, decisions)
    locked = LockedReader(sections[LOCKED])
    return LockfileText(file, text, root, version, decisions, locked.lock, locked.snapshot, locked.lines)


def _entry(root: Node, name: str) -> tuple[Scalar, Node] | None:
    for key, value in root.entries("the lockfile"):
        if key.value == name:
            return key, value
    return None


def _read_version(root: Node) -> int:
    """Read before the keys are checked, since a newer file may well have keys that are unknown here."""
    entry = _entry(root, "version")
    if entry is None:
        raise root.error("has no `version`", f"If it is a lockfile, start it with `version: {VERSION}`.")
    _, node = entry
    version = node.text("`version`")
    if version in map(str, VERSIONS):
        return int(version)
    if version.isdecimal() and not version.startswith("0"):
        raise node.error(f"has version {version}, newer than this release reads ({VERSION})", "Upgrade presidio-map.")
    raise node.error(f"has the unknown version `{version}`", f"Write `version: {VERSION}`.")


def _with_version(text: str, file: str, at_least: int) -> str:
    node = parse(text, file).fields("the lockfile")["version"]
    if int(node.text("`version`")) >= at_least:
        return text
    before, _, after = text[: node.end].rpartition(node.text("`version`"))
    return f"{before}{at_least}{after}{text[node.end :]}"


def _with_locked(text: str, file: str, lines: list[str]) -> str:
    """The lines take the place of an empty `locked:`, or else go at the end."""
    entry = _entry(parse(text, file), LOCKED)
    if entry:
        start = entry[0].start
        end = text.index("\n", start)
        return text[:start] + "\n".join(lines) + text[end:]
    if not lines:
        return text
    document_end = "...\n" if text.endswith("\n...\n") else ""
    body = text.removesuffix(document_end).rstrip("\n")
    return "\n".join([body, "", _LOCKED_HEADING, *lines, document_end])


def _is_block_map(root: Node, text: str) -> bool:
    """Whether the top-level keys start their lines, which splicing needs."""
    if not isinstance(root, Map) or root.flow:
        return False
    start = root.children[0].start
    return start == 0 or text[start - 1] == "\n"


def _with_decisions(text: str, file: str, old: Decisions, new: Decisions) -> str:
    root = parse(text, file)
    before, after = as_values(old), as_values(new)
    changed = {key: after[key] for key in KEYS if before[key] != after[key]}
    with suppress(InputError):
        edited = _with_sections(text, file, changed)
        if _is_block_map(root, text) and _says(edited, file, after):
            return edited
    # Anchors, or a file written as one flow map, can't be spliced: write the decisions afresh under the comments.
    kept = [f"{comment}\n" for _, comment in comments(text, [root], 0, len(text))]
    return _with_sections("".join([*kept, f"version: {VERSION}\n"]), file, after)


def _with_sections(text: str, file: str, sections: Mapping[str, Value]) -> str:
    for key, value in sections.items():
        text = set_section(text, file, key, value, before=LOCKED, means_none=_suppresses)
    return text


def _suppresses(target: str) -> bool:
    return read_target(target) is None


def _says(text: str, file: str, sections: Mapping[str, Value]) -> bool:
    decisions = read_decisions(parse(text, file).fields("the lockfile"))
    return _unordered(as_values(decisions)) == _unordered(sections)


def _unordered(value: Value) -> object:
    """A form in which the order of entries and items makes no difference."""
    if isinstance(value, Mapping):
        return frozenset((key, _unordered(item)) for key, item in value.items())
    if isinstance(value, list):
        return frozenset(map(_unordered, value))
    return spell(value)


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
