"""Formats other than CSV, and what any table may hold: lists, class ids, masks, counts and scores."""

import json
from pathlib import Path

import polars as pl
import pytest
import xlsxwriter
from reading import column, jsonl, read, refusal, save

from presidio_map import CanonicalMapper
from presidio_map.errors import InputError

SENTENCES = [
    {"tokens": ["Zelda", "left"], "labels": ["B-PER", "O"], "predictions": ["B-PER", "B-LOC"]},
    {"tokens": [], "labels": [], "predictions": []},
    {"tokens": ["it's"], "labels": ["O"], "predictions": ["O"]},
]
PAIRS = {("B-PER", "B-PER"): 1, ("O", "B-LOC"): 1, ("O", "O"): 1}


def test_conll_has_markers_comments_and_tokens_that_look_like_them():
    gold = save("gold.conll", "-DOCSTART- O\n\n#oslo B-LOC\n# O\n")
    results = read("a.conll", "# sent_id = 1\n#oslo B-LOC\n# O\n", gold=gold)
    assert results.pairs == {("B-LOC", "B-LOC"): 1, ("O", "O"): 1}
    assert (column(results, "token"), column(results, "sentence_id")) == (["#oslo", "#"], [0, 0])


@pytest.mark.parametrize("space", [" ", "\t", "   "])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\t\n"])
def test_conll_has_the_token_first_and_the_labels_last(space, end):
    content = 'Gold NNP B-PER B-PER\n" SYM O B-LOC\n\n\nlabel NN O O\n'.replace(" ", space).replace("\n", end)
    results = read("a.txt", content)
    assert results.pairs == PAIRS
    assert (column(results, "token"), column(results, "sentence_id")) == (["Gold", '"', "label"], [0, 0, 1])


def test_conll_may_have_a_header():
    assert read("a.txt", "word pred gold\nZelda A B\n").pairs == {("B", "A"): 1}
    content = "token\tgold\tpred\na\tA\tA\n\nb\tA\tA\n\n"
    assert column(read("a.conll", content), "sentence_id") == [0, 1]
    assert column(read("a.tsv", content + "c\tA\tA\nd\tA\tA\n"), "sentence_id") == [0, 1, 2, 2]


@pytest.mark.parametrize("top", ["token gold pred", "\ufeff-DOCSTART- O O"])
def test_conll_files_may_be_joined_end_to_end(top):
    results = read("a.conll", f"{top}\nZelda B-PER B-PER\n" * 2)
    assert (results.pairs, column(results, "sentence_id")) == ({("B-PER", "B-PER"): 2}, [0, 1])


def test_half_a_surrogate_pair_is_no_nul():
    content = r'{"tokens": ["\ud83d\ude00", "\ud83d"], "labels": ["O", "O"], "predictions": ["O", "O"]}'
    assert column(read("a.jsonl", content), "token") == ["😀", "\ufffd"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Zelda B-PER\nleft O\n", "--gold FILE"),
        ("a O O\nb O O\nZelda B-PER\n", "line 3: has a line of 2 fields among lines of 3"),
        ("a O O\nb O O\nNew Zelda B-LOC O\n", "line 3: has a line of 4 fields"),
        ("Dear Mrs Zelda\nhow are you\n", "not in CoNLL columns"),
    ],
)
def test_odd_conll_is_refused(content, message):
    assert message in refusal("a.txt", content)


def test_a_json_key_that_comes_late_or_changes_type_is_kept():
    rows = [{"token": 7, "gold": "O", "pred": "O"}] * 5000 + [{"token": "007", "gold": "A", "pred": None, "x": 1}]
    results = read("a.jsonl", jsonl(*rows))
    assert results.pairs == {("A", ""): 1, ("O", "O"): 5000}
    assert (column(results, "token")[-2:], column(results, "x")[-2:]) == (["7", "007"], [None, 1])


