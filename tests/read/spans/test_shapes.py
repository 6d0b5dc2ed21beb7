import json
from pathlib import Path

import polars as pl
import pytest
from reading import TEXT, column, document, jsonl, read, read_one, refusal, relabel, save, span, spans_of

from presidio_map.spans.batch import Thresholds
from presidio_map.write.rows import export_results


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
        ({"message": "Zelda"}, "an object where a list"),
        ({"hits": [{"start": 0, "end": 5, "kind": "PER"}]}, "an object where a list"),
        ({"entities": [], "error": "Zelda"}, "a call that failed"),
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


def test_rejected_and_ignored_documents_leave_both_sides():
    gold = [{"text": "a", "spans": [span(0, 1)], "answer": answer} for answer in ("reject", "accept", "ignore")]
    gold.append({"text": "b", "answer": "accept"})
    results = read("a.jsonl", jsonl(*[[span(0, 1, "X")]] * 4), gold=save("gold.jsonl", jsonl(*gold)))
    assert results.pairs == {("O", "X"): 1, ("PER", "X"): 1}
    assert "1 document skipped as rejected." in results.remarks


def test_label_studio_s_annotators_must_agree_or_be_chosen():
    def task(*annotations):
        return {"data": {"text": "😀 Ada"}, "annotations": annotations, "predictions": [studio((3, 6, "Ada", "X"))]}

    one, two = (studio((3, 6, "Ada", label), completed_by=n) for n, label in enumerate("AC", 1))
    one["result"].append({"type": "relation", "from_id": "a"})
    tasks = [task(one, one, {**two, "was_cancelled": True}), task(), task({**one, "was_cancelled": True})]
    results = read("a.json", json.dumps(tasks))
    assert spans_of(results) == [[(2, 5, "A")], [(2, 5, "X")]]
    assert "2 documents skipped as not annotated." in results.remarks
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


@pytest.mark.parametrize("stray", ["```json", "// results"])
def test_json_under_a_stray_line_does_not_pass_for_a_table(stray):
    assert "line 1: is not valid JSON" in refusal("a", f"{stray}\n" + jsonl(*[document(TEXT, [span(0, 5)])] * 2))


def test_the_predictions_key_may_be_the_gold_s_too_and_a_mistyped_one_is_refused():
    gold = save("gold.jsonl", jsonl({"text": TEXT, "spans": [span(0, 5)]}))
    results = read("a.jsonl", jsonl({"spans": [span(0, 5, "A")], "ents": []}), gold=gold, prediction_column="spans")
    assert spans_of(results) == [[(0, 5, "PER")], [(0, 5, "A")]]
    assert "no predicted spans" in refusal("a.jsonl", jsonl({"ents": [span(0, 5)]}), gold=gold, prediction_column="x")


ZELDA = {"start": 0, "end": 5}
MORE_RESULTS = {
    "opf": {"text": TEXT, "detected_spans": [span(0, 5, text="Zelda")], "redacted_text": "<PER> left Oslo."},
    "opf's evaluation": {"predicted_spans": {"PER: Zelda": [[0, 5]]}},
    "GLiNER2": {"entities": {"PER": [{**ZELDA, "text": "Zelda", "confidence": 0.9}], "LOC": []}},
    "GLiNER2 with no offsets": {"entities": {"PER": ["Zelda"], "LOC": []}},
    "Stanza": {"entities": [{"text": "Zelda", "type": "PER", "start_char": 0, "end_char": 5}]},
    "scrubadub": {"predicted": [{"beg": 0, "end": 5, "text": "Zelda", "type": "PER"}]},
    "LangExtract": {
        "extractions": [
            {"extraction_class": "PER", "extraction_text": "Zelda", "char_interval": {"start_pos": 0, "end_pos": 5}}
        ]
    },
    "analyze_dict": {"key": "k", "value": [TEXT], "recognizer_results": [[{**ZELDA, "entity_type": "PER"}]]},
    "Azure job": {
        "tasks": {
            "items": [{"results": {"documents": [{"entities": [{"category": "PER", "offset": 0, "length": 5}]}]}}]
        }
    },
    "columns": {"predicted": {"start": [0], "end": [5], "label": ["PER"]}},
    "findings": {"entities": [{"text": "ZELDA", "type": "PER"}]},
    "findings in a fence": {"output": '```json\n[{"quote": "Zelda", "category": "PER"}]\n```'},
    "tagged text": {"output": "<PER>Zelda</PER> left Oslo."},
    "redacted text": {"redacted_text": "[PER] left Oslo."},
}


