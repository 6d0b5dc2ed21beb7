"""The docs' commands run, and no command or flag goes undocumented."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from support import REPO

from presidio_map.cli.main import COMMANDS, build_app
from presidio_map.core.issues.model import IssueType

PAGES = [REPO / "README.md", *sorted(REPO.glob("docs/*.md")), *sorted(REPO.glob("examples/*.md"))]
SET_UP = "python3 -m venv .venv && .venv/bin/pip install -q . && .venv/bin/"
# Exit code 1 is an answer, such as "issues block"; anything higher is a broken example.
STRICT = "trap '[ $? -le 1 ] || exit 99' ERR\n"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


@pytest.fixture
def clone(tmp_path):
    skipped = shutil.ignore_patterns(".*", "__pycache__", "tests", "dist")
    shutil.copytree(REPO, tmp_path / "clone", symlinks=True, ignore=skipped)
    (tmp_path / "clone/mapping.yaml").unlink(missing_ok=True)
    return tmp_path / "clone"


def run(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "HOME": os.environ.get("HOME", str(folder))}
    return subprocess.run(
        command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_the_shell_examples_run(page, clone):
    script = "".join(blocks(page, "sh"))
    if not os.environ.get("PRESIDIO_MAP_TEST_ALL"):
        script = script.replace(SET_UP, "")
    result = run(["bash", "-c", f"{STRICT}{script}\nexit 0"], clone)
    assert (result.returncode, "Traceback" in result.stderr) == (0, False), result.stderr


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_python_examples_run(page, clone):
    result = run([sys.executable, "-c", "".join(blocks(page, "python"))], clone)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_an_example_and_every_flag_is_documented(name):
    command = typer.main.get_command(build_app()).commands[name]
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    flags = [max(parameter.opts, key=len) for parameter in command.params if parameter.opts[0].startswith("-")]
    assert f"presidio-map {name}" in command.help and f"`{name}" in (REPO / "docs/commands.md").read_text()
    assert [flag for flag in flags if flag not in manual] == []


def test_every_issue_type_is_documented():
    page = (REPO / "docs/issues.md").read_text(encoding="utf-8")
    assert [kind for kind in IssueType if f"`{kind}`" not in page] == []


def test_the_example_lockfile_is_current(cli):
    examples = REPO / "examples"
    result = cli(
        "analyze", examples / "presidio.csv", examples / "spacy.csv", "-m", examples / "mapping.yaml", "--locked"
    )
    assert result.code == 0, result.out
