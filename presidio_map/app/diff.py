"""The job `diff`: what changed between two mappings, and what that did to the scores."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from presidio_map._util.files import STANDARD_STREAM
from presidio_map.app.results import Diff
from presidio_map.app.workspace import Listener, Workspace, as_job
from presidio_map.errors import InputError
from presidio_map.lockfile.store import Lockfile, read_lockfile


@as_job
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
