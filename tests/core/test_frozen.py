import json
from pathlib import Path

import pytest
from support import write_pairs

from presidio_map import CanonicalMapper, PresidioMapError

WHOLE = {("SSN", "SSN"): 5, ("SSN", "O"): 3, ("O", "O"): 4}
EASIER = {("SSN", "SSN"): 5, ("O", "O"): 7}


@pytest.fixture
def frozen(cli):
    cli("analyze", write_pairs("m.csv", WHOLE))
    assert cli("resolve --freeze-gold").code == 0


def test_other_predictions_pass(cli, frozen):
    write_pairs("m.csv", {("SSN", "SSN"): 8, ("O", "SSN"): 4})
    assert [cli(command).code for command in ("analyze m.csv --locked", "score m.csv")] == [0, 0]


@pytest.mark.parametrize(
    "command",
    [
        "analyze m.csv",
        "analyze m.csv --locked --fail-on never",
        "analyze m.csv --locked --relock",
        "score m.csv",
        "score m.csv --auto --level binary",
        "export m.csv -o out.csv",
    ],
)
def test_other_gold_blocks(cli, frozen, command):
    write_pairs("m.csv", EASIER)
    result = cli(command)
    assert result.code == 1
    assert "SSN from 8 to 5" in " ".join((result.out + result.err).split())


def test_it_cant_be_accepted_and_can_be_undone(cli, frozen):
    cli("analyze", write_pairs("m.csv", EASIER))
    assert cli("resolve --accept SSN --reason fine").code == 2
    assert cli("resolve --no-freeze-gold").code == 0


def test_a_relock_freezes_the_new_gold_and_says_so(cli, frozen):
    Path("old.yaml").write_bytes(Path("mapping.yaml").read_bytes())
    result = cli("analyze", write_pairs("m.csv", EASIER), "--relock")
    assert (result.code, "The frozen gold is replaced" in result.err) == (0, True)
    assert "SSN from 8 to 5" in " ".join(cli("diff old.yaml mapping.yaml").out.split())
    assert cli("analyze", write_pairs("m.csv", WHOLE), "--locked").code == 1


def test_deleting_a_nested_span_blocks(cli):
    def write(*gold):
        spans = [{"start": start, "end": end, "label": label} for start, end, label in gold]
        Path("m.jsonl").write_text(json.dumps({"text": "at Ada Works now", "gold": spans, "predicted": spans[:1]}))

    write((3, 12, "ORGANIZATION"), (3, 6, "PERSON"), (13, 16, "PERSON"))
    cli("analyze m.jsonl")
    cli("resolve --freeze-gold")
    write((3, 12, "ORGANIZATION"), (13, 16, "PERSON"))
    assert cli("analyze m.jsonl --locked --format json").json["failed"].count("PERSON from 2 to 1") == 1


def test_the_api_refuses_other_gold_under_locked(cli):
    mapper = CanonicalMapper().analyze(write_pairs("m.csv", WHOLE)).freeze_gold()
    with pytest.raises(PresidioMapError, match="frozen"):
        mapper.analyze(write_pairs("m.csv", EASIER), locked=True)
    assert [issue.blocks for issue in mapper.analyze("m.csv").get_issues()] == [True]
