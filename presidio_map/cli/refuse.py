"""The ending of a command that open issues have stopped."""

from collections.abc import Sequence

from presidio_map.cli.terminal import console
from presidio_map.core.issues.model import Issue
from presidio_map.lockfile.verdict import Verdict
from presidio_map.render.refusal import print_refusal


def refuse(
    issues: Sequence[Issue], lockfile_name: str, unanalysed: Sequence[str] = (), verdict: Verdict | None = None
) -> int:
    """Say why a command gives no result, and return the exit code. With their verdict, issues are shown by decision."""
    questions = verdict.questions_about(issues) if verdict else []
    print_refusal(console(stderr=True), issues, questions, lockfile_name, unanalysed)
    return 1
