import pytest
from support import mapping_of

from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change
from presidio_map.core.placement import Status
from presidio_map.render.wording import reasons

COUNTS = {("CITY", "GPE"): 5, ("O", "MONEY"): 2, ("O", "CARDINAL"): 1, ("NAME", "PERSON"): 5, ("IBAN", "FAC"): 1}


def story(mapping, label):
    return " ".join(reasons(mapping.model("m").predicted[label], mapping))


def test_a_dropped_label_names_the_decision_that_dropped_it():
    mapping = resolve(mapping_of(COUNTS, scheme="ontonotes"), Change(auto=True)).mapping
    assert story(mapping, "MONEY") == (
        "It was identified as MONEY by the ontonotes crosswalk. MONEY means: A sum of money. "
        "The gold doesn't annotate MONEY, so the automatic decision gold_types_only drops it."
    )


@pytest.mark.parametrize(
    ("decisions", "label", "words"),
    [
        ("", "CARDINAL", "crosswalk gives it no entity: a bare number"),
        ("", "GPE", "The gold has no GPE"),
        ("", "PERSON", "The only kind of PERSON in the gold is NAME"),
        ("broaden: [LOCATION]", "GPE", "the decision to broaden LOCATION"),
        ("model_overrides: {m: {FAC: IBAN}}", "FAC", "A decision for m maps it to IBAN. IBAN means"),
        ("overrides: {FAC: null}", "FAC", "A decision for both sides drops it."),
        ("accepted: [{label: MONEY, reason: prices leak}]", "MONEY", "false alarms. Its warning was accepted: prices"),
    ],
)
def test_each_step_is_told(decisions, label, words):
    assert words in story(mapping_of(COUNTS, scheme="ontonotes", decisions=decisions), label)


def test_every_status_has_a_story():
    first = COUNTS | {("MISC", "JUNK_LABEL"): 1, ("EMAIL", "CONTACT"): 1, ("PHONE", "URL"): 1, ("PIN", "PIN"): 1}
    decisions = "gold_overrides: {MISC: null}\ngold_types_only: true\noverrides: {CARDINAL: O}"
    mapping = mapping_of(first, {("SSN", "PII"): 1}, decisions=decisions)
    placements = list(mapping.projection.placements())
    assert {placement.status for placement in placements} == set(Status)
    assert all(step.endswith(".") for placement in placements for step in reasons(placement, mapping))
