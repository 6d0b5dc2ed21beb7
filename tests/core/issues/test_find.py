import pytest
from support import blocking, mapping_of, notes

from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change
from presidio_map.core.view import Level
from presidio_map.errors import InputError
from presidio_map.render.commands import with_commands


def commands(issue):
    options = with_commands(issue, "mapping.yaml").resolution_options
    return [option.command and option.command.removeprefix("presidio-map ") for option in options]


def test_unresolved_offers_the_gold_under_it_but_decides_nothing():
    (issue, *_) = mapping_of({("SSN", "B-JUNK_LABEL"): 30, ("SSN", "I-JUNK_LABEL"): 30}).issues
    assert (issue.type, issue.severity, issue.labels, issue.tokens) == ("UNRESOLVED", "error", ["JUNK_LABEL"], 60)
    assert commands(issue)[-2:] == ["resolve JUNK_LABEL=SSN", "resolve --suppress JUNK_LABEL"]


def test_class_ids_name_their_option():
    messages = [issue.message for issue in mapping_of({("1", "LABEL_3"): 1}).issues]
    assert "`gold_ids`" in messages[0] and "`prediction_ids`" in messages[1]


def test_issues_sort_by_severity_then_tokens():
    mapping = mapping_of({("EMAIL", "O"): 90, ("O", "URL"): 5, ("O", "PIN"): 8, ("O", "JUNK_LABEL"): 1})
    assert [issue.labels[0] for issue in mapping.issues] == ["JUNK_LABEL", "PIN", "URL", "EMAIL"]


@pytest.mark.parametrize(
    ("decisions", "prediction", "severity"),
    [
        ("overrides: {SSN: null}", "SSN", "warning"),
        ("overrides: {SSN: O}", "SSN", "warning"),
        ("overrides: {SSN: null}", "O", "info"),
        ("gold_overrides: {SSN: null}", "SSN", "info"),
        ("overrides: {SSN: null}\naccepted: [{label: SSN, reason: not ours}]", "SSN", "info"),
    ],
)
def test_suppressed_gold_warns_when_it_may_be_a_side_effect(decisions, prediction, severity):
    mapping = mapping_of({("SSN", prediction): 3, ("EMAIL", "EMAIL"): 3}, decisions=decisions)
    assert [issue.severity for issue in mapping.issues if issue.type == "SUPPRESSED_GOLD"] == [severity]
    assert "SSN" in mapping.caveats("m")[0]


def test_gold_dropped_by_a_crosswalk_warns_and_a_prediction_is_a_note():
    mapping = mapping_of({(label, label): 2 for label in ("PER", "ORG", "LOC", "MISC")})
    assert (blocking(mapping), notes(mapping)) == ([("SUPPRESSED_GOLD", None, "MISC")], [("UNMAPPED", "m", "MISC")])


def test_gold_with_other_counts_is_a_note():
    assert notes(mapping_of({("SSN", "SSN"): 3}, {("SSN", "SSN"): 4})) == [("GOLD_MISMATCH", "m2", "SSN")]


@pytest.mark.parametrize(
    ("on_other", "on_plain", "found"),
    [(10, 0, True), (9, 0, False), (6, 5, True), (5, 5, False)],
)
def test_a_cross_branch_collision_needs_ten_tokens_and_a_majority(on_other, on_plain, found):
    mapping = mapping_of({("SSN", "PHONE"): on_other, ("O", "PHONE"): on_plain, ("PHONE", "O"): 1})
    assert blocking(mapping) == [("COLLISION_CROSS_BRANCH", "m", "PHONE")] * found


def test_an_override_ends_the_question_of_a_collision():
    assert blocking(mapping_of({("SSN", "PHONE"): 20, ("PHONE", "O"): 1}, decisions="overrides: {PHONE: PHONE}")) == []


def test_a_sibling_collision_comes_before_prediction_only_and_is_not_dropped_in_silence():
    mapping = mapping_of({("GPE", "FACILITY"): 20}, decisions="gold_types_only: true")
    assert blocking(mapping) == [("COLLISION_SIBLING", "m", "FACILITY")]
    assert commands(mapping.issues[0])[:2] == ["resolve --broaden LOCATION", "resolve FACILITY=GPE --model m"]
    assert blocking(mapping_of({("GPE", "FACILITY"): 20}), level=Level.BRANCH) == []


def test_guesses_and_entities_never_predicted_are_notes():
    mapping = mapping_of({("EMAIL", "EMAIL_ADRESS"): 2, ("SSN", "O"): 1})
    assert notes(mapping) == [("GUESSED", "m", "EMAIL_ADRESS"), ("DATASET_ONLY", "m", "SSN")]


def test_a_model_is_not_blocked_by_another():
    mapping = mapping_of({("SSN", "SSN"): 1}, {("SSN", "JUNK_LABEL"): 1})
    assert [[issue.blocks for issue in mapping.issues_of(name)] for name in ("m", "m2")] == [[], [True, False]]


def test_accepting_is_for_the_model_named():
    mapping = mapping_of(*[{("SSN", "SSN"): 1, ("O", "URL"): 1}] * 2)
    after = resolve(mapping, Change(accept=("url",), reason="stray", models=("m",))).mapping
    assert blocking(after) == [("PREDICTION_ONLY", "m2", "URL")]


@pytest.mark.parametrize("label", ["JUNK_LABEL", "LOCATION", "CITY", "ABSENT"])
def test_only_an_issue_that_lists_accept_can_be_accepted(label):
    counts = {("CITY", "LOCATION"): 1, ("GPE", "JUNK_LABEL"): 1, ("CITY", "CITY"): 1}
    with pytest.raises(InputError, match="accepted"):
        resolve(mapping_of(counts), Change(accept=(label,), reason="please"))
    assert len(blocking(mapping_of(counts, decisions=f"accepted: [{{label: {label}, reason: please}}]"))) == 2


def test_auto_takes_only_neutral_decisions_and_says_what_it_left():
    counts = {
        ("CITY", "LOCATION"): 6,
        ("GPE", "LOCATION"): 4,
        ("EMAIL", "CONTACT"): 5,
        ("PHONE", "CONTACT"): 4,
        ("PERSON", "O"): 1,
        ("TITLE", "O"): 1,
        ("O", "URL"): 3,
        ("SSN", "JUNK_LABEL"): 50,
    }
    resolution = resolve(mapping_of(counts), Change(auto=True))
    decisions, report = resolution.mapping.decisions, "\n".join(resolution.done)
    assert (decisions.broaden, decisions.gold_types_only, decisions.overrides) == (("LOCATION", "PERSON"), True, ())
    assert blocking(resolution.mapping) == [("UNRESOLVED", "m", "JUNK_LABEL"), ("COLLISION_AMBIGUOUS", "m", "CONTACT")]
    assert "merges ADDRESS, GPE" in report and "m +10" in report and "JUNK_LABEL" in report
