"""The paths in a lockfile. They are relative, and start from the folder of the real file behind any symbolic link."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from presidio_map.core.decisions.recorded import Decisions
from presidio_map.core.lock import Lock, Source
from presidio_map.read.options import PATH_OPTIONS

Respell = Callable[[str], str]


def real_folder(lockfile: Path) -> Path:
    if not lockfile.is_symlink():
        return lockfile.parent
    # /dev/stdin and a shell's <(...) are links too, but not to a file that has a folder.
    if lockfile.exists() and not lockfile.is_file():
        return lockfile.parent
    return Path(os.path.realpath(lockfile)).parent


def with_paths(decisions: Decisions, lock: Lock | None, respell: Respell) -> tuple[Decisions, Lock | None]:
    """Both, with every path in them spelled anew."""
    decisions = replace(decisions, extend=tuple(map(respell, decisions.extend)))
    if lock is None:
        return decisions, None
    gold = replace(lock.gold, path=respell(lock.gold.path) if lock.gold.path else None)
    models = {name: replace(model, source=_source(model.source, respell)) for name, model in lock.models.items()}
    return decisions, replace(lock, gold=gold, models=models)


def _source(source: Source, respell: Respell) -> Source:
    respelled = {key: respell(path) for key, path in paths_in_options(source).items()}
    return replace(source, path=respell(source.path) if source.path else None, options={**source.options, **respelled})


def paths_in_options(source: Source) -> dict[str, str]:
    """The options that name a file, such as the gold's."""

    return {key: value for key, value in source.options.items() if key in PATH_OPTIONS}
