import json

import polars as pl
import pytest
from support import mapping_of

from presidio_map import CanonicalMapper, IncompleteMapping, InputError
from presidio_map.core.view import Level
from presidio_map.scoring.counts import confusion
from presidio_map.scoring.leaderboard import leaderboard

PAIRS = {
    ("NAME", "NAME"): 6,
    ("NAME", "EMAIL"): 1,
    ("NAME", "JUNK"): 2,
    ("EMAIL", "EMAIL"): 3,
    ("SSN", "O"): 4,
    ("TITLE", "NAME"): 5,
    ("O", "NAME"): 2,
    ("O", "JUNK"): 1,
    ("O", "O"): 50,
}
DECIDED = "overrides: {JUNK: null}\ngold_overrides: {TITLE: null}\n"


def test_every_figure_of_a_small_table():
    mapping = mapping_of(PAIRS, decisions=DECIDED)
    (model,) = leaderboard(mapping).models
    assert (model.tp, model.fp, model.fn, model.covered, model.ignored) == (9, 3, 7, 2, 3)
    assert (model.precision, model.recall, model.f, model.detection_recall) == (9 / 12, 9 / 16, 18 / 28, 12 / 16)
    assert model.macro_f == pytest.approx((12 / 17 + 6 / 7 + 0) / 3)
    assert (model.entities["SSN"].precision, model.entities["SSN"].f) == (None, 0)
    assert model.f_by_level["binary"] == 20 / 28
    assert leaderboard(mapping, beta=2).models[0].f == 45 / (4 * 16 + 12)
    assert confusion(mapping.view("m"))["NAME", "O"] == 2


def test_with_no_gold_and_no_prediction_every_ratio_is_none():
    (model,) = leaderboard(mapping_of({("O", "O"): 3})).models
    assert {model.precision, model.recall, model.f, model.macro_f, model.detection_recall} == {None}


def test_a_level_at_which_issues_block_has_no_f():
    mapping = mapping_of({("ADDRESS", "LOCATION"): 3, ("GPE", "LOCATION"): 3})
    with pytest.raises(IncompleteMapping):
        leaderboard(mapping)
    assert leaderboard(mapping, level=Level.BRANCH).models[0].f_by_level == {"detailed": None, "branch": 1, "binary": 1}


def test_a_model_that_predicts_only_pii_is_ranked_at_the_binary_level_alone(frame_of):
    mapper = CanonicalMapper().analyze(frame_of("NAME O SSN", "PII O PII"), "a")
    assert "level:binary" in mapper.score().signature
    mapper.analyze(frame_of("NAME O SSN", "NAME O O"), "b")
    for match in ("token", "exact"):
        scores = mapper.score(match=match, intervals=True)
        assert [(model.model, model.level, model.against_best) for model in scores] == [
            ("b", "detailed", None),
            ("a", "binary", None),
        ]
    assert "a predicts only PII, so it is not ranked here" in repr(scores)
    assert [model.model for model in mapper.score(level="binary")] == ["a", "b"]
    with pytest.raises(InputError, match='level="binary"'):
        mapper.score(baseline="a", max_drop={"recall": 0.1})


def test_gold_differs_by_its_counts_and_not_by_its_spelling():
    first = {("CREDIT_CARD", "O"): 2, ("IBAN", "O"): 1}
    assert not leaderboard(mapping_of(first, {("CREDITCARD", "O"): 2, ("IBAN", "O"): 1})).gold_difference
    other = leaderboard(mapping_of(first, {("CREDIT_CARD", "O"): 1, ("IBAN", "O"): 2})).gold_difference
    assert other == "the gold of m2 differs from that of m, in tokens: CREDIT_CARD 1 against 2, IBAN 2 against 1"


def test_gold_that_is_cut_into_other_spans_is_other_gold(frame_of):
    mapper = CanonicalMapper().analyze(frame_of("B-NAME B-NAME", "O O"), "a").analyze(frame_of("NAME NAME", "O O"), "b")
    assert mapper.score().failed is None
    assert mapper.score(match="exact").failed == "the gold of b differs from that of a, in spans: NAME 1 against 2"


def test_the_signature_moves_only_with_what_bears_on_the_models_shown():
    def signed(decisions, pairs=PAIRS):
        other = {(gold, "FAX" if guess == "EMAIL" else guess): n for (gold, guess), n in pairs.items()}
        return leaderboard(mapping_of(pairs, other, decisions=DECIDED + decisions), ["m"]).signature

    plain = signed("")
    assert plain == signed("# a comment\nmodel_overrides: {m2: {FAX: EMAIL}, m: {ABSENT: SSN}}")
    assert plain == signed("", PAIRS | {("O", "NAME"): 3, ("O", "O"): 49})
    assert signed("accepted: [{label: EMAIL, reason: a}]") == signed("accepted: [{label: EMAIL, reason: b}]")
    others = [
        signed("model_overrides: {m: {EMAIL: NAME}}"),
        signed("broaden: [PERSON]"),
        signed("", PAIRS | {("O", "O"): 1}),
    ]
    assert len({plain, *others}) == 4


