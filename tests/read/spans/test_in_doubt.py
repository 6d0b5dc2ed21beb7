"""Whatever could make a figure look better than the truth is read rightly, or refused."""

import json
import unicodedata

import pytest
from reading import document, jsonl, read, refusal, save, span, spans_of
from support import REPO

TEXT = "Ring Zelda Quist in Oslo."
NAME, CITY = span(5, 16, "PERSON"), span(20, 24, "CITY")


@pytest.fixture
def gold():
    return save("gold.jsonl", jsonl(*({"id": number, "text": TEXT, "spans": [NAME, CITY]} for number in (1, 2))))


def results(first):
    return jsonl({"id": 1, **first}, {"id": 2, "findings": []})


@pytest.mark.parametrize(
    "reply",
    [
        {"Entities": [], "Errors": [{"Page": 1, "ErrorCode": "PAGE_CHARACTERS_EXCEEDED"}]},
        {"findings": [], "status": "failed"},
        {"findings": [], "ResponseMetadata": {"HTTPStatusCode": 500}},
        {"code": 429, "message": "quota", "status": "RESOURCE_EXHAUSTED"},
        {"response": {"candidates": [], "promptFeedback": {"blockReason": "SAFETY"}}},
        {"results": {"documents": [], "errors": [{"id": "1", "error": {"code": "InvalidArgument"}}]}},
    ],
)
def test_a_failure_is_found_wherever_the_service_tells_it(gold, reply):
    assert "call that failed" in refusal("r.jsonl", results(reply), gold=gold)


@pytest.mark.parametrize(
    "signal",
    [
        {"finish_reason": "length"},
        {"choices": [{"finish_reason": "content_filter"}]},
        {"raw": {"candidates": [{"finishReason": "MAX_TOKENS"}]}},
        {"meta": {"stop_reason": "max_tokens"}},
        {"stopReason": "guardrail_intervened"},
        {"done_reason": "length"},
        {"incomplete_details": {"reason": "max_output_tokens"}},
        {"PaginationToken": "abc"},
        {"warnings": [{"code": "DocumentTruncated"}]},
    ],
)
def test_so_is_a_reply_that_was_cut_off(gold, signal):
    assert "truncated" in refusal("r.jsonl", results({"findings": [NAME], **signal}), gold=gold)
    assert "truncated" in refusal("both.jsonl", jsonl(document(TEXT, [NAME], [NAME], **signal)))


def test_a_wrapper_that_was_cut_off_leaves_its_records_in_doubt(gold):
    wrapper = {"results": [{"id": number, "findings": [NAME]} for number in (1, 2)], "finish_reason": "length"}
    assert "truncated" in refusal("r.json", json.dumps(wrapper), gold=gold)


@pytest.mark.parametrize(
    "reply",
    [
        {},
        {"findings": [], "finish_reason": "stop", "errors": [], "status": 200, "error": None},
        {"findings": [], "warnings": [{"code": "LongWordsInDocument"}]},
        {"result": {"findingsTruncated": False}},
        {"entities": {"person": [], "email": []}},
    ],
)
def test_a_tool_s_own_empty_form_is_no_findings(gold, reply):
    lines = jsonl({"id": 2, "findings": [NAME]}, {"id": 1, **reply})
    assert spans_of(read("r.jsonl", lines, gold=gold))[1] == [(5, 16, "PERSON")]


@pytest.mark.parametrize(
    "reply",
    [
        {"detail": "Not found"},
        {"response": {"choices": []}},
        {"response": {"entities": None}},
        {"result": {"text": ""}},
    ],
)
def test_a_record_with_nothing_that_we_know_is_not(gold, reply):
    assert "line 1" in refusal("r.jsonl", results(reply), gold=gold)


def test_a_document_s_own_status_is_no_failure():
    assert spans_of(read("a.jsonl", jsonl(document(TEXT, [NAME], [NAME], status="failed"))))[1] == [(5, 16, "PERSON")]


def with_copy(**own):
    return jsonl(*({"id": number, "spans": [NAME, CITY], **own} for number in (1, 2)))


@pytest.mark.parametrize(
    "own", [[span(0, 4, "X")], [], json.dumps([span(0, 4, "X")]), "Ring [X] Quist in Oslo.", {"out": []}]
)
def test_a_copy_of_the_gold_is_not_scored_beside_an_unknown_key(gold, own):
    assert "--prediction-column mine" in refusal("r.jsonl", with_copy(mine=own), gold=gold)


@pytest.mark.parametrize(
    "own", [{"analyzer_results": [span(20, 24, "LOC")]}, {"redacted_text": "Ring Zelda Quist in [LOC]."}]
)
def test_nor_beside_a_known_one_which_is_taken(gold, own):
    assert spans_of(read("r.jsonl", with_copy(**own), gold=gold))[1] == [(20, 24, "LOC")] * 2


def test_nor_in_a_file_with_both_sides():
    record = {"text": TEXT, "gold": [NAME], "spans": [NAME], "mine": [CITY]}
    assert "may be a copy of the gold" in refusal("a.jsonl", jsonl(record))


def test_a_gold_may_be_scored_against_itself():
    gold = save(
        "gold.jsonl", jsonl({"id": 1, "text": TEXT, "spans": [NAME], "masked_text": "Ring [X] in Oslo.", "more": []})
    )
    assert spans_of(read(gold, gold=gold)) == [[(5, 16, "PERSON")]] * 2


