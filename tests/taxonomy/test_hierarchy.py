from dataclasses import replace
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from presidio_map._util.files import DATA
from presidio_map.taxonomy.hierarchy import fold
from presidio_map.taxonomy.load import load_taxonomy

TAXONOMY = load_taxonomy()
CHILDREN = {
    "PII": "PERSON CONTACT LOCATION ORGANIZATION GOVERNMENT_ID FINANCIAL_PII PHI DATE_TIME DEMOGRAPHIC EMPLOYMENT "
    "NETWORK_IDENTIFIER AUTHENTICATION DEVICE_IDENTIFIER BIOMETRIC VEHICLE_PII LEGAL_PII TRAVEL_PII EDUCATION "
    "GENERAL_IDENTIFIER",
    "PERSON": "NAME TITLE USERNAME ALIAS",
    "NAME": "FIRST_NAME MIDDLE_NAME LAST_NAME PROVIDER",
    "CONTACT": "EMAIL_ADDRESS PHONE_NUMBER FAX SOCIAL_HANDLE",
    "LOCATION": "ADDRESS GPE FACILITY GEO_COORDINATES",
    "ADDRESS": "STREET_ADDRESS BUILDING_NUMBER CITY STATE COUNTRY POSTAL_CODE",
    "ORGANIZATION": "COMPANY GOVERNMENT_AGENCY SCHOOL MEDICAL_FACILITY",
    "GOVERNMENT_AGENCY": "COURT",
    "GOVERNMENT_ID": "SSN PASSPORT DRIVER_LICENSE TAX_ID NATIONAL_ID",
    "FINANCIAL_PII": "FINANCIAL",
    "FINANCIAL": "CREDIT_CARD BANK_ACCOUNT CRYPTO_WALLET",
    "PHI": "MEDICAL_RECORD_NUMBER HEALTH_INSURANCE_ID HEALTH_CONDITION MEDICATION",
    "DATE_TIME": "DATE TIME DURATION",
    "DATE": "BIRTH_DATE",
    "DEMOGRAPHIC": "AGE GENDER NATIONALITY ETHNICITY RELIGION POLITICAL_AFFILIATION SEXUAL_ORIENTATION",
    "EMPLOYMENT": "JOB_TITLE EMPLOYEE_ID",
    "NETWORK_IDENTIFIER": "IP_ADDRESS URL DOMAIN",
    "AUTHENTICATION": "PASSWORD PIN API_KEY",
}


def entities(names):
    return [TAXONOMY.entities[name] for name in names.split()]


@pytest.mark.parametrize("parent", CHILDREN)
def test_promised_entities_keep_their_places(parent):
    assert {entity.path[-2] for entity in entities(CHILDREN[parent])} == {parent}


def test_there_are_19_branches_and_each_reaches_depth_3():
    assert [entity.name for entity in TAXONOMY.entities.values() if entity.depth == 2] == CHILDREN["PII"].split()
    assert len({entity.branch for entity in TAXONOMY.entities.values() if entity.depth == 3}) == 19


@pytest.mark.parametrize(
    ("alias", "entity"),
    [("PER", "PERSON"), ("ORG", "ORGANIZATION"), ("LOC", "LOCATION"), ("MRN", "MEDICAL_RECORD_NUMBER")],
)
def test_short_forms_are_aliases_and_not_entities(alias, entity):
    assert alias not in TAXONOMY.entities
    assert TAXONOMY.find(alias).name == entity


def test_all_eight_special_categories_are_marked_and_inherited():
    assert len({entity.article9 for entity in TAXONOMY.entities.values()} - {""}) == 8
    assert all(entity.article9 for entity in entities("RELIGION TRADE_UNION MEDICATION BLOOD_TYPE FACE GENETIC_DATA"))
    assert not any(entity.article9 for entity in entities("PHI MEDICAL_RECORD_NUMBER HEALTH_INSURANCE_ID AGE"))


