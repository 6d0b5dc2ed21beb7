"""A user's own function, from a text to its findings."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any


def load(argument: str, language: str) -> tuple[Callable[[list[str]], list[Any]], dict[str, Any]]:
    """`argument` is MODULE:FUNCTION, where the module may be the path of a file."""
    module_name, _, function_name = argument.rpartition(":")
    if module_name.endswith(".py"):
        file = Path(module_name).resolve()
        if not file.is_file():
            raise LookupError(f"there is no file {module_name}")
        sys.path.insert(0, str(file.parent))
        module_name = file.stem
    function = getattr(importlib.import_module(module_name), function_name, None)
    if not callable(function):
        raise LookupError(f"the module {module_name} has no function {function_name}")
    return as_detector(function), {"imports": [module_name]}


def as_detector(function: Callable[[str], Any]) -> Callable[[list[str]], list[Any]]:
    def findings(text: str) -> Any:
        result = function(text)
        return list(result) if isinstance(result, Iterator) else result  # a generator does its work only now

    return lambda texts: [findings(text) for text in texts]
