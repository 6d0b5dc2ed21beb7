import json
import os
import subprocess
import sys
from pathlib import Path

import polars as pl
import pytest
from support import SHARED, needs_shared, read_rows, write_pairs

from presidio_map import CanonicalMapper

LOCKFILE = Path("mapping.yaml")
PAIRS = {("B-FIRST_NAME", "B-PER"): 2, ("I-FIRST_NAME", "I-PER"): 1, ("B-EMAIL", "O"): 2, ("O", "B-JUNK_LABEL"): 1}
HOSTILE = ["[/bold]", "<b>x</b>", "a'b; c", "=1+1", ":email:", "-x", "a=b", "$(touch hit)", "x\x1b[2J\u202ey", "a\nb"]


def mapped(path="out.csv"):
    return [(row["annotation"], row["prediction"]) for row in read_rows(path)]


def test_analyze_resolve_export(cli):
    assert cli("analyze", write_pairs("m.csv", PAIRS)).code == 1
    blocked = cli("export m.csv -o out.csv")
    assert (blocked.code, Path("out.csv").exists()) == (1, False)
    assert "presidio-map resolve --suppress JUNK_LABEL" in blocked.err
    assert cli("resolve --suppress JUNK_LABEL").code == 0
    before = LOCKFILE.read_bytes()
    assert cli("export m.csv -o out.csv").code == 0
    assert read_rows("out.csv")[0] == {
        **{"sentence_id": "0", "token": "secret0", "annotation": "NAME", "prediction": "NAME"},
        **{"original_annotation": "B-FIRST_NAME", "original_prediction": "B-PER"},
    }
    assert mapped() == [("NAME", "NAME")] * 3 + [("EMAIL_ADDRESS", "O")] * 2 + [("O", "O")]
    cli("export m.csv -o out.csv --keep-tags --level branch")
    assert mapped()[1:4] == [("B-PERSON", "B-PERSON"), ("I-PERSON", "I-PERSON"), ("B-CONTACT", "O")]
    assert LOCKFILE.read_bytes() == before


def test_json_has_the_promised_keys(cli):
    state = cli("analyze", write_pairs("m.csv", PAIRS), "--format", "json").json
    assert state == cli("issues --format json").json
    assert (state["schema_version"], state["blocking"], state["failed"]) == (1, 1, "1 error open")
    assert state["surface"] == {"depth": 3, "entities": ["EMAIL_ADDRESS", "NAME"]}
    assert [row["label"] for row in state["labels"]] == ["EMAIL", "FIRST_NAME", "JUNK_LABEL", "PER"]
    assert state["labels"][3] == {
        **{"label": "PER", "model": "m", "entity": "PERSON", "surface": "NAME", "tier": "exact", "tokens": 3}
    }
    assert {"type", "severity", "model", "labels", "tokens", "message", "options"} <= state["issues"][0].keys()
    assert state["issues"][0]["options"][0].keys() == {"description", "command"}


@pytest.mark.parametrize(("target", "row"), [("null", ("O", "O")), ("O", ("O", "SSN"))])
def test_gold_mapped_to_null_leaves_the_evaluation_and_to_outside_stays(cli, target, row):
    cli("analyze", write_pairs("m.csv", {("PIN", "SSN"): 1, ("SSN", "SSN"): 1}))
    cli(f"resolve PIN={target} --in-gold")
    assert "PIN" in cli("export m.csv -o out.csv").err
    assert mapped()[0] == row


@pytest.mark.parametrize(("level", "codes"), [("error", 0), ("warning", 1), ("info", 1), ("never", 0)])
def test_fail_on_sets_the_exit_code(cli, level, codes):
    assert cli("analyze", write_pairs("m.csv", {("SSN", "URL"): 1}), "--fail-on", level).code == codes
    assert cli("resolve", "--auto", "--fail-on", level).code == (level == "info")


