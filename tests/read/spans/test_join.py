import json

import pytest
from reading import TEXT, column, document, jsonl, read, refusal, save, span, spans_of

GOLD = [{"id": 1, "text": "a", "spans": []}, {"id": 2, "text": "Zelda", "spans": [span(0, 5)]}]


def test_records_are_joined_by_id_in_the_gold_s_order():
    records = [{"id": "2", "entities": [span(0, 5)]}, {"id": "1", "entities": []}]
    results = read("a.json", json.dumps(records, indent=1), gold=save("gold.jsonl", jsonl(*GOLD)))
    assert (column(results, "sentence_id"), column(results, "prediction")) == ([1, 2], ["O", "PER"])


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([{"id": 1, "spans": []}], "no record for the document at gold.jsonl, line 2 (id 2)"),
        ([{"id": n, "spans": []} for n in (1, 2, 3)], "line 3: has a record (id 3) that gold.jsonl lacks"),
        ([{"id": n, "spans": []} for n in (1, 2, 2)], "line 3: has one id twice"),
        ([{"id": 1, "spans": []}, {"id": 2}], "line 2: has a record with no predicted spans"),
        ([{"id": 1, "spans": []}, {"id": 2, "spans": None}], "line 2: has null in place"),
        ([{"id": 1, "findings": []}, {"id": 2, "error": {"code": 429}}], "line 2: has a record of a call that failed"),
        ([{"id": 1, "spans": []}, {"id": 2, "text": "Zeldas", "spans": []}], "line 2: has another text"),
        ([[], []], "has no ids and gold.jsonl has"),
        ([[], [], []], "has 3 records and gold.jsonl has 2"),
    ],
)
def test_a_missing_or_stray_record_is_refused(records, message):
    assert message in refusal("a.jsonl", jsonl(*records), gold=save("gold.jsonl", jsonl(*GOLD)))


def test_a_response_with_no_findings_is_a_record():
    gold = save("gold.jsonl", jsonl(*({"text": TEXT, "spans": []} for _ in range(3))))
    found = {"result": {"findings": [span(0, 5, "A")]}}
    assert read("a.jsonl", jsonl({}, found, {"result": {}}), gold=gold).pairs["O", "A"] == 1
    assert read("a.jsonl", "[]\n[]\n[]\n", gold=gold).pairs == {("O", "O"): 12}


def test_records_numbered_out_of_order_are_not_joined_by_order():
    gold = save("gold.jsonl", jsonl(*[{"text": TEXT, "spans": []}] * 2))
    records = jsonl({"index": 1, "Entities": []}, {"index": 0, "Entities": []})
    assert "out of order" in refusal("a.out", records, gold=gold)


def documents_with_predictions(results):
    return [number for batch in results.span_batches() for number in batch.predicted["document"]]


def test_a_job_s_line_is_its_place_in_the_gold():
    records = jsonl(
        {"File": "a.txt", "Line": 1, "Entities": [span(0, 5)]}, {"File": "a.txt", "Line": 0, "Entities": []}
    )
    assert documents_with_predictions(read("a.out", records, gold=save("gold.jsonl", jsonl(*GOLD)))) == [1]


def test_a_job_s_files_are_joined_by_their_names_or_refused():
    records = jsonl({"File": "in/2.txt", "Entities": [span(0, 5)]}, {"File": "in/1.txt", "Entities": []})
    assert documents_with_predictions(read("a.out", records, gold=save("gold.jsonl", jsonl(*GOLD)))) == [1]
    no_ids = save("gold.jsonl", jsonl(*({"text": TEXT, "spans": []} for _ in range(2))))
    assert "any order" in refusal("a.out", gold=no_ids)


@pytest.mark.parametrize("key", ["locale", "text"])
def test_an_id_may_come_twice_if_the_locale_or_the_text_tells_the_records_apart(key):
    gold = [{"uid": "a", "locale": locale, "text": text, "spans": []} for locale, text in [("us", "a"), ("intl", TEXT)]]
    records = [{"uid": "a", key: gold[1][key], "spans": [span(0, 5)]}, {"uid": "a", key: gold[0][key], "spans": []}]
    gold_file = save("gold.jsonl", jsonl(*gold))
    assert documents_with_predictions(read("a.jsonl", jsonl(*records), gold=gold_file)) == [1]
    assert "one id twice" in refusal("a.jsonl", jsonl(*({"uid": "a", "spans": []} for _ in gold)), gold=gold_file)


def test_join_by_position_ignores_the_ids():
    records = jsonl({"id": 2, "spans": []}, {"id": 9, "spans": [span(0, 5)]})
    results = read("a.jsonl", records, gold=save("gold.jsonl", jsonl(*GOLD)), join="position")
    assert documents_with_predictions(results) == [1]


def test_a_results_file_may_hold_the_same_gold_and_no_other():
    gold = save("gold.jsonl", jsonl({"text": TEXT, "spans": [span(0, 5), span(11, 15)]}))
    same = document(TEXT, [span(11, 15), span(0, 5)], [span(0, 5, "X")])
    assert spans_of(read("a.jsonl", jsonl(same), gold=gold))[1] == [(0, 5, "X")]
    assert "has gold of its own" in refusal("a.jsonl", jsonl(document(TEXT, [span(0, 5)])), gold=gold)


def test_endless_records_are_refused_without_reading_them_all():
    gold = save("gold.jsonl", jsonl(*GOLD))
    assert "far more records" in refusal("a.jsonl", "[]\n" * 101_000 + "not JSON", gold=gold)
