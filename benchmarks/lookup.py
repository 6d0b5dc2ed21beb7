"""`lookup` of many labels, as a ratio to `lookup` of one. For 1,000 labels the aim is under 3.

python benchmarks/lookup.py [--size 1000] [--runs 9]
"""

import argparse
import random
import string
import subprocess
import sys
import time

from presidio_map.taxonomy.load import load_taxonomy

FLOOR = "one label"
OWNERS = ["patient", "customer", "employee", "billing", "acme", "product", "DE", "FRANCE"]


def label_lists(size: int) -> dict[str, list[str]]:
    taxonomy = load_taxonomy()
    dice = random.Random(0)
    native = sorted({meaning.label for name in taxonomy.schemes for meaning in taxonomy.crosswalk(name).rows})
    aliases = sorted(meaning.label for meaning in taxonomy.names.values())
    column_names = [f"{dice.choice(OWNERS)}_{dice.choice(aliases)}" for _ in range(size)]

    def junk() -> str:
        letters = dice.choices(string.ascii_lowercase, k=dice.randint(4, 10))
        return "".join(letters)

    return {
        FLOOR: ["EMAIL"],
        "vendors' labels": (native + column_names)[:size],
        "column names": column_names,
        "random letters": [f"{junk()}_{junk()}" for _ in range(size)],
    }


def seconds(labels: list[str]) -> float:
    command = [sys.executable, "-m", "presidio_map", "lookup", "-"]
    start = time.perf_counter()
    done = subprocess.run(command, input="\n".join(labels).encode(), capture_output=True, check=False)
    if done.returncode > 1:
        sys.exit(done.stderr.decode())
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--size", type=int, default=1000, help="labels in each list")
    parser.add_argument("--runs", type=int, default=9, help="the best of so many runs counts")
    arguments = parser.parse_args()
    lists = label_lists(arguments.size)
    rounds = [{name: seconds(labels) for name, labels in lists.items()} for _ in range(arguments.runs)]
    best = {name: min(times[name] for times in rounds) for name in lists}
    for name, fastest in best.items():
        print(f"{name:16} {fastest * 1000:5.0f} ms  {fastest / best[FLOOR]:.2f}x")


if __name__ == "__main__":
    main()
