import json
import random
from pathlib import Path

import polars as pl
import pytest
from reading import TEXT, column, document, jsonl, read, read_one, save, span, spans_of
from support import SHARED, needs_shared

from presidio_map.read.known_labels import ReadContext
from presidio_map.read.open import read_results
from presidio_map.read.options import ReadOptions
from presidio_map.read.spans import file as part
from presidio_map.read.spans import file as spool
from presidio_map.read.spans import parse as runs
from presidio_map.read.spans.file import SpanFile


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
    assert results.remarks == ["1 span skipped as empty.", "1 span trimmed of space."]
    assert "trimmed" not in results.summary


def test_the_longer_prediction_wins_then_the_surer_then_the_first_by_name():
    def winners(*spans):
        return column(read_one("a b c", [], spans), "prediction")

    assert winners(span(4, 5, "URL", score=1), span(0, 5, "EMAIL", score=0.1)) == ["EMAIL"] * 3
    assert winners(span(0, 3, "A", score=0.1), span(2, 5, "B", score=0.2)) == ["A", "B", "B"]
    assert winners(span(0, 1, "B"), span(0, 1, "A")) == ["A", "O", "O"]


def test_a_span_that_lies_inside_another_stays_and_keeps_its_label_known():
    results = read_one("a b", [span(0, 3), span(0, 1, "FIRST")], [span(0, 3, "EMAIL"), span(2, 3, "URL")])
    assert results.pairs == {("FIRST", "O"): 0, ("O", "URL"): 0, ("PER", "EMAIL"): 2}
    assert spans_of(results) == [[(0, 1, "FIRST"), (0, 3, "PER")], [(0, 3, "EMAIL"), (2, 3, "URL")]]


def test_neighbours_of_one_label_stay_two_spans_and_a_label_stays_whole():
    spans = [span(0, 1, "E-MAIL"), span(2, 3, "E-MAIL")]
    assert spans_of(read_one("a b", spans, spans)) == [[(0, 1, "E-MAIL"), (2, 3, "E-MAIL")]] * 2


def whole(results):
    batches = list(results.span_batches())
    frames = [pl.concat(getattr(batch, name) for batch in batches) for name in ("documents", "gold", "predicted")]
    return [frame.sort(frame.columns[:3]).to_dicts() for frame in frames], results.pairs, results.contests


def write_seeded_files(order):
    chance = random.Random(0)
    gold, predicted = [], []
    for number in range(60):
        text = " ".join(chance.choices(["Ann", "東京", "😀", "left", ""], k=chance.randint(0, 9)))
        places = [sorted(chance.choices(range(len(text) + 1), k=2)) for _ in range(6)]
        late_field = {"kind": number % 2 or "even"} if number > 40 else {}
        gold.append(
            {
                "id": f"d{number}",
                "text": text,
                "spans": [span(*place, **late_field) for place in places[:3] if place[0] < place[1]],
                **late_field,
            }
        )
        predicted.append(
            {
                "id": f"d{number}",
                "spans": [span(*place, "X", score=0.5) for place in places[3:]],
                "seconds": number or 0.5,
            }
        )
    order(predicted)
    return save("a.jsonl", jsonl(*predicted)), save("gold.jsonl", jsonl(*gold))


@pytest.mark.parametrize(
    "order", [len, list.reverse, random.Random(1).shuffle], ids=["in order", "reversed", "shuffled"]
)
def test_parts_the_temporary_file_and_the_order_change_nothing(order, monkeypatch):
    name, gold = write_seeded_files(len)
    expected = read(name, gold=gold)
    monkeypatch.setattr(part, "_PART_CHARACTERS", 90)
    monkeypatch.setattr(part, "_PART_SPANS", 40)
    monkeypatch.setattr(runs, "_RUN_DOCUMENTS", 3)
    monkeypatch.setattr(spool, "_MEMORY_BYTES", 0)
    name, gold = write_seeded_files(order)
    results = read(name, gold=gold)
    assert len(list(results.span_batches())) > 5
    assert whole(results) == whole(expected)
    assert results.rows().collect().equals(expected.rows().collect())
    assert results.document_fields["seconds"] == pl.Float64


