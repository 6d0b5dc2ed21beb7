import json

import pytest
from reading import TEXT, document, jsonl, read, refusal, save, span, spans_of

GOLD = [{"id": number, "text": TEXT, "spans": [span(0, 5, text="Zelda")]} for number in (1, 2, 3)]
FOUND = [{"id": number, "predicted": [span(0, 5)]} for number in (1, 2, 3)]


def by_id(results, side):
    (batch,) = results.span_batches()
    return batch.documents["id"].gather(getattr(batch, side)["document"]).to_list()


@pytest.mark.parametrize(
    "change",
    [
        {"spans": [span(0, 99)]},
        {"spans": [span(1, 5, text="Zelda")]},
        {"spans": [span(5, 0)]},
        {"spans": [{"label": "A"}]},
        {"spans": None},
        {"text": None},
    ],
)
def test_a_document_with_bad_gold_is_left_out(change):
    gold = save("gold.jsonl", jsonl(GOLD[0], GOLD[1] | change, GOLD[2]))
    message = refusal("a.jsonl", jsonl(*FOUND), gold=gold)
    assert "gold.jsonl, line 2" in message and "--skip-bad-records" in message
    results = read("a.jsonl", gold=gold, skip_bad_records=True)
    assert by_id(results, "gold") == by_id(results, "predicted") == [1, 3]
    assert "Left out 1 document with bad gold: id 2." in results.warnings[0]


@pytest.mark.parametrize(
    "record",
    [
        {"id": 2, "error": "timeout"},
        {"id": 2, "error": "timeout", "predicted": [span(0, 5)]},
        {"id": 2, "predicted": None},
        {"id": 2, "predicted": [span(0, 5), span(0, 99)]},
        {"id": 2, "predicted": "[{'start"},
        {"id": 2, "predicted": "I am sorry, but I cannot help with that request."},
        {"id": 2, "predicted": " "},
        {"id": 2, "text": "Another text.", "predicted": [span(0, 5)]},
        7,
        None,
    ],
)
def test_an_unusable_result_counts_as_no_findings(record):
    gold = save("gold.jsonl", jsonl(*GOLD))
    content = jsonl(*filter(None, [FOUND[0], record, FOUND[2]]))
    assert "--skip-bad-records" in refusal("a.jsonl", content, gold=gold)
    results = read("a.jsonl", gold=gold, skip_bad_records=True)
    assert (by_id(results, "gold"), by_id(results, "predicted")) == ([1, 2, 3], [1, 3])
    assert "1 failed or unusable result as no findings: id 2." in results.warnings[0]


def test_in_one_file_a_bad_result_keeps_its_gold():
    records = [document(TEXT, [span(0, 5)], [span(0, 99)], id=1), document(TEXT, [span(0, 99)], [span(0, 5)], id=2)]
    results = read("a.jsonl", jsonl(*records), skip_bad_records=True)
    assert (by_id(results, "gold"), by_id(results, "predicted")) == ([1], [])


def test_skipping_keeps_the_unit_that_explains_the_other_records():
    sound = [document("😀 Zelda left", [span(3, 8, text="Zelda")], id=number) for number in (1, 2)]
    results = read("a.jsonl", jsonl(*sound, document(TEXT, [span(6, 10, text="Zelda")], id=3)), skip_bad_records=True)
    assert spans_of(results)[0] == [(2, 7, "PER"), (2, 7, "PER")]


def test_gold_with_no_sound_record_is_refused_and_skipping_is_not_advised():
    content = jsonl(*(document(TEXT, [{"start": 0, "end": 5, "kind": "PER"}]) for _ in range(2)))
    assert "--skip-bad-records" not in refusal("a.jsonl", content)
    assert "no record is sound" in refusal("a.jsonl", skip_bad_records=True)


def test_skipping_shows_in_the_signature(cli):
    save("gold.jsonl", jsonl(*GOLD))
    save("a.jsonl", jsonl(*FOUND[:2]))
    scored = cli("score a.jsonl --gold gold.jsonl --auto --skip-bad-records --format json")
    assert "skip-bad-records" in scored.json["signature"] and "id 3" in scored.err


@pytest.mark.parametrize("bad", [span(0, 99), span(0, 5, "")])
def test_a_fault_in_a_file_of_one_line_gives_the_record_s_number(bad):
    records = [document(TEXT), document(TEXT), document(TEXT, [bad])]
    assert "(record 3)" in refusal("a.json", json.dumps(records))


def test_endless_bad_gold_is_refused_without_reading_it_all():
    assert "no text" in refusal("a.jsonl", "{}\n" * 11_000 + "not JSON", skip_bad_records=True)
