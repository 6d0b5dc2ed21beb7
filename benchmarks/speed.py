"""Each command beside the least that its job needs, as whole processes.

python benchmarks/speed.py [--rows 10000000] [--formats parquet csv jsonl] [--tenfold] [--peer PYTHON]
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
FORMATS = ["parquet", "csv", "jsonl"]
# JSON Lines are timed for `analyze` alone, on half as many rows.
JSONL_SCAN = """
import sys, polars as pl
pl.scan_ndjson(sys.argv[1]).group_by("annotation", "prediction").len().collect(engine="streaming")
"""
AS_JSONL = "import sys, polars as pl; pl.scan_parquet(sys.argv[1]).sink_ndjson(sys.argv[2])"
JSONL_TARGET = 2.5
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
]


def costs_of(folder: Path, rows: int, form: str, repeats: int) -> dict[str, Cost]:
    data = make_results(folder / f"model.{form}", rows)
    output = f"mapped.{form}"
    lockfile = folder / "mapping.yaml"
    settled = folder / "settled.yaml"
    lockfile.unlink(missing_ok=True)
    run_once(tool("analyze", data), folder)
    run_once(tool("resolve", "--auto"), folder)
    shutil.copy(lockfile, settled)

    def reset(name: str) -> None:
        """`analyze` starts with no lockfile."""
        (folder / output).unlink(missing_ok=True)
        if name == "analyze":
            lockfile.unlink()
        else:
            shutil.copy(settled, lockfile)

    commands = {
        "count": python(SCAN, data),
        "analyze": tool("analyze", data),
        "count and rewrite": python(SCAN + REWRITE, data, output),
        "export": tool("export", data, "-o", output),
        "score --match exact": tool("score", data, "--match", "exact"),
    }
    return measure(commands, repeats, folder, reset)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=10_000_000)
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    parser.add_argument("--repeats", type=int, default=9)
    parser.add_argument("--tenfold", action="store_true", help="also run once on ten times the rows")
    own_peer = sys.executable if importlib.util.find_spec("presidio_evaluator") else None
    parser.add_argument("--peer", metavar="PYTHON", default=own_peer, help="an interpreter that has presidio-evaluator")
    options = parser.parse_args()
    for form in options.formats:
        with tempfile.TemporaryDirectory() as name:
            if form == "jsonl":
                time_json_lines(Path(name), options.rows // 2, options.repeats)
            else:
                time_commands(Path(name), options.rows, form, options.repeats, options.tenfold)
    if options.peer:
        compare_with_peer(options.peer, min(options.rows, PEER_ROWS))


def time_commands(folder: Path, rows: int, form: str, repeats: int, tenfold: bool) -> None:
    costs = costs_of(folder, rows, form, repeats)
    lines = [_row(command, costs[command], floor, costs[floor], f"{most}") for command, floor, most in TARGETS]
    print(f"{rows:,} rows of {form}\n")
    print_table(["command", "time", "memory", "floor", "ratio", "target"], lines)
    if tenfold:
        large = costs_of(folder, 10 * rows, form, 1)
        lines = [_row(command, large[command], "a tenth", costs[command], "10") for command, _, _ in TARGETS]
        print(f"{10 * rows:,} rows of {form}\n")
        print_table(["command", "time", "memory", "against", "ratio", "target"], lines)


def time_json_lines(folder: Path, rows: int, repeats: int) -> None:
    data = folder / "model.jsonl"
    run_once(python(AS_JSONL, make_results(folder / "model.parquet", rows), data))
    commands = {"count": python(JSONL_SCAN, data), "analyze": tool("analyze", data)}
    costs = measure(commands, repeats, folder, lambda _name: (folder / "mapping.yaml").unlink(missing_ok=True))
    line = _row("analyze", costs["analyze"], "count", costs["count"], f"{JSONL_TARGET}")
    print(f"{rows:,} rows of jsonl\n")
    print_table(["command", "time", "memory", "floor", "ratio", "target"], [line])


def compare_with_peer(peer: str, rows: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        own_costs = costs_of(folder, rows, "parquet", 3)
        peer_costs = {job: run_once([peer, "-c", code, "model.parquet"], folder) for job, code in PEER_JOBS.items()}
    print(f"presidio-evaluator on {rows:,} rows of parquet\n")
    lines = [_row(job, cost, "presidio-map", own_costs[job], "")[:-1] for job, cost in peer_costs.items()]
    print_table(["job", "time", "memory", "against", "ratio"], lines)


def _row(command: str, cost: Cost, floor: str, least: Cost, target: str) -> list[str]:
    own = [command, f"{cost.seconds:.2f} s", f"{cost.megabytes:,.0f} MB"]
    return [*own, f"{floor}, {least.seconds:.2f} s", f"{cost.seconds / least.seconds:.2f}", target]


if __name__ == "__main__":
    main()