@pytest.mark.parametrize(
    ("lost", "cause"),
    [
        ({"text": "Zeld", "type": "PERSON"}, "not in its text"),
        (span(5, 5), "covers no text"),
    ],
)
def test_a_gold_span_with_no_place_is_bad_gold(lost, cause):
    lines = jsonl(document(TEXT, [CITY]), document(TEXT, [lost]))
    assert cause in refusal("a.jsonl", lines)
    assert "Left out 1 document" in read("a.jsonl", lines, skip_bad_records=True).warnings[0]


def region(kind, start, end, value):
    return {"type": kind, "value": {"start": start, "end": end, kind: value}}


def task(*annotations, key="annotations"):
    return {"data": {"text": TEXT}, key: list(annotations)}


def gold_of(*records):
    gold = save("gold.json", json.dumps(records))
    return spans_of(read("r.jsonl", jsonl(*({"predicted": []} for _ in records)), gold=gold, join="position"))[0]


def test_label_studio_s_results_of_other_types():
    name = region("labels", 5, 16, ["PERSON"])
    result = [name, region("textarea", 5, 16, ["a note"]), region("taxonomy", 20, 24, [["PLACE", "CITY"]])]
    assert gold_of(task({"result": result}, key="completions")) == [(5, 16, "PERSON"), (20, 24, "CITY")]
    lost = json.dumps([task({"result": [name, region("choices", 20, 24, ["yes"])]})])
    assert "another type" in refusal("r.jsonl", jsonl({"predicted": []}), gold=save("gold.json", lost))


def test_every_tag_of_label_studio_s_json_min_is_gold():
    tags = {
        "label": [{"start": 5, "end": 16, "labels": ["PERSON"]}],
        "place": [{"start": 20, "end": 24, "labels": ["CITY"]}],
    }
    assert gold_of({"text": TEXT, "annotator": 1, "annotation_id": 1, **tags}) == [(5, 16, "PERSON"), (20, 24, "CITY")]


@pytest.mark.parametrize(
    "skipped",
    [
        task({"result": [], "skipped": True}),
        task({"result": None, "was_cancelled": True}),
        task({"result": [], "last_action": "skipped"}),
        {"text": TEXT, "annotator": 1, "annotation_id": 1, "was_cancelled": True},
    ],
)
def test_a_skipped_task_is_no_clean_one(skipped):
    gold = save("gold.json", json.dumps([task({"result": [region("labels", 5, 16, ["PERSON"])]}), skipped]))
    assert "1 document," in read("r.jsonl", jsonl({"predicted": []}, {"predicted": [NAME]}), gold=gold).summary


@pytest.mark.parametrize("view", ["ner", "classification"])
def test_a_prodigy_task_that_judged_one_suggestion_is_no_gold(view):
    record = {"text": TEXT, "spans": [NAME], "answer": "accept", "_view_id": view}
    assert "judged only one" in refusal("r.jsonl", jsonl({"predicted": []}), gold=save("gold.jsonl", jsonl(record)))


def test_an_included_end_is_refused_with_a_way_to_read_it():
    lines = jsonl(document(TEXT, [span(5, 15), span(20, 23)], [NAME]))
    assert "--offsets codepoints-inclusive" in refusal("a.jsonl", lines)
    assert spans_of(read("a.jsonl", offsets="codepoints-inclusive")) == [
        [(5, 16, "PER"), (20, 24, "PER")],
        [(5, 16, "PERSON")],
    ]
    assert spans_of(read("a.jsonl", offsets="codepoints"))[0] == [(5, 15, "PER"), (20, 23, "PER")]


def test_gold_offsets_that_count_from_1_are_refused():
    assert "from 1" in refusal("a.jsonl", jsonl(*[document(TEXT, [span(6, 16), span(21, 24)])] * 2))


def test_evidence_against_the_gold_s_offsets_counts_wherever_it_is():
    lines = jsonl(*[document(TEXT, [NAME])] * 12_000, document("🙂🙂🙂🙂🙂 Ines wrote", [span(11, 15)]))
    assert "--offsets utf16" in refusal("a.jsonl", lines)


@pytest.mark.parametrize(("text", "start", "end"), [("민수는 왔다", 0, 2), ("כתבנו לנועה היום", 7, 11)])
def test_a_name_with_a_particle_attached_is_no_such_evidence(text, start, end):
    assert spans_of(read("a.jsonl", jsonl(*[document(text, [span(start, end)])] * 5)))[0] == [(start, end, "PER")] * 5


def test_label_studio_s_sample_reads_the_same_with_its_accents_decomposed():
    gold, model = REPO / "examples/inputs/label-studio.json", REPO / "examples/inputs/presidio.jsonl"
    text = json.dumps(json.loads(gold.read_text()), ensure_ascii=False)
    decomposed = save("gold.json", unicodedata.normalize("NFD", text))
    assert decomposed.read_text() != text
    assert spans_of(read(model, gold=decomposed)) == spans_of(read(model, gold=gold))


def test_the_limit_on_a_record_s_lists_holds():
    assert "2,000,000 objects and lists" in refusal(
        "a.jsonl", '{"text": "a", "gold": [], "predicted": [], "x": [' + "[]," * 2_000_000 + "[]]}"
    )
