"""A lockfile on disk."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from presidio_map._util.files import STANDARD_STREAM, atomic_write
from presidio_map._util.yaml.nodes import MAX_BYTES, decode, read_text
from presidio_map.core.decisions.model import Rulebook, find_branch
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.errors import InputError
from presidio_map.lockfile.document import TEMPLATE, LockfileText, parse_lockfile
from presidio_map.taxonomy.load import load_taxonomy
from presidio_map.taxonomy.model import Taxonomy

DEFAULT_LOCKFILE = "mapping.yaml"


@dataclass(frozen=True)
class Lockfile:
    path: Path
    document: LockfileText
    exists: bool = True

    @property
    def folder(self) -> Path:
        """What the paths in it start from."""
        return self.path.parent

    def files(self, with_results: bool) -> list[Path]:
        """This file and those that it names."""
        lock = self.document.lock
        results = [model.source.path for model in lock.models.values()] if lock and with_results else []
        return [self.path, *(self.folder / name for name in (*self.document.decisions.extend, *results) if name)]

    def taxonomy(self) -> Taxonomy:
        """The taxonomy with this file's extensions, once its decisions have been checked against it."""
        decisions = self.document.decisions
        taxonomy = load_taxonomy([self.folder / name for name in decisions.extend])
        with self._blamed():
            for item in self.document.sections["broaden"].items("`broaden`") if decisions.broaden else ():
                find_branch(item.text("a branch"), taxonomy, item.line)
            Rulebook(decisions, taxonomy, self.document.lock.labels() if self.document.lock else ())
        return taxonomy

    def mapping(self) -> LabelMapping:
        taxonomy = self.taxonomy()
        with self._blamed():
            return build_mapping(self.document.decisions, self.document.lock, taxonomy)

    def write(self, mapping: LabelMapping) -> Lockfile:
        """Call this inside `editing`. A file that would not change is left alone."""
        if str(self.path) == STANDARD_STREAM:
            raise InputError("a lockfile on standard input can't be written", "Give -m a path.")
        text = self.document.rewritten(mapping)
        if self.exists and text == self.document.text:
            return self
        data = text.encode()
        written = Lockfile(self.path, parse_lockfile(decode(data, str(self.path)), str(self.path)))
        with atomic_write(self.path) as stream:
            stream.write(data)
        return written

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            error.file = error.file or self.document.file
            raise


def read_lockfile(path: Path, missing_ok: bool = False, seen: Lockfile | None = None) -> Lockfile:
    """The path `-` is standard input. `seen` is an earlier reading, which spares parsing the same text again."""
    if str(path) == STANDARD_STREAM:
        name = "standard input"
        return seen or Lockfile(path, parse_lockfile(decode(sys.stdin.buffer.read(MAX_BYTES + 1), name), name))
    if os.path.lexists(path):
        text = read_text(path)
        return Lockfile(path, seen.document if seen and seen.document.text == text else parse_lockfile(text, str(path)))
    if not missing_ok:
        fix = "Run `presidio-map analyze RESULTS` to make it, or name another with -m."
        raise InputError("there is no such lockfile", fix, file=path)
    return blank_lockfile(path)


def blank_lockfile(path: Path) -> Lockfile:
    return Lockfile(path, parse_lockfile(TEMPLATE, str(path)), exists=False)


@contextmanager
def editing(path: Path, missing_ok: bool = False, seen: Lockfile | None = None) -> Iterator[Lockfile]:
    """The file as it is now, with every other writer kept waiting until the block ends."""
    with _exclusive(path.resolve()):
        yield read_lockfile(path, missing_ok, seen)


if sys.platform == "win32":

    @contextmanager
    def _exclusive(path: Path) -> Iterator[None]:
        from filelock import FileLock

        with FileLock(f"{path}.lock"):
            yield

else:
    import fcntl

    @contextmanager
    def _exclusive(path: Path) -> Iterator[None]:
        # The folder is locked, since each write replaces the file, and a lock file would litter the user's project.
        try:
            folder = os.open(path.parent, os.O_RDONLY)
        except OSError as error:
            raise InputError(f"its folder can't be opened: {error.strerror}", "Check the path.", file=path) from None
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)
