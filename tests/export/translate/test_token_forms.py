"""Token files come out character for character as they went in, but for their labels."""

import gzip
import json
import random
from pathlib import Path

import polars as pl
import pytest

FILES = {
    "spaces.conll": "-DOCSTART- -X- O\r\n\r\n# id = <PER>1\r\n PER  NNP   B-{} \r\n# SYM O\r\n\r\n\r\nAda NNP B-{}",
    "tabs.conll": "# text = B-PER\n1\tAda Lo\tB-{}\t0.5\n2\tPER\tO\t0.25\n\n1\tBo\tB-{}\t0.75\n",
    "header.conll": "token\tlabel\nAda\tB-{}\n\ntoken\tlabel\nBo\tB-{}\n",
    "mac.conll": "Ada B-{}\rrang O\r\rBo B-{}\r",
    "quoted.csv": '\ufeffA title "\r\ntoken,label,note\r\n"a,""B-PER""\nb",B-{},007\r\n,,\r\nx,,\r\nBo,"B-{}","1\n2"',
    "semicolons.csv": "sep=;\nlabel;token\nB-{};Ada\nlabel;token\nB-{};Bo\n",
    "bare.tsv": 'token\tlabel\n"\tO\nAda\tB-{}\nBo\tB-{}\n',
    "lists.csv": "id,tokens,ner_tags\n1,\"['Ada', 'rang']\",\"['B-{}', 'O']\"\n2,['Bo'],['B-{}']\n",
    "json-lists.tsv": 'tokens\tlabels\n["Ada", "rang"]\t["B-{}", "O"]\n["Bo"]\t["B-{}"]\n',
    "tokens.jsonl": '{"token":"\\"label\\": 1", "n":1.50, "label" : "B-{}"}\n\n{"label":"B-{}","token":"\\u00e9"}\n',
    "sentences.jsonl": '{"tokens": ["labels", "x"], "labels": ["B-{}","O"]}\n{"tokens": [], "labels": []}\n',
    "spaced.jsonl": '{"labels": ["B-{}", "O"], "tokens": ["Ada", "x"]}\r\n',
    "nested.jsonl": '{"meta": {"label": "B-PER"}, "token": "Ada", "label": "B-{}"}\n{"token": "é", "label": "O"}\n',
    "array.json": '[\n{"tokens": ["Ada"], "labels": ["B-{}"], "n": 1},\n{"tokens": ["x"], "labels": ["O"]}\n]\n',
    "words.conllu": (
        "# text = name=B-PER\n1-2\tAdas\t_\t_\t_\t_\t_\t_\t_\tname=B-{}\n"
        "1\tAda\tname=B-PER\tPROPN\t_\t_\t0\troot\t_\tSurname=B-PER|name=B-{}|SpaceAfter=No\n"
        "2\ts\ts\tX\t_\t_\t1\tdep\t_\t_\n\n"
    ),
}


def translated(cli, name, text, flags=""):
    Path(name).write_bytes(text.encode())
    result = cli(f"translate {name} -o new-{name} {flags}")
    assert result.code == 0, result.err
    return Path(f"new-{name}").read_bytes().decode(), result.err


@pytest.mark.parametrize("name", FILES)
def test_only_the_labels_change(cli, name):
    new, _ = translated(cli, name, FILES[name].replace("{}", "PER"))
    assert new == FILES[name].replace("{}", "PERSON")


@pytest.mark.parametrize(
    ("encoding", "mark", "flags"), [("utf-16-be", "\ufeff", ""), ("cp1252", "", "--encoding cp1252")]
)
def test_the_encoding_stays(cli, encoding, mark, flags):
    Path("a.csv").write_bytes(f"{mark}token,label\nZoë,PER\n".encode(encoding))
    assert cli(f"translate a.csv -o b.csv {flags}").code == 0
    assert Path("b.csv").read_bytes() == f"{mark}token,label\nZoë,PERSON\n".encode(encoding)


