"""How often identification puts a label in a right branch.

    python benchmarks/accuracy.py FOLDER_OR_TSV... [--show]

Each file is one vocabulary: tab-separated, with the columns `label` and `branches`. `branches` lists the fair
readings, best first and joined by |, where NONE means "not personal data". A label is personal data unless NONE
comes first. "Right" is the share of those that land in a listed branch; "wrong" is the share of all answers that don't.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from presidio_map.core.identify.tiers import identify
from presidio_map.taxonomy.load import load_taxonomy


def judge(file: Path, scheme: str | None) -> Iterator[tuple[Counter[str], str]]:
    """Each label's tally, and a line that describes it if it is a miss or wrong."""
    taxonomy = load_taxonomy()
    with file.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))
    for row in rows:
        fair, found = row["branches"].split("|"), identify(row["label"], taxonomy, scheme)
        branch = taxonomy.entities[found.entity].branch if found.entity else None
        personal, wrong = fair[0] != "NONE", branch is not None and branch not in fair
        tally = Counter(personal=personal, right=personal and branch in fair, answers=branch is not None, wrong=wrong)
        fault = "wrong" if wrong else "missed" if personal and not branch else ""
        yield tally, fault and f"{fault:6} {file.stem}: {row['label']} -> {found.entity}, not {row['branches']}"


def line(name: str, tally: Counter[str]) -> str:
    shares = ((tally["right"], tally["personal"], "right"), (tally["wrong"], tally["answers"], "wrong"))
    cells = (f"{part:5}/{whole:<5} {part / (whole or 1):6.1%} {word}" for part, whole, word in shares)
    return f"  {name:22}{'  '.join(cells)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="list each missed and each wrong label")
    arguments = parser.parse_args()
    files = [file for path in arguments.paths for file in (sorted(path.glob("*.tsv")) if path.is_dir() else [path])]
    named = [file for file in files if file.stem in load_taxonomy().schemes]
    for title, chosen, use_scheme in (("With each scheme named", named, True), ("With no scheme", files, False)):
        if not chosen:
            continue
        print(title)
        pooled: Counter[str] = Counter()
        for file in chosen:
            verdicts = list(judge(file, file.stem if use_scheme else None))
            tally = sum((tally for tally, _ in verdicts), Counter())
            pooled += tally
            faults = (f"    {fault}" for _, fault in verdicts if fault and arguments.show)
            print(line(file.stem, tally), *faults, sep="\n")
        print(line("all", pooled))


if __name__ == "__main__":
    main()