@pytest.mark.parametrize(
    "content",
    [
        jsonl(*SENTENCES),
        "\ufeff" + jsonl(*SENTENCES).replace("\n", "\r\n\r\n"),
        jsonl(*({**sentence, "loss": float("nan"), "text": "whole", "ids": [1] * 200} for sentence in SENTENCES)),
        json.dumps(SENTENCES),
        json.dumps({"data": SENTENCES}, indent=2),
        "".join(json.dumps(sentence, indent=1) for sentence in SENTENCES),
        "tokens;labels;predictions\n"
        + "".join(";".join(map(str, s.values())).replace('"it\'s"', r"'it\'s'") + "\n" for s in SENTENCES),
        "tokens;labels;predictions\n['Zelda' 'left'];['B-PER' 'O'];['B-PER' 'B-LOC']\n[];[];[]\n['it\\'s'];['O'];['O']",
    ],
)
def test_a_sentence_a_row_becomes_a_token_a_row(content):
    results = read("a", content)
    assert results.pairs == PAIRS
    assert (column(results, "token"), column(results, "sentence_id")) == (["Zelda", "left", "it's"], [0, 0, 2])


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"tokens": ["Zelda"], "labels": ["O"], "predictions": ["O", "O"]}, "line 5: `predictions` and `labels` are"),
        ({"tokens": ["Zelda"], "labels": ["O", "O"], "predictions": ["O", "O"]}, "line 5: `tokens` and `labels` are"),
        ({"tokens": ["Zelda"], "labels": ["O"]}, "line 5: `predictions` and"),
        ("Zelda", "line 5: has a record that is not an object"),
    ],
)
def test_lists_of_unequal_length_are_refused(record, message):
    assert message in refusal("a.jsonl", jsonl(*SENTENCES) + "\n" + jsonl(record))


def test_broken_json_is_refused_with_its_line():
    assert "line 4: is not valid JSON" in refusal("a.jsonl", jsonl(*SENTENCES) + '{"tokens": ["Zelda')
    assert "line 1: has a key twice" in refusal("a.jsonl", '{"gold": "A", "pred": "A", "gold": "B"}')
    assert "is cut short" in refusal("a.json", json.dumps(SENTENCES)[:-1])


@pytest.mark.parametrize(
    "table",
    ['{"id2label": {"1": "B-PER", "0": "O"}}', '["O", "B-PER"]', "O\r\nB-PER\r\n\r\n", '{"B-PER": 1, "O": 0}'],
)
def test_class_ids_are_named_by_each_side_s_own_table(table):
    ids = {"gold_ids": save("gold", table), "prediction_ids": save("model", "O\nA\nB\nPERSON\n")}
    results = read("a.csv", "gold,pred\n1,LABEL_3\n0.0,0\n-100,9\n", **ids)
    assert results.pairs == {("B-PER", "PERSON"): 1, ("O", "O"): 1}
    assert column(results, "prediction") == ["PERSON", "O"]
    assert "line 3: `gold` has the class id 2" in refusal("a.csv", "gold,pred\n1,0\n2,0\n", **ids)


def test_class_ids_with_no_table_stay_as_they_are():
    pl.DataFrame({"gold": [1.0, None, float("nan")], "pred": [3, 0, 0]}).write_parquet("a.parquet")
    assert read("a.parquet").pairs == {("", "0"): 2, ("1", "3"): 1}


def test_hugging_face_s_own_metadata_names_class_ids():
    feature = {"feature": {"names": ["O", "B-PER"], "_type": "ClassLabel"}, "_type": "Sequence"}
    metadata = {"huggingface": json.dumps({"info": {"features": {"ner_tags": feature}}})}
    pl.DataFrame({"ner_tags": [[1, 0]], "pos_tags": [[4, 5]], "preds": [["A", "O"]]}).write_parquet(
        "a", metadata=metadata
    )
    results = read("a")
    assert (results.pairs, column(results, "pos_tags")) == ({("B-PER", "A"): 1, ("O", "O"): 1}, [4, 5])


