"""One file of results that `run` wrote, with its record. Each line is saved as it comes, to outlast a kill."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from presidio_map._util.digests import text_digest
from presidio_map._util.files import atomic_write
from presidio_map.detect.runner import Reply
from presidio_map.errors import InputError

GoldText = tuple[str | int | None, str]  # a document's id, if it has one, and its text
Lines = dict[int, bytes]  # of a results file, by the number of their text

_LINE_STARTS = (b'{"id": ', b'{"text": ')
_RECORD_OF_0_2 = re.compile(rb"[0-9a-f]{64}\s*")  # that release kept one digest, and none of its lines
_KEYS_OF_0_2 = ({"index", "predicted", "seconds"}, {"index", "error"})


class Answered(NamedTuple):
    """A document that has a result. Release 0.2 kept no digest of a text that had an id."""

    id: str | int | None
    text_sha256: str | None


def line_of(reply: Reply, text: GoldText) -> bytes:
    document_id, content = text
    # With no id, only the text can show which document a record belongs to.
    result: dict[str, Any] = {"text": content} if document_id is None else {"id": document_id}
    result |= {"index": reply.number, "text_sha256": text_digest(content)}
    if reply.error:
        result["error"] = reply.error
    else:
        result["predicted"] = reply.predicted
        result["seconds"] = None if reply.seconds is None else round(reply.seconds, 7)
    return json.dumps(result).encode() + b"\n"


def not_ours(path: Path) -> InputError:
    cause = "is there already, and is not as a run wrote it"
    return InputError(cause, "Move it, or give the detector another name, as in NAME=SPEC.", file=path)


def refuse_unless_plain(path: Path) -> None:
    """A run makes no links, and writing through one would change a file somewhere else."""
    if path.is_symlink() or (path.exists() and not path.is_file()):
        raise not_ours(path)


class ResultsFile:
    """Opening one refuses any file in its place that `run` didn't write, or that has been changed since.

    `record`, `answers` and `documents` are what it held when it was opened. A failure is no answer.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._record_path = record_path(path)
        self.record, digests = read_record(path)
        self.answers: Lines = {}
        self.documents: list[Answered] = []
        refuse_unless_plain(path)
        refuse_unless_plain(self._record_path)
        is_of_0_2 = self.record is None and self._record_path.exists()
        if is_of_0_2 and not _RECORD_OF_0_2.fullmatch(self._record_path.read_bytes()):
            raise not_ours(self._record_path)
        if not path.exists():
            return
        if not self._record_path.exists():
            raise not_ours(path)
        written = set(digests)
        with path.open("rb") as lines:
            for line in lines:
                self._read(line, is_of_0_2, is_listed=line_digest(line) in written)

    def _read(self, line: bytes, is_of_0_2: bool, is_listed: bool) -> None:
        try:
            result = json.loads(line)
        except (ValueError, RecursionError):
            starts_as_ours = any(start.startswith(line[: len(start)]) for start in _LINE_STARTS)
            if starts_as_ours and not line.endswith(b"\n"):  # a kill can cut the last line short
                return
            raise not_ours(self.path) from None
        has_old_form = is_of_0_2 and line.startswith(_LINE_STARTS) and result.keys() - {"id", "text"} in _KEYS_OF_0_2
        if not (is_listed or has_old_form):
            raise not_ours(self.path)
        if "predicted" in result:
            self.answers[result["index"]] = line.rstrip() + b"\n"
            digest = text_digest(result["text"]) if "text" in result else result.get("text_sha256")
            self.documents.append(Answered(result.get("id"), digest))

    def write(self, record: RunRecord, lines: Mapping[int, bytes]) -> None:
        """The record first gains the new lines, so that it vouches for the file wherever a kill comes."""
        in_order = [lines[number] for number in sorted(lines)]
        if read_record(self.path)[0] == record:
            with self._record_path.open("ab") as stream:
                stream.writelines(line_digest(line) + b"\n" for line in in_order)
        else:
            self.path.unlink(missing_ok=True)
            self._write_record(record, in_order)
        with atomic_write(self.path) as stream:
            stream.writelines(in_order)
        self._write_record(record, in_order)

    def _write_record(self, record: RunRecord, lines: list[bytes]) -> None:
        with atomic_write(self._record_path) as stream:
            stream.write(record_bytes(record, lines))

    @contextmanager
    def appending(self) -> Iterator[Callable[[bytes], None]]:
        """Gives the function that adds a line. Call `write` first."""
        with self._record_path.open("ab") as digests, self.path.open("ab") as results:

            def append(line: bytes) -> None:
                digests.write(line_digest(line) + b"\n")
                digests.flush()
                results.write(line)
                results.flush()

            yield append

    def move_under(self, folder: Path) -> Path:
        """Move it to a folder of its own in this one, with its record. Returns its new path."""
        own_folder = folder / hashlib.sha256(self.path.read_bytes()).hexdigest()[:12]
        own_folder.mkdir(parents=True, exist_ok=True)
        moved = self.path.replace(own_folder / self.path.name)
        self._record_path.replace(record_path(moved))
        return moved

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        self._record_path.unlink(missing_ok=True)


# What made a results file. `run` keeps this beside `NAME.jsonl`, in the hidden file `.NAME.run`.
#
# Its first line is JSON. Each line after that is the digest of a line of the results, and is written before that line.
# So even after a kill it is known whether the results are still the ones that `run` wrote.


@dataclass(frozen=True)
class RunRecord:
    spec: str  # of a command, only `command:` and a digest
    language: str
    packages: dict[str, str]  # the versions of those that a reader would ask about
    environment_sha256: str  # of the versions of all that were installed
    files_sha256: str  # of the detector's configuration, model and code
    texts_sha256: str  # of the gold's ids and texts
    own_files: str = ""  # a short digest of those of its files that no package's version stands for


def detector_of(results_path: Path) -> dict[str, str]:
    """`spec`, `language`, and any `packages` and `files`. Empty unless the file is as `run` wrote it."""
    record, digests = read_record(results_path)
    if record is None or not results_path.is_file():
        return {}
    with results_path.open("rb") as lines:
        if sorted(map(line_digest, lines)) != sorted(digests):
            return {}
    return described(record)


def described(record: RunRecord) -> dict[str, str]:
    """As the lockfile has it."""
    detector = {"spec": record.spec, "language": record.language}
    if record.packages:
        detector["packages"] = ", ".join(f"{name} {version}" for name, version in record.packages.items())
    if record.own_files:
        detector["files"] = record.own_files
    return detector


def record_path(results_path: Path) -> Path:
    return results_path.parent / f".{results_path.stem}.run"


def read_record(results_path: Path) -> tuple[RunRecord | None, list[bytes]]:
    """The record, if there is one, and the digests of the lines that were written under it."""
    try:
        first, *digests = record_path(results_path).read_bytes().splitlines()
        return msgspec.json.decode(first, type=RunRecord), digests
    except (OSError, ValueError, msgspec.DecodeError):
        return None, []


def record_bytes(record: RunRecord, lines: Iterable[bytes]) -> bytes:
    return b"\n".join([msgspec.json.encode(record), *map(line_digest, lines), b""])


def line_digest(line: bytes) -> bytes:
    """Without the line's end, which a checkout on Windows may change."""
    return hashlib.sha256(line.rstrip(b"\r\n")).hexdigest()[:16].encode()
