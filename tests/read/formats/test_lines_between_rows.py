"""Comments, empty lines and other lines that are skipped, none of which may take gold with them."""

from pathlib import Path

import pytest
from reading import column, read, refusal, save

from presidio_map import CanonicalMapper
from presidio_map.read import stream

HIPE = (
    "TOKEN\tNE-COARSE\tMISC\n# hipe2022:document_id = x-1\n# scanned from a newspaper\nZelda\tB-pers\t_\n#\tO\t_\n"
    "\n# hipe2022:document_id = x-2\nO\tO\t_\n# segment = 2\t\t\n#Oslo\tB-loc\tEndOfLine\n"
)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_tsv_of_tokens_may_have_comments(cli, line_end):
    gold = save("gold.tsv", HIPE.replace("\n", line_end))
    content = "token\tprediction\nZelda\tB-pers\n#\tO\n\nO\tO\n#Oslo\tB-loc\n"
    results = read("a.tsv", content, gold=gold, annotation_column="NE-COARSE")
    assert (column(results, "token"), column(results, "document_id")) == (["Zelda", "#", "O", "#Oslo"], [0, 0, 1, 1])
    assert "Name it with --annotation-column" in cli("score a.tsv --gold gold.tsv --redaction").err
    assert cli("score a.tsv --gold gold.tsv --annotation-column NE-COARSE --redaction --fail-under hidden=2").code == 0
    mapper = CanonicalMapper().analyze("a.tsv", gold=gold, annotation_column="NE-COARSE")
    assert mapper.score(redaction=True)["a"].redaction.hidden == 2


def test_empty_lines_end_the_sentences_of_a_tsv_with_no_ids(cli, monkeypatch):
    monkeypatch.setattr(stream, "BLOCK_BYTES", 9999)
    content = "token\tgold\tpred\n" + "ask\tO\tO\nZelda\tPERSON\tO\n\n\nIvo\tPERSON\tO\n\n" * 5000
    assert column(read("a.tsv", content), "sentence_id")[-4:] == [9997, 9998, 9998, 9999]
    assert cli("score a.tsv --redaction --format json").json["models"][0]["redaction"]["missed"] == 10_000


def test_a_double_spaced_tsv_has_no_sentences():
    assert not read("a.tsv", "token\tgold\tpred\n\nZelda\tB-PER\tO\n\nRuiz\tI-PER\tO\n\n").has_sentences


def test_translating_keeps_those_lines(cli):
    content = "token\tlabel\nask\tO\nZelda\tB-PER\n\n# note = 1\nIvo\tB-PER\n"
    for each in (content, content.replace("# note = 1\n", "")):
        save("a.tsv", each)
        assert cli("translate a.tsv --into presidio -o b.tsv").code == 0
        assert Path("b.tsv").read_text() == each.replace("B-PER", "B-PERSON")


def test_rows_above_the_header_are_no_titles():
    assert "line 1: has a row of labels above" in refusal("a.csv", "Zelda,B-PER,O\ntoken,gold,pred\nwas,O,O\n")


def test_a_tag_that_only_a_range_of_words_has_is_refused():
    rows = "1 vive O O\n2-3 del B-LOC O\n2 de {} O\n3 el O O\n4 sur O O\n"
    assert "line 2: has a tag on a token of several words" in refusal("a.conll", rows.format("O"))
    assert column(read("a.conll", rows.format("B-LOC")), "token") == ["vive", "de", "el", "sur"]


def test_a_count_beside_tokens_is_not_ignored():
    content = "token,gold,pred,count\nZelda,PERSON,O,90\nIvo,PERSON,PERSON,10\n"
    assert "--count-column count" in refusal("a.csv", content)
    assert read("a.csv", count_column="count").pairs["PERSON", "O"] == 90
