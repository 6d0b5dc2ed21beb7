"""What many tests need."""

import csv
import json
import re
from pathlib import Path

import pytest

from presidio_map.core.analysis import Run, Settings, analyze
from presidio_map.core.lock import Source
from presidio_map.lockfile.document import parse_lockfile
from presidio_map.taxonomy.load import load_taxonomy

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


def mapping_of(*runs, decisions="", **settings):
    """The core alone: each run is raw pair counts, analysed in turn as m, m2, m3 and so on."""
    taxonomy, lock = load_taxonomy(), None
    decided = parse_lockfile(f"version: 2\n{decisions}", "mapping.yaml").decisions
    for number, pairs in enumerate(runs, 1):
        name = f"m{number}" if number > 1 else "m"
        run = Run(name, Source(f"{name}.csv"), pairs)
        mapping = analyze(decided, lock, taxonomy, [run], Settings(**settings)).mapping
        lock = mapping.lock
    return mapping


def blocking(mapping, **scope):
    return [(issue.type.value, issue.model, *issue.labels) for issue in mapping.issues_of(**scope) if issue.blocks]


def notes(mapping):
    return [(issue.type.value, issue.model, *issue.labels) for issue in mapping.issues if not issue.blocks]


def without_digests(text, version):
    """A lockfile as the releases before version 3 wrote it."""
    return re.sub(r" +digests:.*\n( +(spans|sentences|rows): .*\n)*", "", text).replace(
        "version: 3", f"version: {version}"
    )


def write_jsonl(path, records):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text("".join(json.dumps(record) + "\n" for record in records))
    return str(path)


def read_jsonl(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def quoted(text, quote, label="PERSON", **fields):
    """A span over the first place of a quote."""
    return {"start": text.index(quote), "end": text.index(quote) + len(quote), "label": label, **fields}


def in_one_line(text):
    return " ".join(text.split())