@pytest.mark.parametrize("record", MORE_RESULTS.values(), ids=MORE_RESULTS)
def test_more_producers_results_are_read_and_their_export_reads_alike(record, tmp_path):
    gold = save("gold.jsonl", jsonl({"text": TEXT, "spans": []}))
    results = read("a.jsonl", jsonl(record), gold=gold)
    assert spans_of(results) == [[], [(0, 5, "PER")]]
    export_results(results, relabel(results, PER="NEW"), tmp_path / "out.jsonl", "spans")
    assert spans_of(read("out.jsonl", gold=gold)) == [[], [(0, 5, "NEW")]]


MORE_GOLD = {
    "spaCy's training data": [TEXT, {"entities": [[0, 5, "PER"]]}],
    "Argilla": {
        "fields": {"text": TEXT},
        "responses": {"q": [{"value": [span(0, 5)], "user_id": "u"}], "ok": [{"value": "yes", "user_id": "u"}]},
    },
    "GLiNER's training data": {"tokenized_text": ["Zelda", "left"], "ner": [[0, 0, "PER"]]},
    "Gretel": {"text": TEXT, "entities": "[{'entity': 'Zelda', 'types': ['PER']}]"},
}


@pytest.mark.parametrize("record", MORE_GOLD.values(), ids=MORE_GOLD)
def test_more_datasets_are_read_as_gold(record):
    results = read("a.jsonl", "[]\n[]\n", gold=save("gold.json", json.dumps([record, record])))
    assert spans_of(results)[0] == [(0, 5, "PER"), (0, 5, "PER")]


def test_label_studio_s_csv_has_an_empty_label_for_no_spans_and_no_annotator_for_an_unseen_task():
    label = json.dumps([{**ZELDA, "text": "Zelda", "labels": ["PER"]}])
    rows = {"text": [TEXT, "None.", "Unseen."], "id": [1, 2, 3], "label": [label, None, None]}
    pl.DataFrame({**rows, "annotator": [1, 1, None], "Annotation ID": [7, 8, None]}).write_csv("gold.csv")
    results = read("a.jsonl", jsonl(*({"id": n, "spans": []} for n in (1, 2, 3))), gold=Path("gold.csv"))
    assert spans_of(results)[0] == [(0, 5, "PER")]
    assert "2 documents" in results.summary and "1 document skipped as not annotated." in results.remarks


def test_label_studio_s_rows_for_several_annotators_need_one_to_be_chosen():
    rows = [
        {"text": TEXT, "id": 1, "label": [{**ZELDA, "labels": [label]}], "annotator": n, "annotation_id": n}
        for n, label in enumerate(["A", "C"])
    ]
    gold = save("gold.json", json.dumps(rows))
    assert "--annotator" in refusal("a.jsonl", jsonl({"id": 1, "spans": []}), gold=gold)
    assert spans_of(read("a.jsonl", gold=gold, annotator="1"))[0] == [(0, 5, "C")]


def test_an_export_with_only_the_ids_of_predictions_is_called_that():
    task = {"data": {"text": TEXT}, "annotations": [studio((0, 5, "Zelda", "PER"))], "predictions": [7]}
    assert "only the ids of its predictions" in refusal("a.json", json.dumps([task]))


def mention(start, end, kind, entity):
    return {
        "entity_type": "PER",
        "start_offset": start,
        "end_offset": end,
        "span_text": TEXT[start:end],
        "identifier_type": kind,
        "entity_id": entity,
    }


