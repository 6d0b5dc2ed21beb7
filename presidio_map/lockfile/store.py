"""A lockfile on disk."""

from __future__ import annotations

import logging
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from presidio_map._util.caller import job, option
from presidio_map._util.files import STANDARD_STREAM, atomic_write, exclusive, relative_path
from presidio_map._util.phrases import listed
from presidio_map._util.yaml.nodes import MAX_BYTES, decode, read_text
from presidio_map.core.decisions.recorded import (
    CheckedDecisions,
    Decisions,
    find_branch,
    find_splittable,
    merge_decisions,
)
from presidio_map.core.lock import Lock, Model
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.errors import InputError
from presidio_map.lockfile.document import TEMPLATE, LockfileText, parse_lockfile
from presidio_map.lockfile.paths import paths_in_options, real_folder, with_paths
from presidio_map.lockfile.upgrade import with_current_paths
from presidio_map.taxonomy.hierarchy import Taxonomy
from presidio_map.taxonomy.load import load_taxonomy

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


def save(mapping: LabelMapping, origin: Lockfile, path: Path) -> tuple[LabelMapping, Lockfile]:
    """`origin` is what `mapping` started from. What others have written to that same file since is kept."""
    folder = real_folder(path)
    decisions, lock = mapping.decisions, mapping.lock
    if origin.folder.resolve() != folder.resolve():
        decisions, lock = with_paths(decisions, lock, lambda name: relative_path(origin.folder / name, folder))
    with editing(path, missing_ok=True) as current:
        base, saved = origin.document, current.document
        if origin.exists and current.exists and origin.path.resolve() == path.resolve():
            decisions = merge_decisions(base.decisions, decisions, saved.decisions)
            lock = _merged_lock(base.lock, lock, saved.lock, path)
        else:
            _warn_of_loss(saved.decisions, decisions, path)
            if origin.exists:  # a copy takes its comments along
                is_link = folder.resolve() != path.parent.resolve()
                current = Lockfile(path, replace(base, file=str(path), has_moved_paths=is_link), exists=False)
        taxonomy = load_taxonomy([folder / name for name in decisions.extend])
        mapping = build_mapping(decisions, lock, taxonomy)
        return mapping, current.write(mapping)


def _warn_of_loss(old: Decisions, new: Decisions, path: Path) -> None:
    lost = [entry.label for entry in old.overrides if entry not in new.overrides]
    lost += [entry.label for entry in old.accepted if entry not in new.accepted]
    lost += [name for name in old.broaden if name not in new.broaden]
    lost += [name for name in old.split if name not in new.split]
    lost += [entry.label for entry in old.credit if entry not in new.credit]
    if old.freeze_gold and not new.freeze_gold:
        lost.append("freeze_gold")
    if lost:
        message = "%s had other decisions about %s, and is replaced. CanonicalMapper.load() builds on a lockfile."
        logging.getLogger("presidio_map").warning(message, path.name, listed(dict.fromkeys(lost)))


def _merged_models(
    base: Mapping[str, Model], mine: Mapping[str, Model], saved: Mapping[str, Model]
) -> dict[str, Model]:
    changed = {name: model for name, model in mine.items() if base.get(name) != model}
    return {**saved, **changed}


def _merged_lock(base: Lock | None, mine: Lock | None, saved: Lock | None, path: Path) -> Lock | None:
    """`mine` and `saved` both grew from `base`. Where both changed one thing, `mine` wins."""
    if mine == base:
        return saved
    if mine is None or saved is None or saved == base:
        return mine
    if mine.gold.vocabulary != saved.gold.vocabulary:  # counts mean nothing under another gold's lock
        cause = "has been analysed again since it was loaded, and locks other gold than this mapper"
        raise InputError(cause, "Load it again and repeat your changes, or save to another path.", file=path)
    if base is None:
        return replace(mine, models={**saved.models, **mine.models})
    has_new_settings = replace(mine, gold=base.gold, models=base.models) != base
    settings = mine if has_new_settings else saved
    gold = saved.gold if mine.gold == base.gold else mine.gold
    return replace(settings, gold=gold, models=_merged_models(base.models, mine.models, saved.models))
