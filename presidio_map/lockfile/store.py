"""A lockfile on disk."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from presidio_map._util.caller import job, option
from presidio_map._util.files import STANDARD_STREAM, atomic_write, exclusive
from presidio_map._util.yaml.nodes import MAX_BYTES, decode, read_text
from presidio_map.core.decisions.model import CheckedDecisions, find_branch, find_splittable
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.errors import InputError
from presidio_map.lockfile.document import TEMPLATE, LockfileText, parse_lockfile
from presidio_map.lockfile.paths import paths_in_options, real_folder
from presidio_map.lockfile.upgrade import with_current_paths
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
        """Where the lockfile's paths start from."""
        return real_folder(self.path)

    def files(self, with_results: bool) -> list[Path]:
        """This file, its `extend` files and, if asked, every file that a model was read from."""
        names = list(self.document.decisions.extend)
        lock = self.document.lock
        if lock and with_results:
            for model in lock.models.values():
                source = model.source
                names += [source.path] if source.path else []
                names += paths_in_options(source).values()
        return [self.path, *(self.folder / name for name in names)]

    def taxonomy(self) -> Taxonomy:
        """The taxonomy with this file's extensions, once its decisions have been checked against it."""
        decisions = self.document.decisions
        taxonomy = load_taxonomy([self.folder / name for name in decisions.extend])
        lock = self.document.lock
        sections = self.document.sections
        with self._naming_this_file():
            # The rulebook checks these too, but can't name the line.
            for key, find in (("broaden", find_branch), ("split", find_splittable)):
                names = sections[key].items(f"`{key}`") if key in sections else []
                for name in names:
                    find(name.text("an entity"), taxonomy, name.line)
            CheckedDecisions(decisions, taxonomy, lock.labels() if lock else ())
        return taxonomy

    def mapping(self) -> LabelMapping:
        taxonomy = self.taxonomy()
        with self._naming_this_file():
            return build_mapping(self.document.decisions, self.document.lock, taxonomy)

    def write(self, mapping: LabelMapping) -> Lockfile:
        """Call this inside `editing`. A file that would not change is left alone."""
        if str(self.path) == STANDARD_STREAM:
            raise InputError("a lockfile on standard input can't be written", f"Give {option('mapping')} a path.")
        text = self.document.rewritten(mapping)
        if self.exists and text == self.document.text:
            return self
        data = text.encode()
        name = str(self.path)
        document = parse_lockfile(decode(data, name), name)  # so that nothing is written which can't be read
        with atomic_write(self.path) as stream:
            stream.write(data)
        return Lockfile(self.path, document)

    @contextmanager
    def _naming_this_file(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            error.file = error.file or self.document.file
            raise


def read_lockfile(path: Path, missing_ok: bool = False, seen: Lockfile | None = None) -> Lockfile:
    """The path `-` is standard input. `seen` is an earlier reading, which spares parsing the same text again."""
    if str(path) == STANDARD_STREAM:
        return seen or _read_standard_input()
    if os.path.lexists(path):
        text = read_text(path)
        if seen and seen.document.text == text:
            return Lockfile(path, seen.document)
        document = parse_lockfile(text, str(path))
        return Lockfile(path, with_current_paths(document, path))
    if not missing_ok:
        fix = f"Run {job('analyze')} on a results file to make it, or name another with {option('mapping')}."
        raise InputError("there is no such lockfile", fix, file=path)
    return blank_lockfile(path)


def _read_standard_input() -> Lockfile:
    name = "standard input"
    text = decode(sys.stdin.buffer.read(MAX_BYTES + 1), name)
    return Lockfile(Path(STANDARD_STREAM), parse_lockfile(text, name))


def blank_lockfile(path: Path) -> Lockfile:
    return Lockfile(path, parse_lockfile(TEMPLATE, str(path)), exists=False)


@contextmanager
def editing(path: Path, missing_ok: bool = False, seen: Lockfile | None = None) -> Iterator[Lockfile]:
    """The file as of now, with every other writer kept waiting until the block ends."""
    with exclusive(path):
        yield read_lockfile(path, missing_ok, seen)
