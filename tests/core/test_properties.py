import random
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from support import mapping_of, read_rows, write_pairs

from presidio_map.core.analysis import Run, Settings, analyze
from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change
from presidio_map.core.issues.issue import Relock
from presidio_map.core.lock import Source
from presidio_map.core.questions.alternatives import alternatives
from presidio_map.core.questions.ask import open_questions
from presidio_map.core.snapshot import slot_of

LABELS = st.sampled_from(
    "O O PERSON B-PER I-PER FIRST_NAME TITLE CITY GPE LOC ORG EMAIL URL AGE NRP RELIGION MISC DATE JUNK_LABEL "  # noqa: SIM905
    "PHI MEDICATION SSN IBAN CREDIT_CARD FINANCIAL GENERIC_ID".split()
)
PAIRS = st.dictionaries(st.tuples(LABELS, LABELS), st.integers(1, 14), min_size=1, max_size=8)
DECISIONS = st.sampled_from(
    [
        "",
        "gold_types_only: true",
        "split: [FINANCIAL, ADDRESS]",
        "broaden: [PERSON]\nfreeze_gold: true",
        "overrides: {JUNK_LABEL: PIN, SSN: null}",
        "gold_overrides: {MISC: NRP}\nmodel_overrides: {m: {LOC: LOCATION, PERSON: PERSON}}",
    ]
)


def fresh(cli, *commands):
    Path("mapping.yaml").unlink(missing_ok=True)
    return [cli(command) for command in commands][-1]


@given(PAIRS, st.lists(LABELS, min_size=8, max_size=8), st.integers())
def test_the_order_of_rows_and_models_changes_nothing(cli, pairs, others, seed):
    write_pairs("a.csv", pairs)
    second = {}
    for ((gold, _), count), other in zip(pairs.items(), others, strict=False):
        second[gold, other] = second.get((gold, other), 0) + count
    write_pairs("b.csv", second)
    first = fresh(cli, "analyze a.csv b.csv --format json").json, Path("mapping.yaml").read_bytes()
    header, *rows = Path("a.csv").read_text().splitlines(keepends=True)
    random.Random(seed).shuffle(rows)
    Path("a.csv").write_text("".join([header, *rows]))
    again = fresh(cli, "analyze b.csv", "analyze a.csv --format json").json, Path("mapping.yaml").read_bytes()
    assert again == first


@given(PAIRS, PAIRS, st.sampled_from(["", "overrides: {JUNK_LABEL: PIN, URL: IP}", "broaden: [PERSON]"]))
def test_a_later_model_never_moves_the_surface(first, later, decisions):
    alone, both = mapping_of(first, decisions=decisions), mapping_of(first, later, decisions=decisions)
    assert both.projection.surface == alone.projection.surface
    assert both.view("m") == alone.view("m")


def still_blocks(issue, mapping):
    """Whatever its message now says."""
    return subject(issue) in map(subject, mapping.blocking())


def subject(issue):
    return issue.type, issue.model, "counts" if issue.is_about_counts else issue.slot


def overridden(mapping):
    return {slot_of(placement) for placement in mapping.projection.placements() if placement.override}


@settings(max_examples=120)
@given(PAIRS, PAIRS, DECISIONS)
def test_every_option_settles_its_issue(first, later, decisions):
    mapping = mapping_of(first, later, decisions=decisions)
    for issue in mapping.blocking():
        for option in issue.resolution_options:
            if isinstance(option.action, Change):
                after = resolve(mapping, option.action).mapping
            elif isinstance(option.action, Relock):
                run = Run(issue.model, Source(option.action.path), first if issue.model == "m" else later)
                after = analyze(mapping.decisions, mapping.lock, mapping.taxonomy, [run], Settings(relock=True)).mapping
            else:
                continue
            assert not still_blocks(issue, after), option


@settings(max_examples=80)
@given(PAIRS, PAIRS, DECISIONS)
def test_every_blocking_issue_is_in_one_question_whose_answers_name_what_they_change(first, later, decisions):
    mapping = mapping_of(first, later, decisions=decisions)
    questions = open_questions(mapping)
    assert sorted(id(issue) for question in questions for issue in question.issues) == sorted(
        map(id, mapping.blocking())
    )
    for question in questions:
        for answer in question.options:
            if not isinstance(answer.action, Change):
                continue
            after = resolve(mapping, answer.action).mapping
            assert after.idle_decisions() == [] or mapping.idle_decisions()
            if question.blocks:
                assert any(not still_blocks(issue, after) for issue in question.issues), answer
            for slot in overridden(after) - overridden(mapping):
                side = "the gold" if slot.is_gold else slot.model
                assert slot.label in answer.description
                assert side in answer.description or (not slot.is_gold and "every model" in answer.description)


@given(PAIRS, PAIRS, DECISIONS)
def test_an_alternatives_changes_lead_to_its_surface(first, later, decisions):
    mapping = resolve(mapping_of(first, later, decisions=decisions), Change(auto=True)).mapping
    for alternative in alternatives(mapping):
        replayed = mapping
        for change in alternative.changes:
            replayed = resolve(replayed, change).mapping
        assert replayed.projection.surface == alternative.mapping.projection.surface
        assert not any(issue.can_be_accepted for issue in alternative.mapping.blocking())


@given(PAIRS, st.randoms(use_true_random=False))
def test_every_exported_label_is_on_the_surface_accepted_or_outside(cli, pairs, dice):
    state = fresh(cli, f"analyze {write_pairs('m.csv', pairs)} --format json").json
    for _ in range(60):
        if not state["blocking"]:
            break
        options = [option["command"] for option in state["issues"][0]["options"] if option["command"]]
        assert cli(dice.choice(options)).code in (0, 1)
        state = cli("issues --format json").json
    assert cli("export m.csv -o out.csv").code == 0
    accepted = {label for issue in state["issues"] if "Accepted" in issue["message"] for label in issue["labels"]}
    allowed = {"O", *state["surface"]["entities"]}
    extra = {row["surface"] for row in state["labels"] if row["label"] in accepted}
    rows = read_rows("out.csv")
    assert len(rows) == sum(pairs.values())
    assert all(row["annotation"] in allowed and row["prediction"] in allowed | extra for row in rows)
