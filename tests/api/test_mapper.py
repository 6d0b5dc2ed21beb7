import dataclasses
import json
import logging
import subprocess
import sys
from pathlib import Path

import pandas as pd
import polars as pl
import pytest
from support import write_pairs

import presidio_map
from presidio_map import CanonicalMapper, IncompleteMapping, InputError, PresidioMapError

COLUMNS = {
    "token": ["Ada", "Acme", "x", "a.example", "NA"],
    "annotation": ["B-FIRST_NAME", "B-COMPANY", "O", "O", "O"],
    "prediction": ["B-PER", "B-ORG", "B-JUNK_LABEL", "B-URL", None],
}


@pytest.fixture
def mapper(cli):
    return CanonicalMapper().analyze(pl.DataFrame(COLUMNS))


@pytest.mark.parametrize("kind", [pl.DataFrame, pd.DataFrame])
def test_the_workflow_returns_the_kind_of_frame_that_came_in(kind):
    mapper = CanonicalMapper()
    mapper.map({"JUNK_LABEL": None})
    mapper.analyze(kind(COLUMNS))
    issue = mapper.get_issues()[0]
    assert (issue.severity.value, issue.type.value, issue.labels) == ("warning", "PREDICTION_ONLY", ["URL"])
    assert issue.resolution_options[0].command == "presidio-map resolve --suppress URL --model model-1"
    with pytest.raises(IncompleteMapping, match="URL"):
        mapper.get_mapped_results_dataframe()
    mapper.accept(issue.labels, reason="stray URLs are false alarms")
    frame = mapper.get_mapped_results_dataframe()
    assert type(frame) is kind
    assert list(frame["prediction"]) == ["NAME", "COMPANY", "O", "URL", "O"]
    assert list(mapper.get_mapped_results_dataframe(level="binary", keep_tags=True)["annotation"])[:3] == [
        *("B-PII", "B-PII", "O")
    ]


def test_get_mapping(mapper):
    assert [mapper.get_mapping(entity=label) for label in ("ORG", "b-per", "SURNAME", "JUNK_LABEL", "O")] == [
        *("COMPANY", "NAME", "NAME", None, None)
    ]
    with pytest.raises(IncompleteMapping):
        mapper.get_mapping()
    assert mapper.map({"JUNK_LABEL": "name"}).auto().get_mapping() == {
        **{
            "COMPANY": "COMPANY",
            "FIRST_NAME": "NAME",
            "JUNK_LABEL": "NAME",
            "ORG": "COMPANY",
            "PER": "NAME",
            "URL": None,
        }
    }


def test_unnamed_models_are_numbered_and_issues_are_the_last_ones(mapper):
    mapper.analyze(pl.DataFrame(COLUMNS).with_columns(prediction=pl.col("annotation")))
    assert mapper.get_issues() == [issue for issue in mapper.get_issues("model-2") if not issue.blocks]
    assert mapper.forget("model-2").get_issues()[0].model == "model-1"


def test_a_call_with_one_bad_decision_applies_none(mapper):
    with pytest.raises(InputError, match="NOPE_NOPE"):
        mapper.map({"JUNK_LABEL": "SSN", "URL": "NOPE_NOPE"})
    assert mapper.get_issues()[0].labels == ["JUNK_LABEL"]


def test_every_decision_and_setting_is_there(mapper, caplog):
    with caplog.at_level(logging.WARNING):
        mapper.map({"COMPANY": "SCHOOL", "TYPO": None}, in_gold=True).broaden("PERSON").gold_types_only()
    assert "TYPO" in caplog.text
    assert [mapper.get_mapping(label) for label in ("ORG", "PER", "URL")] == ["SCHOOL", "PERSON", None]
    assert mapper.undo("PERSON").get_mapping("PER") == "NAME"
    frame = pl.DataFrame(COLUMNS).rename({"annotation": "alpha"})
    with pytest.raises(PresidioMapError, match="would change"):
        mapper.analyze(frame, "new", locked=True, annotation_column="alpha")
    assert mapper.analyze(frame, relock=True, depth=2, annotation_column="alpha").get_mapping("ORG") == "ORGANIZATION"
    with pytest.raises(TypeError, match="colour"):
        mapper.analyze(frame, colour="red")


