"""Hands a verdict to the renderer of the format asked for."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

import typer

from presidio_map.app.choices import Issue, Verdict
from presidio_map.render.formats.console import console
from presidio_map.render.formats.json import print_json, verdict_json
from presidio_map.render.refusal import print_refusal
from presidio_map.render.verdict import ci, terminal


class VerdictFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"
    MARKDOWN = "markdown"
    JUNIT = "junit"


FormatOption = Annotated[VerdictFormat, typer.Option("--format", help="The form of the output.")]
VerboseOption = Annotated[bool, typer.Option("--verbose", help="Show every label, issue and note.")]
_FOR_CI = {
    VerdictFormat.GITHUB: ci.verdict_github,
    VerdictFormat.MARKDOWN: ci.verdict_markdown,
    VerdictFormat.JUNIT: ci.verdict_junit,
}


def show(verdict: Verdict, form: VerdictFormat, verbose: bool = False, read_now: Sequence[str] = ()) -> int:
    """Print it, and return the exit code. `read_now` names the models whose files this command has read."""
    if form is VerdictFormat.JSON:
        print_json(verdict_json(verdict))
    elif form in _FOR_CI:
        print(_FOR_CI[form](verdict))
    else:
        out = console()
        with out:
            terminal.print_verdict(out, verdict, verbose, read_now)
    return 1 if verdict.failed else 0


def refuse(
    issues: Sequence[Issue], lockfile_name: str, unanalysed: Sequence[str] = (), verdict: Verdict | None = None
) -> int:
    """Say why a command gives no result, and return the exit code. With their verdict, issues are shown by decision."""
    questions = verdict.questions_about(issues) if verdict else []
    print_refusal(console(stderr=True), issues, questions, lockfile_name, unanalysed)
    return 1
