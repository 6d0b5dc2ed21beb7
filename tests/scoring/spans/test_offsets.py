"""Small cases of character spans that scorers are known to get wrong."""

import json
import tracemalloc

import pytest
from support import SHARED, needs_shared

from presidio_map import CanonicalMapper


def counts(mapper, match="exact", **settings):
    (model,) = mapper.score(match=match, **settings).models
    return model.tp, model.fp, model.fn


@pytest.fixture
def spans_of(span_file):
    return lambda text, gold, predicted: CanonicalMapper().analyze(span_file((text, gold, predicted)))


@pytest.mark.parametrize(
    ("text", "gold", "predicted", "expected"),
    [
        ("😀 Ada left", [("PER", 3, 6, {"text": "Ada"})], [("PER", 3, 6, {"text": "Ada"})], (1, 0, 0)),
        ("Hi Ada", [("PER", 3, 6)], [("PER", 2, 6)], (1, 0, 0)),
        ("xAda", [("PER", 1, 4)], [("PER", 1, 4)], (1, 0, 0)),
        ("xAda", [("PER", 1, 4)], [("PER", 0, 4)], (0, 1, 1)),
        ("Lovelace", [("PER", 0, 8)], [("PER", 0, 4)], (0, 1, 1)),
        ("password Ada", [("PER", 9, 12)], [("PER", 0, 4)], (0, 1, 1)),
        ("Ida sent xy98zw76", [("PER", 0, 3)], [("PER", 0, 3), ("PER", 9, 11), ("PER", 13, 15)], (1, 2, 0)),
        ("Ida", [("PER", 0, 3)] * 2, [("PER", 0, 3), ("PERSON", 0, 3)], (1, 0, 0)),
    ],
)
def test_character_spans_are_compared_by_their_offsets(spans_of, text, gold, predicted, expected):
    assert counts(spans_of(text, gold, predicted)) == expected


def test_a_prediction_inside_a_word_is_a_false_alarm_with_no_gold_at_all(spans_of):
    mapper = spans_of("password", [], [("PASSWORD", 0, 4)]).accept("PASSWORD", "a false alarm")
    assert counts(mapper) == counts(mapper, "token") == (0, 1, 0)


def test_a_prediction_inside_another_counts_until_spans_are_flattened(spans_of):
    mapper = spans_of("a b c", [("EMAIL", 0, 5)], [("EMAIL", 0, 5), ("URL", 4, 5)]).accept("URL", "why not")
    assert (counts(mapper), counts(mapper, flatten=True), counts(mapper, "token")) == ((1, 1, 0), (1, 0, 0), (3, 0, 0))


@pytest.mark.parametrize("flatten", [False, True])
def test_a_dropped_label_takes_nothing_from_a_hit(spans_of, flatten):
    predicted = [("DATE", 0, 12, {"score": 0.9}), ("PHONE", 4, 12, {"score": 0.1})]
    mapper = spans_of("Dial555 0199", [("PHONE", 4, 12)], predicted).map({"DATE": None})
    assert counts(mapper, flatten=flatten) == (1, 0, 0)


def test_of_two_spans_that_are_as_long_flattening_keeps_the_surer(spans_of):
    predicted = [("SSN", 0, 4, {"score": 0.1}), ("PHONE", 0, 4, {"score": 0.5}), ("SSN", 0, 4, {"score": 0.9})]
    mapper = spans_of("1234 5678", [("SSN", 0, 4), ("PHONE", 5, 9)], predicted).map({"PHONE": "PHONE_NUMBER"})
    assert counts(mapper, flatten=True) == (1, 0, 1)


def test_nested_gold_can_be_hit(spans_of):
    mapper = spans_of("Bank of Riga", [("ORG", 0, 12), ("LOC", 8, 12)], [("LOC", 8, 12)]).map({"LOC": "LOCATION"})
    assert (counts(mapper), counts(mapper, flatten=True)) == ((1, 0, 1), (0, 1, 1))


