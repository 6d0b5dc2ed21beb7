"""The page's commands. Each works in the lockfile's folder, whether a shell or Python made the page."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import fields
from typing import NamedTuple

from presidio_map.read.options import ReadOptions
from presidio_map.render.commands import Flags, command_line
from presidio_map.render.report.facts import Provenance

PAGE_NAME = "report.html"
_SWITCHES = {option.name for option in fields(ReadOptions) if option.metadata["metavar"] is None}


class Piece(NamedTuple):
    """A part of a sentence."""

    text: str
    is_command: bool


class PageSpelling(Flags):
    """How the page's sentences name commands. It keeps those that it spells, so that no label can pass for one."""

    def __init__(self, lockfile: str) -> None:
        self._lockfile = lockfile
        self._commands: set[str] = set()

    def job(self, name: str) -> str:
        return f"the {name} command"

    def decision(self, name: str, subject: str) -> str:
        return self._kept("resolve", _flags({name: subject}))

    def override(self, label: str, in_gold: bool) -> str:
        side = ["--in-gold"] if in_gold else []
        end_of_flags = ["--"] if label.startswith("-") else []
        return self._kept("resolve", [*side, *end_of_flags, f"{label}=ENTITY"])

    def _kept(self, job: str, arguments: list[str]) -> str:
        command = command_line(job, arguments, self._lockfile)
        self._commands.add(command)
        return f"`{command}`"

    def pieces(self, sentence: str) -> list[Piece]:
        """The sentence, cut at each command that was spelled here."""
        held = sorted(command for command in self._commands if f"`{command}`" in sentence)
        if not held:
            return [Piece(sentence, is_command=False)]
        parts = re.split(f"`({'|'.join(map(re.escape, held))})`", sentence)
        # The split gives prose and commands in turn.
        return [Piece(part, is_command=place % 2 == 1) for place, part in enumerate(parts)]


def remake_command(provenance: Provenance) -> str:
    """Results that came through a pipe have no path, and are left out."""
    files = [_as_argument(source.path) for source in provenance.given.values() if source.path]
    arguments = [*files, *_flags(provenance.read_options)] if files else []
    if not provenance.wants_scorecard:
        arguments.append("--no-scorecard")
    return command_line("report", [*arguments, "-o", PAGE_NAME], provenance.lockfile)


def analyze_commands(provenance: Provenance) -> list[str]:
    """What brings the lockfile up to this page. A decision about a model works only once the lockfile has it."""
    commands = []
    for model in provenance.unanalysed:
        source = provenance.given[model]
        if source.path:
            arguments = [_as_argument(source.path), *_flags({"model": model, **source.options})]
            commands.append(command_line("analyze", arguments, provenance.lockfile))
    return commands


def _as_argument(path: str) -> str:
    return f"./{path}" if path.startswith("-") else path


def _flags(options: Mapping[str, str]) -> list[str]:
    """`options` are as a lockfile stores them, where a switch that is on has the value `True`."""
    words = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if name in _SWITCHES:
            words += [flag] if value == str(True) else []
        elif value.startswith("-"):  # or it would be taken for a flag
            words.append(f"{flag}={value}")
        else:
            words += [flag, value]
    return words
