import json
from pathlib import Path

import pytest

from presidio_map import CanonicalMapper
from presidio_map.app.translate import UnmatchedLabels


def write(*labels):
    Path("a.csv").write_text("token,label\n" + "".join(f"w,{label}\n" for label in labels))


def labels_of(result):
    assert result.code == 0, result.err
    return [row.partition(",")[2] for row in result.out.splitlines()[1:]]


@pytest.mark.parametrize("into", ["presidio", "ontonotes", "gliner-multi-pii"])
def test_the_answers_are_those_of_lookup(cli, into):
    labels = ["FIRST_NAME", "CITY", "US_SSN", "SSN", "RELIGION", "NORP", "EMAIL", "ZORP", "O"]
    write(*labels)
    answers = CanonicalMapper().lookup(labels, into=into)
    new = labels_of(cli(f"translate a.csv -o - --into {into} --drop-unmatched"))
    assert new == [answer["into"] or "O" for answer in answers]
    assert len(set(new)) > 2


def test_an_unmatched_label_exits_1_and_writes_nothing(cli):
    write("PER", "ZORP", "EMAIL")
    Path("b.csv").write_text("old")
    result = cli("translate a.csv -o b.csv --into conll")
    assert result.code == 1
    assert "ZORP: no entity" in result.err and "EMAIL: conll has no label" in result.err
    assert Path("b.csv").read_text() == "old"
    dropped = cli("translate a.csv -o - --into conll --drop-unmatched")
    assert labels_of(dropped) == ["PER", "O", "O"]
    assert "Dropped `EMAIL`, `ZORP`: 2 tokens no longer marked." in dropped.err


def test_the_level_comes_before_the_scheme(cli):
    write("CITY")
    assert labels_of(cli("translate a.csv -o - --into ai4privacy")) == ["CITY"]
    assert cli("translate a.csv -o - --into ai4privacy --level branch").code == 1
    assert labels_of(cli("translate a.csv -o - --into presidio --level branch")) == ["LOCATION"]


def test_the_overrides_of_one_scope_apply_when_asked_for(cli):
    Path("bert.csv").write_text("token,annotation,prediction\nw,PERSON,PERSON\nv,ZORP,ZORP\n")
    cli("analyze bert.csv")
    cli("resolve ZORP=CITY")
    cli("resolve ZORP=EMAIL_ADDRESS --model bert")
    cli("resolve ZORP=O --in-gold")
    write("ZORP")
    for_both = cli("translate a.csv -o -")
    assert labels_of(for_both) == ["CITY"]
    assert "--model bert" in for_both.err and "--in-gold" in for_both.err
    assert labels_of(cli("translate a.csv -o - --model bert")) == ["EMAIL_ADDRESS"]
    assert labels_of(cli("translate a.csv -o - --in-gold")) == ["O"]
    assert "Give one of `bert`" in cli("translate a.csv -o - --model brt").err


@pytest.mark.parametrize("is_analysed", [False, True])
def test_a_decision_is_idle_only_if_this_file_has_no_use_for_it_either(cli, is_analysed):
    Path("mapping.yaml").write_text("version: 1\noverrides:\n  ZORP: CITY\n  ZROP: CITY\n")
    if is_analysed:
        cli("analyze - --model m", stdin="token,annotation,prediction\nw,PERSON,PERSON\n")
    write("ZORP")
    result = cli("translate a.csv -o -")
    assert labels_of(result) == ["CITY"]
    (idle,) = (line for line in result.err.splitlines() if "no effect" in line)
    assert "ZROP" in idle and "ZORP" not in idle


