import json

import polars as pl
import pytest
from reading import column, jsonl, read, refusal, relabel, save, spans_of

from presidio_map.export.rows import export_results

TEXT = "Zelda left Oslo."


def span(start, end, label="PER", **more):
    return {"start": start, "end": end, "label": label, **more}


def document(text, gold=(), predicted=(), **more):
    return {"text": text, "gold": list(gold), "predicted": list(predicted), **more}


def read_one(*parts, **options):
    return read("a.jsonl", jsonl(document(*parts)), **options)


def studio(*spans, **more):
    values = ({"start": start, "end": end, "text": text, "labels": [label]} for start, end, text, label in spans)
    return {"result": [{"type": "labels", "value": value} for value in values], **more}


def shapes(label):
    """Each producer's record for the one span 0 to 5."""
    plain = span(0, 5, label)
    azure = {"text": "Zelda", "category": label, "offset": 0, "length": 5}
    return {
        "Presidio": [{"entity_type": label, "start": 0, "end": 5, "score": 0.8, "analysis_explanation": None}],
        "presidio-research": {
            "full_text": TEXT,
            "spans": [{"entity_type": label, "entity_value": "Zelda", "start_position": 0, "end_position": 5}],
        },
        "Hugging Face groups": [{"entity_group": label, "word": "zel da", "start": 0, "end": 5, "score": "0.9"}],
        "Hugging Face tokens": [
            {"entity": f"B-{label}", "word": "Zel", "start": 0, "end": 3},
            {"entity": f"I-{label}", "word": "##da", "start": 3, "end": 5},
        ],
        "spaCy": {"text": TEXT, "ents": [plain], "spans": {"sc": [span(6, 10)]}, "tokens": [{"id": 0, "start": 0}]},
        "Prodigy": {"text": TEXT, "spans": [{**plain, "token_start": 0}], "answer": "accept"},
        "GLiNER": [{**plain, "text": "Zelda", "score": 0.9}],
        "Comprehend": {"Entities": [{"Type": label, "BeginOffset": 0, "EndOffset": 5}], "ResponseMetadata": {}},
        "Azure": {"redactedText": "***** left Oslo.", "entities": [{**azure, "confidenceScore": 0.9}], "warnings": []},
        "Azure response": {"kind": "PiiEntityRecognitionResults", "results": {"documents": [{"entities": [azure]}]}},
        "Google DLP": {
            "result": {
                "findings": [
                    {"quote": "Zelda", "infoType": {"name": label}, "location": {"codepointRange": {"end": "5"}}}
                ]
            }
        },
        "DLP client": {"findings": [{"info_type": {"name": label}, "location": {"codepoint_range": {"end": 5}}}]},
        "Label Studio": {"data": {"text": TEXT}, "annotations": [studio((0, 5, "Zelda", label))], "predictions": []},
        "AI4Privacy": {"source_text": TEXT, "privacy_mask": [{**plain, "value": "Zelda"}], "span_labels": "[[0, 5]]"},
        "Gretel finance": {"generated_text": TEXT, "pii_spans": json.dumps([plain]), "index": 40012},
        "Nemotron-PII": {"text": TEXT, "spans": repr([{**plain, "text": "zelda"}])},
        "doccano": {"text": TEXT, "label": [[0, 5, label]]},
    }


WITH_TEXT = {name: record for name, record in shapes("PER").items() if TEXT in str(record)}
PREDICTED = [name for name in shapes("") if name != "Label Studio"]


@pytest.mark.parametrize("record", WITH_TEXT.values(), ids=WITH_TEXT)
def test_each_dataset_s_shape_is_read_as_gold(record):
    results = read("a.jsonl", jsonl([span(11, 15, "LOC")]), gold=save("gold.jsonl", jsonl(record)))
    assert results.pairs == {("O", "LOC"): 1, ("O", "O"): 2, ("PER", "O"): 1}


@pytest.mark.parametrize("name", PREDICTED)
def test_each_producer_s_shape_is_read_and_written_back(name, tmp_path):
    gold = save("gold.jsonl", jsonl({"text": TEXT, "spans": [span(0, 5, "NAME")]}))
    results = read("a.jsonl", jsonl(shapes("PER")[name]), gold=gold)
    assert results.pairs == {("NAME", "PER"): 1, ("O", "O"): 3}
    assert spans_of(results) == [[(0, 5, "NAME")], [(0, 5, "PER")]]
    export_results(results, relabel(results, PER="NEW"), tmp_path / "out.jsonl", "spans")
    assert (tmp_path / "out.jsonl").read_text() == jsonl(shapes("NEW")[name])


