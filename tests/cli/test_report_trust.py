"""The report names what its figures rest on, and shows nothing that may be personal."""

import json
import shlex
import sys
from pathlib import Path

import pytest
from render.report.pages import section, span, write_lines

from presidio_map import CanonicalMapper

TEXT = "Oda Brandt rang from Ulm"
NAME, CITY = span((0, 10), "PERSON"), span((21, 24), "CITY")


def pages(cli, *flags):
    """From the command line, and from Python."""
    scorecard = "--no-scorecard" not in flags
    return [cli("report", "-o", "-", *flags).out, CanonicalMapper.load().render_html(scorecard=scorecard)]


def test_each_model_is_named_by_its_detector_and_a_command_only_by_a_digest(cli):
    write_lines("gold.jsonl", [{"id": 1, "text": TEXT, "spans": [NAME]}])
    Path("finder.py").write_text("def find(text):\n    return [(0, 10, 'PERSON')]\n")
    Path("reply.py").write_text(
        "import json, sys\nfor line in sys.stdin:\n"
        "    print(json.dumps({'id': json.loads(line)['id'], 'predicted': []}), flush=True)\n"
    )
    command = f"command:{shlex.quote(sys.executable)} reply.py --key hunter2"
    assert (
        cli("run", "gold.jsonl", "--detector", "own=python:finder:find", f"remote={command}", "-o", "results").code == 0
    )
    write_lines("other.jsonl", [{"id": 1, "predicted": []}])
    cli("analyze results/own.jsonl results/remote.jsonl other.jsonl --gold gold.jsonl")
    for page in pages(cli) + pages(cli, "--no-scorecard"):
        detectors = section(page, "detectors")
        assert "own python:finder:find en" in detectors
        assert "remote command:" in detectors
        assert "other not recorded" in detectors
        assert "hunter2" not in page


@pytest.mark.parametrize("own_id", ["oda.brandt@example.org", "Brandt, Oda", "491701234567"])
def test_a_failed_document_is_not_named_by_an_id_that_may_be_personal(cli, own_id):
    ids = [own_id, "ticket-2", "ticket-3"]
    write_lines("gold.jsonl", [{"id": each, "text": TEXT, "spans": [NAME]} for each in ids])
    failed = [{"id": each, "error": f"no reply for {each}"} for each in ids[:2]]
    write_lines("m.jsonl", [*failed, {"id": ids[2], "predicted": [NAME]}])
    cli("analyze m.jsonl --gold gold.jsonl --skip-bad-records")
    for page in pages(cli):
        assert "ticket-2" in section(page, "answer")
        assert own_id not in page


def test_nor_by_the_name_of_its_file(cli):
    Path("gold").mkdir()
    for name in ("oda.brandt", "doc2"):
        Path("gold", f"{name}.json").write_text(json.dumps({"text": TEXT, "spans": [NAME]}))
    Path("m").mkdir()
    Path("m/oda.brandt.json").write_text('{"error": "timeout"}')
    Path("m/doc2.json").write_text(json.dumps({"predicted": [NAME]}))
    cli("analyze m --gold gold --skip-bad-records")
    for page in pages(cli):
        assert "1 failed" in section(page, "answer")
        assert "brandt" not in page


@pytest.mark.parametrize("flags", [[], ["--no-scorecard"]])
def test_on_a_gold_with_no_spans_no_model_wins(cli, flags):
    for name, found in (("quiet", []), ("loud", [NAME | {"score": 0.5}, CITY | {"score": 0.9}])):
        write_lines(f"{name}.jsonl", [{"text": TEXT, "spans": [], "predicted": found}])
    cli("analyze quiet.jsonl loud.jsonl")
    cli("resolve --auto")
    for page in pages(cli, *flags):
        answer = section(page, "answer")
        assert "no model can be called good" in answer
        assert '<span class="rank">' not in page
        assert '"><b>' not in page[page.index("<main") :].replace('class="caveat"><b>', "")
        assert [section(page, name) for name in ("thresholds", "sensitivity")] == [None, None]


@pytest.mark.parametrize("flags", [[], ["--no-scorecard"]])
@pytest.mark.parametrize("decision", ["CITY=O", "--suppress CITY"])
def test_gold_that_a_decision_excused_is_named_beside_the_answer(cli, decision, flags):
    write_lines("m.jsonl", [{"text": TEXT, "spans": [NAME, CITY], "predicted": [NAME]}])
    cli("analyze m.jsonl")
    assert cli(f"resolve {decision} --in-gold").code in (0, 1)
    cli("resolve --accept CITY --reason harmless")
    for page in pages(cli, *flags):
        assert "1.000" in section(page, "answer")
        assert "CITY" in section(page, "answer")


def test_a_mask_that_moved_is_a_change_though_the_counts_are_the_same(cli):
    gold = [span((0, 3), "PERSON"), span((4, 10), "PERSON")]
    write_lines("m.jsonl", [{"text": TEXT, "spans": gold, "predicted": gold[:1]}])
    cli("analyze m.jsonl")
    write_lines("m.jsonl", [{"text": TEXT, "spans": gold, "predicted": gold[1:]}])
    for page in pages(cli):
        assert "m.jsonl has changed since it was analysed" in section(page, "redaction")
        assert section(page, "scores") is None
