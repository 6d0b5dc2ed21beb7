import random
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from support import mapping_of, read_rows, write_pairs

from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change

LABELS = st.sampled_from(
    "O O PERSON B-PER I-PER FIRST_NAME TITLE CITY GPE LOC ORG EMAIL URL AGE NRP RELIGION MISC DATE JUNK_LABEL "  # noqa: SIM905
    "PHI MEDICATION SSN".split()
)
PAIRS = st.dictionaries(st.tuples(LABELS, LABELS), st.integers(1, 14), min_size=1, max_size=8)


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


@given(PAIRS, PAIRS)
def test_every_option_settles_its_issue(first, later):
    mapping = mapping_of(first, later)
    for issue in (issue for issue in mapping.issues if issue.blocks):
        for change in (option.action for option in issue.resolution_options if isinstance(option.action, Change)):
            after = resolve(mapping, change).mapping
            same = [
                it for it in after.issues if (it.type, it.model, it.labels) == (issue.type, issue.model, issue.labels)
            ]
            assert not any(it.blocks and it.is_gold == issue.is_gold and it.message == issue.message for it in same)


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
