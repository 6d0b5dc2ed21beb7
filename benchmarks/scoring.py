"""What scoring costs, as whole processes: token scores with the data gone, and the bootstrap beside a span score.

python benchmarks/scoring.py [--rows 1000000]
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from harness import make_results, measure, print_table, run_once, tool

# name, the arguments of presidio-map, the most that it may cost beside the first
JOBS = [
    ("score --match exact", "score model.parquet --match exact", ""),
    ("the same, with 1,000 bootstrap samples", "score model.parquet --match exact --intervals", "3"),
    ("score --match overlap --merge-adjacent", "score model.parquet --match overlap --merge-adjacent", ""),
    ("errors", "errors model.parquet", ""),
    ("score, from the lockfile", "score", ""),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        data = make_results(folder / "model.parquet", options.rows)
        run_once(tool("analyze", data), folder)
        run_once(tool("resolve", "--auto"), folder)
        with_data = subprocess.run(tool("score"), cwd=folder, capture_output=True, check=True).stdout
        costs = measure({job: tool(*words.split()) for job, words, _ in JOBS}, options.repeats, folder)
        data.unlink()
        without = subprocess.run(tool("score"), cwd=folder, capture_output=True, check=True).stdout
    plain = costs[JOBS[0][0]].seconds
    rows = [
        [job, f"{cost.seconds:.2f} s", f"{cost.megabytes:,.0f} MB", f"{cost.seconds / plain:.2f}", most]
        for (job, _, most), cost in zip(JOBS, costs.values(), strict=True)
    ]
    print(f"{options.rows:,} rows of Parquet\n")
    print_table(["command", "time", "memory", "ratio", "target"], rows)
    print(f"With the data file deleted, token scores are {'the same' if without == with_data else 'DIFFERENT'}.")


if __name__ == "__main__":
    main()
