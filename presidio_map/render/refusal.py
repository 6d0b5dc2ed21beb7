"""Why a command gives no result: the issues to settle first."""

from collections.abc import Sequence

from rich.console import Console

from presidio_map.core.issues.model import Issue
from presidio_map.core.questions.model import Question
from presidio_map.lockfile.verdict import tally
from presidio_map.render.commands import command_line
from presidio_map.render.formats.console import remark
from presidio_map.render.verdict.questions import print_question
from presidio_map.render.verdict.terminal import print_issue


def print_refusal(
    out: Console, issues: Sequence[Issue], questions: Sequence[Question], lockfile_name: str, unanalysed: Sequence[str]
) -> None:
    """`unanalysed` names the models that are not in the lockfile yet."""
    for question in questions:
        print_question(out, question, lockfile_name)
    if questions:
        remark("Gains and losses are in tokens.")
    else:
        for issue in issues:
            print_issue(out, issue, lockfile_name)
    shortcut = ""
    if any(issue.is_automatic for issue in issues):
        shortcut = f" `{command_line('resolve', ['--auto'], lockfile_name)}` gives the usual answers."
    remark(f"No result: {tally(issues)} to settle first, with the commands above.{shortcut}")
    if unanalysed:
        remark(f"Those commands work on the lockfile, so first run `presidio-map analyze` on: {', '.join(unanalysed)}.")
