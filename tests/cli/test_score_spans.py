"""The options of `score` that read span files: redaction, labels as written, thresholds and speed."""

import csv
import json
import re
from pathlib import Path

import pytest
from support import SHARED, needs_shared

TEXT = "Mr Quillon of Vessary has 4417 and 9082, as many people do these days."
GOLD = [("Mr Quillon", "PERSON", "DIRECT"), ("Vessary", "CITY", "QUASI"), ("4417", "US_SSN", "DIRECT")]
OLD = [("Quillon", "ZZQ", 0.9), ("4417", "ZZQ", 0.4)]
NEW = [("Quillon", "PERSON", 0.9), ("Vessary", "CITY", 0.6), ("9082", "US_SSN", 0.3)]
FORMATS = ["text", "json", "csv", "markdown", "github", "junit"]


def span(quote, label, **fields):
    start = TEXT.index(quote)
    return {"start": start, "end": start + len(quote), "label": label, **fields}


def write(name, predictions, gold=GOLD, seconds=(None,)):
    """One document for each of `seconds`."""
    lines = []
    for number, time in enumerate(seconds):
        record = {
            "id": f"case-{number}",
            "text": TEXT,
            "gold": [span(quote, label, kind=kind) for quote, label, kind in gold],
            "predicted": [span(quote, label, score=score) for quote, label, score in predictions],
        }
        lines.append(json.dumps(record if time is None else record | {"seconds": time}))
    Path(f"{name}.jsonl").write_text("\n".join(lines))


@pytest.fixture
def score(cli):
    write("old", OLD)
    write("new", NEW)
    return lambda arguments: cli(f"score {arguments}")


def test_redaction_needs_no_lockfile_and_no_issue_blocks_it(score):
    result = score("old.jsonl new.jsonl --redaction --format json")
    assert result.code == 0 and not Path("mapping.yaml").exists()
    new, old = result.json["models"]
    assert (old["model"], old["f"], old["entities"]) == ("old", None, {})
    card = old["redaction"]
    assert (card["char_recall"], card["char_precision"]) == (11 / 21, 1)
    assert (card["hidden"], card["missed"], card["labels"]["CITY"]["hidden_share"]) == (2, 1, 0)
    assert new["redaction"]["char_f2"] == pytest.approx(5 * 14 / (4 * 21 + 18))
    whole = result.json["whole_text"]
    assert (whole["char_recall"], whole["char_precision"], whole["hidden"]) == (1, 21 / len(TEXT), 3)


def test_a_settled_mapping_gives_its_figures_beside_the_scorecard(score):
    (beside,) = score("new.jsonl --redaction --format json").json["models"]
    (alone,) = score("new.jsonl --auto --format json").json["models"]
    assert beside.pop("redaction") and beside == alone


def test_a_gate_on_a_typed_figure_still_waits_for_the_issues(cli, score):
    cli("analyze old.jsonl")
    assert score("--redaction").code == 0
    result = score("--redaction --fail-under recall=0 --format json")
    assert (result.code, result.json["models"]) == (1, [])


@pytest.mark.parametrize(("forgive", "hidden"), [("", 2), ("--forgive none", 1), ("--forgive dr,mr", 2)])
def test_forgiven_words(score, forgive, hidden):
    assert score(f"old.jsonl --redaction {forgive} --format json").json["models"][0]["redaction"]["hidden"] == hidden


def test_it_says_when_masking_everything_is_as_good(score):
    write("poor", OLD[1:])
    assert "which poor doesn't beat" in score("poor.jsonl --redaction --format json").json["warnings"][0]
    assert "Warning: Masking the whole text" in score("poor.jsonl --redaction").out
    write("good", OLD + NEW)
    assert score("good.jsonl poor.jsonl --redaction --format json").json["warnings"] == []


