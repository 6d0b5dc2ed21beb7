"""Labels on which a guess would often be wrong."""

import pytest


def looked_up(cli, label):
    (answer,) = cli("lookup", label, "--format", "json").json
    return answer


@pytest.mark.parametrize(
    ("label", "topic"),
    [
        ("Race number", "ETHNICITY"),
        ("race_no", "ETHNICITY"),
        ("número de raza", "ETHNICITY"),
        ("Religion class number", "RELIGION"),
        ("Religionsnummer", "RELIGION"),
        ("Marriage number", "MARITAL_STATUS"),
        ("Vaccination number", "MEDICAL_PROCEDURE"),
        ("procedure number", "MEDICAL_PROCEDURE"),
        ("treatment_id", "MEDICAL_PROCEDURE"),
        ("Job number", "JOB_TITLE"),
        ("Degree number", "DEGREE"),
        ("city number", "CITY"),
    ],
)
def test_a_number_is_not_the_topic_that_it_belongs_to(cli, label, topic):
    answer = looked_up(cli, label)
    assert answer["entity"] is None
    assert "GENERIC_ID" in answer["suggestions"]
    assert answer["suggestions"][0] != topic


@pytest.mark.parametrize(
    ("label", "entity"),
    [
        ("race_code", "ETHNICITY"),
        ("ethnic identification", "ETHNICITY"),
        ("home fax number", "FAX"),
        ("spouse passport no", "PASSPORT"),
        ("Flight booking number", "BOOKING_REFERENCE"),
        ("number of children", "FAMILY_RELATION"),
    ],
)
def test_a_coded_topic_and_a_real_number_still_resolve(cli, label, entity):
    assert looked_up(cli, label)["entity"] == entity


@pytest.mark.parametrize(
    ("label", "meanings"),
    [
        ("NIN", ["NATIONAL_ID", "SSN"]),
        ("CIN number", ["NATIONAL_ID", "BUSINESS_ID"]),
        ("PAN number", ["CREDIT_CARD", "TAX_ID"]),
        ("FIN number", ["IMMIGRATION_ID", "NATIONAL_ID"]),
        ("customer_vrn", ["LICENSE_PLATE", "VAT_NUMBER"]),
        ("nip_id", ["TAX_ID", "EMPLOYEE_ID"]),
        ("GERMANY_UTR", ["TAX_ID", "TRANSACTION_ID"]),
    ],
)
def test_an_abbreviation_with_several_meanings_stays_unresolved(cli, label, meanings):
    answer = looked_up(cli, label)
    assert answer["entity"] is None
    assert answer["suggestions"][:2] == meanings


@pytest.mark.parametrize(
    ("label", "entity"),
    [
        ("NG_NIN", "NATIONAL_ID"),
        ("UK_NIN", "SSN"),
        ("NIN number (Nigeria)", "NATIONAL_ID"),
        ("India CIN", "BUSINESS_ID"),
        ("Moroccan CIN number", "NATIONAL_ID"),
        ("NIP_PL", "TAX_ID"),
        ("numer NIP", "TAX_ID"),
        ("National Identification Number (NIN)", "NATIONAL_ID"),
        ("CPF", "TAX_ID"),
        ("SINGAPORE_CPF", "SSN"),
        ("SWEDEN_PNR", "NATIONAL_ID"),
    ],
)
def test_a_country_or_the_other_words_choose_an_abbreviation_s_meaning(cli, label, entity):
    assert looked_up(cli, label)["entity"] == entity
