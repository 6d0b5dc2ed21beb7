"""Small tag sequences that scorers are known to get wrong."""

import polars as pl
import pytest

from presidio_map import CanonicalMapper, IncompleteMapping


def counts(mapper, match="exact", **settings):
    (model,) = mapper.score(match=match, **settings).models
    return model.tp, model.fp, model.fn


@pytest.mark.parametrize(
    ("gold", "predicted", "expected"),
    [
        ("U-PER U-PER", "U-PER U-PER", (2, 0, 0)),
        ("S-PER S-PER", "S-PER S-PER", (2, 0, 0)),
        ("PER-B PER-I O LOC-B", "B-PER I-PER O B-LOC", (2, 0, 0)),
        ("B_PER I_PER", "B-PER I-PER", (1, 0, 0)),
        ("B-PER I-PER O B-PER I-PER", "B-PER I-PER I-PER I-PER I-PER", (0, 1, 2)),
        ("PERSON O PERSON", "PERSON O PERSON", (2, 0, 0)),
        ("O PERSON | PERSON O", "O PERSON | PERSON O", (2, 0, 0)),
        ("O B-PER | I-PER O", "O PERSON | PERSON O", (2, 0, 0)),
        ("B-PER -100 I-PER", "B-PER O I-PER", (1, 0, 0)),
        ("B I O B", "B I O O", (1, 0, 1)),
        ("B-PER M-PER E-PER W-PER", "B-PER I-PER L-PER U-PER", (2, 0, 0)),
    ],
)
def test_exact_spans(mapper_of, gold, predicted, expected):
    assert counts(mapper_of(gold, predicted)) == expected


def test_plain_labels_are_runs_with_their_names_whole(mapper_of):
    tags = "EMAIL O IBAN IBAN O SSN"
    model = mapper_of(tags, tags).score(match="exact", by="label")["m"]
    assert {label: recall.tp for label, recall in model.labels.items()} == {"EMAIL": 1, "IBAN": 1, "SSN": 1}


@pytest.mark.parametrize("first", ["O", "-100"])
def test_an_empty_sentence_id_continues_the_sentence_above(frame_of, batch_rows, first):
    frame = frame_of(f"{first} PER PER | {first} PER | PER", "PER PER PER | PER PER | PER")
    frame = frame.with_columns(sentence_id=pl.Series(["a", None, None, "b", None, "c"]))
    assert counts(CanonicalMapper().analyze(frame), "overlap") == (3, 0, 0)
    assert counts(CanonicalMapper().analyze(frame)) == ((1, 2, 2) if first == "O" else (3, 0, 0))


def resampled(model):
    """The number of gold tokens in each sentence that intervals are drawn from."""
    return model.table.gold_amounts().tolist()


def test_a_new_document_starts_a_sentence_whatever_its_number(frame_of, batch_rows):
    frame = frame_of("PER PER PER", "PER PER O", doc_id=["a", None, "b"])
    model = CanonicalMapper().analyze(frame, "m").score(match="exact", intervals=True)["m"]
    assert (model.tp, model.fp, model.fn, resampled(model)) == (1, 0, 1, [2, 1])


@pytest.mark.parametrize("gap", [None, float("nan")])
def test_a_masked_row_may_hold_its_documents_only_id(frame_of, batch_rows, gap):
    frame = frame_of("-100 PER PER -100 PER", "X PER PER X O", doc_id=[1.0, gap, gap, 2.0, gap], kind=[*"mwwmw"])
    model = CanonicalMapper().analyze(frame, "m").score(match="exact", by=["document", "kind"], intervals=True)["m"]
    assert (model.tp, model.fp, model.fn, resampled(model)) == (1, 0, 1, [2, 1])
    assert (model.documents.total, model.documents.leaking, [*model.slices["kind"]]) == (2, 1, ["w"])


@pytest.mark.parametrize("documents", [3, 7])
def test_intervals_take_ids_that_are_written_once_a_document(frame_of, documents):
    ids = [cell for number in range(documents) for cell in (number, None)]
    frame = frame_of("PER PER " * documents, "PER O " * documents, doc_id=ids, sentence_id=[0, None] * documents)
    assert resampled(CanonicalMapper().analyze(frame, "m").score(intervals=True)["m"]) == [2] * documents


def test_only_one_tag_comes_off(mapper_of):
    tags = "B-ID-CARD O B-CREDIT-CARD"
    assert {*mapper_of(tags, tags).score(match="exact", by="label")["m"].labels} == {"ID-CARD", "CREDIT-CARD"}


def test_a_stray_inside_tag_opens_a_span_and_is_reported(mapper_of, caplog):
    mapper = mapper_of("O B-PER I-PER", "O I-PER I-PER")
    model = mapper.score(match="exact")["m"]
    assert (model.tp, model.stray_spans) == (1, {"gold": 0, "predicted": 1})
    assert "Repaired 1 predicted span with stray tags" in caplog.text
    assert counts(mapper, strict_tags=True) == (0, 0, 1)
    assert "Discarded 1 predicted span" in caplog.text


def test_strict_tags_leave_plain_labels_alone(mapper_of):
    assert counts(mapper_of("PERSON PERSON O", "B-PER I-PER O"), strict_tags=True) == (1, 0, 0)