def test_the_api_and_the_command_line_write_the_same_lockfile(cli):
    write_pairs("m.csv", {("SSN", "JUNK_LABEL"): 1})
    CanonicalMapper().analyze("m.csv").map({"JUNK_LABEL": "SSN"}).save("api.yaml")
    cli("analyze m.csv")
    cli("resolve JUNK_LABEL=SSN")
    assert Path("api.yaml").read_text() == Path("mapping.yaml").read_text()
    assert CanonicalMapper.load("api.yaml").get_mapped_results_dataframe()["prediction"].to_list() == ["SSN"]


def test_saving_elsewhere_keeps_comments_and_paths(cli):
    Path("mapping.yaml").write_text("version: 1  # ours\n")
    cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 1}))
    Path("sub").mkdir()
    CanonicalMapper.load().save("sub/copy.yaml")
    assert Path("sub/copy.yaml").read_text() == Path("mapping.yaml").read_text().replace("m.csv", "../m.csv")


def test_saving_keeps_what_others_wrote_meanwhile(cli):
    cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 1}))
    cli("resolve OLD=SSN")
    mapper = CanonicalMapper.load().map({"OURS": "PIN"}).undo("OLD").analyze(pl.DataFrame(COLUMNS), "ours")
    cli("resolve THEIRS=URL")
    cli("analyze m.csv --model theirs")
    mapper.save()
    text = Path("mapping.yaml").read_text()
    assert [word in text for word in ("OURS: PIN", "THEIRS: URL", "ours:", "theirs:", "OLD")] == [True] * 4 + [False]


def test_saving_never_overwrites_another_kind_of_file(mapper):
    Path("notes.yaml").write_text("title: precious\n")
    with pytest.raises(InputError):
        mapper.save("notes.yaml")
    assert Path("notes.yaml").read_text() == "title: precious\n"


def test_few_names_are_public_and_they_load_no_command_line():
    assert presidio_map.__all__ == sorted(presidio_map.__all__)
    assert all(getattr(presidio_map, name).__name__ == name for name in presidio_map.__all__)
    code = "import sys; from presidio_map import CanonicalMapper; sys.exit('typer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_locked_fails_after_a_hand_edit_until_the_lockfile_is_rewritten(cli):
    cli("analyze", write_pairs("m.csv", {("NAME", "NAME"): 3}))
    path = Path("mapping.yaml")
    path.write_text(path.read_text().replace("\noverrides: {}", "\noverrides: {NAME: TITLE}"))
    mapper = CanonicalMapper.load()
    with pytest.raises(PresidioMapError, match="gains TITLE"):
        mapper.analyze("m.csv", locked=True)
    mapper.save()
    assert mapper.analyze("m.csv", locked=True).get_mapping("NAME") == "TITLE"


def test_an_options_command_names_the_mappers_own_lockfile(cli):
    mapper = CanonicalMapper().analyze(write_pairs("sub/m.csv", {("NAME", "NAME"): 3, ("O", "URL"): 1}))
    mapper.save("sub/own.yaml")
    command = mapper.get_issues()[0].resolution_options[0].command
    assert (command, cli(command).code) == ("presidio-map resolve -m sub/own.yaml --suppress URL --model m", 0)


def test_saving_never_undoes_what_another_writer_locked(cli):
    cli("analyze", write_pairs("m.csv", {("NAME", "NAME"): 3}))
    mapper = CanonicalMapper.load().analyze("m.csv", "second")
    cli("analyze m.csv --relock --depth 2")
    mapper.save()
    assert CanonicalMapper.load().get_mapping("NAME", model="second") == "PERSON"

    mapper.analyze("m.csv", "third")
    cli("analyze", write_pairs("other.csv", {("SSN", "SSN"): 3}), "--relock")
    theirs = Path("mapping.yaml").read_text()
    with pytest.raises(InputError, match="locks other gold"):
        mapper.save()
    assert Path("mapping.yaml").read_text() == theirs


def test_replacing_a_lockfile_names_the_decisions_that_go(mapper, caplog):
    Path("mapping.yaml").write_text("version: 1\noverrides: {BY_HAND: SSN, URL: null}\n")
    mapper.map({"URL": None}).save()
    assert "about `BY_HAND`, and" in caplog.text


def test_an_issue_is_a_dataclass_all_the_way_down(mapper):
    issues = [dataclasses.asdict(issue) for issue in mapper.get_issues()]

    saved = json.loads(json.dumps(issues))

    actions = [option["action"] for issue in saved for option in issue["resolution_options"] if option["action"]]
    assert [["JUNK_LABEL", None]] in [action["targets"] for action in actions]