def test_hipaa_marks_are_the_18_identifiers():
    identifiers = {row.label for row in TAXONOMY.crosswalk("hipaa").rows}
    assert {entity.hipaa for entity in TAXONOMY.entities.values()} - {""} == identifiers
    assert [entity.hipaa for entity in entities("CITY STATE")] == ["geographic_subdivisions", ""]


def test_a_legal_mark_says_when_it_applies():
    face, signature, genes, age, birth_date, time = entities("FACE SIGNATURE GENETIC_DATA AGE BIRTH_DATE TIME")
    assert face.article9_note == signature.article9_note == "only when it is processed to identify someone"
    assert (genes.article9, genes.article9_note) == ("genetic_data", "")
    assert "over 89" in age.hipaa_note
    assert "bare year" in birth_date.hipaa_note
    assert (time.hipaa, time.hipaa_note) == ("", "")
    assert [entity.hipaa_note for entity in entities("STATE COUNTRY")] == ["", ""]


def test_specific_identifiers_are_marked_and_their_details_are_not():
    assert all(entity.is_identifier for entity in entities("SSN VAT_NUMBER IBAN CASE_NUMBER VIN STUDENT_ID"))
    assert not any(entity.is_identifier for entity in entities("GENERIC_ID CARD_EXPIRY VEHICLE_DESCRIPTION NAME"))
    assert TAXONOMY.general_identifier.depth == 3


def test_entities_stand_for_each_other_both_ways_but_not_in_a_lock_of_the_first_version():
    assert TAXONOMY.stand_ins("GPE", TAXONOMY.version) == ("CITY", "STATE", "COUNTRY")
    assert TAXONOMY.stand_ins("CITY", TAXONOMY.version) == ("GPE",)
    assert TAXONOMY.stand_ins("SOCIAL_HANDLE", TAXONOMY.version) == ("USERNAME",)
    assert TAXONOMY.stand_ins("GPE", "1.0.0") == ()


def test_refinements_special_categories_and_demographics_need_evidence():
    assert all(entity.needs_evidence for entity in entities("PROVIDER COURT MEDICAL_FACILITY MEDICATION AGE"))
    assert not any(entity.needs_evidence for entity in entities("NAME DEMOGRAPHIC PHI COMPANY"))


def test_covers_are_declared_for_labels_and_not_for_their_entity():
    assert TAXONOMY.covers("nrp") == ("RELIGION", "POLITICAL_AFFILIATION")
    assert TAXONOMY.covers("DEMOGRAPHIC") == ()
    assert [TAXONOMY.covers(name) for name in ("health_data", "BIOMETRIC", "PII")] == [
        ("PHI",),
        ("BIOMETRIC",),
        ("PII",),
    ]


@pytest.mark.parametrize("spelling", ["E-Mail Address", "ＥＭＡＩＬ＿ＡＤＤＲＥＳＳ", "émail.address", "EMAİL/ADDRESS"])
def test_folding_drops_case_accents_width_and_delimiters(spelling):
    assert fold(spelling) == "emailaddress"


def test_folding_keeps_symbols_and_the_marks_of_other_scripts():
    assert [fold(label) for label in ("=1+1", "a'b", "カード", "주소")] == ["=1+1", "a'b", "カード", "주소"]


@given(st.text(min_size=1))
def test_no_label_folds_to_nothing(label):
    assert fold(label)


def test_an_entity_is_found_by_its_own_name_before_any_alias_is_read():
    unread = replace(TAXONOMY, read_names=Mock(side_effect=AssertionError))
    for name, entity in TAXONOMY.entities.items():
        assert unread.find(name.lower()) == entity
        assert unread.covers(name) == TAXONOMY.names[fold(name)].covers


def test_every_built_in_alias_belongs_to_the_entity_that_it_is_listed_under():
    listed = YAML(typ="base").load(DATA / "aliases.yaml")["aliases"]
    for entity, aliases in listed.items():
        assert TAXONOMY.aliases(entity) == tuple(aliases)
