"""`replace`, for a Struct or a dataclass.

Defining a dataclass takes nearly a millisecond, so the classes that most commands load are msgspec's Structs instead.
One that a program can reach through the API, or that leaves a field out of `==`, stays a dataclass.
"""

# ruff: noqa: TID251
import dataclasses
from typing import TYPE_CHECKING

import msgspec

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # under this name, mypy checks the fields of both kinds
else:

    def replace(original: object, /, **changes: object) -> object:
        """A copy, with some fields changed."""
        if isinstance(original, msgspec.Struct):
            return msgspec.structs.replace(original, **changes)
        return dataclasses.replace(original, **changes)
