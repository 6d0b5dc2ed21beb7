import json
from pathlib import Path

import pytest


@pytest.fixture
def gold_of(cli):
    """Writes gold.jsonl. In each text, a word in braces is a gold PERSON."""

    def write(*texts):
        lines = []
        for number, marked in enumerate(texts):
            text = marked.replace("{", "").replace("}", "")
            spans = []
            if "{" in marked:
                spans.append({"start": marked.index("{"), "end": marked.index("}") - 1, "label": "PERSON"})
            lines.append(json.dumps({"id": f"d{number}", "text": text, "gold": spans}) + "\n")
        Path("gold.jsonl").write_text("".join(lines))

    return write


@pytest.fixture
def records():
    return lambda name: [json.loads(line) for line in Path(f"out/{name}.jsonl").read_text().splitlines()]
