"""The page's commands. Each works in the lockfile's folder, whether a shell or Python made the page."""

from __future__ import annotations

import re
from typing import NamedTuple

from presidio_map.render.commands import Flags, as_argument, as_flags, command_line
from presidio_map.render.report.facts import Provenance

PAGE_NAME = "report.html"


class SentencePart(NamedTuple):
    """A part of a sentence: "prose", a "command" to copy, or "code" that the reader has to complete."""

    text: str
    kind: str


class PageSpelling(Flags):
    """How the page's sentences name commands. It keeps those that it spells, so that no label can pass for one."""

    def __init__(self, lockfile: str) -> None:
        self._lockfile = lockfile
        self._spelled: dict[str, SentencePart] = {}  # by their text in a sentence, backticks and all

    def job(self, name: str) -> str:
        return f"the {name} command"

    def decision(self, name: str, subject: str) -> str:
        command = command_line("resolve", as_flags({name: subject}), self._lockfile)
        return self._kept(SentencePart(command, "command"))

    def override(self, label: str, in_gold: bool) -> str:
        without_backticks = super().override(label, in_gold)[1:-1]
        return self._kept(SentencePart(without_backticks, "code"))

    def _kept(self, piece: SentencePart) -> str:
        in_sentence = f"`{piece.text}`"
        self._spelled[in_sentence] = piece
        return in_sentence

    def pieces(self, sentence: str) -> list[SentencePart]:
        """The sentence, cut around all that was spelled here."""
        held = [re.escape(text) for text in self._spelled if text in sentence]
        parts = re.split(f"({'|'.join(held)})", sentence) if held else [sentence]
        return [self._spelled.get(part, SentencePart(part, "prose")) for part in parts]


def remake_command(provenance: Provenance) -> str:
    """Results that came through a pipe have no path, and are left out."""
    files = [as_argument(source.path) for source in provenance.given.values() if source.path]
    arguments = [*files, *as_flags(provenance.read_options)] if files else []
    if not provenance.wants_scorecard:
        arguments.append("--no-scorecard")
    return command_line("report", [*arguments, "-o", PAGE_NAME], provenance.lockfile)


def analyze_commands(provenance: Provenance) -> list[str]:
    """What brings the lockfile up to this page. A decision about a model works only once the lockfile has it."""
    commands = []
    for model in provenance.unanalysed:
        source = provenance.given[model]
        if source.path:
            arguments = [as_argument(source.path), *as_flags({"model": model, **source.options})]
            commands.append(command_line("analyze", arguments, provenance.lockfile))
    return commands
