import csv
import io
from pathlib import Path

import pytest
from support import in_one_line, quoted, write_jsonl

from presidio_map import CanonicalMapper

TEXT = "Ada left Oslo for a@x.org"


def dataset(cli, folder, gold, models, documents=4):
    """`gold`, and each of the `models`, has the label of each word that it marks."""
    for name, labels in {"gold": gold, **models}.items():
        spans = [quoted(TEXT, word, label) for word, label in labels.items()]
        key = "gold" if name == "gold" else "predicted"
        write_jsonl(f"{folder}/{name}.jsonl", [{"id": n, "text": f"{TEXT} {n}", key: spans} for n in range(documents)])
    files = " ".join(f"{folder}/{name}.jsonl" for name in models)
    cli(f"analyze {files} --gold {folder}/gold.jsonl -m {folder}/mapping.yaml")


@pytest.fixture
def compare(cli):
    """`wide` finds names and places, `names` names alone, and `local` runs on one dataset."""
    wide = {"Ada": "PERSON", "Oslo": "LOCATION"}
    dataset(cli, "en", wide, {"wide": wide, "names": {"Ada": "PER"}}, documents=40)
    spanish = {"Ada": "NOMBRE_SUJETO_ASISTENCIA", "a@x.org": "CORREO_ELECTRONICO"}
    dataset(cli, "es", spanish, {"wide": {"Ada": "NAME"}, "names": {"Ada": "NAME"}, "local": spanish})
    return lambda options="": cli(f"compare en/mapping.yaml es {options}")


def test_each_dataset_weighs_the_same_and_a_model_that_lacks_one_comes_last(compare):
    found = compare("--redaction --rank-by hidden_share --format json").json
    assert found["datasets"] == ["en", "es"]
    assert found["models"] == [
        {"model": "wide", "by_dataset": {"en": 1, "es": 0.5}, "mean": 0.75, "worst": 0.5},
        {"model": "names", "by_dataset": {"en": 0.5, "es": 0.5}, "mean": 0.5, "worst": 0.5},
        {"model": "local", "by_dataset": {"en": None, "es": 1}, "mean": None, "worst": None},
    ]
    assert found["answer"][0].startswith("No model wins on every dataset")
    assert "wide wins on every dataset" in compare("--model wide --model names").out
    assert compare("--redaction --rank-by missed --format json").json["models"][0]["worst"] == 4


@pytest.mark.parametrize("match", ["token", "exact"])
def test_entities_stand_side_by_side_at_a_depth_that_they_share(compare, match):
    wide = compare(f"--by entity --match {match} --format json").json["models"][0]
    assert wide["entities"] == {
        "EMAIL_ADDRESS": {"en": None, "es": 0},
        "LOCATION": {"en": 1, "es": None},
        "PERSON": {"en": 1, "es": 1},
    }


def test_open_issues_block_only_what_depends_on_that_mapping(compare, cli):
    dataset(cli, "es", {"Ada": "NOMBRE_SUJETO_ASISTENCIA", "a@x.org": "CORREO_ELECTRONICO"}, {"wide": {"Ada": "XQZ"}})
    result = compare("--format json")
    by_model = {row["model"]: row["by_dataset"] for row in result.json["models"]}
    assert (result.code, list(result.json["blocked"]), by_model["wide"]) == (1, ["es"], {"en": 1, "es": None})
    assert compare("--redaction").code == 0
    assert compare("--redaction --by entity").code == 1


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("--model wide --fail-under hidden_share=0.5", 0),
        ("--model wide --fail-under hidden_share=0.6", 1),
        ("--model local --fail-under hidden_share=0.1", 1),
        ("--model wide --fail-under PERSON.hidden_share=1 --fail-under LOCATION.recall=1", 0),
        ("--model wide --fail-under EMAIL.hidden_share=0.1", 1),
        ("--fail-under SSN.hidden_share=0.1", 2),
        ("--model nobody", 2),
        ("--by team", 2),
    ],
)
def test_gates_hold_on_every_dataset(compare, options, code):
    assert compare(f"--redaction {options}").code == code


def test_setups_have_rows_and_take_the_gates(compare):
    for folder, models in (("en", "{wide: all}"), ("es", "{wide: all}")):
        lockfile = Path(folder, "mapping.yaml")
        lockfile.write_text(
            lockfile.read_text() + f"setups:\n  prod:\n    models: {models}\n  own:\n    models: {{wide: [{folder}]}}\n"
        )
    result = compare("--redaction --setup prod --fail-under hidden_share=0.5 --format json")
    assert (result.code, {"prod", "en/own", "es/own"} <= {row["model"] for row in result.json["models"]}) == (0, True)


def test_one_name_for_two_detectors_is_refused(cli):
    def finds_nothing(text):
        return []

    for folder, detector in (("a", finds_nothing), ("b", lambda text: [])):
        mapper = CanonicalMapper()
        gold = write_jsonl(f"{folder}/gold.jsonl", [{"text": TEXT, "gold": [quoted(TEXT, "Ada")]}])
        mapper.analyze(mapper.run(gold, {"m": detector}, folder)).save(f"{folder}/mapping.yaml")
    result = cli("compare a b --redaction")
    assert (result.code, "m is another detector in a than in b" in in_one_line(result.err)) == (2, True)


def test_every_form(compare, cli, browser):
    named = "'<b>x=en' es"
    rows = list(csv.DictReader(io.StringIO(cli(f"compare {named} --format csv").out)))
    assert list(rows[0]) == ["model", "<b>x", "es", "mean", "worst"]
    assert "| wide " in compare("--format markdown").out
    assert cli("compare en en").code == 2
    assert CanonicalMapper.compare(["en", "es"], by="entity").to_dict() == compare("--by entity --format json").json
    cli(f"compare {named} --by entity -o page.html")
    page = browser.new_page(viewport={"width": 375, "height": 700})
    page.goto(Path("page.html").absolute().as_uri())
    colours = page.eval_on_selector_all(
        "td[class*=shade]", "cells => cells.map(c => getComputedStyle(c).backgroundColor)"
    )
    assert len(set(colours)) > 2 and page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.get_attribute("td >> nth=0", "data-heading") == "<b>x"
    page.close()
