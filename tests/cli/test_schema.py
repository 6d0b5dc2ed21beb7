from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML
from support import REPO, write_pairs

READ = [
    "overrides: {A: EMAIL_ADDRESS, B: e-mail, C: null, D: None, E: O, F: ~, 007: ssn, NO: none}",
    "overrides:\ngold_overrides: []\nmodel_overrides:\nbroaden:\naccepted:\nextend:\ngold_types_only:\nlocked:",
    "model_overrides: {spacy: {FAC: ADDRESS}, 2024: , other: []}",
    "broaden: location",
    "broaden: [LOCATION, per]",
    "gold_types_only: Yes",
    "gold_types_only: None",
    "overrides: None\nbroaden: none\naccepted: NONE\nlocked: None",
    "accepted: [{label: URL, reason: fine}, {label: 3, model: null, reason: 42}]",
    "split: [FINANCIAL, name]\ncredit: [secret, {label: private_url, model: m}]\nfreeze_gold: yes",
    "split: financial\ncredit: secret\nautomatic: {gold_types_only: a reason}",
    "extend: own.yaml\noverrides: {A: OUR_BADGE}",
]
REFUSED = [
    "overides: {}",
    "overrides: [A]",
    "overrides: {A: [SSN]}",
    "model_overrides: {spacy: SSN}",
    "gold_types_only: maybe",
    "freeze_gold: maybe",
    "credit: [{model: m}]",
    "automatic: [LOCATION]",
    "accepted: [URL]",
    "accepted: [{label: URL}]",
    "accepted: [{label: URL, reason: ' '}]",
    "accepted: [{label: URL, reason: fine, who: me}]",
]


@pytest.fixture
def is_valid(cli):
    Path("own.yaml").write_text("entities: {OUR_BADGE: {parent: EMPLOYMENT, description: A door badge.}}\n")
    schema = cli("schema").json
    Draft7Validator.check_schema(schema)
    return lambda path: Draft7Validator(schema).is_valid(YAML(typ="safe").load(Path(path)))


def offered(schema, name):
    return {rule["const"]: rule["description"] for rule in schema["definitions"][name]["anyOf"] if "const" in rule}


@pytest.mark.parametrize("decisions", READ)
def test_it_accepts_what_the_tool_reads_and_what_it_then_writes(cli, is_valid, decisions):
    Path("mapping.yaml").write_text(f"version: 1\n{decisions}\n")
    assert is_valid("mapping.yaml")
    result = cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 1, ("SSN", "3"): 1}))
    assert result.code in (0, 1), result.err
    assert is_valid("mapping.yaml")


@pytest.mark.parametrize("decisions", REFUSED)
def test_it_refuses_the_shapes_that_the_tool_refuses(cli, is_valid, decisions):
    Path("mapping.yaml").write_text(f"version: 1\n{decisions}\n")
    assert (is_valid("mapping.yaml"), cli("issues").code) == (False, 2)


def test_the_example_is_valid(is_valid):
    assert is_valid(REPO / "examples/mapping.yaml")


def test_editors_are_offered_entities_and_branches(cli, is_valid):
    Path("mapping.yaml").write_text("version: 1\nextend: [own.yaml]\n")
    schema = cli("schema -m mapping.yaml").json
    assert offered(schema, "target")["OUR_BADGE"] == "A door badge."
    assert {"SSN", "O", None} <= offered(schema, "target").keys()
    assert {"LOCATION", "PERSON"} <= offered(schema, "branch").keys() and "CITY" not in offered(schema, "branch")