@pytest.mark.parametrize("name", [name for name in PREDICTED if TEXT not in str(shapes("")[name])])
def test_a_whole_response_may_stand_for_a_record_s_predictions(name):
    results = read("a.jsonl", jsonl({"text": TEXT, "gold": [], "predicted": shapes("PER")[name]}))
    assert spans_of(results) == [[], [(0, 5, "PER")]]


def test_text_is_cut_into_words_marks_and_ideographs():
    results = read_one(" Zoe\u0308's a_b,\n東京です ❤️ ")
    assert column(results, "token") == ["Zoe\u0308", "'", "s", "a_b", ",", "東", "京", "です", "❤️"]
    assert column(results, "start") == [1, 5, 6, 8, 11, 13, 14, 15, 18]


def test_a_gold_span_inside_a_word_survives():
    results = read_one("xAda", [span(1, 4)])
    assert (column(results, "token"), column(results, "annotation")) == (["x", "Ada"], ["O", "PER"])


def test_a_prediction_that_ends_inside_a_word_takes_it():
    results = read_one("password", [], [span(0, 4)])
    assert (results.pairs, spans_of(results)) == ({("O", "PER"): 1}, [[], [(0, 4, "PER")]])


def test_space_is_trimmed_and_counted():
    results = read_one("Hi Ada", [span(3, 6)], [span(2, 6), span(2, 3, "GAP")])
    assert spans_of(results) == [[(3, 6, "PER")], [(3, 6, "PER")]]
    assert "1 span trimmed" in results.summary and "1 span skipped as empty." in results.remarks


def test_the_longer_prediction_wins_then_the_surer_then_the_first_by_name():
    def winners(*spans, min_score=None):
        return column(read_one("a b c", [], spans), "prediction", min_score)

    assert winners(span(4, 5, "URL", score=1), span(0, 5, "EMAIL", score=0.1)) == ["EMAIL"] * 3
    assert winners(span(0, 3, "A", score=0.1), span(2, 5, "B", score=0.2)) == ["A", "B", "B"]
    assert winners(span(0, 1, "B"), span(0, 1, "A")) == ["A", "O", "O"]
    assert winners(span(4, 5, "URL", score=1), span(0, 5, "EMAIL", score=0.1), min_score=0.5) == ["O", "O", "URL"]


def test_a_span_that_lies_inside_another_stays_and_keeps_its_label_known():
    results = read_one("a b", [span(0, 3), span(0, 1, "FIRST")], [span(0, 3, "EMAIL"), span(2, 3, "URL")])
    assert results.pairs == {("FIRST", "O"): 0, ("O", "URL"): 0, ("PER", "EMAIL"): 2}
    assert spans_of(results) == [[(0, 1, "FIRST"), (0, 3, "PER")], [(0, 3, "EMAIL"), (2, 3, "URL")]]


def test_neighbours_of_one_label_stay_two_spans_and_a_label_stays_whole():
    spans = [span(0, 1, "E-MAIL"), span(2, 3, "E-MAIL")]
    assert spans_of(read_one("a b", spans, spans)) == [[(0, 1, "E-MAIL"), (2, 3, "E-MAIL")]] * 2


@pytest.mark.parametrize(
    ("key", "pieces", "expected"),
    [
        ("entity", [("B-PER", 4, 8, "Love"), ("B-PER", 8, 12, "##lace")], [(4, 12, "PER")]),
        ("entity", [("B-PER", 3, 8, "▁Love"), ("B-ORG", 8, 12, "lace")], [(4, 12, "PER")]),
        ("entity", [("B-PER", 4, 6, "Lo"), ("I-PER", 8, 12, "##lace")], [(4, 6, "PER"), (8, 12, "PER")]),
        ("entity", [("B-PER", 0, 3, "Ada"), ("I-PER", 4, 12, "Lovelace")], [(0, 12, "PER")]),
        ("entity", [("B-PER", 0, 3, "Ada"), ("B-PER", 4, 12, "Lovelace")], [(0, 3, "PER"), (4, 12, "PER")]),
        (
            "entity",
            [("I-PER", 0, 3, "Ada"), ("O", 4, 12, "x"), ("I-PER", 13, 15, "Bo")],
            [(0, 3, "PER"), (13, 15, "PER")],
        ),
        ("entity_group", [("PER", 4, 8, "Love"), ("PER", 8, 12, "##lace")], [(4, 12, "PER")]),
        ("entity_group", [("PER", 0, 3, "Ada"), ("PER", 4, 12, "Lovelace")], [(0, 3, "PER"), (4, 12, "PER")]),
    ],
)
def test_a_word_s_pieces_and_tagged_tokens_are_one_prediction(key, pieces, expected):
    predicted = [dict(zip((key, "start", "end", "word"), piece, strict=True)) for piece in pieces]
    assert spans_of(read_one("Ada Lovelace Bo", [], predicted))[1] == expected