@pytest.mark.parametrize("target", ["O", None])
def test_gold_inside_a_span_that_is_not_scored_still_counts(spans_of, target):
    mapper = spans_of("Ida met Uma, Eva", [("CLAUSE", 0, 11), ("PER", 0, 3), ("PER", 8, 11)], [("PER", 8, 11)])
    assert counts(mapper.map({"CLAUSE": target}, in_gold=True)) == (1, 0, 1)


def test_the_part_of_a_prediction_on_gold_that_left_the_evaluation_counts_nowhere(spans_of):
    mapper = spans_of("Dr Ada", [("TITLE", 0, 2), ("NAME", 3, 6)], [("NAME", 0, 6)])
    mapper.map({"TITLE": None}, in_gold=True)
    assert counts(mapper) == counts(mapper, "token") == (1, 0, 0)
    assert counts(mapper.map({"TITLE": "O"}, in_gold=True)) == (0, 1, 1)


def pieces_file(path, pieces):
    predicted = [{"entity": tag, "start": a, "end": b, "word": word, "score": 0.9} for tag, a, b, word in pieces]
    gold = [{"label": "PER", "start": 0, "end": 8}]
    path.write_text(json.dumps({"text": "Lovelace", "gold": gold, "predicted": predicted}))
    return CanonicalMapper().analyze(path)


def test_the_pieces_of_a_word_are_one_prediction(tmp_path):
    assert counts(pieces_file(tmp_path / "m.jsonl", [("B-PER", 0, 4, "Love"), ("B-PER", 4, 8, "##lace")])) == (1, 0, 0)


def test_a_word_with_a_piece_skipped_is_no_hit(tmp_path):
    mapper = pieces_file(tmp_path / "m.jsonl", [("B-PER", 0, 2, "Lo"), ("I-PER", 4, 8, "##lace")])
    assert (counts(mapper), counts(mapper, "token")) == ((0, 2, 1), (0, 0, 1))


def test_character_spans_merge_across_space_alone(spans_of):
    mapper = spans_of(
        "Ada  Lee, Bob", [("PER", 0, 8), ("PER", 10, 13)], [("PER", 0, 3), ("PER", 5, 8), ("PER", 10, 13)]
    )
    assert (counts(mapper), counts(mapper, merge_adjacent=True)) == ((1, 2, 1), (2, 0, 0))


def test_spans_of_two_documents_never_meet(span_file):
    mapper = CanonicalMapper().analyze(span_file(("Ada", [("PER", 0, 3)], []), ("Ada", [], [("PER", 0, 3)])))
    assert counts(mapper, "overlap", merge_adjacent=True) == (0, 1, 1)


def test_marking_the_whole_text_wins_only_by_overlap_and_is_warned_of(spans_of):
    text, gold = "Ida and Uma came over to see Eva", [("PER", 0, 3), ("PER", 8, 11), ("PER", 29, 32)]
    careful = spans_of(text, gold, gold[:2])
    assert counts(careful, "overlap") == counts(careful, "paired", min_iou=1) == (2, 0, 1)
    assert not careful.score(match="overlap")["m"].warnings

    greedy = spans_of(text, gold, [("PER", 0, 32)])
    assert counts(greedy, "overlap") == (3, 0, 0)
    assert (counts(greedy, "paired"), counts(greedy, "paired", min_iou=0.5)) == ((1, 0, 2), (0, 1, 3))
    (warning,) = greedy.score(match="overlap")["m"].warnings
    assert warning.startswith("72% of the characters that m predicts lie outside the gold")
    assert not greedy.score(match="paired", min_iou=0.5)["m"].warnings


def test_a_gold_span_gives_up_its_closest_prediction_if_that_makes_one_more_pair(spans_of):
    """Each prediction is closest to the gold span that it must not take, all along the chain."""
    gold = [("PER", start, start + 10) for start in range(0, 100, 10)]
    predicted = [("PER", start + 9, start + 19) for start in range(0, 100, 10)]
    assert counts(spans_of("x" * 120, gold, predicted), "paired") == (10, 0, 0)


