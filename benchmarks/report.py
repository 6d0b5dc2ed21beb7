"""What `report` costs, and how large its page is.

python benchmarks/report.py [--small] [RESULTS...]

From the lockfile alone it is set beside `issues`. With the scorecard it is set beside `score --redaction --intervals`.
"""

import argparse
import csv
import random
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from harness import measure, print_table, run_once, tool

from presidio_map import CanonicalMapper
from presidio_map.taxonomy.load import load_taxonomy

EXAMPLES = [str(Path(__file__).parent.parent / "examples" / name) for name in ("presidio.csv", "spacy.csv")]
ORDINARY_TOKENS = 1_000_000


def make_models(folder: Path, models: int, labels: int) -> list[str]:
    """Tables of counts, as the arguments of `analyze`."""
    entities = load_taxonomy().entities.values()
    parents = {name for entity in entities for name in entity.path[:-1]}
    leaves = [entity.name for entity in entities if entity.name not in parents]
    draw = random.Random(0)
    gold = {label: 40 + 30_000 // rank for rank, label in enumerate(draw.sample(leaves, labels), 1)}
    paths = [folder / f"model-{number}.csv" for number in range(1, models + 1)]
    for path in paths:
        with path.open("w", newline="") as stream:
            writer = csv.writer(stream)
            writer.writerow(["annotation", "prediction", "count"])
            writer.writerows(counts_of_a_model(gold, draw))
    return [*map(str, paths), "--count-column", "count"]


def counts_of_a_model(gold: Mapping[str, int], draw: random.Random) -> Iterator[tuple[str, str, int]]:
    """It finds a share of each label, and confuses it with a few others."""
    skill = draw.uniform(0.6, 0.95)
    unmarked = ORDINARY_TOKENS
    for label, tokens in gold.items():
        marked = {other: draw.randint(1, min(tokens, gold[other]) // 20) for other in draw.sample(list(gold), 3)}
        marked[label] = int(tokens * draw.uniform(0.5, 0.85) * skill)
        for predicted, count in marked.items():
            yield label, predicted.lower(), count
        yield label, "O", tokens - sum(marked.values())
        false_alarms = draw.randint(1, tokens // 10)
        yield "O", label.lower(), false_alarms
        unmarked -= false_alarms
    yield "O", "O", unmarked


def compare(title: str, floor: Sequence[str], flags: Sequence[str], lockfile: Path, repeats: int) -> list[str]:
    page = lockfile.with_suffix(".html")
    commands = {"floor": tool(*floor, "-m", lockfile), "report": tool("report", *flags, "-m", lockfile, "-o", page)}
    costs = measure(commands, repeats)
    floor_seconds, seconds = costs["floor"].seconds, costs["report"].seconds
    times = [f"{floor_seconds:.2f} s", f"{seconds:.2f} s", f"{seconds / floor_seconds:.1f}"]
    return [title, f"`{' '.join(floor)}`", *times, f"{page.stat().st_size / 1000:,.0f} kB"]


def from_the_lockfile(name: str, results: Sequence[str], lockfile: Path, repeats: int) -> Iterator[list[str]]:
    """Before and after the decisions, since only a settled page has token scores."""
    for step in (["analyze", *results], ["resolve", "--auto"]):
        run_once(tool(*step, "-m", lockfile))
        is_blocked = any(issue.blocks for issue in CanonicalMapper.load(lockfile).get_issues())
        title = f"{name}, {'blocked' if is_blocked else 'settled'}"
        yield compare(title, ["issues"], ["--no-scorecard"], lockfile, repeats)
        if not is_blocked:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", nargs="*", default=EXAMPLES)
    parser.add_argument("--small", action="store_true", help="3 generated models of 20 labels, and one run of each")
    arguments = parser.parse_args()
    models, labels, repeats = (3, 20, 1) if arguments.small else (10, 100, 5)

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        name, lockfile = f"{len(arguments.results)} models", folder / "given.yaml"
        rows = list(from_the_lockfile(name, arguments.results, lockfile, repeats))
        floor = ["score", "--redaction", "--intervals"]
        rows.append(compare(f"{name}, with the scorecard", floor, [], lockfile, repeats))
        generated = make_models(folder, models, labels)
        rows += from_the_lockfile(f"{models} models of {labels} labels", generated, folder / "made.yaml", repeats)
    print_table(["lockfile", "beside", "its time", "report", "ratio", "page"], rows)


if __name__ == "__main__":
    main()
