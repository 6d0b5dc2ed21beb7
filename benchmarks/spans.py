"""How reading character spans grows with the number of documents.

    python benchmarks/spans.py [--documents 100000] [--repeats 3]

Times whole `presidio-map` processes on seeded documents, at a tenth of the size and at the whole. Exits 1 if ten times
the documents cost more than twelve times the time, or if the memory passes 1 GB.
"""

import argparse
import json
import random
import sys
import tempfile
from pathlib import Path

from harness import measure, print_table, tool

LABELS = ["PERSON", "EMAIL_ADDRESS", "PHONE_NUMBER", "LOCATION", "DATE_TIME", "CREDIT_CARD"]
WORDS = ["the", "invoice", "was", "sent", "to", "Tromsø", "on", "4/7", "by", "someone,", "account", "東京", "again."]
COMMANDS = {
    "analyze": ["analyze"],
    "export": ["export", "-o", "tokens.parquet"],
    "export --to spans": ["export", "-o", "mapped.jsonl", "--to", "spans"],
}


def document(number, chance):
    """About 60 words and 5 spans a side; some predictions miss, overlap or are a character off."""
    words = chance.choices(WORDS, k=chance.randint(20, 100))
    gold, predicted, start = [], [], 0
    for word in words:
        end = start + len(word)
        if chance.random() < 1 / 12:
            label = chance.choice(LABELS)
            gold.append({"start": start, "end": end, "label": label, "text": word})
            for _ in range(chance.choice([0, 1, 1, 1, 2])):
                place = {"start": max(start - chance.choice([0, 0, 0, 1]), 0), "end": end}
                predicted.append({"entity_type": label, **place, "score": round(chance.random(), 2)})
        start = end + 1
    return {"id": number, "text": " ".join(words), "gold": gold, "predicted": predicted}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--documents", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    sizes = (options.documents // 10, options.documents)
    with tempfile.TemporaryDirectory() as folder:
        for size in sizes:
            chance = random.Random(0)
            with Path(folder, f"{size}.jsonl").open("w", encoding="utf-8") as stream:
                stream.writelines(json.dumps(document(number, chance)) + "\n" for number in range(size))
        commands = {
            f"{name} {size}": tool(*words, f"{size}.jsonl") for name, words in COMMANDS.items() for size in sizes
        }
        costs = measure(commands, options.repeats, Path(folder))
    rows, holds = [], True
    for name in COMMANDS:
        small, large = (costs[f"{name} {size}"] for size in sizes)
        ratio = large.seconds / small.seconds
        holds &= ratio <= 12 and large.megabytes < 1000
        rows.append(
            [
                f"`{name}`",
                f"{small.seconds:.1f} s",
                f"{large.seconds:.1f} s",
                f"{ratio:.1f}",
                f"{large.megabytes:.0f} MB",
            ]
        )
    print_table(["command", *(f"{size:,} documents" for size in sizes), "ratio", "memory"], rows)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
