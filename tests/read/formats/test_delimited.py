import gzip

import pytest
from reading import column, read, refusal

from presidio_map.read import stream as source

CLEAN = "token,annotation,prediction\nZelda,PER,PER\nleft,O,O\nTromsø,LOC,O\n"
PAIRS = {("LOC", "O"): 1, ("O", "O"): 1, ("PER", "PER"): 1}
HEADER, BODY = CLEAN.split("\n", 1)

AS_SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "sep line": "sep=;\r\n" + CLEAN.replace(",", ";"),
    "byte-order mark": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "cr crlf": CLEAN.replace("\n", "\r\r\n"),
    "title": 'Results, 5" run\n\n' + CLEAN,
    "title that names a part": "Predictions,,\n,,\n" + CLEAN,
    "index": ",token,annotation,prediction\n0,Zelda,PER,PER\n1,left,O,O\n2,Tromsø,LOC,O\n",
    "empty rows": CLEAN.replace("left", "\n,,\n  \nleft") + "\n\n",
    "repeated header": CLEAN.replace("left", f"\ufeff{HEADER}\nleft"),
    "empty last columns": CLEAN.replace("\n", ",,\n"),
    "no last line end": CLEAN.strip(),
    "other names": "Word, Y True ,y-pred\n" + BODY,
    "all quoted": "".join('"' + line.replace(",", '","') + '"\n' for line in CLEAN.splitlines()),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-32": CLEAN.encode("utf-32"),
    "gzip": gzip.compress(CLEAN.encode(), mtime=0),
}


@pytest.mark.parametrize("content", AS_SAVED.values(), ids=AS_SAVED)
def test_a_table_as_saved_reads_as_the_clean_one(content):
    results = read("a.csv", content)
    assert results.pairs == PAIRS
    assert column(results, "token") == ["Zelda", "left", "Tromsø"]


def test_the_summary_says_what_was_skipped():
    summary = read("a.csv", f"Run 7\n{CLEAN}\n{HEADER}\n").summary
    assert summary.startswith("CSV, gold `annotation`, predictions `prediction`, 3 rows")
    assert all(f"1 {kind} skipped" in summary for kind in ("title line", "empty row", "repeated header"))


def test_every_cell_is_text():
    tokens = ["NA", "null", "nan", "None", "007", "02139", "1e3", " ", "x^"]
    assert column(read("a.csv", HEADER + "".join(f"\n{token},O,O" for token in tokens)), "token") == tokens


def test_a_quoted_line_end_or_comma_is_one_token():
    assert column(read("a.csv", f'{HEADER}\n"\n",O,O\n",",O,O\n"""",O,O\n'), "token") == ["\n", ",", '"']


@pytest.mark.parametrize("tokens", [['"', "Ada", '"'], ['"', "Ada"], ['"Hi', 'there"'], ['5"', "x", '7"'], ['"', '"']])
def test_bare_quotation_marks_in_a_tsv_are_tokens(tokens):
    results = read("a.tsv", "token\tgold\tpred\n" + "".join(f"{token}\tO\tO\n" for token in tokens))
    assert column(results, "token") == tokens


def test_a_tsv_with_clean_quoting_has_it_unless_told_otherwise():
    content = 'token\tgold\tpred\n""""\tO\tO\n'
    assert column(read("a.tsv", content), "token") == ['"']
    assert column(read("a.tsv", content, quoting="none"), "token") == ['""""']
    tabbed = 'token\tgold\tpred\n"\t"\tO\tO\n'
    assert "--quoting csv" in refusal("a.tsv", tabbed)
    assert column(read("a.tsv", tabbed, quoting="csv"), "token") == ["\t"]


def test_bare_quotation_marks_never_swallow_the_rows_of_a_csv():
    content = f'{HEADER}\na,O,O\n",O,O\nZelda,PER,PER\n",O,O\n'
    assert "line 3: has a quoted cell that seems to hold whole rows" in refusal("a.csv", content)
    assert column(read("a.csv", content, quoting="none"), "token") == ["a", '"', "Zelda", '"']


def test_a_short_row_has_empty_cells_and_a_remark():
    results = read("a.csv", f'{HEADER}\nZelda,PER\nleft,"",O\n')
    assert results.pairs == {("", "O"): 1, ("PER", ""): 1}
    assert "Read 1 empty cell of `prediction` as no entity." in results.remarks


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        (" \n\n", "has no rows"),
        (HEADER + "\n", "has no rows"),
        (f'{HEADER}\n"a\nb",O,O\nZelda,x,O,O\n', "line 4: has a row with more fields"),
        (f"{HEADER},score\nZelda,x,O,O,\n", "line 2: has a row with more fields"),
        (f'{CLEAN}"Zelda,O,O\nx,O,O\n', "line 5: has a quotation mark that is not closed"),
        (f'{CLEAN}"Zelda"s,O,O\n', "line 5: has a quotation mark"),
        (f"{HEADER},prediction\n", "line 1: has the column `prediction` twice"),
        ("token,gold,label,pred\nZelda,O,O,O\n", "`gold` and `label` could each hold the gold labels"),
        ("token,gold,mine\nZelda,O,O\n", "--prediction-column"),
        ("Zelda,PER,PER\nleft,O,O\n", "has no header"),
        ("name\tright\tmine\nZelda\tPER\tPER\nleft\tO\tO\n", "none of its names is known"),
        ("gold,pred,count\nPER,PER,7\n", "--count-column"),
        ("token,gold,pred\nZelda left,B-PER O,B-PER O\n", "whole sentence's labels"),
        (CLEAN.encode("cp1252"), "line 4: is not UTF-8 text. Name its encoding with --encoding"),
        (CLEAN.encode("utf-16-le"), "--encoding"),
        (CLEAN.encode("utf-16")[:-1], "is not utf-16 text"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-12], "damaged or cut gzip"),
    ],
)
def test_a_broken_or_ambiguous_table_is_refused(content, message):
    assert message in refusal("a.csv", content)


def test_options_decide():
    results = read("a.csv", "w,gold,label,M 1\nø,A,B,C\n".encode("cp1252"), encoding="cp1252",
                   annotation_column="label", prediction_column="m1", token_column="w")  # fmt: skip
    assert (results.pairs, column(results, "token"), column(results, "gold")) == ({("B", "C"): 1}, ["ø"], ["A"])
    assert "no text encoding" in refusal("a.csv", encoding="base64")
    assert "--quoting can't be" in refusal("a.csv", quoting="yes")
    assert "two parts" in refusal("b.csv", CLEAN, annotation_column="token", token_column="token")


def test_a_path_is_taken_literally():
    read("r1.csv", f"{HEADER}\nx,A,A\n")
    assert read("r[1].csv", CLEAN).pairs == PAIRS
    assert "No such file" in refusal("r*.csv")


def test_records_and_line_numbers_survive_the_cuts_between_blocks(monkeypatch):
    monkeypatch.setattr(source, "BLOCK_BYTES", 1001)
    content = HEADER + '\n"a\n\n,b",A,B' * 30_000 + "\n"
    assert read("a.csv", content).pairs == {("A", "B"): 30_000}
    assert "line 90002: has a row with more" in refusal("a.csv", content + "Zelda,,O,O\n")
    assert "line 90002: is not UTF-8" in refusal("a.csv", content.encode() + b"\xff,O,O\n")
