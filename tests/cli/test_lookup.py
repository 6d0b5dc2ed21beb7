import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from presidio_map import CanonicalMapper, InputError


@pytest.mark.parametrize(
    ("label", "entity", "tier"),
    [
        ("EMAIL", "EMAIL_ADDRESS", "exact"),
        ("email_address", "EMAIL_ADDRESS", "exact"),
        ("EMAILADDRESS", "EMAIL_ADDRESS", "exact"),
        ("E-MAIL", "EMAIL_ADDRESS", "exact"),
        ("PERSON-I", "PERSON", "exact"),
        ("GERMANY_PASSPORT_NUMBER", "PASSPORT", "country"),
        ("MY_CITY", "CITY", "country_fallback"),
        ("patient_home_phone", "PHONE_NUMBER", "words"),
        ("EMAIL_ADRESS", "EMAIL_ADDRESS", "fuzzy"),
        ("MY_CUSTOM_LABEL", None, "unresolved"),
        ("JUNK_LABEL", None, "unresolved"),
        ("LABEL_3", None, "unresolved"),
    ],
)
def test_each_tier_answers(cli, label, entity, tier):
    result = cli("lookup", label, "--format", "json")
    assert [(row["label"], row["entity"], row["tier"]) for row in result.json] == [(label, entity, tier)]
    assert result.code == (entity is None)


def test_labels_are_read_as_one_column_and_each_gets_a_row(cli):
    result = cli("lookup - --format json", stdin="\ufeffB-PER\r\nI-PER\r\n\r\nO\r\nORG\r\nLOC\r\nMISC\r\nORG\r\n")
    assert [row["label"] for row in result.json] == ["B-PER", "I-PER", "O", "ORG", "LOC", "MISC", "ORG"]
    assert (result.code, result.json[0]["path"], result.json[5]["tier"]) == (0, ["PII", "PERSON"], "scheme")
    assert cli("lookup PER ORG LOC MISC --scheme none").code == 1


def test_street_number_is_part_of_an_address(cli):
    assert "LOCATION > ADDRESS" in cli("lookup STREET_NUMBER").out


def test_the_threshold_and_the_lockfiles_overrides_apply(cli):
    assert cli("lookup EMAIL_ADRESS --fuzzy-threshold 1").code == 1
    Path("mapping.yaml").write_text("version: 1\noverrides: {JUNK_LABEL: SSN}\n")
    assert cli("lookup JUNK_LABEL --format json").json[0]["tier"] == "override"


def write_config(*labels):
    Path("config.json").write_text(json.dumps({"id2label": dict(enumerate(labels))}))


def test_an_unresolved_label_comes_with_suggestions(cli):
    answers = cli("lookup passport_blob EMAIL ZZQX --format json").json
    assert [answer["suggestions"] for answer in answers] == [["PASSPORT"], [], []]
    assert "nearest: PASSPORT" in cli("lookup passport_blob").out


def test_into_gives_each_labels_place_and_exits_1_if_one_has_none(cli):
    result = cli("lookup O B-PER CITY GENDER --into presidio --format json")
    assert [answer["into"] for answer in result.json] == ["O", "PERSON", "LOCATION", None]
    assert "narrower" in result.json[3]["into_reason"]
    assert result.code == 1
    assert "--drop-unmatched" in result.err
    assert cli("lookup CITY GENDER --into presidio --drop-unmatched").code == 0
    assert "no place" in cli("lookup GENDER --into presidio").out


def test_an_override_gives_a_label_a_place(cli):
    Path("mapping.yaml").write_text("version: 1\noverrides: {CITY: GPE}\n")
    assert cli("lookup CITY --into ontonotes --format json").json[0]["into"] == "GPE"


def test_a_models_config_becomes_presidios_block(cli):
    write_config("O", "B-MISC", "I-MISC", "B-PER", "I-PER", "B-ORG", "I-ORG", "B-LOC", "I-LOC")
    result = cli("lookup --from config.json --into presidio --format presidio")
    assert result.code == 0
    assert YAML(typ="safe").load(result.out) == {
        "model_to_presidio_entity_mapping": {"PER": "PERSON", "ORG": "ORGANIZATION", "LOC": "LOCATION"},
        "labels_to_ignore": ["MISC"],
    }


def test_presidio_is_told_to_ignore_personal_data_only_on_request(cli):
    write_config("O", "B-CITY", "B-GENDER", "B-NO")
    kept = cli("lookup --from config.json --format presidio")
    assert (kept.code, "labels_to_ignore" in kept.out) == (1, False)
    dropped = cli("lookup --from config.json --format presidio --drop-unmatched")
    assert dropped.code == 0
    assert YAML(typ="safe").load(dropped.out)["labels_to_ignore"] == ["GENDER", "NO"]
    assert "`GENDER`" in dropped.err


def test_a_dropped_label_that_is_spelled_like_a_target_is_not_ignored(cli):
    Path("mapping.yaml").write_text("version: 1\noverrides: {LOCATION: null}\n")
    result = cli("lookup CITY LOCATION --format presidio")
    assert YAML(typ="safe").load(result.out) == {"model_to_presidio_entity_mapping": {"CITY": "LOCATION"}}
    assert "can't ignore `LOCATION`" in result.err


@pytest.mark.parametrize(
    ("call", "message"),
    [("", "no labels"), ("PER --into spacy", "no scheme `spacy`"), ("--from gone.json", "gone.json")],
)
def test_a_wrong_call_exits_2_with_the_cause(cli, call, message):
    result = cli(f"lookup {call}")
    assert (result.code, result.out) == (2, "")
    assert message in result.err


def test_the_api_gives_the_same_answers(cli):
    write_config("O", "B-PER", "B-GENDER", "B-passport_blob")
    mapper = CanonicalMapper()
    printed = cli("lookup --from config.json --into presidio --format json").json
    assert mapper.lookup(from_file="config.json", into="presidio") == printed
    block = cli("lookup --from config.json --format presidio --drop-unmatched").out
    assert mapper.presidio_configuration(from_file="config.json", drop_unmatched=True) == YAML(typ="safe").load(block)
    with pytest.raises(InputError, match=r"`GENDER`.*drop_unmatched=True"):
        mapper.presidio_configuration(from_file="config.json")
