"""Gates compare real things: the files as they are now, every spelling of a part, and whole documents."""

import json
from pathlib import Path

import pytest
from reading import jsonl, save, span
from support import without_digests

TEXT = "Call Ines Varga on 4916 3385 0608 2880 now"
NAME, CARD = span(5, 15, "PERSON"), span(19, 38, "CREDIT_CARD")
LOCKFILE = Path("mapping.yaml")


def write(name, *predicted, gold=(NAME, CARD), text=TEXT, **fields):
    save(f"{name}.jsonl", jsonl({"id": 1, "text": text, "gold": list(gold), "predicted": list(predicted), **fields}))


def verdicts(result):
    return [gate["passed"] for gate in result.json["gates"]]


def test_a_gate_counts_a_file_again_that_has_changed(cli):
    write("m", NAME, CARD)
    cli("analyze m.jsonl")
    assert cli("score --fail-under recall=1").code == 0
    write("m", NAME)
    assert cli("score --fail-under recall=1").code == 1
    assert cli("analyze m.jsonl --locked").code == 0


def test_an_unchanged_file_equals_its_baseline_and_an_overwritten_one_is_no_baseline(cli):
    write("m", NAME, CARD)
    cli("analyze m.jsonl")
    same = cli("score m.jsonl --baseline m --no-new-leaks")
    assert (same.code, "equals its baseline" in same.out) == (0, True)
    assert "nothing to compare" in cli("score --baseline m --max-drop recall=0").err
    write("m", NAME, span(19, 37, "CREDIT_CARD"))
    refused = cli("score m.jsonl --baseline m --no-new-leaks")
    assert (refused.code, "has changed" in refused.err) == (2, True)


@pytest.mark.parametrize("changed", [span(0, 9, "PERSON", kind="DIRECT"), span(5, 15, "PERSON", kind="QUASI")])
def test_frozen_gold_notices_a_span_that_moved_or_changed_a_field(cli, changed):
    write("m", NAME, gold=[NAME | {"kind": "DIRECT"}])
    cli("analyze m.jsonl")
    cli("resolve --freeze-gold")
    write("m", changed, gold=[changed])
    assert cli("analyze m.jsonl --locked").code == 1
    assert cli("score m.jsonl --redaction --fail-under hidden_share=1").code == 1


def test_the_digests_are_fixed_and_owe_nothing_to_the_form_of_the_file(cli):
    write("m", NAME)
    cli("analyze m.jsonl")
    first = [line for line in LOCKFILE.read_text().splitlines() if "predictions:" in line]
    save("m.jsonl", json.dumps([{"predicted": [NAME], "gold": [CARD, NAME], "text": TEXT, "id": 1}], indent=2))
    cli("analyze m.jsonl")
    assert [line for line in LOCKFILE.read_text().splitlines() if "predictions:" in line] == first
    assert "predictions: e173eb86586029a8, gold: f4b10332a0b6f7a1" in first[0]


def test_an_older_lockfile_cannot_vouch_for_its_baseline(cli):
    write("m", NAME, CARD)
    cli("analyze m.jsonl")
    LOCKFILE.write_text(without_digests(LOCKFILE.read_text(), version=2))
    assert "records its digest" in cli("score m.jsonl --baseline m --no-new-leaks").err


def test_more_of_a_span_to_read_is_a_new_leak(cli):
    write("old", NAME, span(19, 33, "CREDIT_CARD"))
    write("new", NAME, span(19, 28, "CREDIT_CARD"))
    assert cli("score old.jsonl new.jsonl --baseline old --no-new-leaks").code == 1
    assert cli("score old.jsonl new.jsonl --baseline new --no-new-leaks").code == 0


