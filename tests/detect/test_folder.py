"""No run loses the results of another, or touches a file that it didn't write."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from presidio_map import CanonicalMapper, InputError
from presidio_map.detect.results_file import detector_of

FUNCTION = """
import os, time
print("loading")

def find(text):
    open("started", "w")
    while os.path.exists("wait"):
        time.sleep(0.01)
    if os.path.exists("down") and open("down").read() in text:
        raise ConnectionError
    return [{"start": 0, "end": 5, "label": "PERSON"}]

def nothing(text):
    return []
"""
RUN = "run gold.jsonl --detector python:mine:find -o out"
RESULTS = Path("out/find.jsonl")
TEXTS = ("{Zelda} one", "{Zelda} two", "{Zelda} three")


@pytest.fixture(autouse=True)
def _a_function_and_its_gold(cli, gold_of):
    Path("mine.py").write_text(FUNCTION)
    gold_of(*TEXTS)


def all_files():
    return {path: path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}


@pytest.mark.parametrize(("fails_on", "hidden"), [("Zelda", 0), ("two", 2)])
def test_a_run_that_fails_leaves_finished_results_and_scores_its_own(cli, fails_on, hidden):
    cli(RUN)
    before = RESULTS.read_bytes()
    Path("down").write_text(fails_on)
    result = cli(RUN)
    assert (result.code, "EARLIER" in result.err, RESULTS.read_bytes()) == (1, True, before)
    assert detector_of(RESULTS)["spec"] == "python:mine:find"
    (model,) = cli(f"{result.out.splitlines()[-1]} --format json").json["models"]
    assert (model["model"], model["redaction"]["hidden"]) == ("find", hidden)

    Path("down").unlink()
    (done,) = CanonicalMapper().run("gold.jsonl", "python:mine:find", "out")
    assert (done.path, done.resumed, done.failures, done.earlier) == (RESULTS, hidden, {}, None)
    assert not Path("out/.unfinished").exists()


def test_python_is_never_given_the_earlier_results_as_those_of_a_failed_run(cli):
    cli(RUN)
    Path("down").write_text("two")
    (done,) = CanonicalMapper().run("gold.jsonl", "python:mine:find", "out")
    assert (done.path, done.earlier) == (Path("out/.unfinished/find.jsonl"), RESULTS)
    with pytest.raises(InputError, match="failed"):
        CanonicalMapper().analyze(done.path, gold="gold.jsonl")


def test_the_answers_of_a_run_with_failures_outlast_another_detector_that_fails(cli):
    Path("down").write_text("two")
    cli(RUN)
    before = RESULTS.read_bytes()
    assert cli("run gold.jsonl --detector find=command:false -o out").code == 1
    assert RESULTS.read_bytes() == before


@pytest.mark.parametrize("texts", [TEXTS[:1], ("{Hilda} four", "{Hilda} five", "{Hilda} six")])
def test_a_run_on_other_texts_is_refused(cli, gold_of, texts):
    cli(RUN)
    before = all_files()
    gold_of(*texts)
    result = cli(RUN)
    assert (result.code, "would be lost" in result.err, all_files()) == (2, True, before)
    RESULTS.unlink()
    assert cli(RUN).code == 0


def test_after_a_text_is_corrected_the_old_results_are_refused_and_then_moved(cli, gold_of):
    cli(RUN)
    before = RESULTS.read_bytes()
    gold_of("{Hilda} one", *TEXTS[1:], "{Zelda} four")
    assert cli(RUN).code == 0
    (moved,) = Path("out/.earlier").glob("*/find.jsonl")
    assert moved.read_bytes() == before
    assert cli("score out/find.jsonl --gold gold.jsonl --redaction").code == 0
    gold_of("{Hilda} one", *TEXTS[1:])
    refused = cli("score", str(moved), "--gold", "gold.jsonl", "--redaction")
    assert (refused.code, "another text" in refused.err) == (2, True)


@pytest.mark.parametrize("name", ["find.jsonl", ".find.run", ".find.log", ".unfinished/find.jsonl"])
@pytest.mark.parametrize("content", ["mine", '{"id": "d0", "index": 0, "predicted": [], "seconds": 1}\n'])
def test_a_file_that_took_the_place_of_one_of_ours_is_refused(cli, name, content):
    cli(RUN)
    Path("out", name).parent.mkdir(exist_ok=True)
    Path("out", name).write_text(content)
    before = all_files()
    result = cli(RUN)
    assert (result.code, name in result.err, all_files()) == (2, True, before)


def test_nothing_is_written_through_a_link(cli):
    Path("out").mkdir()
    RESULTS.symlink_to("../elsewhere.jsonl")
    assert (cli(RUN).code, Path("elsewhere.jsonl").exists()) == (2, False)


def test_a_log_of_the_users_is_left_alone(cli):
    Path("out").mkdir()
    Path("out/find.log").write_text("mine")
    assert (cli(RUN).code, Path("out/find.log").read_text()) == (0, "mine")


def test_all_that_shows_in_the_folder_can_be_scored(cli):
    cli(f"{RUN} --detector python:mine:nothing")
    Path("down").write_text("two")
    cli(RUN)
    shown = sorted(str(path) for path in Path("out").glob("[!.]*"))
    assert shown == ["out/find.jsonl", "out/nothing.jsonl"]
    assert cli("score", *shown, "--gold", "gold.jsonl", "--redaction").code == 0


def test_a_second_run_waits_for_the_first(cli, records):
    def start(function):
        words = f"-m presidio_map run gold.jsonl --detector m=python:mine:{function} -o out".split()
        return subprocess.Popen([sys.executable, *words])

    Path("wait").touch()
    first = start("find")
    while not Path("started").exists():
        assert first.poll() is None
        time.sleep(0.01)
    second = start("nothing")
    try:
        with pytest.raises(subprocess.TimeoutExpired):
            second.wait(2)
    finally:
        Path("wait").unlink()
    assert (first.wait(), second.wait()) == (0, 0)
    assert [record["predicted"] for record in records("m")] == [[], [], []]
    assert detector_of(Path("out/m.jsonl"))["spec"] == "python:mine:nothing"


def test_a_folder_of_release_0_2_opens_and_its_results_are_kept(cli):
    lines = [json.dumps({"id": f"d{number}", "index": number, "predicted": [], "seconds": 0.1}) for number in range(3)]
    old = "\n".join(lines) + "\n"
    Path("out").mkdir()
    RESULTS.write_text(old)
    Path("out/.find.run").write_text("0f" * 32 + "\n")
    assert (cli("score out/find.jsonl --gold gold.jsonl --redaction").code, detector_of(RESULTS)) == (0, {})

    Path("down").write_text("two")
    assert (cli(RUN).code, RESULTS.read_text()) == (1, old)
    Path("down").unlink()
    assert cli(RUN).code == 0
    assert [path.read_text() for path in Path("out/.earlier").glob("*/find.jsonl")] == [old]
    assert detector_of(RESULTS)["spec"] == "python:mine:find"
