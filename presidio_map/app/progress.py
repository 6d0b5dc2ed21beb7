"""Lets a shell follow the reading of a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from presidio_map.read import progress


@contextmanager
def watching_progress(advance: Callable[[float], None]) -> Iterator[None]:
    """Call `advance` with each further share of a file that is read."""
    progress.listeners.append(advance)
    try:
        yield
    finally:
        progress.listeners.remove(advance)
