import shutil
from pathlib import Path

import pytest
from support import write_pairs


@pytest.fixture
def offers(cli, monkeypatch, capfdbinary):
    """What Tab gives after a line. Bash splits words at an equals sign before it asks."""
    cli("analyze", write_pairs("spacy.csv", {("SSN", "XQZ"): 1, ("SSN", "home town"): 1, ("SSN", "a;b"): 1}))

    def ask(line, shell="bash"):
        words = f"presidio-map {line}".replace("=", " = ").replace("=  ", "= ").split(" ")
        words = words[:-1] if line.endswith("=") else words
        asked = {"COMP_WORDS": "\n".join(words), "COMP_CWORD": str(len(words) - 1)}
        if shell == "fish":
            asked = {"_TYPER_COMPLETE_ARGS": f"presidio-map {line}", "_TYPER_COMPLETE_FISH_ACTION": "get-args"}
        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            for name, value in {**asked, "_PRESIDIO_MAP_COMPLETE": f"complete_{shell}"}.items():
                patch.setenv(name, value)
            cli("")
        return capfdbinary.readouterr().out.decode().split()

    return ask


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("resolve ", ["SSN", "XQZ", "home_town"]),
        ("resolve --suppress X", ["XQZ"]),
        ("resolve XQZ=EMAIL_A", ["EMAIL_ADDRESS"]),
        ("resolve XQZ=SSN ho", ["home_town"]),
        ("resolve --broaden LO", ["LOCATION"]),
        ("issues --model ", ["spacy"]),
        ("score --baseline ", ["spacy"]),
        ("errors a.csv --entity PASSP", ["PASSPORT"]),
        ("analyze --scheme onto", ["ontonotes"]),
    ],
)
def test_tab_offers_what_fits_there(offers, line, expected):
    assert offers(line) == expected


def test_entities_follow_an_equals_sign_in_every_shell(offers):
    assert "EMAIL_ADDRESS" in offers("resolve XQZ=")
    assert offers("resolve XQZ=EMAIL_A", "fish") == ["XQZ=EMAIL_ADDRESS"]


def test_an_offered_label_is_the_label_and_can_be_undone(cli, offers):
    assert "no file" not in cli("resolve --suppress home_town").err.lower()
    assert offers("resolve --undo ") == ["home_town"]


def test_the_lockfile_on_the_line_is_used_and_a_broken_one_is_quiet(offers):
    shutil.copy("mapping.yaml", "other.yaml")
    Path("mapping.yaml").write_text("<<<<<<< HEAD\n")
    assert offers("resolve -m other.yaml --suppress X") == ["XQZ"]
    assert offers("resolve --suppress X") == []
    assert offers("resolve --broaden LO") == ["LOCATION"]
