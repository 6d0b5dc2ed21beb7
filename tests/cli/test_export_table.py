import socket
import sys
from pathlib import Path

import pytest
from support import read_rows, write_pairs

ODD = '=1+1 "住#/%'
PAIRS = {
    ("CITY", "CITY"): 5,
    ("CITY", "LOCATION"): 1,
    ("EMAIL", "EMAIL_ADRESS"): 4,
    ("EMAIL", ODD): 2,
    ("JUNK", "O"): 3,
    ("O", "URL"): 1,
}


@pytest.fixture
def settled(cli):
    cli("analyze", write_pairs("my model.csv", PAIRS))
    assert cli("resolve", f"{ODD}=EMAIL", "--suppress", "JUNK", "--gold-types-only").code == 0


def test_csv_has_a_row_for_each_label_and_no_formula(cli, settled):
    result = cli("export --table -o table.csv")
    assert "JUNK is dropped" in result.err
    assert [(it["side"], it["model"], it["label"], it["surface"]) for it in read_rows("table.csv")] == [
        ("annotation", "", "CITY", "ADDRESS"),
        ("annotation", "", "EMAIL", "EMAIL_ADDRESS"),
        ("annotation", "", "JUNK", ""),
        ("prediction", "my model", f"'{ODD}", "EMAIL_ADDRESS"),
        ("prediction", "my model", "CITY", "ADDRESS"),
        ("prediction", "my model", "EMAIL_ADRESS", "EMAIL_ADDRESS"),
        ("prediction", "my model", "LOCATION", "ADDRESS"),
        ("prediction", "my model", "URL", "O"),
    ]


@pytest.mark.parametrize("level", ["detailed", "branch", "binary"])
def test_applying_the_table_gives_what_export_gives(cli, settled, level):
    labels = cli(f"export --table --to json --level {level}").json["labels"]
    table = {(it["side"], it["label"]): it["surface"] or "O" for it in labels}
    cli(f"export 'my model.csv' -o mapped.csv --level {level}")
    rows = [(side, row) for row in read_rows("mapped.csv") for side in ("annotation", "prediction")]
    assert {(side, row[f"original_{side}"]): row[side] for side, row in rows if row[f"original_{side}"] != "O"} == table


@pytest.mark.filterwarnings("ignore:::sssom.util")
def test_the_reference_reader_takes_every_sssom_row(cli, settled, monkeypatch, caplog):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("sssom went to the network"))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("sssom went to the network"))
    from sssom.parsers import parse_sssom_table

    cli("export --table --to sssom -o table.sssom.tsv")
    read = parse_sssom_table(Path("table.sssom.tsv"))
    rows = {it.subject_id: (it.predicate_id, it.object_id, it.mapping_justification) for it in read.df.itertuples()}
    assert len(rows) == len(read.to_mapping_set_document().mapping_set.mappings) == 8
    assert [it.message for it in caplog.records if it.levelname == "WARNING"] == []
    assert rows["annotation:CITY"] == ("skos:broadMatch", "entity:ADDRESS", "semapv:LexicalMatching")
    assert rows["annotation:JUNK"] == ("skos:exactMatch", "sssom:NoTermFound", "semapv:ManualMappingCuration")
    assert rows["prediction:my%20model/LOCATION"][0] == "skos:narrowMatch"
    assert rows["prediction:my%20model/EMAIL_ADRESS"][2] == "semapv:LexicalSimilarityThresholdMatching"
    assert rows["prediction:my%20model/%3D1%2B1%20%22%E4%BD%8F%23%2F%25"][1] == "entity:EMAIL_ADDRESS"


def test_there_is_no_table_of_a_model_that_is_blocked(cli, settled):
    cli("analyze", write_pairs("other.csv", PAIRS | {("CITY", "XQZ"): 1}))
    result = cli("export --table -o table.csv")
    assert (result.code, "XQZ" in result.err, Path("table.csv").exists()) == (1, True, False)
    labels = cli("export --table --to json --model 'my model'").json["labels"]
    assert {it["model"] for it in labels} == {None, "my model"}


def test_the_table_never_replaces_a_models_results(cli, settled):
    rows = read_rows("my model.csv")
    assert (cli("export --table -o 'my model.csv'").code, read_rows("my model.csv")) == (2, rows)


@pytest.mark.parametrize("command", ["export --table", "report"])
def test_no_output_replaces_the_gold_that_the_lockfile_names(cli, command):
    Path("gold.conll").write_text("Ada B-PER\n")
    Path("m.conll").write_text("Ada B-PER\n")
    cli("analyze m.conll --gold gold.conll")
    assert (cli(f"{command} -o gold.conll").code, Path("gold.conll").read_text()) == (2, "Ada B-PER\n")


@pytest.mark.parametrize("command", ["export --table", "export m.csv -o -"])
@pytest.mark.parametrize("is_terminal", [True, False])
def test_an_escape_sequence_reaches_a_program_but_no_terminal(cli, monkeypatch, command, is_terminal):
    label = "\x1b[31mRED"
    cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 1, ("O", label): 1}))
    cli("resolve", "--suppress", label)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    shown = cli(command).out
    assert (label in shown, r"\x1b[31mRED" in shown) == (not is_terminal, is_terminal)
