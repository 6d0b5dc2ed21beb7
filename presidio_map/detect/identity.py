"""The record of a run: what tells its detector and its texts from any other."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from presidio_map.detect.record import RunRecord
from presidio_map.detect.results_file import GoldText
from presidio_map.detect.runner import Makeup
from presidio_map.detect.spec import Detector


def record_of(detector: Detector, makeup: Makeup, texts: Sequence[GoldText]) -> RunRecord:
    """Files count by what they hold, so a fresh checkout or another machine gives the same record."""
    files = [*detector.files, *map(Path, makeup.files)]
    return RunRecord(
        spec=detector.shown_spec,
        language=detector.language,
        packages=makeup.packages,
        environment_sha256=_digest(makeup.environment),
        files_sha256=_digest([_file_digest(file) for file in files]),
        texts_sha256=_digest(texts),
    )


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def _file_digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