@pytest.mark.parametrize(
    ("name", "text", "flags", "message"),
    [
        ("a.csv", "token,label\nw,PER\n", "-o a.csv", "would overwrite the input"),
        ("a.csv", "token,label\nw,PER\n", "-o b.parquet", "the input stays CSV"),
        ("a.csv", "token,label\nw,PER\n", "-o b.csv --gold a.csv", "No such option: --gold"),
        ("a.csv", "token,gold,pred\nw,PER,PER\n", "-o b.csv", "--annotation-column gold"),
        ("a.conll", "w B-PER B-PER\nv O B-LOC\n", "-o b.conll", "--annotation-column 2"),
        ("a.conll", "w B-PHONE\nv O\n", "-o b.conll --into gliner-multi-pii", "Put tabs between"),
        ("a.csv", "token,label\nw,B-PER\nLovelace,Lovelace\n", "-o b.csv", "own token"),
        ("a.jsonl", '{"id": 1, "prediction": "Ask <PER>Lovelace</PER> now"}', "-o b", "tagged or redacted"),
        ("a.jsonl", '{"id": 1, "redacted": "Ask Lovelace [CITY]"}', "-o b", "tagged or redacted"),
        ("a.jsonl", '{"text": "Lovelace", "spans": [[0, 8, "Lovelace"]]}', "-o b", "its own text"),
        ("a.jsonl", '{"text": "Ask Lovelace", "entities": {"Lovelace": ["PER"]}}', "-o b", "its own text"),
        ("a.jsonl", '{"spans": [{"from": 0, "to": 8, "kind": "Lovelace"}]}', "-o b", "no character offsets"),
        ("a.jsonl", '{"text": "w", "gold": [[0, 1, "PER"]], "pred": [[0, 1, "PER"]]}', "-o b", "has labels in"),
    ],
)
def test_refusals_name_the_cause_and_no_text(cli, name, text, flags, message):
    Path(name).write_text(text)
    result = cli(f"translate {name} {flags}")
    assert result.code == 2
    assert message in result.err and "Lovelace" not in result.err
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [(name, text)]


def test_one_of_two_columns_can_be_named(cli):
    result = cli("translate - -o - --prediction-column pred", stdin="token,gold,pred\nw,PER,PER\n")
    assert result.out == "token,gold,pred\nw,PER,PERSON\n"
    assert "`gold` stay as they are" in result.err


@pytest.mark.parametrize("text", ["token,label\nw,O\n", "id,text,spans\n1,w,[]\n", '{"id": 1, "spans": []}\n'])
def test_a_file_with_no_entity_is_copied_with_a_warning(cli, text):
    result = cli("translate - -o -", stdin=text)
    assert result.out == text
    assert "marks no entity" in result.err


def test_the_api(tmp_path):
    source, output = tmp_path / "a.jsonl", tmp_path / "b.jsonl"
    source.write_text('{"kinds": ["B-PER", "B-ZORP", "O"]}\n')
    with pytest.raises(UnmatchedLabels, match="drop_unmatched=True") as raised:
        CanonicalMapper().translate(source, output, annotation_column="kinds")
    assert list(raised.value.reasons) == ["ZORP"] and not output.exists()
    table = CanonicalMapper().translate(source, output, annotation_column="kinds", drop_unmatched=True)
    assert table == {"PER": "PERSON", "ZORP": None}
    assert json.loads(output.read_text()) == {"kinds": ["B-PERSON", "O", "O"]}


def test_a_label_that_only_its_scheme_leaves_out_is_dropped_only_when_told(cli):
    write("PER", "ORG", "LOC", "MISC")
    refused = cli("translate a.csv -o b.csv")
    assert (refused.code, Path("b.csv").exists()) == (1, False)
    assert "MISC: its scheme gives it no entity" in refused.err
    with pytest.raises(UnmatchedLabels, match="MISC"):
        CanonicalMapper().translate("a.csv", "b.csv", into="presidio")
    assert labels_of(cli("translate a.csv -o - --drop-unmatched"))[-1] == "O"
    Path("mapping.yaml").write_text("version: 2\noverrides: {MISC: O}\n")
    assert labels_of(cli("translate a.csv -o -"))[-1] == "O"
