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
from presidio_map.core.lock import Lock
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.errors import InputError
from presidio_map.lockfile.paths import real_folder, with_paths
from presidio_map.lockfile.store import Lockfile, editing
from presidio_map.taxonomy.load import load_taxonomy

_Key = TypeVar("_Key")
_Item = TypeVar("_Item")


def save(mapping: LabelMapping, origin: Lockfile, path: Path) -> tuple[LabelMapping, Lockfile]:
    """`origin` is what `mapping` started from. What others have written to that same file since is kept."""
    folder = real_folder(path)
    decisions, lock = mapping.decisions, mapping.lock
    if origin.folder.resolve() != folder.resolve():
        decisions, lock = with_paths(decisions, lock, lambda name: relative_path(origin.folder / name, folder))
    with editing(path, missing_ok=True) as current:
        base, saved = origin.document, current.document
        if origin.exists and current.exists and origin.path.resolve() == path.resolve():
            decisions = _merged_decisions(base.decisions, decisions, saved.decisions)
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
    if lost:
        message = "%s had other decisions about %s, and is replaced. CanonicalMapper.load() builds on a lockfile."
        logging.getLogger("presidio_map").warning(message, path.name, listed(dict.fromkeys(lost)))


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
    return replace(settings, gold=gold, models=_merged(base.models, mine.models, saved.models))
