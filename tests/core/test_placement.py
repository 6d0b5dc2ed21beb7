import pytest
from support import blocking, mapping_of, notes

from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change
from presidio_map.core.view import Level
from presidio_map.errors import InputError
from presidio_map.render.commands import command_for


def gold(**counts):
    return {(label, "O"): tokens for label, tokens in counts.items()}


def predicted(mapping, level="detailed", model="m"):
    return {label: name for label, name in mapping.view(model, Level(level)).predicted.items() if label != "O"}


@pytest.mark.parametrize(
    ("counts", "depth"),
    [
        (gold(EMAIL=1, PERSON=1), 3),
        (gold(EMAIL=9, PERSON=10), 2),
        (gold(FIRST_NAME=9, ORG=10), 2),  # depth 4 votes as 3
        (gold(O=5), 3),
        (gold(EMAIL=1, JUNK_LABEL=99), 3),
    ],
)
def test_the_gold_votes_on_the_depth(counts, depth):
    assert mapping_of(counts).snapshot.depth == depth


def test_suppressed_gold_and_predictions_have_no_vote():
    mapping = mapping_of({("EMAIL", "ORG"): 1, ("PERSON", "ORG"): 9}, decisions="gold_overrides: {PERSON: null}")
    assert mapping.snapshot.depth == 3


def test_a_chosen_depth_replaces_the_vote():
    assert mapping_of(gold(EMAIL=5), depth=2).snapshot.entities == ("CONTACT",)


def test_the_depth_is_provisional_until_the_gold_is_resolved_and_then_kept():
    mapping = mapping_of(gold(EMAIL=1, JUNK_LABEL=9))
    mapping = resolve(mapping, Change((("JUNK_LABEL", "PERSON"),))).mapping
    assert mapping.snapshot.depth == 2
    after = resolve(mapping, Change((("JUNK_LABEL", "SSN"),))).mapping
    assert (after.snapshot.depth, after.snapshot.entities) == (2, ("CONTACT", "GOVERNMENT_ID"))
    assert "would now vote for depth 3" in " ".join(after.news(mapping.snapshot))


def test_coarse_gold_stays_on_a_fine_surface_and_a_branch_can_be_broadened():
    counts = gold(ORGANIZATION=1, CITY=5, GPE=5, FIRST_NAME=5)
    assert mapping_of(counts).snapshot.entities == ("ADDRESS", "GPE", "NAME", "ORGANIZATION")
    assert mapping_of(counts, decisions="broaden: [loc]").snapshot.entities == ("LOCATION", "NAME", "ORGANIZATION")


def test_mixed_gold_is_ambiguous_once_and_the_coarser_stands():
    mapping = mapping_of(*[gold(PERSON=1, TITLE=9)] * 2)
    assert mapping.snapshot.entities == ("PERSON",)
    assert blocking(mapping) == [("COLLISION_AMBIGUOUS", None, "PERSON")]
    assert [command_for(option, "mapping.yaml") for option in mapping.issues[0].resolution_options] == [
        "presidio-map resolve --broaden PERSON",
        "presidio-map resolve PERSON=NAME",
    ]


def test_predictions_move_up_or_down_onto_the_surface():
    mapping = mapping_of({("IBAN", "CREDITCARD"): 5, ("FIRST_NAME", "B-PERSON"): 5})
    assert predicted(mapping) == {"CREDITCARD": "FINANCIAL", "PERSON": "NAME"}
    assert notes(mapping) == [("COLLISION_TRIVIAL", "m", "CREDITCARD"), ("COLLISION_TRIVIAL", "m", "PERSON")]


def test_aliases_of_the_gold_match():
    mapping = mapping_of({("ORGANIZATION", "ORG"): 5, ("DATE_TIME", "DATE"): 5}, depth=3)
    assert (predicted(mapping), blocking(mapping)) == ({"ORG": "ORGANIZATION", "DATE": "DATE_TIME"}, [])


