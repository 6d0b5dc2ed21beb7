import pytest

from presidio_map.core.identify.tiers import identify
from presidio_map.core.lookup import Translator
from presidio_map.taxonomy.hierarchy import fold
from presidio_map.taxonomy.load import load_taxonomy

TAXONOMY = load_taxonomy()


def place(label, into, source=None):
    identity = identify(label, TAXONOMY, source)
    translator = Translator(TAXONOMY, TAXONOMY.crosswalk(into), source)
    return translator.place(label, TAXONOMY.entities[identity.entity], identity.covers)


@pytest.mark.parametrize(
    ("label", "into", "expected"),
    [
        ("PER", "presidio", "PERSON"),
        ("IBAN", "presidio", "IBAN_CODE"),
        ("CITY", "presidio", "LOCATION"),
        ("DOB", "presidio", "DATE_TIME"),
        ("CVV", "presidio", "CREDIT_CARD"),
        ("PASSPORT", "i2b2", "IDNUM"),
        ("MRN", "google-dlp", "MEDICAL_RECORD_NUMBER"),
        ("NPI", "google-dlp", "MEDICAL_ID"),
    ],
)
def test_a_label_goes_to_its_own_entity_or_the_nearest_above(label, into, expected):
    assert place(label, into).label == expected


@pytest.mark.parametrize(
    ("label", "into", "expected"),
    [
        ("EMAIL", "presidio", "EMAIL_ADDRESS"),
        ("FIRST_NAME", "i2b2", "NAME"),
        ("ID", "i2b2", "IDNUM"),
        ("DOB", "ai4privacy", "DATEOFBIRTH"),
    ],
)
def test_among_equals_the_entitys_name_wins_and_then_the_preference(label, into, expected):
    source = into if label == "ID" else None
    assert place(label, into, source).label == expected


@pytest.mark.parametrize(
    ("label", "into", "reason"),
    [
        ("LOCATION", "ontonotes", "only finer labels"),
        ("API_KEY", "aws-comprehend", "only narrower labels"),
        ("GENDER", "presidio", "only narrower labels"),
        ("PASSPORT", "presidio-synth", "no label for PASSPORT"),
        ("SSN", "presidio-synth", "only narrower labels"),
        ("ETHNICITY", "presidio", "special category"),
        ("RELIGION", "tab", "special category"),
    ],
)
def test_a_label_with_no_place_says_why(label, into, reason):
    found = place(label, into)
    assert found.label is None
    assert reason in found.reason


@pytest.mark.parametrize(
    ("label", "source", "expected"),
    [
        ("SSN", None, "ID"),
        ("US_SSN", None, "US_SSN"),
        ("US_SOCIAL_SECURITY_NUMBER", None, "US_SSN"),
        ("German passport", None, "DE_PASSPORT"),
        ("UKNationalInsuranceNumber", "azure", "UK_NINO"),
        ("FRANCE_PASSPORT", None, "ID"),
        ("GERMANY_TAX_ID", None, "ID"),  # Presidio has two German tax numbers
        ("US_TAX_ID", None, "ID"),  # an ITIN is only one kind
        ("ZIP_CODE", None, "LOCATION"),
        ("IN_PATIENT_PASSPORT", None, "ID"),
    ],
)
def test_a_countrys_label_needs_a_source_that_names_the_country(label, source, expected):
    assert place(label, "presidio", source).label == expected


@pytest.mark.parametrize(
    ("label", "into", "expected"),
    [("RELIGION", "presidio", "NRP"), ("NORP", "presidio", "NRP"), ("RACE", "tab", "DEM"), ("FACE", "i2b2", "BIOID")],
)
def test_a_special_category_goes_to_a_label_that_includes_it(label, into, expected):
    assert place(label, into).label == expected


@pytest.mark.parametrize("scheme", TAXONOMY.schemes)
def test_no_entity_gets_a_finer_label_or_a_countrys(scheme):
    crosswalk = TAXONOMY.crosswalk(scheme)
    translator = Translator(TAXONOMY, crosswalk)
    for entity in TAXONOMY.entities.values():
        found = translator.place("a label", entity)
        if found.label:
            assert found.entity in entity.path or (entity.is_identifier and found.entity == "GENERIC_ID")
            assert fold(found.label) not in crosswalk.countries


@pytest.mark.parametrize("scheme", TAXONOMY.schemes)
def test_each_label_keeps_its_entity_in_its_own_scheme(scheme):
    for meaning in TAXONOMY.crosswalk(scheme).rows:
        if meaning.entity:
            assert place(meaning.label, scheme, scheme).entity == meaning.entity
