"""Saves a mapping that was worked on in memory, perhaps elsewhere than it was loaded from."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from presidio_map._util.files import relative_path
from presidio_map._util.phrases import listed
from presidio_map.core.decisions.merge import merge_decisions
from presidio_map.core.decisions.model import Decisions
from presidio_map.core.lock import Lock, Model
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.errors import InputError
from presidio_map.lockfile.paths import real_folder, with_paths
from presidio_map.lockfile.store import Lockfile, editing
from presidio_map.taxonomy.load import load_taxonomy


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
