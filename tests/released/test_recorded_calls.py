"""Each call in fixtures/calls.json still gives the exit code, keys, columns and figures that the release gave.

Between them, the calls use every flag and every choice of every command. A call's `form` says how to read its output.
"""

import json
from pathlib import Path
from xml.etree import ElementTree

import polars as pl
import pytest

CALLS = json.loads((Path(__file__).parent / "fixtures" / "calls.json").read_text(encoding="utf-8"))


def check_json(answer, call, holds):
    assert set(call["keys"]) - answer.keys() == set()
    if "facts" in call:
        holds(answer.facts(), call["facts"])


def check_table(answer, call, holds):
    rows = answer.rows("\t" if call["form"] == "tsv" else ",")
    assert set(call["columns"]) - set(rows[0]) == set()
    names = list(call["rows"][0])
    found = sorted([row[name] for name in names] for row in rows)
    assert found == sorted(list(row.values()) for row in call["rows"])


def check_json_lines(answer, call, holds):
    holds([json.loads(line) for line in answer.out.splitlines()], call["facts"])


def check_parquet(answer, call, holds):
    holds(pl.read_parquet(call["output"]).to_dicts(), call["facts"])


def check_junit(answer, call, holds):
    root = ElementTree.fromstring(answer.out)
    assert root.tag == "testsuites"
    assert root.findall("testsuite/testcase")
    assert bool(root.findall(".//failure")) == (call["exit"] == 1)


def check_github(answer, call, holds):
    assert any(line.startswith(("::error", "::warning", "::notice")) for line in answer.out.splitlines())


def check_html(answer, call, holds):
    assert "<html" in answer.out
    check_words(answer, call, holds)


def check_text(answer, call, holds):
    assert answer.out.strip()
    with pytest.raises(json.JSONDecodeError):
        answer.json()
    check_words(answer, call, holds)


def check_words(answer, call, holds):
    """The words are the user's own, such as a label or a model's name."""
    for word in call.get("words", []):
        assert word in answer.out


def check_refusal(answer, call, holds):
    assert answer.out == ""
    assert answer.err.strip()


CHECKS = {
    "json": check_json,
    "csv": check_table,
    "tsv": check_table,
    "jsonl": check_json_lines,
    "parquet": check_parquet,
    "junit": check_junit,
    "github": check_github,
    "html": check_html,
    "text": check_text,
    "refusal": check_refusal,
}


@pytest.mark.parametrize("name", CALLS)
def test_a_call_gives_what_the_release_gave(name, command, project, holds):
    call = CALLS[name]
    if ".xlsx" in call["line"]:
        pytest.importorskip("fastexcel")
    stdin = (project / call["stdin"]).read_bytes() if "stdin" in call else b""
    lockfile = (project / "mapping.yaml").read_bytes()

    answer = command(call["line"], call["exit"], stdin)

    if "output" in call:
        answer.out = (project / call["output"]).read_text(encoding="utf-8", errors="replace")
    CHECKS[call["form"]](answer, call, holds)
    assert ((project / "mapping.yaml").read_bytes() != lockfile) == call["writes_mapping"]
