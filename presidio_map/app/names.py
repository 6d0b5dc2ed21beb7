"""The names that a lockfile knows, for a shell to complete. A missing or broken lockfile only means fewer names."""

from contextlib import suppress
from pathlib import Path

from presidio_map.core.surface import BRANCH_DEPTH
from presidio_map.errors import InputError
from presidio_map.lockfile.store import Lockfile, blank_lockfile, read_lockfile
from presidio_map.taxonomy.hierarchy import NO_SCHEME, Taxonomy
from presidio_map.taxonomy.load import load_taxonomy


def entities(path: Path) -> list[str]:
    return list(_taxonomy(path).entities)


def branches(path: Path) -> list[str]:
    return [entity.name for entity in _taxonomy(path).entities.values() if entity.depth == BRANCH_DEPTH]


def parents(path: Path) -> list[str]:
    """The entities below the branches that have children."""
    paths = [entity.path for entity in _taxonomy(path).entities.values()]
    return [steps[-2] for steps in paths if len(steps) > BRANCH_DEPTH + 1]


def schemes(path: Path) -> list[str]:
    return [*_taxonomy(path).schemes, NO_SCHEME]


def models(path: Path) -> list[str]:
    lock = _lockfile(path).document.lock
    return list(lock.models) if lock else []


def labels(path: Path) -> list[str]:
    lock = _lockfile(path).document.lock
    return list(lock.labels()) if lock else []


def decided(path: Path) -> list[str]:
    """The labels and branches that a decision is about."""
    decisions = _lockfile(path).document.decisions
    names = [override.label for override in decisions.overrides]
    names += [acceptance.label for acceptance in decisions.accepted]
    names += [credit.label for credit in decisions.credit]
    names += decisions.broaden
    names += decisions.split
    return names


def _lockfile(path: Path) -> Lockfile:
    with suppress(InputError, OSError):
        if path.is_file():
            return read_lockfile(path)
    return blank_lockfile(path)


def _taxonomy(path: Path) -> Taxonomy:
    lockfile = _lockfile(path)
    with suppress(InputError, OSError):
        return load_taxonomy([lockfile.folder / name for name in lockfile.document.decisions.extend])
    return load_taxonomy()
