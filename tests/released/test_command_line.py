"""What a recorded call can't hold: help, signals, faults, and names that may grow in number."""

import json
import os
import re
import signal
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest

import presidio_map

NAMES = json.loads((Path(__file__).parent / "fixtures" / "names.json").read_text(encoding="utf-8"))


def whole_words(text):
    return set(re.findall(r"[\w-]+", text))


def test_the_program_is_installed_under_its_name():
    (script,) = entry_points(group="console_scripts", name="presidio-map")
    assert callable(script.load())


def test_version(command):
    assert presidio_map.__version__ in command("--version").out


def test_help_names_every_command_and_general_flag(command):
    expected = {*NAMES["flags"], "--version", "--install-completion", "--show-completion", "-h", "--help"}
    assert expected - whole_words(command("--help").out) == set()


def test_the_completion_flags_are_parsed(command, tmp_path):
    assert "analyze" in command("-h --show-completion --install-completion", HOME=str(tmp_path)).out


@pytest.mark.parametrize("name", NAMES["flags"])
def test_a_command_s_help_names_every_flag(name, command):
    assert set(NAMES["flags"][name]) - whole_words(command(f"{name} -h --help").out) == set()


def test_errors_parses_a_count_column(command):
    """No recorded call has it, since a table of counts holds no text to show."""
    command("errors counts.csv --count-column c1 --help")


def test_no_entity_loses_its_name(command):
    entities = command("taxonomy --format json").json()["entities"]
    assert set(NAMES["entities"]) - {entity["name"] for entity in entities} == set()


def test_lookup_reads_labels_from_standard_input(command):
    rows = command("lookup - --format json", stdin=b"EMAIL_ADDRESS\nPHONE_NUMBER\n").json()
    assert [row["entity"] for row in rows] == ["EMAIL_ADDRESS", "PHONE_NUMBER"]


def test_analyze_writes_mapping_yaml_by_default(command, project):
    (project / "mapping.yaml").unlink()
    command("analyze plain.csv")
    assert presidio_map.CanonicalMapper.load("mapping.yaml").score()["plain"].tp == 2


def test_score_auto_needs_no_lockfile(command, project):
    (project / "mapping.yaml").unlink()
    answer = command("score plain.csv --auto --format json")
    assert answer.json()["models"][0]["tp"] == 2
    assert not (project / "mapping.yaml").exists()


def test_an_option_s_command_can_be_run(command):
    issues = command("issues -m open.yaml --format json", 1).json()["issues"]
    (issue,) = [it for it in issues if it["type"] == "UNRESOLVED"]
    line = next(option["command"] for option in issue["options"] if option["command"])
    arguments = line.removeprefix("presidio-map ")
    command(f"{arguments} --fail-on error")


@pytest.mark.parametrize("flag", ["-m", "--mapping"])
def test_the_schema_offers_a_lockfile_s_own_entities(flag, command):
    assert "LOCKER_NUMBER" in command(f"schema {flag} team/mapping.yaml").out


def test_the_schema_accepts_every_released_lockfile(command, project):
    jsonschema = pytest.importorskip("jsonschema")
    from ruamel.yaml import YAML

    schema = command("schema").json()
    reader = YAML(typ="safe", pure=True)
    for path in [*project.glob("*.yaml"), project / "team" / "mapping.yaml"]:
        jsonschema.validate(reader.load(path), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"version": 1, "nonsense": 1}, schema)


@pytest.mark.parametrize("debug", ["", "1"])
def test_a_fault_exits_3_with_a_traceback_only_on_request(debug, command, environment, tmp_path):
    broken = tmp_path / "broken"
    broken.mkdir()
    (broken / "polars.py").write_text("raise RuntimeError('broken')\n")
    path = os.pathsep.join([str(broken), environment["PYTHONPATH"]])
    answer = command("export alpha.csv -o out.parquet", 3, PYTHONPATH=path, PRESIDIO_MAP_DEBUG=debug)
    assert ("Traceback" in answer.err) == bool(debug)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_exits_130(project, environment):
    with subprocess.Popen(
        [sys.executable, "-m", "presidio_map", "lookup", "-"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    ) as process:
        process.stdin.write(b"EMAIL_ADDRESS\n" * 20_000)  # more than a pipe holds, so the command is reading by now
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 130
    assert b"Traceback" not in errors
