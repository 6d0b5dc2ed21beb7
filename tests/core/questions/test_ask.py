import pytest
from support import blocking, mapping_of

from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change
from presidio_map.core.questions.ask import open_questions
from presidio_map.render.commands import command_for

CONLL = {("STREET_ADDRESS", "LOC"): 30, ("GPE", "LOC"): 10, ("NAME", "PER"): 5, ("O", "ORG"): 2, ("O", "MISC"): 1}
PRESIDIO = {("STREET_ADDRESS", "LOCATION"): 8, ("STREET_ADDRESS", "O"): 22, ("GPE", "LOCATION"): 10}
PRESIDIO |= {("NAME", "PERSON"): 5, ("O", "O"): 3}
ONTONOTES = {("STREET_ADDRESS", "LOC"): 2, ("STREET_ADDRESS", "O"): 28, ("GPE", "GPE"): 10, ("NAME", "PERSON"): 5}
ONTONOTES |= {("O", "NORP"): 1, ("O", "CARDINAL"): 2}


def commands(question):
    lines = [command_for(answer, "mapping.yaml") for answer in question.options]
    return [line and line.removeprefix("presidio-map resolve ") for line in lines]


def offers(mapping):
    return [
        command_for(option, "mapping.yaml") or "" for issue in mapping.issues for option in issue.resolution_options
    ]


def test_issues_that_one_decision_settles_are_one_question_and_the_weightiest_is_first():
    location, other_types = open_questions(mapping_of(CONLL, PRESIDIO, ONTONOTES))
    assert [(issue.model, *issue.labels) for issue in location.issues] == [
        ("m", "LOC"),
        ("m2", "LOCATION"),
        ("m3", "LOC"),
    ]
    assert commands(location) == [
        "--broaden LOCATION",
        "LOC=ADDRESS LOCATION=ADDRESS --model m --model m2",
        "LOC=GPE LOCATION=GPE --model m --model m2",
    ]
    assert commands(other_types)[0] == "--gold-types-only"


def test_each_answer_gives_each_models_gain_and_what_it_leaves():
    broaden, _, to_gpe = open_questions(mapping_of(CONLL, PRESIDIO, ONTONOTES))[0].options
    assert broaden.effects == {"m": (40, -40, -40), "m2": (18, -18, -18), "m3": (2, -2, -2)}
    assert [effect.hits for effect in to_gpe.effects.values()] == [10, 10, 0]
    assert (broaden.leaves, to_gpe.leaves) == (0, 1)


def test_an_answer_leaves_another_models_label_of_the_same_name_alone():
    mapping = mapping_of(CONLL, PRESIDIO, ONTONOTES)
    after = resolve(mapping, open_questions(mapping)[0].options[1].action).mapping
    assert [(entry.label, entry.scope.model) for entry in after.decisions.overrides] == [
        ("LOC", "m"),
        ("LOCATION", "m2"),
    ]
    assert after.model("m3").predicted["LOC"].entity_name == "NATURAL_FEATURE"


def test_labels_get_a_command_each_where_one_command_would_catch_a_namesake():
    first = {("STREET_ADDRESS", "LOC"): 5, ("GPE", "LOC"): 5}
    second = {("STREET_ADDRESS", "LOCATION"): 5, ("GPE", "LOC"): 5}
    question = open_questions(mapping_of(first, second, decisions="model_overrides: {m2: {LOC: GPE}}"))[0]
    assert {"LOC=GPE --model m", "LOCATION=GPE --model m2"} <= set(commands(question))


def test_an_unresolved_label_is_one_question_for_all_who_have_it_and_comes_before_warnings():
    counts = {("SSN", "JUNK_LABEL"): 1, ("O", "URL"): 50}
    question = open_questions(mapping_of(counts, counts))[0]
    assert (len(question.issues), commands(question)[-2:]) == (2, ["JUNK_LABEL=SSN", "--suppress JUNK_LABEL"])


@pytest.mark.parametrize(
    ("counts", "absurd"),
    [
        ({("NRP", "NRP"): 20, ("AGE", "O"): 20}, "NRP=AGE"),
        ({("AGE", "NRP"): 5, ("O", "NRP"): 20}, "NRP=AGE"),
        ({("PERSON", "PERSON"): 20, ("TITLE", "O"): 20}, "PERSON=TITLE"),
        ({("CITY", "MONEY"): 19, ("O", "MONEY"): 23}, "MONEY=ADDRESS"),
        ({("CITY", "MONEY"): 2, ("CITY", "O"): 20}, "MONEY=ADDRESS"),
        ({("CITY", "MONEY"): 6, ("CITY", "O"): 20}, "MONEY=ADDRESS"),
        ({("SSN", "JUNK_LABEL"): 5, ("O", "JUNK_LABEL"): 5}, "JUNK_LABEL=SSN"),
    ],
)
def test_an_entity_that_nothing_supports_is_not_offered(counts, absurd):
    mapping = mapping_of(counts)
    assert blocking(mapping) and not any(absurd in offer for offer in offers(mapping))


