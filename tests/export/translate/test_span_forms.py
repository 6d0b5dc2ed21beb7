"""Span records keep their shape, and folders their files."""

import json
from pathlib import Path

import polars as pl
import pytest

SPAN = {"start": 0, "end": 3, "label": "PER"}
STUDIO = {"id": "x", "type": "labels", "from_name": "l", "value": {"start": 0, "end": 3, "labels": ["PER"]}}
RECORDS = {
    "no text": {"id": 1, "predicted": [{"entity_type": "PER", "start": 0, "end": 3, "score": 0.5}]},
    "a bare list": [SPAN],
    "spaCy": ["Ada", {"entities": [[0, 3, "PER"]]}],
    "doccano": {"text": "Ada", "label": [[0, 3, "PER"]]},
    "GLiNER": {"tokenized_text": ["Ada"], "ner": [[0, 0, "PER"]]},
    "JSON in a string": {"text": "Ada", "spans": json.dumps([SPAN])},
    "Python in a string": {"text": "Ada", "spans": repr([(0, 3, "PER")])},
    "columns": {"text": "Ada", "spans": {"start": [0], "end": [3], "label": ["PER"]}},
    "groups": {"text": "Ada", "entities": {"PER": ["Ada"]}},
    "groups with quotes": {"text": "Ada", "spans": {"PER: Ada": [[0, 3]]}},
    "findings": {"findings": [{"text": "Ada", "type": "PER"}]},
    "a response": {"response": {"Entities": [{"Type": "PER", "BeginOffset": 0, "EndOffset": 3}]}},
    "a wrapper": {"results": {"documents": [{"id": "1", "entities": [{"category": "PER", "offset": 0, "length": 3}]}]}},
    "Google": {"findings": [{"infoType": {"name": "PER"}, "location": {"codepointRange": {"end": "3"}}}]},
    "annotators": {
        "text": "Ada",
        "annotations": {
            name: {"entity_mentions": [{"entity_type": "PER", "start_offset": 0, "end_offset": 3}]} for name in "ab"
        },
    },
    "Label Studio": {
        "data": {"text": "Ada"},
        "annotations": [{"result": [STUDIO, {"type": "choices", "from_name": "c", "value": {"choices": ["y"]}}]}],
        "predictions": [12],
    },
    "Argilla": {"fields": {"text": "Ada"}, "responses": {"pii": [{"user_id": "u", "value": [SPAN]}]}},
}


def translated(cli, record, flags=""):
    Path("a.jsonl").write_text(f"{json.dumps(record)}\n" * 2)
    result = cli(f"translate a.jsonl -o - {flags}")
    assert result.code == 0, result.err
    return json.loads(result.out.splitlines()[1])


@pytest.mark.parametrize("name", RECORDS)
def test_every_shape_stays(cli, name):
    assert translated(cli, RECORDS[name]) == json.loads(json.dumps(RECORDS[name]).replace("PER", "PERSON"))


def test_groups_that_share_a_label_become_one(cli):
    record = {"entities": {"CITY": ["Oslo"], "COUNTRY": ["Peru"], "ZORP": ["x"]}}
    assert translated(cli, record, "--level branch --drop-unmatched") == {"entities": {"LOCATION": ["Oslo", "Peru"]}}


def test_tagged_pieces_stay_apart(cli):
    pieces = [("I-CITY", 0, 4), ("I-COUNTRY", 5, 9), ("I-CITY", 20, 24)]
    record = [{"entity": label, "start": start, "end": end} for label, start, end in pieces]
    new = translated(cli, record, "--level branch")
    assert [piece["entity"] for piece in new] == ["I-LOCATION", "B-LOCATION", "I-LOCATION"]


def test_a_dropped_span_takes_its_relations(cli):
    dropped = {**STUDIO, "id": "y", "value": {"start": 4, "end": 5, "labels": ["ZORP"]}}
    result = [STUDIO, dropped, {"type": "relation", "from_id": "x", "to_id": "y"}]
    new = translated(cli, {"data": {"text": "Ada x"}, "annotations": [{"result": result}]}, "--drop-unmatched")
    assert [item["id"] for item in new["annotations"][0]["result"]] == ["x"]


