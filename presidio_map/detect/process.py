"""A detector's process: lines go in, lines come out, and neither side can block the other."""

from __future__ import annotations

import os
import queue
import signal
import subprocess
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, NamedTuple

import psutil

from presidio_map.read.limits import MAX_RECORD_BYTES

_SECONDS_TO_END = 5


class OutputLine(NamedTuple):
    """`data` is empty once the process has closed its output."""

    data: bytes
    arrived: float


class Process:
    def __init__(self, words: Sequence[str], log: IO[bytes]) -> None:
        environment = os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
        self._child = subprocess.Popen(
            words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, env=environment
        )
        self._to_send: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._received: queue.SimpleQueue[OutputLine] = queue.SimpleQueue()
        for work in (self._write, self._read):
            threading.Thread(target=work, daemon=True).start()

    def send(self, line: bytes) -> None:
        self._to_send.put(line)

    def end_input(self) -> None:
        self._to_send.put(None)

    def receive(self, seconds: float | None) -> OutputLine | None:
        """The next line, or None if none comes in time."""
        try:
            return self._received.get(timeout=seconds)
        except queue.Empty:
            return None

    def wait(self) -> int | None:
        """Let it end by itself. Returns its exit code, or None if it is still running."""
        self.end_input()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_SECONDS_TO_END)
        return self._child.returncode

    def kill(self) -> None:
        """With every process that it started: a shell script's real work is in one of those."""
        if self._child.poll() is None:
            with suppress(psutil.Error):
                descendants = psutil.Process(self._child.pid).children(recursive=True)
                self._child.kill()
                for descendant in descendants:
                    with suppress(psutil.Error):
                        descendant.kill()
            self._child.kill()
            self._child.wait()
        self.end_input()

    def _write(self) -> None:
        assert self._child.stdin is not None
        _survive_broken_pipes()
        with suppress(OSError), self._child.stdin as stream:  # a process that has died shows on the reading side
            for line in iter(self._to_send.get, None):
                stream.write(line)
                stream.flush()

    def _read(self) -> None:
        assert self._child.stdout is not None
        with self._child.stdout as stream:
            while data := stream.readline(MAX_RECORD_BYTES):
                self._received.put(OutputLine(data, time.perf_counter()))
        self._received.put(OutputLine(b"", time.perf_counter()))


def _survive_broken_pipes() -> None:
    """The command line ends at a SIGPIPE, as it should under `| head`. In this thread it only means a dead detector."""
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGPIPE])
