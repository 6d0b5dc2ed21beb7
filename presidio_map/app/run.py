"""The job `run`: detectors on texts, with their results saved as files that every other job reads."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from presidio_map._util.caller import option
from presidio_map._util.files import exclusive, refuse_overwrite
from presidio_map._util.options import Options, Texts, flag
from presidio_map._util.phrases import plural
from presidio_map._util.records import INTERNAL, Record
from presidio_map.app.inputs import read_context
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.detect.results_file import GoldText, line_of
from presidio_map.detect.runner import Reply, Runner, TextRequest
from presidio_map.detect.saving import SavedResults, record_of
from presidio_map.detect.spec import Detector, read_detectors
from presidio_map.errors import InputError
from presidio_map.read import progress
from presidio_map.read.options import TWO_SIDED, InMemory, ReadOptions

if TYPE_CHECKING:
    from presidio_map.detect.replies import ReplyCheck

_MOST_CAUSES_SHOWN = 5


@dataclass(frozen=True)
class DetectorRun(Record):
    """What one detector did in `run`. It can be given wherever a results file is taken.

    Attributes:
        name: The detector's name, which is also the name of its model once the results are analysed.
        path: The file of its results. If failures kept them from replacing earlier ones, it is in `.unfinished`.
        documents: How many documents there are.
        resumed: How many of those an earlier run had answered.
        failures: How many documents failed, by cause. It is empty if all went well.
        earlier: The file that still holds an earlier run's results, if these have not replaced them.
        read: How to read the results, with the gold that they were made for.
    """

    name: str
    path: Path
    documents: int
    resumed: int
    failures: dict[str, int]
    earlier: Path | None = None
    read: ReadOptions = field(default_factory=ReadOptions, repr=False, compare=False, metadata=INTERNAL)

    def __fspath__(self) -> str:
        return str(self.path)


@dataclass(frozen=True)
class DetectorOptions(Options):
    python: Texts = flag(
        (), "The Python that has the detectors' packages. With a name, it is one detector's.", "[NAME=]PATH"
    )
    timeout: float | None = flag(None, "Fail a document that takes longer than this.", "SECONDS")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.timeout is not None and not 0 < self.timeout < math.inf:
            fix = "Give the seconds that one document may take."
            raise InputError(f"{option('timeout')} can't be {self.timeout:g}", fix)

    def check_timeout(self, detector: Detector) -> None:
        if self.timeout is not None and detector.function:
            fix = "Put it in a file, and name it as python:FILE.py:FUNCTION."
            raise InputError(f"{option('timeout')} can't stop a function that runs in this process", fix)


@dataclass(frozen=True)
class RunOptions(DetectorOptions):
    language: str = flag("en", "The texts' language, for Presidio.", "CODE")


@as_job
def run(
    workspace: Workspace,
    source: Path | InMemory,
    detectors: Sequence[Any],
    output: Path,
    options: RunOptions,
    read: ReadOptions,
) -> list[DetectorRun]:
    """The detectors take turns, so that none slows another. They get ids and texts, and never the labels."""
    from presidio_map.detect.replies import ReplyCheck
    from presidio_map.read.corpus import open_corpus, texts_to_run_on

    timeout = options.timeout
    chosen = read_detectors(detectors, options.python, options.language)
    for detector in chosen:
        options.check_timeout(detector)
    context = read_context(workspace)
    with workspace.listener.working("Reading"):
        corpus = open_corpus(source, read, context)
        texts = texts_to_run_on(corpus, read)
    check = ReplyCheck(texts, _options_for_scoring(source if corpus.labels else None, read), context)
    for detector in chosen:
        refuse_overwrite(output / f"{detector.name}.jsonl", source if isinstance(source, Path) else None)
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"can't be made a folder: {error.strerror}", "Name another.", file=output) from None
    with ExitStack() as lock:
        with workspace.listener.working("Waiting for another run in this folder"):
            lock.enter_context(exclusive(output / ".run"))
        all_saved = [SavedResults(output, detector.name, texts) for detector in chosen]
        return [
            _run_one(workspace, detector, texts, saved, check, timeout)
            for detector, saved in zip(chosen, all_saved, strict=True)
        ]


def _options_for_scoring(gold: Path | InMemory | None, read: ReadOptions) -> ReadOptions:
    """What `score` needs to read the results. An option of `run` is the gold's, unless its `gold_` twin is given too.

    `label_key` stays with both, since it is forced on neither.
    """
    if gold is None:
        return ReadOptions(label_key=read.label_key, offsets=read.offsets, prediction_ids=read.prediction_ids)
    moved: dict[str, Any] = {"gold_frame" if isinstance(gold, InMemory) else "gold": gold}
    for name in TWO_SIDED:
        if name != "label_key" and getattr(read, f"gold_{name}") is None:
            moved |= {name: None, f"gold_{name}": getattr(read, name)}
    return replace(read, **moved)


def _run_one(
    workspace: Workspace,
    detector: Detector,
    texts: Sequence[GoldText],
    saved: SavedResults,
    check: ReplyCheck,
    timeout: float | None,
) -> DetectorRun:
    from presidio_map.detect.replies import reports_failure

    errors: dict[int, str] = {}
    with saved.logging() as log, workspace.listener.working(detector.name):
        runner = Runner(detector, log, timeout, partial(reports_failure, context=check.context))
        with runner.loading() as makeup:
            record = record_of(detector, makeup, texts)
            # Nothing tells whether a function is still the one that it was.
            lines = {} if detector.function else saved.earlier_answers(record, reuses_finished=makeup.is_whole)
            refusals = check.refusals(lines)  # a run that was killed has not checked its own
            for number in refusals.of_replies:
                del lines[number]
            resumed = len(lines)
            requests = {number: _request(number, text) for number, text in enumerate(texts) if number not in lines}
            if resumed and requests:
                workspace.note(
                    f"{detector.name}: {plural(resumed, 'document')} done before, and {len(requests):,} to go."
                )
            with saved.adding(record, lines) as add:
                for reply in runner.answers(requests):
                    add(reply.number, line_of(reply, texts[reply.number]))
                    progress.advance(1, len(requests))
                    if reply.error:
                        errors[reply.number] = reply.error

        if requests:
            refusals = check.refusals({number: line for number, line in lines.items() if number not in errors})
        for number, fault in refusals.of_replies.items():
            log.write(lines[number])
            errors[number] = _as_failure(fault)
            lines[number] = line_of(Reply(number, error=errors[number]), texts[number])
        if refusals.of_file is not None:  # the replies are kept, since an option of `score` may be all that they lack
            errors = dict.fromkeys(lines, _as_failure(refusals.of_file)) | errors

    path = saved.finish(record, lines, sound=lines.keys() - errors.keys())
    earlier = None if path == saved.shown.path else saved.shown.path
    done = DetectorRun(detector.name, path, len(texts), resumed, dict(Counter(errors.values())), earlier, check.options)
    _tell_of(workspace, done, saved)
    return done


def _as_failure(fault: InputError) -> str:
    fix = fault.fix
    if option("offsets") in fix:
        fix += f" Give {option('gold_offsets')} as well, or it is taken for the gold's."
    return f"the reply can't be scored, as it {fault.cause}. {fix}".rstrip(". ")


def _tell_of(workspace: Workspace, done: DetectorRun, saved: SavedResults) -> None:
    for path in saved.set_aside:
        workspace.note(f"{done.name}: an earlier run's results are now in {path}.")
    for cause, count in Counter(done.failures).most_common(_MOST_CAUSES_SHOWN):
        workspace.warn(f"{done.name}: {plural(count, 'document')} failed: {cause}.")
    if done.failures and saved.log_path.exists():
        workspace.warn(f"{done.name}: {saved.log_path} has the details, which may quote your texts.")
    if done.earlier is not None:
        workspace.warn(f"{done.name}: {done.earlier} still holds the results of an EARLIER run, and none of this one.")


def _request(number: int, text: GoldText) -> TextRequest:
    document_id, content = text
    return TextRequest(number if document_id is None else document_id, content)
