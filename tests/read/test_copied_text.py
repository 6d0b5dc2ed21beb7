"""An unknown label that holds a part of its document's text reaches nothing that is written."""

from pathlib import Path

import duckdb
import polars as pl
import pytest
from reading import document, jsonl, read, refusal, save, span

from presidio_map import CanonicalMapper, InputError
from presidio_map.read.tokens import stray_text as uses

TEXT = "Ring Zelda Jordan about Ivo Núñez , 078-05-1120"
COPIES = [
    "PERSON (Zelda Jordan)",
    "Zelda Jorda",
    "elda Jor",
    "ZELDA",
    "NAME_ZELDA",
    "PERSON_JORDAN",
    "personZelda",
    "mrszelda",
    "B-Zelda",
    "friend of Ivo",
    "NUNEZ",
    "SSN 1120",
]


def as_table(*documents):
    """Each document is a text, a gold label and a predicted one. The labels stand on its second and third words."""
    rows = [
        (number, word, *(labels if place in (1, 2) else ("O", "O")))
        for number, (text, *labels) in enumerate(documents)
        for place, word in enumerate(text.split())
    ]
    pl.DataFrame(rows, ["sentence_id", "token", "gold", "pred"], orient="row").write_csv("a.csv")
    return "a.csv"


def as_spans(*documents):
    def marked(text, label):
        first, second, third = text.split()[:3]
        return [] if label == "O" else [span(len(first) + 1, len(first + second + third) + 2, label)]

    records = [document(text, marked(text, gold), marked(text, label)) for text, gold, label in documents]
    return save("a.jsonl", jsonl(*records)).name


FORMS = pytest.mark.parametrize("form", [as_table, as_spans])


@FORMS
@pytest.mark.parametrize("label", COPIES)
@pytest.mark.parametrize("is_in_gold", [False, True])
def test_a_label_with_text_in_it_is_refused(cli, form, label, is_in_gold):
    labels = (label, "PERSON") if is_in_gold else ("PERSON", label)
    result = cli("analyze", form(("Ask Una Lind now", "PERSON", "PERSON"), (TEXT, *labels)))
    assert (result.code, Path("mapping.yaml").exists()) == (2, False)
    assert "overrides" in result.err and label.lower() not in (result.out + result.err).lower()


@pytest.mark.parametrize(
    "result",
    [
        {"entities": [{"text": "Zelda Jordan", "type": "PERSON (Zelda Jordan)"}]},
        {"entities": [{"text": "nobody", "type": "sister of Zelda"}]},
        {"redacted_text": TEXT.replace("Zelda Jordan", "[ZELDA]")},
        {"tagged_text": TEXT.replace("Zelda Jordan", "<NAME_ZELDA>Zelda Jordan</NAME_ZELDA>")},
    ],
)
def test_findings_and_outputs_keep_text_out_too(cli, result):
    save("gold.jsonl", jsonl({"id": 1, "text": TEXT, "gold": [span(5, 17)]}))
    save("a.jsonl", jsonl({"id": 1, **result}))
    said = cli("analyze a.jsonl --gold gold.jsonl")
    written = "".join(path.read_text() for path in Path().glob("mapping.yaml"))
    assert "zelda" not in (written + said.out + said.err).lower()


def test_scripts_without_spaces_are_searched_too():
    record = document("请联系张伟先生", [span(3, 5)], [span(3, 5, "人名张伟")])
    assert "holds a part of its document's text" in refusal("a.jsonl", jsonl(record))


@FORMS
def test_a_model_s_repeating_it_or_a_copy_of_the_document_vouches_for_nothing(form):
    other = "Ask Zelda Lind now"
    assert "holds a part" in refusal(form((TEXT, "PERSON", "NAME_ZELDA"), (other, "PERSON", "NAME_ZELDA")))
    assert "holds a part" in refusal(form((TEXT, "NAME_ZELDA", "O"), (TEXT, "NAME_ZELDA", "O")))


@pytest.mark.parametrize("kind", [pl.read_csv, lambda path: duckdb.read_csv(path, header=True)])
@pytest.mark.parametrize("label", ["PERSON (Zelda Jordan)", "friend of Ivo"])
def test_frames_and_engines_refuse_it(kind, label):
    with pytest.raises(InputError, match="holds a part of its document's text"):
        CanonicalMapper().analyze(kind(as_table((TEXT, "PERSON", label))))


@pytest.mark.parametrize("header", ["token,gold,pred", "token,gold,pred,doc_id"])
@pytest.mark.parametrize("before", [0, 8, 9, 10, 29])
def test_the_token_above_is_found_across_batches(monkeypatch, header, before):
    monkeypatch.setattr(uses, "_BATCH_ROWS", 10)
    monkeypatch.setattr(uses, "_REACH", 3)
    rows = "w,O,O\n" * before + "Zelda,PERSON,O\nRuiz,PERSON,Zelda\n" + "w,O,O\n" * 20
    assert f"line {before + 3}: `pred` has an unknown label" in refusal("a.csv", f"{header}\n{rows}")


@FORMS
@pytest.mark.parametrize(
    "documents",
    [
        [("Open locker 17 now", "LOCKER", "LOCKER"), ("Shut locker 21 now", "LOCKER", "O")],
        [("Open locker 17 now", "PERSON", "locker"), ("Shut door 21 now", "LOCKER", "O")],
        [("Try AB 17 , her locker", "PERSON", "LOCKER"), *((f"Try CD {n}", "PERSON", "LOCKER") for n in (21, 22))],
        [("Try AB 17 as the code", "ZQX_CODE", "Widget code")],
        [("At Elm Street now", "STREET", "ZQX_STREET")],
        [("Ask Edward Lind to come forward", "PERSON", "ZQX"), ("Try AB 17 forward", "PERSON", "WARD")],
        [("Ticket AB 17 is open", "PERSON", "TICKET")],
    ],
    ids=[
        "in the gold twice",
        "in the gold elsewhere",
        "also without its word",
        "code",
        "street",
        "inside a word",
        "ticket",
    ],
)
def test_a_team_s_own_labels_pass(form, documents):
    assert {predicted for _, predicted in read(form(*documents)).pairs} >= {documents[0][2]}


@FORMS
def test_naming_the_label_is_the_way_on(cli, form):
    name = form(("Open locker 17 now", "LOCKER", "LOCKER"))
    assert cli("analyze", name).code == 2
    save("mapping.yaml", "version: 2\noverrides: {LOCKER: GENERIC_ID}\n")
    assert cli("analyze", name).code == 0
