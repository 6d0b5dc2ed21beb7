"""What a job has to say beside its result."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Remark:
    """One line for the user. A warning bears on how far the result can be trusted; any other remark only informs.

    A detail says how a file was read. It is shown only to a user who has asked for that.
    """

    text: str
    is_warning: bool = False
    is_detail: bool = False


@dataclass(frozen=True)
class Result(Generic[_Value]):
    """What every job returns."""

    value: _Value
    remarks: tuple[Remark, ...]


class Listener:
    """Follows a job while it runs, so that a long one, or one that fails, is not silent. This one does nothing."""

    def hear(self, said: Remark) -> None:
        """Called once for each remark, as it is made."""

    @contextmanager
    def working(self, doing: str) -> Iterator[None]:
        """Wraps a step that may take long."""
        yield