def test_models_are_named_by_stem_then_folder_then_extension(cli):
    files = [write_pairs(path, {("SSN", "SSN"): 1}) for path in ("a/run.csv", "b/run.csv", "x.v1.csv", "y.csv")]
    pl.read_csv("y.csv").write_parquet("y.parquet")
    state = cli("analyze", *files, "y.parquet", "--format", "json").json
    assert [row["model"] for row in state["labels"]] == [None, "a/run", "b/run", "x.v1", "y.csv", "y.parquet"]
    again = cli("analyze b/run.csv --model x.v1")
    assert "x.v1.csv" in again.err and "b/run.csv" in again.err


def test_standard_input_and_output(cli):
    data = "annotation,prediction\nEMAIL,email\n"
    assert cli("analyze - --model piped", stdin=data).code == 0
    result = cli("export - --model piped -o - --to jsonl", stdin=data)
    assert json.loads(result.out)["prediction"] == "EMAIL_ADDRESS"


def test_an_unknown_file_is_mapped_in_memory(cli):
    cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 1}))
    before = LOCKFILE.read_bytes()
    result = cli("export", write_pairs("new.csv", {("SSN", "us_ssn"): 1}), "-o", "out.csv")
    assert (mapped(), LOCKFILE.read_bytes()) == ([("SSN", "SSN")], before)
    assert "in memory" in result.err


def test_undo_forget_and_a_label_that_no_file_has(cli):
    cli("analyze", write_pairs("m.csv", PAIRS), write_pairs("n.csv", PAIRS))
    before = LOCKFILE.read_bytes()
    assert "No file has the label TYPO" in cli("resolve TYPO=SSN --broaden PERSON").err
    cli("resolve --undo typo --undo PERSON")
    assert LOCKFILE.read_bytes() == before
    assert cli("resolve --suppress JUNK_LABEL --model m").code == 1
    assert [cli("issues --model m").code, cli("resolve --forget n").code] == [0, 0]


def test_suppressing_for_the_model_only_restores_the_gold(cli):
    cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 1}))
    options = cli("resolve --suppress SSN --format json").json["issues"][0]["options"]
    assert cli(next(option["command"] for option in options if "model only" in option["description"])).code == 0
    cli("export m.csv -o out.csv")
    assert mapped() == [("SSN", "O")]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("analyze absent.csv", "absent.csv"),
        ("analyze m.csv empty.csv", "empty.csv"),
        ("analyze columns.csv", "--prediction-column"),
        ("analyze cut.parquet", "cut.parquet"),
        ("analyze m.csv --scheme nope", "conll"),
        ("analyze m.csv columns.csv --model one", "--model"),
        ("analyze m.csv -m nowhere/mapping.yaml", "folder"),
        ("analyze m.csv -m m.csv", "not a lockfile"),
        ("analyze", "results file"),
        ("issues -m absent.yaml", "analyze"),
        ("issues --model nope", "The models are: m"),
        ("resolve PER=NAME SSN=NO_SUCH_THING", "NO_SUCH_THING"),
        ("resolve PER=NAME B-PER=SSN", "two targets"),
        ("resolve PER=NAME --model nope", "nope"),
        ("resolve PER=NAME --model m --in-gold", "--in-gold"),
        ("resolve PER", "LABEL=ENTITY"),
        ("resolve --accept URL", "--reason"),
        ("resolve --broaden CITY", "LOCATION"),
        ("resolve", "no terminal"),
        ("resolve --no-such-flag", "--no-such-flag"),
        ("export m.csv -o m.csv", "overwrite"),
        ("export m.csv -o link.csv", "overwrite"),
        ("export m.csv -o mapping.yaml --to csv", "overwrite"),
        ("export cut.parquet -o out.csv", "cut.parquet"),
        ("export m.csv -o nowhere/out.csv", "nowhere"),
        ("export m.csv", "-o"),
        ("export m.csv -o out.csv --to sql", "--table"),
    ],
)
def test_bad_input_exits_2_and_loses_nothing(cli, command, words):
    cli("analyze", write_pairs("m.csv", {("NAME", "PER"): 1}))
    pl.read_csv("m.csv").write_parquet("cut.parquet")
    os.truncate("cut.parquet", 100)
    Path("link.csv").symlink_to("m.csv")
    for name, text in {"empty.csv": "", "columns.csv": "token,annotation\nsecret,O\n", "out.csv": "earlier"}.items():
        Path(name).write_text(text)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = cli(command)
    assert (result.code, result.out) == (2, "")
    assert words in result.err and "secret" not in result.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize("label", HOSTILE)
