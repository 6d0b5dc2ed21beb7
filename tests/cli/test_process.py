"""What only a real process shows: terminals, signals, pipes and imports."""

import os
import pty
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

import polars as pl
import pytest
from support import write_pairs

from presidio_map.cli import main, mapping
from presidio_map.cli import terminal as listener

TOOL = [sys.executable, "-m", "presidio_map"]


def on_a_terminal(*arguments, typed):
    controller, terminal = pty.openpty()
    os.write(controller, typed.encode())
    try:
        return subprocess.run([*TOOL, *arguments], stdin=terminal, capture_output=True, text=True, timeout=60)
    finally:
        os.close(controller)
        os.close(terminal)


@pytest.fixture
def large(cli):
    rows = pl.select(
        token=pl.int_range(2_000_000).hash(0).cast(pl.String), annotation=pl.lit("SSN"), prediction=pl.lit("SSN")
    )
    rows.write_parquet("m.parquet")
    rows.write_csv("m.csv")
    cli("analyze m.parquet")
    Path("out.csv").write_text("earlier")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    yield
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_the_walk_through_saves_each_answer(cli):
    cli("analyze", write_pairs("m.csv", {("SSN", "JUNK_LABEL"): 3, ("O", "URL"): 2, ("O", "PIN"): 1}))
    result = on_a_terminal("resolve", typed="99\nnothing_like_it\nssn\ns\n")
    assert (result.returncode, "JUNK_LABEL: SSN" in Path("mapping.yaml").read_text()) == (1, True)
    assert on_a_terminal("resolve", typed="\x04").returncode == 1
    assert on_a_terminal("resolve", typed="2\nstray links\n").returncode == 0
    assert "reason: stray links" in Path("mapping.yaml").read_text()


@pytest.mark.parametrize("command", ["issues", "resolve --auto", "lookup EMAIL", "--help"])
def test_commands_that_need_no_data_never_import_polars(cli, command):
    cli("analyze", write_pairs("m.csv", {("SSN", "JUNK_LABEL"): 1}))
    Path("m.csv").unlink()
    result = subprocess.run([sys.executable, "-X", "importtime", *TOOL[1:], *command.split()], capture_output=True)
    assert result.returncode in (0, 1) and b"ruamel" in result.stderr and b"polars" not in result.stderr


def test_an_ascii_terminal_gets_escapes(cli):
    cli("analyze", write_pairs("m.csv", {("SSN", "☃"): 1}))
    controller, terminal = pty.openpty()
    process = subprocess.Popen([*TOOL, "issues"], stdout=terminal, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # how a terminal says that its other end has closed
        while chunk := os.read(controller, 4096):
            shown += chunk
    os.close(controller)
    assert (process.wait(), rb"\u2603" in shown) == (1, True)


@pytest.mark.parametrize("command", ["issues --format markdown", "issues --format github", "score --auto --format csv"])
def test_a_program_gets_utf8_in_any_locale(cli, command):
    cli("analyze", write_pairs("é☃.csv", {("SSN", "SSN"): 1, ("O", "URL"): 1}))
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run([*TOOL, *command.split()], capture_output=True, env=environment)
    assert "é☃" in result.stdout.decode("utf-8")


@pytest.mark.parametrize("closed", [">&-", "2>&-", "<&- >&- 2>&-"])
def test_a_closed_stream_is_no_crash(cli, closed):
    write_pairs("m.csv", {("SSN", "SSN"): 1})
    script = f'"$@" analyze m.csv --format json {closed} && "$@" export m.csv -o - {closed}'
    result = subprocess.run(["sh", "-c", script, "sh", *TOOL], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "m.csv: CSV" not in result.stdout  # a remark must not stray into the output
    assert "version:" in Path("mapping.yaml").read_text()


def test_a_fault_of_our_own_exits_3_and_quotes_nothing(cli, monkeypatch, capfdbinary):
    monkeypatch.delenv("PRESIDIO_MAP_DEBUG")
    monkeypatch.setattr(mapping, "open_workspace", lambda path: int("secret"))
    assert main.run(["issues"]) == 3
    assert b"secret" not in capfdbinary.readouterr().err


def test_a_closed_pipe_is_quiet(large):
    process = subprocess.Popen(
        [*TOOL, "export", "m.parquet", "-o", "-"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.readline()
    process.stdout.close()
    assert (b"rror" in process.stderr.read(), process.wait()) == (False, -signal.SIGPIPE)


def is_writing(process):
    for descriptor in Path(f"/proc/{process.pid}/fd").iterdir():
        with suppress(OSError):  # closed since it was listed
            if str(descriptor.readlink()).startswith(f"{Path.cwd()}/#") and descriptor.stat().st_size:
                return True
    return False


@pytest.mark.skipif(sys.platform != "linux", reason="watches the process through /proc")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("name", ["m.parquet", "m.csv"])
def test_a_signal_while_writing_leaves_nothing_behind(large, name, number):
    command = [*TOOL, "export", name, "-o", "out.csv.gz"]  # packing keeps it busy for long enough
    process = subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL))
    while not is_writing(process):
        assert process.poll() is None
        time.sleep(0.001)
    process.send_signal(number)
    assert b"Traceback" not in process.stderr.read()
    assert process.wait() in (-number, 128 + number)


@pytest.mark.parametrize("command", ["export m.parquet -o out.csv", "resolve --auto"])
def test_a_full_disk_leaves_nothing_behind(large, command):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    result = subprocess.run([*TOOL, *command.split()], capture_output=True, text=True, preexec_fn=fill)
    assert (result.returncode, "can't be written" in result.stderr) == (2, True)


@pytest.mark.parametrize("name", ["m.parquet", "m.csv"])
@pytest.mark.parametrize("is_terminal", [True, False])
def test_long_work_shows_a_bar_on_a_terminal_only(cli, monkeypatch, name, is_terminal):
    pl.read_csv(write_pairs("m.csv", {("SSN", "SSN"): 3, ("O", "O"): 2})).write_parquet("m.parquet")
    cli("analyze", name)
    plain = cli("export", name, "-o", "-")
    monkeypatch.setattr(listener, "Timer", lambda seconds, show: Mock(start=show))  # as if the work were long
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("TTY_COMPATIBLE", raising=False)
    result = cli("export", name, "-o", "-")
    assert (result.out, "Writing" in result.err, "%" in result.err) == (plain.out, is_terminal, is_terminal)
