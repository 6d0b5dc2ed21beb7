"""Drawing a sample for `review`, beside parsing the same JSON and doing nothing with it. The aim is 4 times or less.

    python benchmarks/review.py [--documents 1000000] [--repeats 3]

It draws 100 documents, with one model's suggestions, and writes them as tasks so that no page opens. It does so from a
tenth of the documents too, to show that the memory stays the same.
"""

import argparse
import tempfile
from pathlib import Path

from harness import measure, print_table, python, tool
from spans import MODELS, PARSE, write_files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--documents", type=int, default=1_000_000)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()

    files = ["gold.jsonl", MODELS[0]]
    commands = {
        "parse": python(PARSE, *files),
        "review": tool("review", *files, "-n", 100, "--to", "label-studio", "-o", "tasks.json"),
    }
    rows = []
    for size in (options.documents // 10, options.documents):
        with tempfile.TemporaryDirectory() as name:
            folder = write_files(Path(name, "texts"), size, MODELS[:1])
            parse, review = measure(commands, options.repeats, folder, starting_afresh(folder)).values()
        times = [f"{parse.seconds:.1f} s", f"{review.seconds:.1f} s", f"{review.seconds / parse.seconds:.1f}"]
        rows.append([f"{size:,}", *times, f"{review.megabytes:.0f} MB"])
    print_table(["documents", "`json.loads`", "`review`", "ratio", "memory"], rows)


def starting_afresh(folder: Path):
    def remove_tasks(_name: str) -> None:
        for path in folder.glob("tasks.*"):
            path.unlink()

    return remove_tasks


if __name__ == "__main__":
    main()
