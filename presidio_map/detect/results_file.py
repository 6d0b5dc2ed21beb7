"""A detector's results on disk. Each answer is saved as it comes, so that a run can go on after any kind of stop."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from presidio_map._util.digests import text_digest
from presidio_map._util.files import atomic_write
from presidio_map.detect.runner import Reply
from presidio_map.detect.spec import Detector
from presidio_map.errors import InputError

GoldText = tuple[str | int | None, str]  # a document's id, if it has one, and its text


class ResultsFile:
    """`NAME.jsonl`, beside a hidden `.NAME.run` that says which texts and which detector it is from."""

    def __init__(self, folder: Path, detector: Detector, texts: Sequence[GoldText]) -> None:
        self.path = folder / f"{detector.name}.jsonl"
        self.log_path = folder / f"{detector.name}.log"
        self._mark_path = folder / f".{detector.name}.run"
        self._texts = texts
        self._mark = _fingerprint(detector, texts)
        self._stream: IO[bytes] | None = None
        if self.path.exists() and not self._mark_path.exists():
            cause = "is there already, and was not written by a run"
            raise InputError(cause, "Move it, or give the detector another name, as in NAME=SPEC.", file=self.path)
        is_same_run = self._mark_path.exists() and self._mark_path.read_bytes() == self._mark
        self.is_outdated = self.path.exists() and not is_same_run
        self._lines = self._answered() if is_same_run and self.path.exists() else {}

    @property
    def unanswered(self) -> list[int]:
        """The numbers of the texts with no result yet. One that failed in an earlier run is among them."""
        return [number for number in range(len(self._texts)) if number not in self._lines]

    @contextmanager
    def adding(self) -> Iterator[None]:
        """Wraps the calls of `add`. Nothing is replaced before the first, in case the detector does not load."""
        try:
            yield
        finally:
            if self._stream is not None:
                self._stream.close()
                self._write_in_order()

    def add(self, answer: Reply) -> None:
        if self._stream is None:
            if self.is_outdated:
                self.path.unlink()
            with atomic_write(self._mark_path) as stream:
                stream.write(self._mark)
            self._write_in_order()
            self._stream = self.path.open("ab")
        line = json.dumps(self._record(answer)).encode() + b"\n"
        self._lines[answer.number] = line
        self._stream.write(line)
        self._stream.flush()

    def _record(self, answer: Reply) -> dict[str, Any]:
        document_id, text = self._texts[answer.number]
        # With no id, only the text can show which document a record belongs to.
        record: dict[str, Any] = {"text": text} if document_id is None else {"id": document_id}
        record["index"] = answer.number
        record["text_sha256"] = text_digest(text)
        if answer.error:
            return record | {"error": answer.error}
        seconds = None if answer.seconds is None else round(answer.seconds, 7)
        return record | {"predicted": answer.predicted, "seconds": seconds}

    def _write_in_order(self) -> None:
        with atomic_write(self.path) as stream:
            stream.writelines(self._lines[number] for number in sorted(self._lines))

    def _answered(self) -> dict[int, bytes]:
        lines = {}
        with self.path.open("rb") as stream:
            for line in stream:
                try:
                    record = json.loads(line)
                    if "predicted" in record and record["index"] in range(len(self._texts)):
                        lines[record["index"]] = line.rstrip() + b"\n"
                except (ValueError, TypeError, KeyError):  # a kill can cut the last line short
                    continue
        return lines


def _fingerprint(detector: Detector, texts: Sequence[GoldText]) -> bytes:
    spec = [detector.kind, detector.argument, detector.language, detector.python]
    digest = hashlib.sha256(json.dumps([spec, texts]).encode())
    for file in detector.files:
        with file.open("rb") as stream:
            digest.update(hashlib.file_digest(stream, "sha256").digest())
    for file in detector.model_files:  # too large to read
        status = file.stat()
        digest.update(json.dumps([str(file), status.st_size, status.st_mtime_ns]).encode())
    return digest.hexdigest().encode() + b"\n"
