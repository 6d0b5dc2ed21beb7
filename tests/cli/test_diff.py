import shutil
from pathlib import Path

import pytest
from support import write_pairs

PAIRS = {("EMAIL", "EMAIL"): 6, ("PHONE", "EMAIL"): 2, ("PHONE", "PHONE"): 2, ("SSN", "O"): 5, ("O", "O"): 5}


@pytest.fixture
def diff(cli):
    """old.yaml has 8 hits in 10 predictions and 15 gold tokens: F 0.64."""
    cli("analyze", write_pairs("m.csv", PAIRS))
    shutil.copy("mapping.yaml", "old.yaml")
    return lambda form="json": cli(f"diff old.yaml mapping.yaml --format {form}")


def movement(result):
    score = result.json["scores"][0]
    return pytest.approx([score[key] for key in ("old", "new", "by_mapping", "by_counts", "hits_by_mapping")])


def test_a_decision_shows_with_all_that_it_moved(cli, diff):
    cli("resolve --broaden CONTACT")
    result = diff()
    (decision,) = result.json["decisions"]
    assert (result.code, decision["kind"], decision["subject"], decision["old"]) == (0, "broaden", "CONTACT", None)
    assert result.json["surface"]["new"] == {"depth": 3, "entities": ["CONTACT", "SSN"]}
    assert [it["new"]["surface"] for it in result.json["labels"]] == ["CONTACT"] * 4
    assert movement(result) == [0.64, 0.8, 0.16, 0, 2]
    assert "gains CONTACT; loses EMAIL_ADDRESS, PHONE_NUMBER" in diff("text").out
    assert "| m | 0.640 | 0.800 | +0.160 | 0 | +2 |" in diff("markdown").out.replace("\\", "")


def test_new_counts_are_told_from_the_mapping(cli, diff):
    cli("analyze", write_pairs("m.csv", PAIRS | {("SSN", "O"): 0, ("SSN", "SSN"): 5}))
    assert movement(diff()) == [0.64, 26 / 30, 0, 26 / 30 - 0.64, 0]
    cli("resolve --broaden CONTACT")
    assert movement(diff()) == [0.64, 1, 0.16, 0.2, 2]


def test_a_model_that_respells_its_labels_moves_nothing(cli, diff):
    cli(
        "analyze",
        write_pairs("m.csv", {(gold, it.replace("PHONE", "TELEPHONE")): n for (gold, it), n in PAIRS.items()}),
    )
    result = diff()
    assert movement(result) == [0.64, 0.64, 0, 0, 0]
    assert [(it["label"], it["new"] is None) for it in result.json["labels"]] == [("PHONE", True), ("TELEPHONE", False)]


def test_a_blocked_mapping_has_no_score_but_its_hits_show(cli, diff):
    cli("analyze", write_pairs("m.csv", PAIRS | {("SSN", "O"): 0, ("SSN", "XQZ"): 5}))
    shutil.copy("mapping.yaml", "old.yaml")
    cli("resolve XQZ=SSN")
    assert movement(diff()) == [None, 26 / 30, None, 0, 5]
    assert "blocked" in diff("text").out


def test_gold_that_was_relocked_is_not_put_down_to_the_mapping(cli, diff):
    cli("analyze", write_pairs("m.csv", {("EMAIL", "EMAIL"): 4}), "--relock")
    assert movement(diff()) == [0.64, 1, None, None, 0]


def test_spelling_and_comments_are_no_change(cli, diff):
    text = Path("mapping.yaml").read_text()
    Path("old.yaml").write_text(text.replace("\noverrides: {}", "\noverrides: {EMAIL: EMAIL_ADDRESS}"))
    Path("mapping.yaml").write_text(text.replace("\noverrides: {}", "\noverrides: {b-email: e-mail}  # sure"))
    assert diff("text").out == "No decision, mapping or score differs.\n\n"


def test_a_new_target_shows_beside_the_old(cli, diff):
    cli("resolve PHONE=FAX")
    shutil.copy("mapping.yaml", "old.yaml")
    cli("resolve PHONE=EMAIL")
    assert "PHONE both sides changed mapped to EMAIL_ADDRESS (was mapped to FAX)" in " ".join(diff("text").out.split())


def test_a_new_model_is_one_row(cli, diff):
    cli("analyze", write_pairs("other.csv", PAIRS))
    assert diff().json["labels"] == []
    assert "other absent 0.640" in " ".join(diff("text").out.split())


def test_a_file_of_decisions_alone_can_be_compared(cli, diff):
    Path("old.yaml").write_text("version: 1\noverrides: {JUNK: null}\n")
    assert (diff().json["surface"]["old"], diff().json["decisions"][0]["old"]) == (None, {"value": None})
    assert "JUNK both sides removed suppressed" in " ".join(diff("text").out.split())


@pytest.mark.parametrize("files", ["- eval/mapping.yaml", "eval/mapping.yaml -", "copy.yaml eval/mapping.yaml"])
def test_a_piped_or_copied_lockfile_finds_its_extensions_beside_the_other(cli, files):
    write_pairs("eval/m.csv", {("XQZ", "XQZ"): 3})
    Path("eval/own.yaml").write_text("aliases: {SSN: [XQZ]}\n")
    Path("eval/mapping.yaml").write_text("version: 1\nextend: [own.yaml]\n")
    assert cli("analyze eval/m.csv -m eval/mapping.yaml").code == 0
    shutil.copy("eval/mapping.yaml", "copy.yaml")
    assert movement(cli(f"diff {files} --format json", stdin=Path("copy.yaml").read_text())) == [1, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("files", "cause"), [("- -", "only one"), ("- old.yaml", "is empty"), ("no.yaml old.yaml", "no such lockfile")]
)
def test_a_wrong_call_names_its_cause(cli, diff, files, cause):
    result = cli(f"diff {files}")
    assert (result.code, cause in result.err) == (2, True)