def test_a_hostile_label_stays_text_in_the_terminal_and_the_pasted_command(cli, label):
    result = cli("analyze", write_pairs("m.csv", {("SSN", label): 1}), "-m", "my map.yaml")
    assert (label if label.isprintable() else ascii(label)[1:-1]) in result.out and "\x1b" not in result.out
    command = [line for line in result.out.splitlines() if "=SSN" in line][-1]
    script = f'presidio-map() {{ "$0" -m presidio_map "$@"; }}\n{command}'
    assert subprocess.run(["bash", "-c", script, sys.executable], capture_output=True).returncode == 0
    cli("export", "m.csv", "-o", "out.csv", "-m", "my map.yaml")
    assert (mapped(), read_rows("out.csv")[0]["original_prediction"]) == ([("SSN", "SSN")], label)
    assert not Path("hit").exists()


@needs_shared
def test_the_four_real_models(cli):
    files = sorted((SHARED / "results").glob("*.parquet"))
    result = cli("analyze", *files, "--format", "json")
    assert (result.code, result.json["surface"]["depth"]) == (1, 3)
    assert "UNRESOLVED" not in {issue["type"] for issue in result.json["issues"]}
    assert max(len(line) for line in cli("analyze", *files).out.splitlines() if "presidio-map " not in line) <= 80
    result = cli("resolve --auto --format json")
    assert (result.code, len(result.json["surface"]["entities"])) == (0, 12)
    assert cli("export", files[0], "-o", "mapped.parquet").code == 0
    assert pl.read_parquet("mapped.parquet")["token"].equals(pl.read_parquet(files[0])["token"])


def test_accepting_and_undoing_in_the_gold_touch_only_the_golds_issues(cli):
    pairs = {("PER", "PER"): 3, ("ORG", "ORG"): 3, ("LOC", "LOC"): 3, ("MISC", "O"): 1, ("O", "URL"): 1}
    cli("analyze", write_pairs("m.csv", pairs))
    assert cli("resolve --accept URL --reason fine --in-gold").code == 2
    cli("resolve --accept URL --reason fine")
    assert cli("resolve --accept MISC --reason fine --in-gold").code == 0
    assert cli("resolve --undo URL --in-gold").code == 0
    assert cli("resolve --undo MISC --in-gold").code == 1


@pytest.mark.parametrize(("label", "effect", "code"), [("ORG", "back in the evaluation", 0), ("ZORP", "no entity", 1)])
def test_suppressing_for_the_model_only_says_what_becomes_of_the_gold(cli, label, effect, code):
    cli("analyze", write_pairs("m.csv", {("PER", "PER"): 3, (label, label): 3}))
    option = cli(f"resolve --suppress {label} --format json").json["issues"][0]["options"][-2]
    assert effect in option["description"] and cli(option["command"]).code == code


def test_failing_on_a_note_says_why(cli):
    result = cli("analyze", write_pairs("m.csv", {("NAME", "PER"): 3}), "--fail-on", "info")
    assert (result.code, result.out.splitlines()[-1]) == (1, "Nothing blocks, but --fail-on info fails: 1 note open.")


def test_one_rule_decides_what_blocks_a_model_whose_only_label_is_pii(cli):
    counts = {("PERSON", "PII"): 1, ("TITLE", "PII"): 3}
    cli("analyze", write_pairs("m.csv", counts))
    assert [cli(command).code for command in ("issues", "issues --model m", "score")] == [0, 0, 0]
    cli("analyze", write_pairs("n.csv", {("PERSON", "PERSON"): 1, ("TITLE", "O"): 3}))
    commands = ("issues --model m", "score --model m", "issues --model n", "score --model n", "issues", "score")
    assert [cli(command).code for command in commands] == [0, 0, 1, 1, 1, 1]
    mapper = CanonicalMapper.load()
    assert [any(issue.blocks for issue in mapper.get_issues(name)) for name in "mn"] == [False, True]