@pytest.mark.parametrize(("start", "unit"), [(5, "UTF-16 units"), (8, "UTF-8 bytes"), (3, "graphemes")])
def test_offsets_are_converted_where_one_unit_explains_the_quotes(start, unit):
    results = read_one("😀e\u0301 Ada left", [], [span(start, start + 3, text="Ada")])
    assert spans_of(results)[1] == [(4, 7, "PER")]
    assert unit in results.remarks[0]


def test_offsets_with_no_quote_count_what_the_option_says():
    assert spans_of(read_one("😀 Ada left", [span(3, 6)], offsets="utf16"))[0] == [(2, 5, "PER")]


def test_one_unit_must_explain_the_whole_file():
    records = (document("😀 Zelda left", [span(start, start + 5, text="Zelda")]) for start in (3, 2))
    assert "quote is not the text" in refusal("a.jsonl", jsonl(*records))


@pytest.mark.parametrize(
    ("predicted", "message"),
    [
        ([{"text": "Zelda", "type": "name", "from": 0, "to": 5}], "no character offsets"),
        ([{"entity": "Zelda", "types": ["name"], "start": 0, "end": 5}], "--label-key"),
        ([{"entity": "Zelda", "start": 0, "end": 5}], "label is their own text"),
        ([{"entity_group": "PER", "word": "Zelda", "start": None, "end": None}], "no character offsets"),
        ([span(0, 5, entity_type="NAME")], "could be `entity_type` or `label`"),
        ([span(0, 99)], "doesn't fit its text"),
        ([span(5, 2)], "before its start"),
        ([span(-1, 2)], "not whole numbers"),
        ([span(0.5, 2)], "not whole numbers"),
        ([span(0, 4, text="Zelda")], "quote is not the text"),
        ([span(0, 5, "")], "no label"),
        ([span(0, 5, "Zelda" * 41)], "limit of 200 characters"),
        ([span(0, 5, score="Zelda")], "score is not a number"),
        ("[{'Zelda", "neither JSON nor a Python list"),
        (None, "not the same as no findings"),
        ({"error": "Zelda"}, "an object where a list"),
    ],
)
def test_a_span_that_cannot_be_trusted_is_refused(predicted, message):
    text = refusal("a.jsonl", jsonl(document(TEXT), {**document(TEXT), "predicted": predicted}))
    assert "line 2" in text and message in text


def test_options_name_unusual_keys():
    record = {
        "body": TEXT,
        "a": [{"start": 0, "end": 5, "kind": "PER"}],
        "spans": {"sc": [{"start": 0, "end": 5, "kind": "X"}]},
    }
    keys = {"text_column": "body", "annotation_column": "a", "prediction_column": "spans.sc", "label_key": "kind"}
    assert spans_of(read("a.jsonl", jsonl(record), **keys)) == [[(0, 5, "PER")], [(0, 5, "X")]]


def test_one_side_alone_is_refused():
    assert "--gold" in refusal("a.jsonl", jsonl({"text": TEXT, "spans": [span(0, 5)]}))
    assert "--gold" in refusal("a.jsonl", jsonl([span(0, 5)], []))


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
    assert read("a.jsonl", jsonl({}, shapes("A")["Google DLP"], {"result": {}}), gold=gold).pairs["O", "A"] == 1
    assert read("a.jsonl", "[]\n[]\n[]\n", gold=gold).pairs == {("O", "O"): 12}


def test_rejected_and_ignored_documents_leave_both_sides():
    gold = [{"text": "a", "spans": [span(0, 1)], "answer": answer} for answer in ("reject", "accept", "ignore")]
    gold.append({"text": "b", "answer": "accept"})
    results = read("a.jsonl", jsonl(*[[span(0, 1, "X")]] * 4), gold=save("gold.jsonl", jsonl(*gold)))
    assert results.pairs == {("O", "X"): 1, ("PER", "X"): 1}
    assert "1 document skipped as rejected" in results.summary