@pytest.mark.parametrize(
    ("gate", "failed"),
    [
        ("--fail-under hidden_share=0.6", None),
        ("--fail-under us_ssn.hidden_share=1", "new: US_SSN.hidden_share is 0.000, below the floor of 1"),
        ("--fail-under label:CITY.protected=1", "old: label:CITY.protected is 0, below the floor of 1"),
        (
            "--fail-under kind:DIRECT.protected_share=0.8",
            "new: kind:DIRECT.protected_share is 0.500, below the floor of 0.8",
        ),
        ("--fail-over kind:QUASI.missed=0", "old: kind:QUASI.missed is 1, above the ceiling of 0"),
        ("--baseline old --max-drop hidden=0 --max-drop leaking_documents=0", None),
        (
            "--baseline old --max-drop kind:DIRECT.missed=0",
            "new: kind:DIRECT.missed is 1 against 0 for the baseline old, a rise of 1, past the limit of 0",
        ),
    ],
)
def test_gates_by_label_and_slice(score, gate, failed):
    result = score(f"old.jsonl new.jsonl --redaction {gate} --format json")
    assert (result.code, result.json["failed"]) == (int(bool(failed)), failed)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--auto --fail-under hidden_share=0.5", "Add --redaction"),
        ("--auto --rank-by char_f2", "Add --redaction"),
        ("--auto --forgive mr", "Add --redaction"),
        ("--redaction --rank-by values", "Use one of"),
        ("--redaction --fail-under missed=1", "less is better"),
        ("--redaction --fail-under PERSON.char_f2=0.5", "not a figure of"),
        ("--redaction --fail-under SSN.hidden=1", "`US_SSN`"),
        ("--redaction --fail-under kind:DIREKT.hidden=1", "`DIRECT`"),
        ("--redaction --fail-under sort:DIRECT.hidden=1", "`sort`"),
        ("--no-new-leaks", "--baseline"),
        ("--redaction --sensitivity", "Leave out --redaction"),
        ("--unmapped --auto", "one of the two"),
        ("--unmapped --level branch", "no branches"),
        ("--auto --min-score CITY=high", "LABEL=N"),
        ("--auto --min-score =0.5", "LABEL=N"),
        ("--auto --min-score CITY=nan", "Use a number"),
        ("--auto --min-iou 0.5", "--match paired"),
        ("--auto --flatten", "--match exact"),
        ("--auto --fail-over median_seconds=1", "gives no time"),
    ],
)
def test_a_wrong_call_gets_its_reason(score, arguments, reason):
    result = score(f"new.jsonl {arguments}")
    assert (result.code, result.out) == (2, "") and reason in result.err


@pytest.mark.parametrize("form", FORMATS)
def test_a_new_leak_fails_though_the_totals_hold_and_shows_no_text(score, form):
    result = score(f"old.jsonl new.jsonl --baseline old --no-new-leaks --by kind --intervals --format {form}")
    shown = result.out + result.err
    assert result.code == 1 and "new: exposes 1 span that the baseline old hid" in shown
    assert not re.search(r"Quillon|Vessary|\b4417", shown)
    assert form == "csv" or "case-0" in result.out
    if form == "json":
        (leak,) = result.json["new_leaks"]["new"]
        assert leak.items() >= span("4417", "US_SSN").items()


def test_a_model_that_hides_more_has_no_new_leak(cli, score):
    cli("analyze old.jsonl")
    write("more", OLD + NEW)
    assert score("more.jsonl --baseline old --no-new-leaks").code == 0


def test_redaction_is_not_ranked_on_other_gold(score):
    write("easier", NEW, GOLD[:2])
    result = score("new.jsonl easier.jsonl --redaction --format json")
    assert result.code == 1 and "spans 2 against 3" in result.json["failed"]


@pytest.mark.parametrize("option", ["--redaction", "--unmapped"])
def test_scores_that_nothing_blocks_say_that_frozen_gold_has_changed(cli, score, option):
    cli("analyze new.jsonl")
    cli("resolve --freeze-gold")
    write("new", NEW, GOLD[:2])
    assert "The gold is frozen" in score(f"new.jsonl {option} --format json").json["warnings"][0]
    assert score("new.jsonl").code == 1


@pytest.mark.parametrize(
    "gate",
    [
        "--redaction --fail-under hidden_share=1",
        "--redaction --fail-over missed=0",
        "--unmapped --fail-under recall=0.5",
    ],
)
def test_no_gate_passes_on_frozen_gold_that_has_changed(cli, score, gate):
    cli("analyze new.jsonl")
    write("new", NEW, GOLD[:2])
    assert score(f"new.jsonl {gate}").code == 0
    cli("resolve --freeze-gold")
    result = score(f"new.jsonl {gate} --format json")
    assert (result.code, result.json["gates"][0]["passed"]) == (1, False)
    assert "frozen gold that has changed" in result.json["failed"]


def test_gold_with_nothing_to_hide_gets_a_warning(score):
    write("clean", NEW, gold=[])
    assert "no span to hide" in score("clean.jsonl --redaction --format json").json["warnings"][0]


