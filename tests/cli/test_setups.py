"""Setups that are written by hand, as one more model."""

import json
from pathlib import Path

import polars as pl
import pytest

TEXT = "Ada Novak flew to Oslo with Eli"
GOLD = [("Ada Novak", "PERSON"), ("Oslo", "LOCATION"), ("Eli", "PERSON")]
ONE = [("Ada Novak", "PERSON", 0.9), ("flew", "PERSON", 0.3), ("with", "LOCATION", 0.9)]
TWO = [("Ada Novak", "PERSON", 0.6), ("Oslo", "LOC", 0.8), ("Eli", "PERSON", None)]
BOTH = "both:\n    models:\n      one: {PERSON: 0.5}\n      two: [loc, PERSON]"


def spans(text, found):
    for quote, label, *score in found:
        start = text.index(quote)
        yield {"start": start, "end": start + len(quote), "label": label, **({"score": score[0]} if score else {})}


def write(name, found, seconds=0.5, reverse=False, gold=GOLD):
    records = [
        {"id": "a", "text": TEXT, "gold": [*spans(TEXT, gold)], "predicted": [*spans(TEXT, found)], "seconds": seconds},
        {"id": "b", "text": "nothing here", "gold": [], "predicted": [], "seconds": seconds},
    ]
    Path(f"{name}.jsonl").write_text("".join(json.dumps(item) + "\n" for item in records[:: -1 if reverse else 1]))


def set_setups(text):
    lockfile = Path("mapping.yaml")
    head, _, rest = lockfile.read_text().partition("\nlocked:")
    lockfile.write_text(f"{head.partition('setups:')[0]}\nsetups:\n  {text}\nlocked:{rest}")


@pytest.fixture
def project(cli):
    write("one", ONE)
    write("two", TWO, seconds=0.25, reverse=True)
    cli("analyze one.jsonl two.jsonl")
    set_setups(BOTH)
    return cli


def model(result, name):
    assert result.code == 0, result.err
    return next(scores for scores in result.json["models"] if scores["model"] == name)


def counts(scores):
    return scores["tp"], scores["fp"], scores["fn"]


def test_a_setup_is_the_union_of_what_it_keeps(project):
    result = project("score --setup both --match exact --redaction --format json")
    assert {scores["model"] for scores in result.json["models"]} == {"one", "two", "both"}
    both = model(result, "both")
    assert counts(both) == (3, 0, 0)
    assert (both["redaction"]["hidden"], both["redaction"]["char_precision"]) == (3, 1)
    assert both["timing"]["median_seconds"] == 0.75
    assert counts(model(project("score --setup both --format json"), "both")) == (4, 0, 0)
    assert not any("fitted" in warning for warning in result.json["warnings"])


def test_a_label_keeps_the_meaning_that_it_has_for_its_own_model(project):
    write("one", [("Oslo", "PERSON", 0.9)])
    project("analyze one.jsonl")
    project("resolve PERSON=LOCATION --model one")
    set_setups("both:\n    models: {one: all, two: [PERSON]}")
    assert counts(model(project("score --setup both --match exact --format json"), "both")) == (3, 0, 0)


def test_an_open_issue_is_reported_for_the_label_s_own_model(project):
    write("one", [("Oslo", "ZQXW", 0.9), *ONE])
    project("analyze one.jsonl")
    assert project("score --model two --setup both").code == 0  # the setup doesn't keep that label
    set_setups("both:\n    models: {one: all}")
    result = project("score --model two --setup both --format json")
    assert result.code == 1
    assert [(issue["model"], issue["labels"]) for issue in result.json["issues"]] == [("one", ["ZQXW"])]
    assert project("score --model two --setup both --redaction").code == 0


def test_the_signature_covers_thresholds(project):
    before = project("score --setup both --format json").json["signature"]
    set_setups(BOTH.replace("0.5", "0.6"))
    assert project("score --setup both --format json").json["signature"] != before


def test_a_setup_on_either_side_of_a_gate(project):
    assert project("score --model two --setup both --baseline one --no-new-leaks").code == 0
    result = project("score --model one --baseline both --no-new-leaks --format json")
    assert result.code == 1
    assert [(leak["id"], leak["start"]) for leak in result.json["new_leaks"]["one"]] == [("a", 18), ("a", 28)]


def test_errors_and_export(project):
    set_setups("both:\n    models: {one: {PERSON: 0.5}, two: [LOC]}")
    listing = project("errors --setup both --format json")
    assert (listing.code, "Eli" in listing.out, '"text": "flew"' in listing.out) == (0, True, False)

    assert project("export --setup both -o out.jsonl --to spans").code == 0
    exported = model(project("score out.jsonl --auto --match exact --format json"), "out")
    assert counts(exported) == (2, 0, 1)
    assert project("export --setup both -o two.jsonl --to spans").code == 2


