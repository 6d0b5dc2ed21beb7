"""Gold in a file of its own."""

import pytest
from reading import column, jsonl, read, refusal, save, texts_of
from support import SHARED, needs_shared

GOLD = "Zelda B-PER\nRuiz I-PER\ngt O\n\nto O\nOslo B-LOC\n"


def test_respelled_tokens_are_joined_by_position_when_asked():
    gold = save("gold.conll", GOLD)
    assert "give --join position" in refusal("a.conll", GOLD.replace("gt", "get"), gold=gold)
    dataset = read("a.conll", gold=gold, join="position")
    assert column(dataset, "token") == ["Zelda", "Ruiz", "gt", "to", "Oslo"]
    assert "spells 1 token in another way" in dataset.remarks[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (GOLD.replace("Ruiz I-PER\n", ""), "line 4: the sentences part otherwise"),
        (GOLD.replace("Ruiz I-PER\n", "") + "end O\n", "line 4: the sentences part otherwise"),
        (GOLD.replace("to O\n", ""), "ends after 4 tokens"),
    ],
)
def test_a_lost_token_is_refused_even_by_position(content, message):
    gold = save("gold.conll", GOLD)
    assert "--join" not in refusal("a.conll", content, gold=gold)
    assert message in refusal("a.conll", gold=gold, join="position")


def test_results_may_hold_the_same_gold_as_its_own_file():
    gold = save("gold.conll", GOLD)
    content = "token,gold,pred\nZelda,B-PER,O\nRuiz,I-PER,O\ngt,,O\nto,O,O\nOslo,B-LOC,B-LOC\n"
    assert read("a.csv", content, gold=gold).pairs[("B-LOC", "B-LOC")] == 1
    assert "line 6: has gold of its own" in refusal("a.csv", content.replace("Oslo,B-LOC", "Oslo,O"), gold=gold)


def test_each_side_has_options_of_its_own():
    gold = save("gold.csv", 'w;gold\n"Tromsø;LOC\n'.encode("cp1252"))
    save("a.csv", 'form,piece,pred\nx,"""Tromsø",LOC\n')
    assert "--gold-encoding" in refusal("a.csv", gold=gold)
    assert "--gold-quoting none" in refusal("a.csv", gold=gold, gold_encoding="cp1252")
    options = {"gold_encoding": "cp1252", "gold_quoting": "none", "gold_token_column": "w", "token_column": "piece"}
    dataset = read("a.csv", gold=gold, **options)
    assert (dataset.pairs, column(dataset, "token")) == ({("LOC", "LOC"): 1}, ['"Tromsø'])


def test_the_lockfile_remembers_the_join(cli):
    save("gold.conll", GOLD)
    save("a.conll", GOLD.replace("gt", "get"))
    assert cli("analyze a.conll --gold gold.conll --join position --fail-on error").code == 0
    assert cli("score a.conll --match exact").code == 0


def test_spans_are_scored_on_gold_in_tokens_if_they_repeat_its_sentences():
    gold = save("gold.conll", "-DOCSTART- O\n\n" + GOLD.replace("gt O", "## -100\ngt O"))
    texts = texts_of(gold)
    assert texts == [(None, "Zelda Ruiz gt"), (None, "to Oslo")]
    found = [[{"start": 0, "end": 5, "label": "NAME"}], []]
    records = [{"text": text, "predicted": spans} for (_, text), spans in zip(texts, found, strict=True)]
    (batch,) = read("a.jsonl", jsonl(*records), gold=gold).span_batches()
    assert batch.gold.select("document", "start", "end", "label").rows() == [(0, 0, 10, "PER"), (1, 3, 7, "LOC")]
    assert batch.predicted.select("start", "end").rows() == [(0, 5)]

    assert "another text" in refusal("a.jsonl", jsonl(records[0], {"text": "to  Oslo", "predicted": []}), gold=gold)
    assert "joined by one space" in refusal("a.jsonl", jsonl(*({"predicted": spans} for spans in found)), gold=gold)


def test_tagged_text_is_scored_on_gold_in_tokens():
    tagged = {"text": "Zelda Ruiz gt", "predicted": "<NAME>Zelda Ruiz</NAME> gt"}
    content = jsonl(tagged, {"text": "to Oslo", "predicted": "to Oslo"})
    (batch,) = read("a.jsonl", content, gold=save("gold.conll", GOLD)).span_batches()
    assert batch.predicted.select("document", "start", "end", "label").rows() == [(0, 0, 10, "NAME")]


@needs_shared
def test_wnut_s_respelled_submission_is_joined():
    folder = SHARED / "corpora/wnut17"
    dataset = read(folder / "mic-cis.txt.gz", gold=folder / "emerging.test.annotated.gz", join="position")
    assert sum(dataset.pairs.values()) == 23_394
    assert "1,283 tokens" in dataset.remarks[0]