def test_most_of_a_labels_tokens_support_an_offer():
    assert any("NRP=AGE" in offer for offer in offers(mapping_of({("AGE", "NRP"): 20, ("O", "NRP"): 5})))
    assert any("LOCATION=GPE" in offer for offer in offers(mapping_of({("LOCATION", "GPE"): 5, ("ZIP", "O"): 20})))


@pytest.mark.parametrize(
    ("scheme", "label", "offered"),
    [
        ("ontonotes", "CARDINAL", ()),
        ("wnut17", "creative-work", ()),
        ("tonic-textual", "PROJECT_NAME", ()),
        ("ontonotes", "LANGUAGE", ("LANGUAGE",)),
        ("tab", "QUANTITY", ("MONEY",)),
    ],
)
def test_dropped_gold_is_offered_only_what_its_whole_name_means(scheme, label, offered):
    mapping = mapping_of({(label, "O"): 5}, gold_scheme=scheme)
    assert mapping.projection.gold[label].pin.nearest == offered


def test_an_entity_of_your_choice_names_every_side_that_it_would_change():
    mapping = mapping_of({(label, label): 5 for label in ("PER", "ORG", "LOC", "MISC")})
    assert open_questions(mapping)[0].options[0].description.startswith("Map MISC (the gold, m) to an entity")


def test_restoring_dropped_gold_restores_the_models_label_too():
    counts = {(label, label): 5 for label in ("PER", "ORG", "LOC", "MISC")}
    mapping = mapping_of(counts)
    assert "--in-gold" not in mapping.issues[0].resolution_options[0].description
    suppressed = mapping_of({("SSN", "SSN"): 5}, decisions="overrides: {SSN: null}")
    assert open_questions(suppressed)[0].options[0].effects == {"m": (5, 0, 0)}

    for_gold_only = resolve(mapping, Change((("MISC", "NRP"),), in_gold=True)).mapping
    assert blocking(for_gold_only) == [("UNMAPPED", "m", "MISC")]
    assert commands(open_questions(for_gold_only)[0]) == ["MISC=DEMOGRAPHIC --model m", "--suppress MISC --model m"]


@pytest.mark.parametrize(("covered", "elsewhere", "offered"), [(20, 5, [True]), (20, 50, [False]), (10, 0, [])])
def test_a_dropped_label_that_covers_much_of_a_gold_entity_gets_a_question(covered, elsewhere, offered):
    counts = {("CASE_NO", "CARDINAL"): covered, ("CASE_NO", "O"): 30 - covered, ("O", "CARDINAL"): elsewhere}
    counts = {pair: tokens for pair, tokens in counts.items() if tokens}
    mapping = mapping_of(counts, scheme="ontonotes", decisions="overrides: {CASE_NO: CASE_NUMBER}")
    questions = open_questions(mapping)
    assert [commands(question) == ["CARDINAL=CASE_NUMBER --model m"] for question in questions] == offered
    assert blocking(mapping) == [] and len(mapping.caveats()) == len(offered)
    assert all("66%" in question.text for question in questions)


@pytest.mark.parametrize(
    ("counts", "is_offered"),
    [
        ({("CREDIT_CARD", "CREDIT_CARD"): 5, ("IBAN", "IBAN"): 5}, True),
        ({("CREDIT_CARD", "IBAN"): 5, ("IBAN", "IBAN"): 5}, True),
        ({("CREDIT_CARD", "O"): 5, ("IBAN", "IBAN"): 5}, False),
        ({("CREDIT_CARD", "FINANCIAL"): 5, ("IBAN", "FINANCIAL"): 5}, False),
        ({("FINANCIAL", "CREDIT_CARD"): 5, ("FINANCIAL", "IBAN"): 5}, False),
    ],
)
def test_a_split_is_offered_where_the_gold_and_a_model_tell_children_apart(counts, is_offered):
    assert [commands(question) for question in open_questions(mapping_of(counts))] == [
        ["--split FINANCIAL"]
    ] * is_offered


def test_in_a_very_large_mapping_only_the_first_questions_are_measured():
    questions = open_questions(mapping_of({("SSN", f"ZQX{number}Z"): 1 for number in range(300)}, fuzzy_threshold=1))
    assert len(questions) == 300
    assert (questions[0].options[0].effects, questions[-1].options[0].effects) == ({"m": (1, 0, -1)}, None)


def test_a_dropped_label_is_offered_to_all_the_models_that_it_covers_gold_for():
    sure = {("CASE_NUMBER", "CARDINAL"): 20, ("O", "O"): 30}
    noisy = {("CASE_NUMBER", "CARDINAL"): 20, ("O", "CARDINAL"): 30}
    (question,) = open_questions(mapping_of(sure, noisy, scheme="ontonotes"))
    assert question.options[0].effects == {"m": (20, 0, -20), "m2": (20, 30, -20)}