def test_records_read_a_column_at_a_time_are_read_as_one_by_one(monkeypatch):
    name, gold = write_seeded_files(len)
    expected = read(name, gold=gold)
    monkeypatch.setattr(runs, "_plain_run", lambda *_: None)
    results = read(name, gold=gold)
    assert (whole(results), results.summary) == (whole(expected), expected.summary)


def test_each_file_is_parsed_once_for_any_number_of_models(cli, monkeypatch):
    parsed = []
    parse = SpanFile.parse
    monkeypatch.setattr(
        SpanFile, "parse", lambda file, *most, **how: parsed.append(file.records.name) or parse(file, *most, **how)
    )
    save("gold.jsonl", jsonl({"text": TEXT, "spans": [span(0, 5, "PERSON")]}))
    for name in ("a.jsonl", "b.jsonl"):
        save(name, jsonl({"spans": [span(0, 5, "PERSON")]}))
    for command in ("analyze a.jsonl b.jsonl --gold gold.jsonl", "score --match exact --intervals"):
        parsed.clear()
        assert cli(command).code == 0
        assert sorted(Path(name).name for name in parsed) == ["a.jsonl", "b.jsonl", "gold.jsonl"]


def test_a_record_with_no_id_is_a_document_of_its_own(cli):
    found, missed = document(TEXT, [span(0, 5)], [span(0, 5)]), document(TEXT, [span(0, 5)])
    save("a.jsonl", jsonl({**found, "doc_id": "x"}, missed, missed))
    (model,) = cli("score a.jsonl --auto --by document --format json").json["models"]
    assert (model["documents"]["total"], model["documents"]["leaking"]) == (3, 2)


def test_another_model_s_seconds_do_not_come_with_its_gold():
    gold = save("other.jsonl", jsonl(document(TEXT, seconds=9.0, lang="en")))
    assert list(read("a.jsonl", jsonl({"spans": []}), gold=gold).document_fields) == ["id", "lang"]


@pytest.mark.parametrize("key", ["*", "^a.*$", "k\ud83d", "start", ""])
def test_a_field_may_have_any_name(cli, key):
    save("a.jsonl", json.dumps(document(TEXT, [{key: 7, **span(0, 5, "PERSON")}], **{key: 7})))
    assert cli("analyze a.jsonl").code == 0
    exported = cli("export a.jsonl --to jsonl")
    assert 7 in json.loads(exported.out.splitlines()[0]).values()


def test_a_model_that_stops_at_one_point_in_every_long_document_gets_a_warning():
    def warnings(last_found):
        names = [span(start, start + 3) for start in range(0, 2000, 100)]
        return read("a.jsonl", jsonl(*(document("Ann " * 500, names, names[:last]) for last in last_found))).warnings

    assert "past character 803" in warnings([8, 9, 8])[0]
    assert warnings([8, 9, 20]) == []  # it can read a whole document
    assert warnings([0, 9, 0, 1]) == []  # it finds little anywhere


@needs_shared
def test_of_the_real_detectors_only_the_one_that_was_cut_off_gets_a_warning():
    tab = SHARED / "corpora/tab"
    options, context = ReadOptions(gold=tab / "gold.json"), ReadContext()
    datasets = {path.stem: read_results(path, options, context) for path in tab.rglob("*.jsonl")}
    assert [name for name, dataset in datasets.items() if dataset.warnings] == ["bert-cut-off"]
    assert len(spans_of(datasets["presidio"])[0]) == 1486
    tagged, plain = ([found[:2] for found in spans_of(datasets[name])[1]] for name in ("tagged", "spans"))
    assert tagged == plain
