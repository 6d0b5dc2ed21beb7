"""An option is declared once, as a field of a dataclass. The command line makes a flag of it, and Python a keyword."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cache
from numbers import Integral
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Self, get_args, get_type_hints

from presidio_map._util.caller import option
from presidio_map.errors import InputError

# An option that can be repeated. Python may give one value, several, or a dict, which stands for `KEY=VALUE` texts.
Texts = tuple[str, ...]

_types_of: Callable[[type], dict[str, Any]] = cache(get_type_hints)
_SWITCH_WORDS = {"true": True, "false": False}


@dataclass(frozen=True)
class Flag:
    """What users are told of an option.

    Attributes:
        help: `-h` shows its first sentence alone.
        metavar: What stands for its value in the help.
        group: Its heading in `--help`. One with no group is a main option, which `-h` shows too.
        offers: The kind of name that a shell completes it with, such as `models`.
        choices: The values that it may have, if it is a text with only a few.
        spellings: Its flags, if they aren't made from its name.
        given_as: The type that users give, if the class turns that into the field's own.
    """

    help: str
    metavar: str | None = None
    group: str | None = None
    offers: str | None = None
    choices: Sequence[str] = ()
    spellings: Sequence[str] = ()
    given_as: Any = None


def flag(default: Any, help: str, metavar: str | None = None, group: str | None = None, **more: Any) -> Any:
    return field(default=default, metadata={"flag": Flag(help, metavar, group, **more)})


@dataclass(frozen=True)
class Declared:
    name: str
    kind: Any
    default: Any
    flag: Flag


class UnknownOption(InputError, TypeError):
    """Python's own error for a wrong keyword is a TypeError."""


class Options:
    """For frozen dataclasses. Each value is checked against its type, and converted. A field may hold other options."""

    def __post_init__(self) -> None:
        for own in flags_of(type(self)):
            value = getattr(self, own.name)
            if value is not own.default and not own.flag.given_as:
                self._set(own.name, own.default if value is None else _checked(own, value))

    def _set(self, name: str, value: Any) -> None:
        object.__setattr__(self, name, value)

    @classmethod
    def among(cls, given: Mapping[str, Any]) -> Self:
        """From those of the given values that are its own, or those of the options that it holds."""
        values = {own.name: given[own.name] for own in flags_of(cls) if own.name in given}
        return cls(**values, **{name: kind.among(given) for name, kind in _held_options(cls).items()})

    @classmethod
    def exactly(cls, given: Mapping[str, Any]) -> Self:
        """From keywords, all of which must be its own."""
        unknown = given.keys() - {own.name for own in all_flags_of(cls)}
        if unknown:
            raise UnknownOption(f"there is no option {option(min(unknown))}", "Check its spelling.")
        return cls.among(given)


def flags_of(kind: type) -> list[Declared]:
    types = _types_of(kind)
    declared = (own for own in fields(kind) if "flag" in own.metadata)
    return [Declared(own.name, types[own.name], own.default, own.metadata["flag"]) for own in declared]


def all_flags_of(kind: type[Options]) -> list[Declared]:
    """With those of the options that it holds."""
    return [*(own for held in _held_options(kind).values() for own in all_flags_of(held)), *flags_of(kind)]


def _held_options(kind: type) -> dict[str, type[Options]]:
    return {name: held for name, held in _types_of(kind).items() if is_options(held)}


def is_options(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Options)


def plain_type(kind: Any) -> Any:
    """`int` for `int | None`."""
    return next(each for each in get_args(kind) if each is not NoneType) if isinstance(kind, UnionType) else kind


def _checked(own: Declared, value: Any) -> Any:
    kind = plain_type(own.kind)
    if kind == Texts:
        return as_texts(value)
    if kind is Path:
        return as_path(own.name, value)
    if kind is bool:
        return _as_switch(own.name, value)
    if kind in (int, float):
        return _as_number(own.name, value, kind)
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise _wrong_type(own.name, value, "a text")
    choices = list(kind) if issubclass(kind, StrEnum) else own.flag.choices
    if choices and value not in choices:
        raise InputError(f"{option(own.name)} can't be `{value}`", f"Use one of: {', '.join(choices)}.")
    return kind(value)


def as_texts(value: Any) -> Texts:
    if value is None:
        return ()
    if isinstance(value, Mapping):
        return tuple(f"{key}={item}" for key, item in value.items())
    if isinstance(value, str) or not isinstance(value, Iterable):
        return (str(value),)
    return tuple(map(str, value))


def as_path(name: str, value: Any) -> Path:
    if not isinstance(value, str | os.PathLike) or "\0" in str(value):
        raise _wrong_type(name, value, "a path")
    return Path(value)


def _as_switch(name: str, value: Any) -> bool:
    """A lockfile spells it as a word."""
    switch = _SWITCH_WORDS.get(str(value).lower(), value)
    if not isinstance(switch, int) or switch not in (0, 1):
        raise InputError(f"{option(name)} can't be `{value}`", "Give true or false.")
    return bool(switch)


def _as_number(name: str, value: Any, kind: type) -> float:
    """1e3 is a whole number."""
    if kind is int and isinstance(value, Integral):  # a float would round a long seed
        return int(value)
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{option(name)} can't be {value!r}", "Give a number.") from None
    if kind is int and not number.is_integer():
        raise InputError(f"{option(name)} can't be {value!r}", "Give a whole number.")
    return int(number) if kind is int else number


def _wrong_type(name: str, value: Any, wanted: str) -> InputError:
    """The value isn't quoted, since it may hold personal data."""
    return InputError(f"{option(name)} can't be a {type(value).__name__}", f"Give {wanted}.")
