"""Saves a mapping that was worked on in memory, perhaps elsewhere than it was loaded from."""

from __future__ import annotations

import logging
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from presidio_map._util.files import relative_path
from presidio_map._util.phrases import listed
from presidio_map.core.decisions.model import Decisions
from presidio_map.core.lock import Lock, Source
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.errors import InputError
from presidio_map.lockfile.store import Lockfile, editing
from presidio_map.read.options import PATH_OPTIONS
from presidio_map.taxonomy.load import load_taxonomy

_Key = TypeVar("_Key")
_Item = TypeVar("_Item")


def save(mapping: LabelMapping, origin: Lockfile, path: Path) -> tuple[LabelMapping, Lockfile]:
    """`origin` is what `audit` started from. What others have written to that same file since is kept."""
    decisions, lock = _rebased(mapping.decisions, mapping.lock, origin.folder, path.parent)
    with editing(path, missing_ok=True) as current:
        if origin.exists and current.exists and origin.path.resolve() == path.resolve():
            base, theirs = origin.document, current.document
            decisions = _merged_decisions(base.decisions, decisions, theirs.decisions)
            lock = _merged_lock(base.lock, lock, theirs.lock, path)
        else:
            _warn_of_loss(current.document.decisions, decisions, path)
            if origin.exists:  # a copy takes its comments along
                current = Lockfile(path, replace(origin.document, file=str(path)), exists=False)
        mapping = build_mapping(decisions, lock, load_taxonomy([path.parent / name for name in decisions.extend]))
        return mapping, current.write(mapping)


def _warn_of_loss(old: Decisions, new: Decisions, path: Path) -> None:
    lost = [entry.label for entry in old.overrides if entry not in new.overrides]
    lost += [entry.label for entry in old.accepted if entry not in new.accepted]
    lost += [name for name in old.broaden if name not in new.broaden]
    if lost:
        message = "%s had other decisions about %s, and is replaced. CanonicalMapper.load() builds on a lockfile."
        logging.getLogger("presidio_map").warning(message, path.name, listed(dict.fromkeys(lost)))


def _rebased(decisions: Decisions, lock: Lock | None, old: Path, new: Path) -> tuple[Decisions, Lock | None]:
    if old.resolve() == new.resolve():
        return decisions, lock

    def move(path: str) -> str:
        return relative_path(old / path, new)

    def moved(source: Source) -> Source:
        options = {key: move(value) if key in PATH_OPTIONS else value for key, value in source.options.items()}
        return Source(source.path and move(source.path), options)

    if lock:
        models = {name: replace(model, source=moved(model.source)) for name, model in lock.models.items()}
        lock = replace(lock, gold=replace(lock.gold, path=lock.gold.path and move(lock.gold.path)), models=models)
    return replace(decisions, extend=tuple(map(move, decisions.extend))), lock


def _merged(base: Mapping[_Key, _Item], ours: Mapping[_Key, _Item], theirs: Mapping[_Key, _Item]) -> dict[_Key, _Item]:
    """Theirs, with each entry that we changed as we left it."""
    changed = {key for key in (*base, *ours) if base.get(key) != ours.get(key)}
    return {key: it for key, it in theirs.items() if key not in changed} | {k: ours[k] for k in ours if k in changed}


def _merged_decisions(base: Decisions, ours: Decisions, theirs: Decisions) -> Decisions:
    def merge(part: Callable[[Decisions], Sequence[_Item]], key: Callable[[_Item], Hashable]) -> tuple[_Item, ...]:
        return tuple(_merged(*({key(item): item for item in part(it)} for it in (base, ours, theirs))).values())

    return Decisions(
        merge(lambda it: it.overrides, lambda entry: (entry.label, entry.scope)),
        merge(lambda it: it.broaden, str),
        (theirs if ours.gold_types_only == base.gold_types_only else ours).gold_types_only,
        merge(lambda it: it.accepted, lambda entry: (entry.label, entry.model)),
        merge(lambda it: it.extend, str),
    )


def _merged_lock(base: Lock | None, ours: Lock | None, theirs: Lock | None, path: Path) -> Lock | None:
    if ours == base:
        return theirs
    if ours is None or theirs is None or theirs == base:
        return ours
    if ours.gold.vocabulary != theirs.gold.vocabulary:  # counts mean nothing under another gold's lock
        cause = "has been analysed again since it was loaded, and locks other gold than this mapper"
        raise InputError(cause, "Load it again and repeat your changes, or save to another path.", file=path)
    kept_settings = base and replace(ours, gold=base.gold, models=base.models) == base
    models = _merged(base.models if base else {}, ours.models, theirs.models)
    gold = theirs.gold if base and ours.gold == base.gold else ours.gold
    return replace(theirs if kept_settings else ours, gold=gold, models=models)
