"""How counts with rivals settle under a mapping, and when two counts are the same."""

import pytest

from presidio_map.core.counts import (
    Contest,
    Counts,
    Targets,
    TokenResult,
    contest_of,
    counts_of,
    lacks_contests,
    renamed_counts,
    same_counts,
    settle,
    settled_pairs,
)
from presidio_map.core.lock import GoldCounts, gold_gaps

TARGETS = Targets(
    gold={"NAME": "PERSON", "TOWN": "CITY", "SENTENCE": "O", "JUNK": None, "O": "O"},
    predicted={"FIRST": "PERSON", "LAST": "PERSON", "GPE": "CITY", "DATE": "O", "O": "O"},
)
HALVES = [["FIRST"], ["LAST"]]


@pytest.mark.parametrize(
    ("gold", "predicted", "parts", "expected"),
    [
        # The better span wins, unless its label is dropped.
        ([["NAME"], ["TOWN"]], [["GPE"], ["FIRST"]], [], ("NAME", "GPE", True)),
        ([["SENTENCE"], ["JUNK"], ["NAME"]], [["DATE"], ["FIRST"]], [], ("NAME", "FIRST", True)),
        ([["SENTENCE"], ["JUNK"]], [["DATE"]], [], ("JUNK", "DATE", True)),
        # A tie goes to the first entity by name, and not to the first label.
        ([["NAME", "TOWN"]], [["FIRST", "GPE"]], [], ("TOWN", "GPE", True)),
        # A gold token must be covered by one entity, though any labels hide it.
        ([["NAME"]], HALVES, HALVES, ("NAME", "FIRST", True)),
        ([["NAME"]], [["FIRST"], ["GPE"]], [["FIRST"], ["GPE"]], ("NAME", "O", True)),
        ([["NAME"]], [["FIRST"], ["DATE"]], [["FIRST"], ["DATE"]], ("NAME", "O", True)),
        ([["NAME"]], [["GPE"], ["FIRST"]], [["GPE", "FIRST"], ["FIRST"]], ("NAME", "FIRST", True)),
        ([["NAME"]], [["FIRST"]], [["FIRST"], []], ("NAME", "O", False)),
        # On gold that is ordinary text, a touch is enough.
        ([["SENTENCE"]], [["FIRST"]], [["FIRST"], []], ("SENTENCE", "FIRST", True)),
        ([["NAME"], ["TOWN"]], [], [], ("NAME", "O", False)),
    ],
)
def test_a_tokens_labels_are_chosen_after_mapping(gold, predicted, parts, expected):
    assert settle(contest_of(gold, predicted, parts), TARGETS) == TokenResult(*expected)


def test_a_credited_label_covers_together_with_the_golds_entity():
    contest = contest_of([["NAME"]], [["GPE"], ["LAST"]], [["GPE"], ["LAST"]])
    credited = Targets(TARGETS.gold, TARGETS.predicted, {"GPE": frozenset({"PERSON"})})
    assert settle(contest, credited) == TokenResult("NAME", "GPE", True)


def test_contested_tokens_move_out_of_the_pair_that_counts_them():
    counts = counts_of({contest_of([["NAME"]], [["DATE"]]): 2, contest_of([["NAME"]], [["DATE"], ["LAST"]]): 3})
    assert counts.pairs == {("NAME", "DATE"): 5, ("O", "LAST"): 0}
    assert settled_pairs(counts, TARGETS) == {("NAME", "DATE"): 2, ("NAME", "LAST"): 3}


def test_rivals_that_get_one_name_are_no_longer_rivals():
    counts = counts_of({contest_of([["NAME"]], HALVES, HALVES): 3})
    renamed = renamed_counts(counts, {"NAME": "NAME", "O": "O"}, {"FIRST": "PER", "LAST": "PER", "O": "O"})
    assert renamed == Counts({("NAME", "PER"): 3}, {})


def test_counts_with_no_record_of_contests_equal_those_of_the_same_file():
    whole = counts_of({contest_of([["NAME"]], [["LAST"]]): 1})
    partial = counts_of({Contest((("NAME",),), (("LAST",),), ((),)): 1})
    released = Counts({("NAME", "LAST"): 1, ("O", "EMPTY"): 0})
    assert same_counts(released, whole) and same_counts(released, partial)
    assert not same_counts(whole, partial) and not same_counts(Counts({("NAME", "O"): 1}), partial)
    assert (lacks_contests(released, partial), lacks_contests(released, whole)) == (True, False)


def test_nested_gold_is_compared_only_where_both_have_recorded_it():
    first = {"ORG": 3, "LOC": 1}
    assert gold_gaps(GoldCounts(first, {"LOC": 2}, {}), GoldCounts(first, {}, {})) == {"LOC": 2}
    assert gold_gaps(GoldCounts(first, {"LOC": 2}, {}), GoldCounts(first, None, {})) == {}
    assert gold_gaps(GoldCounts(first, None, {}), GoldCounts({"ORG": 3, "O": 1}, None, {})) == {"LOC": 1, "O": 1}
