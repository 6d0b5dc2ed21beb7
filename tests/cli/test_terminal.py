import io
import sys

import pytest

from presidio_map.cli.terminal import console
from presidio_map.render.console import text

PLAIN, STYLED = "SSN\n", "\x1b[31mSSN\x1b[0m\n"


class Stream(io.StringIO):
    is_terminal = False

    def isatty(self):
        return self.is_terminal


@pytest.mark.parametrize(
    ("is_terminal", "environment", "shown"),
    [
        (True, {}, STYLED),
        (False, {}, PLAIN),
        (True, {"NO_COLOR": "1"}, PLAIN),
        (True, {"TERM": "dumb"}, PLAIN),
        (False, {"FORCE_COLOR": "1"}, STYLED),
        (False, {"FORCE_COLOR": "1", "NO_COLOR": "1"}, PLAIN),
    ],
)
@pytest.mark.parametrize("name", ["stdout", "stderr"])
def test_styles_are_shown_where_they_are_wanted(monkeypatch, name, is_terminal, environment, shown):
    for variable in ("NO_COLOR", "FORCE_COLOR", "TERM"):
        monkeypatch.setenv(variable, environment.get(variable, ""))
    stream = Stream()
    stream.is_terminal = is_terminal
    monkeypatch.setattr(sys, name, stream)

    console(stderr=name == "stderr").print(text("SSN", "red"))

    assert stream.getvalue() == shown


def test_a_block_is_written_at_its_end(capsys):
    with console() as out:
        out.print(text("one"))
        out.print()
        assert capsys.readouterr().out == ""
    assert capsys.readouterr().out == "one\n\n"
