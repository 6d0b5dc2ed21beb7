"""A file a document: brat, i2b2-style XML and JSON. And the forms that are only recognised."""

import json
import unicodedata
import zlib
from pathlib import Path

import polars as pl
import pytest
from reading import jsonl, read, refusal, save
from support import SHARED, needs_shared

from presidio_map.read.columns import Side
from presidio_map.read.formats.known import open_file
from presidio_map.read.options import ReadOptions

TEXT = "Notes\nZelda Peña left\nLeón & Oslo.\n"
SPANS = [(6, 16, "NAME"), (22, 26, "CITY")]
ANN = "T1\tNAME 6 16\tZelda Peña\nR1\tIn Arg1:T1 Arg2:T2\n#1\tAnnotatorNotes T1\tsure\nT2\tCITY 22 26\tLeón\n"
XML = f"""<?xml version="1.0" encoding="UTF-8"?>
<deIdi2b2>
<TEXT><![CDATA[{TEXT}]]></TEXT>
<TAGS>
<NAME id="P0" start="6" end="16" text="Zelda Peña" comment=""/>
<LOCATION id="P1" start="22" end="26" text="León" TYPE="CITY"/>
<LINK id="L0" fromID="P0" toID="P1"/>
</TAGS>
</deIdi2b2>
"""


def folder(name, files):
    for path, content in files.items():
        Path(name, path).parent.mkdir(parents=True, exist_ok=True)
        save(Path(name, path), content)
    return Path(name)


def quoted(dataset):
    """Each side's spans, as the text that they cover and their label."""
    sides = ([], [])
    for batch in dataset.span_batches():
        texts = dict(batch.documents.select("document", "text").rows())
        for found, spans in zip(sides, (batch.gold, batch.predicted), strict=True):
            rows = spans.sort("document", "start").select("document", "start", "end", "label").rows()
            found += [(texts[document][start:end], label) for document, start, end, label in rows]
    return sides


BOTH = [("Zelda Peña", "NAME"), ("León", "CITY")]
AS_SAVED = {
    "as it is": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "both": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "utf-16": lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
}


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
@pytest.mark.parametrize("gold", [{"a.txt": TEXT, "a.ann": ANN}, {"a.TXT": TEXT, "a.ANN": ANN}, {"a.XML": XML}])
def test_files_that_were_saved_again_have_the_same_spans(gold, saved):
    gold = folder("gold", {name: saved(content) for name, content in gold.items()})
    model = folder("model", {"a.ann": saved(ANN), "a.txt": saved(TEXT)})
    assert quoted(read(model, gold=gold)) == (BOTH, BOTH)


@pytest.mark.parametrize("text", ["\ufeff" + TEXT, TEXT.replace("\n", "\r\n")])
def test_offsets_may_count_the_byte_order_mark_or_each_line_end_twice(text):
    name, city = text.index("Zelda"), text.index("León")
    ann = f"T1\tNAME {name} {name + 10}\tZelda Peña\nT2\tCITY {city} {city + 4}\tLeón\n"
    xml = XML.replace(TEXT, text).replace('"6" end="16"', f'"{name}" end="{name + 10}"')
    xml = xml.replace('"22" end="26"', f'"{city}" end="{city + 4}"')
    model = folder("model", {"a.ann": ann})
    for gold in (folder("brat", {"a.txt": text, "a.ann": ann}), folder("xml", {"a.xml": xml})):
        assert quoted(read(model, gold=gold)) == (BOTH, BOTH)


@pytest.mark.parametrize("files", [{"a.txt": TEXT, "a.ann": ANN}, {"a.xml": XML}])
def test_accents_may_have_come_apart_from_their_letters(files):
    gold = folder("gold", {name: unicodedata.normalize("NFD", content) for name, content in files.items()})
    assert quoted(read(folder("model", {"a.ann": ANN}), gold=gold)) == (BOTH, BOTH)


def test_fragments_are_one_span_only_where_space_alone_parts_them():
    ann = "T1\tNAME 0 5;6 11\tNotes Zelda\nT2\tCITY 22 26;29 33\tLeón Oslo\n"
    gold = folder("gold", {"a.txt": TEXT, "a.ann": ann})
    spans = [("Notes\nZelda", "NAME"), ("León", "CITY"), ("Oslo", "CITY")]
    assert quoted(read(folder("model", {"a.ann": ann}), gold=gold)) == (spans, spans)


