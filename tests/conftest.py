import io
import json
import os
import shlex
import shutil
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from presidio_map.cli.main import run

# As the command line sets it: OpenBLAS's threads spin while they wait, which slows parallel tests down.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(tmp_path, monkeypatch, capfdbinary):
    """Runs presidio-map in this process, in an empty folder: cli("analyze a.csv") or cli("analyze", path)."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("PRESIDIO_MAP_DEBUG", "1")

    def call(*arguments, stdin=b""):
        words = shlex.split(arguments[0]) if len(arguments) == 1 else [str(word) for word in arguments]
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", data if hasattr(data, "read") else io.TextIOWrapper(io.BytesIO(data)))
        capfdbinary.readouterr()
        code = run(words[words[:1] == ["presidio-map"] :])
        out, err = (stream.decode(errors="replace") for stream in capfdbinary.readouterr())
        assert code != 3, err
        return Result(code, out, err)

    return call


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("there is no chromium on PATH to open a page in")
    from playwright.sync_api import sync_playwright

    offline = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*offline.split(), "--disable-sync"])
