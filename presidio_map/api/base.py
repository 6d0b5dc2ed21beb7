"""What every method of the mapper needs: its workspace, and arguments in the form that jobs take."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from presidio_map.app.choices import (
    PATH_OPTIONS,
    ReadOptions,
)
from presidio_map.app.remarks import Listener, Remark
from presidio_map.app.workspace import Workspace

FilePath = str | os.PathLike[str]
Names = str | Iterable[str]


class MapperBase:
    _workspace: Workspace

    def _or_last(self, model: str | None) -> str | None:
        return model or self._workspace.last_model


class Log(Listener):
    def hear(self, said: Remark) -> None:
        level = logging.WARNING if said.is_warning else logging.INFO
        logging.getLogger("presidio_map").log(level, said.text)


def none_or_one(name: str | None) -> tuple[str, ...]:
    return () if name is None else (str(name),)


def all_names(*given: Names) -> tuple[str, ...]:
    """Each of `given` is one name, or several."""
    names: list[str] = []
    for part in given:
        names += [part] if isinstance(part, str) else part
    return tuple(names)


def as_read_options(method: str, given: Mapping[str, Any]) -> ReadOptions:
    unknown = given.keys() - {field.name for field in fields(ReadOptions)}
    if unknown:
        raise TypeError(f"{method}() got an unexpected keyword argument {min(unknown)!r}")
    values = dict(given)
    for name in PATH_OPTIONS:
        if values.get(name) is not None:
            values[name] = Path(values[name])
    return ReadOptions(**values)
