"""An open decision for a person at a terminal: the question, and each option with its gains and its command."""

from __future__ import annotations

from rich.console import Console

from presidio_map.core.issues.model import Severity
from presidio_map.core.questions.model import Question
from presidio_map.lockfile.verdict import tally
from presidio_map.render.commands import command_for
from presidio_map.render.consequences import consequences
from presidio_map.render.formats.console import paragraph, text

COLOURS = {Severity.ERROR: "bold red", Severity.WARNING: "bold yellow", Severity.INFO: "cyan"}


def print_question(out: Console, question: Question, lockfile_path: str | None = None) -> None:
    """With no lockfile to name, the commands are left out."""
    paragraph(out, text(question.text, "bold") + text(f" ({_weight(question)})", _colour(question)))
    for number, option in enumerate(question.options, 1):
        paragraph(out, text(f"{option.description} {consequences(option)}".rstrip()), 2, f"{number}. ")
        command = command_for(option, lockfile_path) if lockfile_path else None
        if command:
            out.print(text(f"     {command}", "green"))
    out.print()


def _weight(question: Question) -> str:
    if not question.blocks:
        return "optional"
    first = question.issues[0]
    return (
        f"{tally(question.issues)}: {first.type.value}" if first.severity is Severity.ERROR else tally(question.issues)
    )


def _colour(question: Question) -> str:
    severities = [issue.severity for issue in question.issues] or [Severity.INFO]
    return COLOURS[min(severities, key=lambda severity: severity.rank)]
