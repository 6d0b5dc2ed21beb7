"""What made a results file. `run` keeps this beside `NAME.jsonl`, in the hidden file `.NAME.run`.

Its first line is JSON. Each line after that is the digest of a line of the results, and is written before that line.
So even after a kill it is known whether the results are still the ones that `run` wrote.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec


@dataclass(frozen=True)
class RunRecord:
    spec: str  # of a command, only `command:` and a digest
    language: str
    packages: dict[str, str]  # the versions of those that a reader would ask about
    environment_sha256: str  # of the versions of all that were installed
    files_sha256: str  # of the detector's configuration, model and code
    texts_sha256: str  # of the gold's ids and texts


def detector_of(results_path: Path) -> dict[str, str]:
    """`spec`, `language` and, but for a command, `packages`. Empty unless the file is as `run` wrote it."""
    record, digests = read_record(results_path)
    if record is None or not results_path.is_file():
        return {}
    with results_path.open("rb") as lines:
        if sorted(map(line_digest, lines)) != sorted(digests):
            return {}
    detector = {"spec": record.spec, "language": record.language}
    if record.packages:
        detector["packages"] = ", ".join(f"{name} {version}" for name, version in record.packages.items())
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
