"""What every result can do: become plain data, become a frame, and show itself in a notebook."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    import polars as pl

_Item = TypeVar("_Item")

# The metadata of an attribute that is no part of the plain data.
INTERNAL = {"internal": True}


class Record:
    """For a dataclass whose attributes are the keys of some JSON."""

    def to_dict(self) -> dict[str, Any]:
        """Give it as plain data.

        Returns:
            A dict that `json.dumps` takes.
        """
        data: dict[str, Any] = plain(self)
        return data

    def to_frame(self) -> pl.DataFrame:
        """Give it as a table.

        Returns:
            A Polars frame with one row, and a column for each attribute that holds no other record.
        """
        return frame_of([self.to_dict()])

    def _repr_html_(self) -> str:
        return self.to_frame()._repr_html_()


class RecordList(list[_Item]):
    """A list of records, or of dicts, that can do the same as one."""

    def to_dict(self) -> list[dict[str, Any]]:
        return [plain(item) for item in self]

    def to_frame(self) -> pl.DataFrame:
        return frame_of(self.to_dict())

    def _repr_html_(self) -> str:
        return self.to_frame()._repr_html_()


def frame_of(rows: list[dict[str, Any]]) -> pl.DataFrame:
    import polars as pl

    def is_nested(value: Any) -> bool:
        return isinstance(value, dict) or (isinstance(value, list) and any(isinstance(item, dict) for item in value))

    nested = {name for row in rows for name, value in row.items() if is_nested(value)}
    flat = [{name: value for name, value in row.items() if name not in nested} for row in rows]
    return pl.DataFrame(flat, infer_schema_length=None)


def plain(value: Any) -> Any:
    if is_dataclass(value):
        return {name: plain(getattr(value, name)) for name in _keys(value)}
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, PurePath):
        return str(value)
    return value.value if isinstance(value, Enum) else value


def _keys(result: Any) -> list[str]:
    """With `model` first. An attribute that is None unless it was asked for is then left out."""
    names = []
    for field in fields(result):
        was_not_asked_for = field.default is None and getattr(result, field.name) is None
        if field.metadata != INTERNAL and not was_not_asked_for:
            names.append(field.name)
    return sorted(names, key=lambda name: name != "model")
