"""Hands a verdict to the renderer of the format asked for."""

from collections.abc import Sequence
from enum import StrEnum

from presidio_map.cli.terminal import console
from presidio_map.lockfile.verdict import Verdict
from presidio_map.render.verdict.terminal import print_verdict


class VerdictFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"
    MARKDOWN = "markdown"
    JUNIT = "junit"


def show(verdict: Verdict, form: VerdictFormat, verbose: bool = False, read_now: Sequence[str] = ()) -> int:
    """Print it, and return the exit code. `read_now` names the models whose files this command has read."""
    if form is VerdictFormat.TEXT:
        out = console()
        with out:
            print_verdict(out, verdict, verbose, read_now)
    else:
        _print_for_a_program(verdict, form)
    return 1 if verdict.failed else 0


def _print_for_a_program(verdict: Verdict, form: VerdictFormat) -> None:
    from presidio_map.render.formats.json import print_json, verdict_json
    from presidio_map.render.verdict import ci

    for_ci = {
        VerdictFormat.GITHUB: ci.verdict_github,
        VerdictFormat.MARKDOWN: ci.verdict_markdown,
        VerdictFormat.JUNIT: ci.verdict_junit,
    }
    if form is VerdictFormat.JSON:
        print_json(verdict_json(verdict))
    else:
        print(for_ci[form](verdict))
