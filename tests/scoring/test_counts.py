"""Token scores of character spans: from the file, from the lockfile alone, and after a hand edit."""

import json
import re
from pathlib import Path

import pytest
from support import read_rows, without_digests, write_pairs

LOCKFILE = Path("mapping.yaml")


def write_spans(text, gold, predicted, path="m.jsonl"):
    """One document. A span is its quote, its label and perhaps a score."""

    def span(quote, label, score=None):
        start = text.index(quote)
        return {"start": start, "end": start + len(quote), "label": label, **({"score": score} if score else {})}

    record = {"text": text, "gold": [span(*one) for one in gold], "predicted": [span(*one) for one in predicted]}
    Path(path).write_text(json.dumps(record) + "\n")
    return path


def scores(cli, arguments=""):
    result = cli(f"score {arguments} --format json")
    assert result.code == 0, result.err
    return result.json["models"][0]


def counts(cli, arguments=""):
    model = scores(cli, arguments)
    return model["tp"], model["fp"], model["fn"]


def edit(old, new):
    assert old in LOCKFILE.read_text()
    LOCKFILE.write_text(LOCKFILE.read_text().replace(old, new, 1))


def as_released():
    """Turn the lockfile into what version 1 held for the same files."""
    text = re.sub(r"(?m)^( +)(rivals|nested): .*\n(\1 .*\n)*", "", without_digests(LOCKFILE.read_text(), 1))
    locked = text[text.index("locked:") :]
    LOCKFILE.write_text(f"version: 1\ngold_types_only: true\n{locked}")


@pytest.fixture
def phone(cli):
    """A date that outscores a phone number, a name that is half covered, and an email address inside a longer name."""
    text = "Ask Novakova on 555 0199 or Desk a@b.org"
    gold = [("Novakova", "PERSON"), ("555 0199", "PHONE"), ("Desk a@b.org", "PERSON"), ("a@b.org", "EMAIL")]
    predicted = [("Nova", "PERSON", 0.9), ("555 0199", "DATE_TIME", 0.8), ("555 0199", "PHONE_NUMBER", 0.4)]
    cli("analyze", write_spans(text, gold, predicted))
    cli("resolve --gold-types-only")


def test_part_of_a_word_is_a_miss_and_no_false_alarm(cli):
    write_spans(
        "Dr Okonkwo paid 4111222233",
        [("Okonkwo", "PERSON"), ("4111222233", "CREDIT_CARD")],
        [("O", "PERSON"), ("4", "CREDIT_CARD")],
    )
    model = scores(cli, "m.jsonl --auto")
    assert (model["tp"], model["fp"], model["fn"], model["detection_recall"]) == (0, 0, 2, 0)


def test_any_touch_outside_the_gold_is_one_false_alarm(cli):
    write_spans("Eva typed qq11zz22", [("Eva", "PERSON")], [("Eva", "PERSON"), ("qq", "PERSON"), ("zz", "PERSON")])
    assert counts(cli, "m.jsonl --auto") == (1, 1, 0)


def test_labels_of_one_entity_cover_a_word_together_until_an_edit_parts_them(cli):
    cli(
        "analyze",
        write_spans("by Annamaria", [("Annamaria", "PERSON")], [("Anna", "FIRST_NAME"), ("maria", "LAST_NAME")]),
    )
    Path("m.jsonl").unlink()
    assert counts(cli) == (1, 0, 0)
    edit("overrides: {}", "overrides: {LAST_NAME: null}")
    model = scores(cli)
    assert (model["tp"], model["fp"], model["fn"], model["detection_recall"]) == (0, 0, 1, 1)


def test_a_dropped_label_loses_its_tokens_from_the_lockfile_alone(cli, phone):
    assert counts(cli, "m.jsonl") == (2, 0, 7)
    Path("m.jsonl").unlink()
    assert counts(cli) == (2, 0, 7)
    edit("accepted: []", "accepted: [{label: DATE_TIME, reason: dates count against it}]")
    assert counts(cli) == (0, 2, 9)


def test_a_threshold_is_applied_before_spans_compete(cli, phone):
    model = scores(cli, "--min-score 0.5")
    assert (model["tp"], model["ignored"], model["detection_recall"]) == (0, 2, pytest.approx(2 / 9))


def test_an_export_has_the_labels_that_are_scored(cli, phone):
    assert cli("export m.jsonl -o out.csv").code == 0
    predictions = {row["token"]: row["prediction"] for row in read_rows("out.csv") if row["prediction"] != "O"}
    assert predictions == {"555": "PHONE_NUMBER", "0199": "PHONE_NUMBER"}


