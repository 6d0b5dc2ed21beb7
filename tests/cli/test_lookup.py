from pathlib import Path

import pytest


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
