"""A copy of the gold in a results file is never scored as the predictions."""

import polars as pl
import pytest
from reading import column, jsonl, read, refusal, save

from presidio_map import CanonicalMapper, InputError

TOKENS = ["Ring", "Zelda", "Ruiz", "in", "Oslo"]
GOLD = ["O", "B-PER", "I-PER", "O", "B-LOC"]
FOUND = ["B-PER", "O", "O", "O", "O"]
GATE = "--gold gold.csv --redaction --fail-under hidden_share=1"


def table(name, **columns):
    pl.DataFrame({"token": TOKENS, **columns}).write_csv(name)
    return name


@pytest.fixture(autouse=True)
def gold(_in_an_empty_folder):
    return save("gold.csv", pl.DataFrame({"token": TOKENS, "label": GOLD}).write_csv())


@pytest.mark.parametrize(
    "own",
    [
        FOUND,
        ["O"] * 5,
        ["PERSON", None, None, None, None],
        [None] * 5,
        ["none"] * 5,
        [True, False, False, False, False],
        ["zqx", "-", "-", "-", "-"],
    ],
)
def test_another_column_that_could_be_the_predictions_is_asked_for(cli, own):
    table("a.csv", annotation=GOLD, mine=own)
    refused = cli(f"score a.csv {GATE}")
    assert (refused.code, "--prediction-column mine" in refused.err) == (2, True)
    assert cli(f"score a.csv {GATE} --prediction-column mine").code == 1


@pytest.mark.parametrize("copy", [["O", "PER", "PER", "O", "LOC"], ["O", "B-PER", "I-PER", "O", "O"]])
def test_a_copy_may_be_old_or_spelled_otherwise(gold, copy):
    assert "`mine` could hold the predictions" in refusal(table("a.csv", gold=copy, mine=FOUND), gold=gold)


def test_class_ids_and_spans_could_be_the_predictions(gold):
    assert "`mine` could hold" in refusal(table("a.csv", gold=GOLD, mine=[3, 0, 0, 0, 0]), gold=gold)
    record = {"tokens": TOKENS, "ner_tags": GOLD, "mine": [{"start": 0, "end": 4, "label": "PER"}]}
    assert "`mine`" in refusal("a.jsonl", jsonl(record), gold=gold)


def test_a_known_name_is_taken(gold):
    results = read("a.jsonl", jsonl({"tokens": TOKENS, "ner_tags": GOLD, "model_tags": FOUND}), gold=gold)
    assert column(results, "prediction") == FOUND


def test_a_frame_is_refused_too():
    frame = pl.DataFrame({"tokens": [TOKENS], "ner_tags": [GOLD], "bert": [FOUND]})
    with pytest.raises(InputError, match='prediction_column="bert"'):
        CanonicalMapper().analyze(frame, gold="gold.csv")


def conll(*columns):
    return "".join(" ".join(fields) + "\n" for fields in zip(TOKENS, *columns, strict=True))


def test_conll_may_have_the_gold_before_the_predictions_but_not_after(gold):
    assert column(read("a.conll", conll(GOLD, FOUND), gold=gold), "prediction") == FOUND
    assert "--prediction-column 2" in refusal("a.conll", conll(FOUND, GOLD), gold=gold)
    assert column(read("a.conll", gold=gold, prediction_column=2), "prediction") == FOUND
    assert "--prediction-column 3" in refusal("a.conll", conll(GOLD, "10000"), gold=gold)


def test_conll_with_a_third_column_of_labels_needs_its_sides_named():
    assert "could each hold the gold" in refusal("a.conll", conll(GOLD, FOUND, FOUND))
    assert "--annotation-column 2 and --prediction-column 4" in refusal("a.conll", conll(GOLD, GOLD, "10000"))
    assert column(read("a.conll", annotation_column=2, prediction_column=4), "prediction") == list("10000")
    gold = save("gold.conll", conll(GOLD, ["B-NAME", "O", "O", "O", "O"]))
    assert "could each hold the gold" in refusal("a.conll", conll(FOUND), gold=gold)


@pytest.mark.parametrize(
    "others",
    [
        {},
        {"pos": ["VB", "NNP", "NNP", "IN", "NNP"], "phrase": ["B-VP", "B-NP", "I-NP", "B-PP", "B-NP"]},
        {"n": [0, 1, 2, 3, 4], "start": [0, 5, 11, 16, 19], "p": [0.5, 0.9, 0.9, 0.7, 0.8]},
        {"model": ["bert"] * 5, "note": [None] * 5},
    ],
)
def test_a_perfect_model_needs_no_flag(cli, others):
    assert cli(f"score {table('a.csv', label=GOLD, **others)} {GATE}").code == 0


def test_a_gold_may_be_scored_against_itself(cli):
    table("gold.csv", label=GOLD, inner=["O", "O", "B-LOC", "O", "O"])
    assert cli(f"score gold.csv {GATE}").code == 0
    assert cli(f"score {table('a.csv', label=GOLD, inner=FOUND)} {GATE}").code == 2


def test_the_copy_may_be_the_column_with_the_unknown_name(gold):
    assert column(read(table("a.csv", label=FOUND, human=GOLD), gold=gold), "prediction") == FOUND
