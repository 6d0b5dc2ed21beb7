"""What the manual of 0.2.0 shows still holds: its lockfiles and results open, and its calls give the same data.

`python tests/released/test_0_2.py` wrote `recorded.json`. Never run it to make a test pass: mend the code.
"""

import json
import shutil
from pathlib import Path

import pytest

from presidio_map import CanonicalMapper

FOLDER = Path(__file__).parent / "0.2"
LINES = (FOLDER / "lines.txt").read_text().splitlines()
FILES = [
    "export -m version-3.yaml --model presidio --to spans -o -",
    "export -m version-3.yaml --setup prod --to csv -o -",
    "translate presidio.jsonl --drop-unmatched -o -",
]
# Wording, and what a seeded draw decides.
FREE = {"answer", "message", "warnings", "signature", "options", "why", "reason", "remarks", "questions", "version"}
FREE |= {"failed", "taxonomy", "taxonomy_version", "suggestions", "interval", "intervals", "p_value", "description"}


def facts(value):
    """Of a free key, only that it is there."""
    if isinstance(value, dict):
        return {key: None if key in FREE else facts(item) for key, item in value.items()}
    return [facts(item) for item in value] if isinstance(value, list) else value


def python_calls():
    mapper = CanonicalMapper.load("version-3.yaml")
    scores = mapper.score(redaction=True, by=["identifier_type"], setup="prod")
    card = scores["presidio"].redaction
    tuning = mapper.tune()
    return {
        "score": facts(scores.to_dict()),
        "attributes": [card.hidden, card.labels["PERSON"].protected_share, scores.whole_text.char_f2, scores.failed],
        "gates": [(gate.model, gate.figure, gate.passed) for gate in mapper.score(fail_under={"recall": 0.5}).gates],
        "errors": mapper.errors(model="spacy", redaction=True).head(5).to_dicts(),
        "tune": [len(tuning.held_out_ids), tuning.whole_text.char_f2, tuning.setup.fitted_on.documents],
    }


def holds(now, then):
    """An object may gain keys, and nothing else may change."""
    if isinstance(then, dict):
        assert then.keys() - now.keys() == set()
        for key in then:
            holds(now[key], then[key])
    elif isinstance(then, list):
        assert len(now) == len(then)
        for pair in zip(now, then, strict=True):
            holds(*pair)
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then)


@pytest.fixture
def recorded(cli):
    shutil.copytree(FOLDER / "project", ".", dirs_exist_ok=True)
    return json.loads((FOLDER / "recorded.json").read_text())


@pytest.mark.parametrize("line", LINES)
def test_a_command_gives_the_same_data(cli, recorded, line):
    if "--sensitivity" in line:
        cli(next(each for each in LINES if each.startswith("analyze") and "-m" not in each))
    result = cli(f"{line} --format json")
    holds([result.code, facts(result.json)], recorded[line])


@pytest.mark.parametrize("line", FILES)
def test_a_command_writes_the_same_file(cli, recorded, line):
    result = cli(line)
    assert [result.code, result.out.splitlines()[:40]] == recorded[line]


def test_python_gives_the_same_data(recorded):
    holds(json.loads(json.dumps(python_calls())), recorded["python"])


def record():
    import os
    import subprocess
    import tempfile

    os.chdir(shutil.copytree(FOLDER / "project", tempfile.mkdtemp(), dirs_exist_ok=True))
    recorded = {"python": python_calls()}
    for line in [*FILES, *LINES]:
        words = line.split() + ([] if line in FILES else ["--format", "json"])
        done = subprocess.run(["presidio-map", *words], capture_output=True, text=True)
        recorded[line] = [
            done.returncode,
            done.stdout.splitlines()[:40] if line in FILES else facts(json.loads(done.stdout)),
        ]
        if "--sensitivity" in line:
            Path("mapping.yaml").unlink()
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in recorded.items()]
    (FOLDER / "recorded.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    record()