def test_label_studio_s_annotators_must_agree_or_be_chosen():
    def task(*annotations):
        return {"data": {"text": "😀 Ada"}, "annotations": annotations, "predictions": [studio((3, 6, "Ada", "X"))]}

    one, two = (studio((3, 6, "Ada", label), completed_by=n) for n, label in enumerate("AC", 1))
    one["result"].append({"type": "relation", "from_id": "a"})
    tasks = [task(one, one, {**two, "was_cancelled": True}), task(), task({**one, "was_cancelled": True})]
    results = read("a.json", json.dumps(tasks))
    assert spans_of(results) == [[(2, 5, "A")], [(2, 5, "X")]]
    assert "2 documents skipped as not annotated" in results.summary
    assert "--annotator" in refusal("a.json", json.dumps([task(one, two)]))
    assert spans_of(read("a.json", annotator="2"))[0] == [(2, 5, "C")]


@pytest.mark.parametrize("suffix", ["parquet", "csv"])
def test_spans_may_stand_in_a_table_and_go_back_to_one(suffix, tmp_path):
    def table(label):
        rows = [document("a"), document(TEXT, [span(0, 5, label)], [span(0, 5, label, score=0.5)], lang="en")]
        return pl.DataFrame(
            rows
            if suffix == "parquet"
            else [{**r, "gold": json.dumps(r["gold"]), "predicted": repr(r["predicted"])} for r in rows]
        )

    getattr(table("PER"), f"write_{suffix}")(f"a.{suffix}")
    results = read(f"a.{suffix}")
    assert (results.pairs, column(results, "lang")) == ({("O", "O"): 4, ("PER", "PER"): 1}, [None, *["en"] * 4])
    export_results(results, relabel(results), tmp_path / f"out.{suffix}", "spans")
    assert getattr(pl, f"read_{suffix}")(f"out.{suffix}").equals(table("per"))


def test_character_offsets_win_over_token_offsets():
    assert spans_of(read_one(TEXT, [span(2, 3, start_char=11, end_char=15)]))[0] == [(11, 15, "PER")]


def test_an_empty_list_of_tags_does_not_hide_the_spans():
    record = {"full_text": TEXT, "tags": [], "spans": [span(0, 5)], "data": {}, "predicted": []}
    assert spans_of(read("a.jsonl", jsonl(record))) == [[(0, 5, "PER")], []]


def test_a_list_that_is_not_read_is_mentioned():
    results = read("a.jsonl", jsonl(document(TEXT, entities=[span(0, 5)])))
    assert results.remarks == ["1 list in `entities` not read."]


def test_spans_as_numpy_prints_them_are_read():
    cell = f"[{span(0, 5)}\n {{'start': 6, 'end': 10, 'label': 'X', 'score': np.float32(0.5)}}]"
    assert spans_of(read("a.csv", f'text,gold,predicted\n{TEXT},[],"{cell}"\n'))[1] == [(0, 5, "PER"), (6, 10, "X")]


def test_records_numbered_out_of_order_are_not_joined_by_order():
    gold = save("gold.jsonl", jsonl(*[{"text": TEXT, "spans": []}] * 2))
    records = jsonl({"index": 1, "Entities": []}, {"index": 0, "Entities": []})
    assert "out of order" in refusal("a.out", records, gold=gold)


@pytest.mark.parametrize("stray", ["```json", "// results"])
def test_json_under_a_stray_line_does_not_pass_for_a_table(stray):
    assert "line 1: is not valid JSON" in refusal("a", f"{stray}\n" + jsonl(*[document(TEXT, [span(0, 5)])] * 2))


def test_the_predictions_key_may_be_the_gold_s_too_and_a_mistyped_one_is_refused():
    gold = save("gold.jsonl", jsonl({"text": TEXT, "spans": [span(0, 5)]}))
    results = read("a.jsonl", jsonl({"spans": [span(0, 5, "A")], "ents": []}), gold=gold, prediction_column="spans")
    assert spans_of(results) == [[(0, 5, "PER")], [(0, 5, "A")]]
    assert "no predicted spans" in refusal("a.jsonl", jsonl({"ents": [span(0, 5)]}), gold=gold, prediction_column="x")
