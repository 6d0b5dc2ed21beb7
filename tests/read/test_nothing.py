"""A cell that says "nothing" hides nothing, and a gold cell that says nothing at all is not taken for O."""

import pandas as pd
import pytest
from reading import column, document, jsonl, read, refusal, save, span

from presidio_map import CanonicalMapper, InputError

WORDS = ["0", "0.0", "LABEL_0", "None", "NaN", "nan", "NULL", "<NA>", "N/A", "-", "_", "False", "No entity", "NON-PII"]
WORDS += ["-100", "[PAD]", "B-O", "I-None"]


def counts(result):
    redaction = result.json["models"][0]["redaction"]
    return redaction["hidden"], redaction["missed"]


@pytest.mark.parametrize("word", WORDS)
def test_a_word_for_nothing_is_no_mask(cli, word):
    save("a.csv", f"token,gold,pred\nZelda,PERSON,{word}\nand,O,O\nIvo,PERSON,PERSON\n")
    save("b.jsonl", jsonl(document("Zelda and Ivo", [span(0, 5), span(10, 13)], [span(0, 5, word), span(10, 13)])))
    for name in ("a.csv", "b.jsonl"):
        assert counts(cli(f"score {name} --redaction --format json")) == (1, 1)
    assert "Zelda" in cli("errors a.csv --redaction").out


def test_the_api_reads_it_so_too():
    frame = pd.DataFrame({"token": ["Zelda", "left"], "gold": ["PERSON", "O"], "pred": ["None", "nan"]})
    assert CanonicalMapper().analyze(frame, model="m").score(redaction=True)["m"].redaction.hidden == 0


def test_other_is_nothing_only_where_nothing_else_says_so():
    rows = "gold,pred\nPERSON,other\nother,other\nother,PERSON\n"
    assert read("a.csv", rows).pairs == {("O", "O"): 1, ("O", "PERSON"): 1, ("PERSON", "O"): 1}
    assert ("other", "other") in read("a.csv", rows + "O,O\n").pairs
    assert ("OTHER", "PERSON") in read("a.csv", "gold,pred\nOTHER,PERSON\nPERSON,PERSON\n").pairs


def test_a_table_of_names_says_what_class_0_is():
    names = save("ids.txt", "PERSON\nO\n")
    assert read("a.csv", "gold,pred\nPERSON,0\n", prediction_ids=names).pairs == {("PERSON", "PERSON"): 1}


IDS = {
    "tokens.jsonl": ({"tokens": ["Ring", "Zelda"], "labels": ["O", "PER"], "predictions": [1, 0]}, "--prediction-ids"),
    "gold.jsonl": ({"tokens": ["Ring", "Zelda"], "labels": [0, 1], "predictions": ["PER", "O"]}, "--gold-ids"),
    "spans.jsonl": (
        document("Ring Zelda", [span(5, 10)], [span(0, 4, "LABEL_1"), span(5, 10, "LABEL_0")]),
        "--prediction-ids",
    ),
}


@pytest.mark.parametrize("command", ["score --redaction", "errors --redaction", "tune"])
@pytest.mark.parametrize("name", IDS)
def test_class_ids_need_their_names_to_be_masks(cli, name, command):
    record, flag = IDS[name]
    save(name, jsonl(*[record] * 4))
    refused = cli(f"{command} {name}")
    assert (refused.code, flag in refused.err) == (2, True)
    save("ids.txt", "O\nPER\n")
    assert counts(cli(f"score {name} --redaction --format json {flag} ids.txt")) == (0, 4)


def test_the_api_refuses_class_ids_as_masks():
    save("a.jsonl", jsonl(IDS["tokens.jsonl"][0]))
    with pytest.raises(InputError, match="prediction_ids"):
        CanonicalMapper().analyze("a.jsonl").score(redaction=True)


@pytest.mark.parametrize("outside", ["O", "o", "0", "no_entity"])
@pytest.mark.parametrize("empty", ["", " ", "NaN", "None", "_"])
def test_an_empty_gold_cell_beside_o_is_refused(cli, empty, outside):
    save("a.csv", f"token,gold,pred\nRing,{outside},O\nIvo,B-PER,B-PER\nZelda,{empty},O\n")
    refused = cli("score a.csv --redaction")
    assert (refused.code, "line 4: `gold` has no label here" in refused.err) == (2, True)


def test_it_is_refused_in_every_form():
    gold = save("gold.jsonl", jsonl({"tokens": ["Ring", "Zelda"], "labels": ["O", None]}))
    assert "gold.jsonl, line 1" in refusal("a.conll", "Ring O\nZelda O\n", gold=gold)
    assert "line 3" in refusal("a.csv", "token,pred,gold\nRing,O,O\nZelda,O\n")
    for cells in (["O", None], [0, None]):
        with pytest.raises(InputError, match="row 2: `gold` has no label"):
            CanonicalMapper().analyze(pd.DataFrame({"gold": cells, "pred": ["O", "O"]}))
    assert "gold span with no label" in refusal("a.jsonl", jsonl(document("Zelda", [span(0, 5, "NaN")])))


@pytest.mark.parametrize("empty", ["", "NONE", "_"])
def test_a_gold_that_writes_no_o_may_leave_cells_empty(cli, empty):
    save("a.csv", f"token,gold,pred\nRing,{empty},{empty}\nZelda,PERSON,PERSON\n")
    result = cli("score a.csv --redaction --fail-under char_f2=1")
    assert (result.code, "no label" in result.err) == (0, False)


def test_a_blank_token_needs_no_label():
    assert column(read("a.csv", "id,token,gold,pred\n1,Ring,O,O\n1, ,,\n"), "annotation") == ["O", ""]


@pytest.mark.parametrize("footer", ["```", "Total,,,"])
def test_a_footer_is_not_counted_as_a_document_that_does_not_leak(cli, footer):
    save("a.csv", f"sentence_id,token,gold,pred\n0,Ring,O,O\n0,Zelda,B-PER,O\n{footer}\n")
    refused = cli("score a.csv --redaction")
    assert (refused.code, "line 4: has a row with an id of its own" in refused.err) == (2, True)


def test_an_id_on_a_row_of_its_own_may_head_its_sentence(cli):
    save("a.csv", "sentence_id,token,gold,pred\n0,,,\n,Ring,O,O\n,Zelda,B-PER,O\n1,,,\n,Ivo,B-PER,B-PER\n")
    redaction = cli("score a.csv --redaction --format json").json["models"][0]["redaction"]
    assert (redaction["leaking_documents"], redaction["clean_documents"]) == (1, 0)