def test_gold_inside_ordinary_text_is_still_gold(cli):
    LOCKFILE.write_text("version: 2\ngold_overrides: {CLAUSE: O}\n")
    gold = [("Eva Ruiz owes", "CLAUSE"), ("Eva Ruiz", "PERSON"), ("Tom", "PERSON")]
    cli("analyze", write_spans("Eva Ruiz owes Tom", gold, [("Tom", "PERSON"), ("ow", "PERSON")]))
    assert counts(cli) == (1, 1, 2)


def test_a_flood_of_a_dropped_label_lowers_detection_precision(cli):
    write_pairs("m.csv", {("PERSON", "PERSON"): 1, ("PERSON", "CARDINAL"): 1, ("O", "CARDINAL"): 2, ("O", "O"): 5})
    cli("analyze m.csv --scheme ontonotes")
    model = scores(cli)
    assert (model["precision"], model["detection_recall"], model["detection_precision"]) == (1, 1, 0.5)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"tokens": 2}', '"tokens": 3}'),
        ('"tokens": 2}', '"tokens": -2}'),
        ('"DATE_TIME", "PHONE_NUMBER"]', '"DATE_TIME", "FAX"]'),
        ('"parts": [[]]', '"parts": [["PHONE_NUMBER"]]'),
        ('"parts": [[]]', '"parts": [[1]]'),
        ('{"gold": ["PHONE"], ', "{"),
        ('"EMAIL": 5', '"FAX": 5'),
    ],
)
def test_damaged_rivals_are_refused(cli, phone, old, new):
    edit(old, new)
    result = cli("score")
    assert result.code == 2 and "analyze again" in result.err


def test_a_comment_beside_the_rivals_stays_out_of_them(cli, phone):
    edit("rivals: |", "rivals: |  # looked at")
    cli("analyze m.jsonl")
    assert "      # looked at\n      rivals: |\n" in LOCKFILE.read_text()


def test_version_1_counts_keep_their_scores_until_the_file_is_analysed_again(cli, phone):
    as_released()
    assert counts(cli) == (1, 0, 8)
    cli("resolve SPARE=URL")
    assert LOCKFILE.read_text().startswith("version: 1") and counts(cli) == (1, 0, 8)
    cli("analyze m.jsonl")
    assert LOCKFILE.read_text().startswith("version: 3") and counts(cli) == (2, 0, 7)


@pytest.mark.parametrize(
    "command",
    [
        "analyze m.jsonl --locked",
        "score m.jsonl --baseline m --max-drop PERSON.recall=0",
        "score m.jsonl --baseline m --max-drop f=0 --match exact",
        "score m.jsonl --baseline m --max-drop PERSON.recall=0 --by document",
    ],
)
def test_version_1_counts_dont_make_an_unchanged_file_look_changed(cli, phone, command):
    as_released()
    result = cli(command)
    assert result.code == 0, result.out + result.err
    assert not re.search("differ|has changed|GOLD_MISMATCH", result.out + result.err)


def test_version_1_counts_still_show_a_changed_file(cli, phone):
    as_released()
    Path("m.jsonl").write_text(Path("m.jsonl").read_text().replace('"DATE_TIME"', '"PHONE_NUMBER"'))
    result = cli("score m.jsonl --baseline m --max-drop f=0 --match exact")
    assert result.code == 2 and "has changed" in result.err


def test_a_model_that_is_counted_again_has_the_same_gold_as_an_old_one(cli, phone):
    cli("analyze m.jsonl --model old")
    as_released()
    Path("before.yaml").write_text(LOCKFILE.read_text())
    issues = cli("analyze m.jsonl --model m --format json").json["issues"]
    assert "GOLD_MISMATCH" not in {issue["type"] for issue in issues}
    ranking = cli("score --format json")
    assert (len(ranking.json["models"]), ranking.json["warnings"]) == (2, [])
    movements = cli("diff before.yaml mapping.yaml --format json").json["scores"]
    assert [(moved["counts_differ"], moved["by_mapping"]) for moved in movements] == [(False, 0), (False, 0)]


def test_an_older_lockfile_gains_its_digests_at_the_next_analyze(cli):
    cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 1}))
    as_released()
    assert (cli("analyze m.csv --locked").code, "digests" in LOCKFILE.read_text()) == (0, False)
    assert (cli("analyze m.csv").code, "digests" in LOCKFILE.read_text()) == (0, True)


def test_a_credited_label_is_a_hit_on_each_entity_that_its_scheme_means(cli):
    pairs = {("URL", "private_url"): 2, ("IP_ADDRESS", "private_url"): 3, ("EMAIL", "private_url"): 1}
    cli("analyze", write_pairs("m.csv", pairs), "--scheme", "openai")
    assert counts(cli) == (2, 4, 4)
    cli("resolve --credit private_url")
    assert counts(cli) == (5, 1, 1)
