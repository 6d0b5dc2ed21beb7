"""How fast character spans are read and scored, beside parsing their JSON and doing nothing with it.

    python benchmarks/spans.py [--documents 100000] [--repeats 3] [--no-large]

Times whole processes on seeded documents whose gold is in a file of its own. Exits 1 if a limit is missed. The limits
are set for 100,000 documents: with far fewer, starting Python takes most of the time.
"""

import argparse
import json
import random
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from harness import measure, print_table, python, run_once, tool

LABELS = ["PERSON", "EMAIL_ADDRESS", "PHONE_NUMBER", "LOCATION", "DATE_TIME", "CREDIT_CARD"]
WORDS = ["the", "invoice", "was", "sent", "to", "Tromsø", "on", "4/7", "by", "someone,", "account", "東京", "again."]
MODELS = [f"model-{number}.jsonl" for number in range(1, 6)]
DISTINCT_DOCUMENTS = 20_000  # larger files repeat these under new ids
OVERLAPPING_SPANS = 10_000
PARSE = """
import json, sys
for name in sys.argv[1:]:
    for line in open(name, encoding="utf-8"):
        json.loads(line)
"""
JOBS = {"analyze": ["analyze"], "score --match exact": ["score", "--auto", "--match", "exact"]}


def document(chance):
    """About 60 words and 5 gold spans, each with its quote."""
    words = chance.choices(WORDS, k=chance.randint(20, 100))
    gold, start = [], 0
    for word in words:
        end = start + len(word)
        if chance.random() < 1 / 12:
            gold.append({"start": start, "end": end, "label": chance.choice(LABELS), "text": word})
        start = end + 1
    return {"text": " ".join(words), "gold": gold}


def predictions(gold, chance):
    """As Presidio writes them. Some miss, come twice or are a character off."""
    predicted = []
    for span in gold:
        for _ in range(chance.choice([0, 1, 1, 1, 2])):
            start = max(span["start"] - chance.choice([0, 0, 0, 1]), 0)
            score = round(chance.random(), 2)
            predicted.append({"entity_type": span["label"], "start": start, "end": span["end"], "score": score})
    return {"predicted": predicted}


def write_files(folder, size, models):
    """The gold and each model, all in one order."""
    folder.mkdir()
    chance = random.Random(0)
    with ExitStack() as stack:
        files = {name: stack.enter_context((folder / name).open("w")) for name in ["gold.jsonl", *models]}
        for number in range(min(size, DISTINCT_DOCUMENTS)):
            gold = document(chance)
            records = [gold, *(predictions(gold["gold"], chance) for _ in models)]
            for file, record in zip(files.values(), records, strict=True):
                after_id = json.dumps(record)[1:]
                file.writelines(f'{{"id": {copy}, {after_id}\n' for copy in range(number, size, DISTINCT_DOCUMENTS))
    return folder


def write_overlapping(path):
    text = "word " * OVERLAPPING_SPANS
    spans = [
        {"start": number, "end": len(text) - number, "label": LABELS[number % len(LABELS)]}
        for number in range(OVERLAPPING_SPANS)
    ]
    path.write_text(json.dumps({"text": text, "gold": spans[::2], "predicted": spans}))


def costs_in(folder, commands, repeats):
    def start_afresh(_name):
        (folder / "mapping.yaml").unlink(missing_ok=True)

    return measure(commands, repeats, folder, start_afresh)


def job(words, *models):
    return tool(*words, *models, "--gold", "gold.jsonl")


def row(name, cost, floor, floor_name, most_ratio=None, most_megabytes=None):
    ratio = cost.seconds / floor.seconds
    holds = ratio <= (most_ratio or ratio) and cost.megabytes <= (most_megabytes or cost.megabytes)
    limits = [f"{most_ratio} x" if most_ratio else "", f"{most_megabytes} MB" if most_megabytes else ""]
    return [
        name,
        f"{cost.seconds:.1f} s",
        f"{ratio:.1f} x {floor_name}",
        f"{cost.megabytes:.0f} MB",
        ", ".join(filter(None, limits)),
        "yes" if holds else "NO",
    ]


def usual_rows(folder, costs, size):
    rows = [row(f"`json.loads`, {size:,} documents", costs["parse"], costs["parse"], "`json.loads`")]
    for name in JOBS:
        rows.append(row(f"`{name}`", costs[name], costs["parse"], "`json.loads`", 4, 300))
        rows.append(row(f"`{name}`, five models", costs[f"five {name}"], costs[name], "one model", 3.5))
    rows.append(row("`analyze`, results in reverse", costs["reversed"], costs["analyze"], "in order"))
    write_overlapping(folder / "overlapping.jsonl")
    for name, words in JOBS.items():
        (folder / "mapping.yaml").unlink(missing_ok=True)
        cost = run_once(tool(*words, "overlapping.jsonl"), folder)
        rows.append(row(f"`{name}`, {OVERLAPPING_SPANS:,} overlapping spans", cost, costs[name], "that", None, 300))
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--documents", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--no-large", action="store_true", help="leave out ten times the documents")
    options = parser.parse_args()
    size, first = options.documents, MODELS[0]
    one_model = {name: job(words, first) for name, words in JOBS.items()}
    commands = {"parse": python(PARSE, "gold.jsonl", first), **one_model}
    commands |= {f"five {name}": job(words, *MODELS) for name, words in JOBS.items()}
    commands["reversed"] = job(JOBS["analyze"], "reversed.jsonl")
    with tempfile.TemporaryDirectory() as temporary:
        folder = write_files(Path(temporary, "usual"), size, MODELS)
        reverse = "import sys; open('reversed.jsonl', 'w').writelines(reversed(open(sys.argv[1]).readlines()))"
        run_once(python(reverse, first), folder)  # in a child, as Linux counts a parent's memory to its children
        costs = costs_in(folder, commands, options.repeats)
        rows = usual_rows(folder, costs, size)
        if not options.no_large:
            shutil.rmtree(folder)
            large = costs_in(write_files(Path(temporary, "large"), 10 * size, [first]), one_model, repeats=1)
            for name in JOBS:
                rows.append(row(f"`{name}`, {10 * size:,} documents", large[name], costs[name], "a tenth", 10, 400))
    print_table(["job", "time", "ratio", "memory", "at most", "holds"], rows)
    return 0 if all(cells[-1] == "yes" for cells in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
