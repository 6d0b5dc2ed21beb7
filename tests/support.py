"""What many tests need."""

import csv
from pathlib import Path

import pytest

REPO = Path(__file__).parent.parent
SHARED = REPO.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the third-party results and label sets are absent")


def write_pairs(path, pairs):
    """A token table with so many rows of each (annotation, prediction), one sentence a row."""
    rows = [pair for pair, count in pairs.items() for _ in range(count)]
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with Path(path).open("w", newline="", encoding="utf-8") as stream:
        writer = csv.writer(stream, lineterminator="\n")
        writer.writerow(["sentence_id", "token", "annotation", "prediction"])
        writer.writerows([number, f"secret{number}", *pair] for number, pair in enumerate(rows))
    return str(path)


def read_rows(path):
    with Path(path).open(newline="", encoding="utf-8") as stream:
        return list(csv.DictReader(stream))
