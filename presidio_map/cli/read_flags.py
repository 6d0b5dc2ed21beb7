"""The flags of every command that reads results."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import Field, fields
from typing import Annotated, Any

import typer

from presidio_map.app.read_options import ReadOptions


def with_read_options(command: Callable[..., int]) -> Callable[..., int]:
    """Give a command a flag for each field of ReadOptions, in place of its keyword-only parameter `read`."""
    flags = [_flag(field) for field in fields(ReadOptions)]

    @functools.wraps(command)
    def wrapper(**arguments: Any) -> int:
        given = {flag.name: arguments.pop(flag.name) for flag in flags}
        return command(read=ReadOptions(**given), **arguments)

    declared = inspect.signature(command).parameters.values()
    parameters = [parameter for parameter in declared if parameter.name != "read"] + flags
    wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return wrapper


def _flag(field: Field[Any]) -> inspect.Parameter:
    spelling = "--" + field.name.replace("_", "-")  # spelled out, so that a switch gets no --no- twin
    annotation = Annotated[field.type, typer.Option(spelling, **field.metadata)]  # type: ignore[name-defined]
    return inspect.Parameter(field.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
