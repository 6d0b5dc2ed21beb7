import csv
import json
from pathlib import Path

import pytest
from support import SHARED, needs_shared

from presidio_map.render import mistakes as render
from presidio_map.scoring.spans import table_rows

SENTENCES = [
    "Call/O/O Ada/B-NAME/O Lovelace/I-NAME/O now/O/O",
    "Will/B-NAME/O came/O/O",
    "Ask/O/O Will/B-NAME/O in/O/O May/O/B-NAME",
    "Id/O/O 078/B-SSN/B-NAME of/O/O Bob/B-NAME/B-NAME Ray/I-NAME/O",
]


def write_table(path, sentences):
    with Path(path).open("w", newline="") as stream:
        rows = [[number, *word.split("/")] for number, line in enumerate(sentences) for word in line.split()]
        csv.writer(stream).writerows([["sentence_id", "token", "annotation", "prediction"], *rows])


def write_spans(path, text, gold, predicted):
    def spans(side):
        return [{"label": label, "start": start, "end": end} for label, start, end in side]

    Path(path).write_text(json.dumps({"id": "d1", "text": text, "gold": spans(gold), "predicted": spans(predicted)}))


def passages(result):
    return [(one["kind"], f"{one['before']}[{one['text']}]{one['after']}") for one in result.json["errors"]]


@pytest.fixture
def errors(cli):
    write_table("m.csv", SENTENCES)
    cli("analyze m.csv")
    return lambda arguments="": passages(cli(f"errors m.csv --format json {arguments}"))


@pytest.mark.parametrize("rows", [1, 3, 1000])
def test_the_commonest_come_first_and_context_stays_in_its_sentence(errors, monkeypatch, rows):
    monkeypatch.setattr(table_rows, "BATCH_ROWS", rows)
    assert errors("--context 2") == [
        ("miss", "[Will] came"),
        ("miss", "Ask [Will] in May"),
        ("miss", "Call [Ada Lovelace] now"),
        ("miss", "of Bob [Ray]"),
        ("false-alarm", "Will in [May]"),
        ("confusion", "Id [078] of Bob"),
    ]


def test_filters(errors):
    assert errors("--entity ssn --context 0") == [("confusion", "[078]")]
    assert errors("--entity NAME --kind false_alarm --kind confusion --context 0") == [
        ("false-alarm", "[May]"),
        ("confusion", "[078]"),
    ]
    assert errors("--entity SSN --kind miss") == errors("--level binary --kind confusion") == []
    assert errors("--kind miss --limit 1 --context 0") == [("miss", "[Will]")] * 2


def test_a_wrong_boundary_is_a_miss_and_a_false_alarm(errors):
    exact, loose = ({*errors(f"--match {match} --context 0")} for match in ("exact", "overlap"))
    assert exact - loose == {("miss", "[Bob Ray]"), ("false-alarm", "[Bob]")}
    assert ("confusion", "[078]") in loose


def test_the_terminal_shows_each_text_once(errors, cli):
    lines = cli("errors m.csv --limit 2").out.splitlines()
    assert lines[:4] == [
        "miss: NAME (4 times, 5 tokens)",
        "  2x [Will] came",
        "  1x Call [Ada Lovelace] now",
        "  and 1 other text; --limit 0 shows all",
    ]
    assert lines[-1].startswith("m: 4 misses, 1 false alarm, 1 confusion")


@pytest.mark.parametrize("arguments", ["--kind typo", "--entity URL", "--entity ZZQ", "--context -1"])
def test_a_wrong_filter_is_a_wrong_call(errors, cli, arguments):
    assert cli(f"errors m.csv {arguments}").code == 2


def test_open_issues_block_it(cli):
    Path("m.csv").write_text("token,annotation,prediction\nAda,NAME,ZZQ\n")
    result = cli("errors --auto m.csv --format json")
    assert (result.code, result.json["failed"]) == (1, "1 error open") and "Ada" not in result.out + result.err


