"""How often identification gives a label a right entity.

    python benchmarks/accuracy.py FOLDER_OR_TSV... [--show]

Each file is one list of labels, tab-separated, with these columns. Several values in a cell are joined by |.

    label      as the scheme spells it
    branches   the fair branches, best first. If NONE comes first, the label is not personal data.
    entities   optional: the fair entities at depth 3, or the branch where the label is that coarse

A label is judged at depth 3 if it has `entities`, and otherwise by branch.

    right      of the labels that are personal data, those that get a fair answer
    wrong      of all answers, those that are not fair
    suggested  of the labels that are personal data and unresolved, those with a fair entity among the suggestions
"""

import argparse
import csv
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from presidio_map.core.identify.tiers import identify, nearest
from presidio_map.taxonomy.load import load_taxonomy

NOT_PERSONAL = "NONE"
TAXONOMY = load_taxonomy()


@dataclass(frozen=True)
class Key:
    label: str
    is_personal: bool
    fair: list[str]
    depth: int

    @property
    def is_any_identifier(self) -> bool:
        """How keys that are older than the general identifier mark one: as PII, or as NONE or else a state's id."""
        return "PII" in self.fair or {NOT_PERSONAL, "GOVERNMENT_ID"} <= set(self.fair)

    def accepts(self, entity: str) -> bool:
        path = TAXONOMY.entities[entity].path
        if "GENERAL_IDENTIFIER" in path and self.is_any_identifier:
            return True
        return path[: self.depth][-1] in self.fair


def read_keys(file: Path) -> list[Key]:
    with file.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))
    keys = []
    for row in rows:
        branches = row["branches"].split("|")
        is_personal = branches[0] != NOT_PERSONAL
        if row.get("entities"):
            keys.append(Key(row["label"], is_personal, row["entities"].split("|"), depth=3))
        else:
            keys.append(Key(row["label"], is_personal, branches, depth=2))
    return keys


def judge(key: Key, scheme: str | None) -> tuple[Counter[str], str]:
    """One label's tally, and a line about the label if it is missed or wrong."""
    entity = identify(key.label, TAXONOMY, scheme).entity
    tally = Counter(personal=int(key.is_personal))
    expected = "|".join(key.fair)
    if entity is not None:
        is_fair = key.accepts(entity)
        tally.update(answers=1, right=int(is_fair and key.is_personal), wrong=int(not is_fair))
        return tally, "" if is_fair else f"wrong   {key.label} -> {entity}, not {expected}"
    if not key.is_personal:
        return tally, ""
    suggestions = nearest(key.label, TAXONOMY)
    is_suggested = any(key.accepts(name) for name in suggestions)
    tally.update(missed=1, suggested=int(is_suggested))
    fault = "offered" if is_suggested else "missed"
    return tally, f"{fault:7} {key.label}: {expected}; suggested {', '.join(suggestions) or 'nothing'}"


def share(part: int, whole: int, word: str) -> str:
    percent = f"{part / whole:.1%}" if whole else "-"
    return f"{part:5}/{whole:<5} {percent:>6} {word}"


def summary(name: str, tally: Counter[str]) -> str:
    right = share(tally["right"], tally["personal"], "right")
    wrong = share(tally["wrong"], tally["answers"], "wrong")
    suggested = share(tally["suggested"], tally["missed"], "suggested")
    return f"  {name:20}{right} {wrong} {suggested}"


def report(files: list[Path], names_scheme: bool, shows_faults: bool) -> None:
    pooled: Counter[str] = Counter()
    for file in files:
        scheme = file.stem if names_scheme else None
        verdicts = [judge(key, scheme) for key in read_keys(file)]
        tally = sum((tally for tally, _ in verdicts), Counter())
        pooled += tally
        print(summary(file.stem, tally))
        for _, fault in verdicts:
            if fault and shows_faults:
                print(f"    {fault}")
    print(summary("all", pooled))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="list each missed and each wrong label")
    arguments = parser.parse_args()
    files = []
    for path in arguments.paths:
        files += sorted(path.glob("*.tsv")) if path.is_dir() else [path]
    named = [file for file in files if file.stem in TAXONOMY.schemes]
    if named:
        print("With each scheme named")
        report(named, names_scheme=True, shows_faults=arguments.show)
    print("With no scheme")
    report(files, names_scheme=False, shows_faults=arguments.show)


if __name__ == "__main__":
    main()