def test_documents_are_joined_by_their_files_names():
    name = "Peña"
    gold = {f"x/{name}.ann": ANN, f"x/{name}.txt": TEXT, "b.ann": "", "b.txt": "Hello", "README.txt": "", ".c.ann": "?"}
    spans = [{"start": start, "end": end, "label": label} for start, end, label in SPANS]
    results = jsonl({"id": "b", "spans": []}, {"id": name, "spans": spans})
    assert quoted(read("model.jsonl", results, gold=folder("gold", gold))) == (BOTH, BOTH)
    from_a_mac = folder("mac", {unicodedata.normalize("NFD", name) + ".ann": ANN, "b.ann": ""})
    assert quoted(read(from_a_mac, gold=Path("gold"))) == (BOTH, BOTH)
    assert "no record" in refusal(folder("part", {"b.ann": ""}), gold=Path("gold"))


def test_files_of_one_name_are_told_apart_by_their_folders():
    files = {f"{part}/a.{suffix}": text for part in "xy" for suffix, text in (("txt", TEXT), ("ann", ANN))}
    records = open_file(folder("gold", files), ReadOptions(), Side.GOLD).records
    assert [record["id"] for _, record in records.read()] == ["x/a", "y/a"]


def test_one_document_may_be_named_by_its_own_file():
    folder(".", {"a.txt": TEXT, "a.ann": ANN, "a.xml": XML.replace("TEXT>", "text>").replace("TYPE", "type")})
    assert quoted(read("a.ann", gold=Path("a.xml"))) == (BOTH, BOTH)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.ann": ANN}, "a.ann: has no .txt file"),
        ({"a.txt": TEXT, "a.ann": ANN + "T3\tNAME six 11\tZelda\n"}, "a.ann, line 5: has a line that is no brat"),
        ({"a.txt": TEXT, "a.ann": ANN + "Zelda\n"}, "a.ann, line 5: has a line that is no brat"),
        ({"a.txt": TEXT, "a.ann": "T1\tNAME 11 16\tZelda\n"}, "a.ann: "),
        ({"a.txt": TEXT, "a.ann": "T1\tNAME 11 16;22 26\tZelda León\n"}, "a.ann: "),
        ({"a.txt": TEXT.encode("cp1252"), "a.ann": ANN}, "a.txt, line 2: is not UTF-8 text. Name its encoding with"),
        ({"a.xml": XML[:-30]}, "is not well-formed XML"),
        ({"a.xml": XML.encode("cp1252")}, "--gold-encoding"),
        ({"a.xml": XML.replace('start="6" ', "")}, "tag 1 under <TAGS> has no whole numbers"),
        ({"a.xml": "<ROOT><TEXT>Hi <PHI>Zelda</PHI></TEXT></ROOT>"}, "not in i2b2's style"),
        ({"a.json": '{"text": "Zelda", "spans": []}\n' * 2}, "a.json: doesn't hold exactly one document"),
        ({"a.csv": "gold,pred\nO,O\n"}, "is a folder with no Parquet parts"),
    ],
)
def test_a_bad_document_is_refused_by_its_file(files, message):
    assert message in refusal(folder("model", {"a.ann": ""}), gold=folder("gold", files))


def test_the_gold_may_have_an_encoding_of_its_own():
    gold = folder("gold", {"a.txt": TEXT.encode("cp1252"), "a.ann": ANN.encode("cp1252")})
    assert quoted(read(folder("model", {"a.ann": ANN}), gold=gold, gold_encoding="cp1252")) == (BOTH, BOTH)


def test_one_side_alone_asks_for_the_gold():
    assert "give the gold with --gold" in refusal(folder("gold", {"a.txt": TEXT, "a.ann": ANN}))