@pytest.mark.parametrize("level", ["detailed", "branch", "binary"])
def test_boundaries_come_from_the_raw_labels_at_every_level(mapper_of, level):
    assert counts(mapper_of("B-NAME I-NAME B-AGE", "B-NAME I-NAME B-AGE"), level=level) == (2, 0, 0)
    assert counts(mapper_of("NAME NAME AGE", "NAME NAME NAME"), level=level) == (0, 1, 2)


def test_one_prediction_over_two_gold_spans_is_counted_once(mapper_of):
    model = mapper_of("B-PER I-PER O B-PER I-PER", "B-PER I-PER I-PER I-PER I-PER").score(match="overlap")["m"]
    assert (model.tp, model.fp, model.fn, model.precision, model.recall, model.f) == (2, 0, 0, 1, 1, 1)


def test_overlap_precision_is_over_predictions_and_recall_over_gold(mapper_of):
    model = mapper_of("B-PER I-PER O O B-PER", "B-PER B-PER O B-PER O").score(match="overlap")["m"]
    assert (model.tp, model.fp, model.fn) == (1, 1, 1)  # the last two only touch
    assert (model.precision, model.recall, model.f) == pytest.approx((2 / 3, 1 / 2, 4 / 7))


@pytest.mark.parametrize(("least", "hits"), [(0.3, 1), (0.31, 0)])
def test_the_least_overlap_is_a_share_of_the_gold_span(mapper_of, least, hits):
    assert counts(mapper_of("PER " * 10, "PER " * 3 + "O " * 7), "overlap", min_overlap=least)[0] == hits


def test_merging_joins_the_parts_of_a_name_and_says_so(mapper_of):
    mapper = mapper_of("B-PERSON I-PERSON", "B-FIRST_NAME B-LAST_NAME")
    assert (counts(mapper), counts(mapper, merge_adjacent=True)) == ((0, 2, 1), (1, 0, 0))
    assert "adjacent spans kept apart" in repr(mapper.score(match="exact"))
    assert "merge-adjacent" in mapper.score(match="exact", merge_adjacent=True).signature


def test_no_stop_word_joins_or_hides_a_span(mapper_of):
    mapper = mapper_of("PERSON O PERSON O PERSON", "PERSON O PERSON O O", token=["Alice", "and", "Bob", "or", "Will"])
    assert counts(mapper) == counts(mapper, merge_adjacent=True) == (2, 0, 1)


@pytest.mark.parametrize("depth", [2, 3])
def test_an_accepted_label_has_a_row_with_no_recall(frame_of, depth):
    mapper = CanonicalMapper().analyze(frame_of("B-PER O", "B-PER B-URL"), "m", depth=depth)
    model = mapper.accept("URL", "stray").score(match="exact")["m"]
    url = model.entities["URL"]
    assert (url.tp, url.fp, url.recall, model.precision) == (0, 1, None, 0.5)
    assert (model.macro_f, model.covered) == (1, 1)


def test_class_ids_meet_through_their_own_tables(frame_of, tmp_path):
    (tmp_path / "gold.txt").write_text("O\nB-PER\n")
    (tmp_path / "model.txt").write_text("O\nB-LOC\nI-LOC\nB-PER\n")
    frame = frame_of("1 0", "LABEL_3 LABEL_0")
    mapper = CanonicalMapper().analyze(frame, gold_ids=tmp_path / "gold.txt", prediction_ids=tmp_path / "model.txt")
    assert counts(mapper) == (1, 0, 0)
    with pytest.raises(IncompleteMapping, match="prediction_ids"):
        CanonicalMapper().analyze(frame).score()


def test_a_tagged_o_is_no_label(mapper_of):
    assert counts(mapper_of("PERSON PERSON O", "B-O I-O O"), "token") == (0, 0, 2)


def test_a_model_does_not_differ_from_itself(frame_of):
    frame = frame_of("PER O | PER PER | O O | PER O", "PER O | PER O | O PER | O O")
    test = CanonicalMapper().analyze(frame, "a").analyze(frame, "b").score(intervals=True)["b"].against_best
    assert (test.model, test.difference, test.interval, test.p_value, test.significant) == ("a", 0, (0, 0), 1, False)


def test_the_part_of_a_prediction_on_gold_that_left_the_evaluation_counts_nowhere(mapper_of):
    mapper = mapper_of("B-TITLE B-NAME", "B-NAME I-NAME", part=["title", "name"]).map({"TITLE": None}, in_gold=True)
    assert counts(mapper) == counts(mapper, strict_tags=True) == counts(mapper, "token") == (1, 0, 0)
    assert mapper.score(match="exact", by="part")["m"].slices["part"]["name"].precision == 1
    assert counts(mapper.map({"TITLE": "O"}, in_gold=True)) == (0, 1, 1)


def test_a_threshold_is_compared_in_the_scores_own_precision(frame_of):
    frame = frame_of("PER O PER O PER", "PER O PER O PER", score=pl.Series([0.7, 0, 0.69, 0, None], dtype=pl.Float32))
    mapper = CanonicalMapper().analyze(frame)
    assert counts(mapper, min_score=0.7) == counts(mapper, "token", min_score=0.7) == (2, 0, 1)
