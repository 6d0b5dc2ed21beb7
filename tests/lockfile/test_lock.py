"""What the lock keeps still, and what it promises about its bytes."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import REPO, write_pairs

from presidio_map import CanonicalMapper

LOCKFILE = Path("mapping.yaml")
PAIRS = {("EMAIL", "EMAIL"): 3, ("SSN", "US_SSN"): 2, ("SSN", "O"): 1, ("O", "O"): 4}
TEAM = "aliases:\n  {}: [ZORP]\n"


def entity(result, label):
    return next(entry["entity"] for entry in result.json["labels"] if entry["label"] == label)


def test_it_holds_no_token_text_and_the_same_bytes_in_any_folder(cli, tmp_path):
    for folder in ("one", "two/deeper"):
        cli("analyze", tmp_path / write_pairs(f"{folder}/data/m.csv", PAIRS), "-m", f"{folder}/mapping.yaml")
    text = Path("one/mapping.yaml").read_text()
    assert text == Path("two/deeper/mapping.yaml").read_text()
    assert "source: data/m.csv" in text and "secret" not in text


def test_a_new_run_changes_only_digests_and_counts(cli):
    cli("analyze", write_pairs("m.csv", PAIRS))
    before = LOCKFILE.read_text().splitlines()
    cli("analyze", write_pairs("m.csv", PAIRS | {("SSN", "US_SSN"): 1, ("SSN", "O"): 2}))
    changed = [new.strip() for old, new in zip(before, LOCKFILE.read_text().splitlines(), strict=True) if old != new]
    assert changed.pop(0).startswith("digests:")
    assert changed == ['"O": {"O": 4, "SSN": 2}', '"US_SSN": {"SSN": 1}']


@pytest.mark.parametrize(
    ("name", "pairs", "why"),
    [
        ("m.csv", PAIRS | {("O", "O"): 9}, None),
        ("m.csv", {("EMAIL", "EMAIL"): 1}, None),
        ("m.csv", PAIRS | {("SSN", "SSN"): 1}, "the label SSN in m is new"),
        ("m.csv", PAIRS | {("E-MAIL", "O"): 1}, "the label E-MAIL in the gold of m is new"),
        ("other.csv", PAIRS, "--model"),
    ],
)
def test_locked_writes_nothing_and_fails_only_on_a_new_mapping(cli, name, pairs, why):
    cli("analyze", write_pairs("m.csv", PAIRS))
    before = LOCKFILE.read_bytes()
    result = cli("analyze", write_pairs(name, pairs), "--locked", "--format", "json")
    assert (result.code, LOCKFILE.read_bytes()) == (1 if why else 0, before)
    assert why in result.json["failed"] if why else result.json["failed"] is None


def test_locked_fails_with_no_lockfile_and_makes_none(cli):
    assert cli("analyze", write_pairs("m.csv", PAIRS), "--locked").code == 1
    assert not LOCKFILE.exists()


@pytest.mark.parametrize(
    ("old", "new", "surface"),
    [("broaden: []", "broaden: [CONTACT]", ["CONTACT", "SSN"]), ("      - SSN\n", "", ["EMAIL_ADDRESS", "SSN"])],
)
def test_after_a_hand_edit_the_surface_is_derived_afresh_and_locked_fails(cli, old, new, surface):
    cli("analyze", write_pairs("m.csv", PAIRS))
    LOCKFILE.write_text(LOCKFILE.read_text().replace(old, new))
    assert cli("issues --format json").json["surface"]["entities"] == surface
    assert [cli(f"analyze m.csv {flag}").code for flag in ("--locked", "", "--locked")] == [1, 0, 0]


def test_only_relock_takes_new_gold(cli):
    cli("analyze", write_pairs("old.csv", PAIRS))
    state = cli("analyze", write_pairs("m.csv", {("PERSON", "PER"): 9}), "--format", "json").json
    assert state["surface"] == {"depth": 3, "entities": ["EMAIL_ADDRESS", "SSN"]}
    relock = state["issues"][0]["options"][0]["command"]
    assert relock == "presidio-map analyze m.csv --model m --relock"
    state = cli(f"{relock} --format json").json
    assert state["surface"] == {"depth": 2, "entities": ["PERSON"]}
    assert {issue["model"] for issue in state["issues"] if issue["severity"] != "info"} == {"old"}


def test_another_depth_needs_relock(cli):
    cli("analyze", write_pairs("m.csv", PAIRS))
    assert "--relock" in cli("analyze m.csv --depth 2").err
    assert cli("analyze m.csv --depth 2 --relock --format json").json["surface"]["depth"] == 2


def test_a_newer_taxonomy_changes_nothing_until_upgrade(cli):
    cli("analyze", write_pairs("m.csv", {("ZORP", "O"): 1}))
    Path("team.yaml").write_text(TEAM.format("SSN"))
    LOCKFILE.write_text(LOCKFILE.read_text().replace("extend: []", "extend: [team.yaml]"))
    assert entity(cli("analyze m.csv --format json"), "ZORP") == "SSN"
    Path("team.yaml").write_text(TEAM.format("PIN"))
    result = cli("analyze m.csv --locked --format json")
    assert (result.code, entity(result, "ZORP"), "--upgrade" in result.err) == (0, "SSN", True)
    result = cli("analyze --upgrade --format json")
    assert entity(result, "ZORP") == "PIN" and "ZORP in the gold: from SSN to PIN" in result.err


def test_a_scheme_is_announced_kept_and_can_be_turned_off(cli):
    write_pairs("m.csv", {("PERSON", label): 1 for label in ("PER", "ORG", "LOC", "MISC")})
    assert "scheme conll" in cli("analyze m.csv").err
    assert "scheme: conll" in LOCKFILE.read_text()
    for flags in ("--scheme none", ""):
        assert cli(f"analyze m.csv {flags} --format json").json["issues"][0]["type"] == "UNRESOLVED"


def test_options_are_remembered_for_that_file_only(cli):
    for name in ("m.csv", "other.csv"):
        Path(name).write_text("alpha,beta\nSSN,US_SSN\n")
    assert cli("analyze m.csv --annotation-column alpha --prediction-column beta --model first").code == 0
    assert cli("export m.csv -o -").out.splitlines()[1] == "SSN,SSN,SSN,US_SSN"
    assert cli("analyze other.csv --model first").code == 2


def test_writers_at_once_lose_no_decision(cli):
    cli("analyze", write_pairs("m.csv", PAIRS))
    tool = [sys.executable, "-m", "presidio_map"]
    commands = [["analyze", write_pairs("n.csv", PAIRS)], *(["resolve", f"LABEL{number}=SSN"] for number in range(8))]
    writers = [subprocess.Popen([*tool, *command], stdout=subprocess.DEVNULL) for command in commands]
    assert [writer.wait() for writer in writers] == [0] * 9
    text = LOCKFILE.read_text()
    assert all(f"LABEL{number}: SSN" in text for number in range(8)) and "source: n.csv" in text
    assert sorted(path.name for path in Path().iterdir()) == ["m.csv", "mapping.yaml", "n.csv"]


def test_a_write_keeps_links_and_permissions(cli):
    cli("analyze", write_pairs("m.csv", PAIRS), "-m", "real.yaml")
    Path("real.yaml").chmod(0o640)
    LOCKFILE.symlink_to("real.yaml")
    cli("resolve --auto")
    assert LOCKFILE.is_symlink() and "gold_types_only: true" in Path("real.yaml").read_text()
    assert LOCKFILE.stat().st_mode & 0o777 == 0o640


def test_a_version_1_lockfile_opens_whole(cli):
    """version_1.yaml stays as it was first written: every later release must read all of it."""
    shutil.copy(REPO / "tests/lockfile/version_1.yaml", LOCKFILE)
    state = cli("issues --format json").json
    assert state["surface"] == {"depth": 3, "entities": ["DEMOGRAPHIC", "EMAIL_ADDRESS", "LOCATION"]}
    assert [(issue["type"], issue["model"]) for issue in state["issues"][:1]] == [("GOLD_MISMATCH", "later")]
    assert cli("resolve --broaden LOCATION").code == 1
    assert LOCKFILE.read_text() == (REPO / "tests/lockfile/version_1.yaml").read_text()


def test_repeating_an_override_adopts_a_later_files_gold_label(cli):
    cli("analyze", write_pairs("m.csv", PAIRS))
    cli("resolve ZORP=URL")
    assert cli("analyze", write_pairs("later.csv", {("ZORP", "O"): 1})).code == 1
    result = cli("resolve ZORP=URL --format json")
    assert (result.code, result.json["surface"]["entities"]) == (0, ["EMAIL_ADDRESS", "SSN", "URL"])


def test_a_scheme_with_no_file_is_refused_and_not_ignored(cli):
    cli("analyze", write_pairs("m.csv", PAIRS))
    assert [cli(f"analyze --upgrade {flag} conll").code for flag in ("--scheme", "--gold-scheme")] == [2, 2]


def test_suggestions_are_pinned_with_an_unresolved_label(cli):
    cli("analyze", write_pairs("m.csv", {("O", "acme_name"): 1}))
    assert "acme_name: {entity: null, tier: unresolved, nearest: [" in LOCKFILE.read_text()
    assert "presidio-map resolve acme_name=NAME" in cli("issues").out


def test_a_version_1_lockfile_becomes_version_2_with_a_newer_kind_of_decision(cli):
    shutil.copy(REPO / "tests/lockfile/version_1.yaml", LOCKFILE)
    cli("resolve SPARE=URL")
    assert LOCKFILE.read_text().startswith("version: 1\n")
    cli("resolve --freeze-gold")
    assert LOCKFILE.read_text().startswith("version: 2\n") and "freeze_gold: true" in LOCKFILE.read_text()


def test_saving_from_python_keeps_every_kind_of_decision_that_was_written_meanwhile(cli):
    cli("analyze", write_pairs("m.csv", PAIRS))
    mapper = CanonicalMapper.load(LOCKFILE)
    mapper.map({"MINE": "URL"})
    cli("resolve --freeze-gold --split FINANCIAL")
    cli("analyze", write_pairs("n.csv", PAIRS))
    mapper.save()
    lines = {line.strip() for line in LOCKFILE.read_text().splitlines()}
    assert {"MINE: URL", "freeze_gold: true", "split: [FINANCIAL]", "source: n.csv"} <= lines
