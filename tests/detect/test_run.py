import json
import shlex
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from presidio_map import CanonicalMapper
from presidio_map.detect import runner

FUNCTION = """
import os, re, time
print("loading")

def find(text):
    print("working on", text)
    with open("calls.txt", "a") as calls:
        calls.write(text + "\\n")
    if not os.path.exists("mended"):
        if "raise" in text:
            raise ValueError(text)
        if "crash" in text:
            os._exit(7)
        if "hang" in text:
            time.sleep(600)
        if "none" in text:
            return None
        if "refuse" in text:
            return {"error": "too many calls for " + text}
    return ({"start": m.start(), "end": m.end(), "label": "PER"} for m in re.finditer("Zelda", text))
"""
PROGRAM = """
import json, sys
for line in {lines}:
    request = json.loads(line)
    open("seen.txt", "a").write(line)
    if "crash" in request["text"]:
        sys.exit(1)
    if "chat" in request["text"]:
        print("Zelda says hello")
    found = [{{"start": 0, "end": 5, "label": "PER"}}] if request["text"].startswith("Zelda") else []
    print(json.dumps({{"id": request["id"], "predicted": found}}))
"""
RUN = "run gold.jsonl --detector python:mine:find -o out"


@pytest.fixture(autouse=True)
def _a_function(cli):
    Path("mine.py").write_text(FUNCTION)


def calls():
    texts = Path("calls.txt").read_text().splitlines()
    Path("calls.txt").unlink()
    return texts


def command(lines="sys.stdin"):
    Path("program.py").write_text(PROGRAM.format(lines=lines))
    return f"command:{shlex.quote(sys.executable)} program.py"


def last_line(result):
    return result.out.strip().splitlines()[-1].strip()


def test_it_ends_with_the_command_that_scores_the_results(cli, gold_of, records):
    gold_of("Ring {Zelda} now", "Nothing 😀 here", "😀 {Zelda}")
    result = cli(RUN)
    assert (result.code, "Zelda" in result.out + result.err) == (0, False)
    assert [(record["id"], len(record["predicted"])) for record in records("find")] == [("d0", 1), ("d1", 0), ("d2", 1)]
    assert all(record["seconds"] > 0 for record in records("find"))
    (model,) = cli(f"{last_line(result)} --format json").json["models"]
    assert (model["model"], model["redaction"]["hidden"], model["redaction"]["char_precision"]) == ("find", 2, 1)


@pytest.mark.parametrize("fault", ["raise", "crash", "hang", "none", "refuse"])
def test_a_failure_is_never_no_findings_and_is_tried_again(cli, gold_of, records, fault):
    gold_of("{Zelda} one", "{Zelda} " + fault, "{Zelda} three")
    result = cli(f"{RUN} --timeout 3")
    assert (result.code, "Zelda" in result.out + result.err) == (1, False)
    assert ["error" in record for record in records("find")] == [False, True, False]
    assert "Zelda" not in Path("out/find.jsonl").read_text()
    assert cli("score out/find.jsonl --gold gold.jsonl --redaction").code == 2
    assert cli(f"{last_line(result)} --format json").json["models"][0]["redaction"]["missed"] == 1

    calls()
    Path("mended").touch()
    assert (cli(RUN).code, calls()) == (0, [f"Zelda {fault}"])
    assert [(record["id"], len(record["predicted"])) for record in records("find")] == [("d0", 1), ("d1", 1), ("d2", 1)]


def test_it_resumes_after_a_kill(cli, gold_of, records):
    gold_of("{Zelda} one", "{Zelda} two", "hang")
    process = subprocess.Popen([sys.executable, "-m", "presidio_map", *RUN.split()])
    while not (Path("out/find.jsonl").exists() and Path("out/find.jsonl").read_text().count("\n") == 2):
        assert process.poll() is None
        time.sleep(0.02)
    for victim in [psutil.Process(process.pid), *psutil.Process(process.pid).children()]:
        victim.kill()
    process.wait()
    with Path("out/find.jsonl").open("a") as stream:
        stream.write('{"id": "d2", "ind')
    calls()
    Path("mended").touch()
    assert (cli(RUN).code, calls(), len(records("find"))) == (0, ["hang"], 3)


def test_a_finished_function_is_run_again(cli, gold_of):
    gold_of("{Zelda} one", "two")
    cli(RUN)
    calls()
    assert (cli(RUN).code, calls()) == (0, ["Zelda one", "two"])


def test_a_finished_command_is_run_again(cli, gold_of):
    gold_of("{Zelda} one", "two")
    for _ in range(2):
        assert cli("run", "gold.jsonl", "--detector", command(), "-o", "out").code == 0
    assert len(Path("seen.txt").read_text().splitlines()) == 4


def test_an_unfinished_run_is_not_resumed_once_a_module_that_it_imports_has_changed(cli, gold_of):
    gold_of("{Zelda} one", "raise")
    Path("mine.py").write_text("import rules\n" + FUNCTION)
    Path("rules.py").write_text("")
    cli(RUN)
    calls()
    Path("rules.py").write_text("NAMES = []")
    cli(RUN)
    assert calls() == ["Zelda one", "raise"]


def test_a_command_may_tell_of_a_failure_beside_its_findings(cli, gold_of, records):
    gold_of("{Zelda} one")
    spec = command()
    Path("program.py").write_text(Path("program.py").read_text().replace("found}", 'found, "errorCode": 429}'))
    assert cli("run", "gold.jsonl", "--detector", spec, "-o", "out").code == 1
    assert "predicted" not in records("program")[0]


