"""What `[NAME=]SPEC` names: a detector, and the program that runs it."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from presidio_map._util.caller import option
from presidio_map._util.digests import text_digest
from presidio_map.errors import InputError

WORKER = Path(__file__).parent / "worker"
IN_THIS_PROCESS = "<function>"  # in place of a module
_NAME = re.compile(r"\w[\w.-]{0,99}")


@dataclass(frozen=True)
class DetectorKind:
    """`module` loads it in the worker, and `packages` are what that needs. A user's own program has neither."""

    usage: str
    module: str | None = None
    packages: str = ""
    batch: int = 1  # the most texts that it is given at once, while each text is timed
    bulk: int = 1  # and while none is
    gigabytes: float = 0.5  # of memory, roughly


KINDS = {
    "presidio": DetectorKind(
        "presidio[:CONFIG.yaml]", "presidio_detector", "presidio-analyzer", bulk=64, gigabytes=1.2
    ),
    "spacy": DetectorKind("spacy:MODEL", "spacy_detector", "spacy", bulk=64, gigabytes=1.2),
    "hf": DetectorKind("hf:MODEL", "hf_detector", "transformers torch", batch=16, bulk=16, gigabytes=2),
    "python": DetectorKind("python:MODULE:FUNCTION", "function_detector"),
    "command": DetectorKind("command:COMMAND"),
}


@dataclass(frozen=True)
class Detector:
    name: str
    kind: str
    argument: str
    python: str  # empty for the one that runs this code, wherever that is
    language: str
    function: Callable[[str], Any] | None = None  # one that Python gave, which runs in the caller's own process
    is_timed: bool = True
    environment: Mapping[str, str] = field(default_factory=dict)  # variables for its process

    @property
    def is_command(self) -> bool:
        return KINDS[self.kind].module is None

    @property
    def batch(self) -> int:
        return KINDS[self.kind].batch if self.is_timed else KINDS[self.kind].bulk

    def program(self, in_batches: bool) -> list[str]:
        """The words that start it. No shell reads them."""
        kind = KINDS[self.kind]
        if kind.module is None:
            return _words(self.argument)
        batch = self.batch if in_batches else 1
        return [
            self.python or sys.executable,
            str(WORKER / "serve.py"),
            kind.module,
            self.argument,
            self.language,
            str(batch),
        ]

    @property
    def shown_spec(self) -> str:
        """A command may hold a key, so only its digest is ever kept or shown."""
        argument = text_digest(self.argument) if self.is_command else self.argument
        return f"{self.kind}:{argument}" if argument else self.kind

    @property
    def files(self) -> list[Path]:
        """Those that the spec names, such as a script or a configuration. A worker tells of the rest."""
        names = _words(self.argument) if self.is_command else [self.argument]
        return [Path(name) for name in names if os.path.isfile(name)]  # noqa: PTH113 (it takes a name of any length)


def read_detectors(specs: Sequence[Any], pythons: Sequence[str] = (), language: str = "en") -> list[Detector]:
    """A detector is a spec, a function, or a name with either.

    Each of `pythons` is an interpreter for every detector or, as NAME=PATH, for one.
    """
    if not specs:
        raise InputError("no detector is named", f"Name one, as in {option('detector', 'presidio')}.")
    named = [spec if isinstance(spec, tuple) else (None, spec) for spec in specs]
    functions = [spec if callable(spec) else None for _, spec in named]
    parsed = [_parse(_as_spec(name, spec), number) for number, (name, spec) in enumerate(named, 1)]
    names = [name for name, _, _ in parsed]
    if len({name.casefold() for name in names}) < len(names):
        raise InputError(f"two detectors would share a file: {', '.join(names)}", "Name each, as in NAME=SPEC.")
    interpreters = interpreters_of(pythons, names)
    default = interpreters.get(None, "")
    return [
        Detector(name, kind, argument, interpreters.get(name, default), language, function)
        for (name, kind, argument), function in zip(parsed, functions, strict=True)
    ]


def _as_spec(name: str | None, spec: Any) -> str:
    if callable(spec):
        own_name = re.sub(r"\W", "", getattr(spec, "__name__", type(spec).__name__))
        spec = f"python:{IN_THIS_PROCESS}:{own_name}"
    if not isinstance(spec, str):
        raise InputError(
            f"a detector can't be a {type(spec).__name__}", "Give a spec, or a function that takes a text."
        )
    return spec if name is None else f"{name}={spec}"


def _parse(spec: str, number: int) -> tuple[str, str, str]:
    """Its name, its kind and the rest. A message quotes nothing that may be part of a command."""
    name = None
    if "=" in spec.partition(":")[0]:
        name, _, spec = spec.partition("=")
    kind, _, argument = spec.partition(":")
    if kind not in KINDS:
        usages = ", ".join(known.usage for known in KINDS.values())
        raise InputError(f"spec {number} names no kind of detector", f"Use one of: {usages}. Put a command in quotes.")
    is_incomplete = kind != "presidio" and not argument.strip()
    if is_incomplete or (kind == "python" and not re.fullmatch(r".+:\w+", argument)):
        raise InputError(f"`{spec}` is not a whole detector", f"Write it as {KINDS[kind].usage}.")
    if kind == "presidio" and argument and not Path(argument).is_file():
        raise InputError("there is no such configuration", "Check the path.", file=argument)
    if kind == "command" and not shutil.which(_words(argument)[0]):
        cause = f"the command in spec {number} can't be started: its first word is no program"
        raise InputError(cause, "Check the program's name. No shell reads the command, so export any variable first.")
    if name is None:
        name = _default_name(kind, argument)
    if not _NAME.fullmatch(name):
        raise InputError(
            f"the name in spec {number} can't name a file", "Use letters, digits, _, . and -, as in NAME=SPEC."
        )
    return name, kind, argument


def _default_name(kind: str, argument: str) -> str:
    """The last part of what the spec names: bert-base-NER for hf:dslim/bert-base-NER."""
    if kind == "python":
        name = argument.rpartition(":")[2]
    elif kind == "command":
        words = _words(argument)
        scripts = [word for word in words[1:] if os.path.isfile(word)]  # noqa: PTH113
        name = Path((scripts or words)[0]).stem
    elif kind == "presidio":
        name = Path(argument).stem
    else:
        name = Path(argument).name
    return re.sub(r"[^\w.-]+", "-", name).strip(".-") or kind


def _words(command: str) -> list[str]:
    try:
        words = shlex.split(command, posix=os.name != "nt")  # on Windows a backslash is part of a path
    except ValueError as error:
        raise InputError(f"the command can't be read: {str(error).lower()}", "Check its quotation marks.") from None
    return [word.strip('"') for word in words] if os.name == "nt" else words


def interpreters_of(pythons: Sequence[str], names: Sequence[str]) -> dict[str | None, str]:
    interpreters: dict[str | None, str] = {}
    for given in pythons:
        name, _, path = given.partition("=")
        if name in names and path:
            interpreters[name] = _interpreter(path)
        elif None in interpreters:
            raise InputError(f"{option('python')} names two environments for all", "Give each as NAME=PATH.")
        else:
            interpreters[None] = _interpreter(given)
    return interpreters


def _interpreter(given: str) -> str:
    """A Python, or the folder of its environment. A link is not followed, since that would leave the environment."""
    path = Path(given).expanduser()
    for candidate in (path / "bin/python", path / "Scripts/python.exe", path / "python.exe", path):
        found = shutil.which(str(candidate))
        if found:
            return str(Path(found).absolute())
    raise InputError("is not a Python, or the folder of an environment", "Check the path.", file=given)
