"""Typer checks values with pydantic, whose import takes longer than all the work of `issues`.

Text, paths and choices need no such check, so they are converted here. All else, and every mistake, is left to Typer.
"""

import inspect
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any, get_args

from typer.core import TyperCommand


class QuickCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        declared = inspect.signature(self.callback).parameters if self.callback else {}
        for parameter in self.get_params(ctx):
            kind = get_args(declared[parameter.name].annotation)[0] if parameter.name in declared else None  # --help
            quick = partial(_convert, parameter.process_value, kind, parameter.required)
            parameter.process_value = quick  # type: ignore[method-assign]
        return super().parse_args(ctx, args)


def _convert(checked: Callable[[Any, Any], Any], kind: Any, is_required: bool, context: Any, value: Any) -> Any:
    kinds = get_args(kind) if type(None) in get_args(kind) else (kind,)
    if value is None or value == ():
        return checked(context, value) if is_required else None
    if kinds[0] == list[str]:
        return list(value)
    if type(value) is kinds[0]:
        return value
    if kinds[0] is Path or (isinstance(kinds[0], type) and issubclass(kinds[0], StrEnum) and value in list(kinds[0])):
        return kinds[0](value)
    return checked(context, value)