def test_tokens_stay_text(cli):
    Path("m.csv").write_text("token,annotation,prediction\n=1+1,NAME,O\n[/bold]\x1b[2J,O,O\n")
    assert r"[=1+1] [/bold]\x1b[2J" in cli("errors --auto m.csv").out
    assert ",'=1+1," in cli("errors --auto m.csv --format csv").out


def test_span_input_keeps_its_spacing(cli):
    record = {"text": "Mail (ada@x.io) now", "gold": [{"label": "EMAIL", "start": 6, "end": 14}], "predicted": []}
    Path("m.jsonl").write_text(json.dumps(record))
    assert "Mail ([ada@x.io]) now" in cli("errors --auto m.jsonl").out


def test_a_span_is_shown_just_as_it_was_marked(cli):
    write_spans("m.jsonl", "to\n Lovelace, of Kent", [("PER", 4, 12)], [("PER", 4, 8)])
    found = passages(cli("errors --auto m.jsonl --match exact --context 1 --format json"))
    assert sorted(found) == [("false-alarm", "to [Love]lace,"), ("miss", "to [Lovelace],")]
    assert passages(cli("errors --auto m.jsonl --context 0 --format json")) == [("miss", "[Lovelace]")]


def test_a_gold_span_that_lost_its_pair_to_another_is_a_miss(cli):
    write_spans("m.jsonl", "Ida and Umar", [("PER", 0, 3), ("PER", 8, 12)], [("PER", 0, 12)])
    assert passages(cli("errors --auto m.jsonl --match paired --context 0 --format json")) == [("miss", "[Ida]")]


def test_unmapped_mistakes_go_by_the_labels_as_written(cli):
    write_table("m.csv", ["Ida/B-PER/B-person Riga/B-LOC/B-LOC"])
    (mistake,) = cli("errors m.csv --unmapped --entity per --format json").json["errors"]
    assert (mistake["gold"], mistake["predicted"], mistake["text"]) == ("PER", "person", "Ida")


@pytest.mark.parametrize("more", ["", "--match paired", "--redaction", "--against m.csv"])
def test_a_model_with_no_mistakes_has_an_empty_list(cli, more):
    write_table("m.csv", ["Ida/NAME/NAME sat/O/O"])
    assert cli(f"errors m.csv --auto --format json {more}").json["errors"] == []
    assert "mistakes" in cli(f"errors m.csv --auto {more}").out


def test_punctuation_never_leads(cli):
    write_table("m.csv", ["Ida/NAME/NAME ,/NAME/O"] * 3 + ["Uma/NAME/O", "-/SSN/O"] * 2 + ["-/SSN/O"] * 9)
    assert passages(cli("errors --auto m.csv --format json"))[0] == ("miss", "[Uma]")
    lines = cli("errors --auto m.csv").out.splitlines()
    assert lines[:3] == ["miss: NAME (5 times, 5 tokens)", "  2x [Uma]", "  3x Ida [,]"]


@pytest.mark.parametrize("form", ["json", "csv"])
def test_output_in_many_parts_is_one_document(errors, cli, monkeypatch, form):
    whole = cli(f"errors m.csv --format {form}").out
    monkeypatch.setattr(render, "_PART_ROWS", 2)
    assert cli(f"errors m.csv --format {form}").out == whole


NEWER = [
    "Call/O/O Ada/B-NAME/B-NAME Lovelace/I-NAME/O now/O/B-NAME",
    "Will/B-NAME/B-NAME came/O/O",
    "Ask/O/O Will/B-NAME/O in/O/O May/O/O",
    "Id/O/O 078/B-SSN/O of/O/O Bob/B-NAME/O Ray/I-NAME/O",
]


