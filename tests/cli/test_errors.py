import csv
import json
from pathlib import Path

import pytest
from support import SHARED, needs_shared

from presidio_map.scoring.spans import table_rows

SENTENCES = [
    "Call/O/O Ada/B-NAME/O Lovelace/I-NAME/O now/O/O",
    "Will/B-NAME/O came/O/O",
    "Ask/O/O Will/B-NAME/O in/O/O May/O/B-NAME",
    "Id/O/O 078/B-SSN/B-NAME of/O/O Bob/B-NAME/B-NAME Ray/I-NAME/O",
]


@pytest.fixture
def errors(cli):
    with Path("m.csv").open("w", newline="") as stream:
        rows = [[number, *word.split("/")] for number, line in enumerate(SENTENCES) for word in line.split()]
        csv.writer(stream).writerows([["sentence_id", "token", "annotation", "prediction"], *rows])
    cli("analyze m.csv")

    def call(arguments=""):
        found = cli(f"errors m.csv --format json {arguments}").json["errors"]
        return [(it["kind"], f"{it['before']}[{it['text']}]{it['after']}") for it in found]

    return call


@pytest.mark.parametrize("rows", [1, 1000])
def test_the_commonest_come_first_and_context_stays_in_its_sentence(errors, monkeypatch, rows):
    monkeypatch.setattr(table_rows, "BATCH_ROWS", rows)
    assert errors("--context 2") == [
        ("miss", "[Will] came"),
        ("miss", "Ask [Will] in May"),
        ("miss", "Call [Ada Lovelace] now"),
        ("miss", "of Bob [Ray]"),
        ("false-alarm", "Will in [May]"),
        ("confusion", "Id [078] of Bob"),
    ]


def test_filters(errors):
    assert errors("--entity ssn --context 0") == [("confusion", "[078]")]
    assert errors("--entity NAME --kind false_alarm --kind confusion --context 0") == [
        ("false-alarm", "[May]"),
        ("confusion", "[078]"),
    ]
    assert errors("--entity SSN --kind miss") == errors("--level binary --kind confusion") == []
    assert errors("--kind miss --limit 1 --context 0") == [("miss", "[Will]")] * 2


def test_a_wrong_boundary_is_a_miss_and_a_false_alarm(errors):
    exact, loose = ({*errors(f"--match {match} --context 0")} for match in ("exact", "overlap"))
    assert exact - loose == {("miss", "[Bob Ray]"), ("false-alarm", "[Bob]")}
    assert ("confusion", "[078]") in loose


def test_the_terminal_shows_each_text_once(errors, cli):
    lines = cli("errors m.csv --limit 2").out.splitlines()
    assert lines[:4] == [
        "miss: NAME (4 times, 5 tokens)",
        "  2x [Will] came",
        "  1x Call [Ada Lovelace] now",
        "  and 1 other text; --limit 0 shows all",
    ]
    assert lines[-1].startswith("m: 4 misses, 1 false alarm, 1 confusion")


@pytest.mark.parametrize("arguments", ["--kind typo", "--entity URL", "--entity ZZQ", "--context -1"])
def test_a_wrong_filter_is_a_wrong_call(errors, cli, arguments):
    assert cli(f"errors m.csv {arguments}").code == 2


def test_open_issues_block_it(cli):
    Path("m.csv").write_text("token,annotation,prediction\nAda,NAME,ZZQ\n")
    result = cli("errors --auto m.csv --format json")
    assert (result.code, result.json["failed"]) == (1, "1 error open") and "Ada" not in result.out + result.err


def test_tokens_stay_text(cli):
    Path("m.csv").write_text("token,annotation,prediction\n=1+1,NAME,O\n[/bold]\x1b[2J,O,O\n")
    assert r"[=1+1] [/bold]\x1b[2J" in cli("errors --auto m.csv").out
    assert ",'=1+1," in cli("errors --auto m.csv --format csv").out


def test_span_input_keeps_its_spacing(cli):
    record = {"text": "Mail (ada@x.io) now", "gold": [{"label": "EMAIL", "start": 6, "end": 14}], "predicted": []}
    Path("m.jsonl").write_text(json.dumps(record))
    assert "Mail ([ada@x.io]) now" in cli("errors --auto m.jsonl").out


@needs_shared
@pytest.mark.parametrize("match", ["token", "exact"])
@pytest.mark.parametrize("name", ["synth.bert-ner.parquet", "synth.presidio.spans.jsonl"])
def test_real_mistakes_add_up_to_the_scores(cli, name, match):
    arguments = ("--auto", SHARED / "results" / name, "--match", match, "--format", "json")
    (model,), found = cli("score", *arguments).json["models"], cli("errors", *arguments).json["errors"]
    for figure, side in (("fn", "gold"), ("fp", "predicted")):
        assert model[figure] == sum(it["tokens"] if match == "token" else 1 for it in found if it[side] != "O")
