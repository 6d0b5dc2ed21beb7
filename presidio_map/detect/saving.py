"""Where one detector's results go, and how they are told from an earlier run's, so that no run loses any."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from presidio_map._util.caller import option
from presidio_map._util.digests import text_digest
from presidio_map._util.phrases import plural
from presidio_map.detect.results_file import (
    Answered,
    GoldText,
    Lines,
    ResultsFile,
    RunRecord,
    described,
    not_ours,
    refuse_unless_plain,
)
from presidio_map.detect.runner import Makeup
from presidio_map.detect.spec import WORKER, Detector
from presidio_map.errors import InputError

_INSTALLED = {"site-packages", "dist-packages"}


def record_of(detector: Detector, makeup: Makeup, texts: Sequence[GoldText]) -> RunRecord:
    """Files count by what they hold, so a fresh checkout or another machine gives the same record."""
    files = [*detector.files, *map(Path, makeup.files)]
    digests = {file.resolve(): _file_digest(file) for file in files}
    return RunRecord(
        spec=detector.shown_spec,
        language=detector.language,
        packages=makeup.packages,
        environment_sha256=_digest(makeup.environment),
        files_sha256=_digest([digests[file.resolve()] for file in files]),
        texts_sha256=_digest(texts),
        own_files=_own_files(detector, makeup, digests.__getitem__),
    )


def as_recorded(detector: Detector, makeup: Makeup) -> dict[str, str]:
    """What the lockfile would say of this detector."""
    own_files = _own_files(detector, makeup, _file_digest)
    return described(RunRecord(detector.shown_spec, detector.language, makeup.packages, "", "", "", own_files))


def _own_files(detector: Detector, makeup: Makeup, digest_of: Callable[[Path], str]) -> str:
    scripts = [file for file in detector.files if not file.name.startswith("python") or file.suffix == ".py"]
    files = {file.resolve() for file in (*scripts, *map(Path, makeup.files))}
    own = [file for file in files if file.parent != WORKER.resolve() and _INSTALLED.isdisjoint(file.parts)]
    return _digest(sorted(map(digest_of, own)))[:12] if own else ""


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def _file_digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


# Only NAME.jsonl shows, so that `results/*` can be passed on. A run writes there if that overwrites no answer.
# Otherwise it writes .unfinished/NAME.jsonl, which takes its place once it answers each document that had an answer.


_LOG_HEADING = b"What the detector printed in `presidio-map run`. It may quote your texts.\n"


class SavedResults:
    """Make one while the folder is locked, and before any detector starts: it refuses whatever is in the way."""

    def __init__(self, folder: Path, name: str, texts: Sequence[GoldText]) -> None:
        self.shown = ResultsFile(folder / f"{name}.jsonl")
        self.log_path = folder / f".{name}.log"
        self.set_aside: list[Path] = []  # where earlier results have been moved
        self._unfinished = ResultsFile(folder / ".unfinished" / f"{name}.jsonl")
        self._earlier_folder = folder / ".earlier"
        self._documents = [Answered(document_id, text_digest(text)) for document_id, text in texts]
        self._refuse_other_texts()
        self._refuse_other_log()

    def earlier_answers(self, record: RunRecord, reuses_finished: bool) -> Lines:
        """Those of an earlier run with the same record, which this run may go on from."""
        for file in (self._unfinished, self.shown):
            if file.record == record and file.answers:
                is_finished = len(file.answers) == len(self._documents)
                return {} if is_finished and not reuses_finished else dict(file.answers)
        return {}

    @contextmanager
    def logging(self) -> Iterator[IO[bytes]]:
        """The log is kept only if something is written to it."""
        with self.log_path.open("wb", buffering=0) as log:
            log.write(_LOG_HEADING)
            yield log
        if self.log_path.stat().st_size == len(_LOG_HEADING):
            self.log_path.unlink()

    @contextmanager
    def adding(self, record: RunRecord, lines: Lines) -> Iterator[Callable[[int, bytes], None]]:
        """Gives the function that adds to `lines` and saves. No file changes until then, in case nothing starts."""
        with ExitStack() as stack:
            append = None

            def add(number: int, line: bytes) -> None:
                nonlocal append
                if append is None:
                    append = stack.enter_context(self._write(record, lines, sound=()).appending())
                lines[number] = line
                append(line)

            yield add

    def finish(self, record: RunRecord, lines: Lines, sound: Collection[int]) -> Path:
        """Save the lines in order, and say where. `sound` has the numbers of those that `score` accepts."""
        is_unchanged = self.shown.record == record and lines == self.shown.answers
        if is_unchanged and self._unfinished.record != record and len(lines) == len(self._documents):
            return self.shown.path
        return self._write(record, lines, sound).path

    def _write(self, record: RunRecord, lines: Lines, sound: Collection[int]) -> ResultsFile:
        keeps_every_answer = self.shown.answers.items() <= lines.items()
        if keeps_every_answer or not self._lacking(self._documents[number] for number in sound):
            self._write_shown(record, lines)
            return self.shown
        if self._unfinished.answers and self._unfinished.record != record:
            self._set_aside(self._unfinished)
        self._unfinished.path.parent.mkdir(exist_ok=True)
        self._unfinished.write(record, lines)
        self._unfinished = ResultsFile(self._unfinished.path)
        return self._unfinished

    def _write_shown(self, record: RunRecord, lines: Lines) -> None:
        digests = {document.text_sha256 for document in self._documents}
        if any(document.text_sha256 not in digests for document in self.shown.documents):
            self._set_aside(self.shown)
            self.shown = ResultsFile(self.shown.path)
        self.shown.write(record, lines)
        if self._unfinished.record == record or not self._unfinished.answers:
            self._unfinished.delete()
            with suppress(OSError):  # another detector's may be in it
                self._unfinished.path.parent.rmdir()

    def _set_aside(self, file: ResultsFile) -> None:
        self.set_aside.append(file.move_under(self._earlier_folder))

    def _lacking(self, documents: Iterable[Answered]) -> int:
        """How many of the documents that NAME.jsonl has answers for are not among these, by id or by text."""
        ids: set[str | int | None] = set()
        digests = set()
        for document in documents:
            ids.add(document.id)
            digests.add(document.text_sha256)
        ids.discard(None)
        return sum(old.id not in ids and old.text_sha256 not in digests for old in self.shown.documents)

    def _refuse_other_texts(self) -> None:
        """A gold that has grown, or had some texts corrected, is the same gold. A sample of it is not."""
        old_digests = {document.text_sha256 for document in self.shown.documents} - {None}
        lacking = self._lacking(self._documents)
        if old_digests and old_digests.isdisjoint(document.text_sha256 for document in self._documents):
            lacking = len(self.shown.documents)
        if lacking:
            cause = f"has results for {plural(lacking, 'text')} that this gold lacks, and they would be lost"
            fix = f"Give {option('output')} another folder, or delete the file."
            raise InputError(cause, fix, file=self.shown.path)

    def _refuse_other_log(self) -> None:
        refuse_unless_plain(self.log_path)
        if self.log_path.exists():
            with self.log_path.open("rb") as log:
                if log.read(len(_LOG_HEADING)) != _LOG_HEADING:
                    raise not_ours(self.log_path)
