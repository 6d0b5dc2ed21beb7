"""Each command beside the least that its job needs, as whole processes.

python benchmarks/speed.py [--rows 10000000] [--formats parquet csv] [--tenfold] [--peer PYTHON]
"""

import argparse
import importlib.util
import shutil
import sys
import tempfile
from pathlib import Path

from harness import Cost, make_results, measure, print_table, python, run_once, tool

SCAN = """
import sys, polars as pl
rows = pl.scan_csv(sys.argv[1], infer_schema=False) if sys.argv[1].endswith("csv") else pl.scan_parquet(sys.argv[1])
counts = rows.group_by("annotation", "prediction").len().collect(engine="streaming")
"""
REWRITE = """
names = {side: {label: label[2:] or "O" for label in counts[side]} for side in ("annotation", "prediction")}
rows = rows.with_columns(
    *(pl.col(side).replace_strict(labels) for side, labels in names.items()),
    *(pl.col(side).alias(f"original_{side}") for side in names),
)
rows.sink_csv(sys.argv[2]) if sys.argv[2].endswith("csv") else rows.sink_parquet(sys.argv[2])
"""
IMPORTS = "import typer, rich, ruamel.yaml, rapidfuzz"
PEER_ANALYZE = """
import sys, pandas as pd
from presidio_evaluator.entity_mapping import CanonicalMapper
mapper = CanonicalMapper()
mapper.analyze(pd.read_parquet(sys.argv[1]))
"""
PEER_EXPORT = """
blocking = (issue for issue in mapper.get_issues() if issue.severity.value != "info")
mapper.map({label: None for issue in blocking for label in issue.labels})
mapper.get_mapped_results_dataframe().detailed.to_parquet("peer.parquet")
"""
PEER_JOBS = {"analyze": PEER_ANALYZE, "export": PEER_ANALYZE + PEER_EXPORT}
PEER_ROWS = 1_000_000  # on ten times as many, the peer takes minutes
# command, its floor, the most that it may cost
TARGETS = [
    ("analyze", "count", 2),
    ("export", "count and rewrite", 1.5),
    ("score --match exact", "count", 5),
    ("issues", "imports", 2),
    ("resolve", "imports", 2),
]


def costs_of(folder: Path, rows: int, form: str, repeats: int) -> dict[str, Cost]:
    data, output = make_results(folder / f"model.{form}", rows), f"mapped.{form}"
    lockfile, settled = folder / "mapping.yaml", folder / "settled.yaml"
    lockfile.unlink(missing_ok=True)
    run_once(tool("analyze", data), folder)
    run_once(tool("resolve", "--auto"), folder)
    shutil.copy(lockfile, settled)

    def reset(name: str) -> None:
        """`analyze` starts with no lockfile, and `resolve` always has a decision to write."""
        (folder / output).unlink(missing_ok=True)
        lockfile.unlink() if name == "analyze" else shutil.copy(settled, lockfile)

    commands = {
        "count": python(SCAN, data),
        "analyze": tool("analyze", data),
        "count and rewrite": python(SCAN + REWRITE, data, output),
        "export": tool("export", data, "-o", output),
        "score --match exact": tool("score", data, "--match", "exact"),
        "imports": python(IMPORTS),
        "issues": tool("issues"),
        "resolve": tool("resolve", "--broaden", "CONTACT"),
    }
    return measure(commands, repeats, folder, reset)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=10_000_000)
    parser.add_argument("--formats", nargs="+", choices=["parquet", "csv"], default=["parquet", "csv"])
    parser.add_argument("--repeats", type=int, default=9)
    parser.add_argument("--tenfold", action="store_true", help="also run once on ten times the rows")
    own_peer = sys.executable if importlib.util.find_spec("presidio_evaluator") else None
    parser.add_argument("--peer", metavar="PYTHON", default=own_peer, help="an interpreter that has presidio-evaluator")
    options = parser.parse_args()
    for form in options.formats:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            costs = costs_of(folder, options.rows, form, options.repeats)
            rows = [_row(command, costs[command], floor, costs[floor], f"{most}") for command, floor, most in TARGETS]
            print(f"{options.rows:,} rows of {form}\n")
            print_table(["command", "time", "memory", "floor", "ratio", "target"], rows)
            if options.tenfold:
                large = costs_of(folder, 10 * options.rows, form, 1)
                print(f"{10 * options.rows:,} rows of {form}\n")
                rows = [_row(command, large[command], "a tenth", costs[command], "10") for command, _, _ in TARGETS]
                print_table(["command", "time", "memory", "against", "ratio", "target"], rows)
    if options.peer:
        compare_with_peer(options.peer, min(options.rows, PEER_ROWS))


def compare_with_peer(peer: str, rows: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        ours = costs_of(Path(name), rows, "parquet", 3)
        theirs = {job: run_once([peer, "-c", code, "model.parquet"], Path(name)) for job, code in PEER_JOBS.items()}
    print(f"presidio-evaluator on {rows:,} rows of parquet\n")
    lines = [_row(job, cost, "presidio-map", ours[job], "")[:-1] for job, cost in theirs.items()]
    print_table(["job", "time", "memory", "against", "ratio"], lines)


def _row(command: str, cost: Cost, floor: str, least: Cost, target: str) -> list[str]:
    own = [command, f"{cost.seconds:.2f} s", f"{cost.megabytes:,.0f} MB"]
    return [*own, f"{floor}, {least.seconds:.2f} s", f"{cost.seconds / least.seconds:.2f}", target]


if __name__ == "__main__":
    main()
