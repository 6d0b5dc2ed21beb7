"""A progress bar on stderr, for a terminal only, and only once the work has taken a while."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from presidio_map.read.progress import listeners
from presidio_map.render.formats.console import console

PATIENCE = 0.5  # seconds


@contextmanager
def progress_bar(doing: str, is_wanted: bool = True) -> Iterator[None]:
    """The bar fills once for each pass over a file."""
    if not (is_wanted and sys.stderr.isatty()):
        yield
        return
    from rich.progress import Progress, TimeElapsedColumn

    columns = (*Progress.get_default_columns()[:-1], TimeElapsedColumn())
    bar = Progress(*columns, console=console(stderr=True), transient=True, redirect_stdout=False)
    task, done = bar.add_task(doing, total=None), 0.0

    def advance(share: float) -> None:
        nonlocal done
        done += share
        bar.update(task, total=1.001, completed=done % 1.001)  # never quite full, which would stop the clock

    timer = Timer(PATIENCE, bar.start)
    listeners.append(advance)
    timer.start()
    try:
        yield
    finally:
        listeners.remove(advance)
        timer.cancel()
        timer.join()
        if bar.live.is_started:
            bar.stop()
