"""Overlaps work that a library does outside Python's lock, such as parsing in Polars."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_THREADS = 2  # each holds an item and its result in memory


def map_ahead(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Like `map`, with the next items already at work in threads. Results and errors come in the order of `map`."""
    with ThreadPoolExecutor(_THREADS) as pool:
        started: deque[Future[Result]] = deque()
        for future in _start_each(pool, function, items):
            started.append(future)
            if len(started) > _THREADS:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()


def _start_each(
    pool: ThreadPoolExecutor, function: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Future[Result]]:
    try:
        for item in items:
            yield pool.submit(function, item)
    except Exception as error:  # an item that can't be had waits its turn behind those before it
        failed: Future[Result] = Future()
        failed.set_exception(error)
        yield failed


def survive_broken_pipes() -> None:
    """The command line ends at a SIGPIPE. This thread, and those that it starts, go on."""
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGPIPE])
