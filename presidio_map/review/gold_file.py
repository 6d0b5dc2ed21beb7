"""The gold that a review writes: span JSON Lines, whole on disk after each document.

Each record's `review` holds what is needed to go on. The file is the only state, so all tabs and servers agree.
"""

from __future__ import annotations

import json
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from presidio_map._util.caller import option
from presidio_map._util.files import atomic_write, exclusive
from presidio_map.errors import InputError
from presidio_map.read.spans.reviews import CAUGHT, HELD_BACK, SAMPLE_OF, SAMPLE_PLACE
from presidio_map.review.sample import Document, Sample, Span

_EFFORT_OF_A_DOCUMENT = 200  # beside its length, as so many characters


class Test(msgspec.Struct):
    """A value that was held back, and whether the reviewer had marked all its mentions on first finishing."""

    mentions: list[Span]
    was_caught: bool


class State(msgspec.Struct):
    """While it `awaits_second_look`, the gold has the held-back spans that the reviewer passed by."""

    by: Literal["presidio-map"]
    seed: int
    size: int
    revision: int
    seconds: float
    tests: list[Test] | None  # None until the document is finished, and not skipped
    awaits_second_look: bool


class Answer(msgspec.Struct):
    """What the page sends. `revision` is the one that it was shown."""

    revision: int
    spans: list[Span]
    seconds: Annotated[float, msgspec.Meta(ge=0, le=1e6)] = 0
    is_skipped: bool = False


class Overtaken(Exception):
    """The document was saved from elsewhere since the page got it."""


def read_records(path: Path) -> list[dict[str, Any]]:
    """Nothing if there is no file. Any file that a review didn't write is refused."""
    if not path.exists() and not path.is_symlink():
        return []
    try:
        lines = path.read_bytes().splitlines() if path.is_file() else []
        records = [json.loads(line) for line in lines if line.strip()]
        for record in records:
            record["review"] = msgspec.convert(record["review"], State)
            msgspec.convert(_spans_of(record), list[Span])
    except (ValueError, TypeError, KeyError, RecursionError, msgspec.ValidationError):
        records = []
    if not records:
        cause = "is there already, and is not as a review wrote it"
        raise InputError(cause, f"Give {option('output')} another path.", file=path)
    return records


class GoldFile:
    def __init__(self, path: Path, sample: Sample) -> None:
        self.path, self.sample = path, sample
        self._lock = threading.Lock()
        with exclusive(path):  # which shows now that its folder is there
            self.records()

    def records(self) -> list[dict[str, Any]]:
        """Those that are on disk. Another server may have gone on with a larger sample."""
        records = read_records(self.path)
        for record, document in zip(records, self.sample.documents, strict=False):
            if (record.get("text"), record.get(SAMPLE_OF)) != (document.text, self.sample.total):
                cause = "is a sample of other texts, or was drawn with another seed"
                fix = f"Give the texts as they were, or give {option('output')} another path."
                raise InputError(cause, fix, file=self.path)
        return records

    def view(self, number: int | None = None) -> dict[str, Any]:
        """What the page shows of a document: by default the first unfinished one. One past the last has no text."""
        records, size = self.records(), len(self.sample.documents)
        waiting = (place for place, record in enumerate(records) if record["review"].awaits_second_look)
        first_open = min(next(waiting, len(records)), size)
        number = first_open if number is None else min(number, len(records), size)
        view: dict[str, Any] = {
            "number": number,
            "size": size,
            "done": first_open,
            "seconds_left": self._seconds_left(records),
        }
        if number == size:
            return view
        document = self.sample.documents[number]
        view |= {"text": document.text, "entities": self.sample.entities}
        if number == len(records):
            return view | {"revision": 0, "spans": _shown_at_first(document), "passed_by": [], "is_skipped": False}
        record = records[number]
        state: State = record["review"]
        spans = _shown_at_first(document) if state.tests is None else _spans_of(record)
        passed_by = [span for test in state.tests or () if not test.was_caught for span in test.mentions]
        return view | {
            "revision": state.revision,
            "spans": spans,
            "passed_by": [span for span in spans if span in passed_by and state.awaits_second_look],
            "is_skipped": "answer" in record,
        }

    def _seconds_left(self, records: Sequence[dict[str, Any]]) -> float | None:
        efforts = [len(document.text) + _EFFORT_OF_A_DOCUMENT for document in self.sample.documents]
        spent = sum(record["review"].seconds for record in records)
        return spent / sum(efforts[: len(records)]) * sum(efforts[len(records) :]) if records else None

    def save(self, number: int, answer: Answer) -> dict[str, Any]:
        """Gives the view to show next. Raises Overtaken, or ValueError for spans that the document can't have."""
        with self._lock, exclusive(self.path):
            records = self.records()
            if not 0 <= number <= min(len(records), len(self.sample.documents) - 1):
                raise ValueError("no such document")
            old = records[number] if number < len(records) else None
            if answer.revision != (old["review"].revision if old else 0):
                raise Overtaken
            record = self._record(number, answer, old["review"] if old else None)
            records[number : number + 1] = [record]
            with atomic_write(self.path, is_private=True) as stream:
                stream.writelines(msgspec.json.encode(each) + b"\n" for each in records)
        return self.view(number if record["review"].awaits_second_look else number + 1)

    def _record(self, number: int, answer: Answer, old: State | None) -> dict[str, Any]:
        document, sample = self.sample.documents[number], self.sample
        spans = [] if answer.is_skipped else list(answer.spans)
        for start, end, label in spans:
            if not (0 <= start < end <= len(document.text) and document.text[start:end].strip() and label.strip()):
                raise ValueError("no such span")
        tests, passed_by = old.tests if old else None, []
        if tests is None and not answer.is_skipped:
            tests = [Test(list(own), all(_is_marked(span, spans) for span in own)) for own in document.held_back]
            passed_by = [span for test in tests for span in test.mentions if not _is_marked(span, spans)]
        spans = sorted({*spans, *passed_by})
        kept = [test for test in tests or () if any(_is_marked(span, spans) for span in test.mentions)]
        seconds = round(answer.seconds + (old.seconds if old else 0), 1)
        state = State(
            "presidio-map", sample.seed, len(sample.documents), answer.revision + 1, seconds, tests, bool(passed_by)
        )
        return {
            **({} if document.id is None else {"id": document.id}),
            "text": document.text,
            "gold": [span._asdict() for span in spans],
            **({"answer": "ignore"} if answer.is_skipped else {}),
            SAMPLE_OF: sample.total,
            SAMPLE_PLACE: number + 1,
            HELD_BACK: len(kept),
            CAUGHT: sum(test.was_caught for test in kept),
            "review": state,
        }


def _shown_at_first(document: Document) -> list[Span]:
    held_back = {span for mentions in document.held_back for span in mentions}
    return [span for span in document.suggestions if span not in held_back]


def _spans_of(record: dict[str, Any]) -> list[Span]:
    return [Span(span["start"], span["end"], span["label"]) for span in record["gold"]]


def _is_marked(suggestion: Span, spans: Sequence[Span]) -> bool:
    """The reviewer may well draw its edges otherwise."""
    return any(span.start < suggestion.end and suggestion.start < span.end for span in spans)