def test_spans_in_tables(cli):
    rows = pl.DataFrame({"text": ["Ada\nhi", "no"], "spans": [[{**SPAN, "label": 1}], []]})
    rows.write_parquet("a.parquet")
    Path("ids.json").write_text('["LOC", "PER"]')
    assert cli("translate a.parquet -o b.parquet --gold-ids ids.json").code == 0
    assert pl.read_parquet("b.parquet").rows() == [("Ada\nhi", [{**SPAN, "label": "PERSON"}]), ("no", [])]
    text = rows.with_columns(spans=pl.Series([json.dumps([SPAN]), "[]"])).write_csv()
    assert cli("translate - -o -", stdin=text).out == text.replace("PER", "PERSON")


def test_spans_beside_tags_are_named_one_at_a_time(cli):
    record = {"tokens": ["Ada"], "labels": ["B-PER"], "text": "Ada", "spans": [SPAN]}
    assert "--annotation-column spans" in cli("translate - -o -", stdin=json.dumps(record)).err
    once = translated(cli, record, "--annotation-column spans")
    assert once["labels"] == ["B-PER"]
    twice = translated(cli, once, "--annotation-column labels")
    assert twice == json.loads(json.dumps(record).replace("PER", "PERSON"))


def test_brat(cli):
    Path("in/sub").mkdir(parents=True)
    Path("in/sub/a.txt").write_bytes(b"PER x\r\n")
    Path("in/annotation.conf").write_text("[entities]\nPER\n")
    kept = "T1\t{0} 0 1;2 3\tP R\r\nE1\t{0}:T1\r\n#1\tAnnotatorNotes T1\tPER T2\r\n"
    dropped = "T2\tZORP 4 5\tx\r\nR1\tKnows Arg1:T1 Arg2:T2\r\n#2\tAnnotatorNotes R1\tsure\r\n"
    Path("in/sub/a.ann").write_bytes((dropped + kept.format("PER")).encode())
    result = cli("translate in -o out --drop-unmatched")
    assert "Left out 1 other file" in result.err
    assert Path("out/sub/a.ann").read_bytes() == kept.format("PERSON").encode()
    assert Path("out/sub/a.txt").read_bytes() == b"PER x\r\n"
    assert "never replaced" in cli("translate in -o out --drop-unmatched").err


def test_xml(cli):
    document = (
        '<?xml version="1.0" encoding="UTF-8"?>\n<doc><TEXT><![CDATA[Ada <x>]]>&#13;</TEXT><!-- PER -->\n<TAGS>'
        '<NAME start="0" end="3" TYPE="{0}"/><{0} start="0" end="3"/>{1}<LINK TYPE="PER"/></TAGS></doc>\n'
    )
    Path("in").mkdir()
    Path("in/a.xml").write_text(document.format("PER", '<ZORP start="4" end="5"/>'))
    assert cli("translate in -o out --drop-unmatched").code == 0
    assert Path("out/a.xml").read_text() == document.format("PERSON", "")


def test_a_folder_of_json(cli):
    Path("in").mkdir()
    Path("in/a.json").write_text(json.dumps([SPAN]))
    Path("in/b.json").write_text(json.dumps({"spans": [SPAN]}, indent=2))
    assert cli("translate in -o out").code == 0
    assert json.loads(Path("out/a.json").read_text()) == [{**SPAN, "label": "PERSON"}]
    assert json.loads(Path("out/b.json").read_text()) == {"spans": [{**SPAN, "label": "PERSON"}]}


def test_a_region_of_a_label_studio_taxonomy_is_translated_too(cli):
    def task(path):
        name = {**STUDIO, "value": {"start": 0, "end": 3, "labels": path[-1:]}}
        note = {"type": "taxonomy", "from_name": "n", "value": {"start": 0, "end": 3, "taxonomy": [["Sender"]]}}
        region = {"type": "taxonomy", "from_name": "t", "value": {"start": 4, "end": 7, "taxonomy": [path]}}
        of_the_whole_text = {"type": "taxonomy", "from_name": "d", "value": {"taxonomy": [["Mail"]]}}
        return {"data": {"text": "Ada Eli"}, "annotations": [{"result": [name, note, region, of_the_whole_text]}]}

    assert translated(cli, task(["Names", "PER"])) == task(["PERSON"])
    flat = {"text": "Ada", "label": [{"start": 0, "end": 3, "labels": ["PER"]}], "annotation_id": 1, "annotator": 1}
    nested = flat | {"label": [{"start": 0, "end": 3, "taxonomy": [["Names", "PER"]]}]}
    assert translated(cli, nested)["label"] == [{"start": 0, "end": 3, "taxonomy": [["PERSON"]]}]