def test_gzip_and_standard_streams(cli):
    assert cli("translate - -o a.conll.gz", stdin=gzip.compress(b"Ada B-PER\n")).code == 0
    assert gzip.decompress(Path("a.conll.gz").read_bytes()) == b"Ada B-PERSON\n"
    assert cli("translate a.conll.gz -o - --level binary").out == "Ada B-PII\n"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I-CITY I-COUNTRY I-COUNTRY O I-CITY", "I-X B-X I-X O I-X"),
        ("B-CITY I-CITY B-COUNTRY I-COUNTRY", "B-X I-X B-X I-X"),
        ("O I-CITY -100 I-COUNTRY", "O I-X -100 B-X"),
        ("I-CITY E-CITY I-CITY I-COUNTRY", "I-X E-X E-X I-X"),
        ("B-CITY L-CITY B-CITY L-COUNTRY B-COUNTRY", "B-X L-X B-X U-X B-X"),
        ("CITY-I COUNTRY-I COUNTRY-B CITY-B", "X-I X-B X-B X-B"),
    ],
)
def test_neighbours_stay_apart(cli, old, new):
    expected = new.replace("X", "LOCATION").split()
    rows = "".join(f"w,{cell}\n" for cell in old.split())
    table, _ = translated(cli, "a.csv", f"token,label\n{rows}", "--level branch")
    assert [row[2:] for row in table.split()[1:]] == expected
    sentence, _ = translated(cli, "a.jsonl", json.dumps({"labels": old.split()}), "--level branch")
    assert json.loads(sentence) == {"labels": expected}


def test_a_new_sentence_needs_no_new_tag(cli):
    new, remarks = translated(cli, "a.conll", "Oslo I-CITY\n\nPeru I-COUNTRY\n", "--level branch")
    assert new == "Oslo I-LOCATION\n\nPeru I-LOCATION\n"
    assert "Changed" not in remarks


def test_untagged_neighbours_run_together_with_a_warning(cli):
    new, remarks = translated(cli, "a.csv", "token,label\nOslo,CITY\nPeru,COUNTRY\n", "--level branch")
    assert new == "token,label\nOslo,LOCATION\nPeru,LOCATION\n"
    assert "In 1 place, two spans that now share a label run together" in remarks


def test_a_file_of_many_blocks(cli):
    cells = random.Random(1).choices(["I-CITY", "I-COUNTRY"], k=30_000)
    rows = "".join(f'"w\n{number}",{cell}\n' for number, cell in enumerate(cells))
    translated(cli, "a.csv", f"token,label\n{rows}", "--level branch")
    expected = ["I" if cell == before else "B" for before, cell in zip([cells[0], *cells], cells, strict=False)]
    assert pl.read_csv("new-a.csv").rows() == [(f"w\n{n}", f"{tag}-LOCATION") for n, tag in enumerate(expected)]


def test_class_ids_become_names(cli):
    features = {"ner_tags": {"feature": {"names": ["O", "B-PER"], "_type": "ClassLabel"}, "_type": "Sequence"}}
    rows = pl.DataFrame({"id": [7, 8], "tokens": [["a", "b", "c"], []], "ner_tags": [[1, -100, 0], []]})
    rows.write_parquet("a.parquet", metadata={"huggingface": json.dumps({"info": {"features": features}})})
    assert cli("translate a.parquet -o b.parquet").code == 0
    assert pl.read_parquet("b.parquet").equals(rows.with_columns(ner_tags=pl.Series([["B-PERSON", "-100", "O"], []])))
    assert "huggingface" not in pl.read_parquet_metadata("b.parquet")


def test_class_ids_with_no_names_are_never_dropped(cli):
    Path("a.jsonl").write_text('{"tokens": ["a", "b"], "ner_tags": [1, 0]}\n')
    refused = cli("translate a.jsonl -o - --drop-unmatched")
    assert (refused.code, refused.out) == (2, "")
    assert "--gold-ids" in refused.err
    Path("names.txt").write_text("O\nB-PER\n")
    assert cli("translate a.jsonl -o - --gold-ids names.txt").json["ner_tags"] == ["B-PERSON", "O"]


def test_parquet_keeps_its_parts(cli):
    for part, labels in (("split=a/part-0", ["PER", None]), ("split=b/part-0", ["O", "LOC"])):
        rows = pl.DataFrame({"token": ["x", "y"], "label": pl.Series(labels, dtype=pl.Enum(["O", "PER", "LOC"]))})
        rows.write_parquet(f"in/{part}.parquet", mkdir=True)
    assert cli("translate in -o out").code == 0
    assert pl.read_parquet("out/split=a/part-0.parquet", hive_partitioning=False).rows() == [
        ("x", "PERSON"),
        ("y", None),
    ]
    assert pl.read_parquet("out/split=b/part-0.parquet")["label"].to_list() == ["O", "LOCATION"]
