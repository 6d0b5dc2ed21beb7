"""Gets an answer from a detector for every text, whatever the detector does. A failure is never "no findings"."""

from __future__ import annotations

import io
import json
import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stderr, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

import psutil

from presidio_map._util.caller import job, option
from presidio_map._util.threads import survive_broken_pipes
from presidio_map.detect.spec import KINDS, Detector
from presidio_map.detect.worker.function_detector import as_detector
from presidio_map.detect.worker.serve import answers_to, watching_presidio
from presidio_map.errors import InputError
from presidio_map.read.limits import MAX_RECORD_BYTES

_SECONDS_TO_END = 5


class OutputLine(NamedTuple):
    """`data` is empty once the process has closed its output."""

    data: bytes
    arrived: float


class Process:
    def __init__(self, words: Sequence[str], log: IO[bytes], variables: Mapping[str, str]) -> None:
        self.takes_input = True
        environment = {**os.environ, **variables} | {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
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
        self.takes_input = False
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
        survive_broken_pipes()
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


PATIENCE = 5.0  # seconds to wait for a command's first answer, before its input is ended
_MOST_DEATHS = 10  # in a row, with no answer between them


class Reply(NamedTuple):
    """For the text with this `number`: what was `predicted`, or else an `error`, which holds none of the text."""

    number: int
    predicted: Any = None
    seconds: float | None = None
    error: str | None = None


class TextRequest(NamedTuple):
    id: str | int
    text: str


class Makeup(NamedTuple):
    """What a detector is made of, as worker/makeup.py tells it. Of a command, nothing is known."""

    packages: dict[str, str]
    environment: Sequence[str] = ()
    files: Sequence[str] = ()
    is_whole: bool = False


class _Died(Exception):
    """The process is of no more use. The message says why."""


class Runner:
    """A process that crashes or runs out of time fails the text that it was on, and a new one takes the rest.

    `reports_failure` says whether a line of the detector's tells of a failure beside its findings.
    """

    def __init__(
        self,
        detector: Detector,
        log: IO[bytes],
        timeout: float | None,
        reports_failure: Callable[[dict[str, Any]], bool],
    ) -> None:
        self._detector = detector
        self._log = log
        self._timeout = timeout
        self._in_batches = timeout is None  # a limit on each text needs the texts apart
        self._answers_at_once = detector.is_command  # until it shows otherwise
        self._longer_patience: float | None = None  # for a command that needed more than PATIENCE
        self._reports_failure = reports_failure
        self._loaded: Process | None = None  # one that has loaded, and waits for texts

    @contextmanager
    def loading(self) -> Iterator[Makeup]:
        """Load the detector, to learn what it is made of. The same process then serves each call of `answers`."""
        try:
            if self._detector.is_command or self._detector.function:
                yield Makeup({})
            else:
                self._loaded = self._start()
                yield self._await_loading(self._loaded)
            if self._loaded:
                self._loaded.wait()
        finally:
            if self._loaded:
                self._loaded.kill()

    def answers(self, requests: Mapping[int, TextRequest]) -> Iterator[Reply]:
        if self._detector.function:
            yield from self._answers_in_process(self._detector.function, requests)
            return
        waiting = dict(requests)
        deaths = 0
        while waiting and deaths < _MOST_DEATHS:
            process, is_loaded, self._loaded = self._loaded or self._start(), bool(self._loaded), None
            try:
                for answer in self._answers_of(process, waiting, is_loaded):
                    del waiting[answer.number]
                    deaths = 0
                    yield answer
                if process.takes_input:
                    self._loaded = process
                else:
                    process.wait()
            except _Died as died:
                deaths += 1
                was_in_a_batch = self._in_batches and self._detector.batch > 1
                self._in_batches = False
                if not was_in_a_batch:  # otherwise any text of the batch may be to blame
                    number = next(iter(waiting))
                    del waiting[number]
                    yield Reply(number, error=str(died))
            finally:
                if process is not self._loaded:
                    process.kill()
        for number in waiting:
            yield Reply(number, error=f"not tried, after {_MOST_DEATHS} failures in a row")

    def _answers_in_process(
        self, function: Callable[[str], Any], requests: Mapping[int, TextRequest]
    ) -> Iterator[Reply]:
        """A failure's details may quote the text, so they go to the log."""
        detect = as_detector(function)
        for number, request in requests.items():
            with redirect_stderr(io.StringIO()) as printed, watching_presidio():
                (line,) = answers_to(detect, [request._asdict()])
            self._log.write(printed.getvalue().encode(errors="replace"))
            yield self._reply(number, line.encode())

    def _start(self) -> Process:
        words = self._detector.program(self._in_batches)
        try:
            return Process(words, self._log, self._detector.environment)
        except OSError as error:
            cause = f"the detector {self._detector.name} can't be started: {error.strerror}"
            raise InputError(cause, "Check the program's name. No shell reads the command.") from None

    def _answers_of(self, process: Process, waiting: Mapping[int, TextRequest], is_loaded: bool) -> Iterator[Reply]:
        if self._answers_at_once:
            yield from self._one_by_one(process, dict(waiting), is_loaded)
            return
        if not self._detector.is_command and not is_loaded:
            self._await_loading(process)
        for request in waiting.values():
            process.send(_as_line(request))
        yield from self._last_answers(process, waiting)

    def _one_by_one(self, process: Process, requests: Mapping[int, TextRequest], is_loaded: bool) -> Iterator[Reply]:
        """Time a command from outside, by sending each text only once the last is answered.

        The first text has no time, since the command loads meanwhile.
        """
        for number, request in requests.items():
            started = time.perf_counter()
            process.send(_as_line(request))
            line = process.receive(self._timeout if is_loaded else self._longer_patience or PATIENCE)
            if line is None and not is_loaded:
                yield from self._after_silence(process, requests, started)
                return
            answer = self._answer(process, line, {str(request.id): number})
            if line and is_loaded and answer.seconds is None:
                answer = answer._replace(seconds=line.arrived - started)
            is_loaded = True
            yield answer

    def _after_silence(self, process: Process, requests: Mapping[int, TextRequest], started: float) -> Iterator[Reply]:
        """A command has not answered the first text. It is slow, or it waits for the end of its input.

        Ending the input gets an answer from either kind, and shows how long that takes. The next process is given
        twice as long. If that one is silent too, it is the kind that waits.
        """
        first, *others = requests
        if self._longer_patience is None:
            yield from self._last_answers(process, {first: requests[first]})
            self._longer_patience = 2 * (time.perf_counter() - started)
            return
        self._answers_at_once = False
        for number in others:
            process.send(_as_line(requests[number]))
        yield from self._last_answers(process, requests)

    def _last_answers(self, process: Process, requests: Mapping[int, TextRequest]) -> Iterator[Reply]:
        """Take the answers to these, which have been sent, in any order. A command may wait until its input ends."""
        if self._detector.is_command:
            process.end_input()
        else:
            process.send(b"\n")
        sent = {str(request.id): number for number, request in requests.items()}
        while sent:
            line = process.receive(self._timeout)
            yield self._answer(process, line, sent)

    def _await_loading(self, process: Process) -> Makeup:
        line = process.receive(None)
        state = _as_object(line.data) if line else {}
        if state.get("ready"):
            return Makeup(**state["makeup"])
        detector = self._detector
        python = detector.python or sys.executable
        fix = f"{Path(self._log.name)} has the details."
        if self._log.name == os.devnull:
            fix = f"To trust another, name it with {option('detector')}. For the details, try it in {job('run')}."
        why = state.get("why") or "its process ended"
        if state.get("missing"):
            why = f"its Python has no module {state['missing']}"
            packages = KINDS[detector.kind].packages or state["missing"].partition(".")[0]
            fix = f"Install it with: {python} -m pip install {packages}"
            if not KINDS[detector.kind].packages:  # a module of the user's own must not be looked for in a registry
                fix = f"Your own module must be in the working folder. For a package, run pip with {python}."
        raise InputError(f"the detector {detector.name} can't be loaded: {why}", fix)

    def _answer(self, process: Process, line: OutputLine | None, sent: dict[str, int]) -> Reply:
        """The answer on this line, whose id is then taken out of `sent`."""
        if line is None:
            raise _Died(f"no answer within {self._timeout:g} s")
        if not line.data:
            raise _Died(f"the detector ended, with the exit code {process.wait()}")
        number = sent.pop(str(_as_object(line.data).get("id")), None)
        if number is None:
            self._log.write(line.data)
            raise _Died("the detector wrote a line that is no answer to a text that it was sent")
        return self._reply(number, line.data)

    def _reply(self, number: int, data: bytes) -> Reply:
        record = _as_object(data)
        if record.get("error") and not self._detector.is_command:
            return Reply(number, error=record["error"])
        if self._detector.is_command and self._reports_failure(record):
            self._log.write(data)
            return Reply(number, error="the detector reported an error")
        if not isinstance(record.get("predicted"), list | dict | str):
            return Reply(number, error="the detector returned no list of findings")
        seconds = record.get("seconds")
        return Reply(number, record["predicted"], seconds if type(seconds) in (int, float) else None)


def _as_line(request: TextRequest) -> bytes:
    return json.dumps(request._asdict()).encode() + b"\n"


def _as_object(data: bytes) -> dict[str, Any]:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