def test_a_threshold_drops_predictions_from_every_figure(mapper_of):
    mapper = mapper_of("NAME NAME O NAME", "NAME NAME NAME NAME", score=[0.7, None, 0.2, 0.69])
    model = mapper.score(min_score=0.7)["m"]
    assert (model.tp, model.fp, model.fn, model.detection_recall, model.ignored) == (2, 0, 1, 2 / 3, 0)
    assert (mapper.score(match="exact")["m"].tp, mapper.score(match="exact", min_score=0.7)["m"].tp) == (0, 1)
    with pytest.raises(InputError, match="score_column"):
        mapper_of("NAME", "NAME").score(min_score=0.5)


@pytest.mark.parametrize("settings", [{}, {"match": "exact"}, {"match": "exact", "merge_adjacent": True}])
def test_recall_by_label_keeps_apart_what_the_surface_joins(mapper_of, settings):
    mapper = mapper_of("CREDIT_CARD O IBAN O IBAN", "IBAN O IBAN O O")
    labels = mapper.score(by="label", **settings)["m"].labels
    assert [(label, part.entity, part.recall) for label, part in labels.items()] == [
        ("CREDIT_CARD", "FINANCIAL", 1),
        ("IBAN", "FINANCIAL", 0.5),
    ]


def test_a_document_leaks_if_a_gold_token_is_under_no_prediction(mapper_of):
    tags = "NAME NAME | NAME | O | NAME", "NAME O | JUNK | NAME | NAME"
    leaks = mapper_of(*tags).map({"JUNK": None}).score(by="document")["m"].documents
    assert (leaks.total, leaks.with_gold, leaks.leaking, leaks.share) == (4, 3, 1, 0.25)
    assert mapper_of(*tags, doc_id=[*"xxxyy"]).map({"JUNK": None}).score(by="document")["m"].documents.share == 0.5


def test_a_column_of_text_is_no_slice_though_the_tokens_are_word_pieces(frame_of):
    frame = frame_of("NAME NAME O", "NAME O O", source=["Zelda left"] * 3)
    mapper = CanonicalMapper().analyze(frame.with_columns(token=pl.Series(["zel", "##da", "left"])))
    with pytest.raises(InputError, match="holds the text itself"):
        mapper.score(by="source")


def test_slices_have_every_value_and_work_on_counts():
    rows = [("NAME", "NAME", "10", 3), ("NAME", "O", "10", 1), ("O", "O", "9", 5), ("O", "NAME", None, 2)]
    counts = pl.DataFrame(rows, ["annotation", "prediction", "Shard", "n"], orient="row")
    slices = CanonicalMapper().analyze(counts, "m", count_column="n").score(by="shard")["m"].slices["shard"]
    assert [(value, part.tp, part.fp, part.fn) for value, part in slices.items()] == [
        ("", 0, 2, 0),
        ("9", 0, 0, 0),
        ("10", 3, 0, 1),
    ]


@pytest.mark.parametrize("column", ["token", "passage"])
def test_no_slice_shows_the_text(mapper_of, column):
    with pytest.raises(InputError, match="holds the text itself") as caught:
        mapper_of("NAME O", "NAME O", passage=["w0 w1"] * 2).score(by=column)
    assert "w0" not in str(caught.value)


def test_the_api_scores_frames_and_the_files_of_a_loaded_lockfile(frame_of, tmp_path, caplog):
    frame = frame_of("B-NAME I-NAME O", "B-NAME O URL")
    frame.write_csv(tmp_path / "a.csv")
    mapper = CanonicalMapper().analyze(tmp_path / "a.csv").analyze(frame.to_pandas(), "b").analyze(frame, "c")
    assert [model.tp for model in mapper.score(auto=True)] == [1, 1, 1]
    with pytest.raises(IncompleteMapping):
        mapper.score()
    mapper.auto().save(tmp_path / "mapping.yaml")
    caplog.clear()
    assert [model.fp for model in mapper.score(match="exact", baseline="b", max_drop="f=0")] == [1, 1, 1]
    assert not caplog.text
    loaded = CanonicalMapper.load(tmp_path / "mapping.yaml")
    assert (len(loaded.score().models), loaded.score(model="a", match="overlap")["a"].tp) == (3, 1)
    with pytest.raises(InputError, match="no file for the model b"):
        loaded.score(["a", "b"], match="exact")


def test_the_result_is_plain_data_and_safe_html(frame_of):
    scores = CanonicalMapper().analyze(frame_of("NAME O", "NAME O"), "<b>x</b>").score(fail_under={"NAME.recall": 1})
    assert json.loads(json.dumps(scores.to_dict())) == scores.to_dict()
    assert (scores.failed, scores.gates[0].passed) == (None, True)
    assert "&lt;b&gt;x" in scores._repr_html_() and "<b>" not in scores._repr_html_()
