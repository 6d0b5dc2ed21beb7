"""Answers {"id", "text"} lines with {"id", "predicted", "seconds"} or {"id", "error"} lines.

Usage: serve.py MODULE ARGUMENT LANGUAGE BATCH. Its first line says whether the detector could be loaded, and what it
is made of. An empty line ends a batch.

With PRESIDIO_MAP_INSTALLED_ONLY set, the loaders take nothing from the working folder, the network or a pickle.
"""

from __future__ import annotations

import dataclasses
import importlib.util
import json
import logging
import os
import re
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

Detect = Callable[[list[str]], list[Any]]
RequestLine = dict[str, Any]

_BATCH_CHARACTERS = 10_000
_SPAN_ATTRIBUTES = ("start_char", "end_char", "label_")  # of a spaCy span, which has no to_dict()

_FAILURE = re.compile(r"fail|timed out|unexpected", re.IGNORECASE)
_NO_LOSS = re.compile(r"retrying|falling back|Failed to validate text")  # the last says that a number is no IBAN


class _SwallowedFailure(Exception):
    """Its message is ours, and holds no text."""


class _PresidioWatch(logging.Handler):
    """Presidio only logs a recogniser's crash or time-out, and goes on without its findings.

    A user's own function may call Presidio too, so every detector is watched.
    """

    has_seen_failure = False

    def emit(self, record: logging.LogRecord) -> None:
        wording = str(record.msg)
        follows_an_exception = sys.exc_info()[0] is not None
        is_failure = follows_an_exception or record.levelno >= logging.ERROR or _FAILURE.search(wording)
        if is_failure and not _NO_LOSS.search(wording):
            print(self.format(record), file=sys.stderr)
            self.has_seen_failure = True


_PRESIDIO_WATCH = _PresidioWatch(logging.WARNING)


@contextmanager
def watching_presidio() -> Iterator[None]:
    logger = logging.getLogger("presidio-analyzer")
    logger.addHandler(_PRESIDIO_WATCH)
    try:
        yield
    finally:
        logger.removeHandler(_PRESIDIO_WATCH)


def main() -> None:
    module, argument, language, batch = sys.argv[1:]
    requests, answers = _take_streams()
    del sys.path[0]  # this folder
    if not os.environ.get("PRESIDIO_MAP_INSTALLED_ONLY"):
        sys.path.insert(0, str(Path.cwd()))  # for a user's own module
    try:
        describe = _sibling("makeup").describe
        detect, parts = _sibling(module).load(argument, language)
        makeup = describe(**parts)
    except Exception as error:
        traceback.print_exc()
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        _send(answers, json.dumps({"ready": False, "missing": missing, "why": _first_line(error)}))
        return
    _send(answers, json.dumps({"ready": True, "makeup": makeup}))
    with watching_presidio():
        for group in _groups(requests, int(batch)):
            for line in answers_to(detect, group):
                _send(answers, line)


def _take_streams() -> tuple[IO[str], IO[str]]:
    """Keep both pipes from the detector: whatever it prints goes to the log, and it can't read the requests."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, answers


def _send(answers: IO[str], line: str) -> None:
    answers.write(line + "\n")
    answers.flush()


def _sibling(module: str) -> Any:
    spec = importlib.util.spec_from_file_location(f"_{module}", Path(__file__).with_name(f"{module}.py"))
    assert spec is not None and spec.loader is not None
    loaded = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(loaded)
    return loaded


def _first_line(error: Exception) -> str:
    """No text has been sent yet, so the message can't hold any. A plain LookupError is a loader's own sentence."""
    message = str(error).strip().split("\n")[0][:500]
    return message if type(error) is LookupError else f"{type(error).__name__}: {message}"


def _groups(lines: Iterable[str], most: int) -> Iterator[list[RequestLine]]:
    group: list[RequestLine] = []
    characters = 0
    for line in lines:
        if line.strip():
            group.append(json.loads(line))
            characters += len(group[-1]["text"])
        if group and (not line.strip() or len(group) == most or characters >= _BATCH_CHARACTERS):
            yield group
            group = []
            characters = 0
    if group:
        yield group


def answers_to(detect: Detect, group: list[RequestLine]) -> list[str]:
    try:
        return _detected(detect, group)
    except Exception as error:
        if len(group) == 1:
            traceback.print_exc()
            # Any other's message may quote the text.
            cause = str(error) if isinstance(error, _SwallowedFailure) else type(error).__name__
            return [json.dumps({"id": group[0]["id"], "error": cause})]
    return [line for request in group for line in answers_to(detect, [request])]  # only the text to blame may fail


def _detected(detect: Detect, group: list[RequestLine]) -> list[str]:
    """A batch's time is shared out among its texts by their lengths."""
    texts = [request["text"] for request in group]
    _PRESIDIO_WATCH.has_seen_failure = False
    started = time.perf_counter()
    results = detect(texts)
    seconds = time.perf_counter() - started
    if _PRESIDIO_WATCH.has_seen_failure:
        raise _SwallowedFailure("one of Presidio's recognisers crashed or ran out of time")
    total = sum(len(text) + 1 for text in texts)
    lines = []
    for index, request in enumerate(group):
        share = (len(texts[index]) + 1) / total
        answer = {"id": request["id"], "predicted": results[index], "seconds": seconds * share}
        lines.append(json.dumps(answer, default=_as_json))
    return lines


def _as_json(value: Any) -> Any:
    """The objects that detectors return, as the data that they hold."""
    for method in ("to_dict", "model_dump", "tolist"):
        if hasattr(value, method):
            return getattr(value, method)()
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    if all(hasattr(value, name) for name in _SPAN_ATTRIBUTES):
        return {"start": value.start_char, "end": value.end_char, "label": value.label_}
    if isinstance(value, (set, frozenset)):
        return list(value)
    raise TypeError(f"a {type(value).__name__} can't be saved: return dicts with start, end and label")


if __name__ == "__main__":
    main()