def test_each_of_tab_s_annotators_has_a_document_and_no_mask_is_ordinary_text():
    annotations = {
        "one": {"entity_mentions": [mention(0, 5, "DIRECT", "e1"), mention(11, 15, "QUASI", "e2")]},
        "two": {"entity_mentions": [mention(0, 5, "DIRECT", "e3"), mention(11, 15, "NO_MASK", "e4")]},
    }
    gold = save("gold.json", json.dumps([{"doc_id": "d", "text": TEXT, "annotations": annotations}]))
    results = read("a.jsonl", jsonl({"id": "d", "predicted": [span(11, 15)]}), gold=gold)
    (batch,) = results.span_batches()
    assert batch.documents.select("id", "doc_id", "annotator").rows() == [
        ("d/one", "d/one", "one"),
        ("d/two", "d/two", "two"),
    ]
    assert batch.gold.select("document", "identifier_type", "entity_id").rows() == [
        (0, "DIRECT", "e1"),
        (0, "QUASI", "e2"),
        (1, "DIRECT", "e3"),
    ]
    assert batch.predicted.select("document", "start").rows() == [(0, 11), (1, 11)]
    assert results.remarks == ["1 span marked NO_MASK read as ordinary text."]
    assert spans_of(read("a.jsonl", gold=gold, annotator="two"))[0] == [(0, 5, "PER")]


def dlp(likelihood, **more):
    finding = {"infoType": {"name": "PER"}, "location": {"codepointRange": {"end": 5}}, "likelihood": likelihood}
    return {"result": {"findings": [finding], **more}}


def test_dlp_s_likelihoods_are_its_scores_and_a_truncated_response_is_refused():
    gold = save("gold.jsonl", jsonl(*({"text": TEXT, "spans": []} for _ in range(3))))
    results = read("a.jsonl", jsonl(dlp("UNLIKELY"), dlp("POSSIBLE"), dlp(5)), gold=gold)
    (batch,) = results.span_batches()
    assert [batch.above(Thresholds(least)).predicted.height for least in (0.3, 0.5, 0.9)] == [3, 2, 1]
    assert "truncated" in refusal("a.jsonl", jsonl(dlp(5), dlp(5), dlp(5, findingsTruncated=True)), gold=gold)


@pytest.mark.parametrize("as_columns", [False, True])
def test_class_names_come_from_a_parquet_file_s_metadata(as_columns, tmp_path):
    names = {"names": ["LOC", "PER"], "_type": "ClassLabel"}
    spans = {"start": [0], "end": [5], "label": [1]} if as_columns else [span(0, 5, 1)]
    feature = {"label": {"feature": names, "_type": "List"}} if as_columns else {"feature": {"label": names}}
    metadata = {"huggingface": json.dumps({"info": {"features": {"gold": feature, "predicted": feature}}})}
    pl.DataFrame([{"text": TEXT, "gold": spans, "predicted": spans}]).write_parquet("a.parquet", metadata=metadata)
    results = read("a.parquet")
    assert spans_of(results) == [[(0, 5, "PER")], [(0, 5, "PER")]]
    export_results(results, relabel(results, PER="NEW"), tmp_path / "out.parquet", "spans")
    assert spans_of(read("out.parquet")) == [[(0, 5, "NEW")], [(0, 5, "NEW")]]


def test_a_quote_marks_each_occurrence_and_one_that_is_absent_is_a_false_alarm():
    findings = [{"text": "Ann", "type": "PER"}, {"text": "Bo", "type": "PER"}]
    results = read_one("Ann, Anna and Ann", findings[:1], findings)
    (batch,) = results.span_batches()
    assert batch.gold["start"].to_list() == [0, 14]
    assert batch.predicted["start"].to_list() == [0, 14, None]
    assert len(results.remarks) == 1


def test_a_dataset_s_own_masked_text_does_not_pass_for_predictions():
    record = {"source_text": TEXT, "privacy_mask": [span(0, 5)], "masked_text": "[PER] left Oslo."}
    assert "has a record with no" in refusal("a.jsonl", jsonl(record))


def test_an_option_for_both_sides_is_not_forced_on_one_that_is_known_without_it():
    gold = save("gold.jsonl", jsonl({"id": 1, "text": TEXT, "spans": [span(0, 5)]}))
    record = {"key": 1, "body": TEXT, "spans": [{**ZELDA, "kind": "X"}]}
    options = {"gold": gold, "label_key": "kind", "text_column": "body", "sentence_column": "key"}
    assert spans_of(read("a.jsonl", jsonl(record), **options)) == [[(0, 5, "PER")], [(0, 5, "X")]]


