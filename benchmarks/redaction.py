"""What the redaction scores and tuning cost, beside the scores that they build on.

    python benchmarks/redaction.py [--documents 100000] [--repeats 3]

Times whole `presidio-map` processes on seeded documents, with the gold in a file of its own. Exits 1 if
`score --redaction` takes more than 1.5 times `score --match exact` on one model, or if `tune` takes more than 5 times
`score --redaction` on four models and a tenth of the documents. With 20 models, or 3,000 labels, it may take 10 times.
"""

import argparse
import json
import random
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from harness import measure, print_table, tool

LABELS = ["PERSON", "EMAIL_ADDRESS", "PHONE_NUMBER", "LOCATION", "DATE_TIME", "CREDIT_CARD"]
WORDS = ["the", "invoice", "was", "sent", "to", "Mr", "Tromsø", "on", "4/7", "by", "someone,", "account", "again."]
MANY_LABELS = [f"KIND_{number}" for number in range(3000)]
MOST_FOR_REDACTION = 1.5
MOST_FOR_TUNING = 5
MOST_FOR_WIDE_TUNING = 10


def document(chance):
    """A text of about 60 words, its words' places, and about 5 gold spans of one or two words."""
    words = chance.choices(WORDS, k=chance.randint(20, 100))
    places, start = [], 0
    for word in words:
        places.append((start, start + len(word)))
        start += len(word) + 1
    gold = []
    for first in range(0, len(words) - 1, 2):
        if chance.random() < 1 / 6:
            end = places[first + chance.randint(0, 1)][1]
            kind = chance.choice(["DIRECT", "QUASI"])
            gold.append({"start": places[first][0], "end": end, "label": chance.choice(LABELS), "kind": kind})
    return " ".join(words), places, gold


def predictions(model, labels, places, gold, chance):
    """Each model is good at other labels. Its false alarms tend to have lower scores than its hits."""
    found = []
    for span in gold:
        is_strength = (LABELS.index(span["label"]) + model) % 3 == 0
        if chance.random() < (0.9 if is_strength else 0.4):
            place = {"start": span["start"], "end": span["end"]}
            label = span["label"] if labels is LABELS else chance.choice(labels)
            found.append({**place, "entity_type": label, "score": round(chance.betavariate(4, 2), 4)})
    for start, end in chance.sample(places, 3):
        score = round(chance.betavariate(2, 4), 4)
        found.append({"start": start, "end": end, "entity_type": chance.choice(labels), "score": score})
    return found


def write_corpus(folder, documents, models, labels):
    folder.mkdir()
    chance = random.Random(0)
    with ExitStack() as stack:
        streams = {
            name: stack.enter_context((folder / f"{name}.jsonl").open("w", encoding="utf-8"))
            for name in ("gold", *models)
        }
        for number in range(documents):
            text, places, gold = document(chance)
            print(json.dumps({"id": number, "text": text, "gold": gold}), file=streams["gold"])
            for model in models:
                record = {"id": number, "predicted": predictions(model, labels, places, gold, chance)}
                print(json.dumps(record), file=streams[model])


def compare(folder, models, commands, most, repeats):
    """Prints each command's cost beside the first one's, and returns whether all are within `most` times that."""
    files = [*(f"{model}.jsonl" for model in models), "--gold", "gold.jsonl"]
    costs = measure({command: tool(*command.split(), *files) for command in commands}, repeats, folder)
    floor = costs[commands[0]].seconds
    rows = []
    for command, cost in costs.items():
        rows.append(
            [f"`{command}`", f"{cost.seconds:.1f} s", f"{cost.seconds / floor:.2f}", f"{cost.megabytes:.0f} MB"]
        )
    print_table([folder.name, "time", "ratio", "memory"], rows)
    return all(cost.seconds <= most * floor for cost in costs.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--documents", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    scoring = ["score --auto --match exact", "score --redaction", "score --redaction --by kind"]
    tuning = ["score --redaction", "tune", "tune --goal hidden_share=0.85"]
    trials = [
        (options.documents, 1, LABELS, scoring, MOST_FOR_REDACTION),
        (options.documents // 10, 4, LABELS, tuning, MOST_FOR_TUNING),
        (options.documents // 50, 20, LABELS, tuning, MOST_FOR_WIDE_TUNING),
        (options.documents // 10, 1, MANY_LABELS, tuning, MOST_FOR_WIDE_TUNING),
    ]
    holds = True
    with tempfile.TemporaryDirectory() as parent:
        for documents, models, labels, commands, most in trials:
            folder = Path(parent, f"{documents:,} documents, {models} models, {len(labels):,} labels")
            write_corpus(folder, documents, range(models), labels)
            holds &= compare(folder, range(models), commands, most, options.repeats)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
