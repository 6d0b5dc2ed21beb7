from support import mapping_of

from presidio_map.core.questions.alternatives import alternatives
from presidio_map.core.questions.question import effects_between

FIRST = {("STREET_ADDRESS", "LOC"): 30, ("GPE", "LOC"): 10}
SECOND = {("STREET_ADDRESS", "LOCATION"): 8, ("STREET_ADDRESS", "O"): 22, ("GPE", "LOCATION"): 10}


def hits_gained(mapping):
    gains = []
    for alternative in alternatives(mapping):
        effects = effects_between(mapping, alternative.mapping)
        gains.append((alternative.decision, *(effect.hits for effect in effects.values())))
    return gains


def test_a_broadened_branch_has_each_candidate_for_all_its_labels():
    mapping = mapping_of(FIRST, SECOND, decisions="broaden: [loc]")
    assert hits_gained(mapping) == [("broaden LOCATION", -10, -10), ("broaden LOCATION", -30, -8)]


def test_overrides_of_one_general_entity_are_one_decision():
    mapping = mapping_of(FIRST, SECOND, decisions="overrides: {LOC: GPE, LOCATION: GPE}")
    assert hits_gained(mapping) == [("LOC=GPE, LOCATION=GPE", 30, 8), ("LOC=GPE, LOCATION=GPE", 20, -2)]


def test_dropping_and_accepting_are_each_others_alternative():
    counts = {("SSN", "SSN"): 5, ("O", "URL"): 3}
    for decisions, change in (("gold_types_only: true", 3), ("accepted: [{label: URL, reason: stray}]", -3)):
        mapping = mapping_of(counts, decisions=decisions)
        (alternative,) = alternatives(mapping)
        assert effects_between(mapping, alternative.mapping)["m"].false_alarms == change


def test_a_split_and_a_credit_are_tried_both_ways():
    swapped = {("CREDIT_CARD", "IBAN"): 5, ("IBAN", "CREDIT_CARD"): 4}
    assert hits_gained(mapping_of(swapped)) == [("split FINANCIAL", -9)]
    assert hits_gained(mapping_of(swapped, decisions="split: [FINANCIAL]")) == [("split FINANCIAL", 9)]
    wide = {("IBAN", "account_number"): 9, ("SSN", "account_number"): 4}
    assert hits_gained(mapping_of(wide, scheme="openai")) == [("credit account_number", 4)]
    credited = mapping_of(wide, scheme="openai", decisions="credit: [account_number]")
    assert hits_gained(credited) == [("credit account_number", -4)]


def test_a_decision_that_changes_nothing_has_no_alternative():
    assert alternatives(mapping_of({("SSN", "SSN"): 5}, decisions="gold_types_only: true\nbroaden: [PERSON]")) == []


def test_an_override_of_an_unknown_label_is_never_left_unresolved():
    mapping = mapping_of({("SSN", "JUNK_LABEL"): 5}, decisions="overrides: {JUNK_LABEL: SSN}")
    assert [alternative.alternative for alternative in alternatives(mapping)] == ["Suppress JUNK_LABEL (m)."]
