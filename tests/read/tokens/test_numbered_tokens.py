"""Kaggle's forms: a submission that names tokens by their numbers, and a gold with tokens beside their text."""

import json

import pytest
from reading import column, jsonl, read, refusal, save, span, spans_of, texts_of

from presidio_map import CanonicalMapper

ESSAYS = [
    {
        "document": 12,
        "full_text": "Notes,  by Zelda Ruiz.\n\nEnd",
        "tokens": ["Notes", ",", " ", "by", "Zelda", "Ruiz", ".", "\n\n", "End"],
        "labels": ["O", "O", "O", "O", "B-NAME", "I-NAME", "O", "O", "O"],
    },
    {"document": 3, "full_text": "(Ivo)", "tokens": ["(", "Ivo", ")"], "labels": ["O", "B-NAME", "O"]},
]
HEADER = "row_id,document,token,label\n"


@pytest.fixture
def gold():
    return save("gold.json", json.dumps(ESSAYS))


@pytest.mark.parametrize(
    ("rows", "counts"),
    [("0,3,1,B-NAME\n1,12,5,I-NAME\n2,12,4,B-NAME\n", [2, 0, 0]), ("0,12,4,B-NAME\n", [0, 1, 1]), ("", [0, 0, 2])],
)
def test_a_row_names_a_token_by_its_number(cli, gold, rows, counts):
    save("a.csv", HEADER + rows)
    found = cli("score a.csv --gold gold.json --redaction --format json").json["models"][0]["redaction"]
    assert [found[name] for name in ("hidden", "partly_hidden", "missed")] == counts
    assert CanonicalMapper().analyze("a.csv", gold=gold).score(redaction=True)["a"].redaction.hidden == counts[0]


@pytest.mark.parametrize(
    ("row", "message"),
    [("1,4,1,B-NAME", "a document that"), ("1,3,3,B-NAME", "a token that"), ("1,3,1,O", "for the second time")],
)
def test_a_row_that_names_no_new_token_is_refused(gold, row, message):
    refused = refusal("a.csv", f"{HEADER}0,3,1,B-NAME\n{row}\n", gold=gold)
    assert "line 3" in refused and message in refused


def test_tokens_that_are_numbers_stay_tokens():
    gold = save("gold.csv", "document,token,label\n1,7,O\n1,0,PIN\n")
    assert column(read("a.csv", "document,token,label\n1,7,PIN\n1,0,O\n", gold=gold), "prediction") == ["PIN", "O"]


def test_detectors_get_the_gold_s_own_text(gold):
    texts = [text for _, text in texts_of(gold)]
    assert texts == [essay["full_text"] for essay in ESSAYS]
    results = read("a.jsonl", jsonl(*({"text": text, "predicted": [span(1, 4)]} for text in texts)), gold=gold)
    assert spans_of(results)[0] == [(11, 21, "NAME"), (1, 4, "NAME")]


def test_results_for_the_joined_tokens_are_still_read():
    gold = save("gold.jsonl", jsonl(ESSAYS[1]))
    assert spans_of(read("a.jsonl", jsonl({"text": "( Ivo )", "predicted": []}), gold=gold))[0] == [(2, 5, "NAME")]


def test_a_text_that_the_tokens_do_not_spell_is_not_used():
    gold = save("gold.jsonl", jsonl(ESSAYS[1], ESSAYS[1] | {"full_text": "[Ivo]"}))
    assert texts_of(gold) == [(None, "( Ivo )")] * 2
