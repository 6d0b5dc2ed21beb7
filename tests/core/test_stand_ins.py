from dataclasses import replace

import pytest
from support import blocking, mapping_of

from presidio_map.core.analysis import Settings, analyze, pending_upgrades
from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change
from presidio_map.core.mapping import build_mapping
from presidio_map.errors import InputError

WIDE = {("IBAN", "account_number"): 20, ("SSN", "account_number"): 8, ("EMAIL", "account_number"): 1}


def place(gold, label, **settings):
    mapping = mapping_of({(name, label): 1 for name in gold.split()}, **settings)
    return mapping.model("m").predicted[label].surface


@pytest.mark.parametrize(
    ("gold", "label", "surface"),
    [
        ("CITY", "GPE", "ADDRESS"),
        ("STATE COUNTRY", "BIRTH_PLACE", "ADDRESS"),
        ("GPE", "COUNTRY", "GPE"),
        ("GPE STREET_ADDRESS", "CITY", "GPE"),
        ("API_KEY", "ACCESS_TOKEN", "API_KEY"),
        ("USERNAME EMAIL", "SOCIAL_HANDLE", "USERNAME"),
        ("CITY GPE", "GPE", "GPE"),
        ("CITY GPE", "CITY", "ADDRESS"),
        ("CITY GPE", "STATE", "ADDRESS"),
        ("ADDRESS GPE", "CITY", "ADDRESS"),
        ("STREET_ADDRESS", "GPE", "GPE"),
        ("GPE", "POSTAL_CODE", "ADDRESS"),
    ],
)
def test_twins_stand_for_each_other_where_the_gold_has_only_one(gold, label, surface):
    assert place(gold, label) == surface


def test_a_twin_of_several_entities_that_are_split_is_ambiguous():
    mapping = mapping_of({("CITY", "GPE"): 20, ("COUNTRY", "GPE"): 20}, decisions="split: [ADDRESS]")
    assert blocking(mapping) == [("COLLISION_AMBIGUOUS", "m", "GPE")]
    assert blocking(resolve(mapping, mapping.issues[0].resolution_options[0].action).mapping) == []


def test_a_lock_of_the_first_taxonomy_has_no_twins():
    mapping = mapping_of({("CITY", "GPE"): 5}, decisions="gold_types_only: true")
    released = build_mapping(mapping.decisions, replace(mapping.lock, taxonomy_version="1.0.0"), mapping.taxonomy)
    assert (mapping.view("m").predicted["GPE"], released.view("m").predicted["GPE"]) == ("ADDRESS", "O")


@pytest.mark.parametrize(
    ("gold", "label", "surface"),
    [
        ("IDNUM", "PASSPORT", "GENERIC_ID"),
        ("IDNUM SSN", "PASSPORT", "GENERIC_ID"),
        ("IDNUM SSN", "SSN", "SSN"),
        ("IDNUM", "URL", "URL"),
        ("SSN", "PASSPORT", "PASSPORT"),
    ],
)
def test_a_specific_id_with_no_place_counts_for_the_general_one(gold, label, surface):
    assert place(gold, label, gold_scheme="i2b2") == surface


@pytest.mark.parametrize("label", ["IDNUM", "PASSPORT"])
def test_accepting_a_label_that_now_has_a_place_is_a_remark(label):
    mapping = mapping_of({("IDNUM", "PASSPORT"): 5}, gold_scheme="i2b2")
    resolution = resolve(mapping, Change(accept=(label,), reason="out of scope"))
    assert "is scored as GENERIC_ID" in resolution.warnings[0]
    assert resolution.mapping.decisions == mapping.decisions


def test_a_wide_label_keeps_one_entity_and_gets_a_caveat_until_it_is_credited():
    mapping = mapping_of(WIDE, scheme="openai")
    assert mapping.view("m").predicted_on("SSN", "account_number") == "FINANCIAL"
    assert "for SSN too" in mapping.caveats()[0] and "8 tokens" in mapping.caveats()[0]

    credited = resolve(mapping, Change(credit=("account_number",))).mapping
    scored_as = [credited.view("m").predicted_on(gold, "account_number") for gold in ("SSN", "EMAIL_ADDRESS", "O")]
    assert (scored_as, credited.caveats()) == (["SSN", "FINANCIAL", "FINANCIAL"], [])
    assert resolve(credited, Change(undo=("account_number",))).mapping.decisions == mapping.decisions


def test_credit_settles_a_wide_label_whose_own_entity_the_gold_lacks():
    mapping = mapping_of({("IP_ADDRESS", "private_url"): 20}, scheme="openai", decisions="gold_types_only: true")
    assert blocking(mapping) == [("COLLISION_SIBLING", "m", "private_url")]
    credited = resolve(mapping, Change(credit=("private_url",))).mapping
    assert (blocking(credited), credited.view("m").predicted["private_url"]) == ([], "IP_ADDRESS")


def test_a_label_that_was_mapped_elsewhere_is_not_credited():
    mapping = mapping_of(WIDE, scheme="openai", decisions="credit: account_number\noverrides: {account_number: EMAIL}")
    assert mapping.model("m").predicted["account_number"].credited == ()


def test_only_a_wide_label_can_be_credited():
    with pytest.raises(InputError, match="stands for no other"):
        resolve(mapping_of({("SSN", "SSN"): 1}), Change(credit=("SSN",)))


def test_an_upgrade_names_a_label_that_keeps_its_entity_and_is_scored_as_another():
    today = mapping_of({("API_KEY", "ACCESS_TOKEN"): 5})
    released = build_mapping(today.decisions, replace(today.lock, taxonomy_version="1.0.0"), today.taxonomy)
    assert "would move 1 pinned label" in pending_upgrades(released)[0]
    upgrades = analyze(today.decisions, released.lock, today.taxonomy, [], Settings(upgrade=True)).upgrades
    assert upgrades == ["Upgraded ACCESS_TOKEN in m: from ACCESS_TOKEN to ACCESS_TOKEN (scored as API_KEY)."]