def test_each_raw_label_of_one_span_has_its_own_recall(spans_of):
    mapper = spans_of("Ida Uma", [("PER", 0, 3), ("PERSON", 0, 3), ("PERSON", 4, 7)], [("PER", 0, 3)])
    model = mapper.score(match="exact", by="label")["m"]
    assert (model.tp, model.fn, model.labels["PER"].recall, model.labels["PERSON"].recall) == (1, 1, 1, 0.5)


@pytest.mark.parametrize("match", ["token", "exact"])
def test_a_threshold_comes_before_spans_compete(spans_of, match):
    predicted = [("SSN", 0, 9, {"score": 0.2}), ("PER", 0, 3, {"score": 0.6})]
    mapper = spans_of("Ida 12345", [("PER", 0, 3), ("SSN", 4, 9)], predicted).map({"SSN": "SSN", "PER": "NAME"})
    model = mapper.score(match=match, flatten=match == "exact", min_score=0.6)["m"]
    assert (model.tp, model.fp, model.fn, model.detection_recall) == (1, 0, 1, 0.5)


@pytest.mark.parametrize("match", ["token", "exact"])
def test_each_raw_label_may_have_its_own_threshold(span_file, frame_of, match):
    gold = [("PER", 0, 3), ("PERSON", 4, 7), ("SSN", 8, 11)]
    by_offsets = span_file(("Ida Uma 123", gold, [(*span, {"score": 0.5}) for span in gold]))
    by_tags = frame_of("B-PER B-PERSON B-SSN", "B-PER B-PERSON B-SSN", score=[0.5] * 3)
    for results in (by_offsets, by_tags):
        mapper = CanonicalMapper().analyze(results)
        assert counts(mapper, match, min_score={"PER": 0.6, "SSN": 0.5}) == (2, 0, 1)
        assert counts(mapper, match, min_score=["0.6", "person=0.1"]) == (1, 0, 2)


@pytest.mark.parametrize("match", ["token", "exact", "paired"])
def test_a_credited_label_counts_for_the_gold_under_it(span_file, match):
    gold = [("SSN", 0, 3), ("BANK_ACCOUNT", 4, 7), ("PHONE", 8, 11)]
    path = span_file(("123 456 789 000", gold, [("account_number", start, start + 3) for start in (0, 4, 8, 12)]))
    mapper = CanonicalMapper().analyze(path, scheme="openai").auto()
    assert counts(mapper, match) == (1, 3, 2)
    assert counts(mapper.credit("account_number"), match) == (2, 2, 1)
    assert sorted(mapper.errors(match=match)["text"]) == ["000", "789"]


def test_a_finding_that_is_not_in_the_text_is_a_false_alarm_each_time(tmp_path):
    findings = [{"label": "PER", "text": quote} for quote in ("Zed", "Ida", "Yul")]
    record = {"id": "d", "text": "Ida rang", "gold": [{"label": "PER", "start": 0, "end": 3}], "predicted": findings}
    (tmp_path / "m.jsonl").write_text(json.dumps(record))
    mapper = CanonicalMapper().analyze(tmp_path / "m.jsonl")
    assert counts(mapper) == counts(mapper, "overlap", merge_adjacent=True, flatten=True) == (1, 2, 0)
    assert counts(mapper, "token") == (1, 0, 0)
    alarms = mapper.errors(match="exact").select("kind", "text", "tokens", "sentence_id").rows()
    assert alarms == [("false-alarm", "", 0, "d")] * 2


@pytest.mark.parametrize("settings", [{"match": "overlap"}, {"match": "paired"}, {"match": "exact", "flatten": True}])
def test_spans_that_all_overlap_are_never_paired_all_at_once(spans_of, settings):
    gold = [("PER", start, start + 3000) for start in range(2000)]
    mapper = spans_of("x" * 5000, gold, gold)
    tracemalloc.start()
    tp, fp, fn = counts(mapper, **settings)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (tp, fp, fn) == (1 if "flatten" in settings else 2000, 0, 0)
    assert peak < 2000 * 2000 * 8


@needs_shared
def test_every_prediction_of_a_real_detector_counts():
    mapper = CanonicalMapper().analyze(SHARED / "results" / "synth.presidio.spans.jsonl").auto()
    assert round(mapper.score(match="exact").models[0].precision, 3) == 0.556
