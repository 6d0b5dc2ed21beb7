"""Runs the product as a user does, and compares its answers with those that release 0.1.0 gave."""

import csv
import io
import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import presidio_map

PROJECT = Path(__file__).parent / "fixtures" / "project"
JSON_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}

# The order of these lists is no promise, so each is sorted by these keys.
SORT_KEYS = {
    "labels": ("side", "model", "label"),
    "issues": ("type", "model", "labels"),
    "errors": ("kind", "sentence_id", "text"),
    "gates": ("model", "option", "figure"),
    "decisions": ("kind", "subject", "model", "in_gold"),
    "scores": ("model",),
}


class Answer:
    """What a command gave back."""

    def __init__(self, process):
        self.code = process.returncode
        self.out = process.stdout.decode(errors="replace")
        self.err = process.stderr.decode(errors="replace")

    def json(self):
        return json.loads(self.out)

    def rows(self, delimiter=","):
        lines = [line for line in io.StringIO(self.out) if not line.startswith("#")]
        return list(csv.DictReader(lines, delimiter=delimiter))

    def keys(self):
        """Each key at every depth, alone and with each type of value that it has."""
        return set(keys_in(self.json()))

    def facts(self):
        """The JSON in a fixed order, with only the issues that block, and `failed` as a truth value."""
        facts = self.json()
        if isinstance(facts, list):
            return facts
        if "issues" in facts:
            facts["issues"] = [issue for issue in facts["issues"] if issue["severity"] != "info"]
        if "failed" in facts:
            facts["failed"] = facts["failed"] is not None
        for name, keys in SORT_KEYS.items():
            if isinstance(facts.get(name), list):
                facts[name] = in_order(facts[name], keys)
        return facts


def in_order(rows, keys):
    return sorted(rows, key=lambda row: [str(row.get(key)) for key in keys])


def keys_in(value, path="$"):
    yield path
    if value is not None:
        yield f"{path}: {JSON_TYPES[type(value)]}"
    if isinstance(value, dict):
        for key, item in value.items():
            yield from keys_in(item, f"{path}.{key}")
    if isinstance(value, list):
        for item in value:
            yield from keys_in(item, f"{path}[]")


def assert_holds(actual, recorded, path="$"):
    """`actual` has all that was recorded. Its objects may have more keys."""
    if isinstance(recorded, dict):
        assert isinstance(actual, dict), path
        for key, item in recorded.items():
            assert key in actual, f"{path}.{key} is gone"
            assert_holds(actual[key], item, f"{path}.{key}")
    elif isinstance(recorded, list):
        assert isinstance(actual, list), path
        assert len(actual) == len(recorded), path
        for index, item in enumerate(recorded):
            assert_holds(actual[index], item, f"{path}[{index}]")
    elif isinstance(recorded, float):
        assert actual == pytest.approx(recorded), path
    else:
        assert actual == recorded, path


@pytest.fixture
def holds():
    return assert_holds


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A copy of the released lockfiles and their data, as the working folder."""
    folder = tmp_path / "project"
    shutil.copytree(PROJECT, folder)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture(scope="session")
def environment(tmp_path_factory):
    """The environment of a command, which imports the same package as these tests do, and compiles it once."""
    variables = dict(os.environ)
    variables["PYTHONPATH"] = str(Path(presidio_map.__file__).parent.parent)
    variables["PYTHONPYCACHEPREFIX"] = str(tmp_path_factory.mktemp("bytecode"))
    for name in ("PYTHONDONTWRITEBYTECODE", "PRESIDIO_MAP_DEBUG", "GITHUB_WORKSPACE"):
        variables.pop(name, None)
    return variables


@pytest.fixture(scope="session")
def launcher(environment):
    """launcher.py, running. It relies on fork, so elsewhere than on Linux each command starts afresh."""
    if sys.platform != "linux":
        yield None
        return
    words = [sys.executable, "-P", str(Path(__file__).with_name("launcher.py"))]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, text=True) as process:
        yield process


def launch(launcher, arguments, project):
    streams = [project.parent / name for name in ("stdin", "stdout", "stderr")]
    for path in streams:
        path.write_bytes(b"")
    request = {"arguments": arguments, "folder": str(project), "streams": [str(path) for path in streams]}
    print(json.dumps(request), file=launcher.stdin, flush=True)
    code = int(launcher.stdout.readline())
    return subprocess.CompletedProcess(arguments, code, streams[1].read_bytes(), streams[2].read_bytes())


@pytest.fixture
def command(project, environment, launcher):
    """Runs `presidio-map` as a process, and checks its exit code. Keywords are environment variables."""

    def run(line, code=0, stdin=b"", **variables):
        arguments = shlex.split(line)
        if launcher and not variables and not stdin:
            process = launch(launcher, arguments, project)
        else:
            words = [sys.executable, "-m", "presidio_map", *arguments]
            process = subprocess.run(words, input=stdin, capture_output=True, env=environment | variables, timeout=120)
        answer = Answer(process)
        assert answer.code == code, f"{line}\n{answer.err}"
        return answer

    return run
