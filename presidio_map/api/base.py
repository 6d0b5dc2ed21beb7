"""What every method of the mapper needs: its workspace, and arguments in the form that jobs take."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Mapping
from dataclasses import fields
from numbers import Integral
from pathlib import Path
from typing import Any

from presidio_map._util.caller import option
from presidio_map.app.read_options import PATH_OPTIONS, ReadOptions
from presidio_map.app.remarks import Listener, Remark
from presidio_map.app.workspace import Workspace
from presidio_map.errors import InputError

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


def as_number(keyword: str, given: Any) -> float:
    """On the command line, the parser does this."""
    try:
        return float(given)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{option(keyword)} can't be {given!r}", "Give a number.") from None


def as_number_or_none(keyword: str, given: Any) -> float | None:
    return None if given is None else as_number(keyword, given)


def as_whole_number(keyword: str, given: Any) -> int:
    """1e3 is one."""
    if isinstance(given, Integral):  # a float would round a long seed
        return int(given)
    number = as_number(keyword, given)
    if not number.is_integer():
        raise InputError(f"{option(keyword)} can't be {given!r}", "Give a whole number.")
    return int(number)


def as_read_options(method: str, given: Mapping[str, Any]) -> ReadOptions:
    unknown = given.keys() - {field.name for field in fields(ReadOptions)}
    if unknown:
        raise TypeError(f"{method}() got an unexpected keyword argument {min(unknown)!r}")
    values = dict(given)
    for name in PATH_OPTIONS:
        if values.get(name) is not None:
            values[name] = Path(values[name])
    return ReadOptions(**values)
