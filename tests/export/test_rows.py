import gzip
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
from reading import column, jsonl, read, relabel, save
from support import read_rows

from presidio_map.errors import InputError
from presidio_map.read.open import read_frame
from presidio_map.read.options import ReadOptions
from presidio_map.write.rows import export_results, mapped_frame

TOKENS = ["NA", "null", "nan", "None", "007", "02139", '"', ",", "\n", "\t", "=1+1"]
SPANS = {
    "text": "Al Bo Li at 5",
    "gold": [{"start": s, "end": e, "label": label} for s, e, label in [(0, 2, "PER"), (3, 8, "PER"), (12, 13, "N")]],
    "predicted": [{"start": s, "end": e, "label": label} for s, e, label in [(0, 8, "P"), (9, 11, "J"), (12, 13, "P")]],
}


def export(results, name, to=None, keep_tags=False, **names):
    export_results(results, relabel(results, **names), Path(name), to, keep_tags)
    return Path(name)


@pytest.mark.parametrize("name", ["b.csv", "b.tsv", "b.parquet", "b.jsonl", "b.csv.gz", "b.jsonl.gz", "b.parquet.gz"])
def test_tokens_are_unchanged_in_every_format(name):
    pl.DataFrame({"token": TOKENS, "gold": "A", "pred": "B"}).write_csv("a.csv")
    again = read(export(read("a.csv"), name), quoting="csv")
    assert (column(again, "token"), again.pairs) == (TOKENS, {("a", "b"): len(TOKENS)})


def test_only_the_labels_change_and_rows_that_left_are_outside():
    results = read("a.csv", ",Word,y_true,y_pred,^x$\n0,a,A,,*\n1,b,-100,Z,\n2,c,GONE,B,\n")
    assert export(results, "b.csv", excluded=["GONE"]).read_text().splitlines() == [
        '"",Word,annotation,prediction,^x$,original_annotation,original_prediction',
        "0,a,a,O,*,A,",
        "1,b,O,O,,-100,Z",
        "2,c,O,O,,GONE,B",
    ]


def test_parquet_columns_keep_their_types_and_nested_ones_become_json_in_csv():
    frame = pl.DataFrame({"k": pl.Series([7], dtype=pl.Int8), "meta": [{"a": [1]}], "gold": "A", "pred": "B"})
    frame.write_parquet("a.parquet")
    assert pl.read_parquet(export(read("a.parquet"), "b.parquet"))["k", "meta"].equals(frame["k", "meta"])
    assert read_rows(export(read("a.parquet"), "b.csv"))[0]["meta"] == '{"a":[1]}'


def test_a_second_export_keeps_the_first_originals():
    again = read(export(read("a.csv", "gold,pred\nA,B\n"), "b.csv"))
    assert "mapped already" in again.remarks[0]
    assert export(again, "c.csv", a="X").read_text().splitlines()[1] == "X,b,A,B"
    afresh = read("b.csv", annotation_column="original_annotation", prediction_column="original_prediction")
    assert export(afresh, "c.csv", A="Y").read_text().splitlines()[1] == "Y,b,A,B"


def test_a_bystander_with_a_label_column_s_name_is_kept():
    (row,) = read_rows(export(read("a.csv", "gold,prediction,new\nA,B,C\n", prediction_column="new"), "b.csv"))
    assert (row["prediction"], row["original_prediction"], row["input_prediction"]) == ("c", "C", "B")


def test_a_failed_export_leaves_the_earlier_one():
    results = read("a.csv", "gold,pred\nA,B\n")
    save("a.csv", "gold,pred\nZelda,B\n")
    save("b.csv", "earlier")
    with pytest.raises(InputError) as caught:
        export(results, "b.csv")
    assert "Zelda" not in str(caught.value) and Path("b.csv").read_text() == "earlier"
    with pytest.raises(InputError, match="csv, parquet"):
        export(results, "b.xlsx")
    with pytest.raises(InputError, match="no character spans"):
        export(results, "b.jsonl", "spans")


def test_span_rows_get_tags_from_their_spans():
    rows = read_rows(export(read("a.jsonl", jsonl(SPANS)), "b.csv", keep_tags=True, J="O"))
    assert [row["annotation"] for row in rows] == ["B-per", "B-per", "I-per", "O", "B-n"]
    assert [row["prediction"] for row in rows] == ["B-p", "I-p", "I-p", "O", "B-p"]


def test_suppressed_spans_go_and_so_do_predictions_on_gold_that_left():
    written = export(read("a.json", json.dumps([SPANS])), "b.json.gz", "spans", excluded=["N"], J="O")
    (record,) = json.loads(gzip.decompress(written.read_bytes()))
    assert [[span["label"] for span in record[side]] for side in ("gold", "predicted")] == [["per", "per"], ["p"]]


def mapped(frame, **options):
    results = read_frame(frame, ReadOptions(**options))
    return mapped_frame(results, relabel(results))


def test_a_pandas_frame_keeps_its_index_and_types_and_is_not_changed():
    loop = []
    loop.append(loop)
    frame = pd.DataFrame(
        {
            "gold": pd.Categorical(["A", None, None]),
            "pred": ["B", np.nan, None],
            7: pd.array([1, None, 3], dtype="Int8"),
            "things": [object(), {"a": {1}}, loop],
            "when": pd.to_datetime(["2020-01-01"] * 3),
        },
        index=[("x", 1), ("x", 1), None],
    )
    before = frame.dtypes
    out = mapped(frame)
    assert (list(out["annotation"]), list(out["prediction"])) == (["a", "O", "O"], ["b", "O", "O"])
    assert out.index.equals(frame.index) and out[7].dtype == "Int8" and out["things"].iloc[2] is loop
    assert out["original_annotation"].dtype == "category" and frame.dtypes.equals(before)


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame])
def test_a_frame_of_sentences_stays_one(kind):
    frame = kind({"labels": [[1, -100], [], [0]], "predictions": [["B", "B"], [], ["O"]]})
    out = mapped(frame, gold_ids=save("ids", "O\nA\n"))
    assert isinstance(out, kind)
    assert out["prediction"].to_list() == [["b", "O"], [], ["O"]]
    assert out["original_annotation"].to_list() == [["A", "-100"], [], ["O"]]


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame])
def test_a_frame_of_spans_becomes_token_rows(kind):
    out = mapped(kind([SPANS]))
    assert isinstance(out, kind) and list(out["annotation"]) == ["per", "per", "per", "O", "n"]


def test_pandas_needs_no_pyarrow():
    script = """
import sys
sys.modules["pyarrow"] = None
import numpy, pandas
from presidio_map.core.view import Relabelling
from presidio_map.write.rows import mapped_frame
from presidio_map.read.open import ReadOptions, read_frame
for gold, pred in ((["A", None], pandas.Categorical(["B", "B"])), ([numpy.array(["A", "A"])], [("B", "B")])):
    results = read_frame(pandas.DataFrame({"gold": gold, "pred": pred}), ReadOptions())
    print(list(mapped_frame(results, Relabelling({"A": "X", "": "O"}, {"B": "Y"}, frozenset()))["annotation"]))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "['X', 'O']\n[['X', 'X']]\n", done.stderr