def test_the_json_and_the_api_list_the_same_decisions(cli):
    state = cli("analyze", write_pairs("m.csv", PAIRS), "--format", "json").json
    (decision,) = state["decisions"]
    assert [state["issues"][place]["labels"] for place in decision["issues"]] == [["JUNK_LABEL"]]
    assert decision["options"][-1]["effects"] == {"m": {"hits": 0, "false_alarms": 0, "misses": 0}}
    (question,) = CanonicalMapper.load().get_decisions()
    assert question.text == decision["question"]
    assert [answer.command for answer in question.options] == [option["command"] for option in decision["options"]]


@pytest.mark.parametrize("command", ["analyze m.csv", "issues", "resolve --gold-types-only"])
def test_labels_and_routine_notes_wait_for_verbose_and_guesses_dont(cli, command):
    cli("analyze", write_pairs("m.csv", {("FIRST_NAME", "PER"): 1, ("EMAIL", "EMAIL_ADRESS"): 1}))
    brief, verbose = cli(command).out, cli(f"{command} --verbose").out
    assert "EMAIL_ADRESS as EMAIL_ADDRESS" in brief
    assert [words in brief for words in ("FIRST_NAME", "COLLISION_TRIVIAL")] == [False, False]
    assert [words in verbose for words in ("FIRST_NAME", "COLLISION_TRIVIAL")] == [True, True]


@pytest.mark.parametrize(
    "command",
    [
        "analyze m.csv",
        "issues",
        "resolve --gold-types-only",
        "score",
        "errors m.csv",
        "export m.csv -o out.csv",
        "export --table",
        "report -o report.html",
        "diff mapping.yaml mapping.yaml",
        "lookup SSN -m mapping.yaml",
    ],
)
def test_every_command_mentions_a_typo_in_the_lockfile(cli, command):
    cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 1}))
    LOCKFILE.write_text(LOCKFILE.read_text().replace("\noverrides: {}", "\noverrides: {CARDNAL: SSN}"))
    assert "No file has the label CARDNAL" in cli(command).err


def test_new_decisions_reach_the_lockfile_and_leave_it_again(cli):
    counts = {("CREDIT_CARD", "private_url"): 1, ("IP_ADDRESS", "private_url"): 2, ("URL", "private_url"): 3}
    cli("analyze", write_pairs("m.csv", counts), "--scheme", "openai")
    before = LOCKFILE.read_bytes()
    cli("resolve --split FINANCIAL --freeze-gold --auto")
    cli("resolve --credit private_url --model m")
    text = LOCKFILE.read_text()
    assert "split: [FINANCIAL]" in text and "{label: private_url, model: m}" in text and 'gold_types_only: "The' in text
    assert CanonicalMapper.load().get_mapped_results_dataframe()["prediction"].to_list().count("IP_ADDRESS") == 2
    cli("resolve --undo FINANCIAL --undo private_url --no-freeze-gold --no-gold-types-only")
    assert LOCKFILE.read_bytes() == before


@needs_shared
def test_the_four_real_models_take_four_decisions_and_one_screen(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    result = cli("analyze", *sorted((SHARED / "results").glob("*.parquet")))
    assert sum(len(line) // 101 + 1 for line in (result.out + result.err).splitlines()) <= 60
    assert "synth.bert-ner +890, synth.presidio +472" in result.out
    decisions = [decision for decision in cli("issues --format json").json["decisions"] if decision["blocks"]]
    assert [cli(decision["options"][0]["command"]).code for decision in decisions] == [1, 1, 1, 0]


def test_past_ten_decisions_the_rest_are_only_named(cli):
    out = cli("analyze", write_pairs("m.csv", {("SSN", f"ZQX{letter}Z"): 1 for letter in "abcdefghijkl"})).out
    assert (out.count("--suppress"), "2 more decisions, about: ZQXkZ, ZQXlZ." in out) == (10, True)
    assert "--suppress ZQXlZ" in cli("issues --verbose").out
