"""Shows a job's remarks and progress on stderr."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

from presidio_map.app.remarks import Listener, Remark
from presidio_map.app.workspace import Workspace
from presidio_map.lockfile.store import DEFAULT_LOCKFILE
from presidio_map.render.formats.console import remark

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
        from rich.console import Console as RichConsole
        from rich.progress import Progress, TimeElapsedColumn

        from presidio_map.read.progress import watching_progress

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