@pytest.mark.parametrize("mask", ["-100", "-100.0", "-1", "[PAD]", "<pad>", "X", "-"])
def test_a_masked_position_leaves_both_sides(mask):
    results = read("a.csv", f"gold,pred\nB-PER,B-PER\n{mask},B-LOC\nI-PER,I-PER\nO,O\n")
    assert column(results, "prediction") == ["B-PER", "I-PER", "O"]
    assert len(results.pairs) == 3
    assert "1 more masked" in results.summary and "1 position" in results.remarks[0]


def test_counts_stand_for_tokens():
    results = read("a.csv", "gold,pred,n\nA,A,5000000000\nA,A,2.0\nB,O,0\n", count_column="n")
    assert (results.pairs, results.is_counts) == ({("A", "A"): 5_000_000_002}, True)
    assert column(results, "count") == [5_000_000_000, 2, 0]


@pytest.mark.parametrize("count", ["-1", "1.5", "1.000", '"1,234"', "", "Zelda"])
def test_what_is_no_count_is_refused(count):
    assert "line 3: `n` is not a count" in refusal("a.csv", f"gold,pred,n\nA,A,1\nA,B,{count}\n", count_column="n")


def test_predictions_under_a_score_become_outside():
    def recall(name, content=None):
        if content:
            Path(name).write_text(content)
        return CanonicalMapper().analyze(name).score(min_score=0.7).models[0].recall

    assert recall("a.csv", "gold;pred;confidence\nSSN;SSN;0,7\nSSN;SSN;0.69\nSSN;SSN;NA\n") == 2 / 3
    pl.DataFrame({"gold": "SSN", "pred": "SSN", "score": pl.Series([0.7], dtype=pl.Float32)}).write_parquet("b")
    assert recall("b") == 1
    with pytest.raises(InputError, match="line 2: `score` is not a number"):
        recall("a.csv", "gold,pred,score\nSSN,SSN,high\n")
    with pytest.raises(InputError, match="has no scores"):
        recall("a.csv", "gold,pred\nSSN,SSN\n")


def test_an_empty_sentence_cell_continues_the_sentence():
    assert column(read("a.csv", "Sentence #,Tag,Pred\ns1,O,O\n,O,O\ns2,O,O\n"), "sentence_id") == ["s1", "s1", "s2"]


@pytest.mark.parametrize("kind", [pl.Categorical, pl.Enum(["A"]), pl.Binary])
def test_parquet_labels_may_be_of_any_plain_type(kind):
    pl.DataFrame({"gold": pl.Series(["A", None]).cast(kind), "pred": None}).write_parquet("a.parquet")
    assert read("a.parquet").pairs == {("", ""): 1, ("A", ""): 1}


def test_a_folder_of_parts_is_one_table_in_their_order():
    Path("out/run=007").mkdir(parents=True)
    for number in (10, 2):
        pl.DataFrame({"gold": [f"A{number}"], "pred": "O"}).write_parquet(f"out/run=007/part-{number}.parquet")
    save("out/_SUCCESS", "")
    save("out/run=007/.part-2.parquet.crc", "x")
    results = read("out")
    assert (column(results, "annotation"), column(results, "run")) == (["A2", "A10"], ["007", "007"])
    save("out/run=007/part-3.parquet", "")
    assert "part-3.parquet: is damaged" in refusal("out")


def test_damaged_parquet_is_refused():
    pl.DataFrame({"token": ["Zelda"] * 99, "gold": "A", "pred": "B"}).write_parquet("a.parquet")
    assert "damaged or cut" in refusal("a.parquet", Path("a.parquet").read_bytes()[:-20])