def test_short_times_keep_their_digits(score):
    write("quick", NEW, seconds=[0.0000247, 0.0000247])
    write("slow", NEW, seconds=[0.0985, None])
    out = score("quick.jsonl slow.jsonl --redaction --rank-by median_seconds --fail-over p95_seconds=0.00003").out
    assert re.search(r"quick +0.0000247 +0.0000247 +2,834,008\nslow +0.0985 +0.0985 +711\n", out)
    assert "quick: p95_seconds is 0.0000247, which meets the ceiling of 0.00003" in out
    assert "The speed of slow rests on 1 of 2 documents" in out


def test_intervals_of_a_scorecard(score):
    write("old", OLD, seconds=[None] * 5)
    write("new", NEW, seconds=[None] * 5)
    found = score("old.jsonl new.jsonl --redaction --intervals --by kind --rank-by char_precision --format json").json
    old, new = found["models"]
    assert old["redaction"]["labels"]["US_SSN"]["intervals"]["hidden_share"] == pytest.approx([0.2065, 1], abs=1e-4)
    assert old["redaction"]["slices"]["kind"]["QUASI"]["intervals"]["protected_share"][0] == 0
    assert old["redaction"]["intervals"]["char_precision"][0] < 0.8
    test = new["against_best"]
    assert (test["model"], test["figure"]) == ("old", "char_precision")
    assert test["interval"] == pytest.approx([14 / 18 - 1, 0])


def test_csv_has_the_scorecard_and_its_parts(score):
    rows = list(csv.DictReader(score("old.jsonl --redaction --by kind --format csv").out.splitlines()))
    assert [(row["value"], row["hidden"], row["char_precision"]) for row in rows] == [
        ("", "2", "1.0"),
        ("DIRECT", "2", ""),
        ("QUASI", "0", ""),
    ]


def test_unmapped_compares_labels_as_written_whatever_the_lockfile_says(cli, score):
    write("own", [("Mr Quillon", "PER", 1), ("Vessary", "CITY", 1), ("4417", "ZZQ", 1)])
    call = "--unmapped --match exact --fail-under CITY.recall=1 --format json"
    fresh = score(f"own.jsonl {call}")
    (model,) = fresh.json["models"]
    assert (fresh.code, model["tp"], model["fp"], model["fn"], model["f_by_level"]["binary"]) == (0, 1, 2, 2, 1)
    assert list(model["entities"]) == ["CITY", "PERSON", "US_SSN", "PER", "ZZQ"]
    cli("analyze own.jsonl")
    cli("resolve ZZQ=US_SSN --suppress CITY")
    assert score(call).json == fresh.json


@pytest.mark.parametrize(
    ("thresholds", "counts"),
    [
        ("--min-score US_SSN=0.5", (2, 0)),
        ("--min-score us_ssn=0.5 --min-score CITY=0.7", (1, 0)),
        ("--min-score US_SSN=0.1 --min-score 0.7", (1, 1)),
    ],
)
def test_thresholds_by_label(score, thresholds, counts):
    for match in ("token", "overlap"):
        (model,) = score(f"new.jsonl --auto --match {match} {thresholds} --format json").json["models"]
        assert (model["tp"], model["fp"]) == counts
    (model,) = score(f"new.jsonl --redaction {thresholds} --format json").json["models"]
    assert model["redaction"]["hidden"] == counts[0]


def test_a_threshold_for_a_label_that_nobody_predicts_is_mentioned(score):
    result = score("new.jsonl --auto --min-score CTY=0.5 --format json")
    assert "names CTY" in result.json["warnings"][0] and "names CTY" in result.err


def test_speed_is_shown_ranked_and_gated(cli, score):
    write("slow", NEW, seconds=[4, 1, None, 2])
    write("fast", OLD[:0], seconds=[0.5, 0.5, 0.5, 0.5])
    cli("analyze slow.jsonl fast.jsonl")
    found = score("--rank-by median_seconds --fail-over p95_seconds=3 --format json").json
    assert [model["model"] for model in found["models"]] == ["fast", "slow"]
    assert found["models"][1]["timing"] == pytest.approx(
        {"median_seconds": 2, "p95_seconds": 3.8, "characters_per_second": 3 * len(TEXT) / 7, "documents": 3}
    )
    assert found["failed"] == "slow: p95_seconds is 3.8, above the ceiling of 3"
    assert score("--model slow --baseline fast --max-drop median_seconds=1").code == 1
    assert "characters a second" in score("slow.jsonl").out


