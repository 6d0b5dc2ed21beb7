"""`run` and `redact` beside bare loops over Presidio, as whole processes on the same texts."""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from harness import measure, print_table, run_once, tool

TEXTS = Path(__file__).parent.parent / "examples/tickets/gold.jsonl"
ANALYZER = """
import json, sys, tldextract
import en_core_web_sm  # fails here if it is missing, where Presidio would download it
from presidio_analyzer import AnalyzerEngine
from presidio_analyzer.nlp_engine import NlpEngineProvider
tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)
engine = NlpEngineProvider(nlp_configuration=json.load(open("nlp.json"))).create_engine()
analyzer = AnalyzerEngine(nlp_engine=engine)
"""
ANALYZING = """
with open("bare.jsonl", "w") as out:
    for line in open("gold.jsonl"):
        record = json.loads(line)
        found = [span.to_dict() for span in analyzer.analyze(record["text"], language="en")]
        out.write(json.dumps({"id": record["id"], "predicted": found}) + "\\n")
"""


ANONYMIZING = """
from presidio_anonymizer import AnonymizerEngine

anonymizer = AnonymizerEngine()
with open("bare.jsonl", "w") as out:
    for line in open("gold.jsonl"):
        record = json.loads(line)
        redacted = anonymizer.anonymize(record["text"], analyzer.analyze(record["text"], language="en"))
        out.write(json.dumps({"id": record["id"], "text": redacted.text}) + "\\n")
"""
SETUP = "version: 3\nsetups: {prod: {models: {presidio: all}}}\n"
PRESIDIO = "--detector=presidio=presidio:nlp.json"


def compare(title: str, commands: dict[str, list[str]], repeats: int, folder: Path) -> None:
    """The first command is the floor. No run may reuse the results of the one before."""
    costs = measure(commands, repeats, folder, lambda _: shutil.rmtree(folder / "out", True))
    floor = next(iter(costs.values())).seconds
    rows = [[name, f"{cost.seconds:.1f} s", f"{cost.seconds / floor:.2f}"] for name, cost in costs.items()]
    print_table([title, "time", "ratio"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--python", default=sys.executable, help="a Python with both Presidio packages and en_core_web_sm"
    )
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
        title, detector = f"{arguments.documents:,} documents", [PRESIDIO, "--python", arguments.python]
        analyzing = {
            "the analyzer in a loop": [arguments.python, "-c", ANALYZER + ANALYZING],
            "`run`": tool("run", "gold.jsonl", *detector, "-o", "out"),
        }
        compare(title, analyzing, arguments.repeats, folder)

        (folder / "mapping.yaml").write_text(SETUP)
        run_once(tool("analyze", "out/presidio.jsonl", "--gold", "gold.jsonl"), folder)
        anonymizing = {
            "the analyzer and the anonymizer in a loop": [arguments.python, "-c", ANALYZER + ANONYMIZING],
            "`redact`": tool("redact", "gold.jsonl", *detector, "-o", "redacted.jsonl"),
        }
        compare(title, anonymizing, arguments.repeats, folder)


if __name__ == "__main__":
    main()