def test_a_workbook_is_read_from_the_sheet_that_holds_results():
    def write(*sheets):
        with xlsxwriter.Workbook("a.xlsx") as book:
            book.add_worksheet("Notes").write(0, 0, "Made on Monday")
            for sheet in map(book.add_worksheet, sheets):
                sheet.write(0, 0, "Results")
                for number, row in enumerate(
                    [("token", "gold", "pred"), ("007", "A", sheet.name), (7, "O"), ("NA", "O")]
                ):
                    sheet.write_row(number + 2, 1, row)

    write("A")
    assert column(read("a.xlsx"), "token") == ["007", "7", "NA"]
    write("A", "B")
    assert "`A` and `B`. Choose one with --sheet" in refusal("a.xlsx")
    assert read("a.xlsx", sheet="B").pairs == {("A", "B"): 1, ("O", ""): 2}
    assert "damaged workbook" in refusal("a.xlsx", Path("a.xlsx").read_bytes()[:300])


def test_gold_apart_is_joined_by_position():
    gold = save(
        "gold.jsonl", jsonl(*({"tokens": s["tokens"], "ner_tags": s["labels"], "lang": "en"} for s in SENTENCES))
    )
    results = read("a.csv", "word,label\nZelda,B-PER\nleft,B-LOC\nit's,O\n", gold=gold)
    assert results.pairs == PAIRS
    assert (column(results, "sentence_id"), column(results, "lang")) == ([0, 0, 2], ["en"] * 3)
    assert "by position alone" in read("a.csv", "pred\nA\nB\nC\n", gold=gold).remarks[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("token,pred\na,O\nZeldas,O\nc,O\n", "line 3: the token differs from the gold's at gold.conll, line 2"),
        ("token,pred\na,O\nZelda,O\n", "ends after 2 tokens, and the gold goes on at gold.conll, line 4"),
        ("token,pred\na,O\nZelda,O\nc,O\nd,O\n", "line 5: goes on after"),
        ("sentence_id,pred\n1,O\n2,O\n2,O\n", "line 3: the sentences part otherwise"),
        ("token,gold,pred\na,O,O\nZelda,O,O\nc,O,O\n", "line 3: has gold of its own"),
        ("doc,start,end,label\n1,0,3,A\n", "a span a row"),
        ('[{"start": 0, "end": 1, "label": "A"}]\n[]\n', "seems to hold character spans"),
    ],
)
def test_results_that_do_not_fit_their_gold_are_refused(content, message):
    assert message in refusal("a", content, gold=save("gold.conll", "a O\nZelda B-PER\n\nc O\n"))


def test_a_mark_that_could_be_a_label_masks_only_among_tags():
    assert read("a.csv", "gold,pred\nX,X\nO,O\n").pairs == {("O", "O"): 1, ("X", "X"): 1}
    assert "line 3: `gold` has no label here" in refusal("a.csv", "gold,pred\nX,X\n-,A\nO,O\n")


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.csv", "Token,gold,pred\nZelda,A,A\n", {"annotation_column": "token"}, "`Token` is named like the text"),
        ("a.csv", "text,gold,pred\nZelda left,A,A\n", {"prediction_column": "text"}, "`text` is named like the text"),
        ("a.csv", 'w,gold\nZelda,A\n",",O\n.,O\n', {"prediction_column": "w"}, "seems to be text"),
        ("a.tsv", "1\tZelda\tB-PER\n2\tleft\tO\n3\tearly\tO\n", {}, "seems to hold one side only"),
        ("a.conll", "Zelda Zelda B-PER\nleft leave O\nearly early O\n", {}, "seems to hold one side only"),
    ],
)
def test_a_small_files_text_is_not_taken_for_labels(name, content, options, message):
    said = refusal(name, content, **options)
    assert message in said
    assert "Zelda" not in said


def test_labels_may_be_named_like_text_once_the_tokens_are_named():
    assert read("a.csv", "w,word,pred\nZelda,A,B\n", annotation_column="word", token_column="w").pairs == {
        ("A", "B"): 1
    }


def test_text_that_starts_far_down_a_label_column_is_refused():
    row = pl.int_range(400_000)
    pl.select(gold=pl.lit("O"), pred=pl.format("Zelda {}", row.clip(300_000))).write_parquet("a.parquet")
    assert "`pred` has more than the limit of 5,000 distinct labels" in refusal("a.parquet")