@pytest.mark.parametrize(
    ("golds", "label"),
    [
        (["CITY", "GPE"], "LOCATION"),
        (["MEDICAL_FACILITY"], "ORG"),
        (["HEALTH_CONDITION"], "PHI"),
        (["AGE"], "DEMOGRAPHIC"),
    ],
)
def test_a_prediction_above_several_or_without_evidence_is_ambiguous(golds, label):
    mapping = mapping_of({(name, label): 5 for name in golds})
    assert blocking(mapping) == [("COLLISION_AMBIGUOUS", "m", label)]
    assert blocking(mapping, level=Level.BRANCH) == []


def test_an_unrelated_prediction_is_shown_at_the_surfaces_depth():
    mapping = mapping_of({("EMAIL", "O"): 5, ("O", "CITY"): 1})
    assert mapping.model("m").predicted["CITY"].surface == "ADDRESS"
    assert blocking(mapping) == [("PREDICTION_ONLY", "m", "CITY")]


def test_article_9_is_never_force_fitted():
    counts = {("AGE", "RELIGION"): 20}
    mapping = mapping_of(counts, depth=2)
    assert blocking(mapping) == [("PREDICTION_ONLY", "m", "RELIGION")]
    accepted = mapping_of(counts, depth=2, decisions="accepted: [{label: RELIGION, reason: why not}]")
    assert predicted(accepted, "branch") == {"RELIGION": "RELIGION"}
    assert predicted(mapping_of(counts, decisions="gold_types_only: true"), "branch") == {"RELIGION": "O"}
    lifted = mapping_of(counts, depth=2, decisions="overrides: {RELIGION: DEMOGRAPHIC}")
    assert (predicted(lifted), blocking(lifted)) == ({"RELIGION": "DEMOGRAPHIC"}, [])


@pytest.mark.parametrize(
    ("label", "special", "surface"),
    [
        ("NRP", "RELIGION", "DEMOGRAPHIC"),
        ("NRP", "POLITICAL_AFFILIATION", "DEMOGRAPHIC"),
        ("RELIGION", "RELIGION", "DEMOGRAPHIC"),
        ("PHI", "MEDICATION", "PHI"),
        ("PII", "RELIGION", "PII"),
    ],
)
def test_article_9_reaches_gold_that_covers_it(label, special, surface):
    mapping = mapping_of({(label, special): 5}, depth=2)
    assert (predicted(mapping), blocking(mapping)) == ({special: surface}, [])


def test_gold_covers_only_what_it_is_declared_to():
    assert blocking(mapping_of({("NRP", "SEXUAL_ORIENTATION"): 5})) == [("PREDICTION_ONLY", "m", "SEXUAL_ORIENTATION")]


def test_a_model_with_only_the_root_is_binary():
    mapping = mapping_of({("EMAIL", "B"): 20, ("SSN", "I"): 5})
    view = mapping.view("m")
    assert (mapping.issues, view.level, view.gold["SSN"], view.predicted["PII"]) == ([], Level.BINARY, "PII", "PII")


def test_the_root_beside_other_labels_is_unresolved():
    assert blocking(mapping_of({("EMAIL", "PII"): 1, ("EMAIL", "EMAIL"): 1})) == [("UNRESOLVED", "m", "PII")]
    assert blocking(mapping_of(gold(PII=1, EMAIL=1))) == [("UNRESOLVED", None, "PII")]


def test_gold_types_only_is_judged_at_the_level():
    mapping = mapping_of({("STREET_ADDRESS", "GPE"): 5, ("O", "URL"): 1}, decisions="gold_types_only: true")
    assert predicted(mapping) == {"GPE": "O", "URL": "O"}
    assert predicted(mapping, "branch") == {"GPE": "LOCATION", "URL": "O"}
    assert predicted(mapping, "binary") == {"GPE": "PII", "URL": "PII"}


