"""What `run` adds to a bare loop over Presidio, as whole processes on the same texts."""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from harness import measure, print_table, tool

TEXTS = Path(__file__).parent.parent / "examples/tickets/gold.jsonl"
BARE_LOOP = """
import json, sys, tldextract
import en_core_web_sm  # fails here if it is missing, where Presidio would download it
from presidio_analyzer import AnalyzerEngine
from presidio_analyzer.nlp_engine import NlpEngineProvider
tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)
engine = NlpEngineProvider(nlp_configuration=json.load(open("nlp.json"))).create_engine()
analyzer = AnalyzerEngine(nlp_engine=engine)
with open("bare.jsonl", "w") as out:
    for line in open("gold.jsonl"):
        record = json.loads(line)
        found = [span.to_dict() for span in analyzer.analyze(record["text"], language="en")]
        out.write(json.dumps({"id": record["id"], "predicted": found}) + "\\n")
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default=sys.executable, help="a Python with presidio-analyzer and en_core_web_sm")
    parser.add_argument("--documents", type=int, default=3000)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    records = [json.loads(line) for line in TEXTS.read_text(encoding="utf-8").splitlines()]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        copies = (records[number % len(records)] | {"id": number} for number in range(arguments.documents))
        (folder / "gold.jsonl").write_text("".join(json.dumps(record) + "\n" for record in copies))
        nlp = {"nlp_engine_name": "spacy", "models": [{"lang_code": "en", "model_name": "en_core_web_sm"}]}
        (folder / "nlp.json").write_text(json.dumps(nlp))
        commands = {
            "a bare loop": [arguments.python, "-c", BARE_LOOP],
            "run": tool("run", "gold.jsonl", "--detector=presidio:nlp.json", "--python", arguments.python, "-o", "out"),
        }
        costs = measure(commands, arguments.repeats, folder, lambda _: shutil.rmtree(folder / "out", True))
    floor = costs["a bare loop"].seconds
    rows = [[name, f"{cost.seconds:.1f} s", f"{cost.seconds / floor:.3f}"] for name, cost in costs.items()]
    print_table([f"{arguments.documents:,} documents", "time", "ratio"], rows)


if __name__ == "__main__":
    main()