@pytest.mark.parametrize("entity", ['SYSTEM "{uri}"', '"Zelda"'])
def test_xml_entities_are_never_resolved(entity):
    own_file = save("private.txt", "Zelda").absolute()
    declaration = f"<!DOCTYPE x [<!ENTITY e {entity.format(uri=own_file.as_uri())}>]>"
    gold = folder("gold", {"a.xml": f"{declaration}<x><TEXT>&e;</TEXT><TAGS/></x>"})
    assert "declares XML entities" in refusal(folder("model", {"a.ann": ""}), gold=gold)


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_a_json_file_a_document(saved):
    spans = [{"start": start, "end": end, "label": label} for start, end, label in SPANS]
    gold = {
        "core/first.JSON": {"doc_id": "a", "text": TEXT, "entities": spans},
        "clean/b.json": {"doc_id": "b", "text": "Hello", "entities": []},
    }
    gold = folder("gold", {name: saved(json.dumps(record, indent=1)) for name, record in gold.items()})
    model = folder("model", {"a.json": saved(json.dumps(spans)), "b.json": saved("[]")})
    assert quoted(read(model, gold=gold)) == (BOTH, BOTH)


def test_a_json_file_a_document_may_hold_tokens():
    record = {"tokens": ["Zelda", "left"], "labels": ["B-PER", "O"], "predictions": ["O", "O"]}
    dataset = read(folder("both", {"1.json": json.dumps(record), "2.json": json.dumps(record)}))
    assert dataset.pairs == {("B-PER", "O"): 2, ("O", "O"): 2}


def test_class_names_inside_spans_come_from_parquet_s_metadata():
    label = {"names": ["PER", "LOC"], "_type": "ClassLabel"}
    features = {
        "gold": {"feature": {"label": label}, "_type": "List"},
        "old": [{"label": label}],
        "columns": {"label": {"feature": label, "_type": "List"}},
        "text": {"dtype": "string", "_type": "Value"},
    }
    pl.DataFrame({"text": ["a"]}).write_parquet(
        "a", metadata={"huggingface": json.dumps({"info": {"features": features}})}
    )
    names = open_file("a", ReadOptions(), Side.BOTH).table().class_names
    assert names == {f"{column}.label": ["PER", "LOC"] for column in ("gold", "old", "columns")}


FORMS = {
    "CoNLL-2012": "#begin document (x); part 000\nx 0 0 Zelda NNP (TOP* - - - - (PERSON) -\n#end document\n",
    "WebAnno TSV": "#FORMAT=WebAnno TSV 3.3\n\n#Text=Zelda\n1-1\t0-5\tZelda\tPER\t\n",
    "UIMA XMI": '<?xml version="1.0"?>\n<xmi:XMI xmlns:xmi="x"><cas:Sofa sofaString="Zelda"/></xmi:XMI>',
    "UIMA CAS JSON": '{\n "%TYPES": {}, "%FEATURE_STRUCTURES": []}',
}


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
@pytest.mark.parametrize("form", FORMS)
def test_a_form_that_is_not_read_is_called_by_its_name(form, saved):
    for message in (refusal("a", saved(FORMS[form])), refusal(folder("many", {"a.dat": saved(FORMS[form])}))):
        assert f"is {form}" in message
        assert "--" not in message


def test_binary_forms_are_called_by_their_names():
    assert "is a spaCy DocBin" in refusal("a", zlib.compress(b"\x88\xa7version\xa30.1\xa5attrs\x9d"))
    assert "is a spaCy DocBin" in refusal("a.SPACY", b"\x01")
    assert "is UIMA XMI" in refusal(folder("many", {"a.xml": FORMS["UIMA XMI"].replace("cas:", "")}))
    pl.DataFrame({"gold": ["O"]}).write_ipc_stream("data.arrow")
    assert "is an Arrow file" in refusal("data.arrow")
    assert "is an Arrow file" in refusal(
        folder("saved", {"a.arrow": Path("data.arrow").read_bytes(), "state.json": "{}"})
    )


@needs_shared
@pytest.mark.parametrize(
    ("model", "gold", "counts"),
    [
        ("meddocan/baseline-brat", "meddocan/gold-brat", (48, 89, 299)),
        ("meddocan/baseline-brat", "meddocan/gold-xml", (48, 89, 299)),
        ("pl-pii-bench/mini_predictions.jsonl", "pl-pii-bench/mini_corpus", (2, 4, 3)),
    ],
)
def test_real_corpora_give_their_published_counts(model, gold, counts):
    batches = list(read(SHARED / "corpora" / model, gold=SHARED / "corpora" / gold).span_batches())
    columns = ["document", "start", "end", "label"]
    gold = {span for batch in batches for span in batch.gold.select(columns).rows()}
    predicted = {span for batch in batches for span in batch.predicted.select(columns).rows()}
    assert (len(gold & predicted), len(predicted - gold), len(gold - predicted)) == counts
