import pytest
from support import mapping_of

from presidio_map import CanonicalMapper
from presidio_map._util.phrases import percent
from presidio_map.scoring.answer import answer
from presidio_map.scoring.leaderboard import leaderboard

NAMES_ONLY = {("NAME", "NAME"): 60, ("SSN", "O"): 10, ("PHONE", "O"): 29, ("PHONE", "NAME"): 1}
WRONG_TYPES = {("NAME", "SSN"): 60, ("SSN", "SSN"): 10, ("PHONE", "PHONE"): 30}


def answer_to(*runs):
    mapping = mapping_of(*runs, decisions="accepted: [{label: SSN, reason: its names are a real mistake}]")
    return answer(leaderboard(mapping), mapping)


def test_it_names_the_leader_its_leaks_and_the_better_redactor():
    assert answer_to(NAMES_ONLY, WRONG_TYPES) == [
        "m is best at finding personal data and naming its type, with 0.745 out of 1 (F1) against 0.400 for m2.",
        "Blacking out what m finds leaves 39% of the personal words exposed: "
        "it never hides SSN, and hardly ever hides PHONE.",
        "For hiding text, m2 is better: it marks 100% of the personal words against 61%, "
        "and 100% of what it marks is personal, against 100%.",
    ]


def test_a_label_that_is_marked_as_another_type_is_no_leak():
    assert answer_to(WRONG_TYPES)[1:] == ["Blacking out what m finds hides every personal word, whatever it calls it."]


def test_marking_everything_is_not_passed_off_as_safe():
    exposure = answer_to({("NAME", "NAME"): 1, ("O", "NAME"): 3})[1]
    assert exposure.endswith("but only 25% of what it marks is personal.")


def test_a_tie_has_no_leader():
    assert answer_to(NAMES_ONLY, NAMES_ONLY)[0].startswith("m and m2 tie at finding personal data")


def test_there_is_no_answer_without_a_ranking():
    assert "no model can be called good" in answer_to({("O", "O"): 3})[0]
    assert answer_to(NAMES_ONLY, {("NAME", "NAME"): 1}) == []


@pytest.mark.parametrize(("misses", "verdict"), [(1, "its lead over b is within chance"), (30, "is more than chance")])
def test_it_says_whether_the_lead_is_within_chance_only_where_that_was_tested(frame_of, misses, verdict):
    gold = [["NAME"]] * 60
    mapper = CanonicalMapper().analyze(frame_of(gold, gold), "a")
    mapper.analyze(frame_of(gold, [["O"]] * misses + gold[misses:]), "b")
    assert verdict in mapper.score(intervals=True).answer[0]
    assert "chance" not in mapper.score().answer[0]


def test_a_scorecard_decides_who_is_the_better_redactor(frame_of):
    gold = "NAME O NAME O SSN"
    mapper = CanonicalMapper().analyze(frame_of(gold, "NAME O NAME O O"), "a")
    mapper.analyze(frame_of(gold, "SSN O SSN O SSN"), "b")
    assert mapper.score(redaction=True, rank_by="f").answer[1:] == [
        "Blacking out what a finds leaves 1 of 3 pieces of personal data exposed, in whole or in part: "
        "it never hides SSN.",
        "For hiding text, b is better, with 1.000 out of 1 (char F2) against 0.714: "
        "it hides 100% of the pieces, against 67%.",
    ]


def test_a_small_leak_is_never_rounded_away():
    assert [percent(share) for share in (0, 0.001, 0.999, 1)] == ["0%", "under 1%", "over 99%", "100%"]
