"""The errors that a caller can act on. None of them ever holds token text."""

from __future__ import annotations

from enum import StrEnum
from os import PathLike
from typing import TypeVar

_Choice = TypeVar("_Choice", bound=StrEnum)


class PresidioMapError(Exception):
    """The base of every error that presidio-map raises on purpose."""


class InputError(PresidioMapError, ValueError):
    """A wrong call or a bad file: exit code 2 on the command line. It is a ValueError too.

    Attributes:
        cause: What is wrong.
        fix: What to do about it. It may be empty.
        file: The file that is to blame, if one is.
        line: The line in that file, if it is known.
    """

    def __init__(
        self, cause: str, fix: str = "", *, file: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.fix = fix
        self.file = None if file is None else str(file)
        self.line = line

    def __str__(self) -> str:
        places = []
        if self.file:
            places.append(self.file)
        if self.line:
            places.append(f"line {self.line}")
        cause = f"{', '.join(places)}: {self.cause}" if places else self.cause
        if not self.fix:
            return cause
        return f"{cause.rstrip('.')}. {self.fix}"


class DetectorFailed(PresidioMapError):
    """A redactor gives no text, since one of its detectors failed on it."""


def choice(choices: type[_Choice], value: str, what: str) -> _Choice:
    if value not in list(choices):
        raise InputError(f"{what} can't be `{value}`", f"Use one of: {', '.join(choices)}.")
    return choices(value)
