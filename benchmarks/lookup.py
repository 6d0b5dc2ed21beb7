"""`lookup` of 1,000 labels, as a ratio to `lookup` of one. The aim is under 3.

python benchmarks/lookup.py
"""

import random
import subprocess
import sys
import time

from presidio_map.taxonomy.load import load_taxonomy

RUNS = 9
SIZE = 1000


def label_lists() -> dict[str, list[str]]:
    taxonomy, dice = load_taxonomy(), random.Random(0)
    native = sorted({row.label for name in taxonomy.schemes for row in taxonomy.crosswalk(name).rows})
    aliases = sorted(name.label for name in taxonomy.names.values())
    owners = ["patient", "customer", "employee", "billing", "acme", "product", "DE", "FRANCE"]

    def junk() -> str:
        return "".join(dice.choices("abcdefghijklmnopqrstuvwxyz", k=dice.randint(4, 10)))

    made = [f"{dice.choice(owners)}_{dice.choice(aliases)}" for _ in range(SIZE)]
    return {
        "one label": ["EMAIL"],
        "vendors' labels": (native + made)[:SIZE],
        "column names": made,
        "random letters": [f"{junk()}_{junk()}" for _ in range(SIZE)],
    }


def seconds(labels: list[str]) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "presidio_map", "lookup", "-"]
    done = subprocess.run(command, input="\n".join(labels).encode(), capture_output=True, check=False)
    if done.returncode > 1:
        sys.exit(done.stderr.decode())
    return time.perf_counter() - start


def main() -> None:
    lists = label_lists()
    rounds = [{name: seconds(labels) for name, labels in lists.items()} for _ in range(RUNS)]
    best = {name: min(times[name] for times in rounds) for name in lists}
    for name, fastest in best.items():
        print(f"{name:16} {fastest * 1000:5.0f} ms  {fastest / best['one label']:.2f}x")


if __name__ == "__main__":
    main()