@needs_shared
def test_a_published_score_comes_from_one_command(cli):
    folder = SHARED / "corpora" / "wnut17"
    files = [folder / "uh_ritual.gz", "--gold", folder / "emerging.test.annotated.gz"]
    (model,) = cli("score", *files, "--unmapped", "--match", "exact", "--format", "json").json["models"]
    assert (model["tp"], model["fp"], model["fn"], round(100 * model["f"], 2)) == (355, 262, 724, 41.86)


@needs_shared
def test_an_upgrade_that_exposes_more_direct_identifiers_fails_its_gate(cli):
    folder = SHARED / "corpora" / "tab"
    files = [folder / "spacy-sm.jsonl", folder / "spacy-lg.jsonl", "--gold", folder / "gold.json"]
    gate = ["--baseline", "spacy-sm", "--max-drop", "identifier_type:DIRECT.protected=0"]
    result = cli("score", *files, "--redaction", "--forgive", "mr,mrs,ms,no,nr,about", *gate, "--format", "json")
    (check,) = result.json["gates"]
    assert (result.code, check["baseline"], check["value"]) == (1, 88, 80)


def test_skipping_bad_records_shows_in_the_signature_also_from_the_lockfile(cli, score):
    assert "skip-bad-records" not in score("new.jsonl --auto --format json").json["signature"]
    assert "|skip-bad-records|" in score("new.jsonl --auto --skip-bad-records --format json").json["signature"]
    cli("analyze new.jsonl --skip-bad-records")
    found = score("--auto --format json").json
    assert "|skip-bad-records|" in found["signature"] and found["settings"]["skip_bad_records"]


@needs_shared
def test_the_built_in_words_forgive_all_that_a_plain_list_does_in_real_judgments(cli):
    folder = SHARED / "corpora" / "tab"
    files = [folder / f"{name}.jsonl" for name in ("presidio", "spacy-lg", "spacy-sm", "bert")]
    result = cli("score", *files, "--gold", folder / "gold.json", "--redaction", "--format", "json")
    keys = ["hidden", "partly_hidden", "missed", "protected"]
    assert {model["model"]: [model["redaction"][key] for key in keys] for model in result.json["models"]} == {
        "presidio": [1165, 54, 267, 975],
        "spacy-lg": [1294, 78, 114, 1100],
        "spacy-sm": [1280, 91, 115, 1089],
        "bert": [419, 85, 982, 263],
    }


@pytest.mark.parametrize("match", ["token", "exact"])
def test_labels_slices_and_documents_have_intervals(score, match):
    write("five", NEW, seconds=[None] * 5)
    options = f"five.jsonl --auto --match {match} --by label --by kind --by document --intervals"
    (model,) = score(f"{options} --format json").json["models"]
    five_of_five = pytest.approx([0.207, 1], abs=0.001)  # five copies are one trial
    assert model["labels"]["CITY"]["intervals"] == {"recall": five_of_five}
    assert model["labels"]["US_SSN"]["intervals"] == {"recall": pytest.approx([0, 0.793], abs=0.001)}
    assert model["slices"]["kind"]["QUASI"]["intervals"] == {"precision": None, "recall": five_of_five, "f": None}
    assert model["documents"]["intervals"] == {"share": five_of_five}
    out = score(options).out
    for row in ("CITY", "QUASI +-", "five +5 +5 +5 +1.000"):
        assert re.search(f"\n{row} +0.207 to 1.000", out)
    assert "documents_share_low" in score(f"{options} --format csv").out


@pytest.mark.parametrize("match", ["token", "exact"])
def test_a_label_or_a_slice_is_resampled_by_sentence_as_the_whole_is(cli, match):
    lines = ["sentence_id,token,annotation,prediction,source"]
    for sentence in range(60):
        prediction = "B-PERSON" if sentence % 3 else "O"
        lines += [f"{sentence},w{token},B-PERSON,{prediction},mail" for token in range(8)]
    Path("m.csv").write_text("\n".join(lines))
    result = cli(f"score m.csv --auto --match {match} --by label --by source --intervals --seed 3 --format json")
    (model,) = result.json["models"]
    low, high = whole = model["intervals"]["recall"]
    assert high - low > 0.2  # 480 independent trials would give 0.08
    assert model["labels"]["PERSON"]["intervals"]["recall"] == whole
    assert model["slices"]["source"]["mail"]["intervals"]["recall"] == whole


def test_a_slice_of_the_golds_spans_passes_no_gate_on_false_alarms(score):
    result = score("new.jsonl --auto --fail-over kind:DIRECT.fp=0 --format json")
    assert (result.code, result.json["gates"][0]["value"]) == (1, None)