@pytest.mark.parametrize("old", ["m", "m.csv", "m.csv --model m"])
@pytest.mark.parametrize("rows", [2, 1000])
def test_against_lists_what_is_new_and_counts_what_is_fixed(errors, cli, monkeypatch, old, rows):
    monkeypatch.setattr(table_rows, "BATCH_ROWS", rows)
    write_table("new.csv", NEWER)
    result = cli(f"errors new.csv --against {old} --context 0 --format json")
    # Half of Ada Lovelace is still missed, which is neither new nor fixed. A confusion that became a miss is new.
    assert sorted(passages(result)) == [("false-alarm", "[now]"), ("miss", "[078]"), ("miss", "[Bob Ray]")]
    assert result.json["against"] == {"model": "m", "fixed": {"miss": 1, "false-alarm": 1, "confusion": 0}}
    assert cli(f"errors new.csv --against {old}").out.endswith("Fixed since m: 1 miss, 1 false alarm.\n")


def test_nothing_is_new_against_the_same_results(errors):
    assert errors("--against m.csv") == errors("--against m --match exact") == errors("--against m --redaction") == []


@pytest.mark.parametrize("sentences", [SENTENCES[::-1], SENTENCES[:3]])
def test_against_refuses_gold_in_other_places(errors, cli, sentences):
    write_table("new.csv", sentences)
    result = cli("errors new.csv --against m.csv")
    assert result.code == 2 and "compares mistakes by their places" in result.err


COURT = "Mr Nowakowski of Gdynia paid 40 on Monday", [("ZZQ", 0, 13), ("LOC", 17, 23)]


def test_redaction_draws_the_masks_in_and_needs_no_mapping(cli):
    write_spans("m.jsonl", *COURT, [("A", 3, 4), ("B", 17, 23), ("QQ", 35, 41), ("QQ", 35, 41)])
    assert passages(cli("errors m.jsonl --redaction --context 2 --format json")) == [
        ("miss", "[Mr █owakowski] of ██████"),
        ("false-alarm", "40 on [Monday]"),
    ]
    lines = cli("errors m.jsonl --redaction --entity zzq").out.splitlines()
    assert (lines[0], lines[-1]) == ("leak: ZZQ (1 span)", "m: 1 leak (redaction)")
    assert [cli(f"errors m.jsonl --redaction {more}").code for more in ("--entity NAME", "--match exact")] == [2, 2]


def test_a_title_is_no_leak_unless_nothing_is_forgiven(cli):
    write_spans("m.jsonl", *COURT, [("A", 3, 13), ("B", 17, 23)])
    assert passages(cli("errors m.jsonl --redaction --format json")) == []
    found = passages(cli("errors m.jsonl --redaction --forgive none --context 0 --format json"))
    assert found == [("miss", "[Mr ██████████]")]


def test_redaction_of_a_token_table_keeps_its_tokens_whole(cli):
    write_table("m.csv", ["Mail/O/O a@b.io/EMAIL/O to/O/O Ida/NAME/NAME now/O/O"])
    (leak,) = cli("errors m.csv --redaction --context 2 --format json").json["errors"]
    assert (leak["before"], leak["text"], leak["after"], leak["tokens"]) == ("Mail ", "a@b.io", " to ███", 1)


def test_a_new_leak_is_one_that_the_older_model_hid(cli):
    write_spans("old.jsonl", *COURT, [("A", 17, 23), ("A", 35, 41), ("A", 29, 31)])
    write_spans("new.jsonl", *COURT, [("B", 3, 4), ("B", 35, 41)])
    result = cli("errors new.jsonl --against old.jsonl --redaction --context 0 --format json")
    assert passages(result) == [("miss", "[Gdynia]")]
    assert result.json["against"]["fixed"] == {"miss": 0, "false-alarm": 1, "confusion": 0}


@needs_shared
@pytest.mark.parametrize("match", ["token", "exact"])
@pytest.mark.parametrize("name", ["synth.bert-ner.parquet", "synth.presidio.spans.jsonl"])
def test_real_mistakes_add_up_to_the_scores(cli, name, match):
    arguments = ("--auto", SHARED / "results" / name, "--match", match, "--format", "json")
    (model,), found = cli("score", *arguments).json["models"], cli("errors", *arguments).json["errors"]
    for figure, side in (("fn", "gold"), ("fp", "predicted")):
        assert model[figure] == sum(one["tokens"] if match == "token" else 1 for one in found if one[side] != "O")