def test_only_a_decision_for_the_gold_excuses_it_and_is_named(cli):
    write("m", NAME)
    cli("analyze m.jsonl")
    gate = "score m.jsonl --redaction --fail-under hidden_share=1 --format json"
    cli("resolve --suppress CREDIT_CARD")
    assert verdicts(cli(gate)) == [False]
    cli("resolve --undo CREDIT_CARD")
    cli("resolve --suppress CREDIT_CARD --in-gold")
    assert verdicts(cli(gate)) == [True]
    assert "CREDIT_CARD" in " ".join(cli(gate).json["warnings"])


@pytest.mark.parametrize("gate", ["PERSON.hidden_share=1", "kind:DIRECT.protected_share=1"])
@pytest.mark.parametrize("other", ["Person", "PER"])
def test_a_gate_covers_the_other_spellings_of_its_part(cli, gate, other):
    write("m", span(5, 9), gold=[span(5, 9, "PERSON", kind="DIRECT"), span(10, 15, other, kind="direct")])
    assert cli(f"score m.jsonl --redaction --fail-under {gate}").code == 1


def test_symbols_in_a_password_count(cli):
    write("m", span(4, 5), gold=[span(4, 10, "PASSWORD")], text="Use a!@#$% now")
    assert cli("score m.jsonl --redaction --fail-under hidden_share=1").code == 1


@pytest.mark.parametrize("gate", ["--redaction --fail-over leaking_documents=0", "--auto --fail-over fn=0"])
def test_on_a_gold_with_no_spans_every_gate_on_leaks_fails(cli, gate):
    write("m", gold=[])
    assert cli(f"score m.jsonl {gate}").code == 1


@pytest.mark.parametrize("flags", ["--redaction", "--auto"])
@pytest.mark.parametrize(("documents", "p_value"), [(2, 0.5), (4, 0.125), (8, 2 / 256)])
def test_the_test_is_exact_and_its_unit_is_the_document(cli, flags, documents, p_value):
    for name, found in (("a", [NAME]), ("b", [])):
        sentences = (
            {"id": number, "doc_id": number % documents, "text": f"{TEXT} {number}", "gold": [NAME], "predicted": found}
            for number in range(40)
        )
        save(f"{name}.jsonl", jsonl(*sentences))
    models = cli(f"score a.jsonl b.jsonl {flags} --intervals --format json").json["models"]
    assert models[1]["against_best"]["p_value"] == pytest.approx(p_value)


def test_an_id_that_may_be_personal_is_not_shown_with_a_new_leak(cli):
    write("old", NAME, id="ines.varga@example.org")
    write("new", id="ines.varga@example.org")
    for form in ("text", "json", "github", "markdown"):
        result = cli(f"score old.jsonl new.jsonl --baseline old --no-new-leaks --format {form}")
        assert (result.code, "varga" in result.out + result.err) == (1, False)


def test_a_file_cannot_take_a_setup_s_name(cli):
    write("m", NAME)
    cli("analyze m.jsonl")
    LOCKFILE.write_text(f"{LOCKFILE.read_text()}setups: {{prod: {{models: {{m: all}}}}}}\n")
    assert "is a setup's" in cli("score m.jsonl --model prod --redaction").err


def test_a_threshold_is_given_once(cli):
    write("m", NAME | {"score": 0.7})
    assert "given twice" in cli("score m.jsonl --redaction --min-score 0.9 --min-score 0.5").err


def test_a_decision_that_moves_no_figure_leaves_the_signature_of_redaction(cli):
    write("m", span(5, 15, "ZQX"))
    cli("analyze m.jsonl")
    before = cli("score m.jsonl --redaction --format json").json["signature"]
    cli("resolve ZQX=PERSON --model m")
    assert cli("score m.jsonl --redaction --format json").json["signature"] == before


def test_leaks_of_many_spans_that_overlap_are_listed(cli):
    write("m", gold=[span(5 * number, 100_000 - 1, "PERSON") for number in range(10_000)], text="abcd " * 20_000)
    assert cli("errors m.jsonl --redaction").code == 0
