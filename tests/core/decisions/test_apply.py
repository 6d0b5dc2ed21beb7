import pytest
from support import blocking, mapping_of

from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.recorded import Automatic, Credit, Decisions, Override, merge_decisions
from presidio_map.errors import InputError

CARDS = {("CREDIT_CARD", "IBAN"): 5, ("IBAN", "IBAN"): 5, ("MONEY", "MONEY"): 1}
PLACES = {("CITY", "LOC"): 10, ("GPE", "LOC"): 10}


def after(mapping, **change):
    return resolve(mapping, Change(**change)).mapping


def test_an_alias_undoes_only_the_label_and_a_branchs_own_name_undoes_both():
    mapping = mapping_of(PLACES, decisions="broaden: [LOCATION]\noverrides: {LOC: GPE, LOCATION: GPE}")
    by_alias = after(mapping, undo=("LOC",)).decisions
    assert (by_alias.broaden, by_alias.overrides) == (("LOCATION",), (Override("LOCATION", "GPE"),))
    by_name = after(mapping, undo=("location",)).decisions
    assert (by_name.broaden, by_name.overrides) == ((), (Override("LOC", "GPE"),))


def test_undoing_an_alias_with_no_decision_names_the_branch():
    resolution = resolve(mapping_of(PLACES, decisions="broaden: [loc]"), Change(undo=("LOC",)))
    assert "LOCATION" in resolution.warnings[0] and resolution.mapping.decisions.broaden == ("loc",)


@pytest.mark.parametrize("depth", [2, 3])
def test_a_split_scores_an_entitys_children_apart_at_either_depth(depth):
    mapping = after(mapping_of(CARDS, depth=depth), split=("financial",))
    assert mapping.snapshot.entities == ("BANK_ACCOUNT", "CREDIT_CARD", "MONEY")
    assert mapping.view("m").predicted["IBAN"] == "BANK_ACCOUNT"


@pytest.mark.parametrize("change", [{"undo": ("FINANCIAL",)}, {"broaden": ("FINANCIAL",)}])
def test_a_split_can_be_taken_back(change):
    mapping = mapping_of(CARDS)
    assert after(after(mapping, split=("FINANCIAL",)), **change).decisions == mapping.decisions


def test_splitting_and_broadening_a_branch_replace_each_other():
    split = after(mapping_of(CARDS, decisions="broaden: [FINANCIAL_PII]"), split=("FINANCIAL",))
    assert (split.decisions.broaden, split.decisions.split) == ((), ("FINANCIAL",))
    broadened = after(split, broaden=("FINANCIAL_PII",))
    assert (broadened.decisions.split, broadened.snapshot.entities) == ((), ("FINANCIAL_PII",))
    by_hand = mapping_of(CARDS, decisions="broaden: [FINANCIAL_PII]\nsplit: [FINANCIAL]")
    assert by_hand.idle_decisions() == ["Splitting FINANCIAL has no effect while FINANCIAL_PII is broadened."]


@pytest.mark.parametrize("name", ["PII", "SSN", "NO_SUCH_THING"])
def test_only_an_entity_with_children_can_be_split(name):
    with pytest.raises(InputError, match=name):
        after(mapping_of(CARDS), split=(name,))


def test_auto_leaves_a_split_standing():
    mapping = mapping_of({("CREDIT_CARD", "FINANCIAL"): 20, ("IBAN", "FINANCIAL"): 20}, decisions="split: [FINANCIAL]")
    assert blocking(after(mapping, auto=True)) == [("COLLISION_AMBIGUOUS", "m", "FINANCIAL")]


def test_auto_records_its_reasons_until_a_person_decides():
    mapping = after(mapping_of(PLACES), auto=True)
    assert "LOC could be ADDRESS or GPE" in mapping.decisions.automatic_reason("LOCATION")
    assert "doesn't annotate" in mapping.decisions.automatic_reason("gold_types_only")
    assert after(mapping, auto=True).decisions == mapping.decisions
    assert after(mapping, broaden=("LOCATION",), gold_types_only=True).decisions.automatic == ()
    assert after(mapping, undo=("LOCATION",), gold_types_only=False).decisions == Decisions()


def test_auto_claims_no_decision_that_a_person_took():
    mapping = mapping_of(PLACES, decisions="broaden: [LOCATION]\ngold_types_only: true")
    assert after(mapping, auto=True).decisions.automatic == ()


@pytest.mark.parametrize(
    ("decisions", "words"),
    [
        ("overrides: {CARDNAL: SSN}", "No file has the label CARDNAL"),
        ("gold_overrides: {LOC: GPE}", "No file, for the gold, has the label LOC"),
        ("model_overrides: {m: {CITY: GPE}}", "No file, for m, has the label CITY"),
        ("model_overrides: {n: {LOC: GPE}}", "No model is named n"),
        ("accepted: [{label: ULR, reason: stray}]\ncredit: [acount]", "labels ULR, acount"),
    ],
)
def test_a_decision_about_what_no_file_has_is_news(decisions, words):
    (remark,) = mapping_of(PLACES, decisions=decisions).news(None)
    assert words in remark


def test_a_decision_in_another_spelling_is_not_idle():
    assert mapping_of(PLACES, decisions="overrides: {b-loc: GPE}\ngold_overrides: {city: CITY}").news(None) == []


def test_a_merge_keeps_both_sides_decisions_of_every_kind():
    base = Decisions(broaden=("PERSON",), split=("NAME",))
    mine = Decisions(broaden=("PERSON",), credit=(Credit("secret"),), freeze_gold=True)
    saved = Decisions(
        split=("NAME", "FINANCIAL"), automatic=(Automatic("gold_types_only", "why"),), gold_types_only=True
    )
    assert merge_decisions(base, mine, saved) == Decisions(
        split=("FINANCIAL",), credit=mine.credit, freeze_gold=True, automatic=saved.automatic, gold_types_only=True
    )
