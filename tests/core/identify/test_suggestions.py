import pytest

from presidio_map.core.identify.tiers import identify, nearest
from presidio_map.taxonomy.load import load_taxonomy

TAXONOMY = load_taxonomy()


@pytest.mark.parametrize(
    ("label", "entity"),
    [
        ("passport_blob", "PASSPORT"),  # a known word
        ("vehicle_registration_blob", "LICENSE_PLATE"),  # a rule that leaves a word over
        ("TIME_SINCE_SURGERY", "DURATION"),
        ("Uruguay QZX", "NATIONAL_ID"),  # the hint of a concept
        ("kosher meals", "RELIGION"),  # the hint of a word
        ("nacionalitate", "NATIONALITY"),  # like a word of some language
        ("xxqpassport", "PASSPORT"),
        ("firma", "COMPANY"),
        ("firma", "SIGNATURE"),
    ],
)
def test_an_unresolved_label_has_the_right_entity_among_its_suggestions(label, entity):
    assert identify(label, TAXONOMY).entity is None
    assert entity in nearest(label, TAXONOMY)


def test_a_name_that_is_spelt_alike_comes_first():
    assert nearest("EMAIL_ADRES", TAXONOMY)[0] == "EMAIL_ADDRESS"


@pytest.mark.parametrize("label", ["JUNK_LABEL", "ZZQX", "LABEL_3", "MISC", "sn", "x" * 500, ""])
def test_a_label_with_no_evidence_gets_no_suggestion(label):
    assert nearest(label, TAXONOMY) == ()


def test_suggestions_differ_at_the_depth_of_scoring():
    suggestions = nearest("city street zip passport blob", TAXONOMY)
    places = {TAXONOMY.entities[name].path[:3][-1] for name in suggestions}
    assert len(places) == len(suggestions)
    assert {"ADDRESS", "PASSPORT"} <= places
