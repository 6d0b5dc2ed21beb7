"""What a run records of its detector, and when that lets finished results be reused."""

import shlex
import sys
from pathlib import Path

import pytest

from presidio_map import CanonicalMapper
from presidio_map.detect.results_file import detector_of

# As much of spaCy as the adapter uses, in the detector's environment and not in ours.
SPACY = """
from pathlib import Path
from types import SimpleNamespace

util = SimpleNamespace(is_package=lambda name: False)

class load:
    pipeline = []

    def __init__(self, folder):
        self.path = Path(folder)

    def pipe(self, texts):
        return [SimpleNamespace(ents=[], spans={}) for _ in texts]
"""
PROGRAM = "import sys, json; [print(json.dumps(json.loads(line) | {'predicted': []})) for line in sys.stdin]"
KEY = "sk-7Hq2"


def install(name, version, source=""):
    info = Path(f"site-packages/{name}-0.dist-info")
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    (info / "RECORD").write_text(f"{name}.py,,\n")
    Path(f"site-packages/{name}.py").write_text(source)


@pytest.fixture(autouse=True)
def _an_environment(cli, gold_of, monkeypatch):
    gold_of("{Zelda} one", "two")
    install("spacy", "3.1", SPACY)
    install("thinc", "8.1")
    Path("model/ner").mkdir(parents=True)
    Path("model/ner/weights").write_text("first")
    monkeypatch.setenv("PYTHONPATH", str(Path("site-packages").absolute()))


def resumed(language="en"):
    (done,) = CanonicalMapper().run("gold.jsonl", "m=spacy:model", "out", language=language)
    assert not done.failures
    return done.resumed


def test_a_built_in_detector_is_reused_only_while_all_is_the_same():
    assert (resumed(), resumed()) == (0, 2)
    Path("model/ner/weights").write_text("first")
    assert resumed() == 2
    Path("model/ner/weights").write_text("other")
    assert resumed() == 0
    install("thinc", "8.2")
    assert resumed() == 0
    assert (resumed("de"), resumed("de")) == (0, 2)


def test_the_record_has_the_versions_in_the_detectors_own_environment():
    resumed("de")
    detector = detector_of(Path("out/m.jsonl"))
    assert (detector["spec"], detector["language"]) == ("spacy:model", "de")
    assert detector["packages"].startswith("spacy 3.1, Python 3.")


def test_a_functions_packages_are_those_that_its_code_imports(cli):
    Path("mine.py").write_text("def find(text):\n    import thinc\n    return []\n")
    cli("run gold.jsonl --detector m=python:mine:find -o out")
    assert detector_of(Path("out/m.jsonl"))["packages"].startswith("thinc 8.1, Python 3.")


@pytest.mark.parametrize("edit", [lambda text: text.replace("[]", "[ ]"), lambda text: text.partition("\n")[2]])
def test_nothing_is_said_of_results_that_have_been_changed(edit):
    resumed()
    results = Path("out/m.jsonl")
    results.write_text(edit(results.read_text()))
    assert detector_of(results) == {}


def test_of_a_command_only_a_digest_is_kept(cli):
    def spec_of(key):
        result = cli("run", "gold.jsonl", "-o", "out", "--detector", f"m=command:{shlex.join([*words, key])}")
        assert (result.code, key in result.out + result.err) == (0, False)
        return detector_of(Path("out/m.jsonl"))["spec"]

    words = [sys.executable, "-c", PROGRAM]
    assert spec_of("another") != spec_of(KEY)
    cli("analyze out/m.jsonl --gold gold.jsonl")
    for file in [Path("mapping.yaml"), *Path("out").iterdir()]:
        assert KEY not in file.name + file.read_text()


@pytest.mark.parametrize(
    "specs",
    [[f"command:TOKEN={KEY} ./detect"], [f"./detect --token={KEY}"], ["command:true", KEY], [f"{KEY} x=presidio"]],
)
def test_a_command_that_is_mistyped_is_not_repeated(cli, specs):
    result = cli("run", "gold.jsonl", "-o", "out", "--detector", *specs)
    assert (result.code, KEY in result.out + result.err, Path("out").exists()) == (2, False, False)
