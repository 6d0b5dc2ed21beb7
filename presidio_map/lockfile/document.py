"""A lockfile's text, and what it says."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from presidio_map._util.yaml.nodes import Map, Node, parse
from presidio_map._util.yaml.splice import comments, line_end, set_section
from presidio_map.core.decisions.model import Decisions
from presidio_map.core.lock import Lock, Slot
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.snapshot import Snapshot
from presidio_map.errors import InputError
from presidio_map.lockfile.sections.decisions import KEYS, as_values, read_decisions
from presidio_map.lockfile.sections.locked import LockedReader, write_locked

VERSION = 1
LOCKED = "locked"
TEMPLATE = f"""\
version: {VERSION}

# Decisions: yours to edit. To add lines under a key, remove its empty brackets.

# Label to entity, or to null to suppress it, on both sides and for every model.
overrides: {{}}
# The same for the gold only, and for one model's predictions only. Both win over the above.
gold_overrides: {{}}
model_overrides: {{}}
# Branches to score as one entity.
broaden: []
# Whether to drop predicted types that the gold doesn't annotate.
gold_types_only: false
# Warnings that you can live with: a label, a reason and, optionally, a model.
accepted: []
# Files with your own entities, aliases and crosswalks.
extend: []
"""
_LOCKED_HEADING = "# Rewritten by the tool."


@dataclass(frozen=True)
class LockfileText:
    """`lines` has the line of each label under `locked`."""

    file: str
    text: str = field(repr=False)
    root: Node = field(repr=False)
    decisions: Decisions
    lock: Lock | None = None
    snapshot: Snapshot | None = None
    lines: Mapping[Slot, int] = field(default_factory=dict, repr=False)

    @property
    def sections(self) -> dict[str, Node]:
        return self.root.fields("the lockfile")

    def rewritten(self, mapping: LabelMapping) -> str:
        """This text with the audit's decisions and lock, and every comment kept."""
        text, notes = self._without_locked()
        if mapping.decisions != self.decisions or not _is_block_map(self.root, self.text):
            text = _with_decisions(text, self.file, self.decisions, mapping.decisions)
        lines = (
            _with_notes(write_locked(mapping.projection), notes)
            if mapping.projection
            else [n for it in notes.values() for n in it]
        )
        entries = parse(text, self.file).entries("the lockfile")
        if stub := next((key for key, _ in entries if key.value == LOCKED), None):
            return text[: stub.start] + "\n".join(lines) + text[text.index("\n", stub.start) :]
        ending = "...\n" if text.endswith("\n...\n") else ""
        return (
            "\n".join([text.removesuffix(ending).rstrip("\n"), "", _LOCKED_HEADING, *lines, ending]) if lines else text
        )

    def _without_locked(self) -> tuple[str, dict[tuple[str, ...], list[str]]]:
        """The text with `locked` emptied, and the comments that stood in it, by the line that each was about."""
        notes: dict[tuple[str, ...], list[str]] = defaultdict(list)
        found = next(((key, node) for key, node in self.root.entries("the lockfile") if key.value == LOCKED), None)
        if found is None or not _is_block_map(self.root, self.text):
            return self.text, notes
        start, end = found[0].start, line_end(self.text, found[1])
        if remarks := list(comments(self.text, found, start, end)):
            paths = list(_paths(self.text[start:end].split("\n")))
            for offset, comment in remarks:
                notes[next(filter(None, paths[self.text.count("\n", start, offset) :]), ())].append(comment)
        return f"{self.text[:start]}{LOCKED}:{self.text[end:]}", notes


def parse_lockfile(text: str, file: str) -> LockfileText:
    text = text if text.endswith("\n") else f"{text}\n"
    root = parse(text, file)
    if root.is_null:
        raise InputError("is empty", f"Delete it, or start it with `version: {VERSION}`.", file=file)
    if not isinstance(root, Map):
        raise root.error("is not a lockfile", "Check the path given to -m.")
    _check_version(root)
    sections = root.fields("the lockfile", ("version", *KEYS, LOCKED))
    decisions = read_decisions(sections)
    if LOCKED not in sections or sections[LOCKED].is_null:
        return LockfileText(file, text, root, decisions)
    locked = LockedReader(sections[LOCKED])
    return LockfileText(file, text, root, decisions, locked.lock, locked.snapshot, locked.lines)


def _check_version(root: Node) -> None:
    """Checked before the keys, since a newer file may well have keys that are unknown here."""
    node = next((node for key, node in root.entries("the lockfile") if key.value == "version"), None)
    if node is None:
        raise root.error("has no `version`", f"If it is a lockfile, start it with `version: {VERSION}`.")
    version = node.text("`version`")
    if version.isdecimal() and version.strip("0") and version != str(VERSION):
        raise node.error(f"has version {version}, newer than this release reads ({VERSION})", "Upgrade presidio-map.")
    if version != str(VERSION):
        raise node.error(f"has the unknown version `{version}`", f"Write `version: {VERSION}`.")


def _is_block_map(root: Node, text: str) -> bool:
    return isinstance(root, Map) and not root.flow and text[: root.children[0].start][-1:] in ("", "\n")


def _with_decisions(text: str, file: str, old: Decisions, new: Decisions) -> str:
    root, before, after = parse(text, file), as_values(old), as_values(new)
    with suppress(InputError):
        edited = text
        for key in KEYS:
            if before[key] != after[key]:
                edited = set_section(edited, file, key, after[key], before=LOCKED)
        if _is_block_map(root, text) and _says(edited, file, new):
            return edited
    # Anchors, or a file written as one flow map, can't be spliced: write it afresh under its comments.
    fresh = "".join(f"{comment}\n" for _, comment in comments(text, [root], 0, len(text))) + f"version: {VERSION}\n"
    for key in KEYS:
        fresh = set_section(fresh, file, key, after[key], before=LOCKED)
    return fresh


def _says(text: str, file: str, decisions: Decisions) -> bool:
    read = read_decisions(parse(text, file).fields("the lockfile"))
    parts = ("overrides", "broaden", "accepted", "extend")
    is_same = all({*getattr(read, part)} == {*getattr(decisions, part)} for part in parts)
    return is_same and read.gold_types_only == decisions.gold_types_only


def _paths(lines: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """For each line, the keys that lead to it; none for a blank line or a comment."""
    stack: list[tuple[int, str]] = []
    for line in lines:
        content = line.lstrip(" ")
        if not content or content.startswith("#"):
            yield ()
            continue
        indent = len(line) - len(content)
        stack = [
            *(entry for entry in stack if entry[0] < indent),
            (indent, content.split(":")[0].split(" #")[0].strip()),
        ]
        yield tuple(key for _, key in stack)


def _with_notes(lines: list[str], notes: dict[tuple[str, ...], list[str]]) -> list[str]:
    """Each comment goes above the line that it was about, or first if that line is gone."""
    if not notes:
        return lines
    paths, body = list(_paths(lines)), []
    for line, path in zip(lines[1:], paths[1:], strict=True):
        if "counts" not in path[:-1] or len(path) < 4:  # inside a block scalar, a comment would be content
            body += [line[: len(line) - len(line.lstrip())] + note for note in notes.pop(path, [])]
        body.append(line)
    return [lines[0], *(f"  {note}" for lost in notes.values() for note in lost), *body]
