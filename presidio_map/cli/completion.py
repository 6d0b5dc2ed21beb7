"""What the shell offers on Tab. A missing or broken lockfile only means fewer offers."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import typer

from presidio_map.errors import InputError
from presidio_map.lockfile.store import DEFAULT_LOCKFILE, Lockfile, blank_lockfile, read_lockfile
from presidio_map.taxonomy.load import load_taxonomy
from presidio_map.taxonomy.model import NO_SCHEME, Taxonomy


def entities(ctx: typer.Context) -> list[str]:
    return _plain(_taxonomy(ctx).entities)


def branches(ctx: typer.Context) -> list[str]:
    return _plain(name for name, entity in _taxonomy(ctx).entities.items() if entity.depth == 2)


def schemes(ctx: typer.Context) -> list[str]:
    return _plain([*_taxonomy(ctx).schemes, NO_SCHEME])


def models(ctx: typer.Context) -> list[str]:
    lock = _lockfile(ctx).document.lock
    return _plain(lock.models if lock else ())


def labels(ctx: typer.Context) -> list[str]:
    """With underscores for spaces: it is the same label, and needs no quotes."""
    lock = _lockfile(ctx).document.lock
    return _plain(label.replace(" ", "_") for label in (lock.labels() if lock else ()))


def decided(ctx: typer.Context) -> list[str]:
    decisions = _lockfile(ctx).document.decisions
    names = [*(it.label for it in decisions.overrides), *(it.label for it in decisions.accepted), *decisions.broaden]
    return _plain(name.replace(" ", "_") for name in names)


def pairs(ctx: typer.Context, incomplete: str) -> list[str]:
    """LABEL=ENTITY. Bash makes a word of the equals sign, and replaces only what follows it."""
    label, equals, _ = incomplete.rpartition("=")
    if equals:
        return [f"{label}={name}" for name in entities(ctx)]
    words = os.environ.get("COMP_WORDS", "").split()[: int(os.environ.get("COMP_CWORD", 0)) + 1]
    return entities(ctx) if words[-2 if incomplete else -1 :][:1] == ["="] else labels(ctx)


def _plain(names: Iterable[str]) -> list[str]:
    """A shell puts an offer on the command line unquoted, so none may hold anything that it would act on."""
    return sorted({name for name in names if re.fullmatch(r"\w[\w./-]*", name)})


def _lockfile(ctx: typer.Context) -> Lockfile:
    path = Path(ctx.params.get("lockfile_path") or DEFAULT_LOCKFILE).expanduser()
    with suppress(InputError, OSError):
        if path.is_file():
            return read_lockfile(path)
    return blank_lockfile(path)


def _taxonomy(ctx: typer.Context) -> Taxonomy:
    lockfile = _lockfile(ctx)
    with suppress(InputError, OSError):
        return load_taxonomy([lockfile.folder / name for name in lockfile.document.decisions.extend])
    return load_taxonomy()