def test_token_tables(cli):
    rows = {"sentence_id": [1, 1, 1, 2], "token": ["Ada", "Novak", "in", "Oslo"]}
    rows["annotation"] = ["B-PERSON", "I-PERSON", "O", "B-LOCATION"]
    one = {"prediction": ["B-PERSON", "E-PERSON", "S-PERSON", "O"], "score": [0.9, 0.8, 0.1, None]}
    pl.DataFrame(rows | one).write_csv("one.csv")
    pl.DataFrame(rows | {"prediction": ["LOC", "O", "O", "LOC"]}).write_csv("two.csv")
    cli("analyze one.csv two.csv")
    set_setups("both:\n    models: {one: {PERSON: 0.5}, two: all}")
    both = model(cli("score --setup both --match exact --redaction --format json"), "both")
    assert (*counts(both), both["redaction"]["char_f2"]) == (2, 0, 0, 1)
    assert cli("export --setup both -o out.csv").code == 0
    assert pl.read_csv("out.csv")["original_prediction"].to_list() == ["B-PERSON", "I-PERSON", "O", "B-LOC"]


def test_a_misspelt_label_gets_a_warning(project):
    set_setups("both:\n    models: {one: {PERSN: 0.5}, two: all}")
    assert "keeps `PERSN` of one" in " ".join(project("score --setup both --format json").json["warnings"])


def test_a_setup_that_keeps_nothing_finds_nothing(project):
    set_setups("both:\n    models: {one: {PERSON: 2}}")
    assert counts(model(project("score --setup both --match exact --format json"), "both")) == (0, 0, 3)


def test_other_gold_is_not_joined(project):
    write("two", TWO, gold=GOLD[:2])
    result = project("score --setup both --redaction")
    assert (result.code, "in the gold of 1 document" in " ".join(result.err.split())) == (2, True)


@pytest.mark.parametrize(
    ("setups", "message"),
    [
        ("other: {models: {one: all}}", "no setup named `both`"),
        ("both: {models: {three: all}}", "needs the model `three`"),
        ("both: {models: {}}", "has no model"),
        ("both: {one: all}", "unknown key `one`"),
        ("both: {models: {one: null}}", "which labels of `one`"),
        ("both: {models: {one: {PERSON: null}}}", "is not a number"),
        ("both: {models: {one: {PERSON: nan}}}", "is not a number"),
        ("both: {models: {one: all}, fitted_on: {documents: x, seed: 0, sample: a}}", "not a whole number"),
    ],
)
def test_mistakes_in_the_lockfile(project, setups, message):
    set_setups(setups)
    result = project("score --setup both")
    assert (result.code, message in " ".join(result.err.split())) == (2, True), result.err


def test_a_decision_leaves_the_setups_as_they_were_written(project):
    written = BOTH + "  # for the archive"
    set_setups(written)
    project("resolve LOC=LOCATION --model two")
    assert written in Path("mapping.yaml").read_text()


def test_a_doubt_about_a_model_stands_beside_its_setups_scores(cli):
    text = "Ada " * 300
    gold = [{"start": start, "end": start + 3, "label": "PERSON"} for start in range(0, len(text), 4)]
    Path("kept").mkdir()
    for name, found in (("whole", gold), ("cut", gold[:100])):
        records = [{"id": number, "text": text, "gold": gold, "predicted": found} for number in range(3)]
        Path(f"kept/{name}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    cli("analyze kept/whole.jsonl kept/cut.jsonl")
    set_setups("short:\n    models:\n      cut: all")
    doubt = "cut.jsonl: No prediction goes past character 399"
    warnings = cli("score --redaction --model whole --setup short --format json").json["warnings"]
    assert [doubt in warning for warning in warnings].count(True) == 1
    page = cli("report -o -").out
    assert page.count(doubt) == 2  # under the answer, and under the leaderboard
    assert f"kept/{doubt}" not in page


@pytest.mark.parametrize("output", ["out.jsonl --to spans", "out.csv", "out.csv --keep-tags"])
@pytest.mark.parametrize("decision", ["--suppress LOC", "LOCATION=null --in-gold", "--gold-types-only"])
def test_an_export_of_a_setup_keeps_every_mask(cli, decision, output):
    write("one", [("Ada Novak", "PERSON"), ("Os", "LOC"), ("Eli", "CREDIT_CARD")])
    write("two", [("lo", "PERSON")])
    cli("analyze one.jsonl two.jsonl")
    cli(f"resolve {decision}")
    cli("resolve --auto")
    set_setups("both:\n    models: {one: all, two: all}")
    assert cli(f"export --setup both -o {output}").code == 0

    if "spans" in output:
        record = json.loads(Path("out.jsonl").read_text().splitlines()[0])
        masked = [TEXT[span["start"] : span["end"]] for span in sorted(record["predicted"], key=lambda s: s["start"])]
        assert masked == ["Ada Novak", "Os", "lo", "Eli"]
    else:
        masked = pl.read_csv("out.csv").filter(pl.col("prediction") != "O")["token"].to_list()
        assert masked == ["Ada", "Novak", "Oslo", "Eli"]
