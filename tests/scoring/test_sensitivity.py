from pathlib import Path

import pytest
from support import write_pairs

# One model's LOCATION lands mostly on addresses, and the other's on countries.
STREETS = {("ADDRESS", "LOC"): 60, ("GPE", "LOC"): 10, ("GPE", "O"): 30}
COUNTRIES = {("ADDRESS", "O"): 60, ("GPE", "LOC"): 40}


@pytest.fixture
def broadened(cli):
    cli("analyze", write_pairs("streets.csv", STREETS), write_pairs("countries.csv", COUNTRIES))
    assert cli("resolve --broaden LOCATION").code == 0
    Path("streets.csv").unlink()
    return cli


def test_an_option_that_changes_the_leader_is_reported_from_the_counts_alone(broadened):
    before = Path("mapping.yaml").read_bytes()
    found = broadened("score --sensitivity --format json").json
    assert [model["model"] for model in found["models"]] == ["streets", "countries"]
    assert found["sensitivity"]
    for reordering in found["sensitivity"]:
        assert set(reordering) == {"decision", "alternative", "order", "changes_leader"}
        assert (reordering["order"], reordering["changes_leader"]) == (["countries", "streets"], True)
    assert any("GPE" in reordering["alternative"] for reordering in found["sensitivity"])
    assert Path("mapping.yaml").read_bytes() == before
    assert "Another leader (broaden LOCATION)" in broadened("score --sensitivity").out


def test_the_range_holds_what_taking_the_option_would_score(broadened):
    ranges = broadened("score --sensitivity --format json").json["f_ranges"]
    today = broadened("score --format json").json["models"][0]["f"]
    broadened("resolve --undo LOCATION")
    broadened("resolve LOC=GPE")
    taken = {model["model"]: model["f"] for model in broadened("score --format json").json["models"]}
    assert ranges["streets"] == [taken["streets"], today]


def test_with_no_decision_there_is_nothing_to_report(cli):
    cli("analyze", write_pairs("a.csv", {("NAME", "NAME"): 1}))
    assert cli("score --sensitivity --format json").json["sensitivity"] == []
    assert "sensitivity" not in cli("score --format json").json
