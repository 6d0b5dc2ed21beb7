"""What `report` costs beside `issues`, and how large its page is.

python benchmarks/report.py [RESULTS...]
"""

import csv
import random
import sys
import tempfile
from pathlib import Path

from harness import measure, print_table, run_once, tool

from presidio_map import CanonicalMapper
from presidio_map.taxonomy.load import load_taxonomy

MODELS, LABELS = 10, 100


def make_models(folder: Path) -> list[str]:
    """Tables of counts. Each model finds a share of each label, and confuses it with a few others."""
    entities = load_taxonomy().entities.values()
    parents = {name for entity in entities for name in entity.path[:-1]}
    draw = random.Random(0)
    labels = draw.sample([entity.name for entity in entities if entity.name not in parents], LABELS)
    gold = {label: 40 + 30_000 // rank for rank, label in enumerate(labels, 1)}
    paths = [folder / f"model-{number}.csv" for number in range(1, MODELS + 1)]
    for path in paths:
        rows, skill, plain = [("annotation", "prediction", "count")], draw.uniform(0.6, 0.95), 1_000_000
        for label, tokens in gold.items():
            wrong = {other: draw.randint(1, min(tokens, gold[other]) // 20) for other in draw.sample(labels, 3)}
            hits, alarms = int(tokens * draw.uniform(0.5, 0.85) * skill), draw.randint(1, tokens // 10)
            rows += [(label, other.lower(), count) for other, count in {**wrong, label: hits}.items()]
            misses = tokens - sum({**wrong, label: hits}.values())
            rows += [(label, "O", misses), ("O", label.lower(), alarms)]
            plain -= alarms
        with path.open("w", newline="") as stream:
            csv.writer(stream).writerows([*rows, ("O", "O", plain)])
    return [*map(str, paths), "--count-column", "count"]


def compare(name: str, results: list[str], folder: Path) -> list[list[str]]:
    """Before and after the decisions, since only a settled page has scores."""
    lockfile, page, rows = folder / f"{name}.yaml", folder / "report.html", []
    for step in (["analyze", *results], ["resolve", "--auto"]):
        run_once(tool(*step, "-m", lockfile))
        costs = measure(
            {"issues": tool("issues", "-m", lockfile), "report": tool("report", "-m", lockfile, "-o", page)}
        )
        issues, report = costs["issues"].seconds, costs["report"].seconds
        state = "blocked" if any(it.blocks for it in CanonicalMapper.load(lockfile).get_issues()) else "settled"
        size = f"{page.stat().st_size / 1000:,.0f} kB"
        rows.append([f"{name}, {state}", f"{issues:.2f} s", f"{report:.2f} s", f"{report / issues:.1f}", size])
        if state == "settled":
            break
    return rows


def main() -> None:
    given = sys.argv[1:] or [
        str(Path(__file__).parent.parent / "examples" / name) for name in ("presidio.csv", "spacy.csv")
    ]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        rows = compare(f"{len(given)} models", given, folder)
        rows += compare(f"{MODELS} models of {LABELS} labels", make_models(folder), folder)
    print_table(["lockfile", "issues", "report", "ratio", "page"], rows)


if __name__ == "__main__":
    main()
