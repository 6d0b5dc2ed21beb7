import json
import random
from pathlib import Path

import polars as pl
import pytest
from reading import TEXT, document, jsonl, read, read_one, relabel, save, span, spans_of

from presidio_map.write.rows import export_results

DECISIONS = """version: 1
overrides: {JUNK: null, GIVEN: PERSON, FAMILY: PERSON}
gold_overrides: {TITLE: null, SENTENCE: O}
"""
GOLD_LABELS = ["GIVEN", "FAMILY", "LOCATION", "TITLE", "SENTENCE"]
PREDICTED_LABELS = ["GIVEN", "FAMILY", "LOCATION", "JUNK"]
WORDS = ["Ann", "Bo-Li", "😀", "Tromsø", "went", "ab12"]


def exported(results, *arguments, **names):
    export_results(results, relabel(results, *arguments, **names), Path("out.jsonl"), "spans")
    return json.loads(Path("out.jsonl").read_text(encoding="utf-8"))


def predictions(form, text, chance):
    places = [(start, min(start + chance.randint(1, 9), len(text))) for start in chance.sample(range(len(text)), 5)]
    labels = chance.choices(PREDICTED_LABELS, k=5)
    if form == "findings":
        return [{"text": chance.choice([*WORDS, "Ann went", "absent"]), "type": label} for label in labels]
    if form == "tagged text":
        return " ".join(f"<{label}>{word}</{label}>" for word, label in zip(text.split(), labels * 2, strict=False))
    if form == "UTF-16":
        units = [[len(text[:at].encode("utf-16-le")) // 2 for at in place] for place in places]
        quotes = [text[start:end] for start, end in places]
        return [span(*place, label, text=quote) for place, label, quote in zip(units, labels, quotes, strict=True)]
    if form == "tagged pieces":
        labels = [f"{chance.choice('BII')}-{label}" for label in labels]
    key = {"Presidio": "entity_type", "groups": "entity_group"}.get(form, "entity")
    return [
        {key: label, "start": start, "end": end, "score": 0.5}
        for (start, end), label in zip(places, labels, strict=True)
    ]


def whole_words(text, gold):
    """The gold, with each span that the mapping drops widened to the spaces around it."""
    for one in gold:
        if one["label"] in ("TITLE", "SENTENCE"):
            one = span(text.rfind(" ", 0, one["start"]) + 1, f"{text} ".index(" ", one["end"]), one["label"])
        yield one


@pytest.mark.parametrize("by_tokens", [False, True])
@pytest.mark.parametrize("form", ["Presidio", "UTF-16", "groups", "pieces", "tagged pieces", "findings", "tagged text"])
def test_an_export_scores_as_its_source_does(cli, form, by_tokens):
    chance = random.Random(form)
    records = []
    for _ in range(100):
        text = " ".join(chance.choices(WORDS, k=8))
        starts = chance.sample(range(len(text) - 1), 4)
        gold = [
            span(start, min(start + chance.randint(1, 12), len(text)), chance.choice(GOLD_LABELS)) for start in starts
        ]
        predicted = predictions(form, text, chance)
        if by_tokens:  # without the two cases in which the manual says that token scores can differ
            gold = list(whole_words(text, gold))
            may_be_cut = any(one["label"] == "TITLE" for one in gold) and form != "tagged text"
            predicted = predicted[:1] if may_be_cut else predicted
        records.append({"text": text, "gold": gold, "predicted": predicted})
    save("a.jsonl", jsonl(*records))
    save("mapping.yaml", DECISIONS)
    assert cli("analyze a.jsonl").code == 0
    assert cli("export a.jsonl --to spans -o out.jsonl").code == 0
    for match in ["token"] if by_tokens else ["exact", "overlap", "paired"]:
        (source,) = cli(f"score a.jsonl --match {match} --format json").json["models"]
        (export,) = cli(f"score out.jsonl --unmapped --match {match} --format json").json["models"]
        assert [export[key] for key in ("tp", "fp", "fn")] == [source[key] for key in ("tp", "fp", "fn")], match
    assert source["tp"] and source["fp"] and source["fn"]


def test_gold_that_leaves_the_evaluation_takes_its_text_out_of_a_prediction_in_that_one_s_own_shape():
    azure = {"category": "PER", "offset": 0, "length": 6, "text": "Dr Ada", "subcategory": "x"}
    record = exported(read_one("Dr Ada", [span(0, 2, "TITLE")], [azure]), ["TITLE"], TITLE="O")
    assert (record["gold"], record["predicted"]) == (
        [],
        [azure | {"category": "per", "offset": 3, "length": 3, "text": "Ada"}],
    )


def tab_record(**labels):
    """Each annotator marks `Dr`, and the model marks `Dr Ada`."""
    annotations = {
        annotator: {"entity_mentions": [{"entity_type": label, "start_offset": 0, "end_offset": 2}]}
        for annotator, label in labels.items()
    }
    return jsonl({"doc_id": "a", "text": "Dr Ada", "annotations": annotations, "predicted": [span(0, 6, "GIVEN")]})


def test_predictions_that_several_annotators_share_are_cut_for_one_at_a_time(cli):
    save("a.jsonl", tab_record(ann="TITLE", bo="GIVEN"))
    save("mapping.yaml", DECISIONS)
    refused = cli("export a.jsonl --to spans")
    assert (refused.code, refused.out) == (2, "")
    assert "--annotator" in refused.err
    assert cli("export a.jsonl --to spans --annotator bo").json["predicted"] == [span(0, 6, "PERSON")]


def test_a_document_with_one_annotator_is_cut_beside_those_with_several(cli):
    save("a.jsonl", tab_record(ann="TITLE") + tab_record(ann="GIVEN", bo="GIVEN").replace('"a"', '"b"'))
    save("mapping.yaml", DECISIONS)
    records = map(json.loads, cli("export a.jsonl --to spans").out.splitlines())
    assert [record["predicted"] for record in records] == [[span(3, 6, "PERSON")], [span(0, 6, "PERSON")]]


def test_pieces_that_would_join_under_one_new_label_are_written_as_whole_spans():
    pieces = [{"entity": "FIRST", "start": 0, "end": 5}, {"entity": "LAST", "start": 6, "end": 10}]
    record = exported(read_one(TEXT, [], pieces), FIRST="NAME", LAST="NAME")
    assert record["predicted"] == [span(0, 5, "NAME", text="Zelda"), span(6, 10, "NAME", text="left")]


def test_such_spans_fit_into_a_parquet_file_too():
    pieces = [{"entity": "FIRST", "start": 0, "end": 5}, {"entity": "LAST", "start": 6, "end": 10}]
    pl.DataFrame([document(TEXT, [span(0, 5)], pieces[:1]), document(TEXT, [], pieces)]).write_parquet("a.parquet")
    results = read("a.parquet")
    export_results(results, relabel(results, FIRST="NAME", LAST="NAME"), Path("out.parquet"), "spans")
    assert spans_of(read("out.parquet"))[1] == [(0, 5, "NAME"), (0, 5, "NAME"), (6, 10, "NAME")]


def test_a_bad_record_is_written_as_it_came():
    records = [document(TEXT, [span(0, 5)]), document(TEXT, [span(0, 99)]), document(TEXT, [span(0, 5)], [span(0, 99)])]
    results = read("a.jsonl", jsonl(*records), skip_bad_records=True)
    export_results(results, relabel(results), Path("out.jsonl"), "spans")
    mapped = [span(0, 5, "per")]
    assert Path("out.jsonl").read_text() == jsonl(document(TEXT, mapped), records[1], records[2] | {"gold": mapped})


def test_predictions_from_no_file_are_written_with_the_text_and_the_gold():
    predicted = pl.DataFrame({"document": [0, 0], "start": [11, None], "end": [15, None], "label": "LOC", "score": 0.5})
    record = exported(read_one(TEXT, [span(0, 5)]).with_predictions(predicted, "both"))
    assert (record["text"], record["gold"]) == (TEXT, [span(0, 5, "per")])
    (batch,) = read("out.jsonl").span_batches()
    assert batch.predicted.select("start", "label").rows() == [(11, "loc"), (None, "loc")]


def test_a_dropped_region_takes_its_relations_and_a_taxonomy_keeps_its_form(cli):
    def region(id, start, end, kind, labels):
        return {"id": id, "type": kind, "from_name": kind, "value": {"start": start, "end": end, kind: labels}}

    name, title = region("x", 3, 6, "taxonomy", [["Names", "GIVEN"]]), region("y", 0, 2, "labels", ["TITLE"])
    result = [name, title, {"type": "relation", "from_id": "x", "to_id": "y"}]
    predictions = [{"result": [region("z", 3, 6, "labels", ["FAMILY"])]}]
    task = {"data": {"text": "Dr Ada"}, "annotations": [{"result": result}], "predictions": predictions}
    Path("tasks.jsonl").write_text(jsonl(task))
    Path("mapping.yaml").write_text(DECISIONS)
    cli("analyze tasks.jsonl")
    cli("resolve --auto")
    assert cli("export tasks.jsonl --to spans -o out.jsonl").code == 0
    written = json.loads(Path("out.jsonl").read_text())
    assert written["annotations"][0]["result"] == [region("x", 3, 6, "taxonomy", [["PERSON"]])]
