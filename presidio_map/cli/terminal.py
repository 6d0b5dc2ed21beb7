"""This process's terminal: its console, a job's remarks and progress, and the verdict that ends a command."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from threading import Timer
from typing import TextIO

from rich.console import Console
from rich.console import Console as RichConsole
from rich.progress import Progress, TimeElapsedColumn

from presidio_map.app.workspace import Listener, Remark, Workspace
from presidio_map.core.issues.issue import Issue
from presidio_map.lockfile.store import DEFAULT_LOCKFILE
from presidio_map.lockfile.verdict import Verdict
from presidio_map.read.progress import watching_progress
from presidio_map.render import verdict_ci
from presidio_map.render.console import console_on, paragraph, remark, text
from presidio_map.render.json import print_json, verdict_json
from presidio_map.render.verdict import print_refusal, print_verdict


def console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    return console_on(stream, shutil.get_terminal_size().columns, _shows_styles(stream))


def _shows_styles(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return stream.isatty() or bool(os.environ.get("FORCE_COLOR"))


def tell(messages: Sequence[str], is_result: bool) -> None:
    """An account of what was done is a result for a person, and only a remark beside output for a program."""
    if is_result and messages:
        with console() as out:
            for message in messages:
                paragraph(out, text(message))
            out.print()
    else:
        remark(*messages)


class PlainFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def exit_code(failed: str | None) -> int:
    """For output that is likely to go to a file, so that the log should say why the command failed."""
    if failed:
        remark(f"Failed: {failed}.")
    return 1 if failed else 0


PATIENCE = 0.5  # seconds before a progress bar appears
_FULL = 1.001  # a bar is never quite full, which would stop its clock


class Stderr(Listener):
    def __init__(self, verbose: bool = False) -> None:
        self._verbose = verbose

    def hear(self, said: Remark) -> None:
        if self._verbose or not said.is_detail:
            remark(said.text)

    @contextmanager
    def working(self, doing: str) -> Iterator[None]:
        """A bar, on a terminal only, that fills once for each pass over a file."""
        if not sys.stderr.isatty():
            yield
            return

        columns = [*Progress.get_default_columns()[:-1], TimeElapsedColumn()]
        stderr = RichConsole(stderr=True, markup=False, emoji=False, highlight=False)
        bar = Progress(*columns, console=stderr, transient=True, redirect_stdout=False)
        task = bar.add_task(doing, total=None)
        done = 0.0

        def advance(share: float) -> None:
            nonlocal done
            done += share
            bar.update(task, total=_FULL, completed=done % _FULL)

        timer = Timer(PATIENCE, bar.start)
        timer.start()
        try:
            with watching_progress(advance):
                yield
        finally:
            timer.cancel()
            timer.join()
            if bar.live.is_started:
                bar.stop()


def open_workspace(lockfile_path: Path, missing_ok: bool = False, verbose: bool = False) -> Workspace:
    """The workspace of one command. With `verbose`, it says how each file was read."""
    return Workspace.on_disk(lockfile_path, Stderr(verbose), missing_ok)


def optional_workspace(lockfile_path: Path) -> Workspace:
    """For a command that needs no lockfile, unless one is named."""
    return open_workspace(lockfile_path, missing_ok=lockfile_path == Path(DEFAULT_LOCKFILE))


def refuse(
    issues: Sequence[Issue], lockfile_name: str, unanalysed: Sequence[str] = (), verdict: Verdict | None = None
) -> int:
    """Say why a command gives no result, and return the exit code. With their verdict, issues are shown by decision."""
    questions = verdict.questions_about(issues) if verdict else []
    print_refusal(console(stderr=True), issues, questions, lockfile_name, unanalysed)
    return 1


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

    for_ci = {
        VerdictFormat.GITHUB: verdict_ci.verdict_github,
        VerdictFormat.MARKDOWN: verdict_ci.verdict_markdown,
        VerdictFormat.JUNIT: verdict_ci.verdict_junit,
    }
    if form is VerdictFormat.JSON:
        print_json(verdict_json(verdict))
    else:
        print(for_ci[form](verdict))
