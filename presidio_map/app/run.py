"""The job `run`: detectors on the gold's texts, with their results saved as files that every other job reads."""

from __future__ import annotations

import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from presidio_map._util.caller import option
from presidio_map._util.files import refuse_overwrite
from presidio_map._util.phrases import plural
from presidio_map.app.inputs import read_context
from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.detect.results_file import GoldText, ResultsFile
from presidio_map.detect.runner import Reply, Runner, TextRequest
from presidio_map.detect.spec import Detector, read_detectors
from presidio_map.errors import InputError
from presidio_map.read import progress
from presidio_map.read.options import ReadOptions


@dataclass(frozen=True)
class DetectorRun:
    """What one detector did in `run`.

    Attributes:
        name: The detector's name, which is also the name of its model once the results are analysed.
        path: The file of its results.
        documents: How many documents the gold has.
        resumed: How many of those an earlier run had answered.
        failures: How many documents failed, by cause. It is empty if all went well.
    """

    name: str
    path: Path
    documents: int
    resumed: int
    failures: dict[str, int]


@with_remarks
def run(
    workspace: Workspace,
    gold: Path,
    read: ReadOptions,
    detectors: Sequence[str],
    output: Path,
    *,
    pythons: Sequence[str] = (),
    language: str = "en",
    timeout: float | None = None,
) -> list[DetectorRun]:
    """The detectors take turns, so that none slows another. They get ids and texts, and never the labels."""
    from presidio_map.read.open import read_gold_texts

    if timeout is not None and not 0 < timeout < math.inf:
        raise InputError(f"{option('timeout')} can't be {timeout:g}", "Give the seconds that one document may take.")
    chosen = read_detectors(detectors, pythons, language)
    with workspace.listener.working("Reading"):
        texts = read_gold_texts(gold, read, read_context(workspace))
    for detector in chosen:
        refuse_overwrite(output / f"{detector.name}.jsonl", gold)
    files = [ResultsFile(output, detector, texts) for detector in chosen]
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"can't be made a folder: {error.strerror}", "Name another.", file=output) from None
    return [_run_one(workspace, detector, texts, file, timeout) for detector, file in zip(chosen, files, strict=True)]


def _run_one(
    workspace: Workspace, detector: Detector, texts: Sequence[GoldText], file: ResultsFile, timeout: float | None
) -> DetectorRun:
    requests = {number: _request(number, texts[number]) for number in file.unanswered}
    resumed = len(texts) - len(requests)
    if file.is_outdated:
        workspace.note(f"{detector.name}: the texts or the detector have changed, so it starts afresh.")
    elif resumed and requests:
        workspace.note(f"{detector.name}: {plural(resumed, 'document')} done before, and {len(requests):,} to go.")

    failures: Counter[str] = Counter()
    if requests:
        with file.log_path.open("wb", buffering=0) as log, file.adding(), workspace.listener.working(detector.name):
            for answer in _checked(workspace, Runner(detector, log, timeout).answers(requests), log):
                file.add(answer)
                progress.advance(1, len(requests))
                if answer.error:
                    failures[answer.error] += 1
        if not file.log_path.stat().st_size:
            file.log_path.unlink()
    for cause, count in failures.most_common():
        workspace.warn(f"{detector.name}: {plural(count, 'document')} failed: {cause}.")
    if failures and file.log_path.exists():
        workspace.warn(f"{detector.name}: {file.log_path} has the details, which may quote your texts.")
    return DetectorRun(detector.name, file.path, len(texts), resumed, dict(failures))


def _checked(workspace: Workspace, answers: Iterable[Reply], log: IO[bytes]) -> Iterator[Reply]:
    """A service's reply that says that the call failed is a failure here too, so that the next run tries it again."""
    from presidio_map.read.spans.catalog import catalog_of
    from presidio_map.read.spans.lists import has_failed

    catalog = catalog_of(read_context(workspace))
    for answer in answers:
        if isinstance(answer.predicted, dict) and has_failed(answer.predicted, catalog):
            log.write(json.dumps(answer.predicted).encode() + b"\n")
            yield Reply(answer.number, error="the detector reported an error")
        else:
            yield answer


def _request(number: int, text: GoldText) -> TextRequest:
    document_id, content = text
    return TextRequest(number if document_id is None else document_id, content)
