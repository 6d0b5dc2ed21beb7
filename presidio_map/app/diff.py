"""The job `diff`: what changed between two mappings, and what that did to the scores."""

from __future__ import annotations

import io
from dataclasses import replace
from pathlib import Path
from typing import Any

from presidio_map._util.files import STANDARD_STREAM
from presidio_map.app.remarks import Listener
from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.core.diff import compare
from presidio_map.core.mapping import LabelMapping
from presidio_map.errors import InputError
from presidio_map.lockfile.store import Lockfile, read_lockfile
from presidio_map.render.diff import diff_json, diff_markdown, print_diff
from presidio_map.render.formats.console import Console
from presidio_map.scoring.movements import movements


class Diff:
    """What differs between two mappings: decisions, the surface, labels and token scores. It prints as tables."""

    def __init__(self, old: LabelMapping, new: LabelMapping) -> None:
        self._diff = compare(old, new)
        self._movements = movements(self._diff)

    def to_dict(self) -> dict[str, Any]:
        """The differences as plain data.

        Returns:
            What `presidio-map diff --format json` prints, with the keys `decisions`, `surface`, `labels` and `scores`.
        """
        return diff_json(self._diff, self._movements)

    def to_markdown(self) -> str:
        """The differences for a pull request.

        Returns:
            What `presidio-map diff --format markdown` prints.
        """
        return diff_markdown(self._diff, self._movements)

    def __repr__(self) -> str:
        stream = io.StringIO()
        show_diff(Console(stream.write, width=120), self)
        return stream.getvalue().rstrip()


def show_diff(out: Console, changes: Diff) -> None:
    print_diff(out, changes._diff, changes._movements)


@with_remarks
def diff(old: Workspace, new: Workspace) -> Diff:
    old.warn(*new.mapping.idle_decisions())  # the old side's are past mending
    return Diff(old.mapping, new.mapping)


def open_both(old: Path, new: Path, listener: Listener) -> tuple[Workspace, Workspace]:
    """Two lockfiles to compare. Either may be standard input."""
    if str(old) == str(new) == STANDARD_STREAM:
        raise InputError("only one lockfile can come from standard input", "Give the other as a path.")
    before = _read(old)
    after = _read(new)
    return (
        Workspace(_beside_its_extensions(before, after), listener, saves_at_once=False),
        Workspace(_beside_its_extensions(after, before), listener, saves_at_once=False),
    )


def _read(path: Path) -> Lockfile:
    lockfile = read_lockfile(path, missing_ok=True)
    if not lockfile.exists:
        raise InputError("there is no such lockfile", "Check the path.", file=path)
    return lockfile


def _beside_its_extensions(lockfile: Lockfile, other: Lockfile) -> Lockfile:
    """A lockfile that was piped, or copied away from its `extend` files, finds them beside the other."""
    extensions = [lockfile.folder / name for name in lockfile.document.decisions.extend]
    if lockfile.path.is_file() and all(path.exists() for path in extensions):
        return lockfile
    return replace(lockfile, path=other.folder / lockfile.path.name)
