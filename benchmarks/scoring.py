"""What the scores that need the rows cost, and what `errors` costs, as whole processes.

    python benchmarks/scoring.py [--rows 10000000] [--overlapping 10000] [--repeats 3]

Exits 1 if a job passes its limit, or if token scores from the lockfile change once the data is deleted.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from harness import make_results, measure, print_table, run_once, tool

MOST_MEGABYTES = 400


class Job(NamedTuple):
    """`most` is the highest time that it may take, as a multiple of the first job's."""

    arguments: str
    most: float | None = None


TABLE_JOBS = [
    Job("score --match exact"),
    Job("score --match overlap --merge-adjacent"),
    Job("score --match paired"),
    Job("errors model.parquet"),
    Job("errors model.parquet --format json"),
    Job("errors model.parquet --format csv --match exact"),
    Job("errors model.parquet --redaction"),
]
RESAMPLING_JOBS = [Job("score --match exact"), Job("score --match exact --intervals", most=3)]
OVERLAPPING_JOBS = [
    Job("score --auto overlapping.jsonl --match exact"),
    Job("score --auto overlapping.jsonl --match exact --flatten"),
    Job("score --auto overlapping.jsonl --match overlap"),
    Job("score --auto overlapping.jsonl --match paired --min-iou 0.5"),
]


def write_overlapping(path: Path, spans: int) -> None:
    """One document, in which every gold span overlaps every prediction."""
    gold = [{"label": "PERSON", "start": 5 * word, "end": 5 * (word + spans) + 4} for word in range(spans)]
    predicted = [{**span, "end": span["end"] - 1} for span in gold]
    path.write_text(json.dumps({"text": "word " * 2 * spans, "gold": gold, "predicted": predicted}))


def report(title: str, jobs: list[Job], repeats: int, folder: Path) -> bool:
    """Print a table of the jobs' costs, and say whether all keep to their limits."""
    costs = measure({job.arguments: tool(*job.arguments.split()) for job in jobs}, repeats, folder)
    first = costs[jobs[0].arguments]
    rows, holds = [], True
    for job in jobs:
        cost = costs[job.arguments]
        ratio = cost.seconds / first.seconds
        limits = [f"{MOST_MEGABYTES} MB"]
        holds &= cost.megabytes <= MOST_MEGABYTES
        if job.most:
            limits.append(f"ratio {job.most}")
            holds &= ratio <= job.most
        figures = [f"{cost.seconds:.2f} s", f"{cost.megabytes:,.0f} MB", f"{ratio:.2f}"]
        rows.append([f"`{job.arguments}`", *figures, ", ".join(limits)])
    print(f"{title}\n")
    print_table(["command", "time", "memory", "ratio", "at most"], rows)
    return holds


def settled_table(folder: Path, rows: int) -> Path:
    """A token table, with a new lockfile in which nothing blocks."""
    data = make_results(folder / "model.parquet", rows)
    (folder / "mapping.yaml").unlink(missing_ok=True)
    run_once(tool("analyze", data), folder)
    run_once(tool("resolve", "--auto"), folder)
    return data


def token_scores(folder: Path) -> bytes:
    return subprocess.run(tool("score"), cwd=folder, capture_output=True, check=True).stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=10_000_000)
    parser.add_argument("--overlapping", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_overlapping(folder / "overlapping.jsonl", options.overlapping)
        title = f"{options.overlapping:,} spans a side that all overlap"
        holds = report(title, OVERLAPPING_JOBS, options.repeats, folder)

        settled_table(folder, options.rows // 10)
        holds &= report(f"{options.rows // 10:,} rows of Parquet", RESAMPLING_JOBS, options.repeats, folder)

        data = settled_table(folder, options.rows)
        holds &= report(f"{options.rows:,} rows of Parquet", TABLE_JOBS, options.repeats, folder)

        with_data = token_scores(folder)
        data.unlink()
        is_same = token_scores(folder) == with_data
    print(f"With the data file deleted, token scores are {'the same' if is_same else 'DIFFERENT'}.")
    return 0 if holds and is_same else 1


if __name__ == "__main__":
    sys.exit(main())