@pytest.mark.parametrize(("lines", "is_timed"), [("sys.stdin", True), ("sys.stdin.readlines()[::-1]", False)])
def test_a_command_may_answer_at_once_or_at_the_end(cli, gold_of, records, monkeypatch, lines, is_timed):
    monkeypatch.setattr(runner, "PATIENCE", 60 if is_timed else 0.1)
    gold_of("{Zelda} one", "two", "three")
    assert cli("run", "gold.jsonl", "--detector", command(lines), "-o", "out").code == 0
    assert [len(record["predicted"]) for record in records("program")] == [1, 0, 0]
    assert [record["seconds"] is not None for record in records("program")] == [False, is_timed, is_timed]
    assert {tuple(json.loads(line)) for line in Path("seen.txt").read_text().splitlines()} == {("id", "text")}


def test_a_command_that_loads_slowly_is_timed_without_its_loading(cli, gold_of, records, monkeypatch):
    monkeypatch.setattr(runner, "PATIENCE", 0.1)
    gold_of("{Zelda} one", "two", "{Zelda} three", "four")
    slow = command("__import__('time').sleep(1.5) or sys.stdin")
    assert cli("run", "gold.jsonl", "--detector", slow, "-o", "out").code == 0
    assert [len(record["predicted"]) for record in records("program")] == [1, 0, 1, 0]
    assert [record["seconds"] is not None for record in records("program")] == [False, False, True, True]
    assert len(Path("seen.txt").read_text().splitlines()) == 4


@pytest.mark.parametrize("fault", ["crash", "chat"])
def test_a_command_that_breaks_fails_one_document(cli, gold_of, records, fault):
    gold_of("{Zelda} one", fault, "three")
    result = cli("run", "gold.jsonl", "--detector", command(), "-o", "out")
    assert (result.code, "Zelda" in result.err) == (1, False)
    assert ["error" in record for record in records("program")] == [False, True, False]


def test_a_command_that_never_reads_does_not_end_the_run(cli, gold_of, records):
    gold_of(*["{Zelda} " + "word " * 20_000] * 12)
    words = [sys.executable, "-m", "presidio_map", "run", "gold.jsonl", "--detector", "no=command:false", "-o", "out"]
    assert subprocess.run(words, capture_output=True).returncode == 1
    assert ["not tried" in record["error"] for record in records("no")] == [False] * 10 + [True] * 2


def test_a_token_tables_sentences_are_texts(cli):
    Path("gold.conll").write_text("Ring O\nZelda B-PER\n\nBob B-PER\nleft O\n")
    result = cli("run gold.conll --detector python:mine:find -o out")
    assert calls() == ["Ring Zelda", "Bob left"]
    redaction = cli(f"{last_line(result)} --format json").json["models"][0]["redaction"]
    assert (redaction["hidden"], redaction["missed"]) == (1, 1)


@pytest.mark.parametrize("returned", ["[{'text': 'Zelda', 'type': 'name'}]", "text.replace('Zelda', '[NAME]')"])
def test_a_function_may_return_no_offsets(cli, gold_of, returned):
    gold_of("Ring {Zelda} now")
    Path("llm.py").write_text(f"def ask(text):\n    return {returned}\n")
    result = cli("run gold.jsonl --detector python:llm.py:ask -o out")
    assert cli(f"{last_line(result)} --format json").json["models"][0]["redaction"]["char_f2"] == 1


def test_a_missing_package_gets_the_line_that_installs_it(cli, gold_of):
    gold_of("{Zelda}")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", "bare"], check=True)
    result = cli("run gold.jsonl --detector presidio --python bare -o out")
    assert (result.code, "bare/bin/python -m pip install presidio-analyzer" in result.err) == (2, True)
    assert not Path("out/presidio.jsonl").exists()
    assert cli(f"{RUN} --python find=bare").code == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--detector flair:x", "no kind of detector"),
        ("--detector hf", "not a whole detector"),
        ("--detector python:mine", "not a whole detector"),
        ("--detector python:mine:lost", "no function lost"),
        ("--detector python:lost:find", "no module lost"),
        ("--detector command:no-such-program", "can't be started"),
        ("--detector ../x=presidio", "can't name"),
        ("--detector a=presidio --detector A=spacy:x", "share a file"),
        ("--detector presidio:lost.yaml", "no such configuration"),
        ("--detector presidio --python nowhere", "is not a Python"),
        ("--detector presidio --timeout 0", "can't be 0"),
    ],
)
def test_a_wrong_call_is_refused(cli, gold_of, arguments, cause):
    gold_of("{Zelda}")
    result = cli(f"run gold.jsonl {arguments} -o out")
    assert (result.code, cause in result.err) == (2, True)


def test_no_file_of_the_users_is_overwritten(cli, gold_of):
    gold_of("{Zelda}")
    Path("find.jsonl").write_text("precious")
    before = Path("gold.jsonl").read_text()
    assert cli("run gold.jsonl --detector python:mine:find -o .").code == 2
    assert cli("run gold.jsonl --detector gold=python:mine:find -o .").code == 2
    assert (Path("find.jsonl").read_text(), Path("gold.jsonl").read_text()) == ("precious", before)


def test_python_runs_detectors_too(cli, gold_of):
    gold_of("Ring {Zelda} now", "raise")
    (done,) = CanonicalMapper().run("gold.jsonl", "python:mine:find", "out")
    assert (done.name, done.path, done.documents, done.failures) == (
        "find",
        Path("out/find.jsonl"),
        2,
        {"ValueError": 1},
    )