def test_a_prediction_spelled_like_a_gold_label_is_read_as_it():
    mapping = mapping_of({("DOMAIN_NAME", "domain name"): 5}, gold_scheme="presidio-synth")
    assert predicted(mapping) == {"domain name": "URL"}


def test_the_narrower_override_wins():
    decisions = "overrides: {T: SSN}\ngold_overrides: {T: JOB_TITLE}\nmodel_overrides: {m2: {t: PIN}}"
    mapping = mapping_of(*[{("T", "T"): 1}] * 2, decisions=decisions)
    assert [placement.entity_name for placement in mapping.projection.placements()] == ["JOB_TITLE", "SSN", "PIN"]


@pytest.mark.parametrize("key", ["MISC", "B-MISC", "i-misc", "MISC-I"])
def test_an_override_holds_for_every_tag(key):
    mapping = mapping_of({("EMAIL", "B-MISC"): 1, ("EMAIL", "I-MISC"): 1}, decisions=f"overrides: {{{key}: null}}")
    assert (predicted(mapping), blocking(mapping)) == ({"MISC": "O"}, [])


def test_tagged_outside_is_overridden_as_spelled():
    counts = {("EMAIL", "B-O"): 2, ("EMAIL", "I-O"): 1}
    assert blocking(mapping_of(counts)) == [("UNRESOLVED", "m", "B-O"), ("UNRESOLVED", "m", "I-O")]
    assert predicted(mapping_of(counts, decisions="overrides: {B-O: EMAIL, I-O: O}")) == {
        "B-O": "EMAIL_ADDRESS",
        "I-O": "O",
    }


def test_a_later_file_cannot_change_the_depth():
    mapping = mapping_of(gold(EMAIL=5), gold(PERSON=50, EMAIL=1))
    assert (mapping.snapshot.depth, mapping.snapshot.entities) == (3, ("EMAIL_ADDRESS",))


def test_a_decision_about_later_gold_reshapes_the_surface_for_all():
    mapping = mapping_of(gold(EMAIL=5), gold(EMAIL=5, SSN=1))
    assert blocking(mapping) == [("GOLD_MISMATCH", "m2", "SSN")]
    assert mapping.issues_of("m") == [issue for issue in mapping.issues if issue.model == "m"]
    after = resolve(mapping, Change((("SSN", "SSN"),))).mapping
    assert (after.snapshot.entities, blocking(after)) == (("EMAIL_ADDRESS", "SSN"), [])


def test_an_older_override_does_not_let_a_later_file_move_the_surface():
    mapping = mapping_of({("EMAIL", "X1"): 5}, gold(EMAIL=5, X1=1), decisions="overrides: {X1: SSN}")
    assert mapping.snapshot.entities == ("EMAIL_ADDRESS",)
    assert ("GOLD_MISMATCH", "m2", "X1") in blocking(mapping)


@pytest.mark.parametrize("settings", [{"depth": 4}, {"fuzzy_threshold": 80}, {"scheme": "nope"}])
def test_a_bad_setting_is_refused(settings):
    with pytest.raises(InputError):
        mapping_of(gold(EMAIL=1), **settings)


def test_gold_mapped_to_an_alias_covers_what_the_alias_does():
    mapping = resolve(mapping_of({("JUNK_LABEL", "RELIGION"): 5}), Change((("JUNK_LABEL", "NRP"),))).mapping
    assert (predicted(mapping), blocking(mapping)) == ({"RELIGION": "DEMOGRAPHIC"}, [])


def test_an_accepted_label_keeps_its_name_on_a_coarse_surface():
    counts = {("B-PER", "B-PER"): 1, ("O", "B-URL"): 1}
    assert mapping_of(counts).model("m").predicted["URL"].surface == "NETWORK_IDENTIFIER"
    mapping = mapping_of(counts, decisions="accepted: [{label: URL, reason: stray}]")
    assert [predicted(mapping, level)["URL"] for level in ("detailed", "branch")] == ["URL", "NETWORK_IDENTIFIER"]
