import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from ruamel.yaml import YAML
from support import REPO, write_pairs

ODD = "x|<q>,%::z"
PAIRS = {("SSN", "SSN"): 5, ("SSN", ODD): 2, ("O", "URL"): 1}


@pytest.fixture(autouse=True)
def blocked(cli, monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    cli("analyze", write_pairs("m.csv", PAIRS))


def annotated(result):
    """The level of each annotation, and the lockfile's line that it points at."""
    lines = Path("mapping.yaml").read_text().split("\n")
    found = re.findall(r"^::(\w+) file=mapping.yaml,line=(\d+),", result.out, re.M)
    return [(level, lines[int(line) - 1].split(": ")[0].strip()) for level, line in found]


def failures(result):
    root = ElementTree.fromstring(result.out)
    return [case.get("name") for case in root.iter("testcase") if case.find("failure") is not None]


@pytest.mark.parametrize("command", ["issues", "analyze m.csv", "score"])
def test_annotations_lie_on_the_labels_line_and_carry_the_fix(cli, command):
    result = cli(f"{command} --format github")
    assert result.code == 1
    assert annotated(result)[:2] == [("error", f'"{ODD}"'), ("warning", "URL")]
    assert "presidio-map resolve --suppress 'x|<q>,%25::z'" in result.out


def test_an_issue_that_an_override_causes_lies_on_the_override(cli):
    Path("mapping.yaml").write_text("version: 1\noverrides:\n  ssn: null\n")
    assert ("warning", "ssn") in annotated(cli("analyze m.csv --format github"))


def test_a_stale_lockfile_fails_in_every_format(cli):
    write_pairs("m.csv", PAIRS | {("SSN", "XQZ"): 1})
    call = "analyze m.csv --locked --fail-on never --format"
    assert {("error", "locked:"), ("error", "overrides")} <= {*annotated(cli(f"{call} github"))}
    assert "- the label XQZ in m is new" in cli(f"{call} markdown").out
    assert failures(cli(f"{call} junit")) == ["mapping.yaml"]


def test_paths_start_at_the_top_of_the_checkout(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path.parent))
    assert f"::error file={tmp_path.name}/mapping.yaml," in cli("issues --format github").out


def test_markdown_has_the_verdict_and_commands_to_paste(cli):
    out = cli("issues --format markdown").out
    assert out.startswith("## presidio-map: blocked by 1 error and 1 warning\n")
    assert r"Predicted x|\<q\>,%::z matches no entity" in out
    assert f"`presidio-map resolve --suppress '{ODD}'`" in out


@pytest.mark.parametrize(("fail_on", "failed"), [("warning", ["URL", ODD]), ("error", [ODD]), ("never", [])])
def test_junit_fails_the_labels_that_fail_the_command(cli, fail_on, failed):
    result = cli(f"issues --format junit --fail-on {fail_on}")
    assert (failures(result), result.code) == (failed, int(bool(failed)))
    assert ElementTree.fromstring(result.out).get("tests") == "5"


def test_a_settled_mapping_passes_in_every_format(cli):
    cli("resolve", "--suppress", ODD, "--suppress", "URL")
    assert cli("issues --format github").out == "nothing blocks\n"
    assert cli("issues --format markdown").out.startswith("## presidio-map: nothing blocks")
    assert failures(cli("issues --format junit")) == []


def test_the_example_hook_and_workflow_run_as_written(cli):
    for name in ("presidio.csv", "spacy.csv"):
        write_pairs(f"results/{name}", {("SSN", "SSN"): 5})
    Path("mapping.yaml").unlink()
    cli("analyze results/presidio.csv results/spacy.csv")
    hooks, workflow = (
        YAML(typ="safe").load(REPO / "examples" / name) for name in ("pre-commit-config.yaml", "github-workflow.yml")
    )
    _install, *steps = (step["run"] for step in workflow["jobs"]["evaluate"]["steps"] if "run" in step)
    commit = "git add . && git -c user.name=t -c user.email=t@example.com commit -qm step"
    history = ["git init -q", commit, "presidio-map resolve --broaden GOVERNMENT_ID", commit]
    script = "\n".join([*history, hooks["repos"][0]["hooks"][0]["entry"], *steps])
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    settings = {"PATH": path, "GITHUB_STEP_SUMMARY": "summary.md", "GIT_CONFIG_GLOBAL": os.devnull}
    subprocess.run(["bash", "-eo", "pipefail", "-c", script], env=os.environ | settings, check=True)
    assert "It gains GOVERNMENT_ID; loses SSN." in Path("summary.md").read_text()
    assert "Leaderboard" in Path("report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("errors", "flags", "more"), [(10, "", None), (16, "", "6 more errors"), (10, "--locked", "1 more")]
)
def test_the_tenth_annotation_says_how_many_more_there_are(cli, errors, flags, more):
    write_pairs("m.csv", {("SSN", f"ZQX{letter}Z"): 1 for letter in "abcdefghijklmnop"[:errors]} | {("O", "URL"): 1})
    lines = cli(f"analyze m.csv --format github {flags}").out.splitlines()
    annotations = [line for line in lines if line.startswith("::error")]
    assert len(annotations) == 10 and any(line.startswith("::warning") for line in lines)
    assert [" more error" in line for line in annotations] == [False] * 9 + [more is not None]
    assert (more or "") in annotations[-1]
    assert sum("matches no entity" in line for line in lines) == errors
