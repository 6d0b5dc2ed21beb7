"""The manual's commands run and print what it shows, and its reference is what the code says."""

import inspect
import os
import re
import shutil
import subprocess
import sys

import pytest
from generate import PAGES, copy_of_examples, public_methods, regenerated, shell
from support import REPO

import presidio_map
from presidio_map import IssueType
from presidio_map.cli.main import COMMANDS, build_command

SET_UP = "python3 -m venv .venv && .venv/bin/pip install -q . && .venv/bin/"
EXITS_1 = "# exits 1"
# Flags of other programs, which the manual mentions.
FOREIGN_FLAGS = {"--editable", "--fast", "--help", "--install-completion", "--show", "--show-completion", "--version"}


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(REPO)))


def strictly(script):
    """A script that stops unless each command exits 0, or 1 where its comment says so."""
    lines = []
    for line in script.replace("\\\n", " ").splitlines():
        command, says_so, _ = line.partition(EXITS_1)
        lines.append(f"{{ {command}; }} && exit 98 || [ $? = 1 ]" if says_so else line)
    return "set -e\n" + "\n".join(lines)


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z]+(?:-[a-z]+)*(?![\w-])", text))


def flags_of(name):
    command = build_command().commands[name]
    return flags_in(" ".join(" ".join(parameter.opts + parameter.secondary_opts) for parameter in command.params))


@pytest.mark.parametrize(
    ("script", "passes"),
    [
        ("true", True),
        ("false\ntrue", False),
        ("false  # exits 1", True),
        ("true  # exits 1", False),
        ("(exit 2)  # exits 1", False),
    ],
)
def test_an_example_must_exit_as_it_says(script, passes, tmp_path):
    assert (shell(strictly(script), tmp_path).returncode == 0) is passes


def test_a_flag_is_not_found_inside_another():
    assert flags_in("`--token-column NAME`") == {"--token-column"}


@each([page for page in PAGES if blocks(page, "sh")])
def test_the_shell_examples_run(page, tmp_path):
    script = "".join(blocks(page, "sh"))
    if SET_UP in script and os.environ.get("PRESIDIO_MAP_TEST_ALL"):
        skipped = shutil.ignore_patterns(".*", "__pycache__", "tests", "dist", "mapping.yaml")
        shutil.copytree(REPO, tmp_path, ignore=skipped, dirs_exist_ok=True)
        shutil.copy(REPO / "examples/mapping.yaml", tmp_path / "examples")
    else:
        copy_of_examples(tmp_path)
        script = script.replace(SET_UP, "")
    result = shell(strictly(script), tmp_path)
    assert (result.returncode, "Traceback" in result.stdout) == (0, False), result.stdout[-3000:]


@each([page for page in PAGES if blocks(page, "python")])
def test_the_python_examples_run(page, tmp_path):
    script = "".join(blocks(page, "python"))
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=copy_of_examples(tmp_path), capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr


@each([page for page in PAGES if blocks(page, "console") or "<!-- generated: " in text_of(page)])
def test_outputs_and_the_reference_are_current(page):
    assert text_of(page) == regenerated(text_of(page)), "run python docs/generate.py"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each(PAGES)
def test_links_lead_somewhere(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_an_example_and_every_flag_is_documented(name):
    command = build_command().commands[name]
    assert re.search(rf"Example: .*presidio-map {name}\b", command.help)
    assert flags_of(name) - flags_in(text_of(REPO / "docs/commands.md")) == set()


@each([page for page in PAGES if page.name != "CONTRIBUTING.md"])
def test_the_manual_names_no_flag_that_does_not_exist(page):
    known = set().union(*map(flags_of, COMMANDS))
    assert flags_in(text_of(page)) - known - FOREIGN_FLAGS == set()


@pytest.mark.parametrize("name", presidio_map.__all__)
def test_every_public_method_describes_its_parameters_and_its_result(name):
    kind = getattr(presidio_map, name)
    assert kind.__doc__ and not kind.__doc__.startswith(f"{name}(")
    for method in (getattr(kind, method) for method in public_methods(kind)):
        signature = inspect.signature(method)
        described = re.findall(r"^    \*{0,2}(\w+): ", inspect.getdoc(method) or "", re.MULTILINE)
        assert [parameter for parameter in signature.parameters if parameter not in ("self", *described)] == [], method
        assert signature.return_annotation in ("None", None) or "Returns:" in inspect.getdoc(method), method


def test_every_issue_type_is_documented():
    page = text_of(REPO / "docs/mapping.md")
    assert [kind for kind in IssueType if f"`{kind}`" not in page] == []


def test_the_example_lockfile_is_current(cli):
    examples = REPO / "examples"
    result = cli(
        "analyze", examples / "presidio.csv", examples / "spacy.csv", "-m", examples / "mapping.yaml", "--locked"
    )
    assert result.code == 0, result.out
