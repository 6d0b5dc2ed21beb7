import json
import shutil
import subprocess
import sys

import pytest

from presidio_map.render import commands as quoting

PORTABLE = [
    "A=B",
    "--x=-y",
    "-a.b",
    "-a:b",
    "zq's=SSN",
    "zq\u2019s",
    "@zq",
    "a,b",
    "=1",
    "a b",
    "--%",
    "$x",
    "#a",
    "é",
    "a\\b",
]
PER_SHELL = ["it's $x", "\u2018a\u201d", "a'`b", "a'!b", "x\x1b[2J\u202ey", "a\nb", "\U000e0041"]
ECHO = "import json, sys; print(json.dumps(sys.argv[1:]))"


@pytest.fixture
def echo(tmp_path):
    (tmp_path / "echo.py").write_text(ECHO)
    return f"'{sys.executable}' '{tmp_path / 'echo.py'}'"


def quoted(words, monkeypatch, is_powershell):
    monkeypatch.setattr(quoting, "is_powershell", lambda: is_powershell)
    return " ".join(map(quoting.quote, words))


def test_most_words_are_spelled_alike_for_both_shells(monkeypatch):
    assert quoted(PORTABLE, monkeypatch, True) == quoted(PORTABLE, monkeypatch, False)
    assert quoted(["zq's", "zq\u2019s", "@zq", "a,b"], monkeypatch, True) == "\"zq's\" \"zq\u2019s\" '@zq' 'a,b'"


def test_powershell_gets_backticks_and_no_raw_control_character(monkeypatch):
    assert quoted(["it's $x", "a\x1b"], monkeypatch, True) == '"it\'s `$x" "a$([char]0x1b)"'


def test_bash_reads_each_word_back(monkeypatch, echo):
    script = f"{echo} {quoted(PORTABLE + PER_SHELL, monkeypatch, False)}"
    assert json.loads(subprocess.check_output(["bash", "-c", script])) == PORTABLE + PER_SHELL


@pytest.mark.skipif(not shutil.which("pwsh"), reason="PowerShell is not installed")
def test_powershell_reads_each_word_back(monkeypatch, echo, tmp_path):
    words = [word for word in PORTABLE + PER_SHELL if word != "--%"]  # PowerShell drops this one, however quoted
    script = tmp_path / "echo.ps1"
    script.write_text(f"& {echo} {quoted(words, monkeypatch, True)} -- -x=SSN", encoding="utf-8-sig")
    assert json.loads(subprocess.check_output(["pwsh", "-NoProfile", "-File", script])) == [*words, "--", "-x=SSN"]


@pytest.mark.parametrize(
    ("platform", "shell", "expected"),
    [("win32", None, True), ("linux", None, False), ("win32", "bash", False), ("linux", "pwsh", True)],
)
def test_the_shell_in_use_decides_and_else_the_platform(monkeypatch, platform, shell, expected):
    shellingham = pytest.importorskip("shellingham")

    def detect():
        if shell is None:
            raise shellingham.ShellDetectionFailure
        return shell, shell

    monkeypatch.setattr(shellingham, "detect_shell", detect)
    monkeypatch.setattr(sys, "platform", platform)
    assert quoting.is_powershell.__wrapped__() is expected