@pytest.mark.parametrize("name", ["label_key", "gold_label_key", "text_column", "sentence_column"])
def test_an_option_that_no_side_uses_is_refused_as_mistyped(name):
    gold = save("gold.jsonl", jsonl({"text": TEXT, "spans": [span(0, 5)]}))
    assert "`typo`" in refusal("a.jsonl", jsonl({"spans": [span(0, 5)]}), gold=gold, **{name: "typo"})


def test_each_side_may_have_its_own_label_key():
    both = [{**ZELDA, "coarse": "PER", "fine": "FIRST"}]
    results = read_one(TEXT, both, both, label_key="fine", gold_label_key="coarse")
    assert spans_of(results) == [[(0, 5, "PER")], [(0, 5, "FIRST")]]


OWN_SHAPE = """
record: {text: [body], predicted: [scan.hits]}
shapes:
  scanner: {label: rule.name, start: at, length: size, score: level, levels: {low: 0.2, high: 0.9}}
"""


def test_a_team_s_own_shape_is_read_through_extend(cli):
    hits = [{"rule": {"name": "PERSON"}, "at": 0, "size": 5, "level": "high"}]
    save("a.jsonl", jsonl({"body": TEXT, "gold": [span(0, 5, "PERSON")], "scan": {"hits": hits}}))
    save("ours.yaml", OWN_SHAPE)
    save("mapping.yaml", "version: 1\nextend: [ours.yaml]\n")
    (model,) = cli("score a.jsonl --match exact --min-score 0.9 --format json").json["models"]
    assert (model["tp"], model["fp"], model["fn"]) == (1, 0, 0)
    save("ours.yaml", OWN_SHAPE.replace("length: size, ", ""))
    assert "ours.yaml, line 4" in cli("analyze a.jsonl").err


@pytest.mark.parametrize(
    "spans",
    [[span(0, 5, "zelda")], [span(0, 5, "B-Zelda")], [{"text": "PERSON", "type": "Zelda"}]],
    ids=["its own text", "its own text with a tag", "quote and type swapped"],
)
def test_text_that_poses_as_one_label_among_many_is_refused(spans):
    sound = [document(TEXT, [], [span(0, 5)]) for _ in range(3)]
    assert "line 4: has a span whose label is its own text" in refusal(
        "a.jsonl", jsonl(*sound, document(TEXT, [], spans))
    )


def test_an_untagged_word_among_tagged_labels_is_refused():
    sound = [document(TEXT, [], [span(0, 5, "B-PER"), span(6, 10, "I-PER")]) for _ in range(9)]
    assert "line 10: has a word with no position tag" in refusal(
        "a.jsonl", jsonl(*sound, document(TEXT, [], [span(6, 10, "Zelda")]))
    )


def test_a_known_label_may_be_its_own_text():
    records = [document("my email", [span(3, 8, "EMAIL")]), document(TEXT, [span(0, 5)])]
    assert spans_of(read("a.jsonl", jsonl(*records)))[0] == [(3, 8, "EMAIL"), (0, 5, "PER")]


def test_a_group_may_have_the_label_pii_though_lists_go_by_that_name_too():
    bare = [{"start": 0, "end": 5}]
    assert spans_of(read("a.jsonl", jsonl(document(TEXT) | {"predicted": {"PII": bare}})))[1] == [(0, 5, "PII")]
    assert spans_of(read("a.jsonl", jsonl(document(TEXT) | {"predicted": {"PII": [], "PER": bare}})))[1] == [
        (0, 5, "PER")
    ]
    assert spans_of(read("a.jsonl", jsonl(document(TEXT) | {"predicted": {"pii": [span(0, 5)]}})))[1] == [(0, 5, "PER")]


@pytest.mark.parametrize("table", ["id,redacted_text\n1,[PER] left Oslo.\n", "ID;Entities\n1;[[0, 5, 'PER']]\n"])
def test_a_csv_of_results_needs_only_an_id_and_the_spans(table):
    gold = save("gold.jsonl", jsonl({"id": 1, "text": TEXT, "spans": []}))
    assert spans_of(read("a.csv", table, gold=gold)) == [[], [(0, 5, "PER")]]
