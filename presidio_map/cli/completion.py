"""What the shell offers on Tab."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

import typer

from presidio_map.app import names
from presidio_map.lockfile.store import DEFAULT_LOCKFILE


def entities(ctx: typer.Context) -> list[str]:
    return _plain(names.entities(_lockfile(ctx)))


def branches(ctx: typer.Context) -> list[str]:
    return _plain(names.branches(_lockfile(ctx)))


def parents(ctx: typer.Context) -> list[str]:
    return _plain(names.parents(_lockfile(ctx)))


def schemes(ctx: typer.Context) -> list[str]:
    return _plain(names.schemes(_lockfile(ctx)))


def models(ctx: typer.Context) -> list[str]:
    return _plain(names.models(_lockfile(ctx)))


def labels(ctx: typer.Context) -> list[str]:
    return _plain_labels(names.labels(_lockfile(ctx)))


def decided(ctx: typer.Context) -> list[str]:
    return _plain_labels(names.decided(_lockfile(ctx)))


def pairs(ctx: typer.Context, incomplete: str) -> list[str]:
    """LABEL=ENTITY."""
    label, equals, _ = incomplete.rpartition("=")
    if equals:
        return [f"{label}={name}" for name in entities(ctx)]
    if _follows_equals_sign(incomplete):
        return entities(ctx)
    return labels(ctx)


def _follows_equals_sign(incomplete: str) -> bool:
    """Bash makes a word of the equals sign, and replaces only what follows it."""
    cursor = int(os.environ.get("COMP_CWORD", 0))
    words = os.environ.get("COMP_WORDS", "").split()[: cursor + 1]
    if incomplete:
        words = words[:-1]
    return words[-1:] == ["="]


def _plain_labels(offers: Iterable[str]) -> list[str]:
    """With underscores for spaces: it is the same label, and needs no quotes."""
    return _plain(label.replace(" ", "_") for label in offers)


def _plain(offers: Iterable[str]) -> list[str]:
    """A shell puts an offer on the command line unquoted, so none may hold anything that it would act on."""
    return sorted({name for name in offers if re.fullmatch(r"\w[\w./-]*", name)})


def _lockfile(ctx: typer.Context) -> Path:
    return Path(ctx.params.get("lockfile_path") or DEFAULT_LOCKFILE).expanduser()
