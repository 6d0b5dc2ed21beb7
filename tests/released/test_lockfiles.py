"""A lockfile that the release wrote opens, whole, with the answers recorded in fixtures/lockfiles.json."""

import json
import shutil
from pathlib import Path

import pytest

from presidio_map import CanonicalMapper

RECORDED = json.loads((Path(__file__).parent / "fixtures" / "lockfiles.json").read_text(encoding="utf-8"))
FROM_TOKENS = [name for name, answers in RECORDED.items() if "exact" in answers]
FROM_SPANS = {
    "spans-together.yaml": ("both.jsonl", "both"),
    "spans-apart.yaml": ("gamma.jsonl", "gamma"),
}
# The comments and reasons in each lockfile that are its owner's.
OWN_WORDS = {
    "mapping.yaml": ["# Reviewed each spring.", "a link is a false alarm"],
    "scopes.yaml": [
        "# One decision of each scope.",
        "# A company is out of scope.",
        "# links are public",
        "# not annotated with care",
        "# its only contact label",
    ],
    "team/mapping.yaml": ["# the staff system's labels", "a link is a false alarm"],
}


@pytest.fixture
def no_data(project):
    for pattern in ("*.csv", "*.jsonl"):
        for path in project.glob(pattern):
            path.unlink()


def assert_same_scores(path, name, holds):
    mapper = CanonicalMapper.load(path)
    for level, models in RECORDED[name]["scores"].items():
        scores = mapper.score(level=level, by="label").to_dict()
        holds(scores["models"], models)
        for model, recorded in zip(scores["models"], models, strict=True):
            assert set(model["entities"]) == set(recorded["entities"])


@pytest.mark.parametrize("name", RECORDED)
def test_it_alone_gives_the_same_surface_labels_and_blocking_issues(name, command, no_data, holds):
    before = Path(name).read_bytes()
    answer = command(f"issues -m {name} --format json", RECORDED[name]["exit"])
    holds(answer.facts(), RECORDED[name]["issues"])
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("name", [name for name, answers in RECORDED.items() if answers["scores"]])
def test_it_alone_gives_the_same_token_scores_at_each_level(name, no_data, holds):
    assert_same_scores(name, name, holds)


@pytest.mark.parametrize("name", ["mapping.yaml", "team/mapping.yaml", *FROM_SPANS])
def test_the_command_line_gives_those_scores_too(name, command, no_data, holds):
    answer = command(f"score -m {name} --by label --format json")
    holds(answer.json()["models"], RECORDED[name]["scores"]["detailed"])


@pytest.mark.parametrize("name", RECORDED)
def test_resolve_keeps_its_decisions_comments_and_scores(name, command, no_data, holds):
    old = Path(name).with_name("old.yaml")
    shutil.copy(name, old)

    answer = command(f"resolve -m {name} NEW_LABEL=EMAIL_ADDRESS --format json", RECORDED[name]["exit"])

    holds(answer.facts(), RECORDED[name]["issues"])
    changes = command(f"diff {old.as_posix()} {name} --format json").json()
    assert [change["subject"] for change in changes["decisions"]] == ["NEW_LABEL"]
    assert changes["labels"] == []
    assert_same_scores(name, name, holds)
    for words in OWN_WORDS.get(name, []):
        assert words in Path(name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", [name for name, answers in RECORDED.items() if answers["scores"]])
def test_saving_it_in_another_folder_keeps_its_scores(name, project, no_data, holds):
    copy = project.parent / "copy.yaml"
    CanonicalMapper.load(name).save(copy)
    assert_same_scores(copy, name, holds)


@pytest.mark.parametrize("is_rewritten", [False, True])
@pytest.mark.parametrize("name", FROM_TOKENS)
def test_its_token_files_are_found_from_any_folder(name, is_rewritten, project, monkeypatch, holds):
    monkeypatch.chdir(project.parent)
    if is_rewritten:
        CanonicalMapper.load(project / name).map({"NEW_LABEL": None}).save()
    scores = CanonicalMapper.load(project / name).score(match="exact")
    holds(scores.to_dict()["models"], RECORDED[name]["exact"])


@pytest.mark.parametrize("is_rewritten", [False, True])
@pytest.mark.parametrize("name", FROM_SPANS)
def test_its_span_files_are_found_from_any_folder(name, is_rewritten, project, monkeypatch):
    _, model = FROM_SPANS[name]
    monkeypatch.chdir(project.parent)
    if is_rewritten:
        CanonicalMapper.load(project / name).map({"NEW_LABEL": None}).save()
    mapper = CanonicalMapper.load(project / name)
    phones = mapper.score(match="exact")[model].entities["PHONE_NUMBER"]
    assert (phones.tp, phones.fp, phones.fn) == (4, 1, 1)
    assert "Orla" in mapper.get_mapped_results_dataframe(model)["token"].to_list()


@pytest.mark.parametrize("name", FROM_SPANS)
def test_an_unchanged_span_file_is_still_its_own_baseline(name, command):
    file, model = FROM_SPANS[name]
    answer = command(f"score {file} -m {name} --match exact --baseline {model} --max-drop recall=0 --format json")
    assert [gate["passed"] for gate in answer.json()["gates"]] == [True]


@pytest.mark.parametrize(
    "line",
    [
        "both.jsonl -m spans-together.yaml",
        "gamma.jsonl delta.jsonl --gold gold.jsonl -m spans-apart.yaml",
        "staff.csv -m team/mapping.yaml",
    ],
)
def test_its_unchanged_files_pass_locked(line, command):
    command(f"analyze {line} --locked")
